"""Drawing and giving Zaps, and keeping a hand secret."""

import msgspec
import pytest


@pytest.mark.rule("midlife.zap.draw")
def test_a_drawn_zap_is_counted_but_not_named(table):
    card = table.content.zaps[table.state.zaps.pile[-1]]
    table.land_on("zap")
    assert [table.content.zaps[held] for held in table.ann.hand] == [card]
    assert table.told("midlife.zap.draw")[0].text == "Ann draws a secret Zap, and holds 1."
    assert card.id not in msgspec.json.encode(table.log[1:]).decode()


@pytest.mark.pitfall("a deck runs out")
def test_with_every_zap_in_a_hand_nothing_is_drawn(table):
    table.deal(1, *(card.id for card in table.content.zaps))
    table.land_on("zap")
    assert (table.ann.hand, table.told("midlife.zap.draw")[0].line) == ([], "none")


@pytest.mark.rule("midlife.zap.play")
def test_a_zap_takes_the_place_of_a_move(table):
    table.bo.space = 5
    table.zap("splitting-the-bill", 0, 1)
    assert (table.bo.cash, table.ann.space, table.ann.hand) == (22_000, 0, [])
    assert table.told("midlife.zap.play")[0].player == 1
    assert (len(table.state.zaps.used), table.decision.seat) == (1, 2)


@pytest.mark.rule("midlife.zap.play")
def test_the_private_view_says_who_can_be_zapped_and_why_not(suburb):
    table = suburb(6)
    for player, space in zip(table.players, (5, 6, 5, 4, table.passage + 1, 9), strict=True):
        player.space = space
    table.players[5].visits = ["ranch"]
    table.deal(0, "glitter")
    table.begin_turn(0)
    table.answer("hand")
    assert table.decision.private
    assert [row.said for row in table.prompt.rows] == [
        "You can zap: Bo",
        "Not ahead of you: Cy and Di",
        "In another age group: Ed",
        "At a retreat: Flo",
    ]
    table.answer("zap:0")
    blocked = [option.blocked for option in table.decision.options]
    assert blocked == ["", "not-ahead", "not-ahead", "other-age", "at-retreat", ""]


def test_looking_at_a_hand_costs_nothing(table):
    table.deal(0, "glitter")
    table.begin_turn(0)
    turn = table.decision
    table.answer("hand")
    assert table.blocked("zap:0") == "no-target"
    assert table.answer("back") == []
    assert table.decision == turn


@pytest.mark.rule("midlife.zap.super")
@pytest.mark.parametrize(("space", "visits"), [(0, []), (70, []), (9, ["gulch"])])
def test_a_super_zap_reaches_anyone(table, space, visits):
    table.ann.space, table.bo.space, table.bo.visits = 8, space, visits
    table.zap("gone-viral", 0, 1)
    assert table.bo.stress == 1_100
    assert table.told("midlife.zap.super")


@pytest.mark.access("say.secret")
@pytest.mark.pitfall("pointing at a card shows what a player should not know")
def test_matches_that_differ_only_in_a_hand_look_and_sound_the_same(suburb):
    def as_the_table_has_it(*hand):
        table, seen = suburb(), []
        table.deal(1, *hand)
        table.begin_turn(1)
        for answer in ("hand", "back", "roll", "roll", "roll"):
            if not table.decision.private:
                seen.append(table.prompt)
            seen += [table.sitting.teller.sheet(1), table.match.view(0).snapshot(), table.state.tableau()]
            table.answer(answer, rolls=[1] if answer == "roll" else [])
        return seen, table.log[1:], table.sitting.history

    # One hand can be played and the other cannot, which must not show either.
    assert as_the_table_has_it("audit", "diary") == as_the_table_has_it("glitter", "flocked")


@pytest.mark.pitfall("undo shows what a player should not know")
def test_a_given_zap_cannot_be_taken_back(table):
    table.zap("audit", 0, 1)
    assert table.sitting.undoer is None
