"""The commands, doctor and crash reports."""
