"""The command line, as a script would use it."""

import io
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pygame
import pytest

from game import catalog
from main import main
from scenes.app.engine import Engine
from scenes.match.scene import MatchScene

ROOT = Path(__file__).parent.parent
PLAY = ["play", "life", "--seats"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["play", "chess", "--seats", "Ann,Bo"], "chess"),
        ([*PLAY, "Ann"], "2 to 6 players, not 1"),
        ([*PLAY, "a,b,c,d,e,f,g"], "2 to 6 players, not 7"),
        ([*PLAY, "Ann, ,Bo"], "seat 2 has an empty name"),
        ([*PLAY, "Ann,cpu:genius"], "cpu:genius"),
        ([*PLAY, "Ann," + "o" * 21], "more than 20"),
        (["play", "life"], "--seats"),
        ([*PLAY, "Ann,Bo", "--seed", "one"], "--seed"),
        ([*PLAY, "Ann,Bo", "--rounds", "0"], "--rounds"),
        ([*PLAY, "Ann,Bo", "--size", "big"], "--size"),
        ([*PLAY, "Ann,Bo", "--text-scale", "300"], "--text-scale"),
        ([*PLAY, "Ann,Bo", "--palette", "pink"], "--palette"),
        ([*PLAY, "Ann,Bo", "--pace", "warp"], "--pace"),
        ([*PLAY, "Ann,Bo", "--log", "no/such/folder/m.jsonl"], "m.jsonl"),
        ([*PLAY, "Ann,Bo", "--transcript", "no/such/folder/t.txt"], "t.txt"),
        ([*PLAY, "Ann,Bo", "--pack", "nowhere"], "nowhere"),
        (["continue"], "no unfinished match"),
        (["replay", "nothing.jsonl"], "nothing.jsonl"),
        (["--pack", "nowhere"], "nowhere"),
        (["--text", "kiosk"], "needs a window"),
        (["--colour"], "--colour"),
        ([*PLAY, "Ann,Bo", "--rules", "mild"], "classic"),
        ([*PLAY, "Ann,Bo", "--rules", "mild"], "wild"),
        ([*PLAY, "Ann,Bo", "--language=fr"], "en, es"),
        ([*PLAY, "Ann,Bo", "--currency=€"], "USD, EUR, GBP"),
        (["party", "--seats", "Ann"], "seats 2 to 6 players, not 1"),
        (["party", "--seats", "Ann,Bo", "--minutes", "20"], "15, 30, 60"),
        (["party", "--seats", "Ann,Bo", "--games", "chess"], "'chess' is not a game"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, named, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        main([*arguments, "--data-dir", "data"])
    out, err = capsys.readouterr()
    assert (stop.value.code, out, err.count("\n")) == (2, "", 1)
    assert named in err


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display.")
def test_with_no_display_it_says_so_in_one_line(tmp_path):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    command = [sys.executable, str(ROOT / "main.py"), "--data-dir", str(tmp_path)]
    done = subprocess.run(command, env=bare, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no display" in done.stderr and "--text" in done.stderr


@pytest.mark.parametrize("game", ["life", "ratrace", "startup", "midlife"])
def test_confirm_alone_plays_a_match_and_the_log_adds_up(game, tmp_path, monkeypatch):
    pump = Engine.pump

    def lean_on_confirm(app):
        for _ in range(20):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
        pump(app)

    monkeypatch.setattr(Engine, "pump", lean_on_confirm)
    monkeypatch.chdir(tmp_path)
    options = "--seed 1 --pace instant --log m.jsonl --transcript t.txt --data-dir data --size 640x360 --mute"
    assert main(["play", game, "--seats", "Ann,Bo,cpu", *options.split()]) == 0
    start, *lines, end = map(json.loads, (tmp_path / "m.jsonl").read_text("utf-8").splitlines())
    assert [player["seat"] for player in start["players"]] == ["human", "human", "cpu:normal"]
    totals = {seat: Counter(player["figures"]) for seat, player in enumerate(start["players"])}
    totals[None] = Counter(start["table"])
    events = [line for line in lines if line["type"] == "event"]
    for change in (change for event in events for change in event["changes"]):
        totals[change["player"]][change["figure"]] += change["by"]
    assert list(map(dict, totals.values())) == [*end["figures"], end["table"]]
    heard = iter((tmp_path / "t.txt").read_text("utf-8").splitlines())
    assert all(event["said"] in heard for event in events)


@pytest.mark.parametrize(
    ("command", "game"), [("", "life"), ("kiosk", "startup"), ("party --seats Ann,cpu --games life", "life")]
)
def test_a_pack_is_played_from_the_title_a_kiosk_and_a_cup(command, game, tmp_path, monkeypatch):
    pump, packs = Engine.pump, []

    def press_until_seated(app):
        if isinstance(app.ground, MatchScene) and any(player.is_human for player in app.seating.players):
            packs.append(app.ground.match.edition.pack)
            app.quit()
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
        pump(app)

    monkeypatch.setattr(Engine, "pump", press_until_seated)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)
    assert main(["pack", "new", game, "ours"]) == 0
    options = "--pack ours --pace instant --data-dir data --size 640x360 --mute"
    assert (main(f"{options} {command}".split()), packs) == (0, ["ours"])


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's.")
def test_a_missing_sound_card_puts_nothing_on_standard_error(tmp_path):
    no_card = os.environ | {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-card"}
    command = [sys.executable, str(ROOT / "main.py"), "doctor", "--data-dir", str(tmp_path)]
    done = subprocess.run(command, env=no_card, capture_output=True, text=True, timeout=60)
    assert "no sound device" in done.stdout and "ALSA" not in done.stderr


def test_a_line_break_in_what_is_said_does_not_split_its_line_of_the_transcript(tmp_path, monkeypatch):
    def say_and_leave(app):
        app.say("First half.\nSecond half.")
        app.quit()

    monkeypatch.setattr(Engine, "pump", say_and_leave)
    monkeypatch.chdir(tmp_path)
    assert main(["--transcript", "t.txt", "--data-dir", "data", "--size", "640x360", "--mute"]) == 0
    assert (tmp_path / "t.txt").read_text("utf-8").splitlines()[-1] == "First half. Second half."


@pytest.mark.parametrize("command", ["play startup", "party"])
@pytest.mark.parametrize(("folder", "parting"), [("data", "To go on later"), ("file", "could not be saved")])
def test_a_stopped_match_is_offered_again_only_if_it_was_saved(
    command, folder, parting, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    (tmp_path / "file").touch()
    assert main([*command.split(), "--text", "--seats", "Ann,Bo", "--data-dir", folder]) == 0
    assert parting in capsys.readouterr().out.splitlines()[-1]


def test_the_title_is_shown_before_any_game_or_board_is_loaded():
    program = "import sys, main, scenes.menus.welcome; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert "scenes.menus.title" in loaded
    assert not {"scenes.match.board", *(f"game.{game}" for game in catalog.GAMES)} & set(loaded)
