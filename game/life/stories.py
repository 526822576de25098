"""Story cards, and the gains and bills printed on the road."""

from game.core.decisions import Seat
from game.life.components import Story
from game.life.loans import settle
from game.life.state import Life


def printed_amount(life: Life, seat: Seat) -> None:
    roads, at = life.content.roads, life.players[seat].space
    space = roads.spaces[at]
    line = settle(life, seat, space.amount)
    size = "big-" if roads.is_extreme(at) else ""
    life.tell("life.space", seat, size + line, printed=space, amount=abs(space.amount))


def read_story(life: Life, seat: Seat, spin: int) -> None:
    content, colour = life.content, life.content.spinner[spin - 1].colour
    story: Story
    if content.roads.is_extreme(life.players[seat].space):
        rule, story = "life.story.extreme", content.extreme_stories[life.next_card(life.extreme_stories)]
    else:
        card = content.stories[life.next_card(life.stories)]
        rule, story = "life.story", card.black if colour == "black" else card.red
    line, reader = settle(life, seat, story.amount), (seat + 1) % len(life.players)
    life.tell(rule, seat, line, story=story, amount=abs(story.amount), colour=colour, reader=reader)
