"""A finished match is kept, to be replayed or saved as a report."""

from scenes.match.replay import Replay
from tests.evenings import begun, play


def test_the_results_save_a_report_and_the_title_replays_the_match(sit):
    couch = sit().open_title().open_match("startup", rounds=2)
    couch.play_to_results()
    couch.choose("report")
    assert sorted(path.suffix for path in couch.store.reports_folder.iterdir()) == [".csv", ".html"]
    couch.press("b")
    told = couch.table.sitting.history
    couch.choose("finish", "finished")
    couch.press("a")
    couch.choose("replay")
    assert isinstance(couch.app.ground, Replay)
    assert [each.text for each in couch.app.ground.reports] == [each.text for each in told]


def test_a_damaged_match_and_a_folder_that_cannot_be_written_get_a_message(sit):
    couch = sit()
    for _ in range(2):
        play(begun(couch.store, rounds=1))
    couch.store.finished.newest_first()[0].path.write_bytes(b"\0\0\0")
    couch.store.reports_folder.write_text("A file is in the way.")
    couch.open_title().choose("finished")
    couch.press("a")
    assert couch.top.heading().text == "That match cannot be opened"
    couch.press("b", "down", "a")
    couch.choose("report")
    assert couch.top.heading().text == "The report was not saved"
