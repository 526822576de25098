"""Checks a pack's sentences before play, so that no placeholder can fail in the middle of a match."""

from collections import defaultdict
from collections.abc import Iterator

import msgspec

from game.core.content import Tables
from game.core.rulebook import Edition
from game.core.sentences import FORMATS, LITERAL, PLACEHOLDER, BadTemplate, Sentences
from game.records.faults import Fault, Trail, short, suggestion
from game.records.pack_texts import texts_with_trails
from language import in_a_row, tr

# Tables that a pack may add entries to. In the others, the rules choose the keys.
_OPEN = ("phrases", "glossary", "real_life", "lessons", "zones")
# Tables whose sentences are about one player.
_PERSONAL = ("events", "asks", "options", "lines")
_OF_NUMBERS = {"money", "change", "signed", "percent", "|"}
_OF_LISTS = {"list", "either"}


def changed_words(theirs: Tables, ours: Tables) -> Tables:
    """What a pack only copied is left out, so that its saves get the wording of later releases."""
    changed = {}
    for key, value in theirs.items():
        if isinstance(value, dict) and isinstance(ours.get(key), dict):
            if inner := changed_words(value, ours[key]):
                changed[key] = inner
        elif value != ours.get(key):
            changed[key] = value
    return changed


def _entry(trail: Trail) -> Trail:
    """The entry whose sentences all have the same facts. Each option of an ask has more of its own."""
    return trail[:4] if trail[0] == "asks" and trail[2:3] == ("options",) else trail[:2]


def _form(written: str | None) -> str:
    return "|" if written and "|" in written else written or ""


def _wrong_format(written: str, example: str) -> str:
    right = f"{{{example}}}"
    return tr(
        "{placeholder} cannot be written that way. Write {example}.", placeholder=written, example=right
    )


def template_faults(edition: Edition, ours: Tables, former: Tables) -> Iterator[Fault]:
    """The rules do not declare their facts, so an entry may use those that our own words use there.

    `former` is our words at the time of the pack's format.
    """
    for table, entries in edition.pack_words.items():
        if table not in _OPEN and isinstance(entries, dict):
            for key in entries.keys() - ours[table].keys():
                cure = in_a_row(tr("The game has no such entry."), suggestion(key, ours[table]))
                yield Fault((table, key), cure)
    for key, choice in edition.pack_words.get("choices", {}).items():
        if choice.get("values", {}).keys() - ours["choices"].get(key, choice)["values"].keys():
            yield Fault(
                ("choices", key, "values"), tr("A pack can rename these, but not add any. Remove yours.")
            )
    checker = _Checker(edition, ours, former)
    changed = dict(texts_with_trails(edition.pack_words))
    for trail, template in texts_with_trails(msgspec.to_builtins(edition.words)):
        # Our own sentences can point at content that the pack has taken away.
        if (trail in changed or "{content." in template) and (cure := checker.fault(trail, template)):
            yield Fault(trail, cure)


class _Checker:
    def __init__(self, edition: Edition, ours: Tables, former: Tables) -> None:
        self._content = {"content": edition.content}
        self._sentences = Sentences(edition.words.phrases, ())
        # Entry -> fact -> the formats that we write it in.
        self._used: dict[Trail, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for trail, template in (*texts_with_trails(ours), *texts_with_trails(former)):
            for found in PLACEHOLDER.finditer(template):
                self._used[_entry(trail)][found[1]].add(_form(found[2]))
        # The rule book is filled with the content alone, but a figure is a number wherever it is used.
        self._figures = {fact for used in self._used.values() for fact in used if fact.startswith("now.")}
        self._worded = {"name"} | {
            trail[-1] for trail, _ in texts_with_trails(msgspec.to_builtins(edition.content))
        }

    def fault(self, trail: Trail, template: str) -> str:
        rest = PLACEHOLDER.sub("", template)
        if "{" in rest or "}" in rest:
            return tr(
                "It has a curly bracket that is not part of a placeholder. Write one like {example}.",
                example="{name}",
            )
        if rest.count("[[") != rest.count("]]"):
            return tr("Its double square brackets do not pair up. Close each [[ with ]].")
        known = self._known(trail)
        for found in PLACEHOLDER.finditer(template):
            fact, form, written = found[1], _form(found[2]), short(found[0])
            if form not in (*FORMATS, "|"):
                what = tr("{placeholder} has an unknown format.", placeholder=written)
                return in_a_row(what, suggestion(form, FORMATS[1:]))
            if LITERAL.fullmatch(fact):
                if form not in (*_OF_NUMBERS, ""):
                    return _wrong_format(written, f"{fact}:money")
            elif fact.startswith("content."):
                try:
                    self._sentences.shown(found[0], self._content)
                except BadTemplate:
                    return tr(
                        "{placeholder} is not in the content, or cannot be written that way. Check its name.",
                        placeholder=written,
                    )
            elif fact not in known:
                return in_a_row(
                    tr("{placeholder} is not known here.", placeholder=written), suggestion(fact, known)
                )
            elif form not in self._forms(fact, known[fact]):
                example = f"{fact}:{min(known[fact])}".replace("|", "one|many").rstrip(":")
                return _wrong_format(written, example)
        return ""

    def _known(self, trail: Trail) -> dict[str, set[str]]:
        known: dict[str, set[str]] = defaultdict(set)
        if trail[0] in _PERSONAL:
            known |= {"name": {""}} | {figure: {"money"} for figure in self._figures}
        for entry in (trail[:2], _entry(trail)):
            for fact, forms in self._used[entry].items():
                known[fact] |= forms
        return known

    def _forms(self, fact: str, ours: set[str]) -> set[str]:
        is_number = ours & _OF_NUMBERS or (ours == {""} and fact.rpartition(".")[2] not in self._worded)
        if ours & _OF_LISTS:
            return ours | _OF_LISTS
        return ours | _OF_NUMBERS | {""} if is_number else ours
