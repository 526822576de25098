"""What is on each page of the settings."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from language import percent, tr, tr_later, trn
from scenes.app.app import App
from scenes.app.messages import Menu
from scenes.app.notices import NO_VOICE
from scenes.app.placement import screens
from scenes.menus.settings_editor import SettingsEditor
from scenes.menus.sound_choices import sound_device, speech_device, voice
from scenes.menus.switches import TwoSwitchSetup
from scenes.ui.items import Heading, Item, Role, choice, note

_OFF_ON = {False: tr_later("Off"), True: tr_later("On")}
_SCANNING = {
    "off": tr_later("Off"),
    "one-switch": tr_later("One switch"),
    "two-switch": tr_later("Two switches"),
}
TIMINGS = {
    "auto": tr_later("Automatic"),
    "standard": tr_later("Standard"),
    "wide": tr_later("Wide"),
    "untimed": tr_later("Untimed"),
}
_VOLUMES = range(0, 101, 10)
_WHY = {
    "reduced_motion": tr_later("Pans, shakes, spins and confetti give way to cuts and fades."),
    "scenery": tr_later("Without it, a board has only its road and spaces. High contrast always hides it."),
    "reactions": tr_later(
        "While you wait, Up cheers, Down groans, and Left or Right teases. With a switch, press while a "
        "face shows on your plate. If anyone at the table turns this off, it is off for all."
    ),
    "speech": tr_later("Every screen and event is read aloud, by your screen reader if one is running."),
    "speech_rate": tr_later("A screen reader keeps its own rate and volume."),
    "captions": tr_later("Every spoken line is shown as well."),
    "mono": tr_later("Both ears get the same sound."),
    "scanning": tr_later(
        "With one switch, the focus moves by itself and a press chooses. With two, one steps it on."
    ),
    "scan_ms": tr_later("How long the focus stays on each item, once it has been spoken."),
    "press_pause_ms": tr_later("For this long after a press, other presses do nothing."),
    "timing": tr_later(
        "Wide gives you three times as long to press. Untimed lets you pick a plan instead. Automatic is "
        "Wide if you use a switch, have a pause after presses or are young. It is never shown in play."
    ),
    "repeat_ms": tr_later("How long a direction is held before it starts to repeat."),
    "dead_zone": tr_later("How far a stick must lean before it counts."),
    "rumble": tr_later(
        "Your pad shakes when your turn comes, if it has a motor. A PlayStation pad on Bluetooth is put in "
        "its extended mode for this. If another game then ignores it, switch it off and on."
    ),
    "pace": tr_later("How fast pieces move and computers play. At a relaxed pace, every card waits for you."),
    "young": tr_later("Your turn is read aloud in short words. The two best answers come as pictures."),
    "lessons": tr_later("Short lessons teach each game during your first match."),
}


def seeing(editor: SettingsEditor) -> list[Item]:
    themes = {
        "dark": tr_later("Dark"),
        "light": tr_later("Light"),
        "high-contrast": tr_later("High contrast"),
    }
    typefaces = {"hyperlegible": tr_later("Hyperlegible"), "noto": tr_later("Noto Sans")}
    app = editor.app
    return [
        _slider(editor, "text_scale", tr("Text size"), "🔍", range(100, 201, 25)),
        _named(editor, "palette", tr("Theme"), "🎨", themes),
        _named(editor, "scenery", tr("Scenery"), "🌳"),
        _named(editor, "typeface", tr("Typeface"), "🔤", typefaces),
        _slider(editor, "line_spacing", tr("Line spacing"), "📏", range(100, 151, 10)),
        _named(editor, "reduced_motion", tr("Less motion"), "🧘"),
        choice(tr("Full screen"), _translated(_OFF_ON), app.fullscreen, app.fill_screen, "🖥️"),
        *_screen_choice(app),
    ]


def _screen_choice(app: App) -> list[Item]:
    every = screens()
    # A kiosk stays on the screen that its owner chose.
    if len(every) < 2 or app.launch.kiosk_log:
        return []
    names = {0: tr("Automatic")} | {
        number: tr("{number}: {width} by {height}", number=number, width=str(screen.w), height=str(screen.h))
        for number, screen in enumerate(every, 1)
    }
    item = choice(tr("Screen"), names, app.store.settings.screen, app.placement.choose_screen, "📺")
    item.id, item.why = (
        "screen",
        tr("With Automatic, the game opens on the screen that has the mouse pointer."),
    )
    return [item]


def speech(editor: SettingsEditor) -> list[Item]:
    details = {"full": tr_later("Full"), "normal": tr_later("Normal"), "brief": tr_later("Brief")}
    return [
        *([note(tr(NO_VOICE))] if editor.app.narrator.is_voiceless else []),
        _named(editor, "speech", tr("Speech"), "🗣️"),
        _slider(editor, "speech_rate", tr("Rate"), "⏩", range(50, 301, 25)),
        _named(editor, "speech_detail", tr("Detail"), "📜", details),
        voice(editor),
        speech_device(editor),
        _named(editor, "captions", tr("Captions"), "💬"),
    ]


def sound(editor: SettingsEditor) -> list[Item]:
    return [
        _slider(editor, "music_volume", tr("Music"), "🎵", _VOLUMES),
        _slider(editor, "effects_volume", tr("Effects"), "🔔", _VOLUMES),
        _slider(editor, "speech_volume", tr("Speech"), "🗣️", _VOLUMES[1:]),
        _named(editor, "mono", tr("Mono"), "🎧"),
        sound_device(editor.app),
    ]


def controls(editor: SettingsEditor) -> list[Item]:
    # A list, not a choice: going round the values would take the directions away half way.
    scanning = Item(tr("Switch scanning"), partial(_ask_scanning, editor), icon="🔘", id="scanning")
    scanning.value, scanning.why = tr(_SCANNING[editor.needs.scanning]), _why("scanning")
    return [
        scanning,
        _slider(editor, "scan_ms", tr("Time on each item"), "⏱️", range(500, 6001, 250), _seconds),
        _slider(editor, "press_pause_ms", tr("Pause after a press"), "✋", range(0, 1001, 100), _seconds),
        _named(editor, "timing", tr("Timing in minigames"), "🥁", TIMINGS),
        Item(tr("Check my timing again"), partial(_check_again, editor), icon="🔁", id="sound-check"),
        _slider(editor, "repeat_ms", tr("Repeat after"), "🔁", range(0, 2001, 200), _seconds),
        _slider(editor, "dead_zone", tr("Dead zone"), "🎯", range(10, 91, 10)),
        _named(editor, "rumble", tr("Rumble"), "📳"),
        _slider(editor, "rumble_strength", tr("Rumble strength"), "📳", range(10, 101, 10)),
    ]


def pace(editor: SettingsEditor) -> list[Item]:
    paces = {"relaxed": tr_later("Relaxed"), "normal": tr_later("Normal"), "fast": tr_later("Fast")}
    return [
        _named(editor, "pace", tr("Pace"), "🐢", paces),
        _named(editor, "lessons", tr("Lessons"), "🎓"),
        _named(editor, "reactions", tr("Reactions"), "🥳"),
        _named(editor, "young", tr("Young player"), "🧸"),
        Item(tr("Teach every game again"), partial(_teach_again, editor), icon="🔁"),
    ]


def _named(
    editor: SettingsEditor, field: str, label: str, icon: str, values: Mapping[Any, str] = _OFF_ON
) -> Item:
    now = getattr(editor.needs, field)
    item = choice(label, _translated(values), now, lambda value: editor.change(**{field: value}), icon)
    item.id, item.why = field, _why(field)
    return item


def _translated(values: Mapping[Any, str]) -> dict[Any, str]:
    return {value: tr(label) for value, label in values.items()}


def _why(field: str) -> str:
    return tr(_WHY.get(field, ""))


def _slider(
    editor: SettingsEditor,
    field: str,
    label: str,
    icon: str,
    steps: range,
    write: Callable[[int], str] = percent,
) -> Item:
    """It stops at its ends, so that one step below silence is not the loudest."""
    now: int = getattr(editor.needs, field)

    def adjust(way: int) -> None:
        beyond = [step for step in steps[::way] if (step - now) * way > 0]
        editor.change(**{field: beyond[0] if beyond else now})

    item = Item(label, role=Role.CHOICE, value=write(now), adjust=adjust, icon=icon, id=field)
    item.gauge, item.why = max(0, now - steps[0]) / (steps[-1] - steps[0]), _why(field)
    return item


def _seconds(ms: int) -> str:
    if ms % 1000:
        # Gettext's plurals take only whole numbers.
        return tr("{fraction} seconds", fraction=ms / 1000)
    return trn("{count} second", "{count} seconds", ms // 1000) if ms else tr("Off")


def _ask_scanning(editor: SettingsEditor) -> None:
    def pick(scanning: str) -> None:
        if scanning == "two-switch":
            editor.app.swap(menu, TwoSwitchSetup(editor))
        else:
            editor.change(scanning=scanning)
            menu.close()

    ways = [Item(tr(label), partial(pick, scanning), id=scanning) for scanning, label in _SCANNING.items()]
    menu = Menu(editor.app, Heading(tr("Switch scanning"), "🔘"), lambda: [note(_why("scanning")), *ways])
    editor.app.push(menu)


def _check_again(editor: SettingsEditor) -> None:
    """For a new television, say."""
    editor.app.roster.delays.clear()
    if editor.profile:
        editor.profile.delay_ms = None
        editor.app.store.profiles.save(editor.profile)
    editor.app.remark(tr("The next minigame will open with a sound check."))


def _teach_again(editor: SettingsEditor) -> None:
    editor.app.store.settings.lessons_seen.clear()
    editor.app.store.save_settings()
    editor.change(lessons=True)
    editor.app.remark(tr("Each game will teach itself in its next match."))
