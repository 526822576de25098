"""Choices that several seats make at once, which the terminal asks in turn."""

import io

from game import catalog
from game.core.match import Match
from game.core.setup import Player
from game.records.sitting import Sitting
from scenes.terminal.console import CLEAR_SCREEN_AND_SCROLLBACK
from scenes.terminal.play import play
from tests import sealed_game
from tests.table import setup_for


def bids():
    return Sitting(Match.deal(sealed_game.EDITION, setup_for(2, rounds=1), 1), "bids")


def test_an_open_choice_shows_the_picks_so_far_and_tells_all_at_the_end(typing):
    seats = [Player("Ann"), Player("Bo"), Player("Cy", "cpu:normal")]
    sitting = Sitting.new(catalog.edition("life"), setup_for(seats, first=0), 1)
    shown = typing(lambda: play(sitting), "1", "1")
    asked = shown.index("Bo, College or Career?")
    assert shown[asked - 1].startswith("Chosen so far. Ann: College. Cy: C")
    assert next(at for at, line in enumerate(shown) if line.startswith("Ann goes to college")) > asked


def test_a_sealed_answer_is_wiped_before_the_next_player_and_kept_from_the_transcript(typing, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("WT_SESSION", "1")
    seen = []
    for typed in (("hint", "3", "9", "4"), ("why 2", "2")):
        sitting, transcript = bids(), io.StringIO()
        shown = "\n".join(typing(lambda s=sitting, t=transcript: play(s, t), *typed))
        assert sitting.match.ready == (0,)
        seen.append((shown.split(CLEAR_SCREEN_AND_SCROLLBACK)[1], transcript.getvalue()))
    assert seen[0] == seen[1]
    assert all("Ann is ready.\n" in each and "Bo, bid." in each for each in seen[0])


def test_a_sealed_answer_is_typed_without_an_echo(typing, monkeypatch):
    sitting, keys = bids(), iter(("2", "quit"))
    monkeypatch.setattr("scenes.terminal.console.getpass", lambda prompt: next(keys))

    def at_a_keyboard():
        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        return play(sitting)

    typing(at_a_keyboard)
    assert sitting.match.picks(0)[0].option == "high"
