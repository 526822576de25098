"""A match in play, as its overlays use it: who sits where, what is asked, and the ways to change it."""

from game.core.decisions import Answer, Refused
from game.core.match import Match
from game.core.reports import Prompt
from game.core.setup import Kind
from game.records.sitting import Sitting
from language import tr
from scenes.app.scene import Scene
from scenes.input.seating import Seating
from scenes.input.signals import Device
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

    @property
    def people_asked(self) -> list[int]:
        return [seat for seat in self.match.asked if self.seating.players[seat].is_human]

    def awaited(self, human: bool) -> list[int]:
        """The people, or the computers, who have yet to answer."""
        match, players = self.match, self.seating.players
        return [seat for seat in match.asked if seat not in match.ready and players[seat].is_human == human]

    def seats_with_the_go(self) -> list[int]:
        """The first awaited person at each device. Seats with no device of their own count as sharing one."""
        firsts: dict[Device | None, int] = {}
        for seat in self.awaited(human=True):
            firsts.setdefault(self.seating.devices.get(seat), seat)
        return list(firsts.values())

    def shares_a_device(self, seat: int) -> bool:
        """With another person who is asked."""
        devices = self.seating.devices
        return sum(devices.get(other) == devices.get(seat) for other in self.people_asked) > 1

    def seat_to_answer(self, device: Device) -> int | None:
        theirs = [seat for seat in self.seats_with_the_go() if self.seating.answers_for(seat, device)]
        return min(theirs, key=lambda seat: seat not in self.seating.devices, default=None)

    def answer(self, answer: Answer, seat: int | None = None) -> None:
        """Answers the present decision, and queues the reports that follow. Raises `Refused`."""
        before = self.match.copy()
        reports = self.sitting.answer(self.match.question_for(seat).seat, answer)
        self.playback.waiting += reports
        turn = before.state.round, before.state.turn
        for seat in {c.player for report in reports for c in report.changes if c.player is not None}:
            kept = self.earlier.get(seat)
            if not kept or (kept.state.round, kept.state.turn) != turn:
                self.earlier[seat] = before

    def submit(self, answer: Answer) -> str:
        """Answers and returns to the board. Returns the reason if it is refused."""
        asking = (scene.seat for scene in reversed(self.host.overlays))
        seat = next((seat for seat in asking if seat in self.match.asked), None)
        try:
            self.answer(answer, seat)
        except Refused as refused:
            return self.sitting.teller.refusal(refused, seat)
        self.host.close_overlays()
        return ""

    def answer_together(self, seat: int, answer: Answer) -> None:
        """Returns to the board only if this answer is the last."""
        self.answer(answer, seat)
        if not self.match.ready:
            self.host.close_overlays()

    def withdraw(self, seat: int) -> None:
        self.sitting.withdraw(seat)
        self.app.play("back")
        self.app.say(tr("{name} is choosing again.", name=self.seating.players[seat].name))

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
        players = self.match.setup.players
        self.seating.players = [*players, *self.seating.players[len(players) :]]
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
