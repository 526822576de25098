"""Windfall unattended: an attract loop, short visits, and a locked menu for the operator."""
