"""Narration, captions, scanning and guards."""
