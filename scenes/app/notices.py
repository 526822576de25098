"""Tells the table, once, of what has gone wrong around the game: a file, the voice or the sound."""

from language import tr, tr_later
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.ui.items import Heading

NO_VOICE = tr_later(
    "Speech is on, but no voice was found. Start your screen reader, or install espeak-ng. "
    "The game plays on, and will speak as soon as it can."
)


def warn(app: App, title: str, text: str) -> None:
    if app.launch.kiosk_log:
        app.launch.kiosk_log(text)
    elif app.instant:
        app.remark(text, interrupt=False)
    else:
        app.push(Message(app, Heading(title, "⚠️"), text))


class Notices:
    def __init__(self, app: App) -> None:
        self._app = app
        self._told_voiceless = self._told_silent = self._played_recording = False
        # Straight after speech has moved, so that no press comes in between.
        app.step_hooks.append(self._tell_of_lost_devices)

    def _tell_of_lost_devices(self, dt: float) -> None:
        app = self._app
        while app.narrator.lost:
            device = app.narrator.lost.pop()
            line = tr(
                "{device} cannot be used now, so its speech has moved to the main speaker.", device=device
            )
            if app.top.secret:
                # The secret comes back only after the table has been warned again.
                app.halt(Message(app, Heading(tr("Take note"), "⚠️"), line))
            else:
                app.remark(line, interrupt=False)

    def give(self) -> None:
        app = self._app
        for notice in app.store.notices():
            warn(app, tr("Take note"), notice)
        self._played_recording &= app.needs.speech
        if app.narrator.is_voiceless and app.speaker.available and not self._played_recording:
            self._played_recording = True
            app.speaker.say_no_voice(app.needs.speech_volume)
        is_asked_for = "speech" not in app.preview and app.seating.guided is None
        if app.narrator.is_voiceless and not self._told_voiceless and is_asked_for:
            self._told_voiceless = True
            warn(app, tr("No voice"), tr(NO_VOICE))
        if not (app.launch.mute or app.speaker.loading or app.speaker.available or self._told_silent):
            self._told_silent = True
            app.remark(tr("There is no sound device, so the game plays silently."), interrupt=False)
