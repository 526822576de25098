"""Checks a screen from what is really drawn: text size, clipping, overlap, contrast and targets."""

import re
from contextlib import contextmanager
from functools import cache
from itertools import combinations, pairwise, product
from unittest.mock import patch

import pygame

from art.direction import LEFT_TO_RIGHT, RIGHT_TO_LEFT
from art.line_breaks import is_breakable
from art.scenery import Scenery
from art.tile_cache import TileCache
from game import catalog
from scenes.app.window import Window
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.together.at_once import AtOnce
from scenes.stage.backdrop import Backdrop
from scenes.stage.camera import Camera
from scenes.ui.focus import stops_on
from scenes.ui.items import Role
from scenes.ui.page_slide import PageSlide

SIZES = ((1280, 720), (1280, 800), (1920, 1080), (3840, 2160))
PALETTES = ("dark", "light", "high-contrast")
EVERY_LOOK = [
    (size, {"text_scale": scale, "palette": palette})
    for size, scale, palette in product(SIZES, (100, 200), PALETTES)
]
CRAMPED = ((1280, 720), {"text_scale": 200})
ROOMY = ((1920, 1080), {"text_scale": 100})
MOST_CRAMPED = ((1280, 800), {"text_scale": 200, "typeface": "noto", "line_spacing": 150, "captions": True})
ULTRAWIDE = ((2560, 1080), {"text_scale": 150})
_NO_SCENERY = Scenery("#767676")
# A short abbreviation, such as OK or PIN, is not shouting.
_CAPITALS = re.compile(r"[A-Z]{5}|[A-Z]{2} [A-Z]{2}")
_MONEY, _POINTS = re.compile(r"\$\d|\d.{0,5}€"), re.compile(r"\d")


@cache
def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalize()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _grey_ground(tiles, canvas, corner):
    """No colour of text has 7:1 against this, so it is a harder ground than any real one, and quick."""
    canvas.box("#767676", canvas.rect)


def _grey_set(backdrop, canvas, scenery, shot):
    grey = pygame.Surface(canvas.rect.size)
    grey.fill("#767676")
    backdrop._tiles, backdrop._painted = [(canvas.backend.store(grey, None), (0, 0))], canvas.rect.width
    return iter(())


@contextmanager
def looking(app, size, needs):
    """The same moment, in another window and with other settings."""
    before, top = dict(app.launch.needs), app.top
    kept = (top.age, top.focus.index, top.focus.leaf, top.focus.top)
    # A set takes long to paint in a large window, and is as hard a ground as the board.
    paint = _grey_set if size[0] >= SIZES[0][0] else Backdrop._paint
    with (
        patch.object(Backdrop, "_paint", paint),
        patch.object(Camera, "scenery", lambda *_: _NO_SCENERY),
        patch.object(Window, "picture_size", size),
        patch.multiple(TileCache, draw=_grey_ground, prepare=lambda *_: iter(())),
    ):
        app.launch.needs.update(needs)
        app.retune()
        top.age = max(top.age, 1.0)
        top.refresh()
        yield
    app.launch.needs.clear()
    app.launch.needs.update(before)
    app.retune()
    top.refresh()
    top.age, top.focus.index, top.focus.leaf, top.focus.top = kept


def faults(app):
    """Draws the screen as it stands, and lists what is wrong with it."""
    canvas, written, found = app.canvas, [], []
    # In a window that is narrower than 16:10, the width sets the size of things.
    unit = min(canvas.rect.height, canvas.rect.width / 1.6) / 1080
    # A name is shown as it was typed.
    typed = " ".join(player.name for player in app.seating.players)

    def proofread(text, face, colour, rect):
        glyphs = face.render(text, colour)
        ink = glyphs.get_bounding_rect().move(rect.topleft)
        written.append((text, colour, rect, ink, glyphs))
        if face.body < 28 * unit * canvas.style.text_scale / 100:
            found.append(f"{text!r} has a body of only {face.body} px")
        if len(text) > 80:
            found.append(f"{text!r} is longer than 80 characters")
        if any(capitals not in typed for capitals in _CAPITALS.findall(text)):
            found.append(f"{text!r} is set in capitals")
        if not canvas.rect.scale_by(0.9, 0.9).inflate(2, 2).contains(ink) and ink.width:
            found.append(f"{text!r} is within 5% of the edge")
        elif ink.width:
            behind = pygame.transform.scale(canvas.backend.read(ink), (24, 4))
            pixels = pygame.image.tobytes(behind, "RGB")
            least = min(contrast(colour, shade) for shade in set(zip(*[iter(pixels)] * 3, strict=True)))
            if least < 7:
                found.append(f"{text!r} has a contrast of only {least:.1f}")

    # The page is read where it comes to rest.
    app.compositor.page_slide = PageSlide()
    canvas.proofreader = proofread
    app.draw()
    canvas.proofreader = None
    for one, other in combinations(written, 2):
        if one[3].colliderect(other[3]):
            found.append(f"{one[0]!r} overlaps {other[0]!r}")
    for text, colour, rect, _, glyphs in written:
        if canvas.rect.contains(rect):
            solid = pygame.mask.from_surface(glyphs, 250)
            if not text.isascii():
                # An emoji has colours of its own.
                solid = solid.overlap_mask(pygame.mask.from_threshold(glyphs, colour, (4, 4, 4, 255)), (0, 0))
            shown = pygame.mask.from_threshold(canvas.backend.read(rect), colour, (12, 12, 12, 255))
            if solid.overlap_area(shown, (0, 0)) < solid.count() * 0.99:
                found.append(f"{text!r} is covered")
    lines = [text for text, *_ in written]
    return (
        found
        + _list_faults(app, "".join(lines))
        + _broken_words(app, lines)
        + _guidance_faults(app, lines)
        + _fit_faults(app, written)
    )


def _broken_words(app, lines):
    """Only a word longer than any in the language, such as a typed name, may be split."""
    top, whole = app.top, set(" ".join(lines).split())
    words = set(
        " ".join([top.heading().text, *(f"{i.label} {i.value} {i.detail}" for i in top.listed)]).split()
    )
    joints = (one.split()[-1] + other.split()[0] for one, other in pairwise(filter(str.strip, lines)))
    return [
        f"{word!r} is split"
        for word in joints
        if word in words - whole and len(word) < 16 and not is_breakable(word)
    ]


def _guidance_faults(app, lines):
    """The screen must show which button to press, and at a question whose turn it is."""
    top, found = app.top, []
    hints = [hint.label for hint, _ in app.scanner.prompts()]
    if not (hints or top.heading().text.startswith(("Press", "Pulsa"))):
        found.append("no button is shown")
    found += [f"the hint {label!r} is not shown" for label in hints[:2] if label not in lines]
    if isinstance(top, Asking) and not isinstance(top, AtOnce):
        name = app.seating.players[top.prompt.decision.seat].name
        if _letters(name) not in _letters("".join(lines)):
            found.append("it does not show whose turn it is")
    return found


def _fit_faults(app, written):
    """At a question, every plate shows a figure, and up to four answers are all in view."""
    top = app.top
    if not isinstance(top, Asking):
        return []
    plates, found = top.view.plate_rects, []
    figure = _MONEY if top.view.playback.start.game not in catalog.MINIGAMES else _POINTS
    for seat, player in enumerate(app.seating.players):
        texts = [
            text for text, _, _, ink, _ in written if seat in plates and plates[seat].whole.contains(ink)
        ]
        if not any(figure.search(text) for text in texts):
            found.append(f"{player.name}'s main figure is out of view")
    ids = [offer.option.id for offer in top.prompt.offers if not offer.option.free]
    answers = {index: item for index, item in enumerate(top.listed) if item.id in ids}
    if len(answers) <= 4 and top.focus.index in answers:
        places = top.arranged().page.placed(top.focus.top)
        found += [
            f"the answer {item.label!r} is out of view" for n, item in answers.items() if n not in places
        ]
    return found


def _letters(text):
    return "".join(text.split()).replace(LEFT_TO_RIGHT, "").replace(RIGHT_TO_LEFT, "")


def _list_faults(app, drawn):
    top, canvas, drawn = app.top, app.canvas, _letters(drawn)
    page = top.arranged().page
    places = page.placed(top.focus.top)
    found = [] if canvas.safe.contains(page.rect) else [f"the page {page.rect} leaves the safe area"]
    leaves = [_letters("".join(lines)) for lines in page.header.pages]
    if "".join(leaves) != _letters(top.heading().text) or leaves[top.focus.heading_leaf(page)] not in drawn:
        found.append("the heading is cut short")
    if top.focus.index is not None and top.focus.index not in places:
        found.append("the focus is out of view")
    if not page.scrolls and len(places) < len(top.listed):
        found.append("items are out of view on a page that does not scroll")
    for index, rect in places.items():
        item, tile = top.listed[index], page.boxes[index]
        whole = [item.label, item.value]
        if not tile.brief and item.role is not Role.KEY:
            whole += [
                item.detail,
                item.blocked,
                *(part for row in item.rows for part in (row.label, row.value)),
            ]
        if len(tile.pages) == 1:
            found += [f"{part!r} is cut short" for part in whole if _letters(part) not in drawn]
        if not page.rect.contains(rect):
            found.append(f"{item.label!r} sticks out of its page")
        if (item.action or item.adjust) and not item.is_reading and min(rect.size) < int(64 * canvas.unit):
            found.append(f"{item.label!r} is a target of only {rect.size}")
    return found


def faults_in(app, looks, every_focus=False):
    """The faults of the present screen in each of these looks, each named with its look."""
    found = []
    for size, needs in looks:
        with looking(app, size, needs):
            top = app.top
            here = faults(app)
            for index in stops_on(top.arranged().page)[:12] if every_focus else ():
                top.focus.go(index)
                here += faults(app)
            found += [f"{type(top).__name__} at {size} {needs}: {fault}" for fault in dict.fromkeys(here)]
    return found
