"""A match in play, as its overlays use it: who sits where, what is asked, and the ways to change it."""

from game.core.decisions import Answer, Refused
from game.core.match import Match
from game.core.reports import Prompt
from game.core.setup import Kind
from game.records.sitting import Sitting
from language import tr
from scenes.app.scene import Scene
from scenes.input.seating import Seating
from scenes.match.host import Host
from scenes.match.playback import Playback


class LiveMatch:
    def __init__(self, host: Host, playback: Playback, sitting: Sitting, seating: Seating) -> None:
        self.app = playback.app
        self.host = host
        self.playback = playback
        self.sitting = sitting
        self.seating = seating
        playback.history = list(sitting.history)
        # The match as it was before each seat's figures last moved, to mark the lines of its sheet.
        self.earlier: dict[int, Match] = {}
        # Whether the others have been told to look away from a secret.
        self.looking_away = False
        # The decision that was last put into words, by its match and its number.
        self._cached_prompt: tuple[tuple[Match, int], Prompt] | None = None

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def is_prompt_cached(self) -> bool:
        if not self._cached_prompt:
            return False
        (match, answered), prompt = self._cached_prompt
        return match is self.match and answered == match.answered and prompt.decision is match.decision

    def prompt(self) -> Prompt:
        if not (self._cached_prompt and self.is_prompt_cached):
            self._cached_prompt = (self.match, self.match.answered), self.sitting.teller.prompt()
        return self._cached_prompt[1]

    def answer(self, answer: Answer) -> None:
        """Answers the present decision, and queues the reports that follow. Raises `Refused`."""
        before = self.match.copy()
        reports = self.sitting.answer(self.match.pending.seat, answer)
        self.playback.waiting += reports
        turn = before.state.round, before.state.turn
        for seat in {c.player for report in reports for c in report.changes if c.player is not None}:
            kept = self.earlier.get(seat)
            if not kept or (kept.state.round, kept.state.turn) != turn:
                self.earlier[seat] = before

    def submit(self, answer: Answer) -> str:
        """Answers and returns to the board. Returns the reason if it is refused."""
        try:
            self.answer(answer)
        except Refused as refused:
            return self.sitting.teller.refusal(refused)
        self.host.close_overlays()
        return ""

    def undo(self) -> None:
        playback = self.playback
        self.sitting.undo()
        playback.waiting.clear()
        playback.history = list(self.sitting.history)
        self.earlier.clear()
        playback.catch_up(self.match.state.tableau())
        playback.pieces.settle()
        self.end_secrecy()
        self.app.say(tr("Taken back."))
        self.host.close_overlays()

    def reseat(self, seat: int, kind: Kind) -> None:
        """Hands a seat to a computer or back, and returns to the board."""
        self.host.hurry()
        self.playback.waiting += self.sitting.reseat(seat, kind)
        self.seating.players = list(self.match.setup.players)
        self.end_secrecy()
        self.app.retune()
        self.host.close_overlays()

    def interrupt(self, scene: Scene) -> None:
        """Stops play under a screen that anyone may look at, and anyone may close."""
        self.end_secrecy()
        self.app.push(scene)

    def end_secrecy(self) -> None:
        if self.looking_away:
            self.looking_away = False
            self.app.play("note")
            self.app.announcer.tell(tr("Everyone may look again."))
