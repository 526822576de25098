"""A public screen: its attract loop, a visit, and the operator's menu."""

import io
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from game import catalog
from game.core.book import Book
from game.records.settings import Needs
from game.records.store import Store
from main import main
from scenes.access.narrator import Narrator
from scenes.input.signals import Action
from scenes.kiosk import kiosk as kiosk_module
from scenes.kiosk.attract import Attract
from scenes.kiosk.idle import IdleWarning
from scenes.kiosk.operator import OperatorMenu
from scenes.kiosk.visit import KioskWelcome, VisitorsMatch
from scenes.match.arcade.heats import Watching
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.results import Results
from scenes.match.overlays.telling import Telling
from scenes.party.standings import CupStandings
from tests.couch import players
from tests.evenings import begun
from tests.pads import VirtualPad
from tests.pixels import written

ROOT = Path(__file__).parents[3]


def attracting(couch):
    return isinstance(couch.app.ground, Attract)


def enter_pin(couch, pin):
    couch.type(pin)
    couch.choose("pin")


@pytest.mark.parametrize("arcade", [True, False])
def test_computers_play_one_game_after_another_until_any_button(sit, arcade):
    couch = sit(kiosk=True)
    couch.store.ledger.arcade = arcade
    couch.log.clear()
    couch.play_until(lambda: len({line.game for line in couch.log if hasattr(line, "game")}) == 4)
    offered = catalog.MINIGAMES if arcade else catalog.GAMES
    assert attracting(couch) and all(line.game in offered for line in couch.log if hasattr(line, "game"))
    couch.press("rb")
    assert isinstance(couch.top, KioskWelcome)


def test_a_minigame_is_shown_under_a_large_invitation(sit):
    couch = sit(kiosk=True, instant=False)
    couch.wait(8)
    largest = max(written(couch), key=lambda line: line.font.size)
    assert isinstance(couch.top, Watching) and largest.text == "Press any button"


def test_three_presses_start_an_arcade_cup_that_a_bystander_joins_and_nothing_saves(sit):
    couch = sit(kiosk=True)
    bystander = VirtualPad()
    couch.press("a", "a", "a")
    couch.play_until(lambda: isinstance(couch.top, CupStandings))
    assert couch.table.start.game in catalog.MINIGAMES
    assert "players" not in [item.id for item in couch.top.listed]
    couch.wait(1)
    couch.press("x", "a", "a", pad=bystander)
    couch.play_until(lambda: couch.table.start.game == couch.table.sitting.cup["cup"]["programme"][1])
    assert sum(player.is_human for player in couch.match.setup.players) == 2
    couch.table.open_menu()
    assert not {"Settings", "Save and leave"} & set(couch.labels)
    couch.choose("leave")
    couch.store.close()
    assert attracting(couch) and couch.store.saves() == []
    assert couch.store.ledger.plays == {"arcade": 1}


def test_a_short_board_game_opens_with_its_goal_on_one_card(sit):
    couch = sit(kiosk=True, instant=False)
    couch.press("a", "a")
    couch.choose("startup")
    assert isinstance(couch.app.ground, VisitorsMatch)
    (card,) = couch.labels
    assert Book(couch.match.edition).goal in card and couch.match.setup.rounds == 6
    couch.press()
    assert isinstance(couch.top, Telling | Asking)


@pytest.mark.parametrize(("flag", "is_wild"), [(None, True), ("classic", False)])
def test_the_operator_picks_the_rules_unless_the_command_line_has(sit, flag, is_wild):
    couch = sit(kiosk=True)
    couch.app.launch.rules = flag
    couch.press("a", "a")
    couch.app.push(OperatorMenu(couch.app, couch.store, lambda: None))
    couch.choose("Rules")
    couch.press("b")
    assert "Rules" not in couch.labels
    couch.choose("startup")
    assert couch.match.setup.is_wild == is_wild


def test_someone_who_cannot_see_is_told_how_to_keep_the_voice(sit):
    couch = sit(kiosk=True, instant=False)
    couch.press("x")
    assert couch.app.needs.speech
    assert "press Down once, then Confirm" in couch.heard[-1]
    couch.press("down", "a")
    couch.choose("large-text", "ready", "🦊")
    couch.press()
    assert (couch.app.needs.speech, couch.app.needs.text_scale) == (True, 200)


@pytest.mark.access("know.join")
def test_a_visitors_profile_is_never_written_and_goes_with_the_visit(sit):
    couch = sit(kiosk=True)
    couch.press()
    couch.choose("captions", "ready", "🦊", "startup")
    assert (couch.match.setup.players[0].name, couch.app.needs.captions) == ("Fox", True)
    couch.kiosk.attract()
    assert not (couch.store.profiles.list() or couch.app.roster or couch.app.needs.captions)
    couch.store.close()
    assert not list(couch.store.folder.rglob("profiles/*"))


@pytest.mark.access("move.time")
@pytest.mark.parametrize(("idle", "warning"), [(30, 20), (5, 5)])
def test_an_idle_visitor_is_warned_and_can_put_it_off_and_is_then_forgotten(sit, idle, warning):
    couch = sit(kiosk=True, idle_seconds=idle)
    couch.press()
    couch.choose("Large text", "ready", "🦊", "startup")
    answered = couch.match.answered
    couch.wait(idle - 0.2)
    assert not isinstance(couch.top, IdleWarning)
    couch.wait(0.4)
    assert f"ends in {warning} seconds" in couch.heard[-1]
    assert couch.app.needs.speech
    couch.press()
    assert couch.asked
    assert couch.match.answered == answered
    couch.wait(idle + warning - 0.1)
    assert isinstance(couch.top, IdleWarning)
    couch.wait(0.12)
    assert attracting(couch)
    assert (couch.app.needs.text_scale, couch.app.needs.speech) == (100, False)


def test_speaking_and_the_first_scan_are_not_idleness(sit, monkeypatch):
    couch = sit(kiosk=True, idle_seconds=3)
    couch.press()
    with monkeypatch.context() as speaking:
        speaking.setattr(Narrator, "busy", True)
        couch.wait(10)
    couch.choose("One switch")
    couch.wait(5)
    assert isinstance(couch.top, KioskWelcome)
    while not attracting(couch):
        assert couch.app.time < 80
        couch.wait()


@pytest.mark.pitfall("a shortcut opens the settings of a locked kiosk")
def test_no_route_reaches_the_settings_the_owners_files_or_the_desktop(sit, tmp_path):
    owner = Store(tmp_path / "data")
    owner.profiles.create("Secret owner", "🦊", 0, Needs())
    begun(owner)
    owner.close()
    before = {path: path.read_bytes() for path in owner.folder.rglob("*.json")}
    couch = sit(kiosk=True)
    couch.press("a", "a")
    couch.choose("life")
    labels = set()
    for action in (Action.MENU, Action.STATUS, Action.HISTORY, Action.WHY, Action.BACK) * 3:
        couch.app.controls.perform(action)
        labels |= set(couch.labels)
    assert "Resume" in labels
    assert not labels & {"Settings", "Quit", "Profiles", "Continue", "Save and leave"}
    pygame.event.post(pygame.Event(pygame.QUIT))
    couch.press(*["b"] * 9)
    assert couch.app.running
    couch.store.close()
    assert {path: path.read_bytes() for path in before} == before
    assert [path.name for path in (owner.folder / "kiosk").rglob("*.json")] == ["kiosk.json"]
    assert "Secret owner" not in " ".join(couch.heard)


def test_with_no_pin_set_the_operators_menu_stays_locked(sit):
    couch = sit(kiosk=True)
    couch.press()
    couch.choose("more", "operator")
    assert "No PIN has been set" in couch.heard[-1]
    assert not couch.store.opens_with("")


def test_the_pin_is_hashed_guesses_are_slowed_and_the_operator_decides(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("86420975\n"))
    assert main(["kiosk", "--set-pin", "--data-dir", str(tmp_path / "data")]) == 0
    assert "86420975" not in (tmp_path / "data/kiosk/kiosk.json").read_text()
    couch = sit(kiosk=True)
    couch.press()
    couch.choose("more", "operator")
    for wait in (2, 4):
        enter_pin(couch, "1234")
        assert f"Wait {wait} seconds" in couch.heard[-1]
        enter_pin(couch, "86420975")
        assert not isinstance(couch.top, OperatorMenu)
        couch.wait(wait)
    enter_pin(couch, "86420975")
    assert "86420975" not in " ".join(couch.heard)
    couch.choose(
        "Length",
        "arcade:offered",
        "life:offered",
        "startup:offered",
        "midlife:offered",
        "ratrace:offered",
        "Quit",
    )
    assert not couch.app.running
    couch = sit(kiosk=True)
    couch.press("a", "a", "a")
    assert (couch.table.start.game, couch.match.setup.rounds) == ("ratrace", 8)
    assert couch.store.ledger.plays == {"ratrace": 1}


def test_a_good_result_goes_on_the_days_board_under_a_picked_name(sit):
    couch = sit(kiosk=True)
    couch.press("a", "a")
    couch.choose("startup")
    couch.play_to_results()
    game, fortune = couch.table.start.game, couch.match.state.fortune(0)
    couch.press()
    assert not couch.top.takes_text
    name = couch.top.focused.label.removeprefix("I am ")
    couch.press()
    assert f"First: {name}" in couch.labels
    assert [best.fortune for best in couch.store.best_today(game)] == [fortune]
    couch.press()
    assert attracting(couch)


def test_an_error_is_logged_within_a_cap_and_the_attract_loop_comes_back(sit, monkeypatch):
    couch, rounds = sit(kiosk=True), []

    def visit(app):
        rounds.append(attracting(couch))
        if len(rounds) == 5:
            return app.quit()
        couch.press("a", "a", "a")
        raise RuntimeError("x" * 150_000)

    monkeypatch.setattr(kiosk_module.loop, "run", visit)
    monkeypatch.setattr(kiosk_module.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(signal, "signal", lambda *handler: None)
    couch.kiosk.run()
    assert rounds == [True] * 5
    logs = list(couch.store.folder.glob("errors.log*"))
    assert "RuntimeError" in logs[0].read_text()
    assert sum(log.stat().st_size for log in logs) <= 2 * kiosk_module.ERROR_LOG_BYTES


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no termination signal to catch.")
def test_a_termination_signal_ends_it_cleanly_and_a_long_log_is_moved_aside(tmp_path):
    said, log = tmp_path / "said.txt", tmp_path / "m.jsonl"
    log.write_bytes(b"\n" * (kiosk_module.LOG_BYTES + 1))
    command = [sys.executable, ROOT / "main.py", "kiosk", "--mute", "--data-dir", tmp_path]
    with subprocess.Popen([*command, "--transcript", said, "--log", log], stderr=subprocess.PIPE) as process:
        while process.poll() is None and not (said.exists() and said.stat().st_size):
            time.sleep(0.05)
        process.terminate()
        assert (process.wait(60), process.stderr.read()) == (0, b"")
    assert log.read_text().lstrip().startswith('{"type":"start"')
    assert log.stat().st_size < kiosk_module.LOG_BYTES


def test_a_kiosk_keeps_no_finished_match_and_saves_no_report(sit):
    couch = sit(kiosk=True)
    couch.press("a", "a")
    couch.choose("startup")
    couch.play_to_results()
    assert "Chart" in couch.labels and "Save report" not in couch.labels
    assert not couch.store.finished.has_any()


@pytest.mark.parametrize("game", ["startup", "ratrace"])
def test_the_kiosks_podium_is_the_first_to_tell_the_winner(sit, game):
    couch = sit(kiosk=True, size=(640, 360), seed=5)
    couch.press()
    couch.kiosk.play(game, players("Ann,cpu"), {})
    couch.play_until(lambda: couch.match.state.round == couch.match.setup.rounds)
    couch.app.instant = False
    while not (isinstance(couch.top, Results) and couch.top.complete):
        couch.app.top.confirm()
        couch.wait()
    drumroll = couch.heard.index("And the winner is…")
    told = [report.said for report in couch.table.playback.history if report.beat == "win"]
    assert told and not set(told) & set(couch.heard[:drumroll])
