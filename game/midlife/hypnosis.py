"""The Psychiatrist's party piece: plant a phrase, and test it after every card."""

from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife.components import Hypnosis
from game.midlife.state import Midlife
from game.midlife.variants import variants

_VERDICTS = (Option("said"), Option("slipped"))


class ChoosePhrase(Step[Midlife], frozen=True):
    seat: Seat
    victim: Seat

    def ask(self, state: Midlife) -> Decision:
        hypnosis = state.content.hypnosis
        ready_made = (Option(f"phrase:{phrase.id}", phrase.text) for phrase in hypnosis.phrases)
        own = Option("type", hypnosis.phrases[0].text, letters=hypnosis.longest_phrase)
        return Decision(self.seat, "phrase", (*ready_made, own))

    def facts(self, state: Midlife) -> Facts:
        return {"victim": self.victim}

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        phrase = state.players[self.victim].phrase = answer.typed or answer.value
        state.reveals += 1
        state.tell("midlife.passage.hypnosis", self.victim, giver=self.seat, phrase=phrase)
        return ()


def phrase_test(state: Midlife, seat: Seat) -> "SayPhrase":
    phrase = state.players[seat].phrase
    # Were the near misses to change, the phrase would be the one that keeps coming back.
    phrases = [phrase, *near_misses(phrase, state.content.hypnosis, Chance.seeded(*map(ord, phrase)))]
    state.chance.shuffle(phrases)
    return SayPhrase(seat, tuple(phrases))


def near_misses(phrase: str, hypnosis: Hypnosis, chance: Chance) -> list[str]:
    for ready_made in hypnosis.phrases:
        if ready_made.text == phrase:
            return list(ready_made.near_misses)
    return variants(phrase, hypnosis.longest_phrase, chance)


class SayPhrase(Step[Midlife], frozen=True):
    """Aloud before another person, or by recall. A computer is not asked, so that every level can forget."""

    seat: Seat
    # The phrase among its near misses.
    phrases: tuple[str, ...]

    def ask(self, state: Midlife) -> Decision | None:
        seated = state.setup.players
        if not seated[self.seat].is_human:
            return None
        if seated[self.seat].choices.get("hypnosis") == "aloud":
            for witness in state.rivals(self.seat):
                if seated[witness].is_human:
                    return Decision(witness, "aloud", _VERDICTS)
        options = (Option(f"say:{number}", phrase) for number, phrase in enumerate(self.phrases))
        return Decision(self.seat, "recall", tuple(options))

    def facts(self, state: Midlife) -> Facts:
        return {"victim": self.seat}

    def effect(self, state: Midlife, option: Option, amount: int) -> Facts:
        # A pack's words may quote the phrase to the witness, on a screen that the victim sees too.
        return {"phrase": "…"} if option in _VERDICTS else {}

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        return self._mark(state, state.players[self.seat].phrase if answer.option == "said" else answer.value)

    def run(self, state: Midlife) -> Steps:
        phrase = state.players[self.seat].phrase
        if state.chance.below(100) < state.content.hypnosis.computer_forgets_percent:
            phrase = next(miss for miss in self.phrases if miss != phrase)
        return self._mark(state, phrase)

    def _mark(self, state: Midlife, spoken: str | None) -> Steps:
        player = state.players[self.seat]
        state.reveals += 1
        if spoken == player.phrase:
            state.tell("midlife.hypnosis.slip", self.seat, "said", phrase=player.phrase)
        else:
            shift = player.change(stress=state.content.hypnosis.slip_stress)
            state.tell_shift("midlife.hypnosis.slip", self.seat, shift, phrase=player.phrase, spoken=spoken)
        return ()
