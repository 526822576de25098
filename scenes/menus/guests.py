"""Until the seats overlay calls `played_by` of scenes/input/seating.py."""

from scenes.menus.slots import PlayerSlot as Guest

__all__ = ["Guest"]
