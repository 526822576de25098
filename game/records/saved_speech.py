"""The spoken forms of a report's texts, as a save keeps them beside the shown ones."""

import zlib
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from game.core.reports import Report
from language import spoken, with_speech

# Part of the save format, so their order is fixed.
_OF_A_REPORT = ("text", "said", "brief", "why", "title", "card")
_OF_A_ROW = ("label", "value", "said", "why", "section")
# A small window is quick to set up, and still reaches across a report.
_WINDOW_BITS, _MEMORY_LEVEL = 13, 4

# For each text: its forms at full and at brief detail, or None if it is spoken as it is shown.
_Forms = list[tuple[str, str] | None]


def _texts(report: Report) -> Iterator[str]:
    yield from (getattr(report, name) for name in _OF_A_REPORT)
    yield from (getattr(row, name) for row in report.rows for name in _OF_A_ROW)


def _dictionary(report: Report) -> bytes:
    return msgspec.json.encode([str(text) for text in _texts(report)])


def packed_speech(report: Report) -> bytes:
    """Compressed against the shown texts, from which they differ only in their amounts."""
    forms: _Forms = [
        None if type(text) is str else (spoken(text), spoken(text, brief=True)) for text in _texts(report)
    ]
    if not any(forms):
        return b""
    packer = zlib.compressobj(wbits=_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=_dictionary(report))
    return packer.compress(msgspec.json.encode(forms)) + packer.flush()


def with_packed_speech(report: Report, packed: bytes) -> Report:
    """Raises `zlib.error` if the report's texts are not those that it was packed against."""
    if not packed:
        return report
    unpacker = zlib.decompressobj(_WINDOW_BITS, _dictionary(report))
    forms = msgspec.json.decode(unpacker.decompress(packed), type=_Forms)
    pairs = zip(_texts(report), forms, strict=True)
    texts = iter([with_speech(text, *said) if said else text for text, said in pairs])
    own = dict(zip(_OF_A_REPORT, texts, strict=False))
    rows = tuple(replace(row, **dict(zip(_OF_A_ROW, texts, strict=False))) for row in report.rows)
    return replace(report, rows=rows, **own)
