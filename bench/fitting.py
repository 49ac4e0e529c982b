"""Fits the model's free constants. `refit.py` stores them, and `accuracy.py` scores them.

Each capture and timed launch is simulated once more for each constant, which gives a linear model of it.
The constants are then solved for on those models, pulled towards published figures and round guesses, so
that what the evidence leaves open stays put. Power and launch overhead need no further simulation.
"""

import dataclasses
import math
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from evidence import (
    LOADS,
    SCORED,
    TIMINGS,
    UNRELATED,
    Replay,
    TimedLaunch,
    overlap,
    with_constants,
)
from scipy.optimize import least_squares

from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import load_profile
from waitsim.sim.timing.power import sustained_clock_mhz
from waitsim.sim.timing.workload import QUICK_BUDGET, Run

ARCHES = ("gfx942", "gfx950")


@dataclass(frozen=True)
class Constant:
    key: str
    arch: str | None  # None if the targets share it
    prior: float
    low: float
    high: float
    doubt: float = 0.7  # a move from the prior that costs as much as one typical misfit, as a logarithm


# They change what is simulated.
OF_MEMORY = [
    Constant("miss_latency_cycles", "gfx942", 534, 400, 700, 0.1),
    Constant("miss_latency_cycles", "gfx950", 558, 400, 700, 0.1),
    Constant("bandwidth_share", "gfx942", 1.1, 0.9, 1.3, 0.07),
    Constant("bandwidth_share", "gfx950", 0.93, 0.8, 1.05, 0.07),
    Constant("l2_bytes_per_cycle", "gfx942", 40, 24, 56, 0.3),
    Constant("l2_bytes_per_cycle", "gfx950", 60, 40, 64, 0.1),
    Constant("hbm_efficiency", "gfx950", 0.85, 0.6, 0.95, 0.1),
    Constant("hbm_scatter_cost", None, 0.2, 0.01, 1),
    Constant("hbm_tail_cycles", None, 300, 20, 1000),
    Constant("hbm_burst_cycles", None, 1500, 100, 4000),
    Constant("loaded_latency_growth", None, 0.7, 0.05, 4),
    Constant("l2_growth_factor", None, 1, 0.2, 5),
    Constant("latency_spread", None, 0.3, 0.05, 0.8),
    Constant("in_step_share", None, 0.7, 0.1, 1),
    Constant("l2_conflict_cycles", None, 100, 5, 600),
    Constant("fabric_write_share", None, 0.7, 0.3, 1.2),
    Constant("l2_dirty_share", None, 0.25, 0.02, 1),
    Constant("instruction_miss_cycles", None, 500, 50, 1000),
]
# They only turn a run into a clock and microseconds.
OF_TIME = [
    Constant("launch_overhead_us", None, 2.5, 1, 4.5),
    Constant("matrix_watts", None, 4, 0.5, 12),
    Constant("valu_watts", None, 3, 0.1, 12, 0.3),  # only attention keeps the VALUs busy
    Constant("lds_watts", None, 2, 0.1, 12),
    Constant("l2_watts", None, 5, 0.1, 20),
    Constant("cu_power_scale", "gfx942", 1.3, 0.7, 3, 0.4),
    Constant("memory_watts", "gfx942", 300, 100, 450, 0.3),
    Constant("memory_watts", "gfx950", 450, 150, 700, 0.3),
]
CONSTANTS = OF_MEMORY + OF_TIME
# No timed launch is a bf16 GEMM or only loads, so the prior includes the clocks that ROCm's gfx950 Gluon
# tutorials publish for an MI355X: 1.61 to 1.76 GHz for a tuned GEMM, and the peak for loads alone.
_PUBLISHED_CLOCKS = {
    1685: {"matrix": 0.9, "valu": 0.02, "lds": 0.3, "l2": 0.35, "hbm": 0.15},
    2400: {"matrix": 0, "valu": 0, "lds": 0, "l2": 0.15, "hbm": 1},
}
_CLOCK_DOUBT = 0.03

# Every how many rows of a family are fitted to. Those of `attention` are two kernels at many sizes.
_STRIDES = {"a4w4": 7, "i8": 2, "attention": 8}
_LIFETIME_SCALE, _CAUSE_SCALE, _OVERLAP_SCALE, _TIME_SCALE = 0.06, 0.15, 0.15, 0.06
_GAIN_WEIGHT = 1.5
_PROBE = 0.25  # of a constant's logarithm, at most
_LONGEST_STEP = 0.7  # over which the linear models are trusted


def settings(values, arch):
    """The keys of a machine file and profile that `values` gives for one target."""
    own = {constant.key: value for constant, value in values.items() if constant.arch in (None, arch)}
    return {
        key: round(value) if key.endswith("_cycles") else float(f"{value:.3g}") for key, value in own.items()
    }


def shipped_values():
    def shipped(constant):
        arch = constant.arch or ARCHES[0]
        return (load_machine(arch).values() | load_profile("typical", arch).values())[constant.key]

    return {constant: shipped(constant) for constant in CONSTANTS}


def fitted_cases():
    """Capture names and rows of timings."""
    rows = [[row for row in TIMINGS if row["family"] == family][1::n] for family, n in _STRIDES.items()]
    return [*SCORED, *LOADS, *(row for family in rows for row in family)]


def _slopes(observe, values, arch):
    """What `observe` gives at `values`, and its derivative by the logarithm of each of OF_MEMORY."""
    centre = observe(values)
    slopes = np.zeros((len(centre), len(OF_MEMORY)))
    for column, constant in enumerate(OF_MEMORY):
        if constant.arch in (None, arch):
            step = min(_PROBE, 2 * constant.doubt)
            step *= -1 if values[constant] * math.exp(step) > constant.high else 1
            slopes[:, column] = (
                observe(values | {constant: values[constant] * math.exp(step)}) - centre
            ) / step
    return centre, slopes


def _run_with(**figures):
    """A run with only what the power model reads."""
    return Run(
        **{field.name: None for field in dataclasses.fields(Run)} | {"lds_conflict_share": 0} | figures
    )


class LinearReplay:
    def __init__(self, replay, values):
        self.family, self.machine = replay.family, replay.subject.machine
        arch = self.machine.arch

        def observe(values):
            run = replay.run(settings(values, arch), QUICK_BUDGET)
            measured = replay.measured
            causes = [
                (run.stalls[cause] - n) / replay.cycles / _CAUSE_SCALE for cause, n in measured.stalls.items()
            ]
            apart = (1 - overlap(run.account.row_cycles, measured.row_cycles)) / _OVERLAP_SCALE
            return np.array([math.log(run.cycles / replay.cycles) / _LIFETIME_SCALE, apart, *causes])

        self._centre, self._slopes = _slopes(observe, values, arch)

    def misfit(self, moves, machines):
        return self._centre + self._slopes @ moves


class LinearLaunch:
    def __init__(self, launch, values):
        self.family, self._measured_us = launch.family, launch.measured_us
        self.machine = machine = launch.subject.machine

        def run_at(values, clock):
            tuned = with_constants(launch.subject, settings(values, machine.arch))
            return tuned.run_in(tuned.hierarchy(clock), tuned.kernel, None, QUICK_BUDGET), tuned.machine

        def observe(values, clock):
            run, tuned = run_at(values, clock)
            return np.log([run.launch_us - tuned.launch_overhead_us, run.launch_cycles])

        at_peak, tuned = run_at(values, machine.clock_mhz)
        self._clock = sustained_clock_mhz(at_peak, tuned)
        self._centre, self._slopes = _slopes(
            lambda values: observe(values, self._clock), values, machine.arch
        )
        other = machine.clock_mhz if self._clock < 0.85 * machine.clock_mhz else 0.85 * self._clock
        self._by_clock = (observe(values, other) - self._centre)[0] / math.log(other / self._clock)
        names = "launch_cycles", "clock_mhz", "utilisation", "lds_conflict_share"
        kept = {name: getattr(at_peak, name) for name in names}
        self._at_peak = _run_with(**kept, launch_us=at_peak.launch_us - tuned.launch_overhead_us)

    def misfit(self, moves, machines):
        machine, peak = machines(self.machine), self._at_peak
        longer, more_cycles = np.exp(self._slopes @ moves)
        at_peak = dataclasses.replace(
            peak,
            launch_us=peak.launch_us * longer + machine.launch_overhead_us,
            launch_cycles=peak.launch_cycles * more_cycles,
            utilisation={unit: share / more_cycles for unit, share in peak.utilisation.items()},
        )
        slowed = (sustained_clock_mhz(at_peak, machine) / self._clock) ** self._by_clock
        microseconds = math.exp(self._centre[0]) * longer * slowed + machine.launch_overhead_us
        return np.array([math.log(microseconds / self._measured_us) / _TIME_SCALE])


def linearise(case, values):
    return (
        LinearReplay(Replay(case), values)
        if isinstance(case, str)
        else LinearLaunch(TimedLaunch(case), values)
    )


def solve(models, values):
    """The best constants by `models`, which were made at `values`."""
    here = np.log([values[constant] for constant in CONSTANTS])
    prior, low, high, doubt = np.array([(c.prior, c.low, c.high, c.doubt) for c in CONSTANTS]).T
    reach = np.array([_LONGEST_STEP if constant in OF_MEMORY else np.inf for constant in CONSTANTS])
    bounds = np.maximum(np.log(low), here - reach), np.minimum(np.log(high), here + reach)
    sizes = Counter(model.family for model in models)

    def misfits(point):
        tuned, moves = {}, (point - here)[: len(OF_MEMORY)]

        def machines(machine):
            if machine.name not in tuned:
                of_time = zip(OF_TIME, np.exp(point[len(OF_MEMORY) :]).tolist(), strict=True)
                own = {
                    constant.key: value
                    for constant, value in of_time
                    if constant.arch in (None, machine.arch)
                }
                tuned[machine.name] = dataclasses.replace(machine, **own)
            return tuned[machine.name]

        parts, times = [(point - np.log(prior)) / doubt], defaultdict(list)
        for published, busy in _PUBLISHED_CLOCKS.items():
            clock = sustained_clock_mhz(_run_with(utilisation=busy), machines(load_machine("mi355x")))
            parts.append([math.log(clock / published) / _CLOCK_DOUBT])
        for model in models:
            misfit = model.misfit(moves, machines)
            # A large misfit pulls less and less, and the members of a family are not independent evidence.
            parts.append(2 * np.arcsinh(misfit / 2) * sizes[model.family] ** -_family_exponent(model))
            if model.family not in UNRELATED:
                times[model.family, model.machine.name].append(misfit[0])
        # What one variant or size gains over another is what users ask, so it counts apart from the level of
        # both. It is also what tells a launch's fixed costs from those that grow with it.
        parts += [_GAIN_WEIGHT * np.arcsinh(variants - np.mean(variants)) for variants in times.values()]
        return np.concatenate(parts)

    def slopes(point):  # the clock is a whole number of MHz, so these steps are wide
        centre = misfits(point)
        return np.array([misfits(point + 0.02 * axis) - centre for axis in np.eye(len(point))]).T / 0.02

    best = least_squares(misfits, here.clip(*bounds), slopes, bounds, max_nfev=15).x
    return dict(zip(CONSTANTS, np.exp(best).tolist(), strict=True))


def _family_exponent(model):
    return 0.5 if model.family == "loads" else 0.25 if isinstance(model, LinearReplay) else 0.1
