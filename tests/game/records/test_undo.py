"""A slip of the thumb can be taken back; nothing else can."""

import pytest

from game import catalog
from game.core.setup import Player
from tests.evenings import begun, play, play_until_undoable


@pytest.mark.parametrize("game", catalog.GAMES)
def test_undo_returns_to_the_very_same_decision_once(game):
    sitting = begun(None, game)
    while sitting.undoer is None:
        before = (sitting.match.snapshot(), sitting.history[:], sitting.teller.prompt())
        play(sitting, 1)
    assert sitting.undoer == before[2].decision.seat
    sitting.undo()
    assert (sitting.match.snapshot(), sitting.history, sitting.teller.prompt()) == before
    assert sitting.undoer is None


@pytest.mark.pitfall("undo shows what a player should not know")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_nothing_that_was_spun_rolled_or_drawn_can_be_undone(game):
    sitting, undoable = begun(None, game, rounds=15), 0
    while sitting.match.decision:
        told, luck = len(sitting.history), sitting.match.state.chance.state
        play(sitting, 1)
        if sitting.undoer is not None:
            undoable += 1
            assert not any(report.chance for report in sitting.history[told:])
            assert sitting.match.state.chance.state == luck
    assert undoable


def test_an_answer_stands_once_another_seat_has_answered():
    sitting = play_until_undoable(begun(None, "midlife", [Player("Ann"), Player("Bo", "cpu:normal")]))
    assert (sitting.undoer, sitting.match.decision.seat) == (0, 1)
    assert play(sitting, 1).undoer is None
