from game.core.cast import with_characters
from game.core.setup import Player


def test_no_two_seats_have_one_character_and_the_earlier_wish_holds():
    wishes = ("", "juno", "juno", "from-a-later-release")
    cast = with_characters([Player(f"P{n}", character=wish) for n, wish in enumerate(wishes)])
    assert [player.character for player in cast] == ["otto", "juno", "mei", "idris"]
