"""A tableau's dicts as typed records."""

from msgspec.structs import replace

from game.core.events import Change, Tableau
from game.startup.visible import StartupFigures
from scenes.stage.reading import read
from tests.replays import hurry_to_the_end, logged, watch


def test_a_record_is_made_once_for_each_change():
    tableau = Tableau([{"cash": 500, "visitors": 0}], [{}], {}, {})
    before = read(StartupFigures, tableau.figures[0])
    assert read(StartupFigures, tableau.figures[0]) is before
    tableau.apply((Change(0, "visitors", 2000),), ())
    assert read(StartupFigures, tableau.figures[0]) == StartupFigures(cash=500, visitors=2000)


def test_a_log_whose_looks_do_not_fit_their_record_goes_on_with_a_plain_board(sit):
    match = logged(rounds=1)
    players = tuple(replace(each, looks=each.looks | {"stuck": "yes"}) for each in match.start.players)
    unfit = replace(match, start=replace(match.start, players=players))
    replay = hurry_to_the_end(watch(sit(instant=False, size=(640, 360)), unfit))
    assert replay.plain
    assert replay.playback.history == match.reports
