"""Things that scenes and minigames share, such as the stork and the hospital bed."""
