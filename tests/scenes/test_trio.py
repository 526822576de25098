"""A listener, a player with one switch and a young player, from the first launch to the results."""

import random
import re

import pytest

from game import catalog
from game.records.log import Choice
from scenes.match.arcade.briefing import Briefing
from scenes.match.overlays.pause import Pause
from scenes.match.overlays.results import Results
from scenes.match.overlays.status import Status
from scenes.match.overlays.together.sealed_choice import SealedChoice
from scenes.match.playback import Playback
from tests.trio import Trio, together

# Seconds of silence after which a listener takes the last line as the one to act on.
QUIET = 1.0


def is_over(couch):
    return isinstance(couch.top, Results)


def waits_for(person, seat):
    """As the screen shows it."""
    couch = person.couch
    if isinstance(couch.top, Briefing):
        return seat not in couch.top.ready
    if couch.asked:
        return person.screen.seat == seat and seat in couch.app.ground.live.awaited(human=True)
    return couch.top.seat == seat and not couch.top.moving


def listen(listener, name):
    """Presses Confirm when the last thing heard has asked them to."""
    cue = re.compile(
        rf"\d of \d+\.$|(^|\. ){name}[,:] |{name}'s turn|to continue\.$|in secret|Waiting for.*{name}"
    )
    while not is_over(listener.couch):
        heard = len(listener.ear.lines)
        yield from listener.pause(QUIET)
        is_quiet = heard == len(listener.ear.lines) and not listener.ear.busy
        if is_quiet and any(map(cue.search, listener.ear.heard[-3:])):
            yield from listener.press()


def switch(player, seat):
    """Takes the first thing that the scan offers, whenever the screen waits for them."""
    while not is_over(player.couch):
        if waits_for(player, seat):
            yield from player.press(player.button)
        yield


def fidget(child, seat):
    """Confirms on their own turn. On everyone else's they press what they like, and close what it opens."""
    couch, luck = child.couch, random.Random(5)
    while not is_over(couch):
        if isinstance(couch.top, Pause | Status):
            yield from child.press("b")
        elif waits_for(child, seat):
            yield from child.press()
        elif couch.app.ground is not couch.table or isinstance(couch.top, SealedChoice):
            # Everyone is playing, so it is nobody else's turn.
            yield
        else:
            yield from child.pause(luck.uniform(0, 4))
            yield from child.press(
                luck.choice(("a", "a", "a", "up", "down", "left", "right", "rb", "x", "start"))
            )


@pytest.mark.access("know.join", "know.seat", "know.young", "say.flow", "move.switch")
@pytest.mark.parametrize(
    ("game", "rules"), [*zip(catalog.GAMES, ["classic", "classic", "wild", "classic"], strict=True)]
)
def test_each_seats_themselves_and_they_finish_a_game_together(sit, game, rules, monkeypatch):
    couch = sit(pad=False, welcomed=False, instant=False)
    couch.app.launch.rounds, couch.app.launch.rules = 2, rules
    trio = Trio(couch).join()
    assert max(person.presses for person in trio.people) <= 12

    events, reveal = [], Playback.reveal

    def noting_reveal(playback, report):
        before = len(couch.voices.lines)
        reveal(playback, report)
        events.extend(couch.voices.lines[before:])

    monkeypatch.setattr(Playback, "reveal", noting_reveal)
    trio.start(catalog.edition(game).words.name)
    seats = [trio.seat_of(person) for person in trio.people]
    name = couch.app.seating.players[seats[0]].name

    def patience():
        yield from trio.listener.until(lambda: is_over(couch), seconds=600)

    playing = (listen(trio.listener, name), switch(trio.switch, seats[1]), fidget(trio.young, seats[2]))
    together(couch, *playing, patience())
    couch.listen()
    theirs = [line for line in events if seats[0] in (line.utterance.line.seats or seats)]
    assert len(theirs) > 10
    assert [line for line in theirs if line.state != "heard"] == []
    assert {line.player for line in couch.log if isinstance(line, Choice)} >= set(seats)
    assert any(getattr(line, "minigame", "") for line in couch.log) == (rules == "wild")
