"""How a cup goes from one match to the next: results, standings and, at last, the trophy."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from game import catalog
from game.core.setup import MOST_SEATS
from game.party.cup import Cup
from game.records.cups import billing, count_result, keep_standings, next_sitting, points, title, verdict
from game.records.sitting import Sitting
from language import in_a_row, number, tr
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.seating import Seating
from scenes.input.signals import KEYBOARD, POINTER, Press, Signal
from scenes.match.opening import open_match
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.party.ceremony import Ceremony
from scenes.party.points_race import RACE_SECONDS, draw_race
from scenes.party.seats import ChangePlayers, Newcomers
from scenes.ui.frames import Arrangement, Frame
from scenes.ui.items import Heading, Item, Role, note


def open_round(app: App, cup: Cup, seating: Seating, after: Sitting | None = None) -> None:
    if not cup.played:
        app.remark(in_a_row(title(cup), billing(cup)))
    open_match(app, next_sitting(cup, app.launch.pack), seating.devices, "after the first answer", after)
    app.seating.mates = seating.mates


def after_match(table: MatchScene) -> None:
    """A party round is too short to need results of its own."""
    app, cup = table.app, count_result(table.app.store, table.sitting)
    standings = (Trophy if cup.is_over else CupStandings)(table, cup)
    if table.start.game in catalog.ALL_PLAY:
        app.push(standings)
    else:
        results: Results = Results(
            table,
            [Item(tr("Cup standings"), lambda: app.swap(results, standings), icon="🏆", id="standings")],
        )
        app.push(results)


class _CupScene(Scene):
    frame = Frame.STAGE
    has_art = True
    # Whether the list is too long to show whole.
    _overflows = False

    def __init__(self, table: MatchScene, cup: Cup) -> None:
        super().__init__(table.app)
        self.table, self.cup, self.seating = table, cup, table.seating

    def heading(self) -> Heading:
        return Heading(verdict(self.cup), "🏆")

    def places(self, short: bool = False) -> list[Item]:
        items: list[Item] = []
        for rank, member in self.cup.standings():
            label = tr("{rank:place}, {name}", rank=rank, name=member.name)
            total = points(member.points)
            item = Item(label, role=Role.NOTE, value=total, piece=member.player.piece)
            if member.gained:
                item.said = tr(
                    "{player}: {points}, up {gained}.", player=label, points=total, gained=member.gained
                )
            if short:
                # Shortened, a full table stands in two columns.
                item.said, item.across = item.line, 2
                item.label, item.value = (
                    tr("{rank}. {name}", rank=rank, name=member.name),
                    number(member.points),
                )
            if member.gained:
                item.value = tr("{points} ({gained:signed})", points=item.value, gained=member.gained)
            item.id = f"place:{len(items)}"
            items.append(item)
        return items

    def in_order(self, places: list[Item], onward: list[Item]) -> list[Item]:
        """The focus opens on `onward`, which must not scroll first place out of view."""
        return [*onward, *places] if self._overflows else [*places, *onward]

    def arranged(self) -> Arrangement:
        if super().arranged().page.scrolls and not self._overflows:
            self._overflows, self.focus.top = True, 0
            self.refresh()
        return super().arranged()

    def back(self) -> None:
        """Leaving is never one stray press away."""
        self.focus_on(len(self.listed) - 1)


class CupStandings(_CupScene):
    def enter(self) -> None:
        self.app.speaker.music("menu")
        self.app.play("drumroll")
        super().enter()

    def update(self, dt: float) -> None:
        if self.age - dt < RACE_SECONDS <= self.age:
            self.app.play("leader")

    def items(self) -> list[Item]:
        words = catalog.edition(self.cup.game).words
        play = Item(tr("Play {game}", game=words.name), self._play_on, icon=words.icon, id="play", go=True)
        play.why = tr(
            "Points by place: {points:series}.", points=[number(prize) for prize in self.cup.prizes()]
        )
        leave = tr("Save and leave") if self.table.sitting.keepers else tr("Leave")
        others = [
            Item(tr("Change players"), self._change_players, icon="👋", id="players", across=2),
            Item(leave, self.table.close, icon="🚪", id="leave", across=2),
        ]
        news = billing(self.cup)
        if self.app.launch.kiosk_log:
            # A visitor may not type a name, or take another's seat.
            others, news = others[1:], in_a_row(news, tr("To join, press any button on another pad."))
        places = self.places(short=self.app.canvas.tight and len(self.cup.members) > 4)
        return [*self.in_order(places, [note(news), play]), *others]

    def first_focus(self) -> str:
        return "play"

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_race(canvas, rect, self.cup, self.age)

    def _play_on(self) -> None:
        open_round(self.app, self.cup, self.seating, after=self.table.sitting)

    def intercepts(self, signal: Signal) -> bool:
        """Any button on a device that has no seat joins. At home, the keyboard only works the menu."""
        if not isinstance(signal, Press) or signal.repeat or signal.device == POINTER:
            return False
        people = [seat for seat, player in enumerate(self.seating.players) if player.is_human]
        is_free = people and len(people) < MOST_SEATS and not self.seating.people_at(signal.device)
        if not is_free or (signal.device == KEYBOARD and not self.app.launch.kiosk_log):
            return False
        Newcomers(self.app, self.cup, self.seating, self._reseat).open(signal)
        return True

    def _change_players(self) -> None:
        self.app.push(ChangePlayers(self.app, self.cup, self.seating, self._reseat))

    def _reseat(self, cup: Cup, seating: Seating) -> None:
        self.cup, self.seating = cup, seating
        keep_standings(self.app.store, self.table.sitting, cup)


class FinalStandings(_CupScene):
    def items(self) -> list[Item]:
        return self.in_order(self.places(), [Item(tr("Done"), self.close, icon="✅", id="done")])

    def back(self) -> None:
        self.close()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_race(canvas, rect, self.cup, self.age)


class Trophy(Ceremony):
    def enter(self) -> None:
        winners = [member.player for rank, member in self.cup.standings() if rank == 1]
        self.app.roster.count_win(self.table.sitting.id, winners)
        super().enter()

    def onward(self) -> list[Item]:
        again = partial(open_round, self.app, self.cup.afresh(), self.table.seating)
        return [
            Item(tr("Finish"), self.table.close, icon="🏁", id="finish"),
            Item(tr("Another cup"), again, icon="🔁", id="again", detail=self.app.roster.score),
            Item(tr("Standings"), self._open_standings, icon="📊", id="standings"),
        ]

    def _open_standings(self) -> None:
        self.app.push(FinalStandings(self.table, self.cup))
