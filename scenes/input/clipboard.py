"""The system's clipboard, which another program may have locked or filled with anything."""

from contextlib import suppress

import pygame


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> bool:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False
