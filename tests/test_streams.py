"""Redirected input and output, with stand-ins for the streams that Windows gives a program."""

import errno
import io
import os
import sys
from pathlib import Path

import pytest

from main import UNREAD, main
from scenes.cli import pack_commands

PLAY = ["play", "life", "--seats", "Даша,Bo", "--seed", "1", "--text"]


class ClosedPipe(io.FileIO):
    """It fails until its descriptor is pointed at the null device."""

    def write(self, data):
        if not os.path.samestat(os.fstat(self.fileno()), Path(os.devnull).stat()):
            raise OSError(errno.EINVAL, "Invalid argument")
        return len(data)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Returns the status and the output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)

    def run(arguments, typed="", **buffers):
        buffers = {
            "stdin": io.BytesIO(typed.encode()),
            "stdout": io.BytesIO(),
            "stderr": io.BytesIO(),
        } | buffers
        streams = {
            name: io.TextIOWrapper(buffer, "cp1252", line_buffering=name == "stderr")
            for name, buffer in buffers.items()
        }
        with monkeypatch.context() as patch:
            for name, stream in streams.items():
                patch.setattr(sys, name, stream)
            try:
                status = main([*arguments, "--data-dir", "data"])
            except SystemExit as stop:
                status = stop.code
        kept = [stream for name, stream in streams.items() if name != "stdin" and stream.buffer.readable()]
        for stream in kept:
            stream.flush()
        return status, b"".join(stream.buffer.getvalue() for stream in kept).decode()

    return run


@pytest.mark.parametrize(
    ("arguments", "typed", "status", "told"),
    [
        (["pack", "new", "life", "Даша"], "", 0, "The pack is in Даша"),
        (["replay", "Даша.jsonl"], "", 2, "Даша.jsonl"),
        (PLAY, "", 0, "Даша"),
        (["--text"], "1\nАся,Bo\n", 0, "Players: Ася, Bo"),
    ],
    ids=["output", "errors", "terminal", "input"],
)
def test_redirected_text_is_utf_8(run, arguments, typed, status, told):
    ended, output = run(arguments, typed)
    assert ended == status
    assert told in output


@pytest.mark.parametrize(
    ("arguments", "stream", "status"),
    [
        (["pack", "new", "life", "ours"], "stdout", UNREAD),
        (["pack", "check", "nowhere"], "stderr", UNREAD),
        (PLAY, "stdout", 0),
    ],
)
def test_a_closed_pipe_ends_the_run_quietly(run, tmp_path, arguments, stream, status):
    with ClosedPipe("pipe", "w") as pipe:
        ended, output = run(arguments, **{stream: pipe})
    assert (ended, output.strip()) == (status, "")
    assert not (tmp_path / "data/reports").exists()


def test_another_invalid_argument_is_still_reported(run, monkeypatch):
    def fail(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(pack_commands, "new_pack", fail)
    status, output = run(["pack", "new", "life", "ours"])
    assert status == 1
    assert "A report" in output
