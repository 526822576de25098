"""Reports played onto a tableau, live or from a log: what is to come, whose turn it is and who leads."""

from collections import deque
from collections.abc import Callable

from msgspec import Struct

from art.cast import Pose
from game import catalog
from game.core.events import Tableau
from game.core.reports import Report
from game.core.visible import SPACE, CommonTable
from game.core.words import Words
from game.records.log import Start
from language import tr
from scenes.app.app import App
from scenes.match.banter import Banter
from scenes.match.commentary import Commentary, detail_of
from scenes.stage.context import StageContext
from scenes.stage.effects import Effects, sound_of
from scenes.stage.pieces import Pieces
from scenes.stage.reading import read
from scenes.stage.stages import Stage, StageState
from scenes.stage.world import World
from scenes.ui.items import Heading

# How much faster a computer's turn is played.
BRISK = 1.7


class ShownRoll(Struct, frozen=True):
    """A spin or a roll, as the dock showed its result."""

    player: int | None
    heading: Heading
    stage: Stage
    state: StageState


class Playback:
    def __init__(
        self,
        app: App,
        start: Start,
        words: Words,
        world: World,
        tableau: Tableau,
        is_human: Callable[[int], bool],
    ) -> None:
        self.app = app
        self.start = start
        self.words = words
        self.is_human = is_human
        self.context = StageContext(
            start.players,
            start.board,
            words,
            tableau,
            app.play,
            world.piece,
            lambda: app.needs.reduced_motion,
            world.family,
        )
        self.acting = self.context.acting
        self.pieces = Pieces(world, tableau, app.play, self.acting)
        self.effects = Effects(words)
        self.commentary = Commentary(app, is_human)
        self.banter = Banter(app, self.context, is_human)
        # Reports that are still to be played, and those that have been.
        self.waiting: deque[Report] = deque()
        self.history: list[Report] = []
        # The latest report whose heat has been seen, as it was played or from its recording.
        self.watched: Report | None = None
        # Each gets a report once the table has been told of it.
        self.readers: list[Callable[[Report], None]] = []
        # What a piece is moving by. It stays in the dock until the piece has arrived.
        self.roll: ShownRoll | None = None
        # Whose plate is lit, and whose piece the camera follows.
        self.active: int | None = read(CommonTable, tableau.table_looks).turn
        if start.game in catalog.MINIGAMES:
            self.active = None
        self.leader: int | None = None
        # Who was last named as the leader, and in which round.
        self._named: tuple[int | None, int] = (None, 0)
        self._told_round = 0

    @property
    def tableau(self) -> Tableau:
        return self.context.tableau

    @property
    def tempo(self) -> float:
        """A computer's roll holds no suspense, so it is brisker, except at relaxed pace."""
        brisk = (
            self.active is not None and not self.is_human(self.active) and self.app.needs.pace != "relaxed"
        )
        return self.app.speed * (BRISK if brisk else 1)

    @property
    def skips_motion(self) -> bool:
        return self.app.instant or self.app.needs.reduced_motion

    def name_of(self, seat: int) -> str:
        return self.start.players[seat].name

    def piece_of(self, seat: int | None) -> int | None:
        return self.context.piece_of(seat)

    def pan(self, seat: int | None) -> float:
        """Each seat's sounds come from the side of its plate."""
        seats = len(self.start.players)
        return 0.0 if seat is None or seats < 2 else (seat / (seats - 1) - 0.5) * 0.8

    def update(self, dt: float) -> None:
        self.pieces.update(dt * self.tempo, self.skips_motion)
        self.effects.update(dt, self.active)
        self.acting.update(dt)

    def move_pieces(self, report: Report) -> None:
        self.tableau.apply((), tuple(show for show in report.shows if show.look == SPACE))
        self.pieces.send(self.tableau, fly=report.beat == "jump")
        if self.skips_motion:
            self.pieces.settle()

    def reveal(self, report: Report) -> None:
        """Shows a report, says it and counts it."""
        self.tableau.apply(report.changes, report.shows)
        self.history.append(report)
        if report.player is not None and self.start.game not in catalog.MINIGAMES:
            self.active = report.player
        self.effects.add(report)
        self.acting.react(report, self.words)
        if effect := sound_of(report, self.words):
            self.app.play(effect, pan=self.pan(report.player))
        self.commentary.tell(report, self.tableau)
        self.banter.hear(report)
        for reader in self.readers:
            reader(report)

    def catch_up(self, tableau: Tableau) -> None:
        """Takes on what changed with no event to tell it."""
        self.context.tableau = tableau
        self.commentary.move_on(tableau)
        self.pieces.send(tableau)
        if self.skips_motion:
            self.pieces.settle()

    def announce_leader(self) -> None:
        """Between turns. A new leader is named once a round at most, and not while the match is young."""
        fortunes = self.context.fortunes
        now = self.context.table(CommonTable).round
        if len(fortunes) < 2 or now < 3 or fortunes.count(max(fortunes)) > 1:
            return
        self.leader = leader = fortunes.index(max(fortunes))
        if leader != self._named[0] and now > self._named[1]:
            is_about_a_person = any(
                seat is not None and self.is_human(seat) for seat in (leader, self._named[0])
            )
            self.banter.hear_of_leader(leader, self._named[0])
            self._named = leader, now
            self.effects.show_leader(leader)
            self.acting.play(leader, Pose.GLOAT)
            self.app.play("leader", pan=self.pan(leader))
            detail = detail_of(self.app.needs)
            if detail == "full" or (detail == "normal" and is_about_a_person):
                self.app.say(tr("{name} takes the lead.", name=self.name_of(leader)))

    def announce_last_round(self, round: int) -> None:
        """A listener has no round counter, and nor has large text. A party round counts its own."""
        rounds = self.start.settings.get("rounds")
        if not (self.start.board and rounds and max(1, self._told_round) < round):
            return
        self._told_round = round
        self.commentary.sum_up()
        if round == rounds:
            line = tr("Last round!")
            self.effects.show_banner(line)
            self.app.play("leader")
            self.app.say(line)
        elif self.app.needs.speech and self.app.needs.speech_detail != "brief":
            self.app.say(tr("Round {round}.", round=round))
