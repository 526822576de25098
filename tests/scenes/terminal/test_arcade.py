"""Minigames from the command line: in the terminal, logged, replayed and simulated."""

import json

import pytest

from game import catalog
from game.records.log import read_log
from main import main


@pytest.mark.access("say.terminal")
@pytest.mark.parametrize("game", catalog.MINIGAMES)
def test_it_is_played_untimed_logged_replayed_and_simulated(run, tmp_path, game):
    log = tmp_path / "log"
    played = run("arcade", game, "--seats", "Ann,Bo,Cy,cpu", "--text", "--log", log)
    assert "Results" in played and "$" not in played
    (logged,) = read_log(log)
    assert (logged.start.game, bool(logged.end.winners)) == (game, True)
    assert logged.reports[-1].text in run("replay", log, "--text")
    summary = json.loads(
        run("simulate", game, "--seats", "cpu,cpu:easy,cpu", "--matches", 4, "--jobs", 1, "--json")
    )
    assert (summary["game"], summary["matches"]) == (game, 4)


def test_one_person_gets_computers_and_with_no_game_named_it_is_a_cup(run, tmp_path):
    log = tmp_path / "log"
    assert "Arcade cup. Game 1 of 5" in run("arcade", "--seats", "Ann", "--text", "--log", log, lines=1)
    assert "the cup!" in run("continue", "--text", "--log", log)
    assert {len(match.start.players) for match in read_log(log)} == {4}


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (
            ["arcade", "arcade.chess", "--seats", "Ann,Bo"],
            "'arcade.chess' is not a minigame; choose from arcade.stork",
        ),
        (["arcade", "life", "--seats", "Ann,Bo"], "'life' is not a minigame"),
        (["arcade", "arcade.likely", "--seats", "Ann,Bo"], "Most Likely To seats 3 to 6 players, not 2"),
        (["arcade", "arcade.likely", "--seats", "Ann"], "Most Likely To seats 3 to 6 players, not 1"),
        (["arcade", "--seats", "Ann", "--minutes", "7"], "5, 10, 15"),
        (["simulate", "arcade.chess", "--seats", "cpu,cpu"], "arcade.chess"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(mistake, told, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(mistake)
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 2 and told in line
