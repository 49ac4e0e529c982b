"""The leaf that every other part may import: errors, limits, and reading and writing users' files."""
