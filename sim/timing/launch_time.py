"""From a run's cycles to the launch's figures: how busy each unit is, the clock, and microseconds."""

from __future__ import annotations

import dataclasses
import math
import re

import numpy as np

from waitsim.sim.execute.footprints import LinePattern, Request
from waitsim.sim.execute.reuse import ADDRESS_UNIT_BYTES
from waitsim.sim.ir.costs import costs_of
from waitsim.sim.ir.records import Instruction, Unit
from waitsim.sim.launch.settled import Launch
from waitsim.sim.target.machine import SIMDS, Machine
from waitsim.sim.timing.hierarchy import Hierarchy, Route
from waitsim.sim.timing.workload import Run

_MATRIX_SHAPE = re.compile(r"_([0-9]+)x([0-9]+)x([0-9]+)(?:_([0-9]+)b_)?")
_POWER_CLOCK_MHZ = 2000  # at which a machine file states each unit's power
_POWER_L2_BYTES = 64  # a cycle, likewise
_LEAST_CLOCK = 0.4  # of the peak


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
    loads, stores = (
        _beyond_l2(hierarchy, runs * traffic.new_lines, kind) for kind in (Request.LOAD, Request.STORE)
    )
    is_valu = np.array([instruction.unit is Unit.VALU for instruction in code])
    is_valu[list(run.kernel.what_if.free)] = False
    read_cycles = max(loads.fabric_lines, loads.hbm_lines + stores.hbm_lines) * hierarchy.line_cycles(
        hierarchy.fabric_gb_per_s
    )
    busy = {
        "matrix": runs @ [cost.matrix_cycles for cost in costs] / SIMDS,
        "valu": (runs * is_valu) @ [cost.issue_cycles for cost in costs] / SIMDS,
        "lds": runs @ traffic.bank_cycles,
        "l1": runs @ traffic.address_cycles * ADDRESS_UNIT_BYTES / machine.l1_bytes_per_cycle,
        "l2": runs @ traffic.l2_lines * hierarchy.l2_line_cycles,
        "hbm": max(read_cycles, stores.fabric_lines * hierarchy.line_cycles(hierarchy.write_gb_per_s)),
    }
    return dataclasses.replace(
        run,
        launch_us=launch_us,
        clock_mhz=hierarchy.clock_mhz,
        tflops=float(runs @ [matrix_flops(instruction) for instruction in code]) * workgroups_per_us / 1e6,
        hit_rates=_hit_rates(hierarchy, runs, loads, stores),
        utilisation={unit: min(float(cycles) / cu_cycles, 1.0) for unit, cycles in busy.items()},
    )


def sustained_clock_mhz(run: Run, machine: Machine) -> float:
    """The clock at which launches like `run`, back to back and on random data, stay within the power limit.

    A CU's power rises faster than its clock, since the voltage must rise too.
    """
    busy, duty = run.utilisation, 1.0
    if run.launch_us is not None and run.launch_cycles is not None:
        duty = run.launch_cycles / run.clock_mhz / run.launch_us
    l2_watts = machine.l2_watts * machine.l2_bytes_per_cycle / _POWER_L2_BYTES
    watts = {"matrix": machine.matrix_watts, "valu": machine.valu_watts, "l2": l2_watts}
    per_cu = sum(busy[unit] * at_full_rate for unit, at_full_rate in watts.items())
    drawn = duty * machine.cus * per_cu
    left = machine.power_watts - machine.idle_watts - duty * machine.memory_watts * busy["hbm"]
    if drawn <= 0:
        return machine.clock_mhz
    clock = _POWER_CLOCK_MHZ * (max(left, 0) / drawn) ** (1 / machine.power_exponent)
    return float(min(max(round(clock), _LEAST_CLOCK * machine.clock_mhz), machine.clock_mhz))


def _beyond_l2(hierarchy: Hierarchy, new_lines: np.ndarray, request: Request) -> Route:
    """The routes of one kind of request, summed over a mean workgroup's new lines."""
    first = hierarchy.traffic.first_round_share
    total = np.zeros(len(Route._fields) - 1)
    for is_first_round, share in (True, first), (False, 1 - first):
        for index, route in hierarchy.routes[is_first_round].items():
            if route.request is request:
                total += share * new_lines[index] * np.array(route[1:])
    return Route(request, *total.tolist())


def _hit_rates(hierarchy: Hierarchy, runs: np.ndarray, loads: Route, stores: Route) -> dict[str, float]:
    """The L2 gets a request for each line that is loaded, and for each segment that is stored."""
    traffic = hierarchy.traffic
    loaded = [index for index, pattern in traffic.patterns.items() if pattern.request is Request.LOAD]
    stored = [index for index, pattern in traffic.patterns.items() if pattern.request is Request.STORE]
    l2_lines = runs * traffic.l2_lines
    l1_misses = l2_lines[loaded].sum()
    segments = l2_lines[stored].sum() * hierarchy.machine.line_bytes / LinePattern.SEGMENT_BYTES
    misses_of = {
        "l1": (l1_misses, (runs * traffic.lines)[loaded].sum()),
        "l2": (loads.l2_misses + stores.l2_misses, l1_misses + segments),
        "mall": (loads.mall_misses, loads.l2_misses if hierarchy.machine.mall_bytes else 0),
    }
    return {
        level: max(1 - float(missed / asked), 0.0) if asked else 0.0
        for level, (missed, asked) in misses_of.items()
    }
