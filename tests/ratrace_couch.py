"""Takes a scene of Rat Race from the rules' table to the window."""

from game.core.decisions import Answer
from game.ratrace.cards import Asset
from game.records.sitting import Sitting
from scenes.match.opening import open_match
from scenes.match.overlays.asking import Asking
from tests.game.ratrace.race import Race
from tests.hurrying import hurry_to


def carry_on(couch, race, devices=None):
    open_match(couch.app, Sitting(race.match, race.sitting.id), devices)
    couch.wait()
    return couch


def landlord(couch):
    """Ann has shares, a loan and 30 assets, the last of which she has just bought."""
    race = Race(cash=90_000)
    cards = [card.id for card in race.content.deals if isinstance(card, Asset) and card.down < 90_000]
    race.own(0, *cards[1:30])
    race.hold(0, race.content.shares[0].id, 100, 2_000)
    race.owe(0, 120_000)
    race.ann.audited, race.ann.audited_sheet = (race.ann.income, race.ann.expenses), race.state.balances(0)
    race.deal(cards[0])
    carry_on(couch, race)
    hurry_to(couch, Asking)
    couch.table.live.submit(Answer("buy"))
