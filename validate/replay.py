"""Finds the captures that a command names, and replays one."""

from __future__ import annotations

import dataclasses
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.sim.asm.inputs import Assembly, Input, as_input
from waitsim.sim.asm.reader import kernel_names, parse_kernel, read_kernel
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.opening import check_options
from waitsim.sim.launch.options import Options
from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import Profile, load_profile
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.traces import diagnosis
from waitsim.traces.listing import EmptyListingError
from waitsim.traces.reader import CaptureRef, find_captures
from waitsim.traces.records import Capture
from waitsim.validation.align import Alignment, align
from waitsim.validation.inputs import open_capture, with_launches_settled
from waitsim.validation.listings import kernel_of, whole_waves
from waitsim.validation.measurement import measure
from waitsim.validation.recording import Recording
from waitsim.validation.sampling import replayed_instructions
from waitsim.validation.score import Measurement

Captures = StrPath | Capture | Iterable[StrPath | Capture]

_MOST_EXACT_INSTRUCTIONS = 1_000_000  # a few seconds
_MOST_HIT_ERROR = 0.05


class NothingToCompareError(WaitsimError):
    """The capture is sound, but shows no work."""


@dataclass(frozen=True)
class FoundCapture:
    """A capture, perhaps not read yet."""

    name: str  # unique among those found
    source: CaptureRef | Capture
    is_named: bool  # it is all that one of the arguments holds

    def read(self, engine: int | None) -> Capture:
        if isinstance(self.source, Capture):
            return self.source
        try:
            return self.source.read(engine)
        except EmptyListingError as error:
            raise NothingToCompareError(error.cause, error.path) from None


@dataclass(frozen=True, eq=False)
class Replay:
    capture: Capture
    subject: Subject
    recording: Recording | None  # None without waves
    run: Run
    measured: Measurement
    notes: tuple[str, ...]

    def again(self, profile: Profile) -> Run:
        return self.subject.run(
            exact=self.run.simulated_instructions == self.run.instructions, profile=profile
        )


def check_replay_options(options: Options) -> None:
    """What is wrong for every capture is refused before the first is read."""
    check_options(options)
    if options.get("trips") is not None:
        raise WaitsimError("a replay takes its trips from the capture; for others, use simulate")
    gpu, memory = options.get("gpu"), options.get("memory")
    arch = load_machine("gfx942" if gpu is None else gpu).arch
    if memory is not None:
        load_profile(memory, arch)


def find(arguments: Sequence[Captures], dispatch: int | None) -> list[FoundCapture]:
    found: dict[object, FoundCapture] = {}
    for capture in _flattened(arguments):
        if isinstance(capture, Capture):
            found[capture] = FoundCapture(capture.name, capture, True)
            continue
        refs = find_captures(capture, dispatch)
        # rocprofv3 also writes a folder for each helper kernel, of which it saw no wave.
        traced = [ref for ref in refs if not ref.is_empty()] if len(refs) > 1 else refs
        for ref in traced if len(traced) == 1 else refs:
            found.setdefault(Path(ref.path).resolve(), FoundCapture(ref.name, ref, len(traced) == 1))
    if not found:
        raise WaitsimError("no capture is given")
    return _uniquely_named(list(found.values()))


def _flattened(arguments: Sequence[Captures]) -> list[StrPath | Capture]:
    single = (str, PathLike, Capture)
    flat = []
    for argument in arguments:
        is_list = isinstance(argument, Iterable) and not isinstance(argument, single)
        for member in argument if is_list else [argument]:  # type: ignore[union-attr]
            if not isinstance(member, single):
                raise WaitsimError(f"a capture is a path or from read_capture, not {type(member).__name__}")
            flat.append(member)
    return flat


def _uniquely_named(found: list[FoundCapture]) -> list[FoundCapture]:
    """Captures of one name get as many of their parent folders as it takes."""
    paths = [Path(capture.source.path).absolute().parts for capture in found]
    names = [capture.name for capture in found]
    for depth in range(2, max(map(len, paths)) + 1):
        taken = Counter(names)
        names = [
            n if taken[n] == 1 else Path(*p[-depth:]).as_posix() for n, p in zip(names, paths, strict=True)
        ]
    return [dataclasses.replace(capture, name=name) for capture, name in zip(found, names, strict=True)]


def replay(
    capture: Capture, options: Options, kernel_file: Input | None = None, exact: bool = False
) -> Replay:
    if capture.left_early():
        raise NothingToCompareError(diagnosis.LEFT_EARLY, capture.path)
    if not capture.waves and not any(row.hits for row in capture.listing):
        raise NothingToCompareError(next(iter(capture.notes), "no instruction was traced"), capture.path)
    if options.get("workgroups_per_cu") is not None and whole_waves(capture):
        cause = "the waves show which workgroups shared the CU; for another --workgroups-per-cu, use simulate"
        raise WaitsimError(cause, capture.path)
    capture = with_launches_settled(capture, options if kernel_file is None else {**options, "kernel": None})
    alignment = None if kernel_file is None else _aligned(capture, kernel_file, options.get("kernel"))
    subject, recording = open_capture(capture, options, kernel=alignment.kernel if alignment else None)
    if subject.recorded is None:
        cause = "the kernel's first instruction never ran; if the listing has several, pick one with --kernel"
        raise NothingToCompareError(cause, capture.path)
    run = subject.run(exact=exact or replayed_instructions(subject) <= _MOST_EXACT_INSTRUCTIONS)
    measured = measure(capture, recording, run)
    if (measured.row_cycles.sum() if measured.cycles is None else measured.cycles) <= 0:
        raise WaitsimError("the capture's times add up to nothing; decode or record it again", capture.path)
    notes = recording.notes if recording else _path_notes(measured, run)
    if alignment is None:
        return Replay(capture, subject, recording, run, measured, notes)
    subject = dataclasses.replace(subject, kernel=alignment.with_file_lines(subject.kernel))
    run = dataclasses.replace(run, kernel=subject.kernel)
    return Replay(capture, subject, recording, run, measured, (*notes, *alignment.notes))


def _path_notes(measured: Measurement, run: Run) -> tuple[str, ...]:
    hit_error = abs(run.account.hits * measured.waves - measured.hits).sum() / measured.hits.sum()
    if hit_error <= _MOST_HIT_ERROR:
        return ()
    return (f"the waves took different paths, and those replayed are off by {hit_error:.0%} of the hits",)


def _aligned(capture: Capture, given: Input, name: str | None) -> Alignment:
    """Of a file's several kernels, the one with the traced name is tried first, and then the others."""
    traced, file = kernel_of(capture, None, None), as_input(given)

    def read(kernel: str | None) -> Kernel:
        if isinstance(file, Assembly):
            return parse_kernel(file.text, file.name, kernel, traced.arch)
        return read_kernel(file, kernel, traced.arch)

    names: list[str | None] = [name]
    if name is None and not isinstance(file, Assembly):
        names = [*sorted(kernel_names(file), key=lambda symbol: symbol != traced.name)] or names
    refusals = []
    for kernel in map(read, names):
        if capture.arch not in (None, kernel.arch):
            cause = f"this is {kernel.arch} code, and {capture.path} was traced on {capture.arch}"
            raise WaitsimError(cause, kernel.path)
        try:
            return align(
                traced if traced.arch == kernel.arch else kernel_of(capture, kernel.arch, None), kernel
            )
        except WaitsimError as error:
            refusals.append(error)
    raise refusals[0]
