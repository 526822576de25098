"""Where a continued match had got to, in a few rows for the window and the terminal alike."""

from game.core.reports import Row
from game.core.sentences import PLACES
from game.core.state import placed
from game.records.sitting import Sitting
from game.records.standings import standing
from language import for_the_ear, tr

LAST_EVENTS = 3


def recap(sitting: Sitting) -> list[Row]:
    """The round, the standings (with ids such as "seat:2"), the last events, and who is to play."""
    match, words = sitting.match, sitting.teller.words
    state, players = match.state, match.setup.players
    limit = f" of {match.setup.rounds}" if match.setup.rounds else ""
    when = f"Round {max(1, state.round)}{limit}"
    rows = [Row(words.name, when, f"Continuing {words.name}. {when}.", icon=words.icon, strong=True)]
    for rank, seat in placed(state.ranks()):
        name = f"{PLACES[rank - 1]}: {players[seat].name}" if players[1:] else players[seat].name
        value = standing(sitting, seat)
        said = for_the_ear(tr("{name}, {value}.", name=name, value=value))
        rows.append(Row(name, value, said, section=words.fortune.label, id=f"seat:{seat}"))
    telling = [
        report for report in sitting.history[-10 * LAST_EVENTS :] if report.beat not in ("quiet", "move")
    ]
    for report in map(sitting.looked_up, telling[-LAST_EVENTS:]):
        rows.append(Row(report.outcome or report.text, "", report.said, report.why, report.icon, "Last time"))
    if match.decision:
        line = f"{players[match.decision.seat].name} is next."
        rows.append(Row(line, said=line, icon="👉", section="Now", strong=True))
    return rows
