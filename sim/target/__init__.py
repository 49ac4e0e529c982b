"""A GPU as data, and how many workgroups fit on it."""
