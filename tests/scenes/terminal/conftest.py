"""A keyboard for the terminal's tests."""

import io

import pytest


@pytest.fixture
def typing(monkeypatch, capsys):
    """Runs a session on these typed lines, and returns the lines that it printed."""

    def run(session, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert session() == 0
        return capsys.readouterr().out.splitlines()

    return run
