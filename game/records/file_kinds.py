"""What a player is told about each kind of file, in whole sentences."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from language import tr_later, trn

FileKind = Literal["save", "profile", "settings", "kiosk", "log", "pack"]

NEWER: dict[FileKind, str] = {
    "save": tr_later("This save is from a newer release of Windfall, and is left as it is."),
    "profile": tr_later("This profile is from a newer release of Windfall, and is left as it is."),
    "settings": tr_later("This settings file is from a newer release of Windfall, and is left as it is."),
    "kiosk": tr_later("This kiosk file is from a newer release of Windfall, and is left as it is."),
    "log": tr_later("This log is from a newer release of Windfall, and is left as it is."),
    "pack": tr_later("This pack is from a newer release of Windfall, and is left as it is."),
}


class Damage(NamedTuple):
    using_previous: str
    not_opened: str


DAMAGE: dict[FileKind, Damage] = {
    "save": Damage(
        tr_later("Using the previous copy of the saved match, as the latest is damaged."),
        tr_later("Could not open the saved match."),
    ),
    "profile": Damage(
        tr_later("Using the previous copy of a profile, as the latest is damaged."),
        tr_later("Could not open a profile."),
    ),
    "settings": Damage(
        tr_later("Using the previous copy of the settings, as the latest is damaged."),
        tr_later("Could not open the settings."),
    ),
    "kiosk": Damage(
        tr_later("Using the previous copy of the kiosk's file, as the latest is damaged."),
        tr_later("Could not open the kiosk's file."),
    ),
}

VALUES_RESET: dict[FileKind, Callable[[int], str]] = {
    "profile": lambda count: trn(
        "One value in a profile was wrong, and has been reset.",
        "{count} values in a profile were wrong, and have been reset.",
        count,
    ),
    "settings": lambda count: trn(
        "One value in the settings was wrong, and has been reset.",
        "{count} values in the settings were wrong, and have been reset.",
        count,
    ),
    "kiosk": lambda count: trn(
        "One value in the kiosk's file was wrong, and has been reset.",
        "{count} values in the kiosk's file were wrong, and have been reset.",
        count,
    ),
}
