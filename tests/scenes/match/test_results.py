"""The podium, and the screens that open from it."""

from unittest.mock import patch

import pygame
import pytest

from game import catalog
from game.core.setup import Player
from scenes.match.overlays.results import Results
from scenes.ui.items import Item
from tests.pixels import picture_of
from tests.proofreader import CRAMPED, EVERY_LOOK, MOST_CRAMPED, ROOMY, ULTRAWIDE, faults_in
from tests.walker import ALL_LOOKS

LOOKING_BACK = ["Awards", "Chart", "Stories", "Statistics"]
SIX = [Player(name, "cpu:normal") for name in ("Ann", "Bo", "Zoë", "W" * 12, "Даша", "<b>")]


def ended(couch, game="startup", seats="cpu,cpu,cpu", rounds=6, **settings):
    couch.open_match(game, seats, rounds=rounds, **settings).play_to_results()
    return couch


def at_normal_pace(couch):
    """The same results again, with their ceremony. Returns the list that the first way on adds to."""
    taken = []
    couch.app.instant = False
    couch.heard.clear()
    couch.app.swap(couch.top, Results(couch.table, [Item("Onward", lambda: taken.append(True))]))
    return taken


@pytest.mark.access("say.all")
@pytest.mark.parametrize("game", catalog.GAMES + catalog.PARTY_ROUNDS)
def test_at_instant_pace_it_is_spoken_whole_and_one_confirm_leaves(sit, game):
    couch = ended(sit(), game)
    state, spoken = couch.match.state, couch.heard[-1]
    assert couch.table.words.endings[state.ending] in spoken
    for seat, player in enumerate(couch.match.setup.players):
        alone = list(state.winners) == [seat]
        assert (
            f"{player.name} wins! First place, with" if alone else f"place: {player.name}, with"
        ) in spoken
    couch.press()
    assert not couch.app.running


@pytest.mark.access("say.all")
def test_places_are_called_from_last_to_first_with_a_drumroll_before_the_winner(sit):
    couch = ended(sit())
    ranks, players = couch.match.state.ranks(), couch.match.setup.players
    first, second, third = (players[ranks.index(rank)].name for rank in (1, 2, 3))
    at_normal_pace(couch)
    with patch.object(couch.app.speaker, "play") as played:
        for _ in range(28):
            couch.wait(0.5)
            couch.app.draw()
    assert [line.partition(",")[0] for line in couch.heard[:5]] == [
        "Results. The rounds ran out.",
        f"In third place: {third}",
        f"In second place: {second}",
        "And the winner is…",
        f"{first} wins! First place",
    ]
    effects = [call.args[0] for call in played.call_args_list]
    assert effects.index("drumroll") < effects.index("win")
    assert couch.labels == ["Onward", *LOOKING_BACK, "Save report"]


@pytest.mark.access("move.guard")
def test_confirm_hurries_the_podium_and_those_presses_do_not_leave_it(sit):
    couch = ended(sit())
    taken = at_normal_pace(couch)
    couch.wait(0.6)
    for _ in range(12):
        couch.wait(0.1)
        couch.tap()
    assert couch.top.complete and not taken
    couch.wait(2)
    couch.press()
    assert taken


def test_back_skips_the_ceremony_and_still_tells_every_place(sit):
    couch = ended(sit())
    taken = at_normal_pace(couch)
    couch.press("b")
    assert couch.heard[-1].count(" place") == 3 and not taken


@pytest.mark.access("see.motion")
def test_with_reduced_motion_nothing_moves_between_the_cuts(sit):
    couch = ended(sit(reduced_motion=True))
    at_normal_pace(couch)
    couch.play_until(lambda: couch.top.podium.ages)
    for label in [None, *LOOKING_BACK]:
        if label:
            couch.choose(label)
        before = picture_of(couch)
        couch.wait(0.4)
        assert picture_of(couch) == before, label
        couch.press("b")
    assert not couch.app.moving


def test_a_shared_win_is_called_once(sit):
    couch = ended(sit())
    state = couch.match.state
    state.winners = [0, 1]
    state.players[0].cash = state.players[1].cash
    names = [player.name for player in couch.match.setup.players]
    at_normal_pace(couch)
    couch.play_until(lambda: couch.top.complete)
    [line] = [line for line in couch.heard if "first place" in line]
    assert line.startswith(f"{names[0]} and {names[1]} share the win!") and line.count("joint first") == 2
    assert not faults_in(couch.app, [ROOMY, CRAMPED])


def test_a_lone_rat_who_goes_bankrupt_wins_nothing(sit):
    couch = ended(sit(), "ratrace", "cpu:random", rounds=200, seed=5)
    assert couch.match.state.ending == "all-out"
    at_normal_pace(couch)
    couch.play_until(lambda: couch.top.complete)
    assert "Nobody wins." in couch.heard[-1] and "And the winner is…" not in couch.heard
    assert not any("first place" in line.lower() for line in couch.heard)
    for label in couch.labels[1:]:
        couch.choose(label)
        assert not faults_in(couch.app, [CRAMPED, ((1280, 720), {})])
        couch.press("b")


@pytest.mark.access("see.shape", "say.all")
def test_the_chart_has_a_spoken_summary_and_its_turning_points_light_up(sit):
    couch = ended(sit(reduced_motion=True), rounds=20)
    couch.choose("Chart")
    assert "led for" in couch.heard[-1]
    chart = couch.top.arranged().art
    seen = set()
    for point in couch.top.points:
        couch.press("right")
        couch.app.draw()
        assert couch.heard[-1].startswith(point.row.said) and couch.top.arranged().art == chart
        seen.add(
            pygame.image.tobytes(
                pygame.transform.grayscale(couch.app.window.surface.subsurface(chart)), "RGB"
            )
        )
    assert len(seen) == 5


@pytest.mark.access("see.fit")
def test_at_double_size_the_chart_gives_its_buttons_one_row_and_its_lines_the_rest(sit):
    couch = ended(sit(text_scale=200), rounds=20)
    couch.choose("Chart")
    couch.app.draw()
    assert len(couch.top.arranged().page.rows) == 1
    assert couch.top._chart.plot.height > 200


@pytest.mark.access("see.fit", "say.all")
def test_at_double_size_statistics_show_one_whole_comparison_at_a_time(sit):
    couch = ended(sit(text_scale=200), seats=SIX)
    couch.choose("Statistics")
    first = couch.top.focused.label
    couch.press()
    assert not couch.top.arranged().page.scrolls and len(couch.labels) == 7
    assert couch.top.focused.label != first
    assert all(f"{player.name}, " in couch.heard[-1] for player in SIX)


def test_each_player_s_story_can_be_heard(sit):
    couch = ended(sit())
    couch.choose("Stories")
    couch.press("right", "right")
    whose = {line.partition("'s story")[0] for line in couch.heard[-3:]}
    assert whose == {player.name for player in couch.match.setup.players}


def test_a_new_achievement_is_celebrated(sit):
    couch = sit()
    ended(couch, "startup", [couch.store.profiles.create("Ann").player(), SIX[1]], rounds=None)
    assert "Achievement for Ann: The big exit." in couch.heard[-1]
    assert not faults_in(couch.app, [ROOMY, CRAMPED, MOST_CRAMPED])
    couch.choose("Achievements")
    assert "Ann: The big exit" in couch.labels
    assert not faults_in(couch.app, [ROOMY, CRAMPED, MOST_CRAMPED])


def test_the_menu_can_still_walk_the_board(sit):
    couch = ended(sit())
    couch.press("start")
    couch.choose("Walk the board")
    with patch.object(couch.table, "draw_ground") as drawn:
        couch.app.draw()
    drawn.assert_called_once()


@pytest.mark.access("see.size", "see.fit", "see.contrast")
def test_every_screen_reads_in_every_look(sit):
    couch = ended(sit(), "ratrace", SIX, rounds=14)
    assert couch.labels == ["Finish", "Rematch", *LOOKING_BACK, "Debrief", "Save report"]
    # The walker has the podium in the rest, with longer names.
    assert not faults_in(couch.app, [look for look in EVERY_LOOK if look not in ALL_LOOKS])
    for label in couch.labels[2:]:
        couch.choose(label)
        assert not faults_in(couch.app, [*EVERY_LOOK[:6:2], MOST_CRAMPED, ULTRAWIDE])
        assert not faults_in(couch.app, [ROOMY], every_focus=True)
        couch.press("b")


@pytest.mark.pitfall("a rematch inherits something")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_rematch_equals_a_fresh_launch_on_the_same_seed(sit, game):
    def logged(couch):
        couch.play_to_results()
        start, *rest = couch.log
        return start.seed, start.players, start.table, start.settings, rest, couch.heard[-1]

    couch = ended(sit(seed=7), game, "Ann,cpu", rounds=3, seed=1)
    couch.log.clear()
    couch.choose("Rematch")
    rematch = logged(couch)
    assert logged(sit().open_match(game, "Ann,cpu", seed=7, rounds=3)) == rematch


@pytest.mark.access("say.all", "see.fit")
def test_each_player_gets_their_award_as_their_place_is_called(sit):
    couch = ended(sit(), "life", SIX[:3])
    at_normal_pace(couch)
    results = couch.top
    for seat in results.finale.order[::-1]:
        couch.play_until(lambda seat=seat: seat in results.podium.ages)
        award, *quip = couch.labels
        assert award == results.awards[seat].label and results.awards[seat].said in couch.heard[-1]
        # Computers played this match, and one that wins has a word to say.
        assert len(quip) == (seat in results.finale.winners) and all(line in couch.heard[-1] for line in quip)
        assert not faults_in(couch.app, [ROOMY, CRAMPED, MOST_CRAMPED])


@pytest.mark.parametrize("game", catalog.GAMES)
def test_nobody_is_named_the_winner_before_the_podium(sit, game):
    couch = ended(sit(instant=False, pace="fast"), game, rounds=2)
    named = couch.table.sitting.history[-1]
    assert named.beat == "win" and named.said not in couch.heard
    assert couch.table.playback.history[-1] == named


def test_every_statistic_names_whose_figure_it_is(sit):
    couch = sit().open_match("life", "Ann,Bo,Cy", rounds=1)
    couch.play_to_results()
    couch.choose("Statistics")
    assert len(couch.top.listed) > 1
    assert all(item.value.startswith(("Ann", "Bo", "Cy", "Everyone")) for item in couch.top.listed)


def test_a_win_played_out_on_the_board_gets_no_drumroll(sit):
    couch = sit(size=(640, 360)).open_match("ratrace", "cpu,cpu", seed=3)
    couch.play_to_results()
    assert couch.match.state.ending in ("dream", "income")
    couch.app.instant = False
    couch.app.swap(couch.top, Results(couch.table, couch.top.onward))
    couch.play_until(lambda: couch.top.complete)
    assert "And the winner is…" not in couch.heard
