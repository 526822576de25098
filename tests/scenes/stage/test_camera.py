"""The camera keeps only the scenery that it needs."""

import weakref

from art.tile_cache import MOST


def test_tiles_of_another_zoom_are_freed_without_the_collector(sit):
    couch = sit().open_match("startup", "Ann")
    camera = couch.table.view.camera
    camera.zoom = 0.5
    camera.cut_to(camera.centre)
    camera.draw(couch.app.canvas)
    next(painting := camera.look_ahead(couch.app.canvas, [camera.world.size]))
    tile = weakref.ref(next(iter(camera._tiles[0.5]._made.values())))
    camera.zoom = 1.5
    camera.cut_to(camera.centre)
    camera.draw(couch.app.canvas)
    assert painting and tile() is None


def test_a_walk_from_the_podium_leaves_no_tiles_behind(sit):
    couch = sit().open_match("startup", "Ann", rounds=1)
    couch.play_to_results()
    couch.press("start")
    couch.choose("Walk the board")
    couch.app.draw()
    assert couch.table.view.camera._tiles
    couch.press("b")
    couch.app.draw()
    assert not couch.table.view.camera._tiles


def test_an_unused_far_view_is_kept_until_the_near_one_runs_short(sit):
    couch = sit(size=(640, 360)).open_match("life", "Ann,Bo")
    camera, canvas = couch.table.view.camera, couch.app.canvas
    for camera.zoom in (1.0, 0.7, 1.0):
        camera.cut_to(camera.world.spots[0])
        camera.draw(canvas)
    assert camera._tiles.keys() == {1, 0.7} and camera._tiles[1].most < MOST
    for spot in camera.world.spots[::12]:
        camera.cut_to(spot)
        camera.draw(canvas)
    assert camera._tiles.keys() == {1} and camera._tiles[1].most == MOST
