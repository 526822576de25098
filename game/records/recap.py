"""Where a continued match had got to, in a few rows for the window and the terminal alike."""

from game.core.reports import Row
from game.core.state import placed
from game.records.sitting import Sitting
from game.records.standings import standing
from language import for_the_ear, in_a_row, tr

LAST_EVENTS = 3


def recap(sitting: Sitting) -> list[Row]:
    """The round, the standings (with ids such as "seat:2"), the last events, and who is to play."""
    match, words = sitting.match, sitting.teller.words
    state, players = match.state, match.setup.players
    now, limit = max(1, state.round), match.setup.rounds
    when = (
        tr("Round {round} of {rounds}", round=now, rounds=limit) if limit else tr("Round {round}", round=now)
    )
    said = in_a_row(tr("Continuing {game}.", game=words.name), when)
    rows = [Row(words.name, when, said, icon=words.icon, strong=True)]
    for rank, seat in placed(state.ranks()):
        name = players[seat].name
        if players[1:]:
            name = tr("{rank:place}: {name}", rank=rank, name=name)
        value = standing(sitting, seat)
        said = for_the_ear(tr("{name}, {value}.", name=name, value=value))
        rows.append(Row(name, value, said, section=words.fortune.label, id=f"seat:{seat}"))
    telling = [
        report for report in sitting.history[-10 * LAST_EVENTS :] if report.beat not in ("quiet", "move")
    ]
    for report in map(sitting.looked_up, telling[-LAST_EVENTS:]):
        rows.append(
            Row(report.outcome or report.text, "", report.said, report.why, report.icon, tr("Last time"))
        )
    if match.decision:
        line = tr("{name} is next.", name=players[match.decision.seat].name)
        rows.append(Row(line, said=line, icon="👉", section=tr("Now"), strong=True))
    return rows
