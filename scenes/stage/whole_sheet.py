"""A sheet that is too long for a list, and has a picture that shows all of it at once."""

from collections.abc import Mapping

from game.core.reports import Row
from scenes.stage.stages import Stage


class WholeSheet(Stage):
    """A world offers one as its "whole-sheet" stage."""

    # By id: the sheet as it is, and as it was before it last changed.
    rows: Mapping[str, Row] = {}
    earlier: Mapping[str, Row] = {}

    @property
    def can_draw(self) -> bool:
        raise NotImplementedError

    def tied_to(self, row: Row) -> Row | None:
        """The line of another part that belongs with this one."""
        raise NotImplementedError

    def statement_of(self, row: Row) -> str:
        """The name of the larger whole that this line's part belongs to, if any."""
        raise NotImplementedError
