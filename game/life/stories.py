"""Story cards, and the gains and bills printed on the road."""

from game.core.decisions import Seat
from game.core.steps import Steps
from game.life.components import Story
from game.life.loans import settle
from game.life.state import Life
from game.wild.bills import Bill, Notice


class PrintedAmount(Bill[Life], frozen=True):
    def notice(self, life: Life) -> Notice:
        space = life.content.roads.spaces[life.players[self.seat].space]
        return Notice(-space.amount, space.icon, space.text)

    def pay(self, life: Life) -> Steps:
        roads, at = life.content.roads, life.players[self.seat].space
        space = roads.spaces[at]
        line = settle(life, self.seat, space.amount)
        size = "big-" if roads.is_extreme(at) else ""
        life.tell("life.space", self.seat, size + line, printed=space, amount=abs(space.amount))
        return ()


def draw_story(life: Life, seat: Seat, spin: int) -> Steps:
    is_extreme = life.content.roads.is_extreme(life.players[seat].space)
    card = life.next_card(life.extreme_stories if is_extreme else life.stories)
    return ReadStory(seat, card, is_extreme, life.content.spinner[spin - 1].colour).present(life)


class ReadStory(Bill[Life], frozen=True):
    card: int
    is_extreme: bool
    colour: str

    def story(self, life: Life) -> Story:
        if self.is_extreme:
            return life.content.extreme_stories[self.card]
        card = life.content.stories[self.card]
        return card.black if self.colour == "black" else card.red

    def notice(self, life: Life) -> Notice:
        story = self.story(life)
        return Notice(-story.amount, story.icon, story.text)

    def pay(self, life: Life) -> Steps:
        seat, story = self.seat, self.story(life)
        rule = "life.story.extreme" if self.is_extreme else "life.story"
        line, reader = settle(life, seat, story.amount), (seat + 1) % len(life.players)
        life.tell(rule, seat, line, story=story, amount=abs(story.amount), colour=self.colour, reader=reader)
        return ()
