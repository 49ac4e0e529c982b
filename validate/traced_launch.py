"""The launch that a capture's waves belong to, and what its counts say about the whole GPU."""

from __future__ import annotations

from waitsim.sim.target.machine import Machine
from waitsim.traces.records import Capture, TracedLaunch
from waitsim.validation.listings import own_waves

_CUS_PER_ENGINE = {"gfx90a": 14, "gfx942": 9.5, "gfx950": 8}  # on average: some CUs of each are disabled


def traced_launch(capture: Capture) -> TracedLaunch | None:
    """The launch of the waves that are replayed or, without waves, the capture's only launch."""
    if order := next((wave.order for wave in own_waves(capture) if wave.order), None):
        return capture.launches[order.launch]
    return capture.launches[0] if len(capture.launches) == 1 else None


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
