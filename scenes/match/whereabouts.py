"""The answer to Where am I, from what the table has been told so far, so that it spoils no spin."""

from game.core.boards import Track
from game.core.state import ranked
from game.core.visible import CommonLooks, CommonTable
from language import in_a_row, tr
from scenes.match.live import LiveMatch
from scenes.match.playback import Playback
from scenes.stage.world import World


def whereabouts(live: LiveMatch, world: World) -> str:
    """For whoever pressed, or with no seat of theirs, for the player whose turn it is."""
    playback, actor = live.playback, live.app.actor
    seat = actor if actor is not None and actor in live.match.state.seats else playback.active or 0
    context, rounds = playback.context, playback.start.settings.get("rounds")
    table, ranks = context.table(CommonTable), ranked(context.fortunes)
    about = {"name": playback.name_of(seat), "rank": ranks[seat], "count": len(ranks)}
    if len(ranks) == 1:
        rank = playback.name_of(seat)
    elif ranks.count(ranks[seat]) > 1:
        rank = tr("{name}: {rank:place} of {count}, in a tie.", **about)
    else:
        rank = tr("{name}: {rank:place} of {count}.", **about)
    now = max(1, table.round)
    when = (
        tr("Round {round} of {rounds}", round=now, rounds=rounds)
        if rounds
        else tr("Round {round}", round=now)
    )
    return in_a_row(
        rank,
        live.sitting.teller.glance(seat, playback.tableau.figures[seat]),
        *place_in_words(playback, world, context.looks(CommonLooks, seat).space),
        when,
        tr("It is {name}'s turn.", name=playback.name_of(table.turn)) if table.round else "",
    )


def place_in_words(playback: Playback, world: World, at: int | None) -> list[str]:
    if at is None or not playback.start.board:
        return []
    board, words = playback.start.board, playback.words
    zone = words.zones.get(board[at].zone, board[at].zone)
    lines = [tr("On {space}.", space=board[at].label), *world.marks(at, playback.tableau), zone]
    ahead = Track([space.exits for space in board]).walk(at, len(board))
    for distance, index in enumerate(ahead, 1):
        if words.spaces[board[index].kind].landmark:
            return [*lines, tr("{space} in {distance}.", space=board[index].label, distance=distance)]
    return lines
