"""What a player can set, and how a table of players with different needs shares one screen."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.arcade.hands import Timing
from game.core.fields import Percent, Record
from game.records.faults import Trail

Palette = Literal["dark", "light", "high-contrast"]
Detail = Literal["full", "normal", "brief"]
Pace = Literal["relaxed", "normal", "fast"]
# As the system gives it. Empty leaves the choice to the system.
SystemName = Annotated[str, Meta(max_length=500)]
ActionName = Annotated[
    str, Meta(pattern="^(up|down|left|right|confirm|back|menu|why|status|history|repeat|where|map)$")
]

# What stands for a bad value in a file. Whoever sees can turn speech off, but whoever needs it would be lost.
SPEECH_ON: dict[Trail, Any] = {("needs",): {"speech": True}, ("needs", "speech"): True}


class Needs(Record, frozen=True, kw_only=True):
    """One player's settings. A profile has its own; everyone else uses those in `Settings`."""

    text_scale: Annotated[int, Meta(ge=100, le=200)] = 100
    palette: Palette = "dark"
    typeface: Literal["hyperlegible", "noto"] = "hyperlegible"
    line_spacing: Annotated[int, Meta(ge=100, le=150)] = 100
    reduced_motion: bool = False
    scenery: bool = True
    pace: Pace = "normal"
    speech: bool = False
    speech_rate: Annotated[int, Meta(ge=50, le=300)] = 100
    speech_detail: Detail = "normal"
    speech_voice: SystemName = ""
    speech_device: SystemName = ""
    captions: bool = False
    music_volume: Percent = 50
    effects_volume: Percent = 80
    speech_volume: Percent = 100
    mono: bool = False
    scanning: Literal["off", "one-switch", "two-switch"] = "off"
    scan_ms: Annotated[int, Meta(ge=500, le=6000)] = 1500
    press_pause_ms: Annotated[int, Meta(ge=0, le=1000)] = 0
    # In minigames. "auto" is Wide for whoever scans, has a pause after presses or is young.
    timing: Literal["auto", "standard", "wide", "untimed"] = "auto"
    # How long a direction is held before it repeats; 0 never repeats.
    repeat_ms: Annotated[int, Meta(ge=0, le=2000)] = 400
    dead_zone: Annotated[int, Meta(ge=10, le=90)] = 50
    rumble: bool = True
    rumble_strength: Annotated[int, Meta(ge=10, le=100)] = 70
    reactions: bool = True
    lessons: bool = True
    # Questions come as pictures, and this player's turn is read aloud in short words.
    young: bool = False

    @property
    def timing_used(self) -> Timing:
        if self.timing != "auto":
            return self.timing
        return "wide" if self.scanning != "off" or self.press_pause_ms or self.young else "standard"


class Settings(Struct, kw_only=True, forbid_unknown_fields=True):
    """What belongs to this machine."""

    needs: Needs = Needs()
    # Codes, such as "es" and "EUR". Empty, or one that this release lacks, leaves the choice to the system.
    language: SystemName = ""
    currency: SystemName = ""
    fullscreen: bool = False
    # For music and effects.
    sound_device: SystemName = ""
    # Counted from 1. With 0, or one that has gone, the window opens on the screen that has the pointer.
    screen: Annotated[int, Meta(ge=0)] = 0
    # The size that the player last gave the window.
    window_size: tuple[int, int] | None = None
    welcomed: bool = False
    # Only one button has ever been pressed, so it may be a switch that still needs scanning.
    one_button: bool = False
    # Device -> the profile that joined with it last.
    last_profiles: dict[str, str] = field(default_factory=dict)
    # Kind of device -> control -> action.
    bindings: dict[str, dict[str, ActionName]] = field(default_factory=dict)
    lessons_seen: list[str] = field(default_factory=list)


def shared_needs(base: Needs, seats: Sequence[Needs]) -> Needs:
    """What the whole table sees and hears: the strongest need at it."""
    everyone = [base, *seats]
    listeners = [needs for needs in everyone if needs.speech] or [base]
    palettes: tuple[Palette, ...] = ("high-contrast", "light", "dark")
    paces: tuple[Pace, ...] = ("relaxed", "normal", "fast")
    details: tuple[Detail, ...] = ("full", "normal", "brief")
    return replace(
        base,
        text_scale=max(needs.text_scale for needs in everyone),
        palette=min((needs.palette for needs in everyone), key=palettes.index),
        typeface="noto" if any(needs.typeface == "noto" for needs in everyone) else "hyperlegible",
        line_spacing=max(needs.line_spacing for needs in everyone),
        reduced_motion=any(needs.reduced_motion for needs in everyone),
        scenery=all(needs.scenery for needs in everyone),
        reactions=all(needs.reactions for needs in everyone),
        pace=min((needs.pace for needs in seats or everyone), key=paces.index),
        speech=any(needs.speech for needs in everyone),
        speech_rate=min(needs.speech_rate for needs in listeners),
        speech_detail=min((needs.speech_detail for needs in listeners), key=details.index),
        speech_volume=max(needs.speech_volume for needs in listeners),
        music_volume=min(needs.music_volume for needs in everyone),
        effects_volume=min(needs.effects_volume for needs in everyone),
        captions=any(needs.captions for needs in everyone),
        mono=any(needs.mono for needs in everyone),
        lessons=any(needs.lessons for needs in seats or everyone),
    )
