"""All that a player meets."""
