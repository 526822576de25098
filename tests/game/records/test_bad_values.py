"""A bad value in the settings, a profile or a kiosk's file costs that value and nothing else."""

import json

import pytest
from msgspec.structs import replace

from game.records.booth import Best, Booth
from game.records.settings import Needs, Settings
from scenes.input.signals import KEYBOARD, Action
from tests.evenings import begun, edit, play

OURS = Settings(
    needs=Needs(text_scale=150, speech=True, speech_rate=220, palette="light"),
    fullscreen=True,
    welcomed=True,
    bindings={"keyboard": {f"key-{action}": action.value for action in Action}},
    lessons_seen=["one", "two", "three"],
)
BUTTONS = OURS.bindings["keyboard"]


def with_needs(**needs):
    return replace(OURS, needs=replace(OURS.needs, **needs))


NO_SCALE, NO_PALETTE = with_needs(text_scale=100), with_needs(palette="dark")
NO_WHY = replace(OURS, bindings={"keyboard": {key: BUTTONS[key] for key in BUTTONS if key != "key-why"}})


@pytest.fixture
def file(store):
    store.settings = OURS
    store.save_settings()
    store.close()
    return store.folder / "settings.json"


@pytest.mark.parametrize(
    ("old", "new", "left", "told"),
    [
        ("150,", '"big",', NO_SCALE, 'text_scale: "big" is the wrong kind of value. Write a whole number'),
        ("150,", "900,", NO_SCALE, "needs, text_scale: 900 is out of range. Make it at most 200."),
        ("150,", "150%,", NO_SCALE, "text_scale"),
        ("150,", ",", NO_SCALE, "text_scale"),
        ("150,", "[" * 100_000 + ",", NO_SCALE, "text_scale"),
        ('"palette"', '"pallete"', NO_PALETTE, 'pallete: There is no such field. Did you mean "palette"?'),
        ('"light"', '"lihgt"', NO_PALETTE, 'palette: "lihgt" is not allowed. Did you mean "light"?'),
        ('"light"', "“light”", NO_PALETTE, 'Did you mean "light"?'),
        ('"fullscreen": true', '"fullscreen": True', replace(OURS, fullscreen=False), "Write true or false"),
        ('"two"', "2", replace(OURS, lessons_seen=["one", "three"]), "lessons_seen number 2"),
        ('"why"', "7", NO_WHY, "bindings, keyboard, key-why"),
        ('"why"', '"wyh"', NO_WHY, 'Did you mean "why"?'),
        ('"bindings": {', '"bindings": {"pad": 3,', OURS, "bindings, pad"),
        ('"speech": true', '"speech": "yes"', OURS, "needs, speech"),
        ('"speech": true', '"speach": true', OURS, 'Did you mean "speech"?'),
    ],
    ids=range(15),
)
def test_one_bad_setting_is_reset_and_told_once(launch, file, old, new, left, told):
    edit(file, old, new)
    written, later = file.read_bytes(), launch()
    assert later.settings == left
    (notice,) = later.notices()
    assert notice.startswith("One value in the settings") and told in notice
    again = launch()
    assert (again.settings, again.notices()) == (left, [])
    assert file.with_name("settings.json.damaged-1").read_bytes() == written


def test_several_bad_settings_get_one_notice(launch, file):
    for old, new in (('"one"', "1"), ('"three"', "3"), ("150,", "1,"), ('"light"', "null")):
        edit(file, old, new)
    later = launch()
    assert later.settings == replace(with_needs(text_scale=100, palette="dark"), lessons_seen=["two"])
    (notice,) = later.notices()
    assert notice.startswith("4 values")


def test_needs_that_are_wrong_altogether_leave_speech_on(launch, file):
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"needs": "none"}))
    assert launch().settings == replace(OURS, needs=Needs(speech=True))


def test_a_file_of_nothing_but_bad_values_gives_way_to_its_previous_copy(store, launch, file):
    store.save_settings()
    store.close()
    file.write_text(json.dumps({"lessons_seen": [1] * 100_000}))
    later = launch()
    assert later.settings == OURS
    assert later.notices()[0].startswith("Using the previous copy")


def test_a_bad_binding_leaves_the_rest_of_its_mapping(sit):
    couch = sit(pad=False)
    keys = couch.app.inputs.bindings(KEYBOARD)
    keys.bind("j", Action.CONFIRM)
    assert all(keys.unbind(key) for key in keys.controls(Action.UP)[1:])
    couch.store.save_settings()
    couch.store.close()
    edit(couch.store.folder / "settings.json", ': "up"', ': "pu"')
    actions = sit(pad=False).app.inputs.bindings(KEYBOARD).actions
    assert (actions["j"], actions["up"]) == (Action.CONFIRM, Action.UP)


def test_the_notice_is_shown_and_spoken(sit, file):
    edit(file, "150,", "900,")
    couch = sit(instant=False)
    couch.wait()
    assert couch.app.needs.speech
    assert any("text_scale" in label for label in couch.labels)
    assert any("One value in the settings was wrong" in line for line in couch.heard)


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ('rate": 220', 'rate": 9000', {"needs": Needs(speech=True)}),
        ('"Ann"', f'"{"n" * 999}"', {"name": "Player"}),
        ('"piece": 3', '"piece": 9', {"piece": 0}),
    ],
    ids=["needs", "name", "piece"],
)
def test_a_profile_keeps_all_but_its_bad_value(store, launch, old, new, lost):
    ann = store.profiles.create("Ann", piece=3, needs=Needs(speech=True, speech_rate=220))
    play(begun(store, players=[ann.player()], rounds=1))
    store.close()
    edit(store.folder / "profiles" / f"{ann.id}.json", old, new)
    later = launch()
    assert later.profiles.list() == [replace(ann, **lost)]
    assert len(later.notices()) == 1


def test_a_kiosk_keeps_all_but_its_bad_values(store):
    booth = Booth(store)
    booth.ledger.games, booth.ledger.rounds, booth.ledger.pin_hash = ["life"], 9, "abc"
    for fortune in (11, 22):
        booth.add_best(Best("life", "Bold Fox", "🦊", fortune))
    booth.close()
    edit(booth.folder / "kiosk.json", '"rounds": 9', '"rounds": 0')
    edit(booth.folder / "kiosk.json", '"fortune": 22', '"fortune": "lots"')
    later = Booth(store)
    later.close()
    assert later.ledger == replace(booth.ledger, rounds=6, best=booth.ledger.best[1:])
    (notice,) = later.notices()
    assert notice.startswith("2 values in the kiosk's file")
