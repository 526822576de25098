"""The terminal with no command."""

import pytest

from main import main


@pytest.fixture
def title(typing, tmp_path):
    return lambda *lines: "\n".join(typing(lambda: main(["--text", "--data-dir", str(tmp_path)]), *lines))


@pytest.mark.access("say.terminal")
def test_a_game_and_its_players_are_chosen_and_the_match_is_then_offered_first(title):
    shown = title("9", "1", "Ann", "Ann,cpu:genius", "Ann,Bo")
    assert "Type a number from 1 to 8" in shown
    assert "2 to 6 players, not 1" in shown and "'cpu:genius' is not a computer" in shown
    assert "Extreme Life. Players: Ann, Bo." in shown
    assert "Continuing. Players: Ann, Bo." in title("")


def test_a_party_cup_is_started_with_the_usual_seats(title):
    shown = title("5", "")
    assert "Party cup. Game 1" in shown and "Player 1, Pixel (computer)" in shown


def test_leaving_before_a_choice_saves_nothing(title, tmp_path):
    assert title("quit").endswith("Goodbye.")
    assert not (tmp_path / "saves").exists()
