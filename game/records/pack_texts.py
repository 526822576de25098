"""Every text in a pack with its place, for the checks that are made on each."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.records.faults import Fault, Trail
from game.records.pack_files import PackFile
from game.records.pack_migration import in_unicode
from game.records.pack_source import read_source


def text_warnings(pack: Path, warning_for: Callable[[str], str]) -> Iterator[str]:
    """One line for each text that `warning_for` has something to say about. The pack must be sound."""
    for source in in_unicode(read_source(pack), lambda _: None).files.values():
        file = PackFile(*source)
        for trail, text in texts_with_trails(file.tables):
            if warning := warning_for(text):
                yield file.describe(Fault(trail, warning))


def texts_with_trails(value: object, trail: Trail = ()) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, str):
        yield trail, value
    elif isinstance(value, dict | list | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts_with_trails(each, (*trail, key))
