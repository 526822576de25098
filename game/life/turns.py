"""A turn: the spin, the drive, and what each space on the way sets off."""

from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life import prospects
from game.life.board import GREENS, OPTIONAL_STOPS, STOPS
from game.life.careers import Exam, Swap, pay_day, promote
from game.life.family import Babyometer, Wedding, daycare
from game.life.hospital import HospitalStay
from game.life.houses import house_of, lose_house, move_house
from game.life.loans import WithBank
from game.life.lottery import next_in_lottery
from game.life.retirement import retire
from game.life.state import Life
from game.life.stories import printed_amount, read_story
from game.life.tokens import TakeToken

ROADS = (Option("safe", 0), Option("extreme", 1))
HALT_OR_PASS = (Option("halt"), Option("pass"))
TRY_OR_SPIN = (Option("try"), *SPIN)

_GREENS = {"payday": pay_day, "promotion": promote, "daycare": daycare}
_AT_ONCE = {"money": printed_amount, "lose_house": lose_house, "retire": retire}


class Move(WithBank, frozen=True):
    # A further spin in the same turn, after a stop.
    again: bool = False
    # Which exit of a fork was chosen.
    road: int = 0

    def ask(self, life: Life) -> Decision | None:
        driver = life.players[self.seat]
        if driver.career is None and life.content.roads.kinds[driver.space] == "diploma":
            return None
        if driver.hopeful:
            return self.decision(life, "try-again", TRY_OR_SPIN)
        return self.decision(life, "move-on" if self.again else "move", SPIN)

    def advise(self, life: Life, decision: Decision) -> str:
        if decision.ask != "try-again":
            return ""
        return "try" if prospects.next_child(life, self.seat) > 0 else "spin"

    def act(self, life: Life, answer: Answer) -> Steps:
        if answer.option == "try":
            return Babyometer(self.seat, trying=True).resolve(life, answer)
        driver, spin, roads = life.players[self.seat], life.spin(), life.content.roads
        driver.hopeful = False
        first = roads.track.exits[driver.space][self.road]
        rest = () if first in roads.stops else roads.track.walk(first, spin.number - 1, roads.stops)
        goal = rest[-1] if rest else first
        left = _advance(life, self.seat, spin.number, self.road)
        may_halt = any(roads.kinds[space] in OPTIONAL_STOPS for space in (first, *rest))
        line = "stop" if 1 + len(rest) < spin.number and not may_halt else ""
        life.tell(
            "life.move", self.seat, line, (spin.number,), colour=spin.colour, space=goal, spaces=1 + len(rest)
        )
        return (Arrive(self.seat, spin.number, left),)

    def facts(self, life: Life) -> Facts:
        return {"worth": prospects.next_child(life, self.seat)}


def _advance(life: Life, seat: Seat, left: int, road: int = 0) -> int:
    """Drives to the next space that acts, and returns what is left of the spin."""
    driver, roads = life.players[seat], life.content.roads
    exits, pauses = roads.track.exits, roads.pauses
    space, left = exits[driver.space][road], left - 1
    while left and space not in pauses:
        space, left = exits[space][0], left - 1
    driver.space = space
    return left


def _drive_on(life: Life, seat: Seat, spin: int, left: int) -> Steps:
    return (Arrive(seat, spin, _advance(life, seat, left)),) if left else ()


class Arrive(Step[Life], frozen=True):
    """The space under the car acts. `left` is what remains of the spin."""

    seat: Seat
    spin: int
    left: int

    def run(self, life: Life) -> Steps:
        seat = self.seat
        kind = life.content.roads.kinds[life.players[seat].space]
        if kind in GREENS:
            _GREENS[kind](life, seat)
            return _drive_on(life, seat, self.spin, self.left)
        if kind in OPTIONAL_STOPS:
            return (MayHalt(seat, self.spin, self.left),)
        if kind == "story":
            read_story(life, seat, self.spin)
            return ()
        if kind in _AT_ONCE:
            _AT_ONCE[kind](life, seat)
            return ()
        return self._stop(life, kind) if kind in STOPS else (self._landing(life, kind),)

    def _stop(self, life: Life, kind: str) -> Steps:
        seat, onward = self.seat, Move(self.seat, again=True)
        if kind == "fork":
            return (Fork(seat),)
        if kind == "house":
            return (*move_house(life, seat), onward)
        return (Exam(seat) if kind == "diploma" else Wedding(seat), onward)

    def _landing(self, life: Life, kind: str) -> Step[Life]:
        match kind:
            case "baby":
                return Babyometer(self.seat)
            case "swap":
                return Swap(self.seat)
            case "lottery":
                return next_in_lottery(life, self.seat)
            case "hospital":
                return HospitalStay(self.seat)
        return TakeToken(self.seat, "life" if kind == "token" else "extreme")


class MayHalt(Step[Life], frozen=True):
    seat: Seat
    spin: int
    left: int

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "trade" if self._is_trade(life) else "try", HALT_OR_PASS)

    def advise(self, life: Life, decision: Decision) -> str:
        if decision.ask == "trade":
            return ""
        return "halt" if prospects.next_child(life, self.seat) > 0 else "pass"

    def resolve(self, life: Life, answer: Answer) -> Steps:
        trade = self._is_trade(life)
        life.tell("life.house.trade" if trade else "life.baby.try", self.seat, answer.option)
        if answer.option == "pass":
            return _drive_on(life, self.seat, self.spin, self.left)
        return move_house(life, self.seat) if trade else (Babyometer(self.seat, trying=True),)

    def facts(self, life: Life) -> Facts:
        return {
            "onward": "drive-on" if self.left else "stay",
            "left": self.left,
            "seats": max(0, life.free_seats(self.seat)),
            "worth": prospects.next_child(life, self.seat),
            "dealing": "buy-only" if life.players[self.seat].house is None else "sell-first",
            **house_of(life, self.seat),
        }

    def _is_trade(self, life: Life) -> bool:
        return life.content.roads.kinds[life.players[self.seat].space] == "trade"


class Fork(Step[Life], frozen=True):
    seat: Seat

    def ask(self, life: Life) -> Decision:
        return Decision(self.seat, "fork", ROADS)

    def resolve(self, life: Life, answer: Answer) -> Steps:
        life.tell("life.fork", self.seat, answer.option, street=self._street(life, answer.value))
        return (Move(self.seat, again=True, road=answer.value),)

    def facts(self, life: Life) -> Facts:
        lead = round(prospects.lead(life, self.seat), -3)
        return {"standing": "ahead" if lead > 0 else "behind" if lead else "level", "gap": abs(lead)}

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        content = life.content
        everyday = [story for card in content.stories for story in (card.red, card.black)]
        swing = max(abs(story.amount) for story in (content.extreme_stories if option.value else everyday))
        return {"street": self._street(life, option.value), "swing": swing}

    def _street(self, life: Life, road: int) -> str:
        roads = life.content.roads
        return roads.stretches[roads.track.exits[life.players[self.seat].space][road]].name
