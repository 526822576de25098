"""A question in words for several seats at once."""

from game.core.decisions import Seat
from game.core.match import Match
from game.core.steps import Facts
from game.core.teller import Teller


class GroupTeller(Teller):
    """Where a question would name its seat, it names the group, such as "Ann and Bo"."""

    def __init__(self, match: Match, group: str) -> None:
        super().__init__(match, keeps_speech=True)
        self._group = group

    def _about_seat(self, view: Match, seat: Seat) -> Facts:
        return super()._about_seat(view, seat) | {"name": self._group}
