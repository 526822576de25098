"""A trial's summary in words: the headings and rows that the terminal and the report page share."""

from msgspec import Struct
from msgspec.structs import astuple

from game.core.rulebook import Edition
from game.core.sentences import PLACES, Sentences
from game.lab.tally import Rate, Summary


class Finding(Struct, frozen=True):
    title: str
    # Each is a label, and the matches that it counts.
    rows: list[tuple[str, int]]
    # The share that each row would have in a fair game.
    fair: float | None = None


def headline(edition: Edition, summary: Summary) -> str:
    pack = f", with the pack {summary.pack}" if summary.pack else ""
    stopped = f" of {summary.asked:,}" if summary.matches < summary.asked else ""
    matches = "match" if summary.asked == 1 else "matches"
    return (
        f"{edition.words.name}{pack}: {summary.matches:,}{stopped} {matches}, "
        f"{summary.decisions:,} decisions, seed {summary.seed}."
    )


def length(summary: Summary) -> str:
    least, median, mean, most = astuple(summary.rounds)
    return f"Rounds a match: median {median}, mean {mean:.1f}, from {least} to {most}."


def findings(edition: Edition, summary: Summary) -> list[Finding]:
    seats, sentences = len(summary.seats), Sentences(edition.words.phrases, [])
    wins = [(f"Seat {seat + 1}, {summary.seats[seat]}", count) for seat, count in enumerate(summary.wins)]
    endings = [
        (sentences.shown(edition.words.endings[key], {"content": edition.content}), count)
        for key, count in summary.endings.items()
    ]
    odd = [row for row in (("A shared win", summary.shared), ("No winner", summary.unwon)) if row[1]]
    found = [
        Finding("Wins", wins, 1 / seats if seats > 1 else None),
        Finding(
            "Wins by turn order",
            list(zip(PLACES, summary.wins_by_turn, strict=False)) * (seats > 1),
            1 / seats,
        ),
        Finding("How matches ended", endings),
        Finding("Matches without one winner", odd),
    ]
    return [finding for finding in found if finding.rows]


def as_text(edition: Edition, summary: Summary) -> str:
    lines = [headline(edition, summary)]
    if summary.matches:
        lines.append(length(summary))
        for finding in findings(edition, summary):
            width = max(len(label) for label, _ in finding.rows)
            lines += ["", finding.title]
            lines += [
                f"  {label:<{width}}  {count:>7,}  {Rate.of(count, summary.matches)}"
                for label, count in finding.rows
            ]
        lines += ["", "Brackets give 95% intervals."]
    return "\n".join(lines)
