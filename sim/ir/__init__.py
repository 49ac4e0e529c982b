"""The kernel, what its instructions do, and the analyses that every later part shares."""
