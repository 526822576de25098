"""The manual and `--help` describe the command line that there is."""

import argparse
import io
import json
import re
import shlex
from pathlib import Path

import pytest

from game.core.reports import Report, Space
from game.records.log import Choice, End, Entrant, Start, read_log
from main import EXAMPLES, VERSION, main, make_parser
from scenes.cli.arguments import Arguments

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
REFERENCE = (ROOT / "docs" / "command-line.md").read_text("utf-8")
_PROGRAM = r"(?:(?:[\w./~-]*/)?windfall|python3? (?:start|main)\.py)"
# At the start of a line of an example or a service file, after a pipe, or quoted in a sentence.
_COMMAND = re.compile(rf"(?:^ *(?:\$ |\w+=)?|\| ){_PROGRAM}((?: [^\n`]*)?)$|`{_PROGRAM}((?: [^`]*)?)`", re.M)
STAND_INS = {
    "MINIGAME": "stork",
    "GAME": "life",
    "<id>": "life",
    "SEATS": "Ann,cpu",
    "…": "Ann,cpu",
    "N": "5",
    "WxH": "1280x720",
}


def shown_in(text):
    for line, quoted in _COMMAND.findall(text.replace("\\\n", " ")):
        command = re.split(r" (?:[<>|&]+|2>\S*) ", line or quoted)[0]
        words = shlex.split(re.sub(r"[\[\]]", "", command), comments=True)
        if words[:1] != ["test"]:
            yield tuple(STAND_INS.get(word, word) for word in words), bool(quoted)


SHOWN = sorted(
    {found for text in (EXAMPLES, *(page.read_text("utf-8") for page in PAGES)) for found in shown_in(text)}
)


def parsers(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for sub in action.choices.values():
                yield from parsers(sub)


PARSERS = {parser.prog: parser for parser in parsers(make_parser())}


def test_the_commands_in_a_page_are_found():
    page = "Run `windfall doctor`.\n\n```sh\npython3 start.py continue --text < /dev/null  # goes on\n```\n"
    assert list(shown_in(page)) == [(("doctor",), True), (("continue", "--text"), False)]
    assert len(SHOWN) > 20


def test_every_command_shown_is_understood(capsys):
    refused = []
    for words, in_a_sentence in SHOWN:
        # A sentence may name a command without its arguments.
        if in_a_sentence and " ".join(("windfall", *words)) in PARSERS:
            continue
        try:
            make_parser().parse_args(words, Arguments())
        except SystemExit as stop:
            refused += [(" ".join(words), capsys.readouterr().err)] if stop.code else []
    assert refused == []


def test_the_references_worked_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    example = list(shown_in(REFERENCE.partition("## A worked example")[2].partition("\n## ")[0]))
    assert len(example) > 4
    for words, _ in example:
        monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 500))
        assert main([*words, "--data-dir", "data"]) == 0
    assert read_log(tmp_path / "match.jsonl")[0].end
    summary = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert [field for field in summary if f"`{field}`" not in REFERENCE] == []


@pytest.mark.parametrize("name", PARSERS)
def test_every_command_and_option_is_in_the_help_and_the_reference(name, capsys):
    with pytest.raises(SystemExit) as stop:
        main([*name.split()[1:], "--help"])
    assert stop.value.code == 0
    helped = capsys.readouterr().out
    assert f"`{name}" in REFERENCE
    for action in PARSERS[name]._actions:
        assert action.help or isinstance(action, argparse._SubParsersAction)
        for option in action.option_strings:
            assert option in helped
            assert re.search(f"`{option}[ `]", REFERENCE)


def test_the_reference_names_no_option_that_is_not_there():
    real = {option for parser in PARSERS.values() for option in parser._option_string_actions}
    assert set(re.findall(r"(?<![-\w])--[a-z][a-z-]*", REFERENCE)) <= real


@pytest.mark.parametrize("line", [Start, Entrant, Space, Choice, Report, End])
def test_the_reference_has_every_field_of_the_log(line):
    assert [field for field in line.__struct_fields__ if f"`{field}`" not in REFERENCE] == []


def test_version(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"Windfall {VERSION}\n")
