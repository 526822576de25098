"""Plays a minigame's cues and tune on one track, and moves its heat on by that track's clock."""

from collections.abc import Callable, Iterator

from game.arcade.cues import Cue, Outcome
from game.arcade.heat import STALL, Heat
from scenes.app.app import App
from scenes.arcade.show import RISING, HeatShow, Show
from sounds.band import RUNGS, seat_note
from sounds.track import AHEAD_MS, Samples, Sound, Track

COUNT_IN = 3
# Six of these together stay under one cue.
SEAT_VOLUME = 0.45
# Before the first tick of a count-in.
_LEAD = 200
_FEED = AHEAD_MS + 60
# A longer gap between two beats is a rest in the tune.
_LONGEST_BEAT = 1000
_BETWEEN_HEATS = 0.6


class Conductor:
    """Between heats it keeps the tune going, softly."""

    def __init__(self, app: App, show: Show) -> None:
        self._app, self._show = app, show
        self._samples = Samples(app.speaker)
        self._track: Track | None = None
        # The show whose heat is being played.
        self.playing: HeatShow | None = None
        # It is told of every cue that is felt as rumble.
        self.on_cue: Callable[[Cue], None] = lambda cue: None
        # Each is told of every sound, on the track or not, with the time on the track.
        self.listeners: list[Callable[[Sound], None]] = []
        self._idle_beat: int | None = None
        self._fed = self._felt = self._beats_fed = self._reacted = 0
        self._start = 0

    @property
    def track(self) -> Track:
        """It is made late, as only a running loop has a real clock."""
        app = self._app
        if self._track is None:
            clock = app.real_clock or (lambda: app.time)
            self._track = Track(app.speaker, self._samples, clock, app.real_clock is not None)
            self._track.listeners = self.listeners
        return self._track

    @property
    def count(self) -> int:
        """The number that the count-in has reached, or 0."""
        if not self.playing or self.track.now >= self._start:
            return 0
        return min(COUNT_IN, 1 + int((self._start - self.track.now) // self.playing.heat.TEMPO))

    def warm_up(self, show: HeatShow, heat: Heat) -> Iterator[None]:
        """Each pitch takes a few milliseconds to make."""
        notes = {seat_note(player.piece, rung) for player in show.context.players for rung in RUNGS}
        for sound in {*notes, *show.tune.notes(), *(each for cue in heat.cues for each in show.sounds(cue))}:
            self._samples.of(sound)
            yield

    def begin(self, show: HeatShow, heat: Heat, counts_in: bool = True) -> None:
        """From its start or, after a pause, from the first cue that is still open."""
        self.playing, self._idle_beat, self._start = show, None, heat.replay_from
        # By a second heat, everyone has the beat.
        ticks = COUNT_IN - bool(heat.deal.number and not heat.now) if counts_in else 0
        self.track.start(self._start - ticks * heat.TEMPO - _LEAD)
        for left in range(ticks, 0, -1):
            self.track.add(Sound(self._start - left * heat.TEMPO, "count-in", int(left == 1), volume=0.7))
        self._fed = self._felt = sum(cue.time < self._start for cue in heat.cues)
        self._beats_fed = sum(beat < self._start for beat in heat.beats)
        self._reacted = len(heat.outcomes) if heat.now else 0
        show.heat, show.now, show.is_live = heat, self.track.now, True

    def end(self) -> None:
        """What has been mixed rings out only if the heat is over."""
        if show := self.playing:
            show.is_live, self.playing = False, None
            if not show.heat.is_over:
                self.track.start(0)

    def poll(self, voids: bool = False) -> None:
        """With `voids`, a gap since the last call voids its cues."""
        if not (show := self.playing):
            return
        heat, track, before = show.heat, self.track, self.track.now
        self._feed(show)
        track.update()
        show.now = track.now
        if voids and track.now - before > STALL and track.now > heat.now:
            heat.void(round(before), round(track.now))
        if track.now >= 0:
            heat.advance(int(track.now))
            self.react()
        while self._felt < len(heat.cues) and (cue := heat.cues[self._felt]).time <= track.now:
            self._felt += 1
            if cue.time < heat.silent_from and cue.kind not in show.unfelt:
                self.on_cue(cue)

    def react(self) -> None:
        """Sounds what has happened since the last call."""
        if show := self.playing:
            news, self._reacted = show.heat.outcomes[self._reacted :], len(show.heat.outcomes)
            for outcome in news:
                self._react(show, outcome)

    def idle(self) -> None:
        """Call it at every step."""
        if self.playing:
            return
        if self._app.speaker.has_music:
            self.close()
            return
        track, show, before = self.track, self._show, self.track.now
        if self._idle_beat is not None:
            track.update()
        if self._idle_beat is None or track.now - before > _LONGEST_BEAT:
            self._idle_beat = 0
            track.start(-_LEAD)
        while (start := self._idle_beat * show.tempo) < track.now + _FEED:
            for note in show.tune.beat(self._idle_beat, start, start + show.tempo, 0.5):
                track.add(note._replace(volume=note.volume * _BETWEEN_HEATS))
            self._idle_beat += 1

    def sound_seat(self, seat: int, rung: int, volume: float = SEAT_VOLUME) -> None:
        """On the seat's own instrument, from the side where it stands."""
        players = self._show.context.players
        self.sound(
            seat_note(players[seat].piece, rung), volume, (2 * seat / max(1, len(players) - 1) - 1) * 0.9
        )

    def sound(self, sound: Sound, volume: float = 1.0, pan: float = 0.0) -> None:
        """At once, and not on the track."""
        self._app.speaker.play_samples(self._samples.of(sound), volume, pan)
        for listener in self.listeners:
            listener(sound._replace(ms=round(self.track.now), volume=volume))

    def close(self) -> None:
        self._idle_beat = None
        if self._track:
            self._track.stop()

    def _feed(self, show: HeatShow) -> None:
        heat, until = show.heat, self.track.now + _FEED
        while self._fed < len(heat.cues) and (cue := heat.cues[self._fed]).time < until:
            self._fed += 1
            for sound in show.sounds(cue) if cue.time < heat.silent_from else ():
                self.track.add(sound)
        while self._beats_fed < len(heat.beats) and (start := heat.beats[self._beats_fed]) < until:
            after = heat.beats[self._beats_fed + 1 : self._beats_fed + 2]
            end = after[0] if after and after[0] - start <= _LONGEST_BEAT else start + heat.TEMPO
            for note in show.tune.beat(self._beats_fed, start, end, start / heat.end):
                if start < heat.silent_from:
                    self.track.add(note)
            self._beats_fed += 1

    def _react(self, show: HeatShow, outcome: Outcome) -> None:
        if not (reaction := show.reactions.get(outcome.kind)):
            return
        if reaction.effect:
            self._app.play(reaction.effect)
        if outcome.seat is not None and reaction.rung is not None:
            self.sound_seat(outcome.seat, outcome.streak if reaction.rung == RISING else reaction.rung)
