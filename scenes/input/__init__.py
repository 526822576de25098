"""Pads, keys, the mouse and switches, turned into the few actions that scenes know."""
