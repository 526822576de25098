"""The party cup: a programme of short matches and party rounds, and the points won in them."""

from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from game.arcade.listing import MINIGAMES, Family, can_seat
from game.core.cast import with_characters
from game.core.chance import Chance
from game.core.content import read_tables
from game.core.fields import Record
from game.core.match import BadSetup
from game.core.setup import MOST_SEATS, NAME_LETTERS, RULES, Player, Setup
from game.core.state import placed, ranked
from language import tr
from language.letters import first_letters, letter_count

FEWEST_SEATS = 2
# The keys of a seat's choices that belong to the cup.
HANDICAP = "handicap"
TEAM_MATE = "team-mate"


class Pace(Struct, frozen=True):
    seat: int
    turn: int = 0
    table: int = 0


class Terms(Record, frozen=True):
    match_points: tuple[int, ...]
    party_points: tuple[int, ...]
    final_times: int
    party_rounds: tuple[str, ...]
    matches: dict[int, int]
    minigames: dict[int, int]
    families: tuple[Family, ...]
    least_rounds: int
    quick_below_rounds: int
    usual_pace: Pace
    minigame_pace: Pace
    wild_pace: Pace
    pace: dict[str, Pace]

    def pace_of(self, game: str) -> Pace:
        return self.pace.get(game, self.minigame_pace if game in MINIGAMES else self.usual_pace)


_FILE = Path(__file__).parent / "content" / "cup.toml"
TERMS = msgspec.convert(read_tables([_FILE]), Terms, str_keys=True)
LENGTHS = tuple(TERMS.matches)
ARCADE_LENGTHS = tuple(TERMS.minigames)


def _can_seat(game: str, players: Sequence[Player]) -> bool:
    return game not in MINIGAMES or can_seat(game, sum(player.is_human for player in players))


def _party_programme(games: Sequence[str], rounds: list[str], minutes: int, chance: Chance) -> list[str]:
    matches = list(games)
    chance.shuffle(matches)
    chance.shuffle(rounds)
    return [game for n in range(TERMS.matches[minutes]) for game in (matches[n % len(matches)], rounds[n])]


def _arcade_programme(minigames: list[str], minutes: int, chance: Chance) -> list[str]:
    chance.shuffle(minigames)
    kinds = {
        family: cycle([id for id in minigames if MINIGAMES[id].family == family])
        for family in {*TERMS.families}
    }
    return [next(kinds[family]) for family in islice(cycle(TERMS.families), TERMS.minigames[minutes])]


class Member(Struct, frozen=True):
    player: Player
    points: int = 0
    # The part of the points that the latest round gave.
    gained: int = 0

    @property
    def handicap(self) -> int:
        return int(self.player.choices.get(HANDICAP, 0))

    @property
    def name(self) -> str:
        own, mate = self.player.name, self.player.choices.get(TEAM_MATE)
        if not mate or not self.player.is_human:
            return own
        # Both names share the room of one, and the longer gives way first.
        room = NAME_LETTERS - len(" & ")
        own = first_letters(own, max(room // 2, room - letter_count(mate)))
        return f"{own} & {first_letters(mate, room - letter_count(own))}"


class Cup(Struct, frozen=True, kw_only=True):
    """Plain data that is saved with whichever of its matches is being played."""

    seed: int
    minutes: int
    # Those that were ticked. With none it is an arcade cup, of minigames alone.
    games: tuple[str, ...]
    # The id of each round's game, in order.
    programme: tuple[str, ...]
    members: tuple[Member, ...]
    most_rounds: int | None = None
    played: int = 0
    # The table options of every board game in it, such as Wild rules.
    choices: dict[str, str] = field(default_factory=dict)

    @classmethod
    def plan(
        cls,
        players: Sequence[Player],
        games: Sequence[str],
        minutes: int,
        seed: int,
        most_rounds: int | None = None,
        choices: dict[str, str] | None = None,
    ) -> Self:
        """Every game that was ticked is played before any is played twice."""
        chance, minigames = Chance.seeded(seed), [id for id in MINIGAMES if _can_seat(id, players)]
        if games:
            programme = _party_programme(games, [*TERMS.party_rounds, *minigames], minutes, chance)
        else:
            programme = _arcade_programme(minigames, minutes, chance)
        cup = cls(
            seed=seed,
            minutes=minutes,
            games=tuple(games),
            programme=tuple(programme),
            members=(),
            most_rounds=most_rounds,
            choices=dict(choices or {}),
        )
        return cup.reseated([(player, None) for player in players])

    def afresh(self) -> Self:
        """Another cup for the same table, from the same games."""
        players = [member.player for member in self.members]
        return self.plan(players, self.games, self.minutes, self.match_seed, self.most_rounds, self.choices)

    @property
    def is_over(self) -> bool:
        return self.played == len(self.programme)

    @property
    def is_final(self) -> bool:
        return self.played == len(self.programme) - 1

    @property
    def game(self) -> str:
        return self.programme[self.played]

    @property
    def is_party_round(self) -> bool:
        return self.game in TERMS.party_rounds or self.game in MINIGAMES

    @property
    def match_seed(self) -> int:
        return Chance.seeded(self.seed, self.played).below(10**9)

    def ranks(self) -> list[int]:
        return ranked([member.points for member in self.members])

    def standings(self) -> list[tuple[int, Member]]:
        return [(rank, self.members[seat]) for rank, seat in placed(self.ranks())]

    def rounds(self) -> int | None:
        """The round limit that fits the next match into its share of the time, for those seated now."""
        if self.is_party_round:
            return None
        seats = len(self.members)
        fixed = sum(pace.table + seats * pace.seat for pace in map(TERMS.pace_of, self.programme))
        share = (self.minutes * 60 - fixed) // TERMS.matches[self.minutes]
        wild = TERMS.wild_pace if self.choices.get(RULES) == "wild" else Pace(0)
        a_round = seats * (TERMS.pace_of(self.game).turn + wild.turn)
        rounds = max(TERMS.least_rounds, (share - wild.table - seats * wild.seat) // a_round)
        return min(rounds, self.most_rounds or rounds)

    def setup(self) -> Setup:
        """Whoever trails goes first in a match. The first match leaves it to chance."""
        players = tuple(replace(member.player, name=member.name) for member in self.members)
        rounds = self.rounds()
        if rounds is None:
            return Setup(players)
        ranks = self.ranks()
        first = ranks.index(max(ranks)) if self.played else Chance.seeded(self.seed).below(len(players))
        quick = {"quick": "on"} if rounds < TERMS.quick_below_rounds else {}
        return Setup(players, first, rounds, self.choices | quick)

    def prizes(self) -> tuple[int, ...]:
        """The next round's points, by place."""
        points = (TERMS.party_points if self.is_party_round else TERMS.match_points)[: len(self.members)]
        if not self.is_final:
            return points
        # First prize rises until the last player could win outright, with the leaders coming last.
        first, *rest = (each * TERMS.final_times for each in points)
        last, *ahead = sorted(member.points + member.handicap for member in self.members)
        to_beat = max(total + prize for total, prize in zip(ahead, rest, strict=True))
        return (max(first, to_beat - last + 1), *rest)

    def scored(self, ranks: Sequence[int]) -> Self:
        """The cup after a round in which the seats took these places. Those who tie get equal points."""
        prizes = self.prizes()
        gains = (prizes[rank - 1] + member.handicap for member, rank in zip(self.members, ranks, strict=True))
        members = (
            Member(old.player, old.points + gain, gain) for old, gain in zip(self.members, gains, strict=True)
        )
        return replace(self, members=tuple(members), played=self.played + 1)

    def reseated(self, seats: Sequence[tuple[Player, int | None]]) -> Self:
        """Each player comes with the seat that they held, or None. A newcomer starts level with the last."""
        if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
            raise BadSetup(
                tr(
                    "A party cup seats {least} to {most} players, not {count}.",
                    least=FEWEST_SEATS,
                    most=MOST_SEATS,
                    count=len(seats),
                )
            )
        least = min((member.points for member in self.members), default=0)
        members = []
        for seated, (_, held) in zip(with_characters([player for player, _ in seats]), seats, strict=True):
            members.append(
                Member(seated, least) if held is None else replace(self.members[held], player=seated)
            )
        return replace(
            self, members=tuple(members), programme=self._programme_for([each for each, _ in seats])
        )

    def _programme_for(self, players: Sequence[Player]) -> tuple[str, ...]:
        """A game still to come that cannot seat them gives way to the one that is drawn least."""
        spare = min((id for id in MINIGAMES if _can_seat(id, players)), key=self.programme.count)
        later = (game if _can_seat(game, players) else spare for game in self.programme[self.played :])
        return (*self.programme[: self.played], *later)
