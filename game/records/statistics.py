"""What each player did in a match of any game, worked out from its events. See docs/stored-data.md."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.decisions import Seat
from game.core.reports import Report, Row
from game.core.words import Words, is_wild
from game.records.achievements import Achievement, Statistic, exchanges_of, statistics_of
from game.records.finale.script import is_among
from game.records.log import End, Start
from game.records.sitting import Sitting
from language import for_the_ear, money, number, tr

# A measure's name -> its value. One that is left out is 0.
Measures = dict[str, int]


class Career(Struct, forbid_unknown_fields=True):
    """One profile's finished matches of one game."""

    played: int = 0
    won: int = 0
    totals: Measures = field(default_factory=dict)
    bests: Measures = field(default_factory=dict)

    def add(self, measures: Measures) -> None:
        self.played += 1
        self.won += measures["won"]
        for name, value in measures.items():
            self.totals[name] = self.totals.get(name, 0) + value
            self.bests[name] = max(self.bests.get(name, value), value)

    def measures(self) -> Measures:
        return {"total.played": self.played} | {f"total.{name}": value for name, value in self.totals.items()}

    def progress(self, achievement: Achievement) -> float:
        """How near the best match came, below 1. It is 0 for an achievement that asks for several things."""
        if achievement.most or len(achievement.least) != 1:
            return 0.0
        ((name, bound),) = achievement.least.items()
        return min(0.99, max(0, (self.bests | self.measures()).get(name, 0)) / bound)


def fortunes(opening: Start, history: Sequence[Report]) -> list[list[int]]:
    """Each player's fortune at the start and at the end of every round, for a chart."""
    now = [player.looks.get("fortune", 0) for player in opening.players]
    by_round = {0: now[:]}
    for report in history:
        for show in report.shows:
            if show.look == "fortune" and show.player is not None:
                now[show.player] = show.value
        by_round[report.round] = now[:]
    return [list(line) for line in zip(*by_round.values(), strict=True)]


def measure(opening: Start, history: Sequence[Report], end: End) -> list[Measures]:
    """Each player's measures. It takes log lines, so a replay has statistics too."""
    everyone = [_from_events(opening, history, seat) for seat in range(len(opening.players))]
    lines = fortunes(opening, history)
    halfway = [line[len(line) // 2] for line in lines]
    for seat, (measures, line) in enumerate(zip(everyone, lines, strict=True)):
        others = halfway[:seat] + halfway[seat + 1 :]
        measures |= {
            "won": int(seat in end.winners),
            "place": end.ranks[seat] if end.ranks else 0,
            "rivals": len(others),
            "rounds": history[-1].round if history else 0,
            "fortune": line[-1],
            "peak": max(line),
            "last_halfway": int(bool(others) and halfway[seat] < min(others)),
        }
        if end.ending:
            measures[f"ending.{end.ending}"] = 1
    return everyone


def _from_events(opening: Start, history: Sequence[Report], seat: Seat) -> Measures:
    now = Counter(opening.players[seat].figures)
    most, least = dict(now), dict(now)
    counts: Counter[str] = Counter()
    exchanges = exchanges_of(opening.game)
    for report in history:
        if report.player == seat:
            counts[f"times.{report.rule}"] += 1
            if report.line:
                counts[f"times.{report.rule}/{report.line}"] += 1
            if "slips" in report.data:
                counts.update(answers=report.data["asked"], slips=report.data["slips"])
        counts.update(_wild_deeds(report, seat))
        for change in (change for change in report.changes if change.player == seat):
            now[change.figure] += change.by
            most[change.figure] = max(most.get(change.figure, 0), now[change.figure])
            least[change.figure] = min(least.get(change.figure, 0), now[change.figure])
            if change.figure == "cash":
                way, biggest = ("gained", "biggest_gain") if change.by > 0 else ("paid", "biggest_bill")
                counts[f"{way}.{report.rule}"] += abs(change.by)
                if is_wild(report.rule):
                    counts[f"{way}.wild"] += abs(change.by)
                if not is_among(report, exchanges):
                    counts[way] += abs(change.by)
                    counts[biggest] = max(counts[biggest], abs(change.by))
    ends = {"final": now, "most": most, "least": least}
    return dict(counts) | {
        f"{end}.{name}": value for end, each in ends.items() for name, value in each.items()
    }


def _wild_deeds(report: Report, seat: Seat) -> Iterator[str]:
    """What the events of Wild rules say of a player, who need not be the one that they happen to."""
    data = report.data
    if is_wild(report.rule):
        deeds = {
            "wild": report.line == "dealt",
            "wild.tricks": ("played" in data and report.player == seat)
            or (report.line, data.get("giver")) == ("blocked", seat),
            "wild.tricked": "played" in data and data.get("victim") == seat,
            "wild.minigames_won": bool(report.minigame) and seat in data.get("winners", (report.player,)),
            "wild.guessed": seat in data.get("right", ()),
        }
        yield from (measure for measure, is_so in deeds.items() if is_so)


def measures_of(sitting: Sitting) -> list[Measures]:
    return measure(sitting.opening, sitting.history, sitting.end_line())


def match_rows(game: str, words: Words, measures: Measures) -> list[Row]:
    """One player's match, for the results. Every player gets the same rows, in the same order."""
    return [
        _row(each, words, measures.get(each.measure, 0)) for each in statistics_of(game, "wild" in measures)
    ]


def career_rows(game: str, words: Words, career: Career) -> list[Row]:
    """A profile's record in one game."""
    played = _row(Statistic(tr("Matches played"), "🎲", "played"), words, career.played)
    rows = [played, _row(Statistic(tr("Wins"), "🏆", "won"), words, career.won)]
    for each in statistics_of(game, "wild" in career.totals):
        over_matches = career.bests if each.best else career.totals
        rows.append(
            _row(replace(each, label=each.record or each.label), words, over_matches.get(each.measure, 0))
        )
    return rows


def _row(statistic: Statistic, words: Words, figure: int) -> Row:
    value = money(figure, units=words.phrases) if statistic.money else number(figure)
    said = for_the_ear(tr("{label}: {value}", label=statistic.label, value=value))
    return Row(statistic.label, value, said, icon=statistic.icon, id=statistic.measure)
