"""The settings whose values the system lists: a voice, and the devices for speech and for other sound."""

from collections.abc import Callable

from language import tr
from scenes.app.app import App
from scenes.menus.settings_editor import SettingsEditor
from scenes.ui.items import Item, choice


def voice(editor: SettingsEditor) -> Item:
    voices = editor.app.narrator.voices
    item = _listed(
        tr("Voice"),
        "🎙️",
        tr("Automatic"),
        voices.names if voices else list,
        editor.needs.speech_voice,
        lambda name: editor.change(speech_voice=name),
    )
    item.id = "speech_voice"
    item.why = tr("Automatic uses your screen reader if one is running, and otherwise the system's voice.")
    return item


def speech_device(editor: SettingsEditor) -> Item:
    item = _listed(
        tr("Speak on"),
        "🎧",
        tr("Main speaker"),
        editor.app.speaker.device_names,
        editor.needs.speech_device,
        lambda name: editor.change(speech_device=name),
    )
    item.id = "speech_device"
    item.why = tr(
        "Choose a headset that only you hear, and your secrets are spoken there with nothing shown. "
        "A screen reader cannot be sent to it, so another voice speaks. To keep your screen reader, make "
        "the headset the system's own device, and move the game's sound on the Sound page."
    )
    return item


def sound_device(app: App) -> Item:
    def pick(name: str) -> None:
        app.store.settings.sound_device = name
        app.store.save_settings()
        app.retune()

    now = app.store.settings.sound_device
    item = _listed(tr("Play on"), "🔈", tr("Main speaker"), app.speaker.device_names, now, pick)
    item.id, item.why = (
        "sound_device",
        tr("Where music and effects go, for everyone. Speech stays where it is."),
    )
    return item


def _listed(
    label: str, icon: str, default: str, names: Callable[[], list[str]], now: str, pick: Callable[[str], None]
) -> Item:
    """A choice that is missing today is kept, and says so."""

    def build() -> Item:
        values = {"": default, **{name: name for name in names()}}
        values.setdefault(now, tr("{name} (not found)", name=now))
        return choice(label, values, now, pick, icon)

    def adjust(way: int) -> None:
        # A headset may have been plugged in since the page was listed.
        if step := build().adjust:
            step(way)

    item = build()
    item.adjust = adjust
    return item
