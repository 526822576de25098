"""Simulation and balance reports."""
