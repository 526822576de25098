"""Whether a translation can be filled with the values that its English is filled with."""

import re
from functools import lru_cache

_PLACEHOLDER = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
_OPTIONAL = re.compile(r"\[\[(.*?)\]\]", re.DOTALL)
_PLURAL = "|"


def _placeholders(text: str) -> set[tuple[str, str]]:
    return {(fact, _PLURAL if _PLURAL in form else form) for fact, form in _PLACEHOLDER.findall(text)}


def _written(placeholders: set[tuple[str, str]]) -> str:
    return ", ".join(sorted(f"{{{fact}:{form}}}" if form else f"{{{fact}}}" for fact, form in placeholders))


@lru_cache(1024)
def placeholder_fault(english: str, translation: str, plurals: int, spare: str = "") -> str:
    """What is wrong, for its translator, or nothing. The fact `spare` may be added or left out."""
    if "{" not in english + translation and "[[" not in translation and "}" not in translation:
        return ""
    rest = _OPTIONAL.sub(r"\1", _PLACEHOLDER.sub("", translation))
    if any(bracket in rest and bracket not in _PLACEHOLDER.sub("", english) for bracket in "{}"):
        return "a curly bracket is not part of a placeholder"
    if "[[" in rest or "]]" in rest:
        return "its double square brackets do not pair up"
    ours, theirs = (_placeholders(text) - {(spare, "")} for text in (english, translation))
    # A language may have no use for a plural.
    counted = {fact for fact, form in ours if form == _PLURAL}
    if unknown := theirs - ours - {(fact, "") for fact in counted}:
        return f"it cannot have {_written(unknown)}"
    if lacking := {
        (fact, form) for fact, form in ours - theirs if form != _PLURAL or (fact, "") not in theirs
    }:
        return f"it lacks {_written(lacking)}"
    if _optional_facts(english) != _optional_facts(translation):
        return "its double square brackets hold other placeholders than those in English"
    for fact, form in _PLACEHOLDER.findall(translation):
        if _PLURAL in form and form.count(_PLURAL) + 1 != plurals:
            return f"{{{fact}:{form}}} needs {plurals} plural forms"
    return ""


def _optional_facts(text: str) -> set[str]:
    return {fact for part in _OPTIONAL.findall(text) for fact, _ in _placeholders(part)}
