"""A number on the spinner for each result that a test wants."""

RED, BLACK = 3, 2
NO_BABY, ONE_BABY, TWINS, TRIPLETS = 1, 2, 4, 10
