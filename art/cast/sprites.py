"""A character as sprites. Each frame of a pose is painted when it is first wanted, and then only copied."""

import math
from itertools import product
from weakref import WeakValueDictionary

from pygame import BLEND_RGB_MAX, BLEND_RGB_MIN, BLEND_RGBA_MAX, SRCALPHA, Color, Rect, Surface, transform

from art import svg
from art.canvas import Canvas
from art.cast.costume import CHARACTER_IDS, Costume, Pose
from art.cast.figure import TALL, figure, head_layers
from art.cast.hats import HATS
from art.cast.stances import LOOPS, Stance, stance_at
from art.motion import arc
from art.painter import Point
from art.palettes import CREAM
from art.sprite_cache import cached_sprite, is_cached

# Before fainting, a character reels for so many seconds.
_REELING = 0.3
_last_shown: WeakValueDictionary[tuple[Costume, int, int], Surface] = WeakValueDictionary()


@cached_sprite
def portrait(costume: Costume, size: int, pose: Pose = Pose.IDLE) -> Surface:
    size, hatted = max(1, size), costume.hat in HATS
    span, middle = (146, 0.62) if hatted else (132, 0.58)
    area = Rect(-size // 2, -round(size * middle), size, size)
    return _rimmed("".join(head_layers(costume, stance_at(pose, 0).face)), area, size / span)


@cached_sprite
def _frame(costume: Costume, pose: Pose, stance: Stance, height: int, facing: int) -> Surface:
    if facing < 0:
        return transform.flip(_frame(costume, pose, stance, height, 1), True, False)
    scale = max(1, height) / TALL
    half, above, below = (
        math.ceil(125 * scale) + 2,
        math.ceil(270 * scale) + 2,
        round(2 * scale) + _rim_width(scale),
    )
    sprite = _rimmed(figure(costume, pose, stance), Rect(-half, -above, 2 * half, above + below), scale)
    inked = sprite.get_bounding_rect()
    spare = min(inked.left, sprite.width - inked.right)
    return sprite.subsurface(spare, inked.top, sprite.width - 2 * spare, sprite.height - inked.top).copy()


def character_sprite(costume: Costume, pose: Pose, height: int, facing: int = 1) -> Surface:
    """One still frame, with the feet at its `midbottom`."""
    return _frame(costume, pose, stance_at(pose, LOOPS[pose].still), height, facing)


def draw_character(
    canvas: Canvas, costume: Costume, pose: Pose, age: float, height: int, feet: Point, facing: int = 1
) -> Rect:
    """`age` is the seconds since the pose began. Never animate `height`, as each paints new sprites."""
    if canvas.still:
        return canvas.blit(character_sprite(costume, pose, height, facing), midbottom=feet)
    if pose is Pose.FAINT and age < _REELING:
        pose = Pose.SHOCK
    loop = LOOPS[pose]
    # People who stand together do not breathe or blink together.
    own = CHARACTER_IDS.index(costume.character) + costume.nth + len(costume.role)
    loops, turn = divmod(age / loop.seconds + (own * 0.37 if pose in (Pose.IDLE, Pose.SIT) else 0), 1)
    frame = int(turn * loop.frames)
    if loop.frames > 4:
        # On twos, as each picture is slow to paint.
        frame -= frame % 2
    stance = stance_at(pose, frame)
    if pose in (Pose.IDLE, Pose.SIT) and loops % 3 == 2 and turn * loop.seconds < 0.14:
        stance = stance._replace(face=stance.face._replace(eyes="shut"))
    # The first frame of a jump is its crouch.
    lift = arc((turn * loop.frames - 1) / (loop.frames - 1)) * loop.jump * height
    sprite = _frame_or_last(canvas, costume, pose, stance, height, facing)
    return canvas.blit(sprite, midbottom=(feet[0], feet[1] - lift))


def _frame_or_last(
    canvas: Canvas, costume: Costume, pose: Pose, stance: Stance, height: int, facing: int
) -> Surface:
    """In a crowd they take turns to be painted, and until then each stays as they were."""
    wanted, who = (costume, pose, stance, height, facing), (costume, height, facing)
    if not is_cached(_frame, *wanted):
        if canvas.can_wait and canvas.is_busy:
            return _last_shown.get(who) or _resized(*who)
        canvas.is_busy = True
    _last_shown[who] = sprite = _frame(*wanted)
    return sprite


def _resized(costume: Costume, height: int, facing: int) -> Surface:
    """From another zoom, if they have been seen at one."""
    for (whose, was, faced), sprite in _last_shown.items():
        if (whose, faced) == (costume, facing):
            return transform.scale_by(sprite, height / was)
    return Surface((1, height), SRCALPHA)


def _rimmed(parts: str, area: Rect, scale: float) -> Surface:
    """`area` is in pixels from the origin. A pale rim keeps the outline apart from a dark ground."""
    drawn = svg.painted(svg.placed(svg.with_holes(parts), -area.x, -area.y, across=scale), area.size)
    inked = drawn.get_bounding_rect()
    pale = drawn.subsurface(inked).copy()
    pale.fill("white", special_flags=BLEND_RGB_MAX)
    pale.fill(CREAM, special_flags=BLEND_RGB_MIN)
    sprite, rim = Surface(area.size, SRCALPHA), _rim_width(scale)
    sprite.fill(Color(f"{CREAM}00"))
    slant = math.floor(rim * 0.75)
    for step in {(rim, 0), (-rim, 0), (0, rim), (0, -rim), *product((slant, -slant), repeat=2)}:
        sprite.blit(pale, inked.move(step), special_flags=BLEND_RGBA_MAX)
    sprite.blit(drawn, inked, inked)
    return sprite


def _rim_width(scale: float) -> int:
    return max(1, round(scale * 1.4))
