"""A face-down pile. Cards are indexes into a list in the content."""

from typing import Self

from msgspec import Struct, field

from game.core.chance import Chance


class Deck(Struct):
    # The top card is the last.
    pile: list[int]
    # Cards that went under the deck. Everyone has seen them; they are shuffled in when the pile runs out.
    used: list[int] = field(default_factory=list)

    @classmethod
    def shuffled(cls, cards: int | list[int], chance: Chance) -> Self:
        pile = list(range(cards) if isinstance(cards, int) else cards)
        chance.shuffle(pile)
        return cls(pile)

    def __len__(self) -> int:
        return len(self.pile) + len(self.used)

    def draw(self, chance: Chance) -> int | None:
        if not self.pile:
            self.pile, self.used = self.used, []
            chance.shuffle(self.pile)
        return self.pile.pop() if self.pile else None

    def put_under(self, card: int) -> None:
        self.used.append(card)


def deal_again(piles: list[list[int]], chance: Chance) -> None:
    """Deals the cards of these piles among them afresh, so that only the size of each says anything."""
    cards = sorted(card for pile in piles for card in pile)
    chance.shuffle(cards)
    for pile in piles:
        pile[:], cards = cards[: len(pile)], cards[len(pile) :]
