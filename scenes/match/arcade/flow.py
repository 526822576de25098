"""Leads a table through a minigame: the sound check, the briefing, any practice, and each heat."""

from collections.abc import Callable
from functools import partial
from itertools import count

from game import catalog
from game.arcade import live as arcade
from game.arcade.hands import Hand
from game.arcade.heat import Heat
from game.arcade.played import AGAIN
from game.arcade.tap_test import TapTest
from game.core.decisions import Answer
from language import tr
from scenes.arcade.conductor import Conductor
from scenes.arcade.show import HeatShow
from scenes.arcade.sound_check import SoundCheck
from scenes.arcade.world import SET
from scenes.match.arcade.briefing import Briefing
from scenes.match.arcade.demonstrations import ChoiceDemonstration, Demonstration, HeatDemonstration
from scenes.match.arcade.hands import hand_of, keep_delay, known_delay
from scenes.match.arcade.heats import Playing
from scenes.match.live import LiveMatch
from scenes.match.view import BoardView


class MinigameFlow:
    """In a board game it opens nothing."""

    def __init__(
        self, live: LiveMatch, view: BoardView, conductor: Conductor | None, rehearse: Callable[[], object]
    ) -> None:
        """`rehearse` opens a match of one heat that does not count."""
        self.app, self._live, self._view = live.app, live, view
        self._conductor, self._rehearse = conductor, rehearse
        show = view.stages.get(SET)
        self._show = show if isinstance(show, HeatShow) else None
        resumed = live.sitting.resumed
        self.is_briefed = live.match.edition.game.id not in catalog.ALL_PLAY or (resumed and not self._show)
        # Whether the next heat's cues may have been heard already.
        self._is_cut_off = resumed
        self._attempts = count()

    def take_hands(self) -> None:
        """Before the sitting begins."""
        if self._show:
            arcade.change_hands(self._live.match, self._hands())

    def briefs(self) -> bool:
        """Opens what comes before the first report, if anything."""
        if self.is_briefed or self.app.instant or not self._people:
            return False
        if any(known_delay(self.app, self._live.seating.players[seat]) is None for seat in self._pressing):
            self._check_sound()
            return True
        self.is_briefed, playback = True, self._live.playback
        sentence = playback.words.goal
        if playback.waiting and not self._live.sitting.resumed:
            playback.history.append(report := playback.waiting.popleft())
            playback.tableau.apply(report.changes, report.shows)
            sentence = report.card or report.text
        self._brief(self._demonstration(), sentence, self._people, self._go_on, self._practise)
        return True

    def plays(self) -> bool:
        """Takes the open decision, if it is a heat or a change of settings has overtaken it."""
        live, show = self._live, self._show
        if not show:
            return False
        if (hands := self._hands()) != arcade.hands_of(live.match):
            live.playback.waiting += live.sitting.change_hands(hands)
        elif not arcade.is_heat_due(live.match):
            return False
        elif self._is_cut_off:
            self._is_cut_off = False
            live.answer(Answer(AGAIN))
        else:
            self._is_cut_off, live.playback.active = True, None
            heat = arcade.next_heat(live.match)
            self._play(show, heat, partial(self._hand_in, heat))
        return True

    def _check_sound(self) -> None:
        show = SoundCheck(self._live.playback.context)

        def start() -> None:
            self._live.playback.waiting += self._live.sitting.change_hands(self._hands())
            taps = arcade.tap_test(self._live.match)
            self._play(show, taps, partial(self._keep_taps, taps), tr("Press on every drum beat!"))

        sentence = self._live.playback.words.phrases["taps"]
        self._brief(Demonstration(self._view, show), sentence, self._pressing, start, None)

    @property
    def _people(self) -> list[int]:
        return [seat for seat, player in enumerate(self._live.match.setup.players) if player.is_human]

    @property
    def _pressing(self) -> list[int]:
        return [seat for seat in self._people if self._show and hand_of(self.app, seat).timing != "untimed"]

    def _hands(self) -> list[Hand]:
        return [hand_of(self.app, seat) for seat in self._live.match.state.seats]

    def _go_on(self) -> None:
        self.app.top.resume()

    def _brief(
        self,
        demonstration: Demonstration,
        sentence: str,
        people: list[int],
        start: Callable[[], object],
        practise: Callable[[], object] | None,
    ) -> None:
        given = (self._live, self._view, self._conductor)
        self.app.push(Briefing(*given, demonstration, sentence, people, start, practise))

    def _demonstration(self) -> Demonstration:
        view, edition = self._view, self._live.match.edition
        if self._show and self._conductor:
            return HeatDemonstration(view, self._conductor, self._show)
        return ChoiceDemonstration(view, view.stages[edition.words.asks["sealed"].stage], edition)

    def _practise(self) -> None:
        live = self._live
        if not (self._show and self._pressing):
            self._rehearse()
            return
        live.playback.waiting += live.sitting.change_hands(self._hands())
        heat = arcade.practice(live.match, next(self._attempts))
        self._play(self._show, heat, partial(self._learn_from, heat), tr("Practice"))

    def _play(self, show: HeatShow, heat: Heat, then: Callable[[], object], title: str = "") -> None:
        assert self._conductor
        self.app.push(Playing(self._live, self._view, self._conductor, show, heat, then, title))

    def _keep_taps(self, taps: TapTest) -> None:
        """Whoever did not tap is not asked again tonight."""
        for seat in self._pressing:
            player, found = self._live.seating.players[seat], taps.delay_of(seat)
            keep_delay(self.app, player, known_delay(self.app, player) or 0 if found is None else found)

    def _learn_from(self, heat: Heat) -> None:
        for seat, entry in enumerate(heat.deal.entries):
            if entry.skill is None:
                keep_delay(self.app, self._live.seating.players[seat], heat.delays[seat])

    def _hand_in(self, heat: Heat) -> None:
        live = self._live
        self._is_cut_off = False
        self._learn_from(heat)
        live.answer(arcade.handed_in(heat))
        live.playback.watched = next(each for each in live.playback.waiting if "recording" in each.data)
