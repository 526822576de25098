"""A player's score card: how near each limit is, and all that they have gained and lost."""

from game.core.decisions import Seat
from game.core.state import Line
from game.midlife.components import mood_at
from game.midlife.midlifer import FIGURES
from game.midlife.state import Midlife


def score_card(state: Midlife, seat: Seat) -> list[Line]:
    player, content = state.players[seat], state.content
    limits, full_purse = content.limits, content.start.cash
    stress = {
        "mood": mood_at(content.stress_moods, player.stress),
        "to_go": max(0, limits.stress - player.stress),
    }
    divorce = {"mood": mood_at(content.divorce_moods, player.divorce)}
    lines = [
        Line("cash", gauge=(max(0, min(player.cash, full_purse)), full_purse)),
        Line("stress", stress, gauge=(min(player.stress, limits.stress), limits.stress)),
        Line("divorce", divorce, gauge=(min(player.divorce, limits.divorce), limits.divorce)),
        Line("zaps"),
        Line("worth", {"worth": player.worth(content)}),
    ]
    for figure, gained, lost in zip(FIGURES, player.gains, player.losses, strict=True):
        began = getattr(player, figure) - gained + lost
        lines.append(Line(f"{figure}-record", {"began": began, "gained": gained, "lost": lost}))
    lines += [
        Line("career", {"career": state.career_of(seat)}),
        Line("stress-mood", stress),
        Line("divorce-mood", divorce),
    ]
    if player.visits:
        lines += [
            Line("due" if order else "retreat", {"retreat": content.retreat(retreat)}, str(order))
            for order, retreat in enumerate(player.visits)
        ]
    else:
        lines.append(
            Line("age", {"group": content.group_at(player.space), "to_go": content.finish - player.space})
        )
    if player.phrase:
        lines.append(Line("hypnotised"))
    if player.declared:
        lines.append(Line("declared", {"held": len(player.limits_held(limits))}))
    return lines
