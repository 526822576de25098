"""The tour of one game: every kind of question and event in it, at a full table with long names."""

from game import catalog
from game.bots.players import decide
from game.core.match import Match
from game.core.setup import THINK, Player, Setup
from game.core.words import is_wild
from game.records.sitting import Sitting
from scenes.match.overlays.telling import Telling
from scenes.match.scene import MatchScene
from scenes.stage.effects import is_celebration
from tests.tours.players import NAMES, SIX


def _firsts(edition):
    """Plays until it has met every question. Yields each match and answer that brings something new."""
    # Not every game rolls to see who starts.
    met, asks = set(), {ask for ask in edition.words.asks if not is_wild(ask)} - {"first"}
    if edition.game.id in catalog.PARTY_ROUNDS:
        # Only a save of release 0.1.0 asks these.
        asks -= {"pick", "spin", "night"}
    for seed in range(60):
        if seed > 3 and met >= asks:
            return
        choices = {key: list(words.values)[seed % 2] for key, words in edition.words.choices.items()}
        players = tuple(Player(name, choices=choices) for name in NAMES)
        choices = choices | ({THINK: "on"} if "return" in asks and seed == 1 else {})
        match = Match.start(edition, Setup(players, rounds=60, choices=choices), seed)
        if "steal" in asks and seed == 3:
            # Life asks whom to rob only once a pile of tokens has run out.
            del match.state.piles["life"][2:]
        match.record()
        while match.decision:
            before, decision = match.copy(), match.decision
            answer = decide(match, "cpu:random" if (decision.seat + seed) % 3 == 0 else "cpu:normal")
            match.answer(decision.seat, answer)
            told = (edition.words.event(event.rule, event.line) for event in match.events())
            kinds = {decision.ask, *map(kind_of_event, told)}
            if kinds - met:
                met |= kinds
                yield before, answer
    raise AssertionError(f"Never asked: {asks - met}")


def kind_of_event(told):
    """Events that are laid out alike are one kind."""
    return told.stage, bool(told.card), bool(told.rows), told.beat if told.stage or told.card else ""


def walked_table(walker, edition):
    """Every event on it waits to be looked at."""
    app = walker.app
    table = MatchScene(app, Sitting.new(edition, Setup(SIX), 0), lambda table: None)
    table.flow.is_briefed = True
    table.is_asked_next = lambda report: False
    table.waits_for = lambda report: True
    app.push(table)
    return table


def game(id, walker):
    """Every kind of question and of event, and so every stage, at a full table."""
    app, edition, seen = walker.app, catalog.edition(id), set()
    table = walked_table(walker, edition)
    tour_events(walker, seen)
    for match, answer in _firsts(edition):
        table.sitting.match = table.sitting.teller.match = match
        match.record()
        table.playback.catch_up(match.state.tableau())
        table.playback.pieces.settle()
        table.playback.active = match.pending.seat
        app.push(table.asker.question(table.sitting.teller.prompt()))
        if match.pending.ask not in seen:
            seen.add(match.pending.ask)
            question(walker)
        assert not table.live.submit(answer)
        tour_events(walker, seen)
    table.open_menu()
    walker.enter(table.words.sheet)


def question(walker):
    asking = walker.app.top
    walker.check()
    for offer in asking.prompt.offers:
        option = offer.option
        if not option.blocked and (
            option.letters or (option.amount and option.amount.least < option.amount.most)
        ):
            walker.peek(option.id)
            return


def tour_events(walker, seen, checks=lambda report: True):
    app = walker.app
    while isinstance(telling := app.top, Telling):
        report, stage = telling.report, type(telling.stage)
        if checks(report) and stage not in seen and not telling.revealed and telling.has_art:
            seen.add(stage)
            telling.stage_state.progress = 0.5
            walker.check()
            telling.stage_state.progress = 0.0
            walker.watch()
        telling.hurry()
        if checks(report) and kind_of_event(report) not in seen:
            seen.add(kind_of_event(report))
            walker.check()
            if is_celebration(report):
                walker.watch()
        telling.close()


def party_rounds(walker):
    for id in catalog.PARTY_ROUNDS:
        game(id, walker)
        walker.app.remove(walker.app.stack[0], resume=False)
