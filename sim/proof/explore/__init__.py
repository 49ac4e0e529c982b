"""Symbolic execution of a workgroup, which builds the graph of its runs."""
