"""The minigames' rules: short games that the whole table plays at once. See docs/arcade.md."""
