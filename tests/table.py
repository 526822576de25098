"""A table for rule tests: set a scene, script the dice, answer, and read what was told."""

from game import catalog
from game.core.decisions import Answer
from game.core.reports import Remark
from game.core.setup import Player, Setup
from game.core.turns import NextTurn
from game.records.sitting import Sitting

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def setup_for(seats, kind="human", **settings):
    """`seats` is a count or a list of players."""
    players = [Player(name, kind) for name in NAMES[:seats]] if isinstance(seats, int) else seats
    return Setup(tuple(players), **settings)


def index_of(records, id):
    return [record.id for record in records].index(id)


class Table:
    """Everything goes through a real sitting, so every event and prompt is put into words too."""

    def __init__(self, game, seats=2, seed=1, first=0, edition=None, **settings):
        self.sitting = Sitting.new(
            edition or catalog.edition(game), setup_for(seats, first=first, **settings), seed
        )
        self.log = []
        self.sitting.listeners.append(self.log.append)
        self.reports = self.sitting.begin()

    match = property(lambda self: self.sitting.match)
    state = property(lambda self: self.match.state)
    content = property(lambda self: self.state.content)
    players = property(lambda self: self.state.players)
    decision = property(lambda self: self.match.decision)
    prompt = property(lambda self: self.sitting.teller.prompt())

    def skip_opening(self):
        """Answers with defaults until the first turn."""
        while not self.state.round:
            self.answer()
        return self

    def begin_turn(self, seat=0, *steps):
        """Call after changing the state by hand: starts that seat's turn, or these steps, afresh."""
        self.state.turn, self.state.round = seat, self.state.round or 1
        self.match.record()
        self.match.stack[:] = [NextTurn(), *reversed(steps or self.state.turn_of(seat))]
        self.match.advance()
        self.reports = [self.sitting.teller.report(event) for event in self.match.events()]

    def answer(self, option=None, amount=0, typed="", rolls=(), seat=None):
        """Answers for `seat` or whoever is asked first, by default with the default. Returns the events."""
        self.state.chance.script += rolls
        prompt = self.sitting.teller.prompt(seat)
        assert prompt.text
        answer = Answer(option, amount, typed) if option else prompt.decision.default_answer()
        reports = self.sitting.answer(prompt.decision.seat, answer)
        self.reports += reports
        return reports

    def play(self, *rolls):
        """Answers with defaults until these spins or dice are used up."""
        self.state.chance.script += rolls
        while self.state.chance.script:
            self.answer()

    def told(self, rule):
        return [report for report in self.reports if report.rule == rule]

    @property
    def rules(self):
        """The slugs told since the turn was begun, in order."""
        return [report.rule for report in self.reports]

    @property
    def events(self):
        """The same, without the remarks: what the log lists as events."""
        return [report.rule for report in self.reports if not isinstance(report, Remark)]
