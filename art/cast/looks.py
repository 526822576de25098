"""What each character and each member of their family looks like."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from art.cast.colours import blend
from art.cast.costume import Costume


class Build(NamedTuple):
    legs: float
    torso: float
    # Half widths.
    shoulders: float
    hips: float
    limbs: float
    # How far the jaw reaches sideways and down.
    jaw: float = 28
    chin: float = 39


class Look(Struct, frozen=True):
    skin: str
    hair: str
    hair_colour: str
    build: Build
    outfit: str = "shirt"
    trousers: str = "#3d5a9e"
    shoes: str = "#fdf8f0"
    # Such as glasses, a beard or a wheelchair.
    extras: tuple[str, ...] = ()


_MIDDLING = Build(44, 52, 22, 24, 11)
_SLIM = Build(52, 52, 19, 20, 10, 22, 41)
_STOUT = Build(34, 58, 26, 34, 13, 38)
_SMALL = Build(26, 42, 18, 21, 10, 34, 37)
_BLACK, _SILVER = "#372c4b", "#e9e9f4"

# fmt: off
LOOKS = {
    "juno": Look("#96593a", "puffs", "#43293a", Build(42, 52, 20, 24, 11), "dungarees", shoes="#ef4b5a",
                 extras=("lashes",)),
    "otto": Look("#f8c9a8", "bald", _SILVER, Build(28, 70, 27, 43, 13, 42), "waistcoat", "#6b5548", "#8a4a2b",
                 ("moustache", "wrinkles")),
    "mei": Look("#f5cfa0", "ponytail", _BLACK, Build(46, 52, 22, 19, 11, 23), "tracksuit", "#44507a",
                extras=("wheelchair", "lashes")),
    "idris": Look("#74462e", "flat top", "#2e2438", Build(54, 58, 23, 21, 11, 27, 43), "jacket", "#414868",
                  "#a8622f", ("dark glasses", "goatee", "dog")),
    "rosa": Look("#dba273", "bun", "#d5d3e8", Build(20, 52, 18, 30, 9, 33, 37), "dress", "#8d7f9c", "#c2385a",
                 ("glasses", "wrinkles", "lashes")),
    "dev": Look("#b97b4b", "quiff", _BLACK, Build(56, 50, 19, 20, 9, 19, 43), "hoodie", "#5478bd"),
    "noor": Look("#d39a68", "hijab", "#4660c4", Build(36, 68, 20, 31, 11, 24), "gown", "#34407a", "#ffc93c",
                 ("lashes",)),
    "pip": Look("#ffdcc2", "spikes", "#f0682b", _SMALL, "cape", "#3d6fd1", "#ef4b5a", ("freckles",)),
    "kai": Look("#b5744a", "topknot", "#33263a", Build(36, 70, 37, 43, 17, 44, 41), "flowers", "#e6d2a8",
                "#8a4a2b", ("beard",)),
    "wren": Look("#f3d0bb", "crest", "#ff5fa8", Build(48, 48, 21, 18, 10, 21), "vest", "#3b3550", "#7a3fb5",
                 ("hearing aid",)),
    "freya": Look("#f9c7a4", "plaits", "#f8cd4f", Build(46, 62, 35, 25, 16, 35), "tool belt", "#4a6fae",
                  "#b9772f", ("lashes",)),
    "cleo": Look("#7d4a31", "locs", "#4b2c3c", Build(42, 60, 20, 31, 11, 26), "smock", "#c2385a", "#ffc93c",
                 ("vitiligo", "earrings", "lashes")),
}
_PARTNERS = {
    "juno": Look("#c68a5c", "short", _BLACK, _SLIM, extras=("glasses",)),
    "otto": Look("#f3d0bb", "curls", _SILVER, _MIDDLING, "dress", extras=("wrinkles", "lashes")),
    "mei": Look("#e8b88a", "short", "#6b4029", _STOUT),
    "idris": Look("#96593a", "curls", "#43293a", _MIDDLING, "dress", extras=("earrings", "lashes")),
    "rosa": Look("#c68a5c", "short", _SILVER, _SLIM, "waistcoat", extras=("moustache", "wrinkles")),
    "dev": Look("#d39a68", "bob", "#5b2f3a", _MIDDLING, extras=("glasses", "lashes")),
    "noor": Look("#b97b4b", "short", _BLACK, _SLIM, "jacket", extras=("beard",)),
    # A small boy plays at families with his teddy bear.
    "pip": Look("#d0924f", "bear", "#8a5a2b", _SMALL, trousers="#d0924f", shoes="#f3d7a8",
                extras=("muzzle",)),
    "kai": Look("#d39a68", "bob", _BLACK, _MIDDLING, "flowers", extras=("lashes",)),
    "wren": Look("#96593a", "curls", "#3f8fd6", _MIDDLING, "hoodie"),
    "freya": Look("#e8b88a", "bob", "#b5482a", _SLIM, "dress", extras=("freckles", "lashes")),
    "cleo": Look("#a8683f", "flat top", "#2e2438", _STOUT, extras=("goatee",)),
}
# fmt: on
# Grey or dyed hair and a hijab are not handed down.
_NATURAL_HAIR = {"otto": "#c9964a", "rosa": "#5b3528", "noor": _BLACK, "wren": "#8a5a3b"}
_CHILDREN = (("short", "shirt"), ("bunches", "dress"), ("curls", "dungarees"), ("bob", "hoodie"))


def look_of(costume: Costume) -> Look:
    own, partner = LOOKS[costume.character], _PARTNERS[costume.character]
    if costume.role in ("self", "partner"):
        return own if costume.role == "self" else partner
    hair, outfit = _CHILDREN[costume.nth % len(_CHILDREN)]
    if costume.nth == 0 and own.hair not in ("bald", "hijab"):
        hair = own.hair
    child = Look(
        blend(own.skin, partner.skin, 0.15 + costume.nth % 3 * 0.15),
        hair,
        _NATURAL_HAIR.get(costume.character, own.hair_colour),
        Build(24, 38, 16, 19, 9, 36, 36),
        outfit,
        shoes=own.shoes,
        extras=tuple(extra for extra in own.extras if extra == "freckles"),
    )
    return replace(child, hair="curl", extras=()) if costume.role == "baby" else child
