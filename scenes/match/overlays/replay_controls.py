"""What lies over a replay: the remote control of a paused one, everyone's figures, and its end."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.core.state import placed
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.overlays.history import History
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role, headed, note

if TYPE_CHECKING:
    from scenes.match.replay import Replay


class _OverReplay(Scene):
    def __init__(self, replay: "Replay") -> None:
        super().__init__(replay.app)
        self.replay = replay

    def reviews(self) -> list[Item]:
        app, replay = self.app, self.replay
        return [
            Item("Figures", lambda: app.push(Figures(replay)), icon="📋", across=2),
            Item("History", lambda: app.push(History(replay)), icon="📜", across=2),
        ]

    def ways_out(self) -> list[Item]:
        onward = Item("Next match", self.replay.show_next_match, icon="⏭️", across=2)
        leave = Item("Leave", self.replay.close, icon="🚪", across=2)
        return [onward, leave] if self.replay.later else [leave]


class ReplayControls(_OverReplay):
    frame = Frame.DOCK
    keeps_plates = True
    slides_in = False

    def heading(self) -> Heading:
        last = self.replay.history[-1:]
        return Heading(last[0].outcome or last[0].text, last[0].icon) if last else Heading("The start", "🏁")

    def intro(self) -> str:
        return f"Paused at event {len(self.replay.history)} of {len(self.replay.logged.reports)}."

    def enter(self) -> None:
        # After a step, the event has just been spoken and the focus has not moved.
        if not self.replay.button:
            super().enter()

    def first_focus(self) -> str:
        return self.replay.button

    def items(self) -> list[Item]:
        replay = self.replay
        back = Item("Back one", partial(self._go_to, len(replay.history) - 1), icon="⏪")
        back.blocked = "" if replay.history else "This is the start."
        items = [
            Item("Play", replay.play, icon="▶️"),
            Item("Step", self._step, icon="👣"),
            back,
            Item("More", self._more, icon="🎛️"),
        ]
        for item in items:
            item.across = 4
        return items

    def hints(self) -> list[ButtonHint]:
        return [
            ButtonHint(Action.CONFIRM, "Choose"),
            ButtonHint(Action.MENU, "Play"),
            ButtonHint(Action.WHY, "Why?"),
        ]

    def why(self) -> str:
        return "".join(f"{report.text}\n{report.why}" for report in self.replay.history[-1:])

    def back(self) -> None:
        self._more()

    def _step(self) -> None:
        self.replay.button = "Step"
        self.replay.step()

    def _go_to(self, shown: int) -> None:
        self.replay.go_to(shown)
        if not self.replay.waiting:
            self.close()
        else:
            self.app.say(self.replay.history[-1].said if shown else "The start.", interrupt=True)

    def _more(self) -> None:
        def jump(shown: int) -> Callable[[], None]:
            def go() -> None:
                self.app.remove(menu, resume=False)
                self._go_to(shown)
                self.refresh()

            return go

        replay = self.replay
        reports, now = replay.logged.reports, replay.waiting[0].round
        round_over = len(replay.history) + sum(report.round == now for report in replay.waiting)
        jumps = [
            Item("End of the round", jump(round_over), icon="⏩", across=2),
            Item("End of the match", jump(len(reports)), icon="🏁", across=2),
            Item("Start again", jump(0), icon="🔁", across=2),
        ]
        menu = Menu(
            self.app,
            Heading(self.intro().rstrip("."), "🎬"),
            lambda: jumps + self.reviews() + self.ways_out(),
        )
        self.app.push(menu)


class Figures(_OverReplay):
    def heading(self) -> Heading:
        return Heading("Figures", "📋")

    def items(self) -> list[Item]:
        replay, lines = self.replay, []
        for seat, (player, figures) in enumerate(
            zip(replay.start.players, replay.tableau.figures, strict=True)
        ):
            for name, number in figures.items():
                words = replay.words.figures.get(name)
                line = Item(words.label if words else name, role=Role.TEXT, icon=words.icon if words else "")
                line.value = words.written(number) if words else f"{number:,}"
                line.id, line.group, line.across = f"{seat}:{name}", player.name, 2
                lines.append(line)
        return headed(lines) or [note("This log holds no figures.")]


class ReplayEnd(_OverReplay):
    def heading(self) -> Heading:
        return Heading("End of the replay", "🎬")

    def items(self) -> list[Item]:
        end, players = self.replay.logged.end, self.replay.start.players
        again = Item("Watch again", self._again, icon="🔁", across=2)
        buttons = [*self.ways_out(), again, *self.reviews()]
        if end is None:
            return [note("The log stops here, before the end of the match."), *buttons]
        winners = " and ".join(players[seat].name for seat in end.winners)
        places = [
            Item(players[seat].name, role=Role.NOTE, value=f"Place {rank}", piece=players[seat].piece)
            for rank, seat in placed(end.ranks)
        ]
        return [note(f"{winners} won." if winners else "Nobody won.", strong=True), *places, *buttons]

    def back(self) -> None:
        self.replay.close()

    def _again(self) -> None:
        self.replay.go_to(0)
        self.replay.play()
