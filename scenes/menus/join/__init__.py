"""Joining: each person gets a panel of their own, says what helps them, and picks a name."""
