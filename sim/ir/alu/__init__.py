"""What ALU instructions compute, as expressions over a few primitives."""
