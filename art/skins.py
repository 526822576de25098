"""Skins as nine-slices: a pygame-gui widget draws each one once, small, and that is stretched to any size."""

import re
from functools import lru_cache
from itertools import product

import pygame
from pygame import Color, Rect, Surface
from pygame_gui.core import ObjectID, UIElement
from pygame_gui.elements import UIButton, UIPanel, UIStatusBar, UITextEntryLine, UIVerticalScrollBar

from art.backends.base import Piece
from art.palettes import Skin
from art.theme import Theme, colour_keys

# A corner radius, a border width and a shadow width, in real pixels.
_Shape = tuple[int, int, int]

# Long parts are tiled, since SDL copies many times faster than it fills or scales.
_FLAT_TILE = (1023, 16)
_EDGE_TILE = 255
# The straight part between a small widget's corners.
_MIDDLE = 5
# Places among the nine slices.
_CENTRE, _EDGES = 4, (1, 3, 5, 7)


def skin_pieces(theme: Theme, skin: Skin, rect: Rect, unit: float, hollow: bool = False) -> list[Piece]:
    """The skin fills `rect`, and its shadow lies outside. `hollow` is for what lies under a panel."""
    pieces = _pieces(theme, skin, rect.size, unit, hollow)
    return [(source, to.move(rect.topleft), area) for source, to, area in pieces]


def flat_pieces(colour: str, rect: Rect) -> list[Piece]:
    return _tiled(_flat_tile(colour), rect)


def forget_skins() -> None:
    for kept in (_pieces, _slices, _flat_tile):
        kept.cache_clear()


@lru_cache(256)
def _pieces(theme: Theme, skin: Skin, size: tuple[int, int], unit: float, hollow: bool) -> list[Piece]:
    radius, border, shadow = (
        length and max(1, round(length * unit)) for length in (skin.radius, skin.border, skin.shadow)
    )
    most = min(size) // 2
    if most < 1:
        return []
    radius, border = min(radius, most), min(border, most)
    tiles = _slices(theme, skin, (radius, border, shadow))
    whole = Rect((0, 0), size).inflate(2 * shadow, 2 * shadow)
    cells = _grid(whole, max(radius, border) + shadow)
    slices = [_tiled(tile, cell) for tile, cell in zip(tiles, cells, strict=True)]
    if hollow:
        # Blending what the panel will hide would double the panel's cost.
        rims = _grid(whole, shadow + round(theme.shadow_drop * unit) + 1)
        slices[_CENTRE] = []
        for edge in _EDGES:
            slices[edge] = [_clipped(piece, rims[edge]) for piece in slices[edge]]
    return [piece for pieces in slices for piece in pieces if piece[1]]


def _clipped(piece: Piece, bounds: Rect) -> Piece:
    source, to, _ = piece
    kept = to.clip(bounds)
    return source, kept, kept.move(-to.left, -to.top)


def _grid(rect: Rect, corner: int) -> list[Rect]:
    """Nine cells, row by row."""
    columns = (
        (rect.left, corner),
        (rect.left + corner, rect.width - 2 * corner),
        (rect.right - corner, corner),
    )
    rows = ((rect.top, corner), (rect.top + corner, rect.height - 2 * corner), (rect.bottom - corner, corner))
    return [Rect(left, top, width, height) for (top, height), (left, width) in product(rows, columns)]


def _tiled(tile: Surface, area: Rect) -> list[Piece]:
    if area.width <= 0 or area.height <= 0:
        return []
    corners = product(range(area.left, area.right, tile.width), range(area.top, area.bottom, tile.height))
    places = (Rect(corner, tile.size).clip(area) for corner in corners)
    return [(tile, place, Rect((0, 0), place.size)) for place in places]


@lru_cache(64)
def _flat_tile(colour: str) -> Surface:
    tile = Surface(_FLAT_TILE)
    tile.fill(colour)
    return tile


@lru_cache(160)
def _slices(theme: Theme, skin: Skin, shape: _Shape) -> list[Surface]:
    """A tile for each cell of the grid. A large rounded widget would take a fifth of a second to build."""
    radius, border, shadow = shape
    corner = max(radius, border) + shadow
    image = _straight_alpha(_widget_image(theme, skin, shape, 2 * corner + _MIDDLE))
    tiles = []
    for number, cell in enumerate(_grid(image.get_rect(), corner)):
        if number == _CENTRE:
            tiles.append(_flat_tile(skin.fill))
        elif number not in _EDGES:
            tiles.append(image.subsurface(cell).copy())
        else:
            across = number in (1, 7)
            line = cell.inflate(1 - _MIDDLE, 0) if across else cell.inflate(0, 1 - _MIDDLE)
            size = (_EDGE_TILE, corner) if across else (corner, _EDGE_TILE)
            # An odd width keeps SDL from copying past the processor's cache, which is slow for short rows.
            tile = Surface((size[0] | 1, size[1]), pygame.SRCALPHA if shadow else 0).subsurface((0, 0), size)
            tile.blit(pygame.transform.scale(image.subsurface(line), size))
            tiles.append(tile)
    return tiles


def _widget_image(theme: Theme, skin: Skin, shape: _Shape, side: int) -> Surface:
    # An object id outranks the class and the element, so it can carry the scaled shape and any tint.
    plain = theme.skin(skin.element, skin.class_id, skin.state)
    colours = zip(
        colour_keys(skin.element, skin.state), (skin.fill, skin.edge), (plain.fill, plain.edge), strict=True
    )
    tints = {key: Color(colour) for key, colour, usual in colours if colour != usual}
    lengths = dict(zip(("shape_corner_radius", "border_width", "shadow_width"), map(str, shape), strict=True))
    # Set directly, as pygame-gui's own update draws every shadow of the theme again.
    theme.data.ui_element_colours["#scaled"] = dict(tints)
    theme.data.ui_element_misc_data["#scaled"] = lengths

    widget = _widget(theme, skin, Rect(0, 0, side, side), ObjectID("#scaled", skin.class_id))
    assert widget.drawable_shape
    if skin.element == "button":
        widget.drawable_shape.set_active_state(skin.state)
    image = widget.drawable_shape.get_fresh_surface()
    widget.kill()  # type: ignore[no-untyped-call]
    # The caller keeps the picture, and pygame-gui's copy would never be freed.
    theme.data.shape_cache.cache_short_term_lookup.clear()
    return image


def _widget(theme: Theme, skin: Skin, rect: Rect, ids: ObjectID) -> UIElement:
    manager = theme.manager
    match skin.element:
        case "button":
            return UIButton(rect, "", manager, object_id=ids)
        case "status_bar":
            full = float(skin.state == "full")
            return UIStatusBar(rect, manager, percent_method=lambda: full, object_id=ids)
        case "vertical_scroll_bar":
            return UIVerticalScrollBar(rect, 1.0, manager, object_id=ids)
        case "text_entry_line":
            return UITextEntryLine(rect, manager, object_id=ids)
        case _:
            return UIPanel(rect, manager=manager, object_id=ids)


def _straight_alpha(image: Surface) -> Surface:
    """pygame-gui premultiplies, and SDL's renderer has no blend mode for that on every driver."""
    pixels = bytearray(pygame.image.tobytes(image, "BGRA"))
    for translucent in re.finditer(rb"[\x01-\xfe]", pixels[3::4]):
        at = 4 * translucent.start()
        if any(colour := pixels[at : at + 3]):
            pixels[at : at + 3] = [min(255, part * 255 // pixels[at + 3]) for part in colour]
    return pygame.image.frombytes(bytes(pixels), image.size, "BGRA")
