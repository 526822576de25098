"""A match of Midlife Meltdown: the players, the two decks, and what the table can see."""

from typing import Any, ClassVar, Self

from msgspec.structs import asdict

from game.core.boards import Place, Track
from game.core.chance import Chance
from game.core.decisions import Seat
from game.core.decks import Deck, deal_again
from game.core.events import Figures, Looks
from game.core.setup import Setup
from game.midlife.components import RETREATS, Career, Content, mood_at
from game.midlife.midlifer import Midlifer, Shift, in_words
from game.midlife.visible import MidlifeFigures, MidlifeLooks, MidlifeTable
from game.wild.state import WildState


class Midlife(WildState[Midlifer, Content], kw_only=True):
    DIRECTION: ClassVar[int] = -1

    crises: Deck
    zaps: Deck

    @classmethod
    def deal(cls, content: Content, setup: Setup, chance: Chance) -> Self:
        quick = setup.is_on("quick")
        start, space = (content.quick, content.group_start(content.finish)) if quick else (content.start, 0)
        return cls(
            chance=chance,
            players=[Midlifer(start.cash, start.stress, start.divorce, space) for _ in setup.players],
            crises=Deck.shuffled(len(content.crises), chance),
            zaps=Deck.shuffled(len(content.zaps), chance),
        )

    def is_finished(self) -> bool:
        return self.players[self.turn].space == self.content.finish

    def figures(self, seat: Seat) -> Figures:
        player = self.players[seat]
        return asdict(
            MidlifeFigures(
                cash=player.cash,
                stress=player.stress,
                divorce=player.divorce,
                zaps=len(player.hand),
            )
        )

    def looks(self, seat: Seat) -> Looks:
        player, career = self.players[seat], self.career_of(seat)
        at_retreat = player.visits and len(self.content.board) + RETREATS.index(player.visits[0])
        return asdict(
            MidlifeLooks(
                space=at_retreat or player.space,
                decade=self.content.group_of[player.space],
                career=career.icon if career else "",
                mood=mood_at(self.content.stress_moods, player.stress).icon,
                declared=player.declared,
                hypnotised=bool(player.phrase),
            )
        )

    def table_looks(self) -> Looks:
        limits = self.content.limits
        return asdict(
            MidlifeTable(
                limits=[limits.cash, limits.stress, limits.divorce], start_cash=self.content.start.cash
            )
        )

    def fortune(self, seat: Seat) -> int:
        return self.players[seat].worth(self.content)

    def track(self) -> Track:
        return Track([*self.content.track.exits, *(() for _ in RETREATS)])

    def places(self) -> list[Place]:
        content, places = self.content, []
        careers = {career.id: career for career in content.careers}
        for index, space in enumerate(content.board):
            group = content.group_at(index)
            facts = {"place": space, "group": group, "birthday": group.birthday}
            if space.kind == "career":
                facts |= {"career": careers[space.career], "fee": space.fee}
            elif space.kind == "instruction":
                facts |= {"cash": space.cash, "stress": space.stress, "divorce": space.divorce}
            places.append(Place(space.kind, group.id, facts))
        return places + [Place(retreat, "retreats") for retreat in RETREATS]

    def reach(self, seat: Seat) -> dict[int, int]:
        player = self.players[seat]
        if player.visits or player.space == self.content.finish:
            return {}
        return {roll: self.landing(player.space, roll) for roll in range(1, self.content.die + 1)}

    def deal_unseen(self, seat: Seat | None, chance: Chance) -> None:
        hands = [player.hand for other, player in enumerate(self.players) if other != seat]
        deal_again([self.crises.pile], chance)
        deal_again([self.zaps.pile, *hands], chance)

    def landing(self, space: int, roll: int) -> int:
        return self.content.track.walk(space, roll, self.content.passages)[-1]

    def career_of(self, seat: Seat) -> Career | None:
        career = self.players[seat].career
        return None if career is None else self.content.careers[career]

    def out_of_reach(self, giver: Seat, rival: Seat) -> str:
        """Why a plain Zap or a life crisis cannot get to a rival; empty if it can."""
        here, other = self.players[giver].space, self.players[rival]
        if other.visits:
            return "at-retreat"
        if self.content.group_of[other.space] != self.content.group_of[here]:
            return "other-age"
        return "" if other.space > here else "not-ahead"

    def tell_shift(self, rule: str, seat: Seat, shift: Shift, line: str = "", **facts: Any) -> None:
        if self.recorder is not None:
            self.tell(rule, seat, line, **in_words(shift), **facts)
