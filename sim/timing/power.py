"""The clock that a GPU sustains, from the power that its busy units draw."""

from __future__ import annotations

from waitsim.sim.target.machine import Machine
from waitsim.sim.timing.workload import Run

_POWER_CLOCK_MHZ = 2000  # at which a machine file states each unit's power
_POWER_L2_BYTES = 64  # a cycle, likewise
_LEAST_CLOCK = 0.4  # of the peak


def sustained_clock_mhz(run: Run, machine: Machine) -> float:
    """The clock at which launches like `run`, back to back and on random data, stay within the power limit.

    A CU's power rises faster than its clock, since the voltage must rise too.
    """
    busy, duty = run.utilisation, 1.0
    if run.launch_us is not None and run.launch_cycles is not None:
        duty = run.launch_cycles / run.clock_mhz / run.launch_us
    watts = {
        "matrix": machine.matrix_watts,
        "valu": machine.valu_watts,
        "lds": machine.lds_watts * (1 - run.lds_conflict_share),  # a conflict moves no more data
        "l2": machine.l2_watts * machine.l2_bytes_per_cycle / _POWER_L2_BYTES,
    }
    per_cu = sum(busy[unit] * at_full_rate for unit, at_full_rate in watts.items())
    drawn = duty * machine.cus * machine.cu_power_scale * per_cu
    left = machine.power_watts - machine.idle_watts - duty * machine.memory_watts * busy["hbm"]
    if drawn <= 0:
        return machine.clock_mhz
    clock = _POWER_CLOCK_MHZ * (max(left, 0) / drawn) ** (1 / machine.power_exponent)
    return float(min(max(round(clock), _LEAST_CLOCK * machine.clock_mhz), machine.clock_mhz))
