"""The background and the music that every menu has."""

from art.canvas import Canvas
from art.meadow import draw_meadow
from scenes.app.scene import Scene


class MenuGround(Scene):
    is_ground = True

    def enter(self) -> None:
        self.app.speaker.music("menu")
        super().enter()

    def resume(self) -> None:
        self.app.speaker.music("menu")
        super().resume()

    def draw_ground(self, canvas: Canvas, top: Scene) -> None:
        draw_meadow(canvas)
