"""The test of a planted phrase: only memory tells it from its near misses."""

import io
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalog
from game.core.chance import Chance
from game.core.decisions import plain
from game.core.setup import Player
from game.midlife.hypnosis import near_misses
from game.records.recap import recap
from game.records.sitting import Sitting
from scenes.terminal.console import Console
from scenes.terminal.lines import report_line
from scenes.terminal.play import play
from scenes.terminal.question import Question

pytestmark = pytest.mark.rule("midlife.hypnosis.slip")

HYPNOSIS = catalog.edition("midlife").content.hypnosis
DIET = "¡Mañana empiezo la dieta!"
TYPED = (DIET, "Завтра я сажусь на диету.", "غدا أبدأ الحمية", "मैं कल से परहेज़ करूँगा", "I love my hedge.")


def words_of(phrase):
    return re.sub(r"[¡!.?]", "", phrase).casefold().split()


@pytest.mark.parametrize("phrase", TYPED)
def test_near_misses_have_the_very_words_and_marks_of_the_phrase(phrase):
    for seed in range(10):
        for miss in near_misses(phrase, HYPNOSIS, Chance(seed)):
            assert sorted(words_of(miss)) == sorted(words_of(phrase))
            assert re.findall(r"^¡|[!.]$", miss) == re.findall(r"^¡|[!.]$", phrase)
            assert miss.lstrip("¡")[0].isupper() == phrase.lstrip("¡")[0].isupper()


@pytest.mark.parametrize("phrase", ["明天我开始减肥。", "พรุ่งนี้จะเริ่มลดน้ำหนัก"])
def test_a_script_without_spaces_gets_none(phrase):
    assert set("".join(near_misses(phrase, HYPNOSIS, Chance(1)))) <= set(phrase)


@pytest.mark.parametrize("phrase", [phrase.text for phrase in HYPNOSIS.phrases])
def test_a_ready_made_phrase_is_not_the_one_most_like_the_others(phrase):
    four = [Counter(words_of(each)) for each in (phrase, *near_misses(phrase, HYPNOSIS, Chance(1)))]
    unlikeness = {sum(((one - other) + (other - one)).total() for other in four) for one in four}
    assert len(unlikeness) == 1


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.one_of(st.text(max_size=60), st.text("aA !明", max_size=60), st.just("x" * 60)).map(plain).filter(bool)
)
def test_any_phrase_has_three_near_misses_that_could_have_been_typed(phrase):
    misses = near_misses(phrase, HYPNOSIS, Chance(1))
    assert len({phrase, *misses}) == 4
    assert all(miss == plain(miss) and 0 < len(miss) <= HYPNOSIS.longest_phrase for miss in misses)


def test_the_same_four_are_offered_every_time(table):
    """Otherwise the phrase is the one that keeps coming back."""
    table.ann.phrase, offered = DIET, set()
    for _ in range(6):
        table.draw_crisis("unprompted")
        offered.update(option.value for option in table.decision.options)
    assert len(offered) == 4


def hypnotised(table):
    """Bo is given the phrase, says it once, slips once, and is asked again."""
    table.force("hypnosis")
    table.answer("type", typed=DIET)
    for right in (True, False):
        table.draw_crisis("unprompted", 1)
        table.answer(next(each.id for each in table.decision.options if (each.value == DIET) == right))
    table.draw_crisis("unprompted", 1)
    return Sitting(table.match, "continued", table.sitting.opening, table.sitting.history)


def test_the_recap_does_not_give_the_phrase_away(table):
    assert "empiezo" not in repr(recap(hypnotised(table))).casefold()


@pytest.mark.parametrize("way", ["recall", "aloud"])
def test_nothing_in_the_terminal_gives_the_phrase_away(suburb, way, monkeypatch, capsys):
    table = suburb([Player("Ann"), Player("Bo", choices={"hypnosis": "recall"})])
    sitting = hypnotised(table)
    sitting.match.setup.players[1].choices["hypnosis"] = way
    events = [f"why event {number + 1}" for number in range(len(sitting.history))]
    typed = ["history all", "why", "hint", "status all", "why status", *events]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed) + "\n"))
    play(sitting)
    shown = capsys.readouterr().out
    assert "Ann hypnotises Bo" in shown
    assert "Bo gets the phrase wrong, and gains 100 stress." in shown
    assert "Hint:" not in shown
    assert all(re.match(r"\d\. ", line) for line in shown.splitlines() if "empiezo" in line.casefold())


def test_repeat_does_not_give_the_phrase_away_during_its_test(table, monkeypatch, capsys):
    sitting = hypnotised(table)
    lately = [report_line(report) for report in sitting.history]
    monkeypatch.setattr("sys.stdin", io.StringIO("repeat\n1\n"))
    Question(sitting, Console(None), lately).answer()
    shown = capsys.readouterr().out
    assert "Ann hypnotises Bo" in shown
    assert shown.count(DIET) == 2, "Only among the options, which were told twice"
