"""A keyboard for the terminal's tests."""

import io

import pytest

from main import main


@pytest.fixture
def typing(monkeypatch, capsys):
    """Runs a session on these typed lines, and returns the lines that it printed."""

    def run(session, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert session() == 0
        return capsys.readouterr().out.splitlines()

    return run


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command with Enter pressed so many times, and returns what it printed."""

    def run(*arguments, lines=200):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n" * lines))
        assert main([*map(str, arguments), "--data-dir", str(tmp_path)]) == 0
        return capsys.readouterr().out

    return run
