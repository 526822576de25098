"""Wild rules: Tricks, dilemmas and minigame breaks, written once for all games. See docs/wild.md."""
