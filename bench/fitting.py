"""Fits the model's free constants to the public captures. `refit.py` stores them, `accuracy.py` scores them.

The fit is a few Gauss-Newton steps on each capture's error in lifetime and in each stall cause. It starts
from, and is pulled towards, published figures and round guesses, so what the captures leave open stays put.
"""

import dataclasses
import json
import math
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np
from doc_table import DATA, capture

from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import load_profile
from waitsim.sim.timing.account import Accountant
from waitsim.sim.timing.workload import QUICK_BUDGET
from waitsim.traces.reader import read_capture
from waitsim.validation.inputs import open_capture

INDEX = json.loads((DATA / "captures.json").read_text())
SCORED = [name for name, entry in INDEX.items() if entry["family"] not in ("loads", "format")]
LOADS = [name for name, entry in INDEX.items() if entry["family"] == "loads"]
UNRELATED = ("flydsl", "loads", "format")  # families whose captures are not variants of one kernel


@dataclass(frozen=True)
class Constant:
    key: str
    arch: str | None  # None if all targets share it
    start: float
    low: float
    high: float
    doubt: float = 0.5  # a move that costs as much as one typical misfit, as a logarithm


CONSTANTS = [
    *(Constant("miss_fraction", arch, 0.2, 0.02, 1) for arch in ("gfx942", "gfx950")),
    *(Constant("hit_latency_cycles", arch, 250, 200, 450) for arch in ("gfx942", "gfx950")),
    *(Constant("miss_latency_cycles", arch, 700, 450, 1500) for arch in ("gfx942", "gfx950")),
    *(Constant("bandwidth_share", arch, 0.9, 0.5, 1, 0.2) for arch in ("gfx942", "gfx950")),
    Constant("l2_bytes_per_cycle", "gfx942", 40, 24, 54, 0.3),
    Constant("l2_bytes_per_cycle", "gfx950", 48, 24, 64, 0.3),
    Constant("l2_retained_bytes", "gfx950", 196608, 1, 262144),  # at most twice a CU's share of the L2
    Constant("l2_warming_cycles", None, 6000, 1, 20_000, 1),
    Constant("hbm_burst_cycles", None, 2000, 1, 3000),
    Constant("loaded_latency_growth", None, 1.5, 0.01, 10),
    Constant("latency_spread", None, 0.4, 0.01, 0.8),
]
_LIFETIME_SCALE, _CAUSE_SCALE = 0.06, 0.12
_GAIN_WEIGHT = 1.5
_OUTLIER = 0.2  # beyond this error a capture pulls less and less
_PROBES = (0.25, -0.15, 0.1)  # one for each step


class Replay:
    """One capture, blind."""

    def __init__(self, name):
        entry = INDEX[name]
        self.name, self.family, self.arch = name, entry["family"], entry["arch"]
        options = {"gpu": self.arch, "workgroup": entry["workgroup"]}
        self.subject, recording = open_capture(read_capture(capture(name)), options)
        accountant = Accountant(recording.cfg, self.subject.kernel, self.subject.machine)
        self.measured = accountant.account(recording.measured())
        self.cycles = self.measured.lifetimes.mean()
        self._schedules = recording.schedules
        self._misfits = {}

    def run(self, values, budget=None):
        """`values` maps constants to numbers."""
        own = settings(values, self.arch)
        subject = self.subject
        machine, profile = (
            dataclasses.replace(each, **{key: value for key, value in own.items() if hasattr(each, key)})
            for each in (subject.machine, subject.profile)
        )
        subject.workload.machine = machine  # no constant changes an address
        return subject.workload.run(subject.kernel, profile, self._schedules, budget)

    def misfit(self, values):
        key = tuple(settings(values, self.arch).items())
        if key not in self._misfits:
            run = self.run(values, QUICK_BUDGET)
            causes = [
                (run.stalls[cause] - n) / self.cycles / _CAUSE_SCALE
                for cause, n in self.measured.stalls.items()
            ]
            self._misfits[key] = np.array([math.log(run.cycles / self.cycles) / _LIFETIME_SCALE, *causes])
        return self._misfits[key]


def settings(values, arch):
    """The keys of a machine file and profile that `values` gives for one target."""
    own = {each.key: value for each, value in values.items() if each.arch in (None, arch)}
    own["hit_fraction"] = 1 - own.pop("miss_fraction")
    return {
        key: round(value) if key.endswith(("_cycles", "_bytes")) else round(value, 2)
        for key, value in own.items()
    }


def shipped_values():
    values = {}
    for each in CONSTANTS:
        arch = each.arch or "gfx942"
        profile = load_profile("typical", arch)
        known = load_machine(arch).values() | profile.values() | {"miss_fraction": 1 - profile.hit_fraction}
        values[each] = known[each.key]
    return values


def fit(replays, fixed=None, start=None, probes=_PROBES):
    """The constants' values. Those in `fixed` are not fitted."""
    fixed = fixed or {}
    free = [each for each in CONSTANTS if each not in fixed]
    prior = np.log([each.start for each in free])
    bounds = np.log([[each.low for each in free], [each.high for each in free]])
    pull = np.diag([1 / each.doubt for each in free])
    sizes = Counter(each.family for each in replays)

    def values_at(point):
        return dict(zip(free, np.exp(point).tolist(), strict=True)) | fixed

    point = prior if start is None else np.log([start[each] for each in free])
    for probe in probes:
        rows, targets = [pull], [pull @ (prior - point)]
        families = defaultdict(list)
        for replay in replays:
            misfit = replay.misfit(values_at(point))
            probed = np.array([replay.misfit(values_at(point + probe * axis)) for axis in np.eye(len(free))])
            slopes = (probed - misfit).T / probe
            # The variants of one kernel are not independent evidence.
            weight = sizes[replay.family] ** -0.25 / math.hypot(1, misfit[0] * _LIFETIME_SCALE / _OUTLIER)
            rows.append(weight * slopes)
            targets.append(-weight * misfit)
            if replay.family not in UNRELATED:
                families[replay.family].append(np.append(slopes[0], misfit[0]))
        # What one variant gains over another is what users ask, so it counts apart from the level of both.
        for variants in families.values():
            apart = _GAIN_WEIGHT * (variants - np.mean(variants, axis=0))
            rows.append(apart[:, :-1])
            targets.append(-apart[:, -1])
        point = _bounded_step(np.vstack(rows), np.concatenate(targets), point, bounds)
    return values_at(point)


def _bounded_step(slopes, targets, point, bounds):
    """The least-squares step, in which a constant that would leave its range stops at the end of it."""
    low, high = np.maximum(bounds[0] - point, -0.7), np.minimum(bounds[1] - point, 0.7)
    step, free = np.zeros(len(point)), np.ones(len(point), bool)
    while free.any():
        step[free] = np.linalg.lstsq(slopes[:, free], targets - slopes[:, ~free] @ step[~free])[0]
        outside = (step < low) | (step > high)
        if not outside.any():
            break
        step, free = step.clip(low, high), free & ~outside
    return point + step
