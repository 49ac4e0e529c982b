"""Adds to a kernel the launch that its compiler stated outside the code."""

from __future__ import annotations

import dataclasses
from pathlib import Path

from waitsim.sim.asm import iree, triton_files
from waitsim.sim.ir.records import Kernel


def with_compilers_launch(kernel: Kernel, path: Path) -> Kernel:
    """`path` is the file that the kernel was read from."""
    if launch := triton_files.launch_beside(path, kernel.name):
        return launch.applied_to(kernel)
    if stated := iree.stated_grid(path, kernel):
        return dataclasses.replace(kernel, grid=stated[0], grid_origin=stated[1])
    return kernel
