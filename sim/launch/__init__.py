"""How a kernel is launched: what the user stated, and what was settled and why."""
