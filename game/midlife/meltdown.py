"""The other way to win: declare a meltdown, trade what is spare, and lose everything."""

from game.core.decisions import Amount, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.midlife.components import HUNDRED, RETREATS, Content
from game.midlife.midlifer import FIGURES, Midlifer, Shift, foreseen
from game.midlife.state import Midlife

_LAST_STRAW = (Option("melt"), Option("hold"))


def declare(state: Midlife, seat: Seat) -> None:
    state.players[seat].declared = True
    # The table has heard it, so it cannot be taken back.
    state.reveals += 1
    state.tell("midlife.declare", seat, career=state.career_of(seat))


def has_melted(player: Midlifer, content: Content) -> bool:
    return player.declared and player.limits_held(content.limits) == RETREATS


def can_melt(player: Midlifer, content: Content) -> bool:
    """Whether trading all that is spare would leave a player holding all three limits."""
    limits = content.limits
    if player.stress < limits.stress or player.divorce < limits.divorce:
        return False
    return player.cash + _traded(player, content, *spare(player, content))[0] <= limits.cash


def check_meltdown(state: Midlife, seat: Seat) -> Steps:
    """Crowns a declared player who holds all three limits, or offers the trade that would get them there."""
    player, content = state.players[seat], state.content
    if has_melted(player, content):
        state.crown([seat], "meltdown")
        state.tell("midlife.meltdown", seat)
    elif can_melt(player, content):
        return (LastStraw(seat),)
    return ()


def spare(player: Midlifer, content: Content) -> tuple[int, int]:
    """The stress and the divorce points above their limits."""
    return max(0, player.stress - content.limits.stress), max(0, player.divorce - content.limits.divorce)


def goals(player: Midlifer, content: Content) -> Facts:
    """What a declared player has still to lose and to gain, each with the phrase that tells it."""
    limits = content.limits
    gaps = (player.cash - limits.cash, limits.stress - player.stress, limits.divorce - player.divorce)
    facts: Facts = {}
    for figure, gap in zip(FIGURES, gaps, strict=True):
        phrase = f"{figure}-{'to-go' if gap > 0 else 'reached'}"
        facts |= {f"{figure}_goal": phrase if player.declared else None, f"{figure}_gap": gap}
    return facts


def trade_options(player: Midlifer, content: Content) -> tuple[Option, ...]:
    stress, divorce = spare(player, content)
    broke = "" if player.cash > content.limits.cash else "nothing-to-lose"
    return (
        _trade_option("trade-stress", stress, HUNDRED, broke if stress else "no-spare-stress"),
        _trade_option("trade-divorce", divorce, 1, broke if divorce else "no-spare-divorce"),
    )


def trade_effect(state: Midlife, seat: Seat, stress: int, divorce: int) -> Facts:
    player = state.players[seat]
    return foreseen(player, _traded(player, state.content, stress, divorce), state.content)


def trade(state: Midlife, seat: Seat, stress: int, divorce: int) -> Steps:
    player = state.players[seat]
    shift = player.record(_traded(player, state.content, stress, divorce))
    state.tell_shift("midlife.declare.trade", seat, shift)
    return check_meltdown(state, seat)


class LastStraw(Step[Midlife], frozen=True):
    """One trade would win. It is offered at once, before the next card can spoil it."""

    seat: Seat

    def ask(self, state: Midlife) -> Decision:
        return Decision(self.seat, "last-straw", _LAST_STRAW)

    def facts(self, state: Midlife) -> Facts:
        return trade_effect(state, self.seat, *spare(state.players[self.seat], state.content))

    def resolve(self, state: Midlife, answer: Answer) -> Steps:
        if answer.option == "hold":
            return ()
        return trade(state, self.seat, *spare(state.players[self.seat], state.content))


def _traded(player: Midlifer, content: Content, stress: int, divorce: int) -> Shift:
    lost = stress // HUNDRED * content.trade.stress + divorce * content.trade.divorce
    return player.floored(-lost, -stress, -divorce)


def _trade_option(id: str, most: int, step: int, blocked: str) -> Option:
    if blocked:
        return Option(id, blocked=blocked, free=True)
    return Option(id, amount=Amount(step, most, step, marks=(("all-spare", most),)), free=True)
