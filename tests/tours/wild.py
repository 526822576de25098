"""The tour of Wild rules: their menus, and every kind of question and event that they add."""

from game import catalog
from game.bots.players import decide
from game.core.match import Match
from game.core.setup import Setup, choosing
from game.core.words import is_wild
from game.wild.minigames import ASK
from game.wild.tricks import PLAYABLE
from scenes.menus.lobby import Lobby
from tests.tours.games import kind_of_event, question, tour_events, walked_table
from tests.tours.players import SIX

# Nobody is shown the first, and the others need a meltdown or an empty table.
_NOT_MET = {ASK, "wild-prize", "wild-dilemma-alone"}


def _firsts(edition):
    """Yields each match and answer that brings something new of Wild rules."""
    met, asks = set(), {*filter(is_wild, edition.words.asks), "two tricks"} - _NOT_MET
    for seed in range(20):
        if seed > 1 and met >= asks:
            return
        match = Match.start(edition, Setup(SIX, rounds=20, choices=choosing("wild")), seed)
        match.record()
        while decision := match.decision:
            before, answer = match.copy(), decide(match, "cpu:normal")
            match.answer(decision.seat, answer)
            events = (event for event in match.events() if is_wild(event.rule))
            kinds = {kind_of_event(edition.words.event(event.rule, event.line)) for event in events}
            kinds |= {decision.ask} & asks
            kinds |= {"two tricks"} if sum(each.id in PLAYABLE for each in decision.options) == 2 else set()
            if kinds - met:
                yield before, answer, bool((kinds - met) & asks)
                met |= kinds
    raise AssertionError(f"Never asked: {asks - met}")


def wild(walker):
    couch, app, seen = walker.couch, walker.app, set()
    couch.open_title()
    app.push(Lobby(app, catalog.edition("life")))
    walker.enter("rules:wild", "options", "minigames")
    app.remove(app.stack[1])
    # Its amounts are the longest.
    edition = catalog.edition("life")
    table = walked_table(walker, edition)
    tour_events(walker, set(), checks=lambda report: False)
    for match, answer, is_new_question in _firsts(edition):
        table.close_overlays(resume=False)
        table.sitting.match = table.sitting.teller.match = match
        match.record()
        table.playback.waiting.clear()
        table.playback.catch_up(match.state.tableau())
        table.playback.pieces.settle()
        if is_new_question:
            table.asker.ask()
            question(walker)
            table.close_overlays(resume=False)
        table.live.answer(answer)
        while table.playback.waiting:
            # No time passes on this tour, so the camera would still be leaning into an earlier event.
            table.view.director.cut()
            table.tell_next()
            tour_events(walker, seen, checks=lambda report: is_wild(report.rule))
            table.close_overlays(resume=False)
