"""GPUs and memory profiles as data, and occupancy."""
