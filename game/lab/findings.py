"""A trial's summary in words: the headings and rows that the terminal and the report page share."""

from msgspec import Struct
from msgspec.structs import astuple

from game.core.rulebook import Edition
from game.core.sentences import Sentences
from game.lab.tally import Rate, Summary
from language import decimal, number, place, tr, trn


class Finding(Struct, frozen=True):
    title: str
    # Each is a label, and the matches that it counts.
    rows: list[tuple[str, int]]
    # The share that each row would have in a fair game.
    fair: float | None = None


def headline(edition: Edition, summary: Summary) -> str:
    game, asked = edition.words.name, summary.asked
    if summary.pack:
        game = tr("{game}, with the pack {pack}", game=game, pack=summary.pack)
    if summary.matches < asked:
        matches = trn(
            "{played} of {count} match", "{played} of {count} matches", asked, played=summary.matches
        )
    else:
        matches = trn("{count} match", "{count} matches", asked)
    return trn(
        "{game}: {matches}, {count} decision, seed {seed}.",
        "{game}: {matches}, {count} decisions, seed {seed}.",
        summary.decisions,
        game=game,
        matches=matches,
        seed=str(summary.seed),
    )


def length(summary: Summary) -> str:
    least, median, mean, most = astuple(summary.rounds)
    figures = {"median": median, "mean": decimal(mean, 1), "least": least, "most": most}
    return tr("Rounds a match: median {median}, mean {mean}, from {least} to {most}.", **figures)


def findings(edition: Edition, summary: Summary) -> list[Finding]:
    seats, sentences = len(summary.seats), Sentences(edition.words.phrases, [])
    wins = [
        (tr("Seat {seat}, {kind}", seat=seat + 1, kind=summary.seats[seat]), count)
        for seat, count in enumerate(summary.wins)
    ]
    endings = [
        (sentences.shown(edition.words.endings[key], {"content": edition.content}), count)
        for key, count in summary.endings.items()
    ]
    odd = [row for row in ((tr("A shared win"), summary.shared), (tr("No winner"), summary.unwon)) if row[1]]
    found = [
        Finding(tr("Wins"), wins, 1 / seats if seats > 1 else None),
        Finding(
            tr("Wins by turn order"),
            [(place(turn), count) for turn, count in enumerate(summary.wins_by_turn, 1)] * (seats > 1),
            1 / seats,
        ),
        Finding(tr("How matches ended"), endings),
        Finding(tr("Matches without one winner"), odd),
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
                f"  {label:<{width}}  {number(count):>7}  {Rate.of(count, summary.matches)}"
                for label, count in finding.rows
            ]
        lines += ["", tr("Brackets give 95% intervals.")]
    return "\n".join(lines)
