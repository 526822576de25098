"""The window, the loop, the scene stack and navigation."""
