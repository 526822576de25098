"""A decision that several seats are asked at once: open or sealed, on their own devices or in turn."""
