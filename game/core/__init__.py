"""What every game stands on: match, steps, decisions, events, chance and content."""
