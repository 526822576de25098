"""The bubble in which a computer says its line, with its face beside the words."""

from collections.abc import Iterator

from pygame import Rect

from art import shapes
from art.canvas import Canvas
from art.cast import Costume, Pose
from art.motion import overshoot, part
from art.portraits import medallion


def draw_quip(canvas: Canvas, text: str, costume: Costume, pose: Pose, speaker: Rect, age: float) -> None:
    """Below `speaker`, in the nearest place that covers nothing. With no such place it is left out."""
    font, skin, pad = canvas.font("bold"), canvas.theme.card, canvas.px(14)
    face = max(canvas.px(84), font.height)
    lines = font.wrap(text, canvas.safe.width // 2)
    width = face + max(map(font.width, lines)) + 4 * pad
    bubble = Rect(0, 0, width, max(face, len(lines) * font.height) + pad)
    free = (place for place in _places(canvas, bubble, speaker) if place.collidelist(canvas.taken) < 0)
    if not (rect := next(free, None)):
        return
    canvas.taken.append(rect.inflate(0, pad))
    rect.y -= 0 if canvas.still else round((1 - overshoot(part(age, 0, 0.3))) * pad)
    x = min(max(speaker.centerx, rect.left + 3 * pad), rect.right - 3 * pad)
    canvas.panel(rect, skin, lifted=True)
    canvas.blit(shapes.arrow(canvas.px(56), skin.fill, 0), center=(x, rect.top - canvas.px(2)))
    left = canvas.blit(medallion(costume, face, pose), midleft=(rect.left + pad, rect.centery)).right + pad
    top = rect.centery - len(lines) * font.height // 2
    for number, line in enumerate(lines):
        canvas.text(line, "bold", skin.ink, topleft=(left, top + number * font.height))


def _places(canvas: Canvas, bubble: Rect, speaker: Rect) -> Iterator[Rect]:
    """The tail always lies under the speaker."""
    reach = bubble.width // 2 - canvas.px(60)
    for drop in range(canvas.px(40), canvas.px(300), canvas.px(40)):
        for aside in (0, reach, -reach):
            yield bubble.move_to(midtop=(speaker.centerx + aside, speaker.bottom + drop)).clamp(canvas.safe)
