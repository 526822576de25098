"""What lies over a minigame's set: its briefing, and its heats as they are played or watched."""
