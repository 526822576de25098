"""Everyone's place and fortune, in the middle of a match."""

from game.core.state import placed
from game.records.standings import standing
from language import tr
from scenes.app.scene import Scene
from scenes.match.live import LiveMatch
from scenes.ui.items import Heading, Item, Role


class Standings(Scene):
    def __init__(self, live: LiveMatch) -> None:
        super().__init__(live.app)
        self.live = live

    def heading(self) -> Heading:
        return Heading(tr("Standings: {fortune}", fortune=self.live.playback.words.fortune.label), "🏆")

    def items(self) -> list[Item]:
        live, state = self.live, self.live.match.state
        most = max(1, *map(state.fortune, state.seats))
        return [
            Item(
                tr("{rank:place}, {name}", rank=rank, name=live.seating.players[seat].name),
                role=Role.NOTE,
                value=standing(live.sitting, seat),
                piece=live.playback.piece_of(seat),
                gauge=None if self.app.canvas.tight else max(0, state.fortune(seat)) / most,
            )
            for rank, seat in placed(state.ranks())
        ]

    def confirm(self) -> None:
        if not self.read_on():
            self.back()
