"""The minigames through the real loop: frames, stalls, the answer to a press, and the sound of the cues.

Six modelled people play each with virtual pads, at 1080p. With --record it needs PulseAudio and `parec`.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

if "--record" in sys.argv:
    os.environ["SDL_AUDIODRIVER"] = "pulseaudio"

import numpy

from benchmarks.fairness import GAMES
from scenes.app import loop
from scenes.match.arcade.heats import Playing
from sounds.library import SAMPLE_RATE
from sounds.track import Samples
from tests.arcade_couch import Hands, seat_at_pads
from tests.couch import Couch

MOST_FRAMES, MOST_MS = 2, 20
# How far from its beat a cue is looked for, and how much of its sound, in seconds.
_SEARCH, _HEAD = 0.1, 0.3


class Recorder:
    """All that reaches the default output, and when its first sample was played."""

    def __init__(self) -> None:
        command = ["parec", "-d", "@DEFAULT_MONITOR@", "--format=s16le", "--channels=1", "--latency-msec=5"]
        self._process = subprocess.Popen(
            [*command, f"--rate={SAMPLE_RATE}"], stdout=subprocess.PIPE, bufsize=0
        )
        self.samples = bytearray()
        # For each read: when it came, and when that makes the first sample have been played.
        self._starts: list[tuple[float, float]] = []
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self._process.stdout
        while part := self._process.stdout.read(1 << 16):
            self.samples += part
            now = time.perf_counter()
            self._starts.append((now, now - len(self.samples) / 2 / SAMPLE_RATE))

    def lateness(self, sound: bytes, judged_at: float) -> float:
        """In milliseconds. The promptest read near that time was least delayed on its way here."""
        start = min(start for at, start in self._starts if abs(at - judged_at) < 1)
        first = round((judged_at - start - _SEARCH) * SAMPLE_RATE)
        own = numpy.frombuffer(sound, "<i2")[: 2 * round(_HEAD * SAMPLE_RATE) : 2].astype(float)
        heard = numpy.frombuffer(
            bytes(self.samples), "<i2", round(2 * _SEARCH * SAMPLE_RATE) + len(own), 2 * first
        )
        # By phase alone, as a plain correlation is drawn to the loudest note of the tune.
        cross = numpy.fft.rfft(heard) * numpy.fft.rfft(own, len(heard)).conj()
        match = numpy.fft.irfft(cross / (abs(cross) + abs(cross).mean() / 10))[: len(heard) - len(own)]
        return 1000 * (int(match.argmax()) / SAMPLE_RATE - _SEARCH)

    def close(self) -> None:
        self._process.kill()


def measure(game: str, couch: Couch, recorder: Recorder | None) -> bool:
    """Prints a row, and returns whether it is within the budgets."""
    # A match keeps the clock that it opens with, and only a real one feeds the sound device.
    couch.app.real_clock = time.perf_counter
    app, hands = couch.app, Hands(couch, seat_at_pads(couch, game, "Ann,Bo,Cy,Di,Ed,Flo"))
    hands.lead, show_frame, pump = 2, app.window.show, app.pump
    frames: list[list[float]] = []
    heats, judged, waits, polls = [], [], [], []
    # When the pad went down that no frame has shown yet, and how many presses the heat knew of then.
    pressed: list[tuple[float, int]] = []

    def sleep(seconds: float) -> None:
        top, now = app.top, time.perf_counter()
        # Once for each look at the pads, or a press could be over before it was seen.
        if polls:
            polls.clear()
            hands.act()
        if isinstance(top, Playing) and top.is_running and top.show.now >= 0:
            if top.heat not in heats:
                heats.append(top.heat)
                frames.append([])
                judged.append({})
            if hands.is_pressing and not pressed:
                pressed.append((now, len(top.heat.tape)))
            for cue in top.heat.cues:
                if cue.time <= top.show.now < cue.time + 40 and cue.time < top.heat.silent_from:
                    # The moment at which the rules' clock read the cue's time.
                    judged[-1].setdefault(cue, top.polled_at - (top.show.now - cue.time) / 1000)
        if couch.match.decision is None:
            app.quit()
        time.sleep(seconds)

    def shown() -> None:
        show_frame()
        if isinstance(top := app.top, Playing) and top.is_running and top.heat in heats:
            frames[-1].append(now := time.perf_counter())
            if pressed and (len(top.heat.tape) > pressed[0][1] or now - pressed[0][0] > 0.2):
                # One that is no press to the rules, such as a bounce, has nothing to show.
                waits.extend([now - pressed[0][0]] if len(top.heat.tape) > pressed[0][1] else [])
                pressed.clear()
        else:
            pressed.clear()

    app.window.show, app.pump = shown, lambda: (polls.append(True), pump())
    began, used = time.perf_counter(), time.process_time()
    loop.run(app, sleep=sleep)
    core = (time.process_time() - used) / (time.perf_counter() - began)
    gaps = [after - before for each in frames for before, after in pairwise(each)]
    voided, slowest = sum(len(heat.voided) for heat in heats), max(waits) * 60
    row = f"{game:18}{len(gaps) / sum(gaps):8.1f}{core:7.0%}{max(gaps) * 1000:9.0f} ms{voided:8}"
    row += f"{sorted(waits)[len(waits) // 2] * 60:10.1f}{slowest:7.1f}"
    late = [0.0]
    if recorder:
        time.sleep(0.5)
        samples, show = Samples(app.speaker), couch.table.view.stages["set"]
        late = [
            recorder.lateness(samples.of(show.sounds(cue)[0]), at)
            for each in judged
            for cue, at in each.items()
            if cue.kind in show.heat_type.TAUGHT
        ]
        row += f"{len(late):7}{min(late):8.0f} to {max(late):.0f} ms"
    print(row, flush=True)
    return slowest <= MOST_FRAMES and max(map(abs, late)) <= MOST_MS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--record", action="store_true", help="record the sound, and time each cue in it")
    asked, met = parser.parse_args(), []
    recorder = Recorder() if asked.record else None
    print(f"{'':53}{'Press to frame':>17}")
    print(
        f"{'Game':18}{'Frames':>8}{'Core':>7}{'Longest gap':>12}{'Voided':>8}{'Median':>10}{'Most':>7}",
        end="",
    )
    print(f"{'Cues':>7}{'After their beats':>19}" if recorder else "")
    try:
        for game in asked.games:
            with (
                tempfile.TemporaryDirectory() as folder,
                closing(Couch(Path(folder), (1920, 1080), instant=False, sound=True)) as couch,
            ):
                while couch.app.speaker.loading:
                    time.sleep(0.01)
                met.append(measure(game, couch, recorder))
    finally:
        if recorder:
            recorder.close()
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
