"""A match of Rat Race as plain data, and what the core asks of it."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import asdict

from game.core.boards import Place, Track
from game.core.chance import DIE, Chance
from game.core.decisions import Seat
from game.core.decks import Deck
from game.core.events import Figures, Looks
from game.core.setup import LESSON, Setup
from game.ratrace.components import Content
from game.ratrace.earner import Earner
from game.ratrace.visible import RatRaceFigures, RatRaceLooks, RatRaceTable
from game.wild.state import WildState

_DECKS = ("small_deals", "big_deals", "market", "splurges")


class RatRace(WildState[Earner, Content], kw_only=True):
    professions: Deck
    small_deals: Deck
    big_deals: Deck
    market: Deck
    splurges: Deck
    # Who holds each business, and who succeeded at each venture, by its space.
    owners: dict[int, Seat]
    # In a lesson, each seat's dice and decks come from this alone, so that no rival's choice shifts them.
    luck: int | None = None

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        small = len(content.small_deals)
        return cls(
            chance=chance,
            players=[Earner() for _ in setup.players],
            professions=Deck.shuffled(len(content.professions), chance),
            small_deals=Deck.shuffled(small, chance),
            big_deals=Deck.shuffled(list(range(small, len(content.deals))), chance),
            market=Deck.shuffled(len(content.market), chance),
            splurges=Deck.shuffled(len(content.splurges), chance),
            owners={},
            luck=chance.new_seed() if LESSON in setup.choices else None,
        )

    def is_finished(self) -> bool:
        return self.players[self.turn].out and all(player.out for player in self.players)

    def roll(self, sides: int = DIE) -> int:
        if self.luck is None:
            return super().roll(sides)
        player = self.players[self.turn]
        player.rolled = (self.round, player.rolled[1] + 1 if player.rolled[0] == self.round else 1)
        self.reveals += 1
        return Chance.seeded(self.luck, self.turn, *player.rolled).roll(sides)

    def next_card(self, deck: Deck) -> int:
        if self.luck is None or deck is self.professions:
            return super().next_card(deck)
        number, name = next(each for each in enumerate(_DECKS) if getattr(self, each[1]) is deck)
        drawn, cards = self.players[self.turn].drawn, sorted(deck.pile)
        lap, place = divmod(drawn.get(name, 0), len(cards))
        drawn[name] = drawn.get(name, 0) + 1
        self.reveals += 1
        Chance.seeded(self.luck, self.turn, 0, number, lap).shuffle(cards)
        return cards[place]

    def deal_unseen(self, seat: Seat | None, chance: Chance) -> None:
        super().deal_unseen(seat, chance)
        if self.luck is not None:
            self.luck = chance.new_seed()

    def balances(self, seat: Seat) -> tuple[int, int]:
        """What a player owns besides cash, at what it cost, and what they owe."""
        player = self.players[seat]
        cards = [self.content.assets[holding.card] for holding in player.assets]
        owned = sum(card.cost for card in cards) + sum(stake.paid for stake in player.shares.values())
        debts = sum(debt.owed for debt in player.debts.values())
        return owned, player.bank_loan + debts + sum(card.mortgage for card in cards)

    def close_books(self, seat: Seat) -> None:
        """The next audit asks about what changes from here on."""
        player = self.players[seat]
        player.audited, player.audited_sheet = (player.income, player.expenses), self.balances(seat)

    def keeps_own_books(self, seat: Seat) -> bool:
        return self.setup.is_on("audit") and self.setup.players[seat].is_human and self.players[seat].in_race

    def is_auditing(self, seat: Seat) -> bool:
        """Whether a change has yet to be worked out, so that its answers must stay out of sight."""
        if not self.keeps_own_books(seat):
            return False
        player = self.players[seat]
        is_balanced = player.audited_sheet in (None, self.balances(seat))
        return player.audited != (player.income, player.expenses) or not is_balanced

    def hidden_figures(self, seat: Seat) -> tuple[str, ...]:
        return ("passive", "expenses") if self.keeps_own_books(seat) else ()

    def racers(self, seat: Seat) -> list[Seat]:
        """Those whom Rat Race cards touch, in seat order from `seat`."""
        return [other for other in self.around(seat) if self.players[other].in_race]

    def dice_choices(self, player: Earner) -> Sequence[int]:
        """How many dice they may roll, the most first."""
        if player.entry_income:
            return range(player.fast_dice, 0, -1) or (self.content.escape.dice,)
        return range(self.content.work.charity_dice, 0, -1) if player.charity_turns else (1,)

    def figures(self, seat: Seat) -> Figures:
        player = self.players[seat]
        return asdict(
            RatRaceFigures(
                cash=player.cash,
                salary=player.salary,
                passive=player.passive,
                expenses=player.expenses,
                bank_loan=player.bank_loan,
                children=player.children,
                fast_income=player.fast_income,
            )
        )

    def looks(self, seat: Seat) -> Looks:
        player, content = self.players[seat], self.content
        return asdict(
            RatRaceLooks(
                space=player.space,
                job=content.professions[player.profession].icon if player.salary else "",
                dream=player.dream,
                assets=[content.assets[holding.card].icon for holding in player.assets],
                gauge=list(self.gauge(seat)),
                escaped=bool(player.entry_income),
                resting=player.missed_turns,
                out=player.out,
            )
        )

    def table_looks(self) -> Looks:
        return asdict(RatRaceTable(owners={str(space): seat for space, seat in self.owners.items()}))

    def gauge(self, seat: Seat) -> tuple[int, int]:
        """How far a player has come towards their present goal, and that goal."""
        player = self.players[seat]
        if player.entry_income:
            return player.income_added, self.content.escape.income_to_win
        return max(0, player.passive), max(1, player.expenses)

    def score(self, seat: Seat) -> tuple[float, ...]:
        player = self.players[seat]
        if player.entry_income:
            return 2, player.income_added, player.cash
        return not player.out, player.passive / max(1, player.expenses), player.cash

    def fortune(self, seat: Seat) -> int:
        """100 points for the way out of the Rat Race, and 100 for the way from there to a win."""
        player, (done, goal) = self.players[seat], self.gauge(seat)
        if player.dream in player.dreams_bought:
            return 200
        return 0 if player.out else min(100, 100 * done // goal) + (100 if player.entry_income else 0)

    def track(self) -> Track:
        return self.content.track

    def places(self) -> list[Place]:
        ring = (Place(kind, "race") for kind in ("start", *self.content.ring))
        fast = (Place(space.kind, "fast", {"card": space}) for space in self.content.fast_track)
        return [*ring, Place("gate", "fast"), *fast]

    def reach(self, seat: Seat) -> dict[int, int]:
        player = self.players[seat]
        dice = self.dice_choices(player)
        path = self.content.track.walk(player.space, 0 if player.out else DIE * max(dice))
        return {roll: space for roll, space in enumerate(path, 1) if roll >= min(dice)}
