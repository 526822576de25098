"""Breaks: everyone plays a minigame, for prizes and Tricks."""

from collections.abc import Sequence

from game.core.decisions import Seat
from game.core.state import placed, ranked
from game.core.steps import Step, Steps
from game.wild.hands import gain_trick, has_full_hand
from game.wild.minigames import Contest, draw_minigame, minigame_label
from game.wild.money import Share, award, share_facts
from game.wild.state import AnyWild


def interval(state: AnyWild) -> int:
    """In rounds. A short match has a break half way."""
    terms, setup = state.terms, state.setup
    usual = terms.quick_break_every if setup.is_on("quick") else terms.break_every[len(state.players) - 1]
    return min(usual, (setup.rounds + 1) // 2) if setup.rounds else usual


def next_break(state: AnyWild) -> int | None:
    """The round after which it comes, if there is to be another."""
    is_owed = state.extras.breaks < state.terms.most_breaks - 1 and state.hooks.may_end_suddenly(state)
    after = state.extras.last_break + (1 if is_owed else interval(state))
    is_in_time = not state.setup.rounds or after < state.setup.rounds
    return after if is_in_time and state.extras.breaks < state.terms.most_breaks else None


class CallBreak(Step[AnyWild], frozen=True):
    def run(self, state: AnyWild) -> Steps:
        state.extras.breaks += 1
        state.extras.last_break = state.round - 1
        if not (seats := tuple(state.contenders())):
            return ()
        contest = PlayBreak(draw_minigame(state, seats), seats)
        state.tell("wild.break", None, "called", **contest.facts(state))
        return (contest,)


class PlayBreak(Contest, frozen=True):
    def settle(self, state: AnyWild, scores: Sequence[int]) -> Steps:
        places, stakes = ranked(scores)[: len(self.seats)], state.terms.prizes
        if self.seats[1:]:
            won = [stakes[place - 1] if place <= len(stakes) else 0 for place in places]
        else:
            won = [stakes[0] * _share_of_the_best(scores)]
        prizes = {seat: state.dollars(each, seat) for seat, each in zip(self.seats, won, strict=True)}
        after = award(state, "wild.break", prizes)
        order = [(place, self.seats[at]) for place, at in placed(places)]
        winners = [seat for place, seat in order if place == 1]
        state.tell(
            "wild.break",
            None,
            "alone" if len(self.seats) == 1 else "shared" if winners[1:] else "",
            minigame=minigame_label(self.minigame),
            seats=self.seats,
            scores=scores[: len(self.seats)],
            places=places,
            winners=winners,
            winnings="winnings",
            score=scores[0],
            best=max(scores),
            **share_facts(Share(seat, prizes[seat]) for _, seat in order),
        )
        full = tuple(seat for seat in winners if has_full_hand(state, seat))
        for seat in winners:
            gain_trick(state, seat)
        return [*after, HelpUnderdog(full)]


def _share_of_the_best(scores: Sequence[int]) -> float:
    """In tenths."""
    floor = min(0, *scores)
    return round((scores[0] - floor) / (max(scores) - floor), 1) if max(scores) > floor else 1


class HelpUnderdog(Step[AnyWild], frozen=True):
    # Winners who have just been told that they have no room for a Trick.
    full: tuple[Seat, ...] = ()

    def run(self, state: AnyWild) -> Steps:
        for seat in state.contenders():
            if seat not in self.full and state.doing_better(seat) and not state.doing_worse(seat):
                gain_trick(state, seat, "wild.underdog")
        return ()
