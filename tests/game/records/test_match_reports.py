"""Reports, and the finished matches that are kept."""

import csv
from html.parser import HTMLParser
from pathlib import Path

import pytest

import main
from game import catalog
from game.bots.players import decide
from game.core.setup import Player
from game.records.finished import MOST_KEPT
from game.records.log import LogWriter, read_log
from game.records.match_report.contents import MatchReport
from tests.evenings import begun, continued, play, play_until_undoable

NAMES = ("=1+1", "<b>Zoë", "007", "a;=1")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def log(tmp_path):
    return tmp_path / "match.jsonl"


def played(log, game, store=None, **settings):
    writer = LogWriter(log)
    sitting = begun(store, game, map(Player, NAMES), listeners=[writer], rounds=8, **settings)
    real = [0] * len(NAMES)
    while question := sitting.match.question:
        answer = decide(sitting.match, "cpu:normal")
        is_plain = not (question.private or question.option(answer.option).free)
        real[question.seat] += (
            question.is_real and is_plain and not sitting.teller.words.asks[question.ask].unaided
        )
        sitting.answer(question.seat, answer)
    writer.close()
    return sitting, real


def report(log, suffix):
    assert main.main(["report", str(log), str(log.with_suffix(suffix))]) == 0
    return log.with_suffix(suffix)


def table(log):
    with report(log, ".csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("game", catalog.GAMES)
def test_both_files_give_each_players_sheet_chart_and_decisions_with_names_as_text(log, game):
    sitting, real = played(log, game)
    page, rows = Page(report(log, ".html")), table(log)
    assert "b" not in page.tags and page.tags.count("svg") == 4 and {*NAMES} <= {*page.texts}
    assert log.with_suffix(".csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert '"a;=1"' in log.with_suffix(".csv").read_text("utf-8")
    assert not [
        cell for row in rows for key, cell in row.items() if key != "Number" and cell[:1] in {*"=+-@"}
    ]
    for seat, name in enumerate(("'=1+1", "<b>Zoë", "'007", "a;=1")):
        own = {
            part: [row for row in rows if (row["Player"], row["Part"]) == (name, part)]
            for part in ("Final sheet", "Chart", "Decisions")
        }
        sheet = sitting.teller.sheet(seat)
        assert len(own["Final sheet"]) == len(sheet) and {row.value for row in sheet} - {""} <= {*page.texts}
        assert int(own["Chart"][-1]["Number"]) == sitting.match.state.fortune(seat)
        assert len(own["Decisions"]) == real[seat]
    assert any(row["Figures"] or "$" in row["Answer or value"] for row in rows if row["Part"] == "Decisions")


def test_rat_race_adds_the_debrief_and_the_scores(log):
    sitting, _ = played(log, "ratrace", choices={"audit": "on", "think": "on", "quick": "on"})
    texts, ann = Page(report(log, ".html")).texts, sitting.match.state.players[0]
    assert f"Audit answers right: {ann.answers} of {ann.answers}." in texts
    assert any(text.startswith("Returns worked out right") for text in texts)
    assert any(row["Item"].startswith("Buying") for row in table(log) if row["Part"] == "Debrief")


def test_a_log_that_is_cut_short_gives_what_it_holds_and_says_so(log, capsys):
    _, real = played(log, "ratrace")
    log.write_bytes(log.read_bytes()[: log.stat().st_size * 2 // 3])
    rows = table(log)
    assert "cut short" in rows[1]["Item"] and "cut short" in capsys.readouterr().err
    assert any("cut short" in text for text in Page(report(log, ".html")).texts)
    assert 0 < sum(row["Part"] == "Decisions" for row in rows) < sum(real)
    assert sum((row["Part"], row["Item"]) == ("Final sheet", "Cash") for row in rows) == 4


def test_logs_of_the_last_release_get_a_report(tmp_path):
    logs = list(Path(__file__).parents[2].rglob("*.jsonl"))
    assert logs
    for old in logs:
        assert main.main(["report", str(old), str(tmp_path / "old.html")]) == 0
        assert any("older release" in text for text in Page(tmp_path / "old.html").texts)
        assert any(player.decisions for player in MatchReport(read_log(old)[0]).players)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("report.pdf", ".html for a page"), ("match.jsonl", "its own log"), ("match.jsonl/a.csv", "written")],
)
def test_a_bad_name_is_refused_and_the_log_is_unharmed(log, capsys, name, cause):
    played(log, "startup")
    before = log.read_bytes()
    with pytest.raises(SystemExit, match="2"):
        main.main(["report", str(log), str(log.parent / name)])
    assert cause in capsys.readouterr().err and log.read_bytes() == before


def test_decisions_outlast_a_save_and_leave_out_what_was_undone(store, log):
    writer = LogWriter(log)
    first = play_until_undoable(begun(store, rounds=20, listeners=[writer]))
    made = len(first.choices)
    first.undo()
    assert len(first.choices) == made - 1
    early = play(first, 12).choices[:]
    sitting = play(continued(store, listeners=[writer]))
    writer.close()
    assert early and sitting.choices[: len(early)] == early
    assert read_log(log)[0].choices == sitting.choices
    assert store.finished.newest_first()[0].open() == read_log(log)[0]


def test_the_last_fifty_board_games_are_kept_once_each(store):
    ids = []
    for seed in range(MOST_KEPT + 2):
        sitting = play(
            begun(store, players=[Player("A", "cpu:easy"), Player("B", "cpu:easy")], seed=seed, rounds=1)
        )
        store.save(sitting)
        ids.insert(0, sitting.id)
    play(begun(store, next(iter(catalog.MINIGAMES))))
    assert [each.path.stem.partition("-")[2] for each in store.finished.newest_first()] == ids[:MOST_KEPT]


def test_a_wild_match_names_its_dilemmas_and_a_minigame_is_no_decision(log):
    sitting, _ = played(log, "midlife", choices={"rules": "wild"})
    titles = {card.title for card in sitting.match.state.content.dilemmas}
    assert any(report.minigame for report in sitting.history)
    assert "scores" not in {choice.chose for choice in sitting.choices}
    assert any(title in choice.question for choice in sitting.choices for title in titles)
