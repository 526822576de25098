"""The table options under which a person keeps their own books."""

import pytest

from game.core.decisions import Answer
from game.records.statistics import measure
from tests.game.ratrace.race import EXPENSES, FLOW, Race
from tests.table import Table

AUDIT = {"audit": "on"}


def auditing(seats=1):
    race = Race(seats, choices=AUDIT)
    for seat, player in enumerate(race.players):
        player.audited_sheet, player.answers, player.slips = race.state.balances(seat), 0, 0
    return race


def say_what_moves(race, *ways):
    for part, way in zip(("income", "expenses", "assets", "liabilities"), ways, strict=True):
        assert race.decision.ask == f"moves-{part}"
        reports = race.answer(way)
    return reports


@pytest.mark.rule("ratrace.paycheck.claim")
@pytest.mark.parametrize(
    ("answers", "cash"),
    [
        (["claim", "small", "pass", "move-on"], 5000 + FLOW),
        (["small", "pass", "claim"], 5000 + FLOW),
        (["small", "pass", "move-on"], 5000),
    ],
)
def test_pay_that_is_not_claimed_by_the_end_of_the_turn_is_lost(answers, cash):
    race = Race(choices={"claim": "on"})
    race.state.small_deals.pile.append(0)
    race.roll(2, start=5)
    for answer in answers:
        race.answer(answer)
    assert (race.ann.cash, race.ann.unclaimed, race.asked) == (cash, 0, (1, "turn"))


@pytest.mark.rule("ratrace.paycheck.claim")
def test_nothing_in_the_questions_shows_whether_pay_is_due():
    seen = []
    for start, dice in ((5, 2), (6, 1)):
        race = Race(choices={"claim": "on"})
        race.state.small_deals.pile.append(0)
        race.roll(dice, start=start)
        prompts = []
        for answer in ("small", "pass", "move-on"):
            prompts.append(
                (race.prompt.said, race.prompt.opens_on, [each.said for each in race.prompt.offers])
            )
            due = race.ann.unclaimed
            race.answer(answer)
        seen.append((prompts, due))
    assert seen[0][0] == seen[1][0] and (seen[0][1], seen[1][1]) == (FLOW, 0)


@pytest.mark.rule("ratrace.audit")
def test_the_profession_is_copied_first_and_a_wrong_place_is_a_slip():
    table = Table("ratrace", 1, choices=AUDIT)
    ann = table.players[0]
    (corrected,) = table.answer("in-assets")
    assert "liabilities" in corrected.text.lower()
    for part in ("income", "expenses", "assets", "expenses"):
        assert table.answer(f"in-{part}") == []
    table.answer("total", ann.expenses)
    table.answer("total", ann.cash_flow)
    assert (ann.answers, ann.slips, table.decision.ask) == (7, 1, "dream")


@pytest.mark.rule("ratrace.audit")
def test_the_player_before_checks_the_new_totals_and_a_slip_is_counted_but_costs_nothing():
    race = auditing(3)
    race.land_on("baby")
    say_what_moves(race, "stays", "goes-up", "stays", "stays")
    race.answer("total", EXPENSES + 180)
    race.answer("total", FLOW + 180)
    assert race.asked == (2, "audit-check")
    (working,) = race.answer("disagree")
    assert (race.ann.answers, race.ann.slips, working.changes) == (6, 1, ())
    assert "$1,030" in [row.value for row in working.rows]
    assert "5 of 6" in [row.value for row in race.sitting.teller.sheet(0)]
    ann = measure(race.sitting.opening, [working], race.sitting.end_line())[0]
    assert (ann["answers"], ann["slips"]) == (6, 1)


@pytest.mark.rule("ratrace.audit")
def test_the_answers_are_out_of_sight_until_they_have_been_given():
    race = auditing()
    race.land_on("baby")
    for answer in (*map(Answer, ("stays", "goes-up", "stays", "stays")), Answer("total", EXPENSES + 180)):
        shown = repr(
            (race.prompt, race.sitting.teller.sheet(0), [(r.text, r.why, r.rows) for r in race.reports])
        )
        assert "2,370" not in shown and "1,030" not in shown
        race.answer(answer.option, answer.amount)
    assert race.answer("total", FLOW - 180)[0].outcome == "Ann got it right."
    assert "$2,370" in [row.value for row in race.sitting.teller.sheet(0)]


@pytest.mark.rule("ratrace.audit")
def test_buying_shares_is_audited_though_no_total_moves():
    race = auditing()
    race.deal(next(card.id for card in race.content.small_deals if getattr(card, "price", 0) == 10))
    race.answer("buy-shares", 10)
    (working,) = say_what_moves(race, "stays", "stays", "goes-up", "stays")
    assert (working.outcome, race.ann.answers) == ("Ann got it right.", 4)
