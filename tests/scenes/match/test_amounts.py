"""The number pad, by pad, keyboard, pointer and one switch."""

import pygame
import pytest

from scenes.match.overlays.amounts import AmountPicker
from tests.game.ratrace.race import Race
from tests.ratrace_couch import carry_on

pytestmark = pytest.mark.access("move.any")


def buying_shares(couch):
    """At $1 each, with cash for 5,130."""
    race = Race()
    race.ann.cash = 5130
    race.deal("wheels-come-off")
    carry_on(couch, race)
    next(item for item in couch.top.listed if item.id == "buy-shares").action()
    return race


def strike(couch, *keys, mod=pygame.KMOD_NUM):
    for key in keys:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=mod))
        couch.wait()


@pytest.mark.parametrize(
    ("keys", "shares"),
    [("digit:2 digit:4 digit:7 digit:0", 2470), ("digit:7 digit:8 delete digit:5", 75), ("less less", 2563)],
)
def test_a_pad_enters_an_exact_count(sit, keys, shares):
    couch = sit()
    race = buying_shares(couch)
    couch.choose(*keys.split(), "done")
    assert race.ann.shares["zippy"].count == shares


def test_digits_are_typed_on_the_main_row_or_the_keypad_and_backspace_deletes(sit):
    couch = sit(pad=False)
    race = buying_shares(couch)
    strike(couch, pygame.K_1, pygame.K_KP_3, pygame.K_9, pygame.K_BACKSPACE, pygame.K_KP_0, pygame.K_RETURN)
    assert race.ann.shares["zippy"].count == 130


def test_a_pointer_clicks_the_digits(sit):
    couch = sit(pad=False)
    race = buying_shares(couch)
    for id in ("digit:4", "digit:2", "done"):
        index = [item.id for item in couch.top.listed].index(id)
        couch.click(couch.top.arranged().page.placed(couch.top.focus.top)[index].center)
    assert race.ann.shares["zippy"].count == 42


@pytest.mark.parametrize(
    ("typed", "refusal", "loan"),
    [
        ("2700", "It goes in steps of 1,000. The nearest is 3,000 dollars.", 3000),
        ("0", "Too low. The least is 1,000 dollars.", 1000),
        ("9" * 40, "Too high. The most is", None),
    ],
)
def test_a_number_that_is_not_allowed_is_explained_and_put_right_before_it_counts(sit, typed, refusal, loan):
    race = Race()
    couch = carry_on(sit(pad=False), race)
    couch.choose("bank", "borrow")
    most = couch.top.range.most
    strike(couch, *map(ord, typed), pygame.K_RETURN)
    assert isinstance(couch.top, AmountPicker)
    assert couch.heard[-1].startswith(refusal)
    assert race.ann.bank_loan == 0
    strike(couch, pygame.K_RETURN)
    assert race.ann.bank_loan == (loan or most)


@pytest.mark.access("move.switch")
def test_one_switch_enters_four_digits_in_few_steps(sit):
    couch = sit(scanning="one-switch")
    race, steps = buying_shares(couch), 0
    for id in ("digit:1", "digit:3", "digit:7", "digit:5", "done"):
        chosen = False
        while not chosen:
            stop = couch.app.scanner.stop
            if id in [couch.top.listed[index].id for index in stop.items] and stop.label != "Why?":
                chosen = not stop.inside
                couch.tap()
            else:
                steps += 1
                couch.app.step(3)
    assert race.ann.shares["zippy"].count == 1375
    assert steps <= 13
