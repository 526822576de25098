"""What outlives a match: saves, profiles, settings, packs and the log."""
