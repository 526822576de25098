"""Text that is shown one way and spoken another, and the ways of joining it that keep both."""

from collections.abc import Callable, Iterable


class Text(str):
    """Reads as it is shown. An f-string or a method of `str` gives back only that form."""

    said: str
    # As it is said at brief detail, where a bare number is money.
    brief: str


def with_speech(shown: str, said: str, brief: str | None = None) -> str:
    """Plain text stays a plain `str`, which can be stored."""
    brief = said if brief is None else brief
    if shown == said == brief:
        return str(shown)
    text = Text(shown)
    text.said, text.brief = str(said), str(brief)
    return text


def spoken(text: str, brief: bool = False) -> str:
    if isinstance(text, Text):
        return text.brief if brief else text.said
    return text


def for_the_ear(text: str) -> str:
    """The spoken form, as text that still knows its brief one."""
    return with_speech(text.said, text.said, text.brief) if isinstance(text, Text) else text


def each_form(change: Callable[..., str], *texts: str) -> str:
    """Applies a function of plain strings to the shown forms, and to the spoken ones."""
    if Text not in map(type, texts):
        return change(*texts)
    return with_speech(
        change(*map(str, texts)),
        change(*[getattr(text, "said", text) for text in texts]),
        change(*[getattr(text, "brief", text) for text in texts]),
    )


def joined(between: str, texts: Iterable[str]) -> str:
    return each_form(lambda *forms: between.join(forms), *texts)


def lines_of(text: str) -> list[str]:
    forms = (str(text), spoken(text), spoken(text, brief=True))
    return [with_speech(*line) for line in zip(*(form.split("\n") for form in forms), strict=True)]


def in_a_row(*sentences: str) -> str:
    """Joins pieces for the ear, with the full stops that make a voice pause."""
    return each_form(_in_a_row, *sentences)


def _in_a_row(*sentences: str) -> str:
    pieces = (sentence.strip() for sentence in sentences)
    return " ".join(
        piece if piece.rstrip('"”’»')[-1:] in ".!?:…" else f"{piece}." for piece in pieces if piece
    )
