"""Opens assembly, a listing or a code object as a kernel with its machine, memory profile and launch."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from numbers import Real
from os import PathLike

from waitsim.base.errors import WaitsimError, WrongGpuError, suggest
from waitsim.base.shapes import checked_count
from waitsim.sim.asm.inputs import Assembly, Input, TritonAssembly
from waitsim.sim.asm.reader import KernelFile
from waitsim.sim.ir.opcodes import arches_of
from waitsim.sim.ir.records import Kernel, Kind
from waitsim.sim.launch import launching
from waitsim.sim.launch.options import Options
from waitsim.sim.launch.settled import Caches, Launch
from waitsim.sim.target.machine import Machine, load_machine
from waitsim.sim.target.profile import DEFAULT_PROFILE, Profile, load_profile

_CAPTURE_ONLY = ("engine", "dispatch", "workgroups")


@dataclass(frozen=True, eq=False)
class LaunchedKernel:
    kernel: Kernel
    machine: Machine
    profile: Profile
    launch: Launch
    workgroups_per_cu: int | None = None  # None for as many as fit
    caches: Caches = Caches.WARM
    clock_mhz: float | None = None  # None for the one that the power limit allows


def check_options(options: Options) -> None:
    for name in options:
        if name not in Options.__annotations__:
            raise WaitsimError(f"unknown option '{name}'; {suggest(name, Options.__annotations__)}")


def open_file(input: Input, options: Options) -> KernelFile:
    if not isinstance(input, str | PathLike | Assembly):
        raise WaitsimError(
            f"an input is a path, an Assembly, a CompiledKernel or a capture, not {type(input).__name__}"
        )
    if given := [name for name in _CAPTURE_ONLY if options.get(name) is not None]:
        hint = "; did you mean --workgroups-per-cu?" if given[0] == "workgroups" else ""
        raise WaitsimError(f"--{given[0]} picks from a capture, and this input is not one{hint}")
    machine = given_machine(options)
    arch = machine.arch if machine else None
    if isinstance(input, Assembly):
        triton = input.launch if isinstance(input, TritonAssembly) else None
        return KernelFile.of_text(input.text, input.name, arch, triton)
    return KernelFile.open(input, arch)


def open_kernel(input: Input, options: Options) -> LaunchedKernel:
    return launched_as_given(open_file(input, options).kernel(options.get("kernel")), options)


def launched_as_given(kernel: Kernel, options: Options) -> LaunchedKernel:
    return launched(kernel, given_machine(options) or load_machine(kernel.arch), options, [])


def given_machine(options: Options) -> Machine | None:
    gpu = options.get("gpu")
    return None if gpu is None else load_machine(gpu)


def launched(
    kernel: Kernel, machine: Machine, options: Options, notes: list[str], shape_is_guessed: bool = False
) -> LaunchedKernel:
    if kernel.arch != machine.arch:
        notes = [*notes, f"{kernel.arch} code on a {machine.arch} GPU, where it would have to be rebuilt"]
    launch = launching.launch_of(kernel, machine, options, notes, shape_is_guessed)
    if options.get("assume_no_global_sync"):
        launch = dataclasses.replace(launch, assume_no_global_sync=True)
    resident = options.get("workgroups_per_cu")
    return LaunchedKernel(
        kernel if kernel.arch == machine.arch else _retargeted(kernel, machine),
        machine,
        load_profile(options.get("memory") or DEFAULT_PROFILE, machine.arch),
        launch,
        None if resident is None else checked_count(resident, "--workgroups-per-cu", 1),
        caches_of(options.get("caches")),
        clock_of(options.get("clock")),
    )


def caches_of(given: object) -> Caches:
    name = Caches.WARM if given is None else str(given).strip().lower()
    if name not in tuple(Caches):
        raise WaitsimError(f"--caches is cold or warm, not '{given}'")
    return Caches(name)


def clock_of(given: object) -> float | None:
    if given is None:
        return None
    if isinstance(given, bool) or not isinstance(given, Real) or not 100 <= float(given) <= 100_000:
        raise WaitsimError(f"--clock is in MHz, from 100 to 100,000, not {given!r}")
    return float(given)


def _retargeted(kernel: Kernel, machine: Machine) -> Kernel:
    for instruction in kernel.instructions:
        if (
            instruction.kind is not Kind.UNKNOWN
            and kernel.arch in arches_of(instruction.opcode)
            and machine.arch not in arches_of(instruction.opcode)
        ):
            cause = (
                f"this is {kernel.arch} code, and {machine.name} ({machine.arch}) has no {instruction.opcode}"
            )
            raise WrongGpuError(cause, kernel.path, instruction.line)
    code = tuple(dataclasses.replace(instruction, arch=machine.arch) for instruction in kernel.instructions)
    return dataclasses.replace(kernel, arch=machine.arch, instructions=code)
