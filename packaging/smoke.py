"""Tries a built or installed Windfall as a player would: outside the checkout, with no Python at hand."""

import argparse
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

GAMES = ("life", "ratrace", "startup", "midlife")
# Between them, these names need fonts from each place that we take them from.
NAMES = "Даша Σοφία किरण,ليلى שרה 🦄,美咲 さくら 민준 𠮷,ნინო Zoë สมชาย"
DECOYS = (
    "main.py",
    *(f"{package}/__init__.py" for package in ("game", "language", "scenes", "art", "sounds")),
)
# No fault: `doctor` says so while a system starts its speech service for the first time.
SLOW_VOICE = re.compile(r"^Waiting for the voice to start\..*\n")
MOST_BYTES = 60_000_000
PATIENCE = 300
CLOSING_SECONDS = 30


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"smoke: {fault}")


def wait_for(done: Callable[[], object], fault: str) -> None:
    give_up = time.monotonic() + PATIENCE
    while not done():
        expect(time.monotonic() < give_up, fault)
        time.sleep(0.05)


def wait_for_words(path: Path, process: subprocess.Popen[bytes]) -> None:
    def written() -> bool:
        expect(process.poll() is None, f"{process.args!r} ended early, with status {process.returncode}")
        return path.exists() and path.stat().st_size > 0

    wait_for(written, f"{process.args!r} said nothing")


class Visit:
    """The program is run from a read-only folder, with an accent in its name and decoys of our modules."""

    def __init__(self, program: Path, scratch: Path) -> None:
        self.program, self.scratch = program, scratch
        self.folder, self.data, self.temporary, self.path = (
            scratch / name for name in ("soirée jeux", "données", "temporary", "path")
        )
        for folder in (self.data, self.temporary, self.path):
            folder.mkdir()
        for name in DECOYS:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text("raise SystemExit('A decoy was imported.')\n")
        self.folder.chmod(0o555)
        self.decoys = set(self.folder.rglob("*"))
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SDL_"))},
            **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self.temporary)),
            "PATH": str(self.path),
            "SDL_AUDIODRIVER": "dummy",
        }

    def run(self, *arguments: str | Path, typed: str = "") -> str:
        done = subprocess.run(
            [self.program, *arguments, "--data-dir", self.data],
            cwd=self.folder,
            env=self.environment | {"SDL_VIDEODRIVER": "dummy"},
            input=typed.encode(),
            capture_output=True,
            timeout=PATIENCE,
        )
        complaint = SLOW_VOICE.sub("", done.stderr.decode(errors="replace"))
        expect(done.returncode == 0 and not complaint, f"{arguments} gave {done.returncode}: {complaint}")
        return done.stdout.decode(errors="replace")

    @contextmanager
    def running(self, *arguments: str | Path, **environment: str) -> Iterator[subprocess.Popen[bytes]]:
        """Whatever is left of it at the end is killed, as by a power cut."""
        process = subprocess.Popen(
            [self.program, *arguments, "--data-dir", self.data],
            cwd=self.folder,
            env=self.environment | environment,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        try:
            yield process
        finally:
            if sys.platform == "win32":
                process.kill()
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            expect_an_end(process)


def expect_an_end(process: subprocess.Popen[bytes]) -> None:
    """Its output closes only when the launcher and the game have both gone."""
    try:
        process.communicate(timeout=CLOSING_SECONDS)
    except subprocess.TimeoutExpired:
        sys.exit(f"smoke: the game ran on after {process.args!r} was killed")


def expect_a_winner(log: Path) -> None:
    last = json.loads(log.read_bytes().splitlines()[-1])
    expect(last["type"] == "end" and last["winners"], f"{log.name} does not end with a winner")


def commands(visit: Visit) -> None:
    expect(visit.run("--version").startswith("Windfall "), "--version does not name the game")
    expect("Audio: no sound device" in visit.run("doctor"), "doctor finds recordings missing")
    for game in GAMES:
        log = visit.scratch / f"{game}.jsonl"
        visit.run("play", game, "--seats", "Zoë,cpu", "--seed", "1", "--rounds", "5", "--text", typed="\n")
        visit.run("continue", "--text", "--log", log, typed="\n" * 500)
        expect_a_winner(log)
    expect("Zo" in visit.run("replay", log, "--text"), "the replay names no player")
    cup = visit.run("party", "--seats", "cpu,cpu,cpu", "--seed", "1", "--rounds", "2", "--text")
    expect("Place 1" in cup, "the party cup has no standings")
    cup = visit.run("arcade", "--seats", "Ann,Bo,Cy", "--minutes", "15", "--text", typed="\n" * 900)
    expect("Place 1" in cup, "the arcade cup has no standings")
    pack = visit.scratch / "pack"
    visit.run("pack", "new", "startup", pack)
    visit.run("pack", "check", pack)
    simulate = "simulate startup --seats cpu,cpu:random --matches 20 --jobs 2 --json"
    expect(json.loads(visit.run(*simulate.split(), "--pack", pack))["matches"] == 20, "simulate lost matches")


def spanish(visit: Visit) -> None:
    """The words need our catalogue, and the euros need Babel's data."""
    log = visit.scratch / "spanish.jsonl"
    match = "play life --seats Zoë,cpu --seed 1 --rounds 5 --text --language es --currency EUR"
    told = visit.run(*match.split(), "--log", log, typed="\n" * 500)
    expect("Primer puesto" in told, "the standings are not in Spanish")
    expect(re.search(r"\d\.000\s€", told), "money is not written as in Spain")
    expect_a_winner(log)


def boards(visit: Visit) -> None:
    """Each board and set is imported by name, and draws its first screen."""
    for command, game in (*(("play", game) for game in GAMES), ("arcade", "stork")):
        heard = visit.scratch / f"{game}.txt"
        play = (command, game, "--seats", NAMES, "--transcript", heard, "--mute")
        with visit.running(*play, SDL_VIDEODRIVER="dummy") as process:
            wait_for_words(heard, process)
            time.sleep(1)
            expect(process.poll() is None and not (visit.data / "reports").exists(), f"{game} did not open")


def line_breaks(visit: Visit) -> None:
    """The libraries that break Thai and Chinese lines, and their data, are loaded only for such text."""
    pack, heard = visit.scratch / "unspaced", visit.scratch / "unspaced.txt"
    pack.mkdir()
    (pack / "pack.toml").write_text('format = 2\ngame = "life"\nname = "Unspaced"\n')
    text = "อากาศดีมาก" * 20 + "今日は晴れ。" * 20
    (pack / "words.toml").write_text(f'[asks.start]\ntext = "{text}"\n', "utf-8")
    play = ("play", "life", "--seats", "Ann,Bo", "--pack", pack, "--pace", "instant", "--transcript", heard)
    with visit.running(*play, "--mute", SDL_VIDEODRIVER="dummy") as process:
        wait_for_words(heard, process)
        time.sleep(3)
        expect(process.poll() is None and not (visit.data / "reports").exists(), "Thai or Chinese stopped it")


def press_return() -> None:
    """Through the system, to whichever window has the keyboard."""
    if sys.platform == "win32":
        from ctypes import windll

        key, scan_code, down, up = 0x0D, 0x1C, 0, 2
        for motion in (down, up):
            windll.user32.keybd_event(key, scan_code, motion, 0)
            time.sleep(0.03)
    else:
        subprocess.run(["xdotool", "key", "Return"], check=True)


def play_in_window(visit: Visit, command: str, game: str, *options: str) -> Path:
    """Plays to the end on the real display, with nothing but the Return key, and returns the log."""
    log, heard = visit.scratch / f"window-{game}.jsonl", visit.scratch / f"window-{game}.txt"
    options += ("--seed", "1", "--size", "1280x720")
    with visit.running(command, game, *options, "--log", log, "--transcript", heard) as process:
        wait_for_words(heard, process)
        if sys.platform != "win32":
            # A bare X server has no window manager to give it the keyboard.
            focus = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "windfall", "windowfocus"]
            subprocess.run(focus, check=True, timeout=30)

        def press() -> bool:
            press_return()
            return process.poll() is not None

        wait_for(press, f"the Return key did not finish {game}")
        expect(process.returncode == 0, f"the window ended with status {process.returncode}")
    return log


def window(visit: Visit) -> None:
    match = play_in_window(visit, "play", "life", "--seats", NAMES, "--rounds", "3", "--pace", "instant")
    expect_a_winner(match)


def minigame(visit: Visit) -> None:
    """In real time: at the instant pace it would be played untimed, with no clock and no presses."""
    expect_a_winner(play_in_window(visit, "arcade", "bubble", "--seats", "Zoë,cpu", "--pace", "fast"))


@contextmanager
def kiosk(visit: Visit) -> Iterator[subprocess.Popen[bytes]]:
    heard = visit.scratch / "kiosk.txt"
    heard.unlink(missing_ok=True)
    with visit.running("kiosk", "--mute", "--transcript", heard, SDL_VIDEODRIVER="dummy") as process:
        wait_for_words(heard, process)
        yield process


def one_file(visit: Visit) -> None:
    """Its size, and what a killed kiosk leaves behind."""
    size = visit.program.stat().st_size
    print(f"smoke: {size / 1e6:.1f} MB")
    expect(size <= MOST_BYTES, "the executable is too large")

    for only_the_launcher in (False, True, False):
        with kiosk(visit) as process:
            copies = list(visit.temporary.iterdir())
            expect(len(copies) == 1, f"killed runs have left {len(copies) - 1} copies")
            visit.run("--version")
            expect(process.poll() is None and (copies[0] / "art").exists(), "a running copy was removed")
            if only_the_launcher:
                process.kill()
                expect_an_end(process)
    visit.run("--version")
    expect(not list(visit.temporary.iterdir()), "an unpacked copy was left behind")


def plain_folder(visit: Visit) -> None:
    installed = set(visit.program.parent.rglob("*"))
    with kiosk(visit):
        expect(not list(visit.temporary.iterdir()), "the folder unpacked itself")
        expect(set(visit.program.parent.rglob("*")) == installed, "it wrote in its own folder")


def voice_libraries(visit: Visit) -> None:
    """A voice gets the system's libraries, and not those inside the Linux executable."""
    told, voice = visit.scratch / "told.txt", visit.path / "espeak-ng"
    voice.write_text(f'#!/bin/sh\nread -r line\necho "libraries=$LD_LIBRARY_PATH" >> "{told}"\n')
    voice.chmod(0o755)
    (visit.data / "settings.json").write_text('{"needs": {"speech": true}}')
    with visit.running(SDL_VIDEODRIVER="dummy", LD_LIBRARY_PATH=str(visit.path)) as title:
        wait_for_words(told, title)
    expect(told.read_text().startswith(f"libraries={visit.path}\n"), f"a voice got {told.read_text()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--window", action="store_true", help="also play on the display; Linux needs xdotool")
    parser.add_argument("--minigame", action="store_true", help="also play a minigame there, for a minute")
    build = parser.add_mutually_exclusive_group()
    build.add_argument("--one-file", action="store_true", help="also check the one file's promises")
    build.add_argument("--folder", action="store_true", help="check only where the plain folder may differ")
    asked = parser.parse_args()
    steps = [
        plain_folder if asked.folder else commands,
        spanish,
        boards,
        line_breaks,
        *[window] * asked.window,
        *[minigame] * asked.minigame,
        *[voice_libraries] * (sys.platform == "linux" and (asked.one_file or asked.folder)),
        *[one_file] * asked.one_file,
    ]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        visit = Visit(asked.program.absolute(), Path(scratch))
        for step in steps:
            began = time.monotonic()
            try:
                step(visit)
            finally:
                for report in visit.data.glob("reports/*"):
                    print(report.read_text("utf-8"), file=sys.stderr)
            expect(set(visit.folder.rglob("*")) == visit.decoys, "it wrote in the current folder")
            print(f"smoke: {step.__name__} passed in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
