"""The abstract domain: symbolic values, their bounds and the path condition."""
