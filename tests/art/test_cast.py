"""The twelve characters: each is their own, in every pose, and the rules and the art know the same ones."""

from itertools import combinations

import pygame
import pytest

from art.cast import Costume, Pose, character_sprite, hats, portrait
from art.cast.costume import CHARACTER_IDS
from game import catalog
from game.core.cast import CHARACTERS
from game.records.achievements import achievements_of
from game.records.hats import HATS


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def pixels(sprite):
    return pygame.image.tobytes(sprite, "RGBA")


def test_the_art_draws_every_character_and_hat_and_every_hat_can_be_won():
    assert tuple(CHARACTERS) == CHARACTER_IDS and len(CHARACTERS) == 12
    assert set(HATS) == set(hats.HATS)
    achievements = {each.id for game in catalog.GAMES for each in achievements_of(game)}
    assert {hat.achievement for hat in HATS.values()} <= achievements
    assert len({pixels(portrait(Costume("otto", hat=hat), 48)) for hat in ("", *HATS)}) == len(HATS) + 1


@pytest.mark.parametrize("character", CHARACTERS)
def test_every_pose_is_another_picture_and_so_is_every_relative(character):
    costume = Costume(character)
    poses = [character_sprite(costume, pose, 64) for pose in Pose]
    family = (costume.partner(), costume.child(), costume.child(1), costume.baby())
    sprites = [*poses, *(character_sprite(each, Pose.IDLE, 64) for each in family)]
    assert len(set(map(pixels, sprites))) == len(sprites)


@pytest.mark.access("see.shape")
def test_characters_differ_in_outline_as_well_as_in_colour():
    outlines = []
    for character in CHARACTERS:
        sheet, sprite = (
            pygame.Surface((200, 200), pygame.SRCALPHA),
            character_sprite(Costume(character), Pose.IDLE, 120),
        )
        sheet.blit(sprite, sprite.get_rect(midbottom=(100, 200)))
        outlines.append(pygame.mask.from_surface(sheet))
    for one, other in combinations(outlines, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.92
