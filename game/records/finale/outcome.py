"""How a finished match came out: who is where, and what each event did to each fortune."""

from functools import cached_property
from typing import Any, NamedTuple

from game.core.decisions import Seat
from game.core.reports import Report, Row
from game.core.sentences import Sentences
from game.core.state import placed
from game.core.steps import Facts
from game.records.finale.script import script_of
from game.records.sitting import Sitting
from game.records.standings import amount, tie_break
from game.records.statistics import Measures, fortunes, measures_of


class Deed(NamedTuple):
    """An event, and what it did to one player."""

    report: Report
    swing: int
    cash: int


class Finale:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.words = sitting.teller.words
        self.script = script_of(sitting.opening.game)
        self.names = [player.name for player in sitting.match.setup.players]
        self.seats = range(len(self.names))
        end = sitting.end_line()
        self.winners, self.ranks, self._ending = end.winners, end.ranks, end.ending
        # First place first.
        self.order = [seat for _, seat in placed(self.ranks)]
        self.tie_breaks = [tie_break(sitting, seat) for seat in self.seats]
        # Each player's fortune at the end of each of `rounds`, which begin with 0.
        self.lines = fortunes(sitting.opening, sitting.history)
        self.rounds = sorted({0, *(report.round for report in sitting.history)})
        self._sentences = Sentences(self.words.phrases | self.script.phrases, self.names)

    @cached_property
    def measures(self) -> list[Measures]:
        return measures_of(self.sitting)

    @cached_property
    def leaders(self) -> list[Seat | None]:
        """Who was ahead, alone, at the end of each of `rounds`."""
        return [
            now.index(max(now)) if len(now) > 1 and now.count(max(now)) == 1 else None
            for now in zip(*self.lines, strict=True)
        ]

    @cached_property
    def deeds(self) -> list[list[Deed]]:
        """For each seat, every event of the match."""
        return [self._deeds_of(seat) for seat in self.seats]

    @property
    def ending(self) -> str:
        facts = {"content": self.sitting.match.edition.content}
        return self._sentences.shown(self.words.endings[self._ending], facts)

    @property
    def verdict(self) -> str:
        phrase = ("nobody-wins", "one-wins", "win-shared")[min(2, len(self.winners))]
        return self.phrase(phrase, winners=self.winners).label

    def place(self, seat: Seat) -> str:
        place = self.script.places[self.ranks[seat] - 1]
        return self.phrase("joint", place=place).label if self.ranks.count(self.ranks[seat]) > 1 else place

    def placing(self, seat: Seat) -> Row:
        """A lone winner's has no name in it, as it follows the verdict."""
        if not self.winners:
            return self.phrase("unplaced", seat, seats=[seat])
        phrases = self.script.phrases
        placing = phrases["winning" if list(self.winners) == [seat] else "placing"]
        return self.row(f"{placing}[[ {phrases['tie-break']}]]", seat, "", {"tie": self.tie_breaks[seat]})

    def called(self, seats: list[Seat]) -> str:
        """Those who share a place, without their fortunes."""
        return self.phrase("called" if self.winners else "unplaced", seats[0], seats=seats).label

    def amount(self, fortune: int) -> str:
        return amount(self.sitting.opening.game, fortune)

    def times(self, count: int) -> str:
        return self.phrase({1: "once", 2: "twice"}.get(count, "times"), n=count).label if count else ""

    def phrase(self, key: str, seat: Seat | None = None, icon: str = "", **facts: Any) -> Row:
        return self.row(self.script.phrases[key], seat, icon, facts)

    def row(self, template: str, seat: Seat | None, icon: str, facts: Facts) -> Row:
        """A sentence about a player, whose name is its section."""
        name = "" if seat is None else self.names[seat]
        if seat is not None:
            facts = {"name": name, "place": self.place(seat), "fortune": self.lines[seat][-1]} | facts
        shown, spoken = self._sentences.shown(template, facts), self._sentences.spoken(template, facts)
        return Row(shown, said=spoken, icon=icon, section=name)

    def _deeds_of(self, seat: Seat) -> list[Deed]:
        deeds, fortune = [], self.sitting.opening.players[seat].looks.get("fortune", 0)
        for report in self.sitting.spoken_history:
            shown = (show.value for show in report.shows if (show.player, show.look) == (seat, "fortune"))
            before, fortune = fortune, next(shown, fortune)
            deeds.append(Deed(report, fortune - before, report.change_in(seat, "cash")))
        return deeds
