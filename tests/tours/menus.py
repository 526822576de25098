"""The tours of what lies outside a match: the first launch, the menus, the cup and the kiosk."""

from game.party.cup import Cup
from language import tr
from scenes.cli.crash import SAVED, SORRY
from scenes.input.seating import Seating
from scenes.input.signals import KEYBOARD, Press
from scenes.kiosk.high_scores import NamePicker
from scenes.kiosk.idle import IdleWarning
from scenes.match.overlays.asking import Asking
from scenes.match.overlays.telling import Telling
from scenes.menus.crash_screen import CrashScreen
from scenes.party.seats import Newcomers
from scenes.party.standings import CupStandings, Trophy, open_round
from tests.evenings import begun, play
from tests.hurrying import hurry_to, hurry_until
from tests.pads import VirtualPad, another_pad, unplug_all
from tests.tours.players import NAMES, ROBOTS, SIX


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
    for page in ("Presets", "Seeing", "Speech", "Sound", "Pace and lessons", "Language"):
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
