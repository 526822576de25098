"""Picks the music for how far a match has come: its opening, its middle or its last stretch."""

from game.core.visible import CommonTable
from scenes.match.playback import Playback
from scenes.stage.road_map import RoadMap
from scenes.stage.world import World
from sounds.library import SUITES, last_stretch, middle

# The share of the road, or of the rounds, after which the end is near.
_LATE = 0.8
# A match that is continued after this round has had its opening.
_OPENING_ROUNDS = 2


class Soundtrack:
    def __init__(self, playback: Playback, world: World, road: RoadMap) -> None:
        self._playback, self._world, self._road = playback, world, road
        self._is_late = False
        playback.readers.append(lambda report: self._follow())

    def start(self) -> None:
        tune = self._world.tune
        has_opened = tune in SUITES and self._round > _OPENING_ROUNDS
        piece = last_stretch(tune) if self._is_late else middle(tune) if has_opened else tune
        self._playback.app.speaker.music(piece or None)
        self._follow()

    @property
    def _round(self) -> int:
        return self._playback.context.table(CommonTable).round

    def _follow(self) -> None:
        """A setback does not bring the middle back."""
        if not self._is_late and self._world.tune in SUITES and self._nears_the_end():
            self._is_late = True
            self._playback.app.speaker.music(last_stretch(self._world.tune))

    def _nears_the_end(self) -> bool:
        playback, road = self._playback, self._road
        rounds = playback.start.settings.get("rounds")
        if (rounds and self._round > rounds * _LATE) or self._world.nears_the_end(playback.tableau):
            return True
        ways = filter(None, map(playback.pieces.way, range(len(playback.start.players))))
        return bool(road.ends) and any(
            way[0] not in road.asides and road.places[way[0]].x >= _LATE * road.places[road.ends[0]].x
            for way in ways
        )
