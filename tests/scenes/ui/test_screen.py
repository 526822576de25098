"""What any list of items gets for nothing."""

import pytest

from language import money, tr
from scenes.app.messages import Menu, Message
from scenes.ui.items import Heading, Item, Role, note
from tests.pixels import texts_drawn
from tests.proofreader import faults

LONG = " ".join(f"word{number}" for number in range(160))


def show(couch, *items):
    couch.open_title().app.push(Menu(couch.app, Heading("Lunch"), lambda: items))
    return couch.top


@pytest.mark.access("say.all")
def test_an_item_says_its_label_value_and_place(sit):
    couch = sit()
    pie = Item("Pie", blocked=tr("You need {price:money}.", price=9))
    show(couch, note("Choose well"), Item("Soup", value=money(4)), pie)
    couch.press("down")
    assert couch.heard[-2:] == [
        "Lunch. Choose well. Soup: 4 dollars. 1 of 2.",
        "Pie. Not available. You need 9 dollars. 2 of 2.",
    ]


@pytest.mark.pitfall("a badge or mark drawn on a card is never spoken")
@pytest.mark.parametrize("said", ["", "A fine pie"])
def test_a_mark_and_a_bar_are_spoken_even_where_the_line_is_written_by_hand(sit, said):
    couch = sit()
    show(couch, Item("Pie", said=said, marked=True, blocked="All gone."))
    assert "Just changed. Not available. All gone." in couch.heard[-1]


def test_a_blocked_item_gives_its_reason_and_does_nothing(sit):
    couch, eaten = sit(), []
    show(couch, Item("Pie", lambda: eaten.append("pie"), blocked="All gone."))
    couch.press()
    assert (eaten, couch.heard[-1]) == ([], "All gone.")


@pytest.mark.access("see.fit")
def test_text_that_cannot_fit_is_paged_with_nothing_lost(sit):
    couch = sit(text_scale=200).open_title()
    message = Message(couch.app, Heading("Long"), "Before", LONG, "After")
    couch.app.push(message)
    seen = []
    while couch.top is message:
        assert faults(couch.app) == []
        seen += " ".join(texts_drawn(couch)).split()
        couch.press()
    assert set(seen) >= {"Before", *LONG.split(), "After"}


@pytest.mark.access("see.fit")
def test_a_long_list_scrolls_with_the_focus(sit):
    couch = sit(text_scale=200)
    show(couch, *(Item(f"Dish {number}", print) for number in range(40)))
    couch.press("up")
    assert "Dish 39" in texts_drawn(couch)
    assert "Dish 0" not in texts_drawn(couch)


@pytest.mark.parametrize(("speech", "reached"), [(False, "3"), (True, "1")])
def test_down_follows_the_grid_for_the_eye_and_the_list_for_the_ear(sit, speech, reached):
    couch = sit(speech=speech)
    menu = show(couch, *(Item(str(number), print, across=3) for number in range(6)))
    couch.press("down")
    assert menu.focused.label == reached


@pytest.mark.parametrize(
    "name", ["A&B", "<b>", "<img>", "A<B", "Zoë", "Даша", "pygame-gui.Cancel", "{name}", "$5"]
)
def test_a_name_shows_and_sounds_as_typed(sit, name):
    couch = sit().open_match("life", f"{name},Bo", first=0)
    assert name in texts_drawn(couch)
    assert couch.heard[-1].startswith(f"{name}, ")


@pytest.mark.access("say.captions")
def test_captions_show_all_that_is_said_and_cover_nothing(sit):
    couch = sit(captions=True, text_scale=200)
    show(couch, Item("Soup", print), Item("Pie", print, Role.BUTTON, said=LONG[:200]))
    couch.press("down")
    captions = []
    while couch.app.captions.showing:
        assert faults(couch.app) == []
        captions += texts_drawn(couch)[-1].split()
        couch.wait(1)
    assert set(captions) >= set(couch.heard[-1].split())


@pytest.mark.access("say.flow")
def test_only_a_move_of_the_focus_interrupts_speech(sit):
    couch = sit(speech=True)
    ear = couch.ear(0)
    couch.open_match("life", "Ann,cpu", first=0)
    couch.press("a", "a", "a", "start")
    assert len(ear.lines) > 6
    assert not ear.cut
    couch.press("down")
    assert ear.cut == [ear.lines[0].text]
    assert ear.lines[-1].state == "speaking"
