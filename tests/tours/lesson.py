"""The tours of Rat Race as a lesson: its set-up, its sums, its game card, and the matches that are kept."""

from scenes.match.overlays.asking import Asking
from tests.evenings import begun, play
from tests.hurrying import hurry_to
from tests.ratrace_couch import landlord
from tests.tours.players import SIX


def game_card(walker):
    couch = walker.couch
    landlord(couch)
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
