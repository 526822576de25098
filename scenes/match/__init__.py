"""The match scene, its replay, and the overlays that lie over both."""
