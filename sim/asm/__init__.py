"""Readers of assembly, listings and code objects, and writers of edits."""
