"""The table and the world of each game."""
