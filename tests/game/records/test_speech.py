"""Every amount that the records word is spoken from its value, in a continued match too."""

import re
import shutil
from pathlib import Path

import msgspec
import pytest

from game import catalog
from game.bots.coach import hint
from game.core.book import Book
from game.records.achievements import achievements_of
from game.records.packs import check_pack
from game.records.recap import recap
from game.records.store import Store
from language import spoken
from tests.evenings import begun, play

pytestmark = pytest.mark.access("say.all")


def unspoken(texts):
    return [line for line in map(spoken, texts) if re.search(r"\$\d|\d%", line)]


def forms(sitting):
    texts = [(each.text, each.said, each.why, each.card, each.title) for each in sitting.history]
    texts += [(row.label, row.value, row.said, row.why) for each in sitting.history for row in each.rows]
    return [(text, spoken(text), spoken(text, brief=True)) for some in texts for text in some]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_continued_match_speaks_its_history_as_it_did_before(store, game):
    sitting = play(begun(store, game), 15)
    store.save(sitting)
    back = store.resume()
    for each in (sitting, back):
        each.keep_speech()
    assert forms(back) == forms(sitting)
    assert any(full != shown for shown, full, _ in forms(back))
    assert unspoken(text for report in back.history for text in (report.text, report.why)) == []


def test_a_format_1_save_speaks_its_events_from_what_was_said(tmp_path):
    store = Store(shutil.copytree(Path(__file__).parents[2] / "fixtures/format-1/data", tmp_path / "old"))
    for save in store.saves():
        sitting = store.resume(save.id)
        sitting.keep_speech()
        assert any("$" in report.text for report in sitting.history)
        assert unspoken(text for report in sitting.history for text in (report.text, report.outcome)) == []
        assert all(spoken(report.outcome) for report in sitting.history if report.outcome)
        assert unspoken(report.why for report in sitting.history) == []
        assert unspoken(row.said for row in recap(sitting)) == []


def test_all_that_a_sitting_hands_a_script_is_plain_data(store):
    store.save(play(begun(store, "ratrace"), 15))
    sitting, lines = store.resume(), []
    sitting.listeners.append(lines.append)
    sitting.begin()
    teller, decision = sitting.teller, sitting.match.decision
    asked = (teller.prompt(), teller.sheet(0), hint(sitting.match, teller))
    told = sitting.answer(decision.seat, decision.default_answer())
    assert b"$" in msgspec.json.encode((asked, told, lines, sitting.history, sitting.board, sitting.opening))


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_book_and_the_achievements_speak_their_amounts(game):
    book = Book(catalog.edition(game))
    passages = (*book.rules, *book.rulings, *book.lessons, *book.glossary)
    assert unspoken([book.goal, *(text for passage in passages for text in passage)]) == []
    assert unspoken(each.text for each in achievements_of(game)) == []


def test_an_achievement_names_its_bound():
    (text,) = (each.text for each in achievements_of("startup") if each.id == "startup.unicorn")
    assert text == "Finish with $4,000,000. Unlocks: Wizard's hat."
    assert spoken(text).startswith("Finish with 4 million dollars.")


def test_a_pack_may_write_a_number_as_money_but_not_as_a_seat(pack):
    (pack / "words_ours.toml").write_text('[glossary]\nTip = "{5:money}"\nHost = "{9:seat}"\n', "utf-8")
    (fault,) = check_pack(pack)
    assert fault.endswith("glossary, Host: {9:seat} cannot be written that way. Write {9:money}.")
