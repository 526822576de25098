"""A young player's words and best answers, in every game."""

import re

import pytest
from msgspec.structs import asdict

from game import catalog
from game.bots.coach import hint
from game.bots.players import decide
from game.bots.shortlist import shortlist
from game.core.content import own_words
from game.core.match import Match
from game.core.rulebook import Edition
from game.core.sentences import PLACEHOLDER
from game.core.setup import Player, Setup
from game.core.short_words import RoundSentences, ShortTeller
from game.core.teller import Teller
from game.core.words import OptionWords
from language import spoken
from tests.game.ratrace.race import Race

pytestmark = pytest.mark.access("know.young")
# Their one word says it all.
BARE = ("Roll", "Spin")


def options_of(words):
    yield from words.options.items()
    for key, ask in words.asks.items():
        yield from ((f"{key}.{kind}", option) for kind, option in ask.options.items())


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_question_option_and_card_has_a_short_form_in_short_words(game):
    words = catalog.edition(game).words
    entries = [
        *words.asks.items(),
        *((key, option) for key, option in options_of(words) if option.label not in BARE or option.detail),
        *((key, event) for key, event in words.events.items() if event.card or event.rows),
    ]
    assert [key for key, entry in entries if not entry.young] == []
    for key, entry in entries:
        text = PLACEHOLDER.sub("X", entry.young)
        assert max(map(len, re.findall(r"\w+", text))) <= 8, key
        assert max(len(sentence.split()) for sentence in re.split("[.!?]", text)) <= 10, key


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_short_form_uses_only_the_facts_of_its_entry(game):
    """Some entries are too rare for a match to reach."""
    words = catalog.edition(game).words

    def facts(*texts):
        return {found[1].partition(".")[0] for found in PLACEHOLDER.finditer(str(texts))}

    questions = facts(*((ask.text, ask.icon, ask.rows) for ask in words.asks.values()))
    for key, entry in [*words.asks.items(), *options_of(words), *words.events.items()]:
        fields = asdict(entry)
        short = facts(*(fields.pop(name) for name in list(fields) if name.startswith("young")))
        asked = questions if isinstance(entry, OptionWords) else set()
        assert short - facts(*fields.values()) - asked - {"name", "now", "content", "roll"} == set(), key


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_match_is_told_in_short_words_and_the_star_is_on_the_coachs_answer(game):
    seen = set()
    for seed, kind in ((1, "cpu:random"), (2, "cpu:normal")):
        setup = Setup(tuple(Player(name, kind) for name in ("Ann", "Bo", "Cy")), rounds=40)
        match = Match.deal(catalog.edition(game), setup, seed)
        match.record()
        match.advance()
        teller = ShortTeller(match)
        while decision := match.decision:
            kinds = (decision.ask, frozenset(option.kind for option in decision.legal))
            if kinds not in seen:
                seen.add(kinds)
                listed, coached = shortlist(match, decision.seat), hint(match, Teller(match))
                assert teller.prompt().said
                for answer in listed.answers:
                    decision.accept(decision.seat, answer)
                if coached.helps:
                    assert listed.answers[0] == coached.answer
                    assert len({answer.option for answer in listed.answers}) == len(listed.answers) <= 2
                    assert listed.starred == (coached.answer.option if listed.answers[1:] else "")
                else:
                    assert (listed.starred, len(listed.answers)) == ("", len(decision.legal))
            match.answer(decision.seat, decide(match, kind))
            for event in match.events():
                if (event.rule, event.line) not in seen:
                    seen.add((event.rule, event.line))
                    assert "$" not in teller.report(event).said


@pytest.mark.parametrize(
    ("template", "amount", "said"),
    [
        ("Pay {x:money}.", 4370, "Pay about 4,400 dollars."),
        ("Pay {x:money}.", 120_000, "Pay 120,000 dollars."),
        ("Pay {x:money}.", 1_996_000, "Pay about 2 million dollars."),
        ("Get {x:change}.", -145, "Get about 150 dollars less."),
        ("Get {x:change}.", 0, "Get the same."),
        ("{x:money}", 4370, "4,370 dollars"),
    ],
)
def test_amounts_are_round_unless_they_are_the_answer(template, amount, said):
    assert spoken(RoundSentences({}, ()).shown(template, {"x": amount})) == said


def test_a_no_comes_before_a_second_way_to_buy_and_an_amount_is_chosen():
    race = Race()
    race.deal("wheels-come-off")
    buy, other = shortlist(race.match, 0).answers
    assert (buy.kind, other.option) in (("buy-shares", "pass"), ("borrow-shares", "pass"))
    assert buy.amount >= 5000


def test_a_pack_can_change_a_short_form():
    game = catalog.edition("life").game
    words = own_words(game, {"asks": {"start": {"young": "{name}, books or boots?"}}})
    edition = Edition(game, catalog.edition("life").content, words)
    match = Match.deal(edition, Setup((Player("Kit"), Player("Bo")), first=0), 1)
    match.advance()
    assert ShortTeller(match).prompt().said == "Kit, books or boots?"
