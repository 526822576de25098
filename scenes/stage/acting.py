"""What each player's character is doing: it thinks while asked, and takes each event to heart."""

from dataclasses import dataclass

from art.canvas import Canvas
from art.cast import Pose
from game.core.events import Change
from game.core.reports import Report
from game.core.words import Words

_SECONDS = 2.2
_WINDFALLS = ("big-gain", "jackpot", "escape")
_JOYS = (*_WINDFALLS, "fanfare", "wedding", "baby", "build", "meltdown", "win")
_DISASTERS = ("big-loss", "hospital")
_SETBACKS = ("stuck", "loan")


def is_windfall(report: Report) -> bool:
    return report.beat in _WINDFALLS


def is_disaster(report: Report) -> bool:
    return report.beat in _DISASTERS


def is_good(change: Change, words: Words) -> bool:
    is_burden = change.figure in words.figures and words.figures[change.figure].burden
    return (change.by > 0) != is_burden


def pose_for(report: Report, seat: int, words: Words) -> Pose | None:
    """How an event strikes a seat: by its beat if it is theirs, or else by the first figure it changes."""
    if seat == report.player:
        for beats, pose in ((_JOYS, Pose.CHEER), (_DISASTERS, Pose.FAINT), (_SETBACKS, Pose.SULK)):
            if report.beat in beats:
                return pose
    change = next((change for change in report.changes if change.player == seat), None)
    if change is None or report.beat == "quiet":
        return None
    return Pose.CHEER if is_good(change, words) else Pose.SULK


@dataclass
class _Act:
    pose: Pose
    age: float = 0.0


class Acting:
    def __init__(self) -> None:
        self._acts: dict[int, _Act] = {}
        self._shown: dict[int, Pose] = {}
        # Those who have a question to answer.
        self.thinking: tuple[int, ...] = ()

    def play(self, seat: int, pose: Pose) -> None:
        self._acts[seat] = _Act(pose)

    def react(self, report: Report, words: Words) -> None:
        for seat in {report.player, *(change.player for change in report.changes)}:
            if seat is not None and (pose := pose_for(report, seat, words)):
                self.play(seat, pose)

    def pose(self, seat: int) -> Pose:
        if act := self._acts.get(seat):
            return act.pose
        return Pose.THINK if seat in self.thinking else Pose.IDLE

    def shown(self, canvas: Canvas, seat: int) -> Pose:
        """A new pose needs a new face and car, so seats take turns to change, in frames that have time."""
        pose = self.pose(seat)
        if self._shown.setdefault(seat, pose) is not pose and not (canvas.can_wait and canvas.is_busy):
            self._shown[seat], canvas.is_busy = pose, True
        return self._shown[seat]

    def age(self, seat: int) -> float | None:
        """The seconds since it took a pose that will pass; None while it idles or thinks."""
        return act.age if (act := self._acts.get(seat)) else None

    def update(self, dt: float) -> None:
        for act in self._acts.values():
            act.age += dt
        self._acts = {seat: act for seat, act in self._acts.items() if act.age < _SECONDS}
