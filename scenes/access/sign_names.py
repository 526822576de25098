"""The spoken names of signs that a voice would pass over in silence."""

from language import tr, tr_later

_NAMES = {
    "'": tr_later("apostrophe"),
    "-": tr_later("hyphen"),
    ".": tr_later("full stop"),
    "!": tr_later("exclamation mark"),
    "¡": tr_later("opening exclamation mark"),
    "¿": tr_later("opening question mark"),
    "€": tr_later("euro sign"),
    ",": tr_later("comma"),
    "?": tr_later("question mark"),
    "&": tr_later("ampersand"),
    "@": tr_later("at"),
    "#": tr_later("hash"),
    "+": tr_later("plus"),
    "<": tr_later("less than"),
    ">": tr_later("greater than"),
    ":": tr_later("colon"),
    '"': tr_later("quote"),
    "(": tr_later("open bracket"),
    ")": tr_later("close bracket"),
    "/": tr_later("slash"),
    "*": tr_later("star"),
    "=": tr_later("equals"),
    "_": tr_later("underscore"),
    "$": tr_later("dollar sign"),
    "%": tr_later("percent sign"),
    ";": tr_later("semicolon"),
    "~": tr_later("tilde"),
    " ": tr_later("space"),
}


def named(text: str) -> str:
    """Any other text is given back as it is."""
    return tr(_NAMES[text]) if text in _NAMES else text
