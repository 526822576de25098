"""The end of the track or of the rounds, and the count that follows."""

from game.core.decisions import Seat
from game.core.steps import Step, Steps
from game.midlife.state import Midlife


class CallTime(Step[Midlife], frozen=True):
    out_of_time: bool

    def run(self, state: Midlife) -> Steps:
        if self.out_of_time:
            state.tell("midlife.time", None)
        else:
            state.tell("midlife.finish", state.turn, birthday=state.content.groups[-1].birthday)
        return ()


# Saves know it by its tag.
class FinalCount(Step[Midlife], frozen=True, tag="Tally"):
    seat: Seat

    def run(self, state: Midlife) -> Steps:
        player = state.players[self.seat]
        had, (zaps, stress, divorce) = player.cash, player.deductions(state.content)
        player.record((-zaps - stress - divorce, 0, 0))
        player.tallied = True
        state.tell(
            "midlife.tally",
            self.seat,
            had=had,
            lost=had - player.cash,
            for_zaps=-zaps or None,
            for_stress=-stress or None,
            for_divorce=-divorce or None,
        )
        return ()
