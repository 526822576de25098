"""The three limits: retreats, the declaration and the meltdown."""

import pytest


def retreat_to(table, which, **figures):
    table.ann.visits, table.ann.space = [which], table.passage + 9
    for figure, value in figures.items():
        setattr(table.ann, figure, value)


@pytest.mark.rule("midlife.retreat")
@pytest.mark.parametrize(("zap", "retreat"), [("gone-viral", "ranch"), ("diary", "gulch"), ("audit", "city")])
def test_a_limit_sends_a_player_away_on_anyones_turn(table, zap, retreat):
    table.bo.cash, table.bo.stress, table.bo.divorce = 8_000, 900, 1
    table.zap(zap, 0, 1)
    assert (table.decision.seat, table.decision.ask) == (1, "limit")
    table.answer("retreat")
    assert table.sitting.board[table.state.looks(1)["space"]].kind == retreat
    assert table.decision.seat == 2


@pytest.mark.rule("midlife.retreat")
def test_several_retreats_are_visited_in_order(table):
    table.bo.cash, table.bo.stress, table.bo.divorce = 1_000, 1_400, 2
    table.zap("few-friends-over", 0, 1)
    assert "go on to Heartbreak Gulch and Broke City" in table.prompt.offers[0].detail
    assert [report.line for report in table.answer("retreat")] == ["", "queued", "queued"]
    while table.bo.visits:
        table.answer()
    arrivals = [report for report in table.told("midlife.retreat") if report.player == 1 and not report.line]
    assert [report.data["which"] for report in arrivals] == ["ranch", "gulch", "city"]


@pytest.mark.rule("midlife.retreat.ranch")
def test_the_ranch_sheds_stress_down_to_ordinary(table):
    retreat_to(table, "ranch", stress=2_100)
    table.begin_turn(0)
    table.begin_turn(0)
    assert table.ann.stress == 1_100, "Past the limit, there is no choice but to stay"
    for stress in (600, 500):
        table.begin_turn(0)
        table.answer("stay")
        assert table.ann.stress == stress
    table.begin_turn(0)
    assert (table.ann.visits, table.decision.ask) == ([], "turn")


@pytest.mark.rule("midlife.retreat.gulch")
def test_the_gulch_sheds_a_point_a_turn(table):
    retreat_to(table, "gulch", divorce=3)
    table.begin_turn(0)
    assert (table.ann.divorce, table.rules) == (2, ["midlife.retreat.gulch"])


@pytest.mark.rule("midlife.retreat.city")
@pytest.mark.pitfall("a computer keeps paying for something at its limit")
def test_the_city_pays_for_five_turns_at_most(table):
    retreat_to(table, "city", cash=0)
    for _ in range(6):
        table.begin_turn(0)
        if table.decision.ask == "retreat":
            table.answer("stay")
    assert (table.ann.cash, table.ann.visits) == (25_000, [])


@pytest.mark.rule("midlife.retreat.return")
def test_a_player_rejoins_where_their_age_group_begins(table):
    retreat_to(table, "ranch", stress=1_000)
    table.begin_turn(0)
    table.answer("leave")
    assert (table.ann.space, table.ann.stress) == (table.passage + 1, 1_000)
    assert table.rules == ["midlife.retreat.return"]
    assert (table.decision.seat, table.decision.ask) == (0, "turn")


@pytest.mark.rule("midlife.retreat")
def test_at_a_retreat_fees_come_in_and_no_zaps_go_out(table):
    retreat_to(table, "ranch", stress=1_000)
    table.deal(0, "audit")
    table.land_on("exam-dream", 1)
    assert table.ann.cash == 27_000
    assert [option.id for option in table.decision.options] == ["stay", "leave"]


@pytest.mark.rule("midlife.retreat")
def test_going_broke_again_in_the_city_books_a_new_visit(table):
    retreat_to(table, "city", cash=8_000, turns_spent=5)
    table.zap("audit", 1, 0)
    table.answer("retreat")
    assert (table.ann.cash, table.ann.turns_spent, table.ann.visits) == (5_000, 1, ["city"])


@pytest.mark.rule("midlife.retreat", "midlife.declare")
def test_declaring_at_a_retreat_returns_at_once(table):
    retreat_to(table, "ranch", stress=1_000, divorce=1)
    table.zap("diary", 2, 0)
    table.answer("declare")
    assert (table.ann.visits, table.ann.space, table.decision.seat) == ([], table.passage + 1, 1)


@pytest.mark.rule("midlife.declare")
def test_a_declaration_is_a_certificate_and_is_for_good(table):
    table.ann.stress = 1_400
    table.draw_crisis("golden-oldies")
    (certificate,) = table.answer("declare")
    assert "Ann, Psychiatrist" in certificate.card
    assert table.sitting.undoer is None
    table.ann.cash = 1_000
    table.draw_crisis("digital-gold")
    assert (table.ann.cash, table.ann.visits, table.decision.ask) == (0, [], "turn")


@pytest.mark.rule("midlife.declare.trade")
def test_only_what_is_spare_can_be_traded(table):
    table.ann.stress, table.ann.divorce, table.ann.declared = 1_800, 4, True
    table.begin_turn(0)
    assert table.decision.option("trade-stress").amount.most == 300
    table.answer("trade-stress", 200)
    table.answer("trade-divorce", 1)
    assert (table.ann.cash, table.ann.stress, table.ann.divorce) == (22_000, 1_600, 3)
    assert (table.decision.seat, table.blocked("trade-divorce")) == (0, "no-spare-divorce")


@pytest.mark.rule("midlife.meltdown")
@pytest.mark.parametrize(
    ("stress", "divorce", "winners"), [(1_300, 3, [1]), (1_200, 3, None), (1_300, 2, None)]
)
def test_all_three_limits_together_win_at_once(table, stress, divorce, winners):
    table.bo.cash, table.bo.stress, table.bo.divorce, table.bo.declared = 8_000, stress, divorce, True
    table.zap("audit", 0, 1)
    assert table.state.winners == winners
    assert not table.told("midlife.tally")


@pytest.mark.rule("midlife.meltdown", "midlife.declare.trade")
def test_a_winning_trade_is_offered_on_anyones_turn(table):
    table.bo.cash, table.bo.stress, table.bo.divorce, table.bo.declared = 2_500, 1_200, 3, True
    table.zap("gone-viral", 0, 1)
    table.answer("melt")
    assert table.rules[-2:] == ["midlife.declare.trade", "midlife.meltdown"]
    assert (table.bo.cash, table.state.ending, table.state.ranks()[1]) == (0, "meltdown", 1)
