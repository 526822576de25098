"""The match of a game of timing or on beats: the untimed seats pick plans, and then a heat is played."""

from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from game.arcade.deal import LONGEST_TAPE, Deal, Entry
from game.arcade.hands import Hand
from game.arcade.heat import Heat
from game.arcade.minds import SKILLS, TYPICAL
from game.arcade.state import Arcade, Minigame, minigame
from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.rulebook import Wits
from game.core.steps import Facts, Step, Steps
from game.core.together import Answers, Together

# The keys of the two asks.
PLAN, PLAY = "plan", "play"
# The answers to the second: everyone's presses, or a call for fresh cues.
TAPE, AGAIN = "tape", "again"
# The line that tells how one seat fared in a heat.
RESULT = "result"


class Recording(Struct, frozen=True, array_like=True):
    deal: Deal
    tape: str


class Heats(Arcade, kw_only=True):
    # One for each heat that has been announced.
    subjects: list[tuple[int, ...]] = field(default_factory=list)

    @property
    def heat_type(self) -> type[Heat]:
        assert self.minigame.heat
        return self.minigame.heat

    def prepare(self) -> None:
        for each in self.players:
            each.score, each.kept = self.heat_type.FIRST_SCORE, self.heat_type.FIRST_KEPT

    def deal_unseen(self, seat: Seat | None, chance: Chance) -> None:
        for other in self.seats:
            if other != seat:
                self.players[other].plan = ""

    def presses(self, seat: Seat) -> bool:
        return self.setup.players[seat].is_human and self.players[seat].hand.timing != "untimed"

    def entry(self, seat: Seat) -> Entry:
        mine, kind = self.players[seat], self.setup.players[seat].kind
        if self.presses(seat):
            return Entry(mine.hand, None, "", mine.score, mine.kept)
        return Entry(Hand(), SKILLS.get(kind, TYPICAL), mine.plan, mine.score, mine.kept)

    def next_deal(self) -> Deal:
        """Its seed comes from the generator, which no view holds."""
        seed = Chance.seeded(self.chance.state).new_seed()
        return Deal(seed, tuple(map(self.entry, self.seats)), self.heats_played, tuple(self.subjects[-1]))

    def about_the_heat(self) -> Facts:
        subject = self.subjects[-1]
        return self.progress() | self.heat_type.subject_facts(subject) | {"subject": subject}


class Announce(Step[Heats], frozen=True):
    def run(self, arcade: Heats) -> Steps:
        arcade.subjects.append(arcade.heat_type.draw_subject(arcade.chance, arcade.subjects))
        if arcade.subjects[-1]:
            arcade.tell(arcade.heat_type.ID, None, "subject", **arcade.about_the_heat())
        return ()


class PickPlan(Step[Heats], frozen=True):
    seat: Seat

    def ask(self, arcade: Heats) -> Decision:
        return Decision(self.seat, PLAN, tuple(map(Option, arcade.heat_type.PLANS)))

    def facts(self, arcade: Heats) -> Facts:
        return arcade.about_the_heat() | {"kept": arcade.players[self.seat].kept}


class PickPlans(Together[Heats], frozen=True):
    SEALED = True

    def parts(self, arcade: Heats) -> Steps:
        return [PickPlan(seat) for seat in arcade.seats if arcade.players[seat].hand.timing == "untimed"]

    def asking(self, arcade: Heats) -> dict[Seat, tuple[Step[Heats], Decision]]:
        """Even a lone plan is sealed, as those who press would play against it."""
        return {
            seat: (part, replace(question, together=True, sealed=True))
            for seat, (part, question) in super().asking(arcade).items()
        }

    def reveal(self, arcade: Heats, answers: Answers) -> Steps:
        for seat in arcade.seats:
            arcade.players[seat].plan = answers[seat].option if seat in answers else ""
        return ()


class PlayHeat(Step[Heats], frozen=True):
    """One seat answers for the table, with the tape of everyone's presses. With none, it plays by itself."""

    def ask(self, arcade: Heats) -> Decision | None:
        options = (Option(TAPE, "-", letters=LONGEST_TAPE), Option(AGAIN, free=True))
        return next((Decision(seat, PLAY, options) for seat in arcade.seats if arcade.presses(seat)), None)

    def facts(self, arcade: Heats) -> Facts:
        return arcade.about_the_heat()

    def resolve(self, arcade: Heats, answer: Answer) -> Steps:
        if answer.option == TAPE:
            return self._play(arcade, answer.typed)
        arcade.roll()
        return [self]

    def run(self, arcade: Heats) -> Steps:
        return self._play(arcade, "")

    def _play(self, arcade: Heats, tape: str) -> Steps:
        deal = arcade.next_deal()
        # Moves the generator on, and rules out undo.
        arcade.roll()
        heat = arcade.heat_type.replaying(deal, tape).play_out()
        for seat, mine in enumerate(arcade.players):
            mine.score, mine.kept, mine.plan = heat.scores[seat], heat.kept[seat], ""
            if arcade.presses(seat):
                mine.hand = replace(mine.hand, delay=heat.delays[seat])
        if arcade.recorder:
            line, facts = heat.story()
            recording = msgspec.json.encode(Recording(deal, heat.tape)).decode()
            arcade.tell(heat.ID, None, line, recording=recording, **arcade.about_the_heat() | facts)
            for seat in sorted(arcade.seats, key=heat.gain):
                line, facts = heat.result(seat)
                if line:
                    arcade.tell(heat.ID, seat, line, **heat.tally(seat) | facts)
        arcade.heats_played += 1
        return ()


def _strategy(arcade: Heats, step: Step[Any], decision: Decision, chance: Chance) -> Answer:
    """A computer makes its real choices inside the heat."""
    return Answer(chance.pick(decision.options).id) if decision.ask == PLAN else Answer(TAPE, typed="-")


def heat_game(heat: type[Heat]) -> Minigame:
    def one_heat() -> Steps:
        return [Announce(), PickPlans(), PlayHeat()]

    return minigame(heat.ID, Heats, heat.HEATS, one_heat, _strategy, Wits(whims=0, slices=0), heat)
