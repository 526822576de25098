import json
import shutil
from typing import get_args

import pytest
from pygame import Color, Rect, Surface

from art.palettes import Skin
from art.skins import skin_pieces
from art.theme import FOLDER, Theme, load_theme
from game.records.settings import Palette
from tests.proofreader import contrast

GROUND = Color("#00c000")
AREA = Rect(20, 20, 300, 90)


def drawn(theme, skin, unit=1.0, area=AREA):
    picture = Surface((area.right + 20, area.bottom + 20))
    picture.fill(GROUND)
    picture.blits(skin_pieces(theme, skin, area, unit))
    return picture


def edited(tmp_path, file, block, section, key, value):
    folder = shutil.copytree(FOLDER, tmp_path / "themes")
    data = json.loads((folder / file).read_text("utf-8"))
    data[block][section][key] = value
    (folder / file).write_text(json.dumps(data), "utf-8")
    return Theme("dark", folder)


def near(one, other):
    return all(abs(a - b) <= 3 for a, b in zip(Color(one), Color(other), strict=True))


@pytest.mark.parametrize(
    ("block", "key", "skin_of"),
    [
        ("panel", "dark_bg", lambda theme: theme.panel),
        ("button", "normal_bg", lambda theme: theme.item),
        ("button", "hovered_bg", lambda theme: theme.focus),
        ("button", "disabled_bg", lambda theme: theme.disabled),
        ("button", "selected_bg", lambda theme: theme.selected),
        ("@go", "hovered_bg", lambda theme: theme.go_focus),
        ("status_bar", "unfilled_bar", lambda theme: theme.controls(theme.panel).track),
        ("@inverse_level", "filled_bar", lambda theme: theme.controls(theme.focus).level),
        ("vertical_scroll_bar", "dark_bg", lambda theme: theme.controls(theme.panel).rail),
        ("text_entry_line", "dark_bg", lambda theme: theme.controls(theme.panel).field),
    ],
)
def test_a_colour_edited_in_the_theme_file_is_drawn(tmp_path, block, key, skin_of):
    theme = edited(tmp_path, "dark.json", block, "colours", key, "#c01080")
    picture = drawn(theme, skin_of(theme))
    # The second lies in a slice of the widget's own picture.
    assert near(picture.get_at(AREA.center), "#c01080")
    assert near(picture.get_at((AREA.centerx, AREA.top + 5)), "#c01080")


def test_a_radius_edited_in_the_theme_file_is_drawn(tmp_path):
    usual, square = (
        load_theme("dark"),
        edited(tmp_path, "base.json", "panel", "misc", "shape_corner_radius", "4"),
    )
    corner = (AREA.left + 4, AREA.top + 4)
    assert drawn(usual, usual.panel).get_at(corner) == GROUND
    assert near(drawn(square, square.panel).get_at(corner), square.panel.fill)
    # Shapes grow with the window.
    assert drawn(square, square.panel, unit=6).get_at(corner) == GROUND


def test_a_tint_is_not_left_behind_for_the_next_skin():
    theme = Theme("dark")
    inside = (AREA.centerx, AREA.top + 5)
    assert near(drawn(theme, theme.tile.tinted("#c01080")).get_at(inside), "#c01080")
    assert near(drawn(theme, theme.tile).get_at(inside), theme.tile.fill)


def test_corners_have_straight_alpha_and_so_no_dark_fringe():
    theme = load_theme("high-contrast")
    corner = skin_pieces(theme, theme.focus, AREA, 1.0)[0][0]
    pixels = [corner.get_at((x, y)) for x in range(corner.width) for y in range(corner.height)]
    soft = [pixel for pixel in pixels if 40 < pixel.a < 220]
    assert soft
    assert min(pixel.r for pixel in soft) > 240


@pytest.mark.parametrize("size", [(0, 40), (1, 1), (2, 40), (5, 5), (49, 48), (1400, 700)])
def test_a_skin_of_any_size_fills_its_rect_and_no_more(size):
    theme, area = load_theme("dark"), Rect((20, 20), size)
    places = [to for _, to, _ in skin_pieces(theme, theme.panel, area, 1.0)]
    assert all(area.contains(place) for place in places)
    assert sum(place.width * place.height for place in places) == (size[0] * size[1] if min(size) > 1 else 0)


@pytest.mark.access("see.contrast")
@pytest.mark.parametrize("name", get_args(Palette))
def test_every_tone_reads_on_its_skin_and_the_focus_shows(name):
    theme = load_theme(name)
    skins = [skin for skin in vars(theme).values() if isinstance(skin, Skin) and skin is not theme.shadow]
    for skin in skins:
        picture = drawn(theme, skin)
        # A button's gradient included, wherever its text may lie.
        shades = {picture.get_at((AREA.centerx, y)).hex for y in range(AREA.top + 8, AREA.bottom - 8)}
        for tone in ("ink", "muted", "accent", "gain", "loss"):
            assert min(contrast(skin.tone(tone), shade) for shade in shades) >= 7, (skin, tone)
    for ground in (theme.panel, theme.card, theme.item, theme.focus):
        controls = theme.controls(ground)
        for skin in (controls.field, controls.selection, controls.key_cap):
            assert contrast(skin.ink, skin.fill) >= 7, skin
        assert contrast(controls.level.fill, controls.track.fill) >= 3
        assert contrast(controls.thumb.fill, controls.rail.fill) >= 3
    assert contrast(theme.ring, theme.panel.fill) >= 3
    assert contrast(theme.focus.fill, theme.item.fill) >= 3
    assert contrast(theme.go_focus.fill, theme.go.fill) >= 3


@pytest.mark.parametrize("unit", [0.5, 1.0, 2.0])
def test_the_hollow_shadow_under_a_panel_looks_like_a_whole_one(unit):
    theme, area = load_theme("light"), Rect(30, 30, 600, 300)
    below = area.move(0, round(theme.shadow_drop * unit))

    def lifted(hollow):
        picture = Surface((680, 380))
        picture.fill(GROUND)
        picture.blits(skin_pieces(theme, theme.shadow, below, unit, hollow))
        picture.blits(skin_pieces(theme, theme.panel, area, unit))
        return bytes(picture.get_buffer())

    assert lifted(hollow=True) == lifted(hollow=False)
