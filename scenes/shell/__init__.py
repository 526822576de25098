"""Loop, scene stack, input, focus, widgets and narration."""
