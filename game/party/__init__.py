"""The all-play rounds of a party cup. Each module that offers `GAME` is one tiny game."""
