"""From a run's cycles to the launch's figures: how busy each unit is, hit rates and microseconds."""

from __future__ import annotations

import dataclasses
import math
import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from waitsim.sim.execute.footprints import LinePattern, Request
from waitsim.sim.execute.reuse import ADDRESS_UNIT_BYTES
from waitsim.sim.ir.costs import costs_of
from waitsim.sim.ir.records import Instruction, Unit
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.levels import HBM, L1, L2, MALL
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.timing.hierarchy import WRITES, Hierarchy
from waitsim.sim.timing.workload import Run

_MATRIX_SHAPE = re.compile(r"_([0-9]+)x([0-9]+)x([0-9]+)(?:_([0-9]+)b_)?")


class _Flow(NamedTuple):
    """A mean workgroup's lines of one kind of request, by level."""

    asked: dict[str, float]
    missed: dict[str, float]


def matrix_flops(instruction: Instruction) -> int:
    shape = _MATRIX_SHAPE.search(instruction.opcode) if instruction.unit is Unit.MATRIX else None
    return 2 * math.prod(map(int, shape.groups("1"))) if shape else 0


def with_launch_figures(run: Run, hierarchy: Hierarchy, launch: Launch) -> Run:
    """Without a grid, the rates are those of a GPU that is kept full."""
    machine, traffic = hierarchy.machine, hierarchy.traffic
    runs = run.account.hits * launch.waves  # of each instruction, in one workgroup
    cu_cycles, launch_us = run.cycles_per_workgroup, None  # that the GPU spends on each workgroup
    workgroups_per_us = machine.cus * hierarchy.clock_mhz / cu_cycles
    if run.launch_cycles is not None and launch.grid is not None:
        cu_cycles = run.launch_cycles * machine.cus / math.prod(launch.grid)
        launch_us = (
            machine.launch_overhead_us + run.launch_cycles / hierarchy.clock_mhz + hierarchy.write_back_us
        )
        workgroups_per_us = math.prod(launch.grid) / launch_us

    code = run.kernel.instructions
    costs = costs_of(code, machine)
    loads, stores = (_flow(hierarchy, runs, request) for request in (Request.LOAD, Request.STORE))
    is_valu = np.array([instruction.unit is Unit.VALU for instruction in code])
    is_valu[list(run.kernel.what_if.free)] = False
    beyond_l2 = max(
        (loads.asked[name] + stores.asked[name]) * hierarchy.line_cycles_at(name) for name in (MALL, HBM)
    )
    atomics = _flow(hierarchy, runs, Request.ATOMIC)
    busy = {
        "matrix": runs @ [cost.matrix_cycles for cost in costs] / SIMDS,
        "valu": (runs * is_valu) @ [cost.issue_cycles for cost in costs] / SIMDS,
        "lds": runs @ traffic.bank_cycles,
        "l1": runs @ traffic.address_cycles * ADDRESS_UNIT_BYTES / machine.l1_bytes_per_cycle,
        "l2": sum(flow.asked[L2] for flow in (loads, stores, atomics)) * hierarchy.line_cycles_at(L2),
        "hbm": max(beyond_l2, stores.asked[WRITES] * hierarchy.line_cycles(hierarchy.write_gb_per_s)),
    }
    for name, level in hierarchy.levels.items():
        if name not in (L2, MALL, HBM) and level.bytes_per_cycle < math.inf:
            busy[name] = sum(
                flow.asked[name] for flow in (loads, stores, atomics)
            ) * hierarchy.line_cycles_at(name)
    return dataclasses.replace(
        run,
        launch_us=launch_us,
        clock_mhz=hierarchy.clock_mhz,
        tflops=float(runs @ [matrix_flops(instruction) for instruction in code]) * workgroups_per_us / 1e6,
        hit_rates=_hit_rates(hierarchy, runs, loads, stores),
        utilisation={unit: min(float(cycles) / cu_cycles, 1.0) for unit, cycles in busy.items()},
        lds_conflict_share=min(run.lds_conflict_cycles * launch.waves / max(float(busy["lds"]), 1), 1),
    )


def _flow(hierarchy: Hierarchy, runs: np.ndarray, request: Request) -> _Flow:
    traffic, flow = hierarchy.traffic, _Flow(defaultdict(float), defaultdict(float))
    new = (runs * traffic.new_lines).tolist()
    repeats = (runs * (traffic.l2_lines - traffic.new_lines)).tolist()
    for is_first_round, share in (True, traffic.first_round_share), (False, 1 - traffic.first_round_share):
        for index, route in hierarchy.routes[is_first_round].items():
            if route.request is not request:
                continue
            for name, new_share, repeat_share, _ in route.visits:
                flow.asked[name] += share * (new[index] * new_share + repeats[index] * repeat_share)
            for name, missed in route.missed.items():
                flow.missed[name] += share * new[index] * missed
            for visit in route.repeat_visits[:-1] if request is Request.LOAD else ():
                flow.missed[visit.level] += share * repeats[index]
    return flow


def _hit_rates(hierarchy: Hierarchy, runs: np.ndarray, loads: _Flow, stores: _Flow) -> dict[str, float]:
    """Of loads. The L2 also gets a request for each segment that is stored."""
    traffic, levels = hierarchy.traffic, hierarchy.levels
    loaded = [index for index, pattern in traffic.patterns.items() if pattern.request is Request.LOAD]
    misses_of = {L1: (loads.asked[next(iter(levels))], (runs * traffic.lines)[loaded].sum())}
    for name, level in levels.items():
        if level.capacity_bytes or name in (L2, MALL):
            misses_of[name] = loads.missed[name], loads.asked[name] if level.capacity_bytes else 0
    segments = stores.asked[L2] * hierarchy.machine.line_bytes / LinePattern.SEGMENT_BYTES
    misses_of[L2] = loads.missed[L2] + stores.missed[L2], loads.asked[L2] + segments
    return {
        level: max(round(1 - float(missed / asked), 12), 0.0) if asked else 0.0
        for level, (missed, asked) in misses_of.items()
    }
