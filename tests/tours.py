"""The walker's tours. Each has the screens and stages of some modules in its charge, and must reach them."""

from functools import partial
from unittest.mock import patch

from msgspec.structs import replace

from game import catalog
from game.bots.players import decide
from game.core.decisions import Amount, Option
from game.core.setup import Setup
from game.life.opening import ChooseStarts
from game.party.cup import Cup
from game.records.log import LoggedMatch
from game.records.sitting import Sitting
from language import tr
from scenes.app.review import Review
from scenes.app.seat_stacks import SeatStack
from scenes.cli.crash import SAVED, SORRY
from scenes.input.seating import Seating
from scenes.input.signals import KEYBOARD, Press
from scenes.kiosk.high_scores import NamePicker
from scenes.kiosk.idle import IdleWarning
from scenes.match.claim_seats import ClaimSeats
from scenes.match.opening import continue_match, open_match
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.look_away import LookAway
from scenes.match.overlays.on_headset import AskingOnHeadset, OnHeadset
from scenes.match.overlays.results import Results
from scenes.match.overlays.spoken_help import SpokenHelp
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.thinking import Thinking
from scenes.match.replay import replay_of
from scenes.menus.crash_screen import CrashScreen
from scenes.party.seats import Newcomers
from scenes.party.standings import CupStandings, Trophy, open_round
from tests.arcade_tours import ROBOTS, arcade, minigames
from tests.evenings import begun, play
from tests.game.ratrace.race import Race
from tests.game_tours import NAMES, SIX, game, party_rounds
from tests.hurrying import hurry_to, hurry_until
from tests.lesson_tours import game_card, lesson
from tests.pads import VirtualPad, unplug_all
from tests.proofreader import faults
from tests.trio import another_pad
from tests.wheel_tours import young_spin
from tests.wild_tours import wild


def everyone_joins(walker):
    """One, three and six panels, which between them show every page."""
    couch, app = walker.couch, walker.app
    pads = [couch.pad, *(another_pad(couch) for _ in range(5))]
    routes = (["name"], [], ["more"], ["two-switches"], ["name", "type"], ["ready"])
    for number, (pad, route) in enumerate(zip(pads, routes, strict=True)):
        couch.press(pad=pad)
        for id in route:
            own = app.seat_stacks.holding(page := couch.screen)
            page.focus.go([item.id for item in page.listed].index(id))
            with app.acting(own.seat, own):
                page.confirm()
        walker.visited.add(type(couch.screen))
        if number in (0, 2, 5):
            walker.check()
    app.top.start()
    app.roster.clear()
    app.seat(app.roster)
    app.device = app.inputs.pads.devices[0]
    couch.store.settings.one_button = True
    app.remove(app.top, resume=False)
    couch.open_title().press("down", "up")


def first_launch_and_settings(walker):
    couch = walker.couch
    couch.store.settings.welcomed = False
    couch.open_title()
    walker.check()
    everyone_joins(walker)
    walker.check()
    walker.enter("Settings")
    for page in ("Presets", "Seeing", "Speech", "Sound", "Pace and lessons"):
        walker.peek(page)
    walker.peek("Controls", "scanning")
    walker.peek("Keys and buttons", "Confirm")


def strange_pads(walker):
    couch = walker.couch
    couch.open_title()
    for confirm in ("x", "y"):
        pad = VirtualPad(known=False)
        couch.wait(5)
        for button in (confirm, confirm, "b", "up", "lb"):
            couch.wait(0.6)
            couch.tap(button, pad)
            if button == confirm == "x":
                walker.check()
    encoders = couch.app.inputs.devices[-2:]
    replug_two_encoders(couch)
    couch.press("x", pad=couch.pad)
    walker.check()
    couch.press("a", "a", pad=couch.pad)
    couch.open_match("life", SIX, devices=dict(enumerate(encoders)))
    replug_two_encoders(couch)
    walker.check()


def replug_two_encoders(couch):
    unplug_all()
    couch.wait()
    couch.pad, _ = VirtualPad(known=False), VirtualPad(known=False)
    couch.wait(5)


def credits_and_crash(walker):
    walker.couch.open_title()
    # The licences behind it are quoted as their owners wrote them, capitals and all.
    walker.peek("Credits")
    report = tr("A report that will help us to mend it is in {path}", path="/a-long-folder" * 9)
    walker.app.push(CrashScreen(walker.app, [tr(SORRY), tr(SAVED), report]))
    walker.check()


def menus(walker):
    couch, store = walker.couch, walker.couch.store
    profiles = [store.profiles.create(name) for name in NAMES]
    play(begun(store, "life", [profile.player() for profile in profiles]), 20)
    couch.open_title()
    walker.check()
    walker.peek("QuickPlay")
    walker.peek("Saved matches", store.saves()[0].id, "Delete")
    walker.peek("Rule books", "ratrace", "Every rule")
    walker.enter("Profiles", profiles[1].id)
    for page in ("Name", "Achievements", "Statistics", "records"):
        walker.peek(page)
    couch.app.remove(couch.app.stack[1])
    walker.enter("New match", "life")
    walker.peek("Table options", "Pack")
    fill_the_seats(walker)
    walker.enter("seat:1")


def fill_the_seats(walker):
    lobby = walker.app.top
    walker.take(*["Add a person"] * 4)
    for slot, name in zip(lobby.slots, NAMES, strict=True):
        slot.change(name=name)
    lobby.refresh()
    walker.check()
    walker.check_every_focus()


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
    open_match(app, Sitting(race.match, race.sitting.id))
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
    open_match(app, Sitting(race.match, race.sitting.id))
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
    app.push(replay_of(app, [LoggedMatch(sitting.opening, sitting.history, sitting.end_line())]))
    couch.top.hurry()
    walker.check()
    couch.press("start")
    walker.check()
    couch.press("x")
    walker.check()
    couch.press("b")
    walker.enter("More", "End of the match")


def party(walker):
    couch, app = walker.couch, walker.app
    couch.open_title()
    walker.enter("Party cup")
    walker.peek("options")
    fill_the_seats(walker)
    walker.peek("seat:0")
    open_round(app, Cup.plan(ROBOTS, ("startup",), 15, 5, 1), Seating(ROBOTS))
    app.instant = True
    hurry_to(couch, CupStandings)
    walker.check()
    walker.peek("players")
    Newcomers(app, couch.top.cup, Seating(ROBOTS), lambda *_: None).open(Press(KEYBOARD, None, "x"))
    walker.check()
    app.remove(app.top)
    walker.take("play")
    hurry_to(couch, Trophy)
    walker.check()
    walker.peek("standings")
    app.instant = False
    app.push(ceremony := Trophy(couch.table, couch.top.cup))
    while not ceremony.complete:
        walker.check()
        ceremony.confirm()
    walker.watch()


def kiosk(walker):
    couch, app = walker.couch, walker.app
    couch.store.set_pin("2468")
    couch.kiosk.attract()
    hurry_until(couch, lambda: isinstance(couch.top, Telling) and couch.top.revealed)
    walker.check()
    couch.kiosk.welcome()
    walker.check()
    couch.kiosk.lock.ask_for_pin()
    walker.check()
    couch.type("2468")
    walker.enter("pin")
    couch.kiosk.welcome()
    couch.press("a", "a")
    walker.check()
    walker.enter("startup")
    hurry_to(couch, Asking)
    couch.table.open_menu()
    walker.check()
    walker.peek("presets")
    app.push(IdleWarning(app, 20))
    walker.check()
    couch.top.close()
    walker.take("Resume")
    app.instant = True
    hurry_to(couch, NamePicker)
    walker.check()
    walker.enter("sign")


# Each tour, and the beginnings of the full names of the classes in its charge, after "scenes.".
# The longest beginning decides, and the empty one makes every class somebody's.
TOURS = {
    "menus": (menus, ("",)),
    "settings": (
        first_launch_and_settings,
        (
            "menus.welcome",
            "menus.join",
            "menus.settings",
            "menus.remapping",
            "menus.switches",
            "app.listening",
        ),
    ),
    "strange pads": (strange_pads, ("app.pad_setup", "app.who_is_who", "app.listening.AskingPads")),
    "small print": (credits_and_crash, ("menus.credits", "menus.crash_screen")),
    "overlays": (overlays, ("match", "app.why", "app.messages.Message")),
    "telling and asking": (
        telling_and_asking,
        [
            "app.review",
            *(f"match.overlays.{name}" for name in ("telling", "asking", "thinking", "amounts")),
            *(f"match.overlays.{name}" for name in ("look_away", "on_headset")),
        ],
    ),
    "together": (together, ("match.overlays.together",)),
    "young player": (young_player, ("match.overlays.young", "match.overlays.together.young")),
    "results": (results, ("match.overlays.results",)),
    "replay": (replay, ("match.overlays.replay_controls", "match.replay")),
    "party": (party, ("party",)),
    "party rounds": (party_rounds, ("boards.party",)),
    "arcade": (arcade, ("match.arcade", "menus.arcade", "arcade.sound_check")),
    "minigames": (minigames, ("arcade",)),
    "wild": (wild, ("boards.wild", "menus.rules")),
    "lesson": (lesson, ("menus.lesson", "menus.finished")),
    "game card": (game_card, ("match.overlays.game_card", "boards.ratrace.game_card", "stage.whole_sheet")),
    "kiosk": (kiosk, ("kiosk",)),
    **{id: (partial(game, id), (f"boards.{id}",)) for id in catalog.GAMES},
    "life": (partial(game, "life"), ("boards.life", "stage.", "match.overlays.spinning")),
    "young spin": (young_spin, ("match.overlays.spinning.Young",)),
    "startup": (partial(game, "startup"), ("boards.startup", "stage.stages")),
    "ratrace": (partial(game, "ratrace"), ("boards.ratrace", "stage.victory")),
}


def tour_of(kind):
    name = f"{kind.__module__}.{kind.__name__}".removeprefix("scenes.")
    claims = (
        (len(start), tour)
        for tour, (_, starts) in TOURS.items()
        for start in starts
        if name.startswith(start)
    )
    return max(claims)[1]
