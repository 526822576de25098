"""What an event does besides being told: its sound, coins in flight, signed changes and confetti."""

from dataclasses import dataclass
from itertools import product

from pygame import Rect, Vector2

from art import confetti
from art.canvas import Canvas, Weight
from art.motion import arc, ease_in_out, ease_out, overshoot, part
from game.core.events import Change
from game.core.reports import Report
from game.core.visible import CASH
from game.core.words import Words
from language import money, number, tr
from scenes.stage.acting import is_good

_FLAKES = {"big-gain": 40, "baby": 60, "fanfare": 80, "wedding": 120} | dict.fromkeys(
    ("jackpot", "escape", "meltdown", "win"), 160
)
_TAG_SECONDS = 1.9
_LEADER_SECONDS = 2.4
_BANNER_SECONDS = 2.4
_BANNER_WEIGHTS: tuple[Weight, ...] = ("big", "bold")
_COIN_SECONDS = 0.6
_SHRINK_SECONDS = 0.3


def sound_of(report: Report, words: Words) -> str:
    """The name of the sound that marks an event; empty for none."""
    if report.beat in ("quiet", "move", "jump"):
        return ""
    if report.beat:
        return report.beat
    own = next((change for change in report.changes if change.player == report.player), None)
    if own is None:
        return "card" if report.card else "note"
    return "gain" if is_good(own, words) else "loss"


def is_celebration(report: Report) -> bool:
    return _FLAKES.get(report.beat, 0) > 100


def linger_seconds(report: Report) -> float:
    """The seconds for which a happy event stays on after it has been read."""
    return (
        1.2 if is_celebration(report) else 0.5 if report.stage and report.beat in ("baby", "fanfare") else 0.0
    )


@dataclass
class _Effect:
    report: Report
    age: float = 0.0
    # How large its confetti still is, from 1 to 0.
    scale: float = 1.0


class Effects:
    def __init__(self, words: Words) -> None:
        self.words = words
        self._playing: list[_Effect] = []
        # A seat that has just taken the lead, and the seconds since.
        self._leader: int | None = None
        self._leader_age = _LEADER_SECONDS
        # News for the whole table, and the seconds since it went up.
        self._banner, self._banner_age = "", 0.0
        # While a page hides the board, a banner or a new leader waits to be seen.
        self.held = False
        # The changes of the last event that a bubble has shown, and that so need no tag.
        self.bubbled: list[Change] = []

    def __bool__(self) -> bool:
        return bool(self._playing) or (not self.held and (bool(self._banner) or self._leader is not None))

    def show_leader(self, seat: int) -> None:
        self._leader, self._leader_age = seat, 0.0

    def show_banner(self, news: str) -> None:
        self._banner, self._banner_age = news, 0.0

    def add(self, report: Report) -> None:
        if report.changes or report.beat in _FLAKES:
            self._playing, self.bubbled = [*self._playing[-2:], _Effect(report)], []

    def update(self, dt: float, active: int | None) -> None:
        """Confetti shrinks away as soon as play passes to somebody else."""
        self._banner_age += 0.0 if self.held else dt
        self._banner = self._banner if self._banner_age < _BANNER_SECONDS else ""
        # A new leader waits for the banner to come down.
        self._leader_age += 0.0 if self._banner or self.held else dt
        self._leader = self._leader if self._leader_age < _LEADER_SECONDS else None
        for effect in self._playing:
            effect.age += dt
            if effect.scale < 1 or effect.report.player not in (active, None):
                effect.scale -= dt / _SHRINK_SECONDS
        self._playing = [effect for effect in self._playing if effect.age < confetti.SECONDS]

    def draw(self, canvas: Canvas, plates: dict[int, Rect], source: Vector2) -> None:
        """`source` is where confetti bursts, and where money to or from the bank appears."""
        for effect in () if canvas.still else self._playing:
            if effect.scale > 0:
                flakes = _FLAKES.get(effect.report.beat, 0)
                confetti.draw_confetti(canvas, source, canvas.shown_age(effect.age), flakes, effect.scale)
            self._draw_coins(canvas, effect, plates, source)

    def draw_changes(self, canvas: Canvas, plates: dict[int, Rect]) -> None:
        """A new leader takes the place of older changes, and gives way to newer ones."""
        if self._banner and plates:
            self._draw_banner(canvas, max(plate.bottom for plate in plates.values()))
        if (
            self._playing
            and self._playing[-1].age < _TAG_SECONDS
            and self._playing[-1].age <= self._leader_age
        ):
            self._draw_tags(canvas, self._playing[-1], plates)
        elif self._leader is not None and self._leader in plates and not self._banner:
            self._draw_leader(canvas, plates[self._leader])

    def _draw_banner(self, canvas: Canvas, below: int) -> None:
        drop = 1.0 if canvas.still else ease_out(canvas.shown_age(self._banner_age) / 0.3)
        area = canvas.safe.move_to(top=below + canvas.px(14 + 16 * drop)).inflate(-canvas.px(260), 0)
        # It steps aside, and then shrinks, for a piece that stands in its way.
        for weight, side in product(_BANNER_WEIGHTS, ("midtop", "topright", "topleft")):
            at = {side: getattr(area, side)}
            if tag := canvas.tag(self._banner, weight, canvas.theme.panel.accent, **at):
                for x in (tag.left - tag.height * 0.6, tag.right + tag.height * 0.6):
                    canvas.taken.append(canvas.icon("🏁", tag.height, center=(x, tag.centery)))
                return

    def _draw_leader(self, canvas: Canvas, plate: Rect) -> None:
        text, size = tr("New leader!"), canvas.px(120)
        half = canvas.font("heading").width(text) // 2 + canvas.px(16)
        x = min(max(plate.centerx, canvas.safe.left + half), canvas.safe.right - half)
        top = plate.bottom + canvas.px(18)
        if tag := canvas.tag(text, "heading", canvas.theme.panel.accent, midtop=(x, top + size * 3 // 4)):
            rise = (
                0.0 if canvas.still else (1 - overshoot(canvas.shown_age(self._leader_age) / 0.5)) * size / 4
            )
            canvas.taken.append(canvas.picture("👑", size, midbottom=(x, tag.top + size // 8 - rise)))

    def _draw_coins(self, canvas: Canvas, effect: _Effect, plates: dict[int, Rect], source: Vector2) -> None:
        paid = {
            change.player: change.by
            for change in effect.report.changes
            if change.figure == CASH and change.player is not None and change.player in plates
        }
        anchors = {seat: Vector2(plates[seat].midbottom) + Vector2(0, canvas.px(28)) for seat in paid}
        payers = [anchors[seat] for seat, by in paid.items() if by < 0] or [source]
        payees = [anchors[seat] for seat, by in paid.items() if by > 0] or [source]
        coins = len(str(max(map(abs, paid.values())))) + 2 if paid else 0
        for coin in range(coins):
            share = part(canvas.shown_age(effect.age), coin * 0.055, coin * 0.055 + _COIN_SECONDS)
            if 0 < share < 1:
                at = payers[coin % len(payers)].lerp(payees[coin % len(payees)], ease_in_out(share))
                swing = Vector2((coin % 5 - 2) * 44, 70) * canvas.unit * arc(share)
                canvas.picture("💵" if coin % 2 else "🪙", canvas.px(68), center=at + swing)

    def _draw_tags(self, canvas: Canvas, effect: _Effect, plates: dict[int, Rect]) -> None:
        skin = canvas.theme.panel
        drop = canvas.px(14) + (
            0 if canvas.still else round(ease_out(canvas.shown_age(effect.age) / 0.4) * canvas.px(10))
        )
        below = {seat: rect.bottom + drop for seat, rect in plates.items()}
        for change in effect.report.changes[:6]:
            figure = self.words.figures.get(change.figure)
            if (
                change.player is None
                or change.player not in plates
                or figure is None
                or change in self.bubbled
            ):
                continue
            amount = money(change.by, signed=True) if figure.money else number(change.by, signed=True)
            text = (
                amount
                if change.figure == CASH
                else tr("{figure} {change}", figure=figure.label, change=amount)
            )
            colour = skin.gain if is_good(change, self.words) else skin.loss
            half = canvas.font("bold").width(text) // 2 + canvas.px(16)
            x = min(max(plates[change.player].centerx, canvas.safe.left + half), canvas.safe.right - half)
            if tag := canvas.tag(text, colour=colour, midtop=(x, below[change.player])):
                below[change.player] = tag.bottom + canvas.px(4)
