"""The ending of a match: the podium, and the ways to look back from it."""

from scenes.match.overlays.results.scene import Results

__all__ = ["Results"]
