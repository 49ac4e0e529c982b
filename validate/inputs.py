"""Opens any input as a subject for the timing model. A capture's waves keep their recorded paths."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Sequence
from os import PathLike
from typing import Unpack

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.inputs import Input
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.folders import one_kernel
from waitsim.sim.launch.opening import check_options, open_kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.subject import Subject
from waitsim.traces import diagnosis
from waitsim.traces.reader import is_capture, read_capture
from waitsim.traces.records import Capture
from waitsim.validation import hit_paths
from waitsim.validation.listings import open_listing, own_waves, whole_waves
from waitsim.validation.recording import Recording, record
from waitsim.validation.traced_launch import joined_rounds, possible_lds_bytes, traced_launch


def open_subject(input: Input | Capture, **options: Unpack[Options]) -> Subject:
    return open_input(input, options)[0]


def open_input(input: Input | Capture, options: Options) -> tuple[Subject, Recording | None]:
    """The recording is None if no wave is replayed."""
    check_options(options)
    input, options = one_kernel(input, options)
    if isinstance(input, str | PathLike) and is_capture(input):
        input = read_capture(input, options.get("engine"), options.get("dispatch"))
    if isinstance(input, Capture):
        return open_capture(with_launches_settled(input, options), options)
    return Subject.of(open_kernel(input, options)), None


def with_launches_settled(capture: Capture, options: Options) -> Capture:
    """An older trace cannot tell a repeated launch from a later round after an idle moment. The grid can."""
    if len(capture.launches) < 2:
        return capture
    opened = open_listing(capture, options)
    return joined_rounds(capture, own_waves(capture), opened.launch, opened.machine)


def open_capture(
    capture: Capture, options: Options, kernel: Kernel | None = None
) -> tuple[Subject, Recording | None]:
    """`kernel` replaces the one in the listing."""
    subject = _as_traced(Subject.of(open_listing(capture, options, kernel)), capture)
    subject, recording = _on_its_paths(subject, capture, options)
    return _with_traced_lds(subject, capture), recording


def _on_its_paths(subject: Subject, capture: Capture, options: Options) -> tuple[Subject, Recording | None]:
    waves = whole_waves(capture)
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
    recorded = record(capture, subject.kernel, subject.launch.waves, _numbers(options.get("workgroups")))
    return dataclasses.replace(subject, recorded=(recorded.cfg, recorded.schedules)), recorded


def _as_traced(subject: Subject, capture: Capture) -> Subject:
    """With what the trace says of time and occupancy, which the proof has no use for."""
    kernel, launch = subject.kernel, subject.launch
    traced = traced_launch(capture, own_waves(capture))
    if traced and kernel.vgprs <= (traced.vgprs or 0) <= subject.machine.vgprs_per_simd:
        kernel = dataclasses.replace(kernel, vgprs=traced.vgprs or 0)
        launch = dataclasses.replace(launch, vgprs_are_recorded=True)
    if launch.estimated_workgroups:
        phrase = (
            f"about {launch.estimated_workgroups:,} workgroups, estimated from the traced engines' share; "
            "the grid's shape is unknown (--grid)"
        )
        launch = dataclasses.replace(launch, inferred=(*launch.inferred, phrase))
    clock_mhz = subject.clock_mhz or capture.clock_mhz
    return dataclasses.replace(subject, kernel=kernel, launch=launch, clock_mhz=clock_mhz)


def _with_traced_lds(subject: Subject, capture: Capture) -> Subject:
    """The least reading of the recorded size that holds the addresses on the subject's paths."""
    sizes = possible_lds_bytes(traced_launch(capture, own_waves(capture)), subject.machine)
    if subject.launch.lds_bytes is not None or not sizes:
        return subject
    lds_bytes = next((size for size in sizes if size >= subject.lds_bytes), None)
    return dataclasses.replace(subject, launch=dataclasses.replace(subject.launch, lds_bytes=lds_bytes))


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
