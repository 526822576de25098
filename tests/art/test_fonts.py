import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from art.canvas import Canvas, Style
from art.fonts import font


def drawn(text):
    return pygame.image.tobytes(font("hyperlegible", 31, False).render(text, "white"), "RGBA")


@pytest.mark.parametrize("name", ["Zoë", "Даша", "Σοφία", "שרה", "ليلى", "美咲", "민준", "ნინო"])
def test_a_name_in_any_script_shows_its_own_letters(name):
    missing = drawn("\ue123")
    letters = [drawn(letter) for letter in set(name)]
    assert missing not in letters
    assert len(set(letters)) == len(letters)


@given(st.text("abW <&Д美", max_size=200), st.integers(40, 1500))
@settings(derandomize=True, max_examples=60, deadline=None)
@pytest.mark.access("see.fit")
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    type_ = font("hyperlegible", 31, False)
    lines = type_.wrap(text, width)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert all(type_.width(line) <= width and len(line) <= 80 for line in lines)


@pytest.mark.access("see.size", "know.type")
@pytest.mark.parametrize("typeface", ["hyperlegible", "noto"])
@pytest.mark.parametrize("scale", [100, 125, 200])
def test_no_weight_has_a_body_under_28_pixels_at_1080p(typeface, scale):
    canvas = Canvas(pygame.Surface((1920, 1080)), Style(typeface=typeface, text_scale=scale))
    for weight in ("body", "bold", "story", "heading", "big"):
        ink = canvas.font(weight).render("Hgjl", "white").get_bounding_rect()
        assert ink.height >= 28 * scale / 100


def test_no_word_is_left_alone_on_a_last_line():
    type_ = font("hyperlegible", 31, False)
    lines = type_.wrap("Ann pays the bank $860.", type_.width("Ann pays the bank"))
    assert lines == ["Ann pays the", "bank $860."]
