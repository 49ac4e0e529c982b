"""Findings, and their wording."""
