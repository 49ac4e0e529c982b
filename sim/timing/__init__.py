"""The SimPy model. It reads no text."""
