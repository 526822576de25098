"""Matches played by typing."""

import io
import random
import sys

import pytest

from game import catalog
from game.bots.players import decide
from game.core.setup import Player
from game.records.log import Choice
from game.records.sitting import Sitting
from game.records.store import Store
from scenes.terminal.console import CLEAR_SCREEN_AND_SCROLLBACK
from scenes.terminal.keywords import number_in
from scenes.terminal.play import play
from tests.table import setup_for

DEFAULTS = [""] * 3_000
COMMANDS = (
    *(
        "help",
        "options",
        "repeat",
        "why",
        "why 1",
        "why event 1",
        "why status",
        "hint",
        "history",
        "history 3",
    ),
    *("status", "status bo", "standings", "ahead", "ahead all", "board", "board 1", "learn", "rules"),
    *("rules all", "rules 2", "glossary", "glossary all"),
)
NONSENSE = (
    "0",
    "-1",
    "99",
    "1.5",
    "²",
    "9" * 5_000,
    "\x1b[2J",
    "{name}",
    "why 99",
    "board 0",
    "history x",
    "s 9",
)


def new(game, seats=2, seed=1, **settings):
    return Sitting.new(catalog.edition(game), setup_for(seats, **settings), seed)


def waiting_at(game, wanted):
    """A continued match whose decision is the kind wanted, and the choices logged from then on."""
    for seed in range(200):
        before = new(game, 3, seed, rounds=30)
        before.begin()
        while (decision := before.match.decision) and not wanted(decision):
            before.answer(decision.seat, decide(before.match, "cpu:random"))
        if decision:
            sitting, choices = Sitting(before.match, before.id, before.opening, before.history), []
            sitting.listeners.append(
                lambda line, kept=choices: isinstance(line, Choice) and kept.append(line)
            )
            return sitting, choices
    raise AssertionError("No such decision came up.")


def first_option(sitting, wanted):
    return next((n, each) for n, each in enumerate(sitting.match.pending.options, 1) if wanted(each))


def has_a_range(option):
    return (
        option.amount
        and not option.blocked
        and option.amount.most >= option.amount.least + 2 * option.amount.step
    )


@pytest.mark.access("say.terminal")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_empty_lines_alone_reach_the_results_and_every_event_is_told(typing, game):
    sitting, transcript = new(game, [Player("Ann"), Player("Bo", "cpu:normal")]), io.StringIO()
    shown = "\n".join(typing(lambda: play(sitting, transcript), *DEFAULTS))
    winner = ("Ann", "Bo")[sitting.match.state.winners[0]]
    assert f"1st: {winner}." in shown.partition("\nResults.")[2]
    looking_back = shown.partition("How the match went.")[2]
    assert all(part in looking_back for part in ("climbed highest", "Awards.\nAnn: ", "Bo's story."))
    assert all(report.outcome in shown for report in sitting.history)
    assert {report.said for report in sitting.history} <= set(transcript.getvalue().splitlines())


@pytest.mark.access("say.review", "know.why", "know.learn")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_commands_and_nonsense_get_a_reply_and_change_nothing(typing, game):
    sitting, choices = waiting_at(game, lambda decision: len(decision.options) > 1 and decision.seat == 1)
    before, silent = sitting.match.snapshot(), typing(lambda: play(sitting))
    for line in COMMANDS + NONSENSE:
        shown = typing(lambda: play(sitting), line)
        assert len(shown) > len(silent), line
        assert line in NONSENSE or not any("Type help for the commands." in reply for reply in shown), line
    assert (choices, sitting.match.snapshot()) == ([], before)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_random_typing_never_breaks_a_match(typing, game):
    sitting, pick = new(game, 3, rounds=12), random.Random(4).choice
    keys = [*COMMANDS[:16], *NONSENSE, "undo", "back", "most", "2 1", *["", "1", "2", "3", "4"] * 8]
    shown = typing(lambda: play(sitting), *(pick(keys) for _ in range(1_500)), *DEFAULTS)
    assert sitting.match.decision is None
    assert all(line.isprintable() for line in shown)


def test_a_line_that_is_no_answer_says_what_is_expected(typing):
    shown = typing(lambda: play(new("life", first=0)), "banana", "histroy")
    assert "Type 1 or 2, or press Enter for the default. Type help for the commands." in shown
    assert "Did you mean history? Type 1 or 2, or press Enter for the default." in shown


def test_an_option_out_of_reach_gives_its_reason(typing):
    sitting, choices = waiting_at("life", lambda decision: any(option.blocked for option in decision.options))
    number, _ = first_option(sitting, lambda option: option.blocked)
    reason = sitting.teller.prompt().offers[number - 1].reason
    assert sum(reason in line for line in typing(lambda: play(sitting), number)) == 2
    assert choices == []


@pytest.mark.parametrize(
    ("lines", "chosen"),
    [
        (["{n} {second}"], "second"),
        (["{n}", "lots", "{over}", "why {most}", "status", "${second:,}"], "second"),
        (["{n}", "most"], "most"),
        (["{n}", ""], "first"),
        (["{n}", "back"], None),
    ],
)
def test_an_amount_is_asked_for_until_it_is_legal(typing, lines, chosen):
    sitting, choices = waiting_at("ratrace", lambda decision: any(map(has_a_range, decision.options)))
    number, option = first_option(sitting, has_a_range)
    amount = option.amount
    values = {
        "first": amount.first,
        "second": amount.least + amount.step,
        "most": amount.nearest(amount.most),
    }
    typing(lambda: play(sitting), *(line.format(n=number, over=amount.most + 1, **values) for line in lines))
    assert [(each.chose, each.amount) for each in choices] == (
        [(option.id, values[chosen])] if chosen else []
    )


@pytest.mark.parametrize(("text", "number"), [("$5,000", 5_000), ("2.", 2), ("1,5", None), ("1e3", None)])
def test_numbers_are_read_as_people_write_them(text, number):
    assert number_in(text) == number


@pytest.mark.parametrize("text", ["quit", "{name} <b>$5</b>"])
def test_typed_text_stays_text(typing, text):
    sitting, choices = waiting_at("midlife", lambda decision: any(o.letters for o in decision.options))
    number, option = first_option(sitting, lambda option: option.letters)
    shown = typing(lambda: play(sitting), number, "x" * (option.letters + 1), text)
    assert any("too long" in line for line in shown)
    assert choices[0].typed == text


@pytest.mark.access("say.secret")
def test_a_hand_is_shown_only_on_request_and_then_wiped(typing, monkeypatch):
    sitting, _ = waiting_at("midlife", lambda decision: decision.private)
    *cards, _ = offers = sitting.teller.prompt().offers
    secret = cards[0].label
    unasked = "\n".join(typing(lambda: play(sitting), "options", "hint", "2"))
    assert "look away" in unasked and f"1. {secret}" not in unasked
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("WT_SESSION", "1")
    shown = "\n".join(typing(lambda: play(sitting), "", len(offers), "repeat"))
    private, public = shown.split(CLEAR_SCREEN_AND_SCROLLBACK)
    assert f"1. {secret}" in private and secret not in public


def test_undo_takes_back_a_slip_but_not_a_spin(typing):
    sitting = new("life", first=0)
    shown = typing(lambda: play(sitting), "undo", "1", "undo")
    assert "Ann takes back their last answer." in shown and sitting.match.answered == 0
    sitting, choices = waiting_at("life", lambda decision: decision.options[0].id == "spin")
    shown = typing(lambda: play(sitting), "1", "undo")
    assert shown[-3].startswith("Nothing can be taken back.") and len(choices) == 1


def test_the_hint_says_what_to_type(typing):
    sitting, choices = waiting_at("ratrace", lambda decision: any(map(has_a_range, decision.options)))
    advice = decide(sitting.match, "cpu:normal")
    hint = next(line for line in typing(lambda: play(sitting), "hint") if line.startswith("Hint: "))
    typing(lambda: play(sitting), hint.rpartition("Type ")[2])
    assert (choices[0].chose, choices[0].amount or 0) == (advice.option, advice.amount)


@pytest.mark.access("say.terminal", "know.learn")
def test_a_match_left_at_the_end_of_input_continues_with_a_recap(typing, tmp_path):
    def sit(open_match, *lines):
        store = Store(tmp_path)
        store.keep(sitting := open_match(store))
        shown = typing(lambda: play(sitting, store=store), *lines)
        store.close()
        return shown

    first = sit(lambda _: new("startup"), *[""] * 12)
    second = sit(Store.resume, *DEFAULTS)
    unbroken = typing(lambda: play(new("startup")), *DEFAULTS)
    assert "windfall continue" in first[-1]
    assert second[0].startswith("Continuing.") and "Last time:" in second
    assert second[-3:] == unbroken[-3:]


def test_a_folder_that_cannot_be_written_gets_one_warning(typing, tmp_path):
    (tmp_path / "file").touch()
    store, sitting = Store(tmp_path / "file" / "data"), new("startup", rounds=3)
    store.keep(sitting)
    shown = typing(lambda: play(sitting, store=store), *DEFAULTS)
    store.close()
    assert sum(str(tmp_path) in line for line in shown) == 1 and sitting.match.decision is None


@pytest.mark.access("say.terminal")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_transcript_has_every_amount_as_it_is_spoken(typing, game):
    sitting, transcript = new(game, rounds=6), io.StringIO()
    shown = "\n".join(typing(lambda: play(sitting, transcript), *COMMANDS, *DEFAULTS))
    assert "$" in shown.partition("\nResults.")[2]
    assert [line for line in transcript.getvalue().splitlines() if "$" in line] == []


def test_the_transcript_speaks_why_an_option_is_out_of_reach(typing):
    sitting, _ = waiting_at("ratrace", lambda decision: any(each.blocked for each in decision.options))
    transcript = io.StringIO()
    shown = typing(lambda: play(sitting, transcript))
    assert any("$" in line.partition("Not available")[2] for line in shown)
    assert "Not available" in transcript.getvalue() and "$" not in transcript.getvalue()
