"""Computers have a few lines each, and a match hears none of them twice."""

from scenes.match.opening import continue_match
from scenes.match.temperaments import TEMPERAMENTS, Occasion


def test_every_temperament_has_lines_of_its_own_for_every_occasion():
    lines = [line for each in TEMPERAMENTS for occasion in Occasion for line in each.lines[occasion]]
    assert len(set(lines)) == len(lines) == 2 * len(TEMPERAMENTS) * len(Occasion)


def test_a_line_does_not_come_again_after_the_match_is_continued(sit):
    couch = sit().open_match("startup", "Ann,cpu")
    first = couch.table.playback.banter.take_line(1, Occasion.GAIN)
    couch = sit().open_title()
    continue_match(couch.app)
    banter = couch.table.playback.banter
    assert banter.take_line(1, Occasion.GAIN).text != first.text
    assert banter.take_line(1, Occasion.GAIN) is None


def test_nothing_is_said_for_a_person_or_with_reactions_off(sit):
    assert sit().open_match("startup", "Ann,cpu").table.playback.banter.take_line(0, Occasion.GAIN) is None
    couch = sit(reactions=False).open_match("startup", "Ann,cpu")
    assert couch.table.playback.banter.take_line(1, Occasion.GAIN) is None


def test_a_computer_speaks_up_in_play_and_changes_nothing(sit):
    histories = []
    for reactions in (True, False):
        couch = sit(instant=False, pace="fast", lessons=False, reactions=reactions)
        couch.open_match("startup", "Ann,cpu,cpu", seed=2, rounds=3).play_to_results()
        histories.append([report.text for report in couch.table.playback.history])
        assert bool(couch.table.sitting.quips) == reactions
    assert histories[0] == histories[1]
