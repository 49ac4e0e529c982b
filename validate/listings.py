"""Opens a capture's listing as a kernel with its launch. Nothing here replays a wave."""

from __future__ import annotations

import dataclasses
import math
from collections import Counter
from os import PathLike

from waitsim.base.shapes import parse_shape
from waitsim.sim.asm.inputs import Input
from waitsim.sim.asm.reader import Row, kernel_from_rows
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch import launching
from waitsim.sim.launch.folders import one_kernel
from waitsim.sim.launch.launching import MAX_WORKGROUP_SIZE
from waitsim.sim.launch.opening import LaunchedKernel, check_options, given_machine, launched, open_kernel
from waitsim.sim.launch.options import Options, StatedLaunch, merged
from waitsim.sim.launch.settled import show_shape
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import Machine, load_machine, machine_names
from waitsim.traces.reader import is_capture, read_capture, read_listing
from waitsim.traces.records import Capture, TracedLaunch, Wave
from waitsim.validation import workgroups
from waitsim.validation.traced_launch import (
    disagreements,
    estimated_workgroups,
    possible_lds_bytes,
    traced_launch,
)


def open_code(input: Input | Capture, options: Options) -> LaunchedKernel:
    """Any input, for the proof. A capture's waves are read only if they must tell the workgroup's size."""
    check_options(options)
    input, options = one_kernel(input, options)
    if isinstance(input, str | PathLike) and is_capture(input):
        if options.get("workgroup") is None:
            input = read_capture(input, options.get("engine"), options.get("dispatch"))
        else:
            input = read_listing(input, options.get("dispatch"))
    return open_listing(input, options) if isinstance(input, Capture) else open_kernel(input, options)


def open_listing(capture: Capture, options: Options, kernel: Kernel | None = None) -> LaunchedKernel:
    """`kernel` replaces the one in the listing."""
    machine = given_machine(options) or _recorded_machine(capture)
    kernel = kernel or kernel_of(capture, machine.arch if machine else None, options.get("kernel"))
    notes = list(capture.notes)
    shape_is_guessed = _only_size_is_known(capture) and options.get("workgroup") is None
    traced = traced_launch(capture, own_waves(capture))
    if traced and traced.workgroup and options.get("workgroup") is None:
        shape_is_guessed = False
    options = merged(*_recorded_launches(capture, traced), options)
    if options.get("lds_bytes") is None and not kernel.lds_bytes and (machine or capture.arch):
        sizes = possible_lds_bytes(traced, machine or load_machine(kernel.arch))
        if traced and sizes == [traced.lds_bytes]:
            options["lds_bytes"] = sizes[0]
    if options.get("workgroup") is None and capture.waves and kernel.workgroup is None:
        size = WAVE_SIZE * workgroups.infer_size(workgroups.by_cu(own_waves(capture)))
        options["workgroup"] = shape = launching.workgroup_for(kernel, size)
        shape_is_guessed = True
        notes.append(f"workgroup of {show_shape(shape)}, from the waves that began together (--workgroup)")
    if shape_is_guessed and kernel.max_workgroup_size is None:  # the capture shows the size at least
        size = math.prod(parse_shape(options.get("workgroup") or MAX_WORKGROUP_SIZE, "--workgroup"))
        kernel = dataclasses.replace(kernel, max_workgroup_size=size)
    opened = launched(kernel, machine or load_machine(kernel.arch), options, notes, shape_is_guessed)
    if traced is None:
        return opened
    launch, machine = opened.launch, opened.machine
    launch = dataclasses.replace(
        launch,
        inferred=(*disagreements(traced, launch, kernel.vgprs, machine), *launch.inferred),
        estimated_workgroups=None if launch.grid else estimated_workgroups(traced, launch.waves, machine),
    )
    return dataclasses.replace(opened, launch=launch)


def kernel_of(capture: Capture, arch: str | None, name: str | None) -> Kernel:
    """The kernel in a capture's listing. Its lines are row indices."""
    rows = [Row(row.row, row.text, row.address, row.source) for row in capture.listing]
    waves = own_waves(capture)
    entry = int(waves[0].rows[0]) if waves else None
    return kernel_from_rows(rows, capture.path, arch or capture.arch, name or capture.kernel, entry)


def own_waves(capture: Capture) -> list[Wave]:
    """The waves that start where most do. Others are of a kernel on another stream, or were restored.

    Of several launches of that kernel, only the first that was traced counts.
    """
    waves = [wave for wave in capture.waves if len(wave.rows)]
    entries = Counter(int(wave.rows[0]) for wave in waves).most_common(1)
    waves = [wave for wave in waves if wave.rows[0] == entries[0][0]]
    first = min((wave.order.launch for wave in waves if wave.order), default=None)
    return [wave for wave in waves if wave.order is None or wave.order.launch == first]


def whole_waves(capture: Capture) -> list[Wave]:
    return [wave for wave in own_waves(capture) if wave.complete]


def _recorded_machine(capture: Capture) -> Machine | None:
    named = [name for name in machine_names() if name.removesuffix("x") in (capture.gpu or "").lower()]
    machine = load_machine(named[0]) if named else None
    return machine if machine and capture.arch in (None, machine.arch) else None


def _recorded_launches(capture: Capture, traced: TracedLaunch | None) -> list[StatedLaunch]:
    stated: list[StatedLaunch] = []
    if dispatch := capture.dispatch:  # its LDS size leaves out dynamic LDS, so the addresses tell more
        stated.append({"workgroup": dispatch.workgroup, "grid": dispatch.grid})
    if traced:
        stated.append({"workgroup": traced.workgroup})
    if manifest := capture.manifest:
        stated.append({"workgroup": manifest.workgroup, "grid": manifest.grid})
        stated.append({"lds_bytes": manifest.lds_bytes, "args": manifest.args})
    return stated


def _only_size_is_known(capture: Capture) -> bool:
    if capture.manifest and capture.manifest.workgroup:
        return False
    return capture.dispatch is not None and not capture.dispatch.has_shapes
