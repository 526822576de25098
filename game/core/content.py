"""Reads a game's TOML files into typed records."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.prose import part_of, translated
from game.core.rulebook import Edition, Game
from game.core.words import Words
from language.current import ENGLISH, language

Tables = dict[str, Any]


def merged(layers: Iterable[Tables]) -> Tables:
    """Tables are merged key by key; for anything else the later layer wins."""
    whole: Tables = {}
    for layer in layers:
        for key, value in layer.items():
            both = isinstance(value, dict) and isinstance(whole.get(key), dict)
            whole[key] = merged([whole[key], value]) if both else value
    return whole


def holds_words(path: Path) -> bool:
    return path.name.startswith("words")


def read_tables(paths: Iterable[Path]) -> Tables:
    return merged(tomllib.loads(path.read_text("utf-8")) for path in paths)


def own_words(game: Game, pack_words: Tables | None = None) -> Words:
    """Our words lie under a pack's, so that a pack or a save still works when a release adds a sentence."""
    own = filter(holds_words, sorted(game.folder.glob("*.toml")))
    paths = [Path(__file__).with_name("words.toml"), *game.shared_words, *own]
    return msgspec.convert(merged([read_tables(paths), pack_words or {}]), Words)


def own_edition(game: Game) -> Edition:
    tables = read_tables(path for path in sorted(game.folder.glob("*.toml")) if not holds_words(path))
    return Edition(game, msgspec.convert(tables, game.content), own_words(game))


def in_language(edition: Edition) -> Edition:
    """In the present language, as far as our catalogue and its pack's own translation go."""
    code, original = language().code, edition.original or edition
    if code == edition.language:
        return edition
    own, part = original.translations.get(code), part_of(edition.game.folder)
    if code == ENGLISH.code and not own:
        return original
    content, words = (translated(each, part, own) for each in (original.content, original.words))
    return replace(original, content=content, words=words, language=code, original=original)
