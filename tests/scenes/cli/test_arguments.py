import pytest

from main import main


def test_computers_cannot_make_up_the_numbers_in_a_minigame_for_people(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["arcade", "likely", "--seats", "Ann,cpu,cpu", "--text", "--data-dir", str(tmp_path)])
    assert "Most Likely To: Needs 3 people." in capsys.readouterr().err
