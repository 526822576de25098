"""Playing in plain lines of text, with no window."""
