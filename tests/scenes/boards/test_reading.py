"""A tableau's dicts as typed records."""

from game.core.events import Change, Tableau
from game.startup.visible import StartupFigures
from scenes.stage.reading import read


def test_a_record_is_made_once_for_each_change():
    tableau = Tableau([{"cash": 500, "visitors": 0}], [{}], {}, {})
    before = read(StartupFigures, tableau.figures[0])
    assert read(StartupFigures, tableau.figures[0]) is before
    tableau.apply((Change(0, "visitors", 2000),), ())
    assert read(StartupFigures, tableau.figures[0]) == StartupFigures(cash=500, visitors=2000)
