"""Extreme Life's board, laid out from its content, and its plates."""

from itertools import combinations

import msgspec
import pytest
from pygame import FRect

from game import catalog
from game.life.components import Content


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
    for space in range(0, len(world.spots), 30):
        couch.table.view.camera.cut_to(world.spots[space])
        couch.app.draw()


def test_no_plot_stands_on_the_road_or_on_another(sit):
    world = sit().open_match("life").table.world
    assert len(world.plots) == 6
    assert not any(a.colliderect(b) for a, b in combinations(world.plots, 2))
    assert not any(plot.inflate(100, 100).collidepoint(spot) for plot in world.plots for spot in world.spots)


def test_a_loan_leaves_the_children_where_they_were_on_the_plate(sit):
    table = sit().open_match("life").table
    figures = table.playback.tableau.figures[0] | {"children": 2}
    before, after = (table.world.plate(0, figures | {"loans": loans}, {}).chips for loans in (0, 3))
    assert before[:2] == after[:2] and ("👶", "2") in after and ("🏦", "3") in after
