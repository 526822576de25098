"""A turn on either ring: escaping, rolling, and the spaces that act along the way."""

from game.core.chance import DIE
from game.core.decisions import ROLL, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace import fast_track, ring
from game.ratrace.audits import audit
from game.ratrace.bank import WithBanking, repay, repay_preview
from game.ratrace.bankruptcy import go_bankrupt
from game.ratrace.state import RatRace
from game.wild.moves import steered
from game.wild.tricks import PLAYABLE, play_trick, trick_effect, trick_options

_ESCAPE = Option("escape")
_REPAY_AND_ROLL = Option("repay-roll")


class MissTurn(Step[RatRace], frozen=True):
    seat: Seat

    def run(self, state: RatRace) -> Steps:
        player = state.players[self.seat]
        rule = "ratrace.bankrupt" if player.bankrupt else "ratrace.downsized"
        player.missed_turns -= 1
        player.bankrupt = player.bankrupt and player.missed_turns > 0
        state.tell(rule, self.seat, "waits", left=player.missed_turns)
        return ()


class TakeTurn(WithBanking, frozen=True):
    def ask(self, state: RatRace) -> Decision:
        player = state.players[self.seat]
        dice = state.dice_choices(player)
        rolls = ROLL if len(dice) == 1 else tuple(Option(f"dice:{count}", count) for count in dice)
        if player.entry_income:
            return Decision(self.seat, "fast-turn", rolls + trick_options(state, self.seat))
        if player.can_escape:
            return Decision(self.seat, "escape", (_ESCAPE, *rolls, *self.banking(state)[:1]))
        # Without this, a player who only presses Confirm would pay for a forced loan for ever.
        if player.bank_loan and player.cash_flow >= 0 and player.repayable(state.content.bank):
            rolls = (_REPAY_AND_ROLL, *rolls)
        return Decision(self.seat, "turn", rolls + self.banking(state)[:1] + trick_options(state, self.seat))

    def choose(self, state: RatRace, answer: Answer) -> Steps:
        player = state.players[self.seat]
        if answer.option == "escape":
            fast_track.escape(state, self.seat)
            return [self]
        if answer.option == "repay-roll":
            repay(state, self.seat, player.repayable(state.content.bank))
            # Repaying can open the way out, which must not be rolled past.
            then = self if player.can_escape else Roll(self.seat, state.dice_choices(player)[0])
            return [*audit(state, self.seat), then]
        roll = Roll(self.seat, answer.value or state.dice_choices(player)[0])
        if answer.option in PLAYABLE:
            return play_trick(state, self.seat, answer, self, lambda: roll.run(state))
        return roll.run(state)

    def facts(self, state: RatRace) -> Facts:
        return fast_track.escape_facts(state, self.seat) if state.players[self.seat].can_escape else {}

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        player, bank = state.players[self.seat], state.content.bank
        if option.id == "repay-roll":
            return repay_preview(state, self.seat, player.repayable(bank))
        count = option.value or state.dice_choices(player)[0]
        return trick_effect(state, option) or {"count": count, "farthest": DIE * count}


class Roll(Step[RatRace], frozen=True):
    seat: Seat
    dice: int

    def run(self, state: RatRace) -> Steps:
        return steered(state, self.seat, self.dice) or self.go(
            state, tuple([state.roll() for _ in range(self.dice)])
        )

    def go(self, state: RatRace, dice: tuple[int, ...], steered: int = 0) -> Steps:
        """`steered` is the distance, where a Trick has settled it, and there are then no dice to show."""
        player, content = state.players[self.seat], state.content
        *passed, end = content.track.walk(player.space, steered or sum(dice))
        stops = (*[space for space in passed if space in content.paydays], end)
        player.space = stops[0]
        player.charity_turns = max(0, player.charity_turns - 1)
        if steered:
            rule = "ratrace.fast.move" if player.entry_income else "ratrace.move"
            state.tell(rule, self.seat, "steered", space=end, spaces=steered)
        elif player.entry_income:
            state.tell("ratrace.fast.move", self.seat, "", dice, space=end, card=content.fast[end])
        else:
            state.tell("ratrace.move", self.seat, "", dice, space=end, place=content.ring[end - 1])
        return (Arrive(self.seat, stops),)


class Arrive(Step[RatRace], frozen=True):
    """The first of `stops` acts: each pay day on the way, and then the space reached."""

    seat: Seat
    stops: tuple[int, ...]

    def run(self, state: RatRace) -> Steps:
        player = state.players[self.seat]
        player.space = self.stops[0]
        if player.space not in state.content.paydays:
            return (fast_track.land if player.entry_income else ring.land)(state, self.seat)
        if player.in_race and player.cash + player.cash_flow < 0:
            return go_bankrupt(state, self.seat)
        paid = (fast_track.payday if player.entry_income else ring.paycheck)(state, self.seat)
        return [*paid, Arrive(self.seat, self.stops[1:])] if self.stops[1:] else paid


class NobodyWins(Step[RatRace], frozen=True):
    def run(self, state: RatRace) -> Steps:
        state.crown([], "all-out")
        state.tell("ratrace.out", None, "all")
        return ()
