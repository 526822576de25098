"""The cast: twelve characters and their families, drawn from parts so that they move."""

from art.cast.costume import Costume, Pose, costume_of
from art.cast.sprites import character_sprite, draw_character, portrait

__all__ = ["Costume", "Pose", "character_sprite", "costume_of", "draw_character", "portrait"]
