"""Whatever a pack may hold can be laid out, read and played, in any window."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from art.canvas import Canvas, Style
from game.core.reports import Row
from game.records.packs import load_pack
from scenes.app.messages import Menu, Message
from scenes.ui.focus import Focus, stops_on
from scenes.ui.frames import Art, Frame, arrange
from scenes.ui.items import Heading, Item, Role, note
from tests.pixels import texts_drawn
from tests.proofreader import faults
from tests.scenes.ui.long_packs import FILLERS, LONGEST_NAMES, filled, write_long_pack

pytestmark = pytest.mark.access("see.fit")

WINDOWS = [(640, 360), (1280, 720), (1280, 800), (640, 1400), (2400, 360)]
TEXTS = st.builds(
    filled,
    st.sampled_from(list(FILLERS.values())),
    st.sampled_from([0, 1, 20, 90, 600]),
)
ITEMS = st.builds(
    Item,
    TEXTS,
    role=st.sampled_from(Role),
    value=TEXTS,
    detail=TEXTS,
    icon=st.sampled_from(["", "🎲"]),
    rows=st.just(()) | st.tuples(st.builds(Row, label=TEXTS, value=TEXTS, said=st.just(""))),
    across=st.integers(1, 5),
    strong=st.booleans(),
    go=st.booleans(),
)
STYLES = st.builds(
    Style, text_scale=st.sampled_from([100, 150, 200]), line_spacing=st.sampled_from([100, 150])
)


def numbered(word, count):
    return " ".join(f"{word}{number}" for number in range(count))


def words_drawn(couch):
    return set(" ".join(texts_drawn(couch)).split())


@given(
    st.sampled_from(WINDOWS),
    STYLES,
    st.sampled_from(Frame),
    st.sampled_from(Art),
    TEXTS,
    st.lists(ITEMS, max_size=4),
)
@settings(derandomize=True, max_examples=70, deadline=None)
def test_any_page_keeps_to_its_room_and_brings_every_item_into_view(size, style, frame, art, text, items):
    pygame.display.init()
    canvas = Canvas(pygame.Surface(size), style)
    # What plates and captions leave.
    area = canvas.safe.inflate(0, -3 * canvas.font().height)
    page = arrange(canvas, frame, area, Heading(text, piece=0), items, art, 0).page
    assert area.contains(page.rect) and page.rect.contains(page.header_area)
    seen = set(page.placed(0))
    for index in stops_on(page):
        places = page.placed(page.scrolled(0, index))
        assert index in places
        assert all(min(rect.size) > 0 and page.rect.contains(rect) for rect in places.values())
        assert page.header_area.collidelist(list(places.values())) < 0
        seen |= set(places)
    assert seen == set(range(len(items)))
    focus = Focus()
    while focus.turn_leaf(page, 1):
        pass
    assert focus.heading_leaf(page) == len(page.header.pages) - 1


@pytest.mark.parametrize("scanning", ["off", "two-switch"])
def test_a_pad_or_a_switch_reads_all_of_a_long_heading_title_and_card_and_again(sit, scanning):
    couch = sit(size=(640, 360), text_scale=200, scanning=scanning)
    heading, title, card = numbered("ask", 50), numbered("title", 30), numbered("card", 30)
    items = [Item("Yes", print), Item(title, role=Role.HEADING), note(card)]
    couch.app.push(Menu(couch.app, Heading(heading), lambda: items))
    seen = words_drawn(couch)
    for _ in range(14):
        couch.press("down")
        seen |= words_drawn(couch)
    assert seen >= {*heading.split(), *title.split(), *card.split()}
    seen = set()
    for _ in range(14):
        couch.press("up" if scanning == "off" else "down")
        seen |= words_drawn(couch)
    assert seen >= set(heading.split())


def test_confirm_reads_on_through_a_long_heading_before_it_closes_a_message(sit):
    couch, heading = sit(size=(640, 360), text_scale=200).open_title(), numbered("word", 120)
    couch.app.push(message := Message(couch.app, Heading(heading)))
    seen = set()
    while couch.top is message:
        seen |= words_drawn(couch)
        couch.press()
    assert seen >= set(heading.split())


def test_a_pack_of_the_longest_names_is_played_in_the_largest_text(sit, tmp_path):
    edition = load_pack(write_long_pack(tmp_path / "pack", "midlife"))
    couch = sit(text_scale=200).open_match(edition, LONGEST_NAMES, rounds=1)
    while couch.asked:
        assert faults(couch.app) == []
        couch.press()
        couch.play_until(lambda: couch.asked or not couch.match.decision)
    assert couch.match.decision is None


def test_the_podium_keeps_to_whatever_height_a_long_ending_leaves(sit, monkeypatch):
    couch = sit(size=(640, 360), reduced_motion=True).open_match("startup", LONGEST_NAMES, rounds=1)
    couch.play_to_results()
    for lines in range(8, 22):
        monkeypatch.setattr(couch.top, "_last_heading", lambda lines=lines: Heading(f"{'w' * 50} " * lines))
        couch.top._stage = None
        couch.top.refresh()
        assert faults(couch.app) == []
