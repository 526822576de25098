"""Reads a theme through pygame-gui. The files in `art/themes/` alone say how widgets look.

`base.json` has the shapes, in pixels at 1080p, and each theme's own file is loaded over it. To pygame-gui's
keys they add the colours `dimming` and `muted_text`, `accent_text`, `gain_text` and `loss_text` (also with
`hovered_` in front), the shadow's `drop` and the ring's `gap`. The focused item is drawn as "hovered".
The shadow and the ring follow the corners of what they surround. A gradient runs from top to bottom, over
the height of the corners, and has three colours; the middle one fills the rest.
"""

from functools import cache
from pathlib import Path
from typing import cast

import pygame
from msgspec import Struct
from pygame import Color
from pygame_gui import UIManager
from pygame_gui.core import ColourGradient, UIAppearanceTheme

from art.palettes import Skin

FOLDER = Path(__file__).with_name("themes")


class Controls(Struct, frozen=True):
    """What lies on a panel or a button: a gauge, a scroll bar, a text field and a hint's key."""

    track: Skin
    level: Skin
    rail: Skin
    thumb: Skin
    field: Skin
    selection: Skin
    key_cap: Skin


class Theme:
    def __init__(self, name: str, folder: Path = FOLDER) -> None:
        pygame.font.init()
        self.manager = UIManager((1024, 1024), folder / "base.json", enable_live_theme_updates=False)
        self.data = cast(UIAppearanceTheme, self.manager.get_theme())
        self.data.load_theme(folder / f"{name}.json")
        # 4 MB that only a running manager would use.
        self.data.shape_cache.cache_surfaces.clear()

        self.panel = self.skin("panel")
        self.card = self.skin("panel", "@card")
        self.tag = self.skin("panel", "@tag")
        self.plaque = self.skin("panel", "@plaque")
        self.caption = self.skin("panel", "@caption")
        self.sheet = self.skin("panel", "@sheet")
        # The same in every theme: a picture's frame, a stage's prop, a block of colour and a part of a bar.
        self.paper = self.skin("panel", "@paper")
        self.prop = self.skin("panel", "@prop")
        self.tile = self.skin("panel", "@tile")
        self.segment = self.skin("panel", "@segment")

        self.shadow = self.skin("panel", "@shadow")
        self.shadow_drop = self._length("drop", ["@shadow"])
        self.focus_ring = self.skin("panel", "@ring")
        self.ring = self.focus_ring.edge
        self.ring_gap = self._length("gap", ["@ring"])
        # Laid over whatever is behind an overlay.
        self.dimming = tuple(self.data.get_colour("dimming"))

        self.item = self.skin("button")
        self.focus = self.skin("button", state="hovered")
        self.selected = self.skin("button", state="selected")
        self.disabled = self.skin("button", state="disabled")
        self.go = self.skin("button", "@go")
        self.go_focus = self.skin("button", "@go", "hovered")
        self._controls, self._inverse_controls = self._read_controls("@"), self._read_controls("@inverse_")

    def controls(self, ground: Skin) -> Controls:
        """The "inverse" ones are for a light ground in a dark theme, and a dark ground in a light one."""
        return self._controls if ground.ink == self.panel.ink else self._inverse_controls

    def skin(self, element: str, class_id: str = "@plain", state: str = "normal") -> Skin:
        ids, prefix = [class_id, element], "hovered_" if state == "hovered" else ""
        fill_key, edge_key = colour_keys(element, state)
        return Skin(
            fill=self._colour(fill_key, ids),
            edge=self._colour(edge_key, ids),
            ink=self._colour("normal_text" if state == "full" else f"{state}_text", ids),
            muted=self._colour(f"{prefix}muted_text", ids),
            accent=self._colour(f"{prefix}accent_text", ids),
            gain=self._colour(f"{prefix}gain_text", ids),
            loss=self._colour(f"{prefix}loss_text", ids),
            element=element,
            class_id=class_id,
            state=state,
            radius=self._length("shape_corner_radius", ids),
            border=self._length("border_width", ids),
            shadow=self._length("shadow_width", ids),
        )

    def _read_controls(self, prefix: str) -> Controls:
        return Controls(
            track=self.skin("status_bar", f"{prefix}track"),
            level=self.skin("status_bar", f"{prefix}level", "full"),
            rail=self.skin("vertical_scroll_bar", f"{prefix}rail"),
            thumb=self.skin("button", f"{prefix}thumb"),
            field=self.skin("text_entry_line", f"{prefix}field"),
            selection=self.skin("text_entry_line", f"{prefix}field", "selected"),
            key_cap=self.skin("button", f"{prefix}key_cap"),
        )

    def _colour(self, key: str, ids: list[str]) -> str:
        found = self.data.get_colour_or_gradient(key, ids)
        colour = found.colour_2 if isinstance(found, ColourGradient) else found
        assert isinstance(colour, Color)
        return colour.hex[:7]

    def _length(self, key: str, ids: list[str]) -> int:
        found = self.data.get_misc_data(key, ids)
        # A border comes back with a width for each side.
        return int(found["left"] if isinstance(found, dict) else found)


def colour_keys(element: str, state: str) -> tuple[str, str]:
    """pygame-gui's names for the fill and the border."""
    if element == "status_bar":
        return "filled_bar" if state == "full" else "unfilled_bar", "normal_border"
    if element == "button" or state == "selected":
        return f"{state}_bg", f"{state}_border"
    return "dark_bg", "normal_border"


load_theme = cache(Theme)
