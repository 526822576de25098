"""A tiny game of sealed bids, so that the core's promises are tested apart from any shipped game's rules."""

from pathlib import Path

from msgspec import Struct

from game.core.content import own_words
from game.core.decisions import Amount, Answer, Decision, Option
from game.core.order import OrderOfPlay
from game.core.rulebook import Edition, Game, Wits
from game.core.state import State
from game.core.steps import Step
from game.core.together import Together
from game.core.turns import Crown

WORDS = {
    "name": "Bids",
    "icon": "🎲",
    "tagline": "",
    "goal": "Have the most cash.",
    "lines": {},
    "rules": {slug: {"title": "Bids", "book": "Bid in secret."} for slug in ("bids.bid", "bids.winner")},
    "events": {"bids.bid": {"text": "{name} takes {gain}."}},
    "asks": {"bid": {"text": "{name}, bid."}},
    "options": {"low": {"label": "Low"}, "high": {"label": "High"}, "own": {"label": "Your own bid"}},
}


class Content(Struct):
    pass


class Bids(State[int, Content], kw_only=True):
    @classmethod
    def deal(cls, content, setup, chance):
        return cls(chance=chance, players=[0] * len(setup.players))

    def figures(self, seat):
        return {"cash": self.players[seat]}


class Bid(Step[Bids], frozen=True):
    seat: int

    def ask(self, state):
        return Decision(
            self.seat, "bid", (Option("low", 1), Option("high", 5), Option("own", 0, Amount(2, 4)))
        )

    def resolve(self, state, answer):
        gain = answer.value or answer.amount
        state.players[self.seat] += gain
        state.tell("bids.bid", self.seat, gain=gain)
        return ()


class AllBid(Together[Bids], frozen=True):
    SEALED = True

    def parts(self, state):
        return [Bid(seat) for seat in state.around(state.turn)]


GAME = Game(
    id="bids",
    fewest=2,
    most=6,
    state=Bids,
    content=Content,
    folder=Path(__file__).with_suffix(""),
    order=OrderOfPlay(
        opening=lambda state: (),
        turn=lambda state, seat: [AllBid()],
        closing=lambda state, out_of_time: [Crown("bids.winner", "time")],
    ),
    sheet=lambda state, seat: [],
    strategy=lambda state, step, decision, chance: Answer(chance.pick(["low", "high"])),
    wits=Wits(slices=2, rounds=1, lead=5),
)
EDITION = Edition(GAME, Content(), own_words(GAME, WORDS))
