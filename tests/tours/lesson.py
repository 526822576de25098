"""The tours of Rat Race as a lesson: its set-up, its sums, its game card, and the matches that are kept."""

from game.core.decisions import Answer
from game.ratrace.cards import Asset
from game.records.sitting import Sitting
from scenes.match.opening import open_match
from scenes.match.overlays.asking import Asking
from tests.evenings import begun, play
from tests.game.ratrace.race import Race
from tests.hurrying import hurry_to
from tests.tours.players import SIX


def landlord(couch, assets=30, **settings):
    """Ann has shares, a loan and this many assets, the last of which she has just bought."""
    race = Race(cash=90_000, **settings)
    cards = [card.id for card in race.content.deals if isinstance(card, Asset) and card.down < 90_000]
    race.own(0, *cards[1:assets])
    race.hold(0, race.content.shares[0].id, 100, 2_000)
    race.owe(0, 120_000)
    race.ann.audited, race.ann.audited_sheet = (race.ann.income, race.ann.expenses), race.state.balances(0)
    race.deal(cards[0])
    open_match(couch.app, Sitting(race.match, race.sitting.id))
    hurry_to(couch, Asking)
    return lambda: couch.table.live.submit(Answer("buy"))


def game_card(walker):
    couch = walker.couch
    landlord(couch)()
    hurry_to(couch, Asking)
    couch.press("x")
    walker.take("player")
    walker.check()
    walker.watch()
    for _ in couch.top.parts:
        walker.take("part")
        walker.check()


def lesson(walker):
    couch = walker.couch
    play(begun(couch.store, "life", SIX, rounds=1))
    couch.open_title()
    walker.check()
    walker.peek("finished", couch.store.finished.newest_first()[0].path.name, "report")
    walker.enter("lesson")
    walker.peek("enter")
    walker.enter("audit", "players")
    walker.take("start")
    for ask in ("copy", "copy-expenses"):
        while couch.match.question.ask != ask:
            couch.table.live.submit(couch.match.question.default_answer())
        hurry_to(couch, Asking)
        walker.check()
