"""Installs a pack that is dropped on the window."""

import os
from pathlib import Path

from game.records.faults import Unreadable
from game.records.pack_install import install_pack
from language import tr
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.ui.items import Heading


def take_drop(app: App, path: Path) -> None:
    if app.launch.kiosk_log and not any(scene.unlocks_kiosk for scene in app.stack):
        return
    warnings: list[str] = []
    try:
        edition, _, is_new = install_pack(path, app.store.packs_folder, warnings.append)
    except Unreadable as fault:
        app.play("refuse")
        app.push(
            Message(app, Heading(tr("Nothing was installed"), "⚠️"), *without_folder(path.parent, str(fault)))
        )
        return
    what = tr("{pack} is a pack for {game}.", pack=edition.pack, game=edition.words.name)
    if app.launch.kiosk_log:
        how = tr("To offer it, choose it under that game on the Operator screen.")
    else:
        how = tr("To play it, start a new match of that game, then choose Table options and Pack.")
    installed = tr("Pack installed, with warnings") if warnings else tr("Pack installed")
    title = installed if is_new else tr("You already have this pack")
    app.play("join")
    app.push(Message(app, Heading(title, "📦"), what, how, *without_folder(path.parent, *warnings)))


def without_folder(folder: Path, *lines: str) -> list[str]:
    """Lines about files, without the long way to their folder, which is tiring to hear."""
    return [line.removeprefix(f"{folder}{os.sep}") for line in lines]
