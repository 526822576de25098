"""Each game's world, stages and cover."""
