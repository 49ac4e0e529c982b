"""The kernels in a folder, such as Triton's cache or IREE's dump, each with a name and its own launch."""

from __future__ import annotations

import dataclasses
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, TypeGuard

from waitsim.base import files
from waitsim.base.errors import ForeignCodeError, WaitsimError, suggest
from waitsim.sim.asm import iree, selection
from waitsim.sim.asm.inputs import Assembly, Input, TritonAssembly
from waitsim.sim.asm.triton_files import TritonLaunch, launch_beside
from waitsim.sim.launch.opening import open_file
from waitsim.sim.launch.options import Options, StatedLaunch
from waitsim.sim.launch.table import read_launches, with_launch

# Of files with one stem, the first of these is read.
SUFFIXES = (".s", ".amdgcn", ".rocmasm", ".asm", ".isa", ".hsaco", ".co", ".objdump", ".vmfb")
_HASH = re.compile(r"[A-Z2-7]{52}|[0-9a-f]{32,64}|[\w-]{43}")  # as Triton's versions name a cache's folders
_CAPTURE_FILE = re.compile(r"code\.json.*|stats_.*\.csv.*")
_SHOWN_OPTIONS = ("num_warps", "num_stages")
_OTHER_OPTIONS = ("waves_per_eu", "matrix_instr_nonkdim", "kpack", "schedule_hint", "arch", "debug")


@dataclass(frozen=True)
class NamedKernel:
    """A file, or with `launch["kernel"]` one kernel of it."""

    name: str
    input: Input
    launch: StatedLaunch = field(default_factory=StatedLaunch)
    triton: TritonLaunch | None = None

    @property
    def parameter_names(self) -> set[str]:
        """Of a Triton kernel: those that it takes at launch, or was compiled for."""
        if self.triton is None:
            return set()
        return {*self.triton.constants, *filter(None, (name for name, *_ in self.triton.parameters))}

    def options(self, given: Options) -> Options:
        """A cache holds several functions, so each gets only the named arguments that it has."""
        if (names := self.parameter_names) and (args := given.get("args")):
            own = {key: value for key, value in args.items() if key in names or not _is_name(key)}
            given = {**given, "args": own}
        return with_launch(given, self.launch)


def _is_name(key: object) -> bool:
    return not str(key)[:1].isdigit()


def check_argument_names(kernels: Sequence[NamedKernel], args: Mapping[Any, Any] | None) -> None:
    """A name that none of the kernels has is a mistake, unless its value is 1, which Triton compiles in."""
    if not all(kernel.parameter_names for kernel in kernels):
        return
    names = set().union(*(kernel.parameter_names for kernel in kernels))
    for key, value in (args or {}).items():
        if _is_name(key) and key not in names and isinstance(value, int | float) and value != 1:
            raise WaitsimError(f"no kernel there has an argument '{key}'; {suggest(str(key), names)}")


def holds_capture(folder: Path) -> bool:
    return any(_CAPTURE_FILE.fullmatch(path.name) for path in folder.rglob("*"))


def kernel_files(folder: Path) -> list[Path]:
    """At any depth. There are none in a capture, although it may hold the code that was traced."""
    if holds_capture(folder):
        return []
    paths = sorted(folder.rglob("*"))
    found: dict[Path, Path] = {}
    for suffix in SUFFIXES:
        for path in paths:
            if path.suffix.lower() == suffix and not path.name.startswith(".") and path.is_file():
                found.setdefault(path.with_suffix(""), path)
    # A module beside its dump has the same kernels, and the dump has them as assembly.
    is_dump = any(path.suffix == ".rocmasm" for path in found.values())
    return sorted(path for path in found.values() if not (is_dump and path.suffix == ".vmfb"))


def is_kernel_folder(input: object) -> TypeGuard[str | PathLike[str]]:
    return isinstance(input, str | PathLike) and os.path.isdir(input) and bool(kernel_files(Path(input)))


def is_iree_module(input: object) -> bool:
    if not isinstance(input, str | PathLike) or not os.path.isfile(input):
        return False
    return iree.is_module(files.read_or_map(input, lambda head: True))


def files_in(folder: Path) -> list[NamedKernel]:
    """Each is named by its path within the folder; in Triton's cache, by its function and options."""
    paths = {path.relative_to(folder).as_posix(): path for path in kernel_files(folder)}
    launches = read_launches(folder, list(paths)) if paths else {}
    found = [NamedKernel(name, path, launches.get(name, {}), _triton(path)) for name, path in paths.items()]
    return with_triton_names(found)


def _triton(path: Path) -> TritonLaunch | None:
    try:
        return launch_beside(path, None) if path.is_file() else None
    except WaitsimError:  # reading the kernel says what is wrong
        return None


def named(input: Input) -> NamedKernel:
    if isinstance(input, Assembly):
        return NamedKernel(input.name, input, {}, input.launch if isinstance(input, TritonAssembly) else None)
    return NamedKernel(str(input), input, {}, _triton(Path(input)))


def with_triton_names(kernels: Sequence[NamedKernel]) -> list[NamedKernel]:
    """Replaces the names that say nothing. Options that all the kernels share are left out."""
    options = {
        number: kernel.triton.options
        for number, kernel in enumerate(kernels)
        if kernel.triton
        and (isinstance(kernel.input, Assembly) or _HASH.fullmatch(Path(kernel.input).resolve().parent.name))
    }
    varied = [key for key in _OTHER_OPTIONS if len({str(own.get(key)) for own in options.values()}) > 1]
    names = {}
    for number, own in options.items():
        launch = kernels[number].triton
        settings = [f"{key}={own[key]}" for key in (*_SHOWN_OPTIONS, *varied) if own.get(key) not in (None, "")]
        names[number] = " ".join(filter(None, [str(own.get("name", "")), launch and launch.tile, *settings]))
    counts = Counter(names.values())
    for number, name in names.items():
        if counts[name] > 1:  # they differ in a constexpr or in how they were specialised
            input = kernels[number].input
            tag = options[number].get("hash", "") if isinstance(input, Assembly) else Path(input).parent.name
            names[number] = f"{name} [{str(tag)[:6]}]"
    return [dataclasses.replace(kernel, name=names.get(n, kernel.name)) for n, kernel in enumerate(kernels)]


def with_distinct_names(kernels: Sequence[NamedKernel]) -> list[NamedKernel]:
    """A name that is taken gets the kernel's number in the list."""
    distinct: dict[str, NamedKernel] = {}
    for number, kernel in enumerate(kernels, 1):
        name = f"{kernel.name} ({number})" if kernel.name in distinct else kernel.name
        distinct[name] = dataclasses.replace(kernel, name=name)
    return list(distinct.values())


def each_kernel(found: Sequence[NamedKernel], options: Options) -> list[NamedKernel]:
    """Splits the files that hold several kernels, and keeps the kernels that `--kernel` is a part of.

    A file that cannot be read stays, so that its row can say why. One for another processor is left out.
    """
    kernels: list[tuple[NamedKernel, str, NamedKernel]] = []  # with its symbol and its file
    wanted = options.get("kernel")
    for file in found:
        try:
            is_one = file.triton or file.launch.get("kernel")
            names = [] if is_one else list(open_file(file.input, {"gpu": options.get("gpu")}).sizes)
        except ForeignCodeError:
            if len(found) == 1:
                raise
            continue
        except WaitsimError:
            names = []
        # IREE names a file after the whole model, and a kernel after what it does.
        if len(names) > 1 or (names and file.name.endswith((".rocmasm", ".vmfb", "_rocm_hsaco_fb.hsaco"))):
            kernels += [(NamedKernel(n, file.input, {**file.launch, "kernel": n}), n, file) for n in names]
        else:
            symbol = file.triton.options.get("name") if file.triton else next(iter(names), None)
            kernels.append((file, str(symbol or file.launch.get("kernel") or ""), file))
    if not kernels:
        raise WaitsimError("none of the files there is code for a CDNA GPU", found[0].name)
    if wanted is not None:
        every = [kernel.name for kernel, _, _ in kernels]
        kernels = (
            [entry for entry in kernels if wanted in (entry[0].name, entry[1])]
            or [entry for entry in kernels if wanted.lower() in f"{entry[0].name}\n{entry[1]}".lower()]
        )
        if not kernels:
            raise WaitsimError(f"no kernel is called '{wanted}'; there are {selection.abbreviated(every, 8)}")
    counts = Counter(kernel.name for kernel, _, _ in kernels)
    return [
        dataclasses.replace(
            kernel,
            name=f"{file.name}: {kernel.name}" if counts[kernel.name] > 1 and kernel is not file else kernel.name,
            launch={**kernel.launch, "kernel": symbol} if wanted is not None and symbol else kernel.launch,
        )
        for kernel, symbol, file in kernels
    ]


def only_kernel(folder: str | PathLike[str], options: Options) -> tuple[Input, Options]:
    """For a command that takes one kernel: the folder's only one, or the one that `--kernel` picks."""
    kernels = each_kernel(files_in(Path(folder)), options)
    if len(kernels) > 1:
        names = selection.abbreviated([f"'{kernel.name}'" for kernel in kernels], 6)
        raise WaitsimError(f"it holds {len(kernels)} kernels, so pick one with --kernel: {names}", folder)
    return kernels[0].input, with_launch(options, kernels[0].launch)
