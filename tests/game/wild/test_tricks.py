"""Each Trick, and how it meets each game's own rules."""

import pytest

from game import catalog
from game.bots.coach import hint
from game.bots.players import decide
from game.core.decisions import Refused
from game.core.setup import choosing
from game.life.stories import PrintedAmount
from game.midlife.moving import FollowSpace
from game.ratrace.ring import Downsize
from game.startup.components import Card, Square
from game.startup.squares import Slump
from game.wild.hands import ON_RIVALS, gain_trick
from game.wild.tricks import Strike
from tests.game.wild.wild_table import cash, options, wild_table
from tests.table import Table

THROW = {"life": "spin", "ratrace": "roll", "startup": "roll", "midlife": "roll"}


def on(*kinds):
    """Startup Mania's board, which after these squares does nothing."""
    return {"board": tuple(map(Square, ("launch", *kinds, *["bonus"] * 30, "finish")))}


@pytest.mark.rule("wild.trick")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_everyone_starts_with_one_trick_face_up_and_holds_two_at_most(game):
    table = Table(game, 4, choices=choosing("wild")).skip_opening()
    assert [len(looks["tricks"]) for looks in table.state.tableau().looks] == [1] * 4
    for _ in range(3):
        gain_trick(table.state, 0)
    assert len(table.state.wild.hands[0]) == 2


@pytest.mark.rule("wild.trick")
@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize("hand", [("nudge", "twice"), ("lawsuit", "duel"), ("cut-in", "back-seat")])
def test_holding_tricks_adds_no_press_to_an_ordinary_turn(game, hand):
    asked = []
    for held in ((), hand):
        table = wild_table(game, hands=[held])
        assert table.decision.default_answer().option == THROW[game]
        before = table.match.answered
        table.play(2)
        while table.state.turn == 0:
            table.answer()
        asked.append(table.match.answered - before)
    assert asked[0] == asked[1]


@pytest.mark.rule("wild.trick")
def test_one_trick_a_turn():
    table = wild_table(seats=2, hands=[("cut-in", "twice")], content=on())
    table.answer("cut-in")
    assert options(table) == ["roll"]
    table.play(1, 1)
    assert options(table) == ["roll", "twice"]


@pytest.mark.rule("wild.trick")
def test_a_player_alone_draws_no_trick_against_rivals():
    table, drawn = wild_table(seats=1), set()
    for _ in range(60):
        gain_trick(table.state, 0)
        drawn.add(table.state.wild.hands[0].pop())
    assert drawn == {"nudge", "twice", "insurance"}


@pytest.mark.rule("wild.trick.nudge")
@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize(
    ("answer", "distance", "kept"), [("fewer", 2, []), ("as-thrown", 3, ["nudge"]), ("more", 4, [])]
)
def test_a_nudge_shows_both_spaces_and_is_spent_only_if_it_is_used(game, answer, distance, kept):
    table = wild_table(game, hands=[["nudge"]])
    reach = table.state.reach(0)
    table.answer("nudge", rolls=[3])
    offers = table.prompt.offers
    assert [offer.data["landing"] for offer in offers] == [reach[2], reach[3], reach[4]]
    assert all(table.sitting.board[offer.data["landing"]].label in offer.label for offer in offers)
    table.answer(answer)
    assert (table.told(f"{game}.move")[0].space, table.state.wild.hands[0]) == (reach[distance], kept)


@pytest.mark.rule("wild.trick.nudge")
def test_a_nudge_never_stays_put_and_goes_past_the_top_of_the_spinner():
    table = wild_table(hands=[["nudge"]], content=on())
    table.answer("nudge", rolls=[1])
    assert options(table) == ["as-thrown", "more"]
    table = wild_table("life", hands=[["nudge"]])
    start = table.players[0].space = table.content.roads.kinds.index("fork") + 1
    table.begin_turn()
    table.answer("nudge", rolls=[10])
    table.answer("more")
    assert table.players[0].space == start + 11


@pytest.mark.rule("wild.trick.twice")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_twice_gives_a_choice_of_two_throws(game):
    table = wild_table(game, hands=[["twice"]])
    reach = table.state.reach(0)
    table.answer("twice", rolls=[4, 2])
    assert options(table) == ["throw:2", "throw:4"]
    table.answer("throw:4")
    assert (table.told(f"{game}.move")[0].space, table.state.wild.hands[0]) == (reach[4], [])


@pytest.mark.rule("wild.trick.twice")
def test_a_steered_move_keeps_its_pay_days_and_its_marketing():
    table = wild_table(hands=[["twice"]], content=on("payday", "marketing"))
    table.answer("pay")
    table.answer("twice", rolls=[2, 5])
    table.answer("throw:2")
    assert (table.players[0].cash, table.players[0].visitors) == (40_000, 8_000)


@pytest.mark.rule("wild.trick.back-seat")
def test_a_back_seat_driver_chooses_a_rivals_next_move_and_only_that():
    table = wild_table(hands=[["back-seat"], ["nudge"]], content=on())
    table.answer("back-seat")
    table.answer("victim:1")
    table.play(1)
    with pytest.raises(Refused, match="wild-driven"):
        table.answer("nudge")
    table.answer(rolls=[6, 2])
    assert (table.decision.seat, table.decision.ask) == (0, "wild-back-seat")
    table.answer("throw:2")
    table.play(1, 1, 3)
    assert table.players[1].space == 5


@pytest.mark.rule("wild.trick.lawsuit")
def test_a_lawsuit_takes_two_stakes_only_from_someone_ahead():
    table = wild_table(hands=[["lawsuit"]], content=on())
    assert options(table) == ["roll"]
    table.players[2].cash += 1
    table.begin_turn()
    table.answer("lawsuit")
    assert options(table) == ["victim:2", "back"]
    table.answer("back")
    table.answer("lawsuit")
    table.answer("victim:2")
    assert (cash(table), options(table)) == ([70_000, 50_000, 30_001], ["roll"])


@pytest.mark.rule("wild.stake")
def test_between_two_players_the_smaller_stake_applies_and_the_fast_tracks_is_far_higher():
    table = wild_table("ratrace", 2, hands=[["lawsuit"]])
    escaped, (race, fast) = table.players[1], table.content.wild.stakes
    escaped.entry_income = escaped.fast_income = escaped.cash = 500_000
    assert (table.state.stake(0), table.state.stake(1)) == (race, fast)
    assert fast > 20 * race
    before = table.state.figures(0)
    table.begin_turn()
    table.answer("lawsuit")
    assert table.state.figures(0) == before | {"cash": before["cash"] + 2 * race}


@pytest.mark.rule("wild.stake")
@pytest.mark.parametrize(
    ("game", "loan"), [("life", "loans"), ("ratrace", "bank_loan"), ("startup", ""), ("midlife", "")]
)
def test_a_games_own_loans_and_floors_apply_to_wild_money(game, loan):
    table = wild_table(game, 2, hands=[["lawsuit"]])
    table.players[1].cash, owed = 100, table.state.figures(1).get(loan, 0)
    before, claim = table.players[0].cash, 2 * table.state.stake(0, 1)
    table.begin_turn(0, Strike(0, "lawsuit", 1))
    assert table.players[0].cash - before == (claim if loan else 100)
    assert (table.state.figures(1).get(loan, 0) > owed) == bool(loan)
    assert table.players[1].cash >= 0
    assert (table.decision.ask == "limit") == (game == "midlife")


@pytest.mark.rule("wild.trick.cut-in")
@pytest.mark.parametrize(("visitors", "cut"), [(4_000, 20_000), (20_000, 30_000)])
def test_a_cut_in_takes_half_of_one_pay_day_up_to_three_stakes(visitors, cut):
    table = wild_table(seats=2, hands=[["cut-in"]], content=on("bonus", "payday", "payday"))
    table.players[1].visitors = visitors
    table.begin_turn()
    table.answer("cut-in")
    table.play(1, 4)
    assert cash(table) == [50_000 + cut, 50_000 + 20 * visitors - cut]


@pytest.mark.rule("wild.trick.cut-in")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_game_has_pay_days_to_cut_in_on(game):
    table = wild_table(game, 2, hands=[["cut-in"]])
    table.answer("cut-in")
    while table.state.wild.cut_ins:
        table.answer()
    at = next(at for at, report in enumerate(table.reports) if report.line == "paid")
    pay, cut = table.reports[at - 1].change_in(1, "cash"), table.reports[at]
    assert (
        cut.change_in(0, "cash")
        == -cut.change_in(1, "cash")
        == min(pay // 2, 3 * table.state.stake(0, 1))
        > 0
    )


@pytest.mark.rule("wild.trick.insurance")
@pytest.mark.parametrize(
    ("bill", "answer", "left"),
    [(40_000, "insure", 50_000), (40_000, "endure", 10_000), (40_001, None, 9_999)],
)
def test_insurance_is_offered_for_a_bill_of_up_to_four_stakes(bill, answer, left):
    table = wild_table(hands=[["insurance"]], content={"slumps": (Card("a", "🎲", "A", "Oh.", bill),)})
    table.begin_turn(0, Slump(0, 0))
    assert (table.decision.ask == "wild-bill") == bool(answer)
    if answer:
        table.answer(answer)
    assert (table.players[0].cash, table.state.wild.hands[0]) == (
        left,
        [] if answer == "insure" else ["insurance"],
    )


@pytest.mark.rule("wild.trick.insurance")
def test_insurance_comes_before_any_loan_and_cancels_only_the_money():
    table = wild_table("life", hands=[["insurance"]])
    ann = table.players[0]
    ann.space, ann.cash, ann.loans = (
        next(at for at, each in enumerate(table.content.roads.spaces) if each.amount < 0),
        0,
        0,
    )
    table.begin_turn(0, PrintedAmount(0))
    table.answer("insure")
    assert (ann.cash, ann.loans) == (0, 0)

    table = wild_table("ratrace", hands=[["insurance"]], stakes=(10_000,))
    before = table.players[0].cash
    table.begin_turn(0, Downsize(0))
    table.answer("insure")
    assert (table.players[0].cash, table.players[0].missed_turns) == (before, 2)

    table = wild_table("midlife", hands=[["insurance"]], stakes=(10_000,))
    ann = table.players[0]
    ann.space, place = next(
        each for each in enumerate(table.content.board) if each[1].cash < 0 < each[1].stress
    )
    table.begin_turn(0, FollowSpace(0))
    table.answer("insure")
    assert (ann.cash, ann.stress) == (25_000, 500 + place.stress)


@pytest.mark.rule("wild.trick.insurance")
@pytest.mark.parametrize("trick", ON_RIVALS)
def test_insurance_blocks_any_trick_and_both_are_spent(trick):
    table = wild_table(seats=2, hands=[[trick], ["insurance"]], content=on())
    table.players[1].cash += 1
    table.begin_turn()
    table.answer(trick)
    assert (table.decision.seat, table.decision.ask) == (1, "wild-defend")
    table.answer("insure")
    wild = table.state.wild
    assert (cash(table), wild.hands, wild.cut_ins, wild.back_seats) == ([50_000, 50_001], [[], []], {}, {})
    assert (table.decision.seat, options(table), table.sitting.undoer) == (0, ["roll"], None)


def test_computers_and_the_coach_steer_to_the_better_space_and_a_rival_to_the_worse():
    table = wild_table(seats=2, hands=[["twice", "back-seat"]], content=on("slump", "spike"))
    table.answer("twice", rolls=[1, 2])
    assert {decide(table.match, level).option for level in ("cpu:normal", "cpu:hard")} == {"throw:2"}
    assert "Spike" in hint(table.match, table.sitting.teller).text
    table.state.wild.back_seats[1] = 0
    table.begin_turn(1)
    table.answer(rolls=[1, 2])
    assert {decide(table.match, level).option for level in ("cpu:normal", "cpu:hard")} == {"throw:1"}


def test_hard_keeps_a_trick_for_its_moment_where_normal_plays_it_at_once():
    table = wild_table(seats=2, hands=[["twice"]], content=on())
    assert [decide(table.match, level).option for level in ("cpu:normal", "cpu:hard")] == ["twice", "roll"]
    table.state.pot = 500_000
    table.players[0].space = table.content.finish - 4
    table.begin_turn()
    assert decide(table.match, "cpu:hard").option == "twice"
