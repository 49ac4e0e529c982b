"""Finds the kernels and captures that `check` is given, each with the launch that its folder states."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.inputs import Assembly, Input, as_input
from waitsim.sim.launch.options import StatedLaunch
from waitsim.sim.launch.table import LAUNCH_FILE, read_launches
from waitsim.traces.reader import find_captures
from waitsim.traces.records import Capture

_SUFFIXES = (".s", ".asm", ".amdgcn", ".rocmasm", ".isa", ".objdump", ".hsaco", ".co", ".vmfb")


@dataclass(frozen=True)
class FoundInput:
    input: Input | Capture
    is_from_folder: bool = False
    launch: StatedLaunch = field(default_factory=StatedLaunch)

    @property
    def name(self) -> str:
        if isinstance(self.input, Assembly):
            return self.input.name
        return self.input.path if isinstance(self.input, Capture) else str(self.input)


def inputs_within(input: Input | Capture, dispatch: int | None) -> list[FoundInput]:
    """The kernels and captures in a folder; any other input stands for itself."""
    input = as_input(input)
    if not isinstance(input, str | PathLike) or not os.path.isdir(input) or Path(input, "code.json").exists():
        return [FoundInput(input)]
    files, tables = [], []
    for folder, folders, names in os.walk(input):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        wanted = (name for name in sorted(names) if name.lower().endswith(_SUFFIXES) and name[0] != ".")
        files += [path for name in wanted if os.path.isfile(path := os.path.join(folder, name))]
        tables += [Path(folder)] * (LAUNCH_FILE in names)
    try:
        captures = [capture.path for capture in find_captures(input, dispatch) if not capture.is_empty()]
    except WaitsimError:
        captures = []
    if not files and not captures:
        raise WaitsimError(f"it holds no capture, and no file that ends in {', '.join(_SUFFIXES)}", input)
    if len(captures) == 1 and not files:
        return [FoundInput(input)]
    launches: dict[Path, StatedLaunch] = {}
    for table in tables:  # the outermost first, so that the nearest wins
        if within := [
            path.relative_to(table).as_posix() for path in map(Path, files) if table in path.parents
        ]:
            stated = {table / name: launch for name, launch in read_launches(table, within).items()}
            # A compiler's cache holds one kernel as assembly and as a code object.
            launches |= {path.with_suffix(""): launch for path, launch in stated.items()} | stated
    return [
        FoundInput(path, True, launches.get(Path(path)) or launches.get(Path(path).with_suffix("")) or {})
        for path in (*files, *captures)
    ]
