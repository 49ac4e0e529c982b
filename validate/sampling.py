"""A part of a long replay that stands for the whole, where many runs are needed."""

from __future__ import annotations

import dataclasses
import itertools

from waitsim.sim.execute.path import length
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.timing.schedule import CuSchedule
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import QUICK_BUDGET

_LEAST_ROUNDS = 2  # so that some workgroups take others' places


def replayed_instructions(subject: Subject) -> int:
    assert subject.recorded is not None
    cfg, schedules = subject.recorded
    return sum(sum(_lengths(cfg, schedule)) for schedule in schedules)


def sample(subject: Subject) -> Subject:
    """The first workgroups of the busiest CU. Skipping ahead shortens loops, but leaves no workgroup out."""
    assert subject.recorded is not None
    cfg, schedules = subject.recorded
    if replayed_instructions(subject) <= 2 * QUICK_BUDGET:
        return subject
    busiest = max(schedules, key=lambda schedule: sum(_lengths(cfg, schedule)))
    fitting = sum(total <= QUICK_BUDGET for total in itertools.accumulate(_lengths(cfg, busiest)))
    kept = max(fitting, _LEAST_ROUNDS * busiest.resident)
    if len(schedules) == 1 and kept >= len(busiest.paths):
        return subject
    first = dataclasses.replace(busiest, placements=busiest.placements[:kept], paths=busiest.paths[:kept])
    return dataclasses.replace(subject, recorded=(cfg, (first,)))


def _lengths(cfg: ControlFlowGraph, schedule: CuSchedule) -> list[int]:
    return [sum(length(cfg, path) for path in paths) for paths in schedule.paths]
