"""Reads rocprofv3's files."""
