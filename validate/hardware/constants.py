"""Turns the microbenchmarks' readings into a machine and a memory profile."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES, Machine
from waitsim.sim.target.profile import Profile
from waitsim.sim.timing.power import sustained_clock_mhz
from waitsim.sim.timing.workload import Run
from waitsim.validation.hardware.benchmarks import (
    MALL_EVICTIONS_MIB,
    MIB,
    RACES,
    STREAM_DEPTHS,
    Benchmark,
    BenchmarkSource,
    in_flight_name,
    mall_eviction_name,
)
from waitsim.validation.hardware.job import Device
from waitsim.validation.hardware.process import RunError

# A timed step also holds the turn after its wait, and a sixteenth of the loop's count and branch.
_STEP_OVERHEAD_CYCLES = TURN_CYCLES + 28 / 16
_ADDRESS_CYCLES = 4  # of a dword load in the address unit, which the model counts apart
_LEVEL = 0.85  # two rates this close are taken as the same
_FEWEST_TICKS = 100  # of the constant clock, for a reading of the shader's
_AT_PEAK = 0.98  # a clock this near the peak was not held back by power


@dataclass(frozen=True)
class Reading:
    benchmark: Benchmark
    step_cycles: float  # the median over workgroups
    clock_mhz: float | None
    wrong_values: int
    launch_us: float | None = None  # by events

    @property
    def bytes_per_cycle(self) -> float:
        """Of one CU."""
        return self.benchmark.step_bytes / self.step_cycles


@dataclass(frozen=True)
class Constant:
    key: str
    shipped: int | float
    measured: int | float | None
    source: str  # the benchmarks that gave it, or why they did not


Readings = Mapping[str, Reading]
Derivation = Callable[[Readings, Machine], float]
Simulator = Callable[[Reading, Machine, Profile], Run]
_Described = TypeVar("_Described", Machine, Profile)


def reading(
    benchmark: Benchmark, records: NDArray[Any], times_us: Sequence[float], device: Device, log: Path
) -> Reading:
    """From the records that `report` in kernels/bench.h writes."""
    cycles, ticks, wrong, ran = records.reshape(benchmark.grid, -1, 4).astype(np.int64).transpose(2, 0, 1)
    if not (ran == 1).all() or not cycles.all():
        raise RunError(f"not every work-item of {benchmark.name} ran", "see 'waitsim doctor'", log)
    is_long_enough = ticks.min() >= _FEWEST_TICKS
    clock_mhz = float(device.wall_clock_mhz * cycles.sum() / ticks.sum()) if is_long_enough else None
    step_cycles = float(np.median(cycles.max(axis=1))) / benchmark.steps
    return Reading(benchmark, step_cycles, clock_mhz, int(wrong.sum()), float(np.median(times_us)))


def loads_in_order(readings: Readings) -> bool | None:
    """None unless all races ran, and each slow load was slow enough to have lost."""
    races = [
        reading for reading in readings.values() if reading.benchmark.source is BenchmarkSource.LOAD_ORDER
    ]
    if any(race.wrong_values for race in races):
        return False
    if len(races) < len(RACES) or "latency-l1" not in readings:
        return None
    return True if all(race.step_cycles > 2 * readings["latency-l1"].step_cycles for race in races) else None


def _latency(name: str, counted_apart_cycles: float = 0) -> Derivation:
    return lambda readings, _: readings[name].step_cycles - _STEP_OVERHEAD_CYCLES - counted_apart_cycles


def _lds_latency(readings: Readings, machine: Machine) -> float:
    """Without the time that a wave's dwords take through the port, which the model counts apart."""
    return _latency("latency-lds", 4 * WAVE_SIZE / _lds_port(readings, machine))(readings, machine)


def _lds_banks(readings: Readings, _: Machine) -> float:
    # With 32 banks a stride of 128 bytes already puts every lane in one bank. With 64 it uses two.
    ratio = readings["lds-b32-stride256"].step_cycles / readings["lds-b32-stride128"].step_cycles
    return 64 if ratio > 1.5 else 32


def _lds_port(readings: Readings, _: Machine) -> float:
    return _power_of_two(readings["lds-b128-stride16"].bytes_per_cycle / (SIMDS // 2))


def _power_of_two(rate: float) -> float:
    """A bus is a power of two wide, and a loop falls a little short of it. Any other rate is kept."""
    width = float(2 ** np.round(np.log2(rate)))
    return width if _LEVEL < rate / width < 1 / _LEVEL else rate


def _pool_bytes(readings: Readings, _: Machine) -> float:
    """By Little's law: the highest rate that more loads in flight can reach, times the latency of one."""
    before, most = (readings[in_flight_name(depth)].bytes_per_cycle for depth in STREAM_DEPTHS[-2:])
    if before < _LEVEL * most:
        raise WaitsimError("the rate still grows at the deepest queue")
    if most > _LEVEL * readings["bandwidth-l1"].bytes_per_cycle:
        raise WaitsimError("the L1's rate binds before its capacity does")
    return round(most * _latency(in_flight_name(1))(readings, _) / 1024) * 1024


def _at_peak(name: str, readings: Readings, machine: Machine) -> float:
    """A latency beyond the L2. That part keeps its nanoseconds, and is stated in cycles of the peak clock."""
    in_l2, whole = (_latency(level)(readings, machine) for level in ("latency-l2", name))
    return in_l2 + (whole - in_l2) * machine.clock_mhz / (readings[name].clock_mhz or machine.clock_mhz)


def _miss_latency(readings: Readings, machine: Machine) -> float:
    """To the MALL. The model adds HBM's part even where there is none, so then it is taken off."""
    if machine.mall_bytes:
        return _at_peak("latency-mall", readings, machine)
    return _at_peak("latency-hbm", readings, machine) - machine.hbm_latency_cycles


def _hbm_latency(readings: Readings, machine: Machine) -> float:
    return _at_peak("latency-hbm", readings, machine) - _at_peak("latency-mall", readings, machine)


def _mall_bytes(readings: Readings, machine: Machine) -> float:
    """The power of two between the most that a line survives and the least that evicts it."""
    hit, miss = (_at_peak(name, readings, machine) for name in ("latency-mall", "latency-hbm"))
    if hit > _LEVEL * miss:
        raise WaitsimError("the MALL answers no sooner than HBM")
    evicted = [
        _at_peak(mall_eviction_name(size), readings, machine) > (hit + miss) / 2
        for size in MALL_EVICTIONS_MIB
    ]
    if evicted != sorted(evicted) or not any(evicted):
        raise WaitsimError("the latency shows no single step as more is read")
    return float(MALL_EVICTIONS_MIB[evicted.index(True)] * 2 // 3 * MIB)


def _share_of_peak(name: str, readings: Readings, machine: Machine) -> float:
    clock_mhz = readings[name].clock_mhz or machine.clock_mhz
    return readings[name].bytes_per_cycle * machine.cus * clock_mhz / 1000 / machine.hbm_gb_per_s


def _bandwidth_share(readings: Readings, machine: Machine) -> float:
    """The most that gets past the L2, from the MALL or from HBM."""
    from_hbm = _share_of_peak("bandwidth-hbm", readings, machine)
    if not machine.mall_bytes:
        return from_hbm / machine.hbm_efficiency
    return max(_share_of_peak("bandwidth-mall", readings, machine), from_hbm)


def _hbm_efficiency(readings: Readings, machine: Machine) -> float:
    return _share_of_peak("bandwidth-hbm", readings, machine) / _bandwidth_share(readings, machine)


def _launch_overhead(reading: Reading, run: Run, machine: Machine) -> float:
    """What the events saw, less the time that the model gives the wave itself."""
    if reading.launch_us is None or run.launch_us is None:
        raise WaitsimError("the launch was not timed")
    return max(reading.launch_us - (run.launch_us - machine.launch_overhead_us), 0)


def _matrix_watts(reading: Reading, run: Run, machine: Machine) -> float:
    """The power at which the model sustains the measured clock. The other watts are taken as they are."""
    if reading.clock_mhz is None:
        raise WaitsimError("the clock was not read")
    measured_mhz = min(reading.clock_mhz, machine.clock_mhz)
    endless = dataclasses.replace(run, launch_us=None)

    def clock_mhz(watts: float) -> float:
        return sustained_clock_mhz(endless, dataclasses.replace(machine, matrix_watts=watts))

    if min(measured_mhz, clock_mhz(machine.matrix_watts)) >= _AT_PEAK * machine.clock_mhz:
        raise WaitsimError("the clock stayed at its peak, as predicted, so the power limit did not act")
    low, high = 0.0, machine.power_watts
    if not clock_mhz(high) < measured_mhz <= clock_mhz(low):
        raise WaitsimError(f"no power of the matrix pipes explains {measured_mhz:,.0f} MHz")
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if clock_mhz(middle) >= measured_mhz else (low, middle)
    return low


_MACHINE_RULES: dict[str, tuple[str, Derivation]] = {
    "scalar_hit_cycles": ("latency-scalar", _latency("latency-scalar")),
    "lds_banks": ("lds-b32-*", _lds_banks),
    "lds_port_bytes_per_cycle": ("lds-b128-stride16", _lds_port),
    "lds_latency_cycles": ("latency-lds", _lds_latency),
    "l1_bytes_per_cycle": ("bandwidth-l1", lambda r, _: _power_of_two(r["bandwidth-l1"].bytes_per_cycle)),
    "l1_latency_cycles": ("latency-l1", _latency("latency-l1", _ADDRESS_CYCLES)),
    "l2_bytes_per_cycle": ("bandwidth-l2", lambda r, _: r["bandwidth-l2"].bytes_per_cycle),
    "vmem_pool_bytes": ("in-flight-*", _pool_bytes),
}
_MALL_RULES: dict[str, tuple[str, Derivation]] = {
    "mall_bytes": ("latency-after-*", _mall_bytes),
    "hbm_latency_cycles": ("latency-hbm less latency-mall", _hbm_latency),
    "hbm_efficiency": ("bandwidth-hbm over bandwidth-mall", _hbm_efficiency),
}
# These compare a reading with the model's run of the same benchmark.
_LAUNCH_RULES = {
    "launch_overhead_us": ("launch-overhead", _launch_overhead),
    "matrix_watts": ("sustained-mfma", _matrix_watts),
}
# The model itself lengthens a latency as its level gets busy, so these are those of an idle GPU.
_PROFILE_RULES: dict[str, tuple[str, Derivation]] = {
    "hit_latency_cycles": ("latency-l2", _latency("latency-l2")),
    "miss_latency_cycles": ("latency-mall, or latency-hbm if there is no MALL", _miss_latency),
    "bandwidth_share": ("bandwidth-mall and bandwidth-hbm", _bandwidth_share),
}


def derive(
    readings: Iterable[Reading],
    device: Device,
    machine: Machine,
    profile: Profile,
    simulate: Simulator | None = None,
) -> tuple[Machine, Profile, list[Constant]]:
    """`machine` and `profile` with what was measured. Every other value keeps its own basis and source."""
    correct = {reading.benchmark.name: reading for reading in readings if not reading.wrong_values}
    stated = {key: value for key in ("cus", "clock_mhz", "xcds") if (value := getattr(device, key))}
    machine = machine.with_values(stated, "documented", "the device's properties in HIP")
    machine, of_machine = _apply(
        _MACHINE_RULES | (_MALL_RULES if machine.mall_bytes else {}), machine, correct, machine, device
    )
    profile, of_profile = _apply(_PROFILE_RULES, profile, correct, machine, device)
    if simulate is not None:
        rules = {
            key: (name, functools.partial(_against_model, name, rule, simulate, profile))
            for key, (name, rule) in _LAUNCH_RULES.items()
        }
        machine, of_launch = _apply(rules, machine, correct, machine, device)
        of_machine += of_launch
    name = device.name or machine.name
    renamed = (
        dataclasses.replace(machine, name=name),
        dataclasses.replace(profile, name=f"measured on {name}"),
    )
    return *renamed, of_machine + of_profile


def _against_model(
    name: str,
    rule: Callable[[Reading, Run, Machine], float],
    simulate: Simulator,
    profile: Profile,
    readings: Readings,
    machine: Machine,
) -> float:
    return rule(readings[name], simulate(readings[name], machine, profile), machine)


def _apply(
    rules: Mapping[str, tuple[str, Derivation]],
    target: _Described,
    readings: Readings,
    machine: Machine,
    on: Device,
) -> tuple[_Described, list[Constant]]:
    constants = []
    for key, (source, rule) in rules.items():
        shipped = getattr(target, key)
        try:
            value = rule(readings, machine)
            value = round(value) if isinstance(shipped, int) else round(value, 3)
            target = target.with_values({key: value}, "measured", f"capture --suite on {on}: {source}")
        except KeyError as absent:
            constants.append(Constant(key, shipped, None, f"{absent.args[0]} gave no reading"))
        except WaitsimError as error:
            constants.append(Constant(key, shipped, None, error.cause))
        else:
            constants.append(Constant(key, shipped, value, source))
    return target, constants
