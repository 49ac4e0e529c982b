"""Decides ordering. Knows no time."""
