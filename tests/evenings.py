"""Evenings of play with a data folder, for the tests of stored data."""

from game import catalog
from game.core.decisions import Answer
from game.core.setup import Player, Setup
from game.records.log import LoggedMatch
from game.records.sitting import Sitting


def begun(store, game="startup", players=None, seed=1, edition=None, listeners=(), **settings):
    setup = Setup(tuple(players or (Player("Ann"), Player("Bo"))), first=0, **settings)
    return kept(store, Sitting.new(edition or catalog.edition(game), setup, seed), listeners)


def continued(store, id=None, listeners=()):
    return kept(store, store.resume(id), listeners)


def kept(store, sitting, listeners=()):
    sitting.listeners += listeners
    if store:
        store.keep(sitting)
    sitting.begin()
    return sitting


def play(sitting, decisions=100_000):
    """Answers with defaults, to the end if no number is given."""
    for _ in range(decisions):
        if not (decision := sitting.match.decision):
            break
        sitting.answer(decision.seat, decision.default_answer())
    return sitting


def play_until_undoable(sitting):
    """Until an answer that told something can be taken back."""
    told = len(sitting.history)
    while sitting.undoer is None or len(sitting.history) == told:
        told = len(sitting.history)
        decision = sitting.match.pending
        sitting.answer(
            decision.seat, Answer("pay") if decision.ask == "marketing" else decision.default_answer()
        )
    return sitting


def as_logged(sitting):
    return LoggedMatch(sitting.opening, sitting.history, sitting.end_line())


def edit(path, old, new):
    """Replaces the first `old`, and returns the number of its line."""
    text = path.read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new, 1), "utf-8")
    return line


# How editors save a text.
EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
}
