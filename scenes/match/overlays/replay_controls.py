"""What lies over a replay: the controls of a paused one, everyone's figures, and its end."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from game.core.state import placed
from game.records.log import LoggedMatch
from language import in_a_row, number, spoken, tr, trc, trn, with_speech
from scenes.app.messages import Menu
from scenes.app.scene import Scene
from scenes.input.signals import Action
from scenes.match.overlays.history import History, why_of
from scenes.match.playback import Playback
from scenes.ui.frames import Frame
from scenes.ui.items import ButtonHint, Heading, Item, Role, headed, note


class Controllable(Protocol):
    """A replay, as its controls see it."""

    playback: Playback
    logged: LoggedMatch
    # The matches that follow it in the log.
    later: Sequence[LoggedMatch]
    # Whether it has stopped after a single step, so that stepping is one press an event.
    stepping: bool

    def play(self) -> None: ...

    def step(self) -> None: ...

    def go_to(self, shown: int) -> None: ...

    def show_next_match(self) -> None: ...

    def close(self) -> None: ...


class _OverReplay(Scene):
    def __init__(self, replay: Controllable) -> None:
        super().__init__(replay.playback.app)
        self.replay, self.playback = replay, replay.playback

    def reviews(self) -> list[Item]:
        app, playback = self.app, self.playback
        return [
            Item(tr("Figures"), lambda: app.push(Figures(playback)), id="figures", icon="📋", across=2),
            Item(tr("History"), lambda: app.push(History(playback)), id="history", icon="📜", across=2),
        ]

    def ways_out(self) -> list[Item]:
        onward = Item(tr("Next match"), self.replay.show_next_match, id="next", icon="⏭️", across=2)
        leave = Item(tr("Leave"), self.replay.close, id="leave", icon="🚪", across=2)
        return [onward, leave] if self.replay.later else [leave]


class ReplayControls(_OverReplay):
    frame = Frame.DOCK
    keeps_plates = True
    slides_in = False

    def heading(self) -> Heading:
        if not self.playback.history:
            return Heading(tr("The start"), "🏁")
        last = self.playback.history[-1]
        # Where a card could not be worded again, its outcome has no spoken form of its own.
        return Heading(
            last.outcome if spoken(last.outcome) else with_speech(last.outcome or last.text, last.said),
            last.icon,
        )

    def intro(self) -> str:
        return in_a_row(self._position())

    def enter(self) -> None:
        # After a step, the event has just been spoken and the focus has not moved.
        if not self.replay.stepping:
            super().enter()

    def first_focus(self) -> str:
        return "step" if self.replay.stepping else ""

    def items(self) -> list[Item]:
        replay = self.replay
        back = Item(
            tr("Back one"), partial(self._go_to, len(self.playback.history) - 1), id="back", icon="⏪"
        )
        back.blocked = "" if self.playback.history else tr("This is the start.")
        items = [
            Item(trc("a replay", "Play"), replay.play, id="play", icon="▶️"),
            Item(tr("Step"), replay.step, id="step", icon="👣"),
            back,
            Item(tr("More"), self._more, id="more", icon="🎛️"),
        ]
        for item in items:
            item.across = 4
        return items

    def hints(self) -> list[ButtonHint]:
        return [
            ButtonHint(Action.CONFIRM, tr("Choose")),
            ButtonHint(Action.MENU, trc("a replay", "Play")),
            ButtonHint(Action.WHY, tr("Why?")),
        ]

    def why(self) -> str:
        return why_of(self.playback.history[-1]) if self.playback.history else ""

    def back(self) -> None:
        self._more()

    def _position(self) -> str:
        shown, count = len(self.playback.history), len(self.replay.logged.reports)
        return tr("Paused at event {number} of {count}", number=shown, count=count)

    def _go_to(self, shown: int) -> None:
        self.replay.go_to(shown)
        if not self.playback.waiting:
            self.close()
        else:
            self.app.say(self.playback.history[-1].said if shown else tr("The start."), interrupt=True)

    def _more(self) -> None:
        def jump(shown: int) -> Callable[[], None]:
            def go() -> None:
                self.app.remove(menu, resume=False)
                self._go_to(shown)
                self.refresh()

            return go

        replay = self.replay
        reports, now = replay.logged.reports, self.playback.waiting[0].round
        round_over = len(self.playback.history) + sum(report.round == now for report in self.playback.waiting)
        jumps = [
            Item(tr("End of the round"), jump(round_over), id="round-end", icon="⏩", across=2),
            Item(tr("End of the match"), jump(len(reports)), id="match-end", icon="🏁", across=2),
            Item(tr("Start again"), jump(0), id="restart", icon="🔁", across=2),
        ]
        menu = Menu(
            self.app,
            Heading(self._position(), "🎬"),
            lambda: jumps + self.reviews() + self.ways_out(),
        )
        self.app.push(menu)


class Figures(Scene):
    def __init__(self, playback: Playback) -> None:
        super().__init__(playback.app)
        self.playback = playback

    def heading(self) -> Heading:
        return Heading(tr("Figures"), "📋")

    def items(self) -> list[Item]:
        playback, lines = self.playback, []
        for seat, (player, figures) in enumerate(
            zip(playback.start.players, playback.tableau.figures, strict=True)
        ):
            for name, value in figures.items():
                words = playback.words.figures.get(name)
                line = Item(words.label if words else name, role=Role.TEXT, icon=words.icon if words else "")
                line.value = words.written(value) if words else number(value)
                line.id, line.group, line.across = f"{seat}:{name}", player.name, 2
                lines.append(line)
        return headed(lines) or [note(tr("This log holds no figures."))]


class ReplayEnd(_OverReplay):
    def heading(self) -> Heading:
        return Heading(tr("End of the replay"), "🎬")

    def items(self) -> list[Item]:
        end, players = self.replay.logged.end, self.playback.start.players
        again = Item(tr("Watch again"), self._again, id="again", icon="🔁", across=2)
        buttons = [*self.ways_out(), again, *self.reviews()]
        if end is None:
            return [note(tr("The log stops here, before the end of the match.")), *buttons]
        winners = [players[seat].name for seat in end.winners]
        verdict = trn("{names:list} won.", "{names:list} won.", len(winners), names=winners)
        places = [
            Item(
                players[seat].name,
                role=Role.NOTE,
                value=tr("Place {rank}", rank=rank),
                piece=players[seat].piece,
            )
            for rank, seat in placed(end.ranks)
        ]
        return [note(verdict if winners else tr("Nobody won."), strong=True), *places, *buttons]

    def back(self) -> None:
        self.replay.close()

    def _again(self) -> None:
        self.replay.go_to(0)
        self.replay.play()
