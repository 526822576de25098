"""The ending of a match: the podium, and the ways to look back from it."""

from scenes.match.overlays.results.ceremony import Results

__all__ = ["Results"]
