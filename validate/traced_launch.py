"""What a trace itself knows of its launch, and what its counts say about the whole GPU."""

from __future__ import annotations

import dataclasses
import itertools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from waitsim.base.shapes import Dim3
from waitsim.sim.launch.settled import Launch, show_shape
from waitsim.sim.target.machine import Machine
from waitsim.traces.records import Capture, TracedLaunch, Wave, WaveOrder

_CUS_PER_ENGINE = {"gfx90a": 14, "gfx942": 9.5, "gfx950": 8}  # on average: some CUs of each are disabled
_DECODER_LDS_GRANULE_BYTES = 512
_MOST_GRID_RATIO = 2  # between a grid and its estimate, which is mostly within a few percent


@dataclass(frozen=True)
class LaunchFacts:
    """For a report. What the trace does not record is None."""

    launches: int | None  # of any kernel, in the trace
    launch: int | None  # which of them is replayed, from 0
    engines: int | None
    waves: int | None  # of that launch, on all CUs of those engines
    waves_on_cu: int | None  # on the first traced CU
    waves_before: int | None  # on that CU, before the first wave that was read
    estimated_workgroups: int | None
    workgroup: Dim3 | None
    lds_bytes: int | None
    vgprs: int | None
    sgprs: int | None
    clock_mhz: float | None

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"workgroup": self.workgroup and list(self.workgroup)}


def traced_launch(capture: Capture, waves: Sequence[Wave]) -> TracedLaunch | None:
    """The launch that `waves` belong to or, without waves, the capture's only launch."""
    if order := next((wave.order for wave in waves if wave.order), None):
        return capture.launches[order.launch]
    return capture.launches[0] if len(capture.launches) == 1 else None


def launch_facts(
    capture: Capture, waves: Sequence[Wave], waves_per_workgroup: int, machine: Machine
) -> LaunchFacts:
    launch = traced_launch(capture, waves)
    order = next((wave.order for wave in waves if wave.order), None)
    return LaunchFacts(
        launches=len(capture.launches) or None,
        launch=order.launch if order else 0 if launch else None,
        engines=len(launch.engines) if launch else None,
        waves=launch.waves if launch else None,
        waves_on_cu=order.waves_on_cu if order else None,
        waves_before=order.waves_before if order else None,
        estimated_workgroups=estimated_workgroups(launch, waves_per_workgroup, machine) if launch else None,
        workgroup=launch.workgroup if launch else None,
        lds_bytes=launch.lds_bytes if launch else None,
        vgprs=launch.vgprs if launch else None,
        sgprs=launch.sgprs if launch else None,
        clock_mhz=capture.clock_mhz,
    )


def estimated_workgroups(launch: TracedLaunch, waves_per_workgroup: int, machine: Machine) -> int | None:
    """The grid's size, scaled up from the traced engines' share. Its shape cannot be told.

    Workgroups are dealt to the engines in turn until these are full, and then go where there is room.
    """
    if not launch.waves:
        return None
    workgroups = launch.waves / waves_per_workgroup
    cus_per_engine = min(_CUS_PER_ENGINE[machine.arch], machine.cus)
    if len(launch.waves_by_cu) >= int(cus_per_engine) * len(launch.engines):
        return max(1, round(workgroups * machine.cus / len(launch.waves_by_cu)))
    engines = max(round(machine.cus / cus_per_engine), len(launch.engines))
    return max(1, round(workgroups * engines / len(launch.engines)))


def possible_lds_bytes(launch: TracedLaunch | None, machine: Machine) -> list[int]:
    """What the recorded LDS size can mean, smallest first.

    The hardware records granules. Some decoders take each for 512 bytes, even on gfx950, where it has 1,280.
    """
    if launch is None or launch.lds_bytes is None:
        return []
    rescaled = launch.lds_bytes // _DECODER_LDS_GRANULE_BYTES * machine.lds_granule_bytes
    sizes = {launch.lds_bytes, max(rescaled, launch.lds_bytes)}
    return sorted(size for size in sizes if size <= machine.lds_bytes)


def disagreements(traced: TracedLaunch, launch: Launch, code_vgprs: int, machine: Machine) -> list[str]:
    """Where the trace contradicts the launch that is used, the code or the GPU."""
    phrases = []
    if traced.workgroup and traced.workgroup != launch.workgroup:
        phrases.append(
            f"a workgroup of {show_shape(launch.workgroup)} as stated, though the trace records "
            f"{show_shape(traced.workgroup)} (--workgroup)"
        )
    sizes, granule = possible_lds_bytes(traced, machine), machine.lds_granule_bytes
    if traced.lds_bytes is not None and not sizes:
        phrases.append(
            f"the trace's {traced.lds_bytes:,} bytes of LDS are not used: {machine.name} has "
            f"{machine.lds_bytes:,} (--gpu)"
        )
    elif sizes and launch.lds_bytes is not None and all(abs(s - launch.lds_bytes) >= granule for s in sizes):
        phrases.append(
            f"{launch.lds_bytes:,} bytes of LDS as stated, though the trace records "
            f"{' or '.join(f'{size:,}' for size in sizes)} (--lds-bytes)"
        )
    if traced.vgprs is not None and not code_vgprs <= traced.vgprs <= machine.vgprs_per_simd:
        phrases.append(
            f"the trace's {traced.vgprs:,} VGPRs are not used: the code needs {code_vgprs}, and a SIMD has "
            f"{machine.vgprs_per_simd}"
        )
    if launch.grid is not None and (estimate := estimated_workgroups(traced, launch.waves, machine)):
        grid = math.prod(launch.grid)
        # A grid that leaves engines empty is overestimated, so it need only hold the traced waves.
        is_small = grid * _CUS_PER_ENGINE[machine.arch] < machine.cus
        least = traced.waves / launch.waves if is_small else estimate / _MOST_GRID_RATIO
        if not least <= grid <= estimate * _MOST_GRID_RATIO:
            phrases.append(
                f"a grid of {grid:,} as stated, though the traced waves suggest about {estimate:,} (--grid)"
            )
    return phrases


def joined_rounds(capture: Capture, waves: Sequence[Wave], launch: Launch, machine: Machine) -> Capture:
    """Inferred launches of one kernel become one, if only together they come near the stated grid."""
    first = traced_launch(capture, waves)
    if first is None or launch.grid is None or any(traced.is_recorded for traced in capture.launches):
        return capture
    if any(traced.kernel != first.kernel for traced in capture.launches):
        return capture
    before = list(
        itertools.accumulate(
            (Counter(traced.waves_by_cu) for traced in capture.launches), initial=Counter[tuple[int, int]]()
        )
    )
    whole = dataclasses.replace(first, waves_by_cu=dict(before[-1]))
    grid = math.prod(launch.grid)
    alone, together = (estimated_workgroups(traced, launch.waves, machine) or 1 for traced in (first, whole))
    if abs(math.log(alone / grid)) <= abs(math.log(together / grid)):
        return capture

    def renumbered(wave: Wave) -> Wave:
        if wave.order is None:
            return wave
        cu = wave.engine, wave.cu
        order = WaveOrder(0, before[wave.order.launch][cu] + wave.order.waves_before, before[-1][cu])
        return dataclasses.replace(wave, order=order)

    return dataclasses.replace(capture, launches=(whole,), waves=tuple(map(renumbered, capture.waves)))
