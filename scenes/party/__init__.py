"""The party cup: its lobby, and all that comes between its matches."""
