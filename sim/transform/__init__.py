"""Changes to a kernel: wait modes and `relax`."""
