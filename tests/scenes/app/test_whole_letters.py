"""Names are typed, counted and kept by whole letters, and a letter with no font is named."""

from game.core.decisions import plain
from game.core.seats import read_seats
from game.core.setup import NAME_LETTERS
from game.records.packs import load_pack
from game.records.profiles import clean_name
from main import main
from scenes.app.keypad import Keypad
from scenes.ui.items import Heading

ASTRONAUT = "👩🏽‍🚀"


def typed_in(sit, text, most=10):
    couch = sit(pad=False).open_title()
    couch.app.push(Keypad(couch.app, Heading("Name"), most, lambda _: ""))
    couch.type(text)
    return couch


def test_a_field_keeps_joiners_and_counts_and_deletes_whole_letters(sit):
    couch = typed_in(sit, f"ශ්‍රීकि{ASTRONAUT}", most=3)
    couch.type("a")
    assert couch.top.text == f"ශ්‍රීकि{ASTRONAUT}"
    couch.press("b")
    assert couch.top.text == "ශ්‍රීकि"
    couch.press("left", "b")
    assert couch.top.text == "कि"


def test_in_right_to_left_text_the_caret_goes_where_the_arrow_or_the_pointer_does(sit):
    couch = typed_in(sit, "בת-שבע")
    field = couch.top.field
    couch.app.draw()
    lefts = [field.places[place].left for place in range(7)]
    assert lefts == sorted(set(lefts), reverse=True)
    couch.press("right")
    assert field.caret == 5
    couch.click(field.places[1].center)
    assert field.caret == 1


def test_a_letter_with_no_font_is_named_when_it_is_typed(sit):
    couch = typed_in(sit, "Bo\u1820")
    assert "Mongolian Letter A" in couch.heard[-1]
    assert "Mongolian Letter A" in couch.top.focused.detail
    couch.press("b")
    assert couch.top.focused.detail == ""


def test_a_name_is_limited_by_whole_letters_and_is_never_only_joiners():
    longest = ASTRONAUT * NAME_LETTERS
    assert clean_name(longest + ASTRONAUT) == read_seats(longest)[0].name == longest
    assert plain("\u200d \u200c") == ""


def test_a_pack_keeps_its_no_break_spaces_and_its_check_names_a_letter_with_no_font(tmp_path, capsys):
    manifest = 'format\xa0= 2 # it\'s\ngame =\xa0"startup"\nname = "5\xa0€"\nabout = "สมชาย \\u1820"\n'
    (tmp_path / "pack.toml").write_text(manifest, "utf-8")
    assert load_pack(tmp_path).pack == "5\xa0€"
    assert main(["pack", "check", str(tmp_path)]) == 0
    [warning] = capsys.readouterr().err.splitlines()
    assert "line 4" in warning and "Mongolian Letter A (U+1820)" in warning
