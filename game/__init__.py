"""The rules: no pygame, no clock, no global state."""
