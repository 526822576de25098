"""A table with two career starters on the road, and ways to set a scene on it."""

import pytest

from tests.table import Table, index_of


class LifeTable(Table):
    ann = property(lambda self: self.players[0])
    bo = property(lambda self: self.players[1])
    roads = property(lambda self: self.content.roads)

    def space(self, kind, stretch=None):
        """The first space of that kind, anywhere or in one stretch."""
        spaces = enumerate(self.sitting.board)
        return next(
            at for at, each in spaces if each.kind == kind and stretch in (None, each.data["stretch"])
        )

    def card(self, deck, id):
        return index_of(getattr(self.content, deck), id)

    def give(self, seat=0, **holdings):
        for name, value in holdings.items():
            decks = {"career": "careers", "house": "houses"}
            by_id = name in decks and value is not None
            setattr(self.players[seat], name, self.card(decks[name], value) if by_id else value)

    def before(self, kind, stretch=None, by=1, seat=0, **holdings):
        """Begins a seat's turn `by` spaces short of a space."""
        self.give(seat, space=self.space(kind, stretch) - by, **holdings)
        self.begin_turn(seat)

    def land(self, kind, stretch=None, seat=0, **holdings):
        self.before(kind, stretch, seat=seat, **holdings)
        self.play(1)

    def finish(self, *spins):
        self.play(*spins)
        while self.decision:
            self.answer()

    @property
    def asked(self):
        return self.decision.seat, self.decision.ask

    @property
    def options(self):
        return [option.id for option in self.decision.options]


@pytest.fixture
def new_table():
    return lambda seats=2, **settings: LifeTable("life", seats, **settings)


@pytest.fixture
def seated(new_table):
    """Ann is a duck herder on $40,000, and Bo a mattress tester on $50,000. Nobody has cash."""

    def seat(seats=2, **settings):
        table = new_table(seats, **settings)
        for driver, career in zip(table.players, table.content.careers, strict=False):
            driver.career = table.card("careers", career.id)
        table.begin_turn()
        return table

    return seat


@pytest.fixture
def table(seated):
    return seated()
