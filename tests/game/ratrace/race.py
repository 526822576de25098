"""A Rat Race table where everyone is a teacher: salary $3,400, expenses $2,190, cash flow $1,210."""

import pytest

from game.core.decisions import Refused
from game.ratrace.bank import borrow
from game.ratrace.earner import Holding, Stake
from game.ratrace.fast_track import escape
from tests.table import Table, index_of

FLOW, EXPENSES = 1210, 2190


class Race(Table):
    def __init__(self, seats=2, cash=5000, **settings):
        super().__init__("ratrace", seats, **settings)
        self.skip_opening()
        teacher = index_of(self.content.professions, "teacher")
        job = self.content.professions[teacher]
        for player in self.players:
            player.profession, player.cash, player.debts = teacher, cash, dict(job.debts)
            player.salary, player.expenses = job.salary, job.expenses
            player.audited = (job.salary, job.expenses)
        self.begin_turn()

    ann = property(lambda self: self.players[0])
    bo = property(lambda self: self.players[1])
    cy = property(lambda self: self.players[2])
    asked = property(lambda self: (self.decision.seat, self.decision.ask))
    options = property(lambda self: [option.id for option in self.decision.options if not option.blocked])

    def own(self, seat, *ids):
        for id in ids:
            card = index_of(self.content.deals, id)
            self.players[seat].gain_asset(Holding(card, self.content.deals[card].cash_flow))

    def hold(self, seat, share, count, paid):
        self.players[seat].set_stake(share, Stake(count, paid), self.content.share[share].dividend)

    def owe(self, seat, loan):
        borrow(self.state, seat, loan)
        self.players[seat].cash -= loan

    def free(self, seat, cash=1_000_000):
        """Puts a player on the Fast Track, with an income of $400,000."""
        self.own(seat, "the-banks-mistake")
        escape(self.state, seat)
        self.players[seat].cash = cash

    def fast_space(self, id):
        return self.content.gate + 1 + index_of(self.content.fast_track, id)

    def roll(self, *dice, seat=0, start=None):
        if start is not None:
            self.players[seat].space = start
        self.begin_turn(seat)
        self.answer("roll" if "roll" in self.options else f"dice:{len(dice)}", rolls=dice)

    def land_on(self, kind, seat=0):
        self.roll(1, seat=seat, start=self.content.ring.index(kind))

    def visit(self, id, seat=0):
        self.roll(1, 1, seat=seat, start=self.fast_space(id) - 2)

    def deal(self, id, seat=0):
        card = index_of(self.content.deals, id)
        size = "small" if card < len(self.content.small_deals) else "big"
        getattr(self.state, f"{size}_deals").pile.append(card)
        self.land_on("opportunity", seat)
        self.answer(size)

    def market(self, id, seat=0):
        self.state.market.pile.append(index_of(self.content.market, id))
        self.land_on("market", seat)

    def splurge(self, id, seat=0):
        self.state.splurges.pile.append(index_of(self.content.splurges, id))
        self.land_on("splurge", seat)

    def offer(self, id):
        return next(offer for offer in self.prompt.offers if offer.option.id == id)

    def refusal(self, option, amount=0):
        """Why this answer is refused, having checked that it changed nothing."""
        before = self.match.snapshot()
        with pytest.raises(Refused) as refused:
            self.answer(option, amount)
        assert self.match.snapshot() == before
        return self.sitting.teller.refusal(refused.value)
