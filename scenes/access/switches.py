"""Makes any key, button or click a switch, for a seat that scans."""

from game.records.settings import Needs
from scenes.input.bindings import Bindings
from scenes.input.signals import POINTER, Action, Point, Press

CLICKED = Press(POINTER, Action.CONFIRM, "left button")


def is_a_press(signal: Press | Point) -> bool:
    """A repeat is not, and nor is a pointer that only moves or comes up."""
    return signal.down if isinstance(signal, Point) else not signal.repeat


def chooses(signal: Press | Point, needs: Needs, bindings: Bindings) -> bool:
    """Of two switches, the one that hints show for Confirm chooses. Any other steps."""
    control = CLICKED.control if isinstance(signal, Point) else signal.control
    confirms = bindings.controls(Action.CONFIRM)
    return needs.scanning == "one-switch" or control == (confirms[0] if confirms else CLICKED.control)
