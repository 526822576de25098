"""How a cup goes from one match to the next: results, standings and, at last, the trophy."""

from functools import partial

from pygame import Rect

from art.canvas import Canvas
from game import catalog
from game.core.sentences import PLACES
from game.party.cup import Cup
from game.records.cups import billing, count_result, keep_standings, next_sitting, points, verdict
from game.records.sitting import Sitting
from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.input.seating import Seating
from scenes.match.opening import open_match
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.party.ceremony import RACE_SECONDS, draw_race, draw_trophy
from scenes.party.seats import ChangePlayers
from scenes.ui.frames import Arrangement, Frame
from scenes.ui.items import Heading, Item, Role, note


def open_round(app: App, cup: Cup, seating: Seating, after: Sitting | None = None) -> None:
    if not cup.played:
        app.remark(f"Party cup. {billing(cup)}")
    open_match(app, next_sitting(cup, app.launch.pack), seating.devices, "after the first answer", after)
    app.seating.mates = seating.mates


def after_match(table: MatchScene) -> None:
    """A party round is too short to need results of its own."""
    app, cup = table.app, count_result(table.app.store, table.sitting)
    standings = (Trophy if cup.is_over else CupStandings)(table, cup)
    if table.start.game in catalog.PARTY_ROUNDS:
        app.push(standings)
    else:
        results: Results = Results(
            table, [Item("Cup standings", lambda: app.swap(results, standings), icon="🏆")]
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
            label, total = f"{PLACES[rank - 1]}, {member.name}", points(member.points)
            item = Item(label, role=Role.NOTE, value=total, piece=member.player.piece)
            if member.gained:
                item.value, item.said = (
                    f"{total} (+{member.gained})",
                    f"{label}: {total}, up {member.gained}.",
                )
            if short:
                # Shortened, a full table stands in two columns.
                item.said, item.label, item.across = item.line, f"{rank}. {member.name}", 2
                item.value = item.value.replace(total, str(member.points))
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
        play = Item(f"Play {words.name}", self._play_on, icon=words.icon, id="play", go=True)
        play.why = f"Points by place: {', '.join(map(str, self.cup.prizes()))}."
        others = [
            Item("Change players", self._change_players, icon="👋", across=2),
            Item("Save and leave", self.table.close, icon="🚪", across=2),
        ]
        places = self.places(short=self.app.canvas.tight and len(self.cup.members) > 4)
        return [*self.in_order(places, [note(billing(self.cup)), play]), *others]

    def first_focus(self) -> str:
        return "play"

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_race(canvas, rect, self.cup, self.age)

    def _play_on(self) -> None:
        open_round(self.app, self.cup, self.seating, after=self.table.sitting)

    def _change_players(self) -> None:
        self.app.push(ChangePlayers(self.app, self.cup, self.seating, self._reseat))

    def _reseat(self, cup: Cup, seating: Seating) -> None:
        self.cup, self.seating = cup, seating
        keep_standings(self.app.store, self.table.sitting, cup)


class Trophy(_CupScene):
    def enter(self) -> None:
        self.app.play("win")
        super().enter()

    def items(self) -> list[Item]:
        again = partial(open_round, self.app, self.cup.afresh(), self.seating)
        ends = [
            Item("Finish", self.table.close, icon="🏁", across=2),
            Item("Another cup", again, icon="🔁", across=2),
        ]
        return self.in_order(self.places(), ends)

    def back(self) -> None:
        self.table.close()

    def draw_art(self, canvas: Canvas, rect: Rect) -> None:
        draw_trophy(canvas, rect, self.cup, self.age)
