"""What an overlay may ask of the scene that it lies over, without importing that scene."""

from typing import Protocol

from game.core.reports import Report
from scenes.app.scene import Scene
from scenes.ui.items import ButtonHint


class Host(Protocol):
    @property
    def hurry_label(self) -> str:
        """What Confirm is said to do while something plays by itself. Pass it to `tr`."""

    @property
    def overlays(self) -> list[Scene]:
        """The scenes above it, lowest first."""

    def review_hints(self) -> list[ButtonHint]: ...

    def open_menu(self) -> None: ...

    def hurry(self) -> None:
        """Takes the report that is being told, if any, straight to its result."""

    def close_overlays(self) -> None: ...

    def close(self) -> None: ...

    def waits_for(self, report: Report) -> bool:
        """Whether a report stays until Confirm."""

    def reader_of(self, report: Report) -> int | None:
        """The seat whose Confirm a waiting report needs; None for anyone's."""

    def is_asked_next(self, report: Report) -> bool:
        """Whether a player is about to be asked about this same card, so that it can be read then."""
