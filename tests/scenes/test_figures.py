"""Figures that a player could be misled by: minutes, units, tie-breaks, owners, and who has won."""

import pytest

from game import catalog
from game.records.finale.outcome import Finale
from game.records.pace import minutes
from game.records.recap import recap
from game.records.standings import standing
from scenes.match.overlays.results import Results
from scenes.terminal.review import Review
from tests.couch import players
from tests.evenings import begun, play
from tests.midlife_couch import set_scene
from tests.proofreader import CRAMPED, faults_in


def test_minutes_follow_the_seats_and_the_round_limit():
    assert minutes("life", 4, 0) in range(16, 21)
    for game in catalog.GAMES:
        assert minutes(game, 4, 0, most_rounds=5) < minutes(game, 4, 0) < minutes(game, 6, 0)
        assert minutes(game, 1, 0) <= minutes(game, 1, 3) < minutes(game, 4, 0)


def test_a_games_card_gives_the_minutes_for_those_at_the_table(sit):
    couch = sit().open_title()
    couch.choose("New match")
    assert couch.reach("life").rows[1].value == f"{minutes('life', 1, 1)} to {minutes('life', 6, 0)}"
    couch.choose("life", "Add a person")
    assert f"about {minutes('life', 2, 1)} minutes" in couch.labels[0]
    couch.press("b", "b")
    couch.choose("QuickPlay")
    couch.reach("People")
    couch.press("right", "right")
    assert couch.reach("life").rows[1].value == str(minutes("life", 4, 1))


@pytest.mark.rule("ratrace.time")
def test_equal_fortunes_in_different_places_show_their_unit_and_the_tie_break():
    sitting = play(begun(None, "ratrace", players("Ann,Bo,Cy"), rounds=1))
    for player, cash in zip(sitting.match.state.players, (900, 1_200, 5_000), strict=True):
        player.cash, player.passive = cash, 0
    sitting.match.state.players[2].out = True
    assert [standing(sitting, seat) for seat in (1, 2)] == [
        "0% free (tie-break: still racing, $1,200 in cash)",
        "0% free (tie-break: bankrupt)",
    ]
    assert standing(sitting, 1) in [row.value for row in recap(sitting)]
    assert any(standing(sitting, 1) in line for line in Review(sitting).standings())
    assert Finale(sitting).placing(2).said.endswith("Tie-break: bankrupt.")


def test_every_statistic_names_whose_figure_it_is(sit):
    couch = sit().open_match("life", "Ann,Bo,Cy", rounds=1)
    couch.play_to_results()
    couch.choose("Statistics")
    assert all(item.value.startswith(("Ann", "Bo", "Cy", "Everyone")) for item in couch.top.listed)


def test_a_loan_leaves_the_children_where_they_were_on_the_plate(sit):
    table = sit().open_match("life").table
    figures = table.playback.tableau.figures[0] | {"children": 2}
    before, after = (table.world.plate(0, figures | {"loans": loans}, {}).chips for loans in (0, 3))
    assert before[:2] == after[:2] and ("👶", "2") in after and ("🏦", "3") in after


@pytest.mark.parametrize("game", ["startup", "ratrace"])
def test_the_kiosks_podium_is_the_first_to_tell_the_winner(sit, game):
    couch = sit(kiosk=True, size=(640, 360), seed=5)
    couch.press()
    couch.kiosk.play(game, players("Ann,cpu"), {})
    couch.play_until(lambda: couch.match.state.round == couch.match.setup.rounds)
    couch.app.instant = False
    while not (isinstance(couch.top, Results) and couch.top.complete):
        couch.app.top.confirm()
        couch.wait()
    drumroll = couch.heard.index("And the winner is…")
    told = [report.said for report in couch.table.playback.history if report.beat == "win"]
    assert told and not set(told) & set(couch.heard[:drumroll])


def test_a_win_played_out_on_the_board_gets_no_drumroll(sit):
    couch = sit(size=(640, 360)).open_match("ratrace", "cpu,cpu", seed=3)
    couch.play_to_results()
    assert couch.match.state.ending in ("dream", "income")
    couch.app.instant = False
    couch.app.swap(couch.top, Results(couch.table, couch.top.onward))
    couch.play_until(lambda: couch.top.complete)
    assert "And the winner is…" not in couch.heard


@pytest.mark.rule("midlife.meltdown")
def test_a_turn_shows_the_three_goals_only_after_declaring(sit):
    couch = sit().open_match("midlife", "Ann,Bo", first=0)
    set_scene(couch, ann={"cash": 4_000, "stress": 1_500, "divorce": 1})
    assert not couch.top.prompt.rows
    set_scene(couch, ann={"declared": True})
    assert couch.labels[0] == "Meltdown: $4,000 to lose, enough stress, 2 divorce points to go."
    assert "4,000 dollars to lose, enough stress, 2 divorce points to go" in couch.heard[-1]
    assert faults_in(couch.app, [CRAMPED]) == []
