"""A turn: the spin, the drive, and what each space on the way sets off."""

from game.core.decisions import SPIN, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.life import prospects
from game.life.board import GREENS, OPTIONAL_STOPS, STOPS
from game.life.careers import Exam, Swap, pay_day, promote
from game.life.components import Wedge
from game.life.family import Babyometer, Wedding, daycare
from game.life.hospital import HospitalStay
from game.life.houses import house_of, lose_house, move_house
from game.life.loans import WithBank
from game.life.lottery import next_in_lottery
from game.life.retirement import retire
from game.life.state import Life
from game.life.stories import PrintedAmount, draw_story
from game.life.tokens import TakeToken
from game.wild.moves import steered
from game.wild.tricks import PLAYABLE, play_trick, trick_effect, trick_options

ROADS = (Option("safe", 0), Option("extreme", 1))
HALT_OR_PASS = (Option("halt"), Option("pass"))
TRY_OR_SPIN = (Option("try"), *SPIN)

_GREENS = {"payday": pay_day, "promotion": promote, "daycare": daycare}
_AT_ONCE = {"lose_house": lose_house, "retire": retire}


class Move(WithBank, frozen=True):
    # A further spin in the same turn, after a stop.
    again: bool = False
    # Which exit of a fork was chosen.
    road: int = 0

    def ask(self, life: Life) -> Decision | None:
        driver = life.players[self.seat]
        if driver.career is None and life.content.roads.kinds[driver.space] == "diploma":
            return None
        tricks = trick_options(life, self.seat)
        if driver.hopeful:
            return self.decision(life, "try-again", TRY_OR_SPIN, tricks)
        return self.decision(life, "move-on" if self.again else "move", SPIN, tricks)

    @property
    def how(self) -> int:
        return self.road

    def advise(self, life: Life, decision: Decision) -> str:
        if decision.ask != "try-again":
            return ""
        return "try" if prospects.next_child(life, self.seat) > 0 else "spin"

    def act(self, life: Life, answer: Answer) -> Steps:
        if answer.option == "try":
            return Babyometer(self.seat, trying=True).resolve(life, answer)
        if answer.option in PLAYABLE:
            return play_trick(life, self.seat, answer, self, lambda: self._spin(life))
        return self._spin(life)

    def facts(self, life: Life) -> Facts:
        return {"worth": prospects.next_child(life, self.seat)}

    def effect(self, life: Life, option: Option, amount: int) -> Facts:
        return trick_effect(life, option) or super().effect(life, option, amount)

    def _spin(self, life: Life) -> Steps:
        life.players[self.seat].hopeful = False
        return steered(life, self.seat, self.road) or drive(life, self.seat, self.road, life.spin())


def route(life: Life, seat: Seat, road: int, distance: int) -> list[int]:
    """The spaces of a move, up to any stop."""
    roads = life.content.roads
    first = roads.track.exits[life.players[seat].space][road]
    return [first] if first in roads.stops else [first, *roads.track.walk(first, distance - 1, roads.stops)]


def drive(life: Life, seat: Seat, road: int, spin: Wedge, steered: int = 0) -> Steps:
    """`steered` is the distance, where a Trick has settled it."""
    distance, kinds = steered or spin.number, life.content.roads.kinds
    way = route(life, seat, road, distance)
    left = _advance(life, seat, distance, road)
    may_halt = any(kinds[space] in OPTIONAL_STOPS for space in way)
    line = "steered" if steered else "stop" if len(way) < distance and not may_halt else ""
    spun = () if steered else (spin.number,)
    life.tell("life.move", seat, line, spun, colour=spin.colour, space=way[-1], spaces=len(way))
    return (Arrive(seat, spin.number, left),)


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
            return draw_story(life, seat, self.spin)
        if kind == "money":
            return PrintedAmount(seat).present(life)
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
