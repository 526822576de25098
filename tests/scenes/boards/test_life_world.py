"""Extreme Life's board: laid out from its content, and played from the couch."""

from itertools import combinations

import msgspec
import pytest
from pygame import FRect

from game import catalog
from game.life.pieces import Content
from game.records.log import End
from scenes.overlays.results import Results


def edition_with(change):
    edition = catalog.edition("life")
    tables = msgspec.json.decode(msgspec.json.encode(edition.content))
    change({stretch["id"]: stretch for stretch in tables["board"]})
    return msgspec.structs.replace(edition, content=msgspec.convert(tables, Content))


def our_own(stretches):
    pass


def tiny(stretches):
    for stretch in stretches.values():
        kept = [
            space for space in stretch["spaces"] if space["kind"] in ("start", "diploma", "fork", "retire")
        ]
        stretch["spaces"] = kept or [{"kind": "story"}]


def uneven(stretches):
    stretches["canyon"]["spaces"] = [{"kind": "story"}] * 3
    stretches["farm"]["spaces"] *= 2
    stretches["town"]["landscape"] = "lake"
    stretches["market"]["landscape"] = "beach"


@pytest.mark.parametrize("change", [our_own, tiny, uneven])
def test_any_board_is_laid_out_eastwards_with_room_for_every_space(sit, change):
    couch = sit().open_match(edition_with(change))
    world = couch.table.world
    inside = FRect((0, 0), world.size).inflate(-900, -900)
    assert all(inside.collidepoint(spot) for spot in world.spots)
    assert min(a.distance_to(b) for a, b in combinations(world.spots, 2)) > 120
    for space, spot in zip(world.board, world.spots, strict=True):
        assert all(world.spots[onward].x > spot.x for onward in space.exits)
        assert world.layout.horizon(spot.x) < spot.y - 120
    couch.play_to_results()
    couch.app.draw()


def test_no_plot_stands_on_the_road_or_on_another(sit):
    world = sit().open_match("life").table.world
    assert len(world.plots) == 6
    assert not any(a.colliderect(b) for a, b in combinations(world.plots, 2))
    assert not any(plot.inflate(100, 100).collidepoint(spot) for plot in world.plots for spot in world.spots)


@pytest.mark.parametrize("pad", [True, False], ids=["pad", "keyboard"])
def test_a_match_is_played_from_the_title_to_the_results(sit, pad):
    couch = sit(pad=pad).open_title()
    couch.choose("New match", "life", "Start")
    couch.play_to_results()
    assert isinstance(couch.top, Results)
    end = couch.log[-1]
    assert isinstance(end, End)
    assert couch.table.tableau.figures == list(end.figures)
    assert any("retires, in place 1" in line for line in couch.heard)
