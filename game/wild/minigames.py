"""A minigame inside a board game. It is a match of its own, and only its scores come back."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.arcade import listing
from game.core.cast import with_characters
from game.core.chance import Chance
from game.core.decisions import Answer, Decision, Option, Seat
from game.core.match import Match
from game.core.setup import COMPUTER_NAMES, Player, Setup
from game.core.steps import Facts, Step, Steps
from game.wild.state import AnyWild

ASK = "wild-minigame"
# Table options, besides each minigame's id, which can be "off".
TIMING, EVEN_SKILL = "timing", "even-skill"

_SCORES = "scores"
_OPTIONS = (Option("by-itself"), Option(_SCORES, "-", letters=200))
# For a player who is alone.
_STAND_INS = 3


class MinigameLabel(Struct, frozen=True):
    id: str
    name: str
    icon: str


def allowed(choices: dict[str, str], people: int = 0) -> list[str]:
    """The minigames that a table has left in, and that so many people can play."""
    return [
        id
        for id, each in listing.MINIGAMES.items()
        if choices.get(id) != "off"
        and (each.family == "sealed" or choices.get(TIMING) != "off")
        and listing.can_seat(id, people)
    ]


def draw_minigame(state: AnyWild, seats: Sequence[Seat]) -> str:
    people = sum(state.setup.players[seat].is_human for seat in seats)
    id: str = state.draw_unseen(allowed(state.setup.choices, people), state.extras.minigames_seen)
    return id


def minigame_label(id: str) -> MinigameLabel:
    words = listing.edition(id).words
    return MinigameLabel(id, words.name, words.icon)


def handed_in(finished: Match) -> Answer:
    """The answer that makes a minigame count."""
    return Answer(_SCORES, typed=" ".join(map(str, _scores_in(finished))))


def _scores_in(match: Match) -> list[int]:
    return [match.state.fortune(seat) for seat in match.state.seats]


class Contest(Step[AnyWild], frozen=True):
    """One person answers for the table, with everyone's scores. With none, it plays by itself."""

    minigame: str
    seats: tuple[Seat, ...]

    def settle(self, state: AnyWild, scores: Sequence[int], /) -> Steps:
        """The scores are those of `seats`, and then of any stand-ins."""
        raise NotImplementedError

    def deal(self, state: AnyWild, by_itself: bool = False) -> Match:
        """Its seed comes from the generator, which no view holds."""
        table = with_characters(state.setup.players)
        players = [table[seat] for seat in self.seats]
        if len(players) == 1:
            names = [name for name in COMPUTER_NAMES if name != players[0].name]
            players += [Player(name, "cpu:normal") for name in names[:_STAND_INS]]
        is_even = state.setup.is_on(EVEN_SKILL)
        for seat, player in enumerate(players):
            if by_itself if player.is_human else is_even:
                players[seat] = replace(player, kind="cpu:normal")
        seed = Chance.seeded(state.chance.state).new_seed()
        return Match.deal(listing.edition(self.minigame), Setup(tuple(with_characters(players))), seed)

    def ask(self, state: AnyWild) -> Decision | None:
        people = (seat for seat in self.seats if state.setup.players[seat].is_human)
        return next((Decision(seat, ASK, _OPTIONS) for seat in people), None)

    def facts(self, state: AnyWild) -> Facts:
        return {"game": minigame_label(self.minigame), "seats": self.seats}

    def resolve(self, state: AnyWild, answer: Answer) -> Steps:
        if not re.fullmatch(" ".join(["-?[0-9]{1,9}"] * self._count), answer.typed):
            return self.run(state)
        return self._finish(state, [*map(int, answer.typed.split())])

    def run(self, state: AnyWild) -> Steps:
        if state.extras.imagined:
            return self._finish(state, [state.chance.below(1000) for _ in range(self._count)])
        return self._finish(state, _played_out(self.deal(state, by_itself=True)))

    @property
    def _count(self) -> int:
        return len(self.seats) if self.seats[1:] else 1 + _STAND_INS

    def _finish(self, state: AnyWild, scores: Sequence[int]) -> Steps:
        # Moves the generator on, and rules out undo.
        state.chance.below(2)
        state.reveals += 1
        return self.settle(state, scores)


def _played_out(match: Match) -> list[int]:
    game, chance = match.edition.game, Chance.seeded(match.seed)
    match.advance()
    while question := match.question:
        seat, view = question.seat, match.view(question.seat)
        expert = game.wits.expert if match.setup.players[seat].kind == "cpu:hard" else None
        match.answer(seat, (expert or game.strategy)(view.state, view.step_for(seat), question, chance))
    return _scores_in(match)
