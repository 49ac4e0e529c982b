"""Opens any input as a kernel with its machine, memory profile and launch."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Sequence
from os import PathLike
from typing import Unpack, cast

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.shapes import checked_count
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.asm.reader import parse_kernel, read_kernel
from waitsim.sim.ir.costs import cost_of
from waitsim.sim.ir.opcodes import arches_of
from waitsim.sim.ir.records import WAVE_SIZE, Kernel, Kind, Unit
from waitsim.sim.launch import launching
from waitsim.sim.launch.options import Options
from waitsim.sim.launch.settled import show_shape
from waitsim.sim.target.machine import Machine, load_machine, machine_names
from waitsim.sim.target.profile import DEFAULT_PROFILE, load_profile
from waitsim.sim.timing.subject import Subject
from waitsim.traces import diagnosis
from waitsim.traces.reader import is_capture, read_capture, read_listing
from waitsim.traces.records import Capture
from waitsim.validation import hit_paths, recording, workgroups
from waitsim.validation.recording import Recording

__all__ = ["Subject", "open_capture", "open_subject"]

_CAPTURE_ONLY = ("engine", "dispatch", "workgroups")


def check_options(options: Options) -> None:
    for name in options:
        if name not in Options.__annotations__:
            raise WaitsimError(f"unknown option '{name}'; {suggest(name, Options.__annotations__)}")


def open_subject(input: Input | Capture, listing_only: bool = False, **options: Unpack[Options]) -> Subject:
    """With `listing_only`, a capture's waves are not replayed, and are read only to find the workgroup."""
    check_options(options)
    if not isinstance(input, str | PathLike | Assembly | Capture):
        raise WaitsimError(f"an input is a path, an Assembly or a capture, not {type(input).__name__}")
    if isinstance(input, Capture):
        return open_capture(input, options, listing_only)[0]
    if not isinstance(input, Assembly) and is_capture(input):
        if listing_only and options.get("workgroup") is not None:
            capture = read_listing(input, options.get("dispatch"))
        else:
            capture = read_capture(input, options.get("engine"), options.get("dispatch"))
        return open_capture(capture, options, listing_only)[0]
    if given := [name for name in _CAPTURE_ONLY if options.get(name) is not None]:
        hint = "; did you mean --workgroups-per-cu?" if given[0] == "workgroups" else ""
        raise WaitsimError(f"--{given[0]} picks from a capture, and this input is not one{hint}")
    machine = _given_machine(options)
    arch = machine.arch if machine else None
    if isinstance(input, Assembly):
        kernel = parse_kernel(input.text, input.name, options.get("kernel"), arch)
    else:
        kernel = read_kernel(input, options.get("kernel"), arch)
    return _subject(kernel, machine or load_machine(kernel.arch), options, [])


def open_capture(
    capture: Capture, options: Options, listing_only: bool = False, kernel: Kernel | None = None
) -> tuple[Subject, Recording | None]:
    """The recording is None if no wave is replayed. `kernel` replaces the one in the listing."""
    machine = _given_machine(options) or _recorded_machine(capture)
    kernel = kernel or recording.kernel_of(capture, machine.arch if machine else None, options.get("kernel"))
    waves = recording.whole_waves(capture)
    notes = list(capture.notes)
    given = {key: value for key, value in options.items() if value is not None}
    options = _recorded_launch(capture) | cast(Options, given)
    if options.get("workgroup") is None and capture.waves and kernel.workgroup is None:
        size = WAVE_SIZE * workgroups.infer_size(workgroups.by_cu(recording.own_waves(capture)))
        options["workgroup"] = shape = launching.workgroup_for(kernel, size)
        notes.append(f"workgroup of {show_shape(shape)}, from the waves that began together (--workgroup)")
    subject = _subject(kernel, machine or load_machine(kernel.arch), options, notes)
    if listing_only:
        return subject, None
    if capture.left_early():
        raise WaitsimError(diagnosis.LEFT_EARLY, capture.path)
    if options.get("trips") is not None or (waves and subject.workgroups_per_cu is not None):
        # The user asks about another launch than the recorded one, so the paths are worked out anew.
        return subject, None
    if not waves:
        if options.get("workgroups") is not None:
            raise WaitsimError(
                "--workgroups picks among traced waves, and this capture has none", capture.path
            )
        return hit_paths.on_counted_paths(subject, capture), None
    recorded = recording.record(
        capture, subject.kernel, subject.launch.waves, _numbers(options.get("workgroups"))
    )
    return dataclasses.replace(subject, recorded=(recorded.flow, recorded.schedules)), recorded


def _given_machine(options: Options) -> Machine | None:
    gpu = options.get("gpu")
    return None if gpu is None else load_machine(gpu)


def _recorded_machine(capture: Capture) -> Machine | None:
    named = [name for name in machine_names() if name.removesuffix("x") in (capture.gpu or "").lower()]
    machine = load_machine(named[0]) if named else None
    return machine if machine and capture.arch in (None, machine.arch) else None


def _recorded_launch(capture: Capture) -> Options:
    options: Options = {}
    if capture.dispatch is not None:  # its LDS size leaves out dynamic LDS, so the addresses tell more
        options = {"workgroup": capture.dispatch.workgroup, "grid": capture.dispatch.grid}
    if (manifest := capture.manifest) is not None:
        options["workgroup"] = manifest.workgroup or options.get("workgroup")
        options["grid"] = manifest.grid or options.get("grid")
        options["lds_bytes"], options["args"] = manifest.lds_bytes, manifest.args
    return options


def _numbers(chosen: str | Sequence[int] | None) -> set[int] | None:
    """From a list, or text such as `0,2-5`."""
    if chosen is None:
        return None
    numbers: set[int] = set()
    for part in re.split(r"\s*,\s*", chosen.strip()) if isinstance(chosen, str) else map(str, chosen):
        match = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part)
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise WaitsimError(f"--workgroups takes numbers and ranges such as 0,2-5, not '{part}'")
        numbers.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    if not numbers:
        raise WaitsimError("--workgroups names no workgroup")
    return numbers


def _subject(kernel: Kernel, machine: Machine, options: Options, notes: list[str]) -> Subject:
    if kernel.arch != machine.arch:
        notes = [*notes, f"{kernel.arch} code on a {machine.arch} GPU, where it would have to be rebuilt"]
    launch = launching.launch_of(kernel, machine, options, notes)
    resident = options.get("workgroups_per_cu")
    return Subject(
        kernel if kernel.arch == machine.arch else _retargeted(kernel, machine),
        machine,
        load_profile(options.get("memory") or DEFAULT_PROFILE, machine.arch),
        launch,
        None if resident is None else checked_count(resident, "--workgroups-per-cu", 1),
    )


def _retargeted(kernel: Kernel, machine: Machine) -> Kernel:
    instructions = []
    for each in kernel.instructions:
        if (
            each.kind is not Kind.UNKNOWN
            and kernel.arch in arches_of(each.opcode)
            and machine.arch not in arches_of(each.opcode)
        ):
            cause = f"this is {kernel.arch} code, and {machine.name} ({machine.arch}) has no {each.opcode}"
            raise WaitsimError(cause, kernel.path, each.line)
        if each.unit in (Unit.VALU, Unit.MATRIX):
            each = dataclasses.replace(each, cost=cost_of(each.opcode, each.modifiers, machine.arch))
        instructions.append(each)
    return dataclasses.replace(kernel, arch=machine.arch, instructions=tuple(instructions))
