"""Burnout Ranch, Heartbreak Gulch and Broke City: going, staying and coming back."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife.components import RETREATS, Content, Retreat
from game.midlife.midlifer import Midlifer, Shift, foreseen
from game.midlife.state import Midlife

_STAY_OR_LEAVE = (Option("stay"), Option("leave"))


def send_away(state: Midlife, seat: Seat, reached: tuple[Retreat, ...]) -> None:
    player = state.players[seat]
    present, due = player.visits[:1], {*player.visits[1:], *reached}
    player.visits = present + [retreat for retreat in RETREATS if retreat in due]
    if not present:
        _arrive(state, seat)
    for later in reached if present else reached[1:]:
        state.tell("midlife.retreat", seat, "queued", retreat=state.content.retreat(later))


def rejoin(state: Midlife, seat: Seat) -> None:
    player = state.players[seat]
    player.visits, player.had_crisis = [], False
    player.space = state.content.group_start(player.space)
    state.tell("midlife.retreat.return", seat, group=state.content.group_at(player.space))


def cure(player: Midlifer, content: Content) -> Shift:
    """What one more turn at their retreat would do for a player."""
    match player.visits[0]:
        case "ranch":
            return 0, -max(0, min(content.ranch.sheds, player.stress - content.ranch.floor)), 0
        case "gulch":
            return player.floored(divorce=-content.gulch.sheds)
        case "city":
            return content.city.earns if player.turns_spent < content.city.most_turns else 0, 0, 0


class RetreatTurn(Step[Midlife], frozen=True):
    """A player must stay while past the limit, must leave when it no longer helps, and otherwise chooses."""

    seat: Seat

    def ask(self, state: Midlife) -> Decision | None:
        player = state.players[self.seat]
        if player.visits[0] in player.limits_held(state.content.limits) or not any(
            cure(player, state.content)
        ):
            return None
        return Decision(self.seat, "retreat", _STAY_OR_LEAVE)

    def facts(self, state: Midlife) -> Facts:
        player, content = state.players[self.seat], state.content
        return foreseen(player, cure(player, content), content) | {
            "here": content.retreat(player.visits[0]),
            "next": content.retreat(player.visits[1]) if player.visits[1:] else None,
            "group": None if player.visits[1:] else content.group_at(player.space),
        }

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        return self._stay(state) if answer.option == "stay" else self._leave(state)

    def run(self, state: Midlife) -> Steps:
        return self._stay(state) if any(cure(state.players[self.seat], state.content)) else self._leave(state)

    def _stay(self, state: Midlife) -> Steps:
        player = state.players[self.seat]
        shift = player.record(cure(player, state.content))
        player.turns_spent += 1
        state.tell_shift(f"midlife.retreat.{player.visits[0]}", self.seat, shift, turns=player.turns_spent)
        return ()

    def _leave(self, state: Midlife) -> Steps:
        player = state.players[self.seat]
        del player.visits[0]
        if player.visits:
            _arrive(state, self.seat)
        else:
            rejoin(state, self.seat)
        return state.restart_turn(self.seat)


def _arrive(state: Midlife, seat: Seat) -> None:
    player = state.players[seat]
    player.turns_spent = 0
    which = player.visits[0]
    state.tell("midlife.retreat", seat, retreat=state.content.retreat(which), which=which)
