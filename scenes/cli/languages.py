"""Picks a run's language and currency: by the command line, or the settings, or in a window by the system."""

import argparse
import os
from itertools import pairwise

from game.records.store import peek_at_settings
from language import tr
from language.catalogues import codes, language_called, nearest
from language.currencies import CURRENCIES, currency_of
from language.current import ENGLISH, Language
from scenes.app import memory
from scenes.cli.arguments import Arguments


def language_code(text: str) -> str:
    if code := nearest(text):
        return code
    raise argparse.ArgumentTypeError(
        tr(
            "{text} is not a language that we have; choose from {codes:series}",
            text=repr(text),
            codes=codes(),
        )
    )


def currency_code(text: str) -> str:
    if text.upper() in CURRENCIES:
        return text.upper()
    raise argparse.ArgumentTypeError(
        tr(
            "{text} is not a currency that we have; choose from {codes:series}",
            text=repr(text),
            codes=CURRENCIES,
        )
    )


def named_in(arguments: list[str]) -> Language:
    """Before the command line is read, so that its help and its complaints are in that language too."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    named = [after for word, after in pairwise(words) if word == "--language"]
    return language_called((named and nearest(named[-1])) or ENGLISH.code)


def chosen_by(args: Arguments) -> Language:
    """A script gets the same output on every system, so only a window asks the system."""
    settings = peek_at_settings(args.data_dir)
    code = args.language or nearest(settings.language)
    currency = args.currency or (settings.currency if settings.currency in CURRENCIES else "")
    if args.opens_window and not args.text:
        wishes = system_locales()
        code = code or next(filter(None, map(nearest, wishes)), "")
        currency = currency or currency_of(wishes[0].partition("_")[2][:2] if wishes else "")
    return language_called(code or ENGLISH.code, currency or ENGLISH.currency)


def system_locales() -> list[str]:
    """Such as "es_ES", the favourite first."""
    # SDL reads only LANG and LANGUAGE, which these two override.
    if overriding := os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES"):
        return [overriding]
    # Imported late, as the terminal never loads pygame.
    with memory.loading():
        import pygame.system

    return [f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()]
