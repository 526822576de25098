"""A logged match in the window: played, paused, stepped, and shown even if another release wrote it."""

import pytest
from msgspec.structs import replace

from game import catalog
from game.records.log import LoggedMatch
from language import spoken
from scenes.boards.startup import WORLD
from scenes.match.overlays.history import why_of
from scenes.match.overlays.replay_controls import ReplayControls, ReplayEnd
from tests.proofreader import CRAMPED, ROOMY, faults_in
from tests.replays import hurry_to_the_end, logged, watch


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_replay_tells_every_event_on_the_games_own_board(sit, game):
    match = logged(game)
    couch = watch(sit(instant=False, size=(640, 360)), match)
    replay = hurry_to_the_end(couch)
    assert (replay.playback.history, tuple(replay.playback.tableau.figures)) == (
        match.reports,
        match.end.figures,
    )
    assert not replay.plain
    assert match.reports[-1].said in couch.heard


def test_a_replay_pauses_steps_both_ways_and_plays_on(sit):
    match = logged()
    couch = watch(sit(instant=False), match)
    replay = couch.app.ground
    couch.press("start")
    couch.wait(5)
    assert isinstance(couch.top, ReplayControls)
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
    couch.reach("Step")
    for shown in (2, 3):
        figures = replay.playback.tableau.copy()
        couch.press()
        couch.wait(5)
        assert (replay.playback.history, couch.top.focused.label) == (match.reports[:shown], "Step")
    couch.choose("Back one")
    assert (replay.playback.history, replay.playback.tableau) == (match.reports[:2], figures)
    couch.choose("More", "End of the round")
    assert (replay.playback.history[-1].round, replay.playback.waiting[0].round) == (1, 2)
    couch.choose("Play")
    couch.wait(30)
    assert isinstance(couch.top, ReplayEnd)


def test_confirm_alone_goes_through_every_match_of_a_log_and_leaves(sit):
    couch = watch(sit(), logged(), replace(logged(rounds=3), end=None))
    assert couch.labels[0].endswith("won.")
    assert faults_in(couch.app, [CRAMPED, ROOMY]) == []
    couch.press()
    assert "log stops here" in couch.labels[0]
    couch.press()
    assert not couch.app.running


def without_looks(match):
    players = tuple(replace(player, looks={}, figures={}) for player in match.start.players)
    reports = [replace(report, shows=(), data={}, space=None) for report in match.reports]
    return LoggedMatch(replace(match.start, players=players, board=(), looks={}), reports, match.end)


@pytest.mark.parametrize(
    "aged",
    [
        without_looks,
        lambda match: replace(match, start=replace(match.start, game="retired-game")),
        lambda match: replace(match, reports=[replace(r, data={}, chance=(99,)) for r in match.reports]),
    ],
)
def test_a_log_from_another_release_is_still_shown_from_its_events(sit, aged):
    match = aged(logged())
    assert (
        hurry_to_the_end(watch(sit(instant=False, size=(640, 360)), match)).playback.history == match.reports
    )


@pytest.mark.parametrize("method", ["__init__", "draw_under"])
def test_an_error_in_our_own_board_is_reported_and_the_replay_goes_on(sit, monkeypatch, method):
    def broken(*_):
        raise KeyError("our own slip")

    monkeypatch.setattr(WORLD, method, broken)
    match = logged(rounds=1)
    couch = watch(sit(instant=False, size=(640, 360)), match)
    assert hurry_to_the_end(couch).playback.history == match.reports
    (report,) = (couch.store.folder / "reports").iterdir()
    assert "our own slip" in report.read_text()
    assert sum(report.name in line for line in couch.heard) == 1


@pytest.mark.access("say.all")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_why_in_a_replay_speaks_its_amounts_in_words(sit, game):
    match = logged(game, rounds=4)
    replay = watch(sit(), match).app.ground
    paid = [report for report in replay.playback.history if "$" in report.why]
    assert paid
    for report in paid:
        heard = spoken(why_of(report))
        assert "dollar" in heard and "$" not in heard


def test_why_opens_on_a_logged_event_that_this_release_words_otherwise(sit):
    match = logged()
    first = replace(match.reports[0], text="Ann finds $5.", said="Ann finds 5 dollars.", why="It was\n$5.")
    couch = watch(sit(instant=False), replace(match, reports=[first, *match.reports[1:]]))
    couch.press("start", "y")
    assert couch.labels[:3] == ["Ann finds $5.", "It was", "$5."]
    assert "Ann finds 5 dollars." in couch.heard[-1] and "$" not in couch.heard[-1]
