"""A match in short words and round amounts, for a young player. See docs/words.md."""

from typing import Any

from msgspec.structs import replace

from game.core.match import Match
from game.core.sentences import PLACEHOLDER, Sentences
from game.core.steps import Facts
from game.core.teller import Teller
from game.core.words import AskWords, EventWords, OptionWords, Words
from language import money, tr

_PHRASE_PREFIX = "young-"


def rounded(amount: int) -> int:
    """To two leading digits. With one, a cheap house and a dear one could sound the same."""
    unit: int = 10 ** max(0, len(str(abs(amount))) - 2)
    size = (abs(amount) + unit // 2) // unit * unit
    return size if amount >= 0 else -size


class RoundSentences(Sentences):
    def shown(self, template: str, facts: Facts) -> str:
        lone = PLACEHOLDER.fullmatch(template)
        if lone and lone[2] == "money":
            # An amount alone is an answer, such as a total, and must differ from its neighbours.
            return Sentences(self.phrases, self.names).shown(template, facts)
        return super().shown(template, facts)

    def _written(self, value: Any, form: str) -> str:
        if form == "money":
            amount = money(rounded(value), units=self.phrases)
            return amount if rounded(value) == value else tr("about {amount}", amount=amount)
        if form != "change":
            return super()._written(value, form)
        size = self._written(abs(value), "money")
        if value > 0:
            return tr("{amount} more", amount=size)
        return tr("{amount} less", amount=size) if value else tr("the same")


class ShortTeller(Teller):
    """An entry with no short form keeps its ordinary words, with round amounts."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.words = _shortened(self.words)
        self.sentences = RoundSentences(self.words.phrases, self.sentences.names)
        self._shown, self._spoken = self.sentences.shown, self.sentences.spoken


def _shortened(words: Words) -> Words:
    phrases = {
        key.removeprefix(_PHRASE_PREFIX): text
        for key, text in words.phrases.items()
        if key.startswith(_PHRASE_PREFIX)
    }
    return replace(
        words,
        events={key: _event(each) for key, each in words.events.items()},
        asks={key: _ask(each) for key, each in words.asks.items()},
        options={key: _option(each) for key, each in words.options.items()},
        phrases=words.phrases | phrases,
    )


def _event(words: EventWords) -> EventWords:
    if not words.young:
        return words
    return replace(words, text=words.young, card=words.young_card or words.card, said="", rows=())


def _ask(words: AskWords) -> AskWords:
    options = {key: _option(each) for key, each in words.options.items()}
    short = replace(words, text=words.young, said=words.young, rows=()) if words.young else words
    return replace(short, options=options)


def _option(words: OptionWords) -> OptionWords:
    if not words.young:
        return words
    return replace(words, label=words.young_label or words.label, detail=words.young, said="", rows=())
