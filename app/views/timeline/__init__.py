"""Waves over time. `scenes` turns a result into one `Scene`, which `plot`, `page` and `perfetto` draw."""
