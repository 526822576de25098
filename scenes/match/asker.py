"""Puts the open decision to whoever must answer it. Nothing else opens a question."""

from game.bots.players import decide
from game.core.decisions import Decision
from game.core.reports import Prompt
from scenes.match.live import LiveMatch
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.lessons import Tutorial
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.on_headset import AskingOnHeadset, OnHeadset
from scenes.match.overlays.spinning import Spinning, YoungSpinning, spin_of
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.thinking import Thinking
from scenes.match.overlays.together.in_turn import InTurn
from scenes.match.overlays.together.open_choice import OpenChoice
from scenes.match.overlays.together.sealed_choice import SealedChoice
from scenes.match.overlays.together.young_cursor import fit_beside_the_list, young_choosers
from scenes.match.overlays.young_asking import YoungAsking
from scenes.match.view import BoardView
from scenes.match.young_reader import YoungReader


class Asker:
    def __init__(self, live: LiveMatch, view: BoardView, tutorial: Tutorial) -> None:
        self.app = live.app
        self._live, self._view, self._tutorial = live, view, tutorial
        self._help = SpokenHelp(live.app, live.playback.words.sheet)
        self._last_asked: int | None = None
        live.playback.readers.append(YoungReader(live.app, live.sitting).read)

    def ask(self) -> None:
        """Opens an overlay, unless a computer answers at once."""
        app, live, playback = self.app, self._live, self._live.playback
        decision = live.match.pending
        player = live.seating.players[decision.seat]
        playback.catch_up(live.match.state.tableau())
        if decision.together:
            self._ask_together(decision)
            return
        # A back-seat driver looks at the piece that they steer.
        playback.active = live.match.state.turn if decision.ask == "wild-back-seat" else decision.seat
        if player.is_human and not decision.private and self._tutorial.opens(decision.ask):
            return
        playback.announce_last_round(live.match.state.round)
        if decision.seat != self._last_asked:
            live.end_secrecy()
            self._hand_over(decision.seat)
        if not decision.private:
            live.end_secrecy()
        if not player.is_human:
            if app.instant:
                live.answer(decide(live.match, player.kind))
            else:
                app.push(Thinking(live, self._view, self._help))
        elif decision.private and app.narrator.has_headset(decision.seat):
            live.end_secrecy()
            app.push(OnHeadset(live, AskingOnHeadset(live, self._view, self._help, live.prompt())))
        elif decision.private and not live.looking_away:
            app.push(LookAway(live, lambda: self.question(live.prompt())))
        else:
            app.push(self.question(live.prompt()))

    def _ask_together(self, decision: Decision) -> None:
        app, live, playback = self.app, self._live, self._live.playback
        if app.instant and (computers := live.awaited(human=False)):
            live.answer(
                decide(live.match, live.seating.players[computers[0]].kind, computers[0]), computers[0]
            )
            return
        going = live.seats_with_the_go()
        if going and self._tutorial.opens(live.match.question_for(going[0]).ask):
            return
        playback.announce_last_round(live.match.state.round)
        live.end_secrecy()
        devices = {live.seating.devices.get(seat) for seat in live.people_asked}
        # Where their pictures have no room beside the list, young players have the screen first.
        first = [] if fit_beside_the_list(live) else [seat for seat in young_choosers(live) if seat in going]
        if going and (first or len(devices) == 1) and not decision.sealed:
            playback.active = seat = (first or going)[0]
            if seat != self._last_asked:
                self._hand_over(seat)
            kind = YoungAsking if app.needs_of(seat).young else InTurn
            app.push(kind(live, self._view, self._help, live.sitting.teller.prompt(seat)))
            return
        playback.active = None
        if going:
            self._hand_over(*going)
        app.push((SealedChoice if decision.sealed else OpenChoice)(live, self._view, self._help))

    def question(self, prompt: Prompt) -> Asking:
        plain, young = (Spinning, YoungSpinning) if spin_of(prompt, self._view) else (Asking, YoungAsking)
        kind = young if self.app.needs_of(prompt.decision.seat).young else plain
        return kind(self._live, self._view, self._help, prompt)

    def _hand_over(self, seat: int, *others: int) -> None:
        app, playback, seating = self.app, self._live.playback, self._live.seating
        self._last_asked = None if others else seat
        playback.announce_leader()
        app.play("turn", playback.piece_of(seat), playback.pan(seat))
        if seating.players[seat].is_human:
            app.guard.hand_over()
            for each in (seat, *others):
                app.inputs.rumble(seating.devices.get(each, app.device), app.needs_of(each))
