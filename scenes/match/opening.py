"""The ways into a match, and what follows its results."""

from functools import partial

from game import catalog
from game.core.rulebook import Edition
from game.core.setup import LESSON, Setup
from game.records.faults import Unreadable
from game.records.sitting import Sitting
from language import tr
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.app.navigation import Teaching
from scenes.app.options import seed_or_any
from scenes.input.signals import Device
from scenes.match.claim_seats import ClaimSeats
from scenes.match.overlays.results import Results
from scenes.match.scene import MatchScene
from scenes.ui.items import Heading, Item


def open_match(
    app: App,
    sitting: Sitting,
    devices: dict[int, Device] | None = None,
    teach: Teaching = "never",
    after: Sitting | None = None,
) -> None:
    """Saves it as it goes. It lies straight on the title screen, or alone, and leaving goes back there."""
    podium = sitting.cup is None or sitting.match.edition.game.id not in catalog.ALL_PLAY
    scene = MatchScene(app, sitting, _show_results, devices, teach, podium)
    app.store.keep(sitting, after)
    under = 0 if not app.stack or isinstance(app.stack[0], MatchScene) else 1
    if len(app.stack) > under:
        app.remove(app.stack[under], resume=False)
    app.push(scene)


def start_match(
    app: App,
    edition: Edition,
    setup: Setup,
    devices: dict[int, Device] | None = None,
    teach: Teaching = "never",
    seed: int | None = None,
) -> None:
    if seed is None:
        seed = seed_or_any(app.launch.seed)
    open_match(app, Sitting.new(edition, setup, seed), devices, teach)


def continue_match(app: App, id: str | None = None) -> None:
    try:
        sitting = app.store.resume(id)
    except Unreadable as fault:
        app.push(Message(app, Heading(tr("That match cannot be opened"), "⚠️"), str(fault)))
    else:
        people = {seat: player for seat, player in enumerate(sitting.match.setup.players) if player.is_human}
        slots = {seat: app.roster.slot_of(player) for seat, player in people.items()}
        devices = {seat: slot.device for seat, slot in slots.items() if slot and slot.device}
        devices = {seat: device for seat, device in devices.items() if device in app.inputs.devices}
        open_match(app, sitting, devices if len(people) > 1 else None, "after the first answer")
        unplaced = [seat for seat in people if seat not in devices]
        has_a_choice = len({*app.inputs.pads.devices, *app.roster.devices.values()}) > 1
        if unplaced and len(people) > 1 and has_a_choice and sitting.match.decision:
            app.halt(ClaimSeats(app, unplaced))


def count_win(scene: MatchScene) -> str:
    """Adds a finished match to the evening's score, and returns that in words."""
    match, roster = scene.match, scene.app.roster
    roster.count_win(scene.sitting.id, [match.setup.players[seat] for seat in match.state.winners or ()])
    return roster.score


def _show_results(scene: MatchScene) -> None:
    app, match = scene.app, scene.match
    if scene.sitting.cup is not None:
        app.navigation.finish_cup_match()
        return
    # A lesson is played again with its own decks and dice, as its class code promises.
    seed = match.seed if LESSON in match.setup.choices else None
    again = partial(start_match, app, match.edition, match.setup, scene.seating.devices, seed=seed)
    onward = [
        Item(tr("Finish"), scene.close, icon="🏁", id="finish"),
        Item(tr("Rematch"), again, icon="🔁", id="rematch", detail=count_win(scene)),
    ]
    if scene.start.game in catalog.ALL_PLAY and app.stack[0] is not scene:
        onward.insert(0, Item(tr("Another game"), partial(_another_game, scene), icon="🕹️", id="another"))
    app.push(Results(scene, onward))


def _another_game(scene: MatchScene) -> None:
    scene.app.remove(scene, resume=False)
    scene.app.speaker.music("menu")
    scene.app.navigation.open_arcade(scene.start.game)
