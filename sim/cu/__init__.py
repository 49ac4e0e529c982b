"""The SimPy model of one compute unit. Knows no text."""
