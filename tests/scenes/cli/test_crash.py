"""An unexpected error, planted in a real match."""

import io
import json
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.core.match import Match
from game.lab.workers import WorkerFailed, in_order
from game.records.error_reports import REPORTS_KEPT, file_report
from game.records.settings import Needs
from game.records.store import Store
from main import VERSION, main
from scenes.app.engine import Engine
from scenes.cli import crash
from scenes.menus.crash_screen import CrashScreen
from sounds.speech import Voice
from tests.evenings import begun
from tests.proofreader import CRAMPED, ROOMY, faults_in
from tests.spanish import speaking_spanish

FILES = ["--data-dir", "data", "--transcript", "heard.txt"]
PLAY = ["play", "startup", "--seats", "Ann,Bo", "--seed", "3", "--rounds", "4", *FILES]
WINDOW = ["--size", "640x360", "--pace", "fast"]
FATAL_ANSWER = 5


@pytest.fixture(autouse=True)
def spoken(tmp_path, monkeypatch):
    """The lines that reach a voice."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 500))
    lines = []
    monkeypatch.setattr(Voice, "say", lambda voice, line: lines.append(line))
    monkeypatch.setattr(Voice, "_search", lambda voice: setattr(voice, "name", "stand-in"))
    return lines


def break_the_rules(monkeypatch, at=FATAL_ANSWER):
    """One answer leaves the match in ruins."""
    answer = Match.answer

    def ruinous(match, seat, given):
        if match.answered == at:
            match.state.players[0].cash = -1
            raise ZeroDivisionError("planted")
        answer(match, seat, given)

    monkeypatch.setattr(Match, "answer", ruinous)


def lean_on_confirm(monkeypatch):
    """Returns what each apology showed."""
    shown, pump = [], Engine.pump

    def press(app):
        if isinstance(app.top, CrashScreen):
            shown.append([item.label for item in app.top.listed])
        # Past any guard against hasty presses.
        app.step(0.7)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN))
        pump(app)

    monkeypatch.setattr(Engine, "pump", press)
    return shown


def turn_speech_on():
    Path("data").mkdir()
    Path("data/settings.json").write_text('{"needs": {"speech": true}}')


def the_report():
    (report,) = Path("data/reports").absolute().iterdir()
    return report


def saved_match():
    with closing(Store(Path("data"))) as store:
        return store.resume().match


def last_line_of(log):
    return json.loads(Path(log).read_bytes().splitlines()[-1])


def test_in_the_terminal_it_is_told_and_the_match_goes_on_to_the_same_end(monkeypatch, capsys, spoken):
    assert main([*PLAY, "--text", "--log", "sound.jsonl", "--data-dir", "other"]) == 0
    turn_speech_on()
    with monkeypatch.context() as planted:
        break_the_rules(planted)
        assert main([*PLAY, "--text"]) == 1
    told, report = capsys.readouterr().err, the_report()
    assert "Traceback" not in told
    for place in (told, Path("heard.txt").read_text("utf-8"), " ".join(spoken)):
        assert crash.SAVED in place
        assert str(report) in place
    for fact in ("ZeroDivisionError: planted", "in ruinous", f"Windfall {VERSION}", "'--seed', '3'"):
        assert fact in report.read_text("utf-8")
    assert saved_match().answered == FATAL_ANSWER
    assert main(["continue", "--text", "--log", "mended.jsonl", *FILES]) == 0
    assert last_line_of("mended.jsonl") == last_line_of("sound.jsonl")


def test_in_the_window_a_screen_shows_and_says_it(monkeypatch, capsys, spoken):
    turn_speech_on()
    break_the_rules(monkeypatch, at=1)
    shown = lean_on_confirm(monkeypatch)
    assert main([*PLAY, *WINDOW]) == 1
    for place in (" ".join(shown[0]), " ".join(spoken), capsys.readouterr().err):
        assert crash.SAVED in place
        assert str(the_report()) in place
    match = saved_match()
    assert (match.answered, match.state.players[0].cash) == (1, 50_000)


def test_when_drawing_is_what_fails_it_is_still_told(monkeypatch, capsys, spoken):
    turn_speech_on()
    monkeypatch.setattr(Engine, "draw", lambda app, between: 1 / 0)
    assert main([*PLAY, *WINDOW]) == 1
    assert str(the_report()) in spoken[-1]
    assert crash.SAVED in capsys.readouterr().err


def test_a_script_is_not_kept_waiting(monkeypatch):
    break_the_rules(monkeypatch, at=1)
    shown = lean_on_confirm(monkeypatch)
    assert main([*PLAY, *WINDOW, "--pace", "instant"]) == 1
    assert shown == []
    assert str(the_report()) in Path("heard.txt").read_text("utf-8")


def test_an_older_save_is_not_passed_off_as_this_match(monkeypatch, capsys, spoken):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    main([*PLAY, "--text"])
    monkeypatch.setattr(Match, "advance", lambda match: 1 / 0)
    assert main([*PLAY, "--text"]) == 1
    assert "saved" not in capsys.readouterr().err
    assert spoken == []


def test_with_no_data_folder_the_report_goes_to_the_temporary_one(monkeypatch, capsys, tmp_path):
    Path("data").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    break_the_rules(monkeypatch)
    assert main([*PLAY, "--text"]) == 1
    (report,) = tmp_path.glob("windfall-error-*.txt")
    told = capsys.readouterr().err
    assert str(report) in told
    assert crash.SAVED not in told
    monkeypatch.setattr(tempfile, "tempdir", "data")
    assert file_report("Traceback\nKeyError: 7\n", Path("data")).endswith("The error was KeyError: 7")


def test_the_latest_reports_are_kept_whatever_the_clock_said():
    Path("data/reports").mkdir(parents=True)
    Path("data/reports/windfall-error-26000101-120000-abc.txt").write_text("-1")
    for number in range(REPORTS_KEPT + 5):
        file_report(str(number), Path("data"))
    kept = sorted(int(path.read_text()) for path in Path("data/reports").iterdir())
    assert kept == list(range(5, REPORTS_KEPT + 5))


def test_a_save_from_a_clock_that_ran_fast_is_not_passed_off_as_this_match(monkeypatch, capsys):
    with closing(Store(Path("data"), lambda: 4e9)) as store:
        begun(store)
    monkeypatch.setattr(Match, "advance", lambda match: 1 / 0)
    assert main([*PLAY, "--text"]) == 1
    assert crash.SAVED not in capsys.readouterr().err


def test_an_error_in_a_simulations_worker_comes_home_unprinted(capfd):
    with pytest.raises(WorkerFailed, match="TypeError"):
        list(in_order(len, 2, 2))
    assert capfd.readouterr().err == ""


def test_the_apology_fits_its_screen(sit):
    couch = sit()
    couch.app.push(CrashScreen(couch.app, [crash.SORRY, crash.SAVED, file_report("planted", Path("data"))]))
    couch.wait()
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []


def test_an_apology_with_no_window_is_spoken_by_a_voice_of_its_language(monkeypatch):
    asked = []
    monkeypatch.setattr(Voice, "_search", lambda voice: asked.extend(voice._openers))
    with speaking_spanish():
        crash.speak(["Lo sentimos."], Needs())
    assert ("-v", "es") in [getattr(opener, "args", ()) for opener in asked]
