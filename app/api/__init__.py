"""The public functions and their results, one module a command."""
