"""A lesson in the window, with its class code, Think first and the game card."""

import pytest

from game.core.setup import LESSON
from scenes.boards.ratrace.ledger import entries
from scenes.input.signals import KEYBOARD
from scenes.match.overlays.asking import Asking
from tests.game.ratrace.race import Race
from tests.hurrying import hurry_to
from tests.proofreader import faults
from tests.ratrace_couch import carry_on, landlord


def test_a_class_code_sets_up_the_same_lesson_and_a_mistyped_one_none(sit):
    couch = sit().open_title()
    couch.choose("lesson", "profession", "cash", "claim")
    code = next(item.value for item in couch.top.listed if item.id == "code")
    couch.choose("players", "start")
    teachers = couch.match
    couch.table.close()
    couch.app.launch.seed = 99
    couch.choose("lesson", "enter")
    couch.type(code[1] + code[0] + code[2:] if code[0] != code[1] else f"Z{code[1:]}")
    couch.press("a")
    assert "mistyped" in couch.top.refusal
    couch.press("b")
    couch.choose("enter")
    couch.type(code.upper())
    couch.press("a")
    couch.choose("start")
    assert couch.match.setup.choices[LESSON] == code
    assert (couch.match.seed, couch.match.setup) == (teachers.seed, teachers.setup)


def test_under_think_first_one_press_of_confirm_answers_nothing(sit):
    couch = sit().open_match("ratrace", "Ann", choices={"think": "on"})
    couch.play_until(lambda: couch.asked and couch.match.question.ask == "deal")
    answered = couch.match.answered
    assert couch.top.focused.is_reading
    couch.press("a")
    assert couch.match.answered == answered and couch.top.focused.id == "small"


def open_card(couch):
    landlord(couch)
    hurry_to(couch, Asking)
    couch.press("x")
    couch.choose("player")
    return couch.top


def test_the_whole_card_adds_up_and_keeps_what_changed_in_view(sit):
    card = open_card(sit())
    rows, earlier = card.whole.rows, card.whole.earlier
    assert card.part == ""
    for held, monthly in (("assets", "income"), ("liabilities", "expenses")):
        shown = entries(rows, earlier, held, monthly, 11)
        assert len(shown) == 11 and shown[-1].label.endswith("more")
        assert sum(each.held or 0 for each in shown) == rows[f"total_{held}:"].amount
        assert sum(each.monthly or 0 for each in shown) == rows[f"total_{monthly}:"].amount
        assert any(each.is_changed and "college" in each.label for each in shown)
    assert rows["net_worth:"].amount == rows["total_assets:"].amount - rows["total_liabilities:"].amount


@pytest.mark.parametrize("needs", [{"speech": True}, {"text_scale": 200}])
def test_by_ear_and_at_large_text_the_card_goes_part_by_part(sit, needs):
    couch = sit(**needs)
    card = open_card(couch)
    assert list(card.parts) == ["Summary", "Income", "Expenses", "Assets", "Liabilities", "The bottom line"]
    couch.choose(*["part"] * 4)
    assert "Liabilities. Balance sheet. Total liabilities" in couch.heard[-1]
    couch.press("down")
    assert couch.heard[-1].count("Home loan: 51,000 dollars. Expenses: 490 dollars") == 1


def test_an_escaped_players_card_can_still_be_read():
    race = Race()
    race.free(0)
    assert {"Fast Track", "Income", "Expenses", "Assets", "Liabilities"} <= {
        row.section for row in race.sitting.teller.sheet(0)
    }


def test_under_think_first_owners_who_are_asked_at_once_open_on_no_answer(sit):
    couch, race = sit(), Race(choices={"think": "on"})
    buyer = next(iter(race.content.buyers.values()))
    wanted = [card.id for card in race.content.assets.values() if card.asset == buyer.asset]
    race.own(0, wanted[0])
    race.own(1, wanted[1])
    race.market(buyer.id)
    carry_on(couch, race, {0: couch.app.device, 1: KEYBOARD})
    couch.wait(1)
    couch.press("a", pad=couch.pad)
    assert couch.match.asked == (0, 1) and not couch.match.ready
    assert faults(couch.app) == []
    couch.press("a", pad=couch.pad)
    assert couch.match.ready == (0,)
