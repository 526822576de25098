"""Names and pack text in the scripts that docs/scripts.md lists."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from art.canvas import Canvas, Style
from art.fonts import font
from art.missing_letters import missing_letters_warning
from language.letters import letters
from scenes.ui.items import Heading, Item, Role
from scenes.ui.page import Page

FACE = font("hyperlegible", 31, False)
NAMES = (
    "Ẳng Ẹ̀bùn Ɗanjuma Σοφία Даша Անահիտ ნინო שָׂרָה مُحَمَّد ٹیپو ښایسته އާމިނަތު किरण সৌমিত্র ਸਿੰਘ પ્રિયા କୌଶିକ ஸ்ரீதேவி "
    "లక్ష్మి ಕೀರ್ತಿ ഗോപൻ ශ්‍රියානි ᱢᱩᱨᱢᱩ ꯇꯣꯝꯕꯤ น้ำผึ้ง ນ້ຳຝົນ ចន្ទ្រា သင်္ကြန် སྒྲོལ་མ་ ኃይሌ ⵜⵉⵣⵉⵔⵉ ߞߊ߲ߕߍ 𞤀𞤦𞤣𞤵 ꕉꕜꕮ ᐃᓄᒃ 张伟 張偉 "
    "さくら 𠮷田 민준 🦄 👩🏽‍🚀 🇧🇷 1️⃣ €£¥₹¿¡«»ºª"
)


def ink(text, face=FACE):
    return pygame.mask.from_surface(face.render(text, "white"), 0)


def from_the_left(text):
    boxes = sorted(FACE.letter_boxes(text), key=lambda box: box.front + box.back)
    return "".join(text[box.start : box.stop] for box in boxes)


def test_every_script_has_a_font_and_a_letter_without_one_is_named():
    assert missing_letters_warning(NAMES) == ""
    assert "Mongolian Letter A (U+1820) and U+E123." in missing_letters_warning("Bo \u1820\ue123\u1820")


@pytest.mark.parametrize("bold", [False, True])
def test_no_letter_is_clipped_or_reaches_far_beyond_its_line(bold):
    face = font("hyperlegible", 31, bold)
    for name in NAMES.split():
        sprite = face.render(name, "white")
        assert face.height <= sprite.height <= face.height + 10, name
        if len(runs := face.runs(name)) == 1:
            assert ink(name, face).count() == pygame.mask.from_surface(runs[0].draw("white")[0], 0).count(), (
                name
            )


def test_a_vowel_sign_is_drawn_before_its_own_letter():
    whole, first = ink("किरण"), ink("कि")
    assert whole.overlap_area(first, (0, 0)) == first.count()
    # Unshaped, its consonant would come first.
    assert first.overlap_area(ink("क"), (0, 0)) < 0.8 * ink("क").count()


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    assert [len(ink(text).connected_components(20)) for text in ("سلم", "س\u200cلم")] == [1, 2]


@pytest.mark.parametrize("emoji", ["👩🏽‍🚀", "👨‍👩‍👧", "🇧🇷", "1️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_an_emoji_of_several_parts_is_one_picture_in_colour(emoji):
    sprite = FACE.render(emoji, "white")
    assert FACE.width(emoji) == FACE.width("🦄")
    row = (sprite.get_at((x, sprite.height // 3)) for x in range(sprite.width))
    assert any(pixel.a == 255 and abs(pixel.r - pixel.b) > 40 for pixel in row)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("בת-שבע", "עבש-תב"),
        ("שרה pays דן $500.", "הרש pays ןד $500."),
        ("שלם 500 עכשיו!", "!וישכע 500 םלש"),
        ("אמר לי Bob שלום", "םולש Bob יל רמא"),
    ],
)
def test_runs_are_in_reading_order(typed, shown):
    assert from_the_left(typed) == shown


def test_a_line_keeps_the_direction_of_its_paragraph():
    last = FACE.wrap("Mmmmmmmmmm שרה!", FACE.width("Mmmmmmmmmm"))[-1]
    assert from_the_left(last).endswith("הרש!")


@pytest.mark.parametrize(
    "pieces",
    [
        "今|日|は|晴|れ、|明|日|は|「雨」。",
        "อากาศ|ดี|มาก|สมชาย|ไป|ตลาด",
        "ສະ|ບາຍ|ດີ|ຕອນ|ເຊົ້າ",
        "ကျောင်း|သား|များ|သွား|ကြ|သည်။",
        "བཀྲ་|ཤིས་|བདེ་|ལེགས།",
        "Son |50.000\xa0€ |o |60\u202f000\xa0€ |más",
    ],
)
def test_a_line_breaks_only_where_its_script_allows(pieces):
    parts = [part.strip() for part in pieces.split("|")]
    allowed = {"".join(parts[:count]) for count in range(len(parts) + 1)}
    text = pieces.replace("|", "")
    for width in range(max(map(FACE.width, parts)) + 1, FACE.width(text), 13):
        lines = [line.replace(" ", "") for line in FACE.wrap(text, width)]
        assert {"".join(lines[: count + 1]) for count in range(len(lines))} <= allowed
        assert "".join(lines) == "".join(parts)


def test_a_word_that_is_too_wide_is_cut_between_whole_letters():
    text = "क्षत्रि👩🏽‍🚀Ẹ̀ಕ್ಷಿශ්‍රී"
    assert FACE.wrap(text, 1) == letters(text) == ["क्ष", "त्रि", "👩🏽‍🚀", "Ẹ̀", "ಕ್ಷಿ", "ශ්‍රී"]


def test_three_chinese_cards_share_a_row():
    canvas = Canvas(pygame.Surface((1920, 1080)), Style())
    text = "上班的时候保持清醒是不受欢迎的行为，老板会扣你的工资。"
    cards = [Item("床垫测试员", print, Role.CARD, detail=text, icon="🦆", across=3) for _ in range(3)]
    assert Page(canvas, Heading("Choose"), cards, canvas.safe.size).rows == [range(3)]


def test_latin_text_loads_nothing_that_other_scripts_need():
    program = (
        "import sys; from art.fonts import font; from art.missing_letters import missing_letters_warning;"
        "text = '¿Zoë’s “Nguyễn” – 5\\xa0€…'; face = font('hyperlegible', 31, False);"
        "[face.render(line, 'white') for line in face.wrap(text, 60)]; missing_letters_warning(text);"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[2], text=True
    )
    assert "art.fonts" in loaded.split()
    assert not {"uharfbuzz", "regex", "bidi", "uniseg", "budoux"} & set(loaded.split())
