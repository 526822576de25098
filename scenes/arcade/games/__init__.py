"""One file for each minigame, which offers `SHOW`."""
