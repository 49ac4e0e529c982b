"""Reads assembly, listings and code objects into kernels."""
