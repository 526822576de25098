"""A young player, who cannot read."""

import pytest

from game.core.setup import Player
from game.records.settings import Needs
from scenes.input.signals import KEYBOARD
from scenes.match.overlays.amounts import AmountPicker
from scenes.ui.items import Role
from tests.game.ratrace.race import Race
from tests.ratrace_couch import carry_on

pytestmark = pytest.mark.access("know.young")


def seated(couch, game, other):
    """Kit has the pad and starts. Bo has the keyboard."""
    kit = couch.store.profiles.create("Kit", needs=Needs(young=True, lessons=False))
    devices = {0: couch.app.device, 1: KEYBOARD}
    return couch.open_match(game, [kit.player(), other], devices=devices, first=0)


def offered_shares(sit):
    race = Race()
    race.deal("wheels-come-off")
    return race, carry_on(sit(young=True), race)


def test_two_pictures_are_named_aloud_and_the_star_buys_with_one_press(sit):
    race, couch = offered_shares(sit)
    best, other, more = couch.top.listed
    assert (best.role, other.role, other.id, more.id) == (Role.CARD, Role.CARD, "pass", "more")
    assert couch.top.focused.id == best.id == couch.top.options.starred
    assert couch.heard[-1].endswith("Or blue: No, thanks. Keep what you have. Green has the star!")
    couch.press()
    assert race.ann.shares["zippy"].count >= 5000


def test_more_holds_every_option_and_the_number_pad_and_back_returns_to_the_pictures(sit):
    _, couch = offered_shares(sit)
    couch.choose("more")
    options = [option.id for option in couch.match.pending.options]
    assert [item.id for item in couch.top.listed if item.action] == options
    couch.choose("buy-shares")
    assert isinstance(couch.top, AmountPicker)
    couch.press("b", "b")
    assert [item.id for item in couch.top.listed][-1] == "more"


@pytest.mark.access("know.seat")
def test_in_an_open_choice_their_pictures_stand_beside_the_list_and_nobody_waits_for_them(sit):
    couch = seated(sit(), "ratrace", Player("Bo"))
    couch.wait()
    kit = couch.top.stacks[0]
    assert [item.role for item in kit.top.listed] == [Role.CARD, Role.CARD, Role.BUTTON]
    assert not kit.top.arranged().page.rect.colliderect(couch.top.arranged().page.rect)
    couch.top.stacks[1].top.confirm()
    assert couch.match.ready == (1,)
    couch.press("down", "a")
    assert len(couch.top.stacks[0].top.listed) == len(couch.match.question_for(0).options)
    couch.press()
    assert couch.match.pending.ask == "turn"


def test_under_large_text_they_have_the_screen_first(sit):
    couch = seated(sit(text_scale=200), "ratrace", Player("Bo"))
    best = couch.top.options.starred
    couch.press()
    assert couch.match.picks()[0].option == best


def test_only_the_young_players_own_turn_is_spoken_and_their_card_is_read(sit):
    couch = sit(instant=False, pace="fast", reduced_motion=True)
    ear = couch.ear()
    seated(couch, "startup", Player("Bo", "cpu:normal"))

    def cards():
        return [report for report in couch.table.playback.history if report.card and report.player == 0]

    couch.play_until(cards)
    couch.listen()
    assert "Your turn, Kit. Roll!" in [line.text for line in ear.lines]
    assert ear.heard[-1].startswith(cards()[0].card)
    assert not [line for line in ear.lines if "Bo" in line.text.split()]


@pytest.mark.access("say.flow")
def test_a_young_players_presses_cut_nothing_of_a_listeners_and_their_lines_queue(sit):
    couch = sit()
    seated(couch, "ratrace", couch.store.profiles.create("Bo", needs=Needs(speech=True)).player())
    couch.wait()
    ear = couch.ear()
    couch.app.announcer.tell("A long event for the whole table.")
    couch.press("right", "left", "right")
    couch.listen()
    assert ear.heard == ["A long event for the whole table.", couch.top.stacks[0].top.focused.line]


def test_what_a_card_brings_a_young_player_is_spoken_from_its_value(sit):
    couch = sit().open_match("life", "Ann,Bo", rounds=12)
    couch.table.seating.needs.update({0: Needs(young=True), 1: Needs(speech=True)})
    couch.app.retune()
    couch.app.narrator.overhears_events = lambda seat: True
    couch.play_to_results()
    theirs = [line for line in couch.heard if line.startswith("You ")]
    assert any("dollars" in line for line in theirs)
    assert [line for line in theirs if "$" in line] == []
