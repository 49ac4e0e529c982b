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
from waitsim.sim.launch.opening import check_options, open_kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.subject import Subject
from waitsim.traces import diagnosis
from waitsim.traces.reader import is_capture, read_capture
from waitsim.traces.records import Capture
from waitsim.validation import hit_paths
from waitsim.validation.listings import open_listing, whole_waves
from waitsim.validation.recording import Recording, record


def open_subject(input: Input | Capture, **options: Unpack[Options]) -> Subject:
    return open_input(input, options)[0]


def open_input(input: Input | Capture, options: Options) -> tuple[Subject, Recording | None]:
    """The recording is None if no wave is replayed."""
    check_options(options)
    if isinstance(input, str | PathLike) and is_capture(input):
        input = read_capture(input, options.get("engine"), options.get("dispatch"))
    if isinstance(input, Capture):
        return open_capture(input, options)
    return Subject.of(open_kernel(input, options)), None


def open_capture(
    capture: Capture, options: Options, kernel: Kernel | None = None
) -> tuple[Subject, Recording | None]:
    """`kernel` replaces the one in the listing."""
    subject, waves = Subject.of(open_listing(capture, options, kernel)), whole_waves(capture)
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
