"""Finds the inputs that `check` is given, and proves each kernel of one. It imports no timing model."""

from __future__ import annotations

import os
from os import PathLike
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.inputs import Input
from waitsim.sim.asm.reader import kernel_names, kernel_names_in
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.prover import prove
from waitsim.sim.proof.report.checks import CheckRecord, KernelCheck
from waitsim.traces.reader import find_captures
from waitsim.traces.records import Capture
from waitsim.validation.listings import open_code

_SUFFIXES = (".s", ".asm", ".amdgcn", ".rocmasm", ".isa", ".objdump", ".hsaco", ".co")


def check_input(input: Input | Capture, options: Options) -> CheckRecord:
    opened = [open_code(input, options)]
    chosen = opened[0].kernel
    names = [chosen.name] if options.get("kernel") is not None else _kernel_names(input, chosen)
    if len(names) > 1:
        # Arguments and sizes are one kernel's own, so they go to the one that the other commands would pick.
        shared: Options = {"gpu": options.get("gpu"), "workgroup": options.get("workgroup")}
        opened = [
            open_code(input, {**(options if name == chosen.name else shared), "kernel": name})
            for name in names
        ]
    return CheckRecord(chosen.path, tuple(_proved(code.kernel, code.launch) for code in opened))


def _proved(kernel: Kernel, launch: Launch) -> KernelCheck:
    return KernelCheck(kernel, launch, prove(kernel, launch, barriers=True))


def _kernel_names(input: Input | Capture, kernel: Kernel) -> list[str]:
    if kernel.text is None:  # a capture is about the kernel that its waves ran
        return [kernel.name]
    if isinstance(input, str | PathLike) and os.path.isfile(input):
        return kernel_names(input)
    return kernel_names_in(kernel.text, kernel.path, kernel.arch)


def inputs_within(input: Input | Capture, dispatch: int | None) -> list[Input | Capture]:
    """The kernels and captures in a folder; any other input stands for itself."""
    if not isinstance(input, str | PathLike) or not os.path.isdir(input):
        return [input]
    if (Path(input) / "code.json").exists():
        return [input]
    files: list[Input | Capture] = []
    for folder, folders, names in os.walk(input):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        wanted = (
            name for name in sorted(names) if name.lower().endswith(_SUFFIXES) and not name.startswith(".")
        )
        files += [path for name in wanted if os.path.isfile(path := os.path.join(folder, name))]
    try:
        captures = [capture.path for capture in find_captures(input, dispatch) if not capture.is_empty()]
    except WaitsimError:
        captures = []
    if not files and not captures:
        raise WaitsimError(f"it holds no capture, and no file that ends in {', '.join(_SUFFIXES)}", input)
    return [input] if len(captures) == 1 and not files else [*files, *captures]
