"""The pieces: each player's character, with their career in hand and their stress over their head."""

from art.cast import Costume
from art.pictures import picture
from game.midlife.visible import MidlifeLooks
from scenes.stage.standing import Accessory, Standing, token

# What hangs over each of the stress card's moods. A pack's own moods have nothing.
_STRAIN = {"😬": "💦", "😤": "💢", "🤯": "🌩️"}
_FLAMES = ((-0.17, 0.9, 0.4), (0.17, 0.9, 0.4), (0.0, 0.98, 0.52))


def neighbour(costume: Costume, looks: MidlifeLooks, height: int, facing: int = 1) -> Standing:
    """`height` includes the base."""
    tall = max(10, height * 9 // 10)
    props = [
        Accessory(picture("🔥", round(tall * size)), x, y, True) for x, y, size in _FLAMES if looks.declared
    ]
    if looks.career:
        props.append(Accessory(token(looks.career, tall * 24 // 100), 0.27, 0.1))
    if strain := _STRAIN.get(looks.mood):
        props.append(Accessory(token(strain, tall * 24 // 100), 0.3, 0.9))
    if looks.hypnotised:
        props.append(Accessory(token("🌀", tall * 24 // 100), -0.3, 0.9))
    return Standing(costume, tall, tuple(props), facing)
