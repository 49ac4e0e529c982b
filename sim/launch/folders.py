"""The kernels in a folder, such as Triton's cache or IREE's dump, each with a name and its own launch."""

from __future__ import annotations

import dataclasses
import os
import re
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, TypeGuard, TypeVar

from waitsim.base import files
from waitsim.base.errors import ForeignCodeError, WaitsimError, suggest
from waitsim.sim.asm import iree, selection
from waitsim.sim.asm.inputs import Assembly, GivenInput, Input, TritonAssembly, as_input
from waitsim.sim.asm.triton_files import TritonLaunch, launch_beside
from waitsim.sim.launch.opening import open_file
from waitsim.sim.launch.options import Options, StatedLaunch
from waitsim.sim.launch.table import read_launches, with_launch

# Of files with one stem, the first of these is read.
SUFFIXES = (".s", ".amdgcn", ".rocmasm", ".asm", ".isa", ".hsaco", ".co", ".objdump", ".vmfb")
_HASH = re.compile(r"[A-Z2-7]{52}|[0-9a-f]{32,64}|[\w-]{43}")  # as Triton's versions name a cache's folders
_Other = TypeVar("_Other")
_ALWAYS_SHOWN = ("num_warps", "num_stages")
_CAPTURE_FILE = re.compile(r"code\.json.*|stats_.*\.csv.*")


@dataclass(frozen=True)
class NamedKernel:
    """A file, or with `launch["kernel"]` one kernel of it."""

    name: str
    input: Input
    launch: StatedLaunch = field(default_factory=StatedLaunch)
    triton: TritonLaunch | None = None
    symbol: str | None = None  # of its one kernel, once that is known

    @property
    def place(self) -> str:
        return self.input.name if isinstance(self.input, Assembly) else str(self.input)

    @property
    def is_irees(self) -> bool:
        return self.place.endswith((".rocmasm", ".vmfb", "_rocm_hsaco_fb.hsaco"))

    @property
    def parameter_names(self) -> set[str]:
        """Of a Triton kernel: those that it takes at launch, or was compiled for."""
        if self.triton is None:
            return set()
        return {*self.triton.constants, *filter(None, (name for name, *_ in self.triton.parameters))}

    def options(self, given: Options) -> Options:
        """A cache holds several functions, so each gets only the named arguments that it has."""
        names = self.parameter_names
        return with_launch(with_named_args(given, names) if names else given, self.launch)


def with_named_args(options: Options, names: Container[object]) -> Options:
    """Without the arguments that have other names. Those given by offset stay."""
    args = options.get("args") or {}
    return {**options, "args": {key: args[key] for key in args if key in names or not _is_name(key)}}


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


def holds_kernels(input: object) -> TypeGuard[str | PathLike[str]]:
    """Whether it is a compiler's whole output: a folder of kernels, or IREE's module."""
    if isinstance(input, str | PathLike) and os.path.isfile(input):
        return iree.is_module(files.read_or_map(input, lambda head: True))
    return is_kernel_folder(input)


def files_in(folder: Path, is_alone: bool = True) -> list[NamedKernel]:
    """Each is named by its path, which starts in the folder if that `is_alone`."""
    paths = {path.relative_to(folder).as_posix(): path for path in kernel_files(folder)}
    launches = read_launches(folder, list(paths)) if paths else {}
    return [
        NamedKernel(name if is_alone else str(path), path, launches.get(name, {}), _triton(path))
        for name, path in paths.items()
    ]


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
    """Replaces a cache's hashes by the function, its tile and the options that tell the kernels apart."""
    launches = {
        number: kernel.triton
        for number, kernel in enumerate(kernels)
        if kernel.triton
        and (isinstance(kernel.input, Assembly) or _HASH.fullmatch(Path(kernel.input).resolve().parent.name))
    }
    settings = {number: launch.settings for number, launch in launches.items()}
    shared = set.intersection(*(set(own.items()) for own in settings.values())) if settings else set()
    names = {}
    for number, launch in launches.items():
        own = settings[number].items()
        shown = [f"{key}={value}" for key, value in own if key in _ALWAYS_SHOWN or (key, value) not in shared]
        names[number] = " ".join(filter(None, [str(launch.options.get("name", "")), launch.tile, *shown]))
    counts = Counter(names.values())
    for number, name in names.items():
        if counts[name] > 1:  # they differ in a constexpr, or in how they were specialised
            names[number] = f"{name} [{launches[number].source_digest[:6]}]"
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
    kernels = [kernel for file in found for kernel in _kernels_of(file, options, len(found) == 1)]
    if not kernels:
        raise WaitsimError(f"none of the files is code for a CDNA GPU; the first is {found[0].place}")
    counts = Counter(kernel.name for kernel in kernels)
    kernels = [
        dataclasses.replace(kernel, name=f"{kernel.name} in {kernel.place}")
        if counts[kernel.name] > 1 and kernel.name == kernel.symbol
        else kernel
        for kernel in kernels
    ]
    if (wanted := options.get("kernel")) is None:
        return kernels
    picked = [kernel for kernel in kernels if wanted in (kernel.name, kernel.symbol)] or [
        kernel for kernel in kernels if wanted.lower() in f"{kernel.name}\n{kernel.symbol or ''}".lower()
    ]
    if not picked:
        names = selection.abbreviated([f"'{kernel.name}'" for kernel in kernels], 8)
        raise WaitsimError(f"no kernel is called '{wanted}'; there are {names}")
    return [dataclasses.replace(one, launch={**one.launch, "kernel": one.symbol}) for one in picked]


def _kernels_of(file: NamedKernel, options: Options, is_alone: bool) -> list[NamedKernel]:
    if symbol := file.launch.get("kernel") or (file.triton and file.triton.options.get("name")):
        return [dataclasses.replace(file, symbol=str(symbol))]
    try:
        symbols = list(open_file(file.input, {"gpu": options.get("gpu")}).sizes)
    except WaitsimError as error:
        if is_alone:
            raise
        return [] if isinstance(error, ForeignCodeError) else [file]
    # IREE names a file after the whole model, and a kernel after what it does.
    if len(symbols) == 1 and not file.is_irees:
        return [dataclasses.replace(file, symbol=symbols[0])]
    return [NamedKernel(name, file.input, {**file.launch, "kernel": name}, symbol=name) for name in symbols]


def with_irees_grid(kernel: NamedKernel, options: Options) -> NamedKernel:
    """Among several kernels, `--grid` is for those whose grid nothing states."""
    if options.get("grid") is None or not kernel.is_irees or "grid" in kernel.launch:
        return kernel
    try:
        grid = open_file(kernel.input, {"gpu": options.get("gpu")}).kernel(kernel.symbol).grid
    except WaitsimError:  # its row says what is wrong
        return kernel
    return dataclasses.replace(kernel, launch={**kernel.launch, "grid": grid}) if grid else kernel


def unpicked_dispatches(file: NamedKernel, options: Options) -> str | None:
    """A note on which kernel stands for one of IREE's files, if it has several and none was picked."""
    if not file.is_irees or file.options(options).get("kernel") is not None:
        return None
    try:
        opened = open_file(file.input, {})
        count, chosen = len(opened.sizes), opened.kernel(None).name
    except WaitsimError:
        return None
    note = f"{file.name} has {count} kernels, and its rows are for {chosen}"
    return f"{note}. --kernel picks another, and `waitsim analyze` lists all." if count > 1 else None


def one_kernel(given: GivenInput | _Other, options: Options) -> tuple[Input | _Other, Options]:
    """A folder stands for its only kernel, or for the one that `--kernel` picks."""
    input = as_input(given)
    if not is_kernel_folder(input):
        return input, options
    kernels = each_kernel(with_triton_names(files_in(Path(input))), options)
    if len(kernels) > 1:
        names = selection.abbreviated([f"'{kernel.name}'" for kernel in kernels], 6)
        raise WaitsimError(f"it holds {len(kernels)} kernels, so pick one with --kernel: {names}", input)
    return kernels[0].input, with_launch(options, kernels[0].launch)
