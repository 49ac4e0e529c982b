"""Turns the microbenchmarks' readings into a machine and a memory profile."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES, Machine
from waitsim.sim.target.profile import Profile
from waitsim.validation.hardware.benchmarks import STREAM_DEPTHS, Benchmark, BenchmarkSource, in_flight_name
from waitsim.validation.hardware.job import Device
from waitsim.validation.hardware.process import RunError

_TICK_MHZ = 100  # of s_memrealtime
# A timed step also holds the turn after its wait, and a sixteenth of the loop's count and branch.
_STEP_OVERHEAD_CYCLES = TURN_CYCLES + 28 / 16
_ADDRESS_CYCLES = 4  # of a dword load in the address unit, which the model counts apart
_LEVEL = 0.85  # two rates this close are taken as the same


@dataclass(frozen=True)
class Reading:
    benchmark: Benchmark
    step_cycles: float  # the median over workgroups
    clock_mhz: float | None
    wrong_values: int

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
_Described = TypeVar("_Described", Machine, Profile)


def reading(benchmark: Benchmark, records: NDArray[Any], log: Path) -> Reading:
    """From the records that `report` in kernels/bench.h writes."""
    cycles, ticks, wrong, ran = records.reshape(benchmark.grid, -1, 4).astype(np.int64).transpose(2, 0, 1)
    if not (ran == 1).all() or not cycles.all():
        raise RunError(f"not every work-item of {benchmark.name} ran", "see 'waitsim doctor'", log)
    clock_mhz = float(_TICK_MHZ * cycles.sum() / ticks.sum()) if ticks.all() else None
    return Reading(
        benchmark, float(np.median(cycles.max(axis=1))) / benchmark.steps, clock_mhz, int(wrong.sum())
    )


def loads_in_order(readings: Readings) -> bool | None:
    """None unless all three races ran, and each slow load was slow enough to have lost."""
    races = [
        reading for reading in readings.values() if reading.benchmark.source is BenchmarkSource.LOAD_ORDER
    ]
    if any(race.wrong_values for race in races):
        return False
    if len(races) < 3 or "latency-l1" not in readings:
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


def _bandwidth_share(readings: Readings, machine: Machine) -> float:
    return readings["bandwidth-hbm"].bytes_per_cycle / machine.hbm_bytes_per_cu_cycle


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
# The model itself lengthens a latency as its level gets busy, so these are those of an idle GPU.
_PROFILE_RULES: dict[str, tuple[str, Derivation]] = {
    "hit_latency_cycles": ("latency-l2", _latency("latency-l2")),
    "miss_latency_cycles": ("latency-hbm", _latency("latency-hbm")),
    "bandwidth_share": ("bandwidth-hbm", _bandwidth_share),
}


def derive(
    readings: Iterable[Reading], device: Device, machine: Machine, profile: Profile
) -> tuple[Machine, Profile, list[Constant]]:
    """`machine` and `profile` with what was measured. Every other value keeps its own basis and source."""
    correct = {reading.benchmark.name: reading for reading in readings if not reading.wrong_values}
    stated = {
        key: value for key, value in {"cus": device.cus, "clock_mhz": device.clock_mhz}.items() if value
    }
    machine = machine.with_values(stated, "documented", "the device's properties in HIP")
    machine, of_machine = _apply(_MACHINE_RULES, machine, correct, machine, device)
    profile, of_profile = _apply(_PROFILE_RULES, profile, correct, machine, device)
    name = device.name or machine.name
    renamed = (
        dataclasses.replace(machine, name=name),
        dataclasses.replace(profile, name=f"measured on {name}"),
    )
    return *renamed, of_machine + of_profile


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
