"""The tours of what lies over any match, from its questions to its results and its replay."""

from unittest.mock import patch

from msgspec.structs import replace

from game import catalog
from game.bots.players import decide
from game.core.decisions import Amount, Option
from game.core.setup import Setup
from game.life.opening import ChooseStarts
from game.records.sitting import Sitting
from scenes.app.review import Review
from scenes.app.seat_stacks import SeatStack
from scenes.input.signals import KEYBOARD, Action, Press
from scenes.match.claim_seats import ClaimSeats
from scenes.match.opening import continue_match, open_match
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.on_headset import AskingOnHeadset, OnHeadset
from scenes.match.overlays.results import Results
from scenes.match.overlays.spinning import Spinning
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.thinking import Thinking
from scenes.match.replay import replay_of
from tests.evenings import as_logged, begun, play
from tests.game.ratrace.race import Race
from tests.hurrying import hurry_to, hurry_until
from tests.proofreader import faults
from tests.ratrace_couch import carry_on
from tests.tours.players import NAMES, ROBOTS, SIX


def overlays(walker):
    """All that lies over a match, at a full table."""
    couch, app = walker.couch, walker.app
    couch.open_title()
    open_match(app, Sitting.new(catalog.edition("life"), Setup(SIX, 0), 1), {0: app.device}, "from the start")
    walker.check()
    walker.take("Skip the lessons")
    hurry_to(couch, Asking)
    walker.check()
    couch.table.open_menu()
    walker.check()
    walker.check_every_focus()
    for label in ("Why?", "Hint", couch.table.words.sheet, "Standings", "History", "Spaces ahead"):
        walker.peek(label)
    walker.peek("Walk the board")
    walker.peek("Whole board")
    walker.peek("Seats", "0")
    walker.take("Resume")
    couch.pad.unplug()
    couch.wait()
    walker.check()
    couch.table.close()
    continue_match(app)
    walker.check()
    app.push(ClaimSeats(app, [1]))
    # Until the remarks about the pad have gone.
    couch.wait(10)
    walker.check()


def telling_and_asking(walker):
    couch, app = walker.couch, walker.app
    couch.open_match("startup", (*SIX[:5], ROBOTS[5]), first=5)
    hurry_to(couch, Thinking)
    walker.check()
    hurry_until(couch, lambda: isinstance(couch.top, Telling) and couch.top.revealed and couch.top.waits)
    walker.check()
    hurry_to(couch, Asking)
    walker.check()
    couch.open_match("midlife", SIX)
    app.push(LookAway(couch.table.live))
    walker.check()
    with patch.object(app.narrator, "has_headset", return_value=True):
        live, table = couch.table.live, couch.table
        table.close_overlays(resume=False)
        question = AskingOnHeadset(live, table.view, SpokenHelp(app, table.words.sheet), live.prompt())
        app.push(OnHeadset(live, question))
        walker.check()
        # It is never drawn.
        walker.visited.add(type(question))
    # Nor is a review by ear.
    app.push_own(SeatStack(0, table, outlasts_overlays=True), review := Review(app))
    walker.visited.add(type(review))
    review.close()
    race = Race()
    race.own(0, *[card.id for card in race.content.assets.values()][:30])
    carry_on(couch, race)
    couch.table.open_menu()
    walker.enter(couch.table.words.sheet)
    walker.check_every_focus()
    app.remove(app.stack[-2])
    walker.take("bank")
    hurry_to(couch, Asking)
    walker.enter("borrow")


def together(walker):
    """Shared choices at a full table: in turn, as one list, in rows, and sealed."""
    couch, app = walker.couch, walker.app
    two_devices = {0: app.device, 1: KEYBOARD}
    couch.open_match("life", SIX, first=0)
    hurry_to(couch, Asking)
    walker.check()
    for id in ("life", "ratrace"):
        couch.open_match(id, SIX, devices=two_devices, first=0)
        hurry_to(couch, Asking)
        couch.top.confirm()
        walker.check()
    couch.open_match("life", SIX[:2], devices=two_devices, first=0)
    hurry_to(couch, Asking)
    couch.press(pad=couch.pad)
    walker.check()
    with patch("game.life.opening.STARTS", (Option("college", amount=Amount(0, 50)), Option("career"))):
        couch.open_match("life", SIX, devices=two_devices, first=0)
        hurry_to(couch, Asking)
        couch.press(pad=couch.pad)
        walker.check()
    with patch.object(ChooseStarts, "SEALED", True):
        couch.open_match("life", SIX, devices=two_devices, first=0)
        hurry_to(couch, Asking)
        walker.check()


def young_player(walker):
    couch, app = walker.couch, walker.app
    needs = replace(couch.store.settings.needs, young=True)
    players = (couch.store.profiles.create(NAMES[0], needs=needs).player(), *SIX[1:])
    couch.open_match("ratrace", players, devices={0: app.device, 1: KEYBOARD}, first=0)
    hurry_to(couch, Asking)
    couch.wait()
    # Under larger text the question is put again, on a screen of its own.
    walker.faults += faults(app)
    walker.visited.add(type(couch.top.stacks[0].top))
    race = Race()
    race.deal("wheels-come-off")
    app.launch.needs["young"] = True
    carry_on(couch, race)
    hurry_to(couch, Asking)
    walker.check()
    walker.take("more")
    walker.check()


def results(walker):
    couch, app = walker.couch, walker.app
    players = (couch.store.profiles.create(NAMES[0]).player(), *SIX[1:])
    sitting = begun(None, "ratrace", players, rounds=25)
    couch.store.keep(sitting)
    while sitting.match.decision:
        sitting.answer(sitting.match.pending.seat, decide(sitting.match, "cpu:easy"))
    open_match(app, sitting)
    hurry_to(couch, Results)
    couch.top.back()
    walker.check()
    for label in couch.labels[2:]:
        walker.peek(label)
    couch.open_match("startup", ROBOTS, rounds=1)
    hurry_to(couch, Results)
    while not couch.top.complete:
        walker.check()
        couch.top.confirm()


def replay(walker):
    couch, app = walker.couch, walker.app
    sitting = play(begun(None, "midlife", SIX, rounds=2))
    app.push(replay_of(app, [as_logged(sitting)]))
    couch.top.hurry()
    walker.check()
    couch.press("start")
    walker.check()
    couch.press("x")
    walker.check()
    couch.press("b")
    walker.enter("More", "End of the match")


def young_spin(walker):
    """A spin that is being wound up."""
    couch = walker.couch
    walker.app.launch.needs["young"] = True
    couch.open_match("life", first=0)
    while not isinstance(couch.top, Spinning):
        couch.top.confirm()
        couch.wait()
    couch.top.wind_up.hold(Press(KEYBOARD, Action.CONFIRM, "return"))
    couch.wait(1.1)
    walker.check()
