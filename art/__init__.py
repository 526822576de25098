"""Palettes, type, pictures, drawing and motion."""
