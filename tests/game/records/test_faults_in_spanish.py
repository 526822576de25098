"""Faults, notices and reports in Spanish, where plain English shows text that was missed."""

import html
import re

import pytest

from game import catalog
from game.core.seats import read_seats
from game.core.setup import Setup
from game.lab.command import simulate_command
from game.records.faults import Unreadable
from game.records.log import read_log
from game.records.packs import check_pack
from game.records.store import Store
from tests.spanish import english_in, speaking_spanish

_PATH = re.compile(r"\S*[/\\]\S*|\S+\.(json|toml)\S*")


def english(lines, *names):
    """`names` are the fields, values and ids that stay as they are written."""
    assert lines
    return english_in(_PATH.sub("", " ".join(lines)), names)


@pytest.fixture(scope="module", autouse=True)
def spanish():
    with speaking_spanish():
        yield


@pytest.mark.parametrize(
    ("file", "text", "names"),
    [
        ("own.toml", "marketing_fee = -1\nstart_cash = 0.5\nspikes = []", "marketing_fee start_cash spikes"),
        ("own.toml", "[[spikes]]\ntitel = 1", "spikes titel title id icon text"),
        ("own.toml", "least_visitors = 900_000", ""),
        ("own.toml", "start_cash = $5", ""),
        ("own.toml", "start_cash = 2_000_000_000", "start_cash"),
        ("words.toml", '[glossary]\n1 = "{nobody}"\n2 = "{5:seat}"\n3 = "[["', "glossary nobody seat money"),
        ("own.toml.txt", "", ""),
    ],
)
def test_a_packs_faults(tmp_path, file, text, names):
    (tmp_path / "pack.toml").write_text('format = 2\ngame = "startup"\nname = "1"\n', "utf-8")
    (tmp_path / file).write_text(text, "utf-8")
    assert english(check_pack(tmp_path), names) == []


@pytest.mark.parametrize(
    "text",
    [
        '{"fullscreen": ',
        '{"format": 99}',
        '{"fullscreen": 1}',
        '{"fullscreen": 1, "needs": {"pace": 5, "repeat_ms": 9999}}',
    ],
)
def test_the_notice_of_a_damaged_file(tmp_path, text):
    (tmp_path / "settings.json").write_text(text, "utf-8")
    store = Store(tmp_path)
    store.close()
    assert english(store.notices(), "fullscreen needs repeat_ms pace fast normal relaxed") == []


def test_the_fault_in_a_log(tmp_path):
    (tmp_path / "log").write_text('{"type": "end", "winners": [], "figures": [], "table": {}}\n', "utf-8")
    with pytest.raises(Unreadable) as fault:
        read_log(tmp_path / "log")
    assert english([str(fault.value)]) == []


def test_a_simulations_report_and_page(tmp_path, capsys):
    setup, page = Setup(read_seats("cpu,cpu"), rounds=3), tmp_path / "report.html"
    assert simulate_command(catalog.edition("startup"), setup, 4, 1, 1, False, None, page) == 0
    text = html.unescape(re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", page.read_text("utf-8")))
    assert english([capsys.readouterr().out, text], "cpu normal") == []
    assert '<html lang="es">' in page.read_text("utf-8")
