"""`windfall simulate`, from its figures to Ctrl-C."""

import json
import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import catalog
from game.lab.command import simulate_command
from game.lab.tally import Rate
from game.lab.workers import WorkerLost, in_order
from tests.table import setup_for


@pytest.fixture
def simulate(capsys):
    def run(
        game="startup", setup=None, matches=12, jobs=1, seed=1, as_json=True, log=None, report=None, pack=""
    ):
        edition, setup = (
            replace(catalog.edition(game), pack=pack),
            setup or setup_for(3, "cpu:random", rounds=20),
        )
        status = simulate_command(edition, setup, matches, jobs, seed, as_json, log, report)
        return status, *capsys.readouterr()

    return run


def lines_of(log, kind):
    return [line for line in map(json.loads, log.read_text("utf-8").splitlines()) if line["type"] == kind]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_any_number_of_jobs_gives_the_same_result(simulate, game):
    assert simulate(game, jobs=2) == simulate(game, jobs=1) != simulate(game, seed=2)


def test_the_log_holds_every_match_and_agrees_with_the_figures(simulate, tmp_path):
    log = tmp_path / "log.jsonl"
    _, out, _ = simulate(matches=6, log=log)
    summary = json.loads(out)
    assert out == simulate(matches=6)[1]
    assert summary["decisions"] == len(lines_of(log, "choice"))
    assert summary["wins"] == [
        sum(seat in end["winners"] for end in lines_of(log, "end")) for seat in range(3)
    ]
    assert [start["settings"]["first"] for start in lines_of(log, "start")] == [0, 1, 2, 0, 1, 2]
    once = log.read_bytes()
    simulate(matches=6, log=log, jobs=2)
    assert log.read_bytes() == once * 2


def test_the_text_gives_rates_with_intervals_lengths_and_endings(simulate):
    summary, text = json.loads(simulate()[1]), simulate(as_json=False)[1]
    assert str(Rate.of(summary["wins"][0], 12)) in text
    assert f"median {summary['rounds']['median']}" in text
    assert "The rounds ran out" in text


def test_intervals_match_the_published_wilson_figures():
    assert Rate.of(81, 263) == Rate(0.308, 0.2553, 0.3662)
    assert Rate.of(0, 20) == Rate(0, 0, 0.1611)


def test_the_report_has_charts_and_keeps_a_pack_name_as_text(simulate, tmp_path):
    simulate(report=tmp_path / "report.html", pack="<script>")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("<rect") >= 8
    assert "&lt;script&gt;" in page
    assert "<script" not in page


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"matches": 0}, "--matches"),
        ({"jobs": 0}, "--jobs"),
        ({"setup": setup_for(2)}, "Ann"),
        ({"game": "life", "setup": setup_for(1, "cpu:easy")}, "2 to 6"),
        ({"setup": setup_for(2, "cpu:easy", rounds=0)}, "at least 1 round"),
        ({"log": Path("no/such/folder/log")}, "folder"),
        ({"report": Path("no/such/folder/page")}, "folder"),
        ({"log": Path("same"), "report": Path("same")}, "a file each"),
    ],
)
def test_a_mistake_gets_one_line(simulate, mistake, named):
    status, out, err = simulate(**mistake)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert named in err


def test_a_worker_that_dies_is_reported():
    with pytest.raises(WorkerLost):
        list(in_order(os._exit, 4, 2))


ENDLESS = """
import signal, sys
from pathlib import Path
from game import catalog
from game.lab.command import simulate_command
from tests.table import setup_for
signal.signal(signal.SIGINT, signal.default_int_handler)
setup = setup_for(2, "cpu:random")
sys.exit(simulate_command(catalog.edition("startup"), setup, 10**9, 2, 1, True, Path(sys.argv[1]), None))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Sends Ctrl-C to a process group")
def test_ctrl_c_prints_what_was_finished_and_leaves_no_process(tmp_path):
    log = tmp_path / "log.jsonl"
    with subprocess.Popen(
        [sys.executable, "-c", ENDLESS, log],
        cwd=Path(__file__).parents[3],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as run:
        while run.poll() is None and not (log.exists() and log.read_bytes().count(b'"type":"end"') > 2):
            time.sleep(0.05)
        os.killpg(run.pid, signal.SIGINT)
        # Every worker holds these pipes, so they close only when the last has gone.
        out, err = run.communicate(timeout=120)
    assert run.returncode == 130
    assert 2 <= json.loads(out)["matches"] <= len(lines_of(log, "end"))
    assert err.count("\n") == 1


@pytest.mark.parametrize("game", catalog.EVERY_GAME)
def test_every_game_can_be_sent_to_a_worker(game):
    edition = catalog.edition(game)
    assert pickle.loads(pickle.dumps(edition)) == edition
