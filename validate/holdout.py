"""Whether a result is a prediction: what its machine and profile know of the capture."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from enum import StrEnum

from waitsim.sim.target.machine import Machine, load_machine, machine_names
from waitsim.sim.target.profile import DEFAULT_PROFILE, Profile, load_profile
from waitsim.traces.records import Capture

_MARK = re.compile(r"\(trace ([0-9a-f]{12})\)")


class PredictionKind(StrEnum):
    BLIND = "blind"  # a shipped machine and the default profile
    CALIBRATED = "calibrated"  # the profile was fitted on other captures
    FIT = "fit"  # the profile was fitted on this capture, so it is no prediction
    CUSTOM = "custom"  # the user chose the profile or wrote the machine


def fingerprint(capture: Capture) -> str:
    """A hash of the listing's sums, which renaming, archiving and selecting waves do not change."""
    sums = sorted((row.opcode, row.hits, row.latency_cycles) for row in capture.listing if row.hits)
    return hashlib.sha256(repr(sums).encode()).hexdigest()[:12]


def mark(capture: Capture) -> str:
    """How the `source` of a fitted value names a capture."""
    return f"{capture.name} (trace {fingerprint(capture)})"


def fitted_on(profile: Profile) -> set[str]:
    """The fingerprints of the training captures. They are in each value's source, so a copy keeps them."""
    return {found for origin in profile.provenance.values() for found in _MARK.findall(origin.source)}


def fit_source(marks: Iterable[str], start: Profile) -> str:
    """A fit depends on its starting profile, so it also lists the captures that this was fitted on."""
    earlier = [f"an earlier fit (trace {digest})" for digest in sorted(fitted_on(start))]
    return "waitsim calibrate, on " + ", ".join([*dict.fromkeys(marks), *earlier])


def prediction_kind(capture: Capture, machine: Machine, profile: Profile) -> PredictionKind:
    if seen := fitted_on(profile):
        return PredictionKind.FIT if fingerprint(capture) in seen else PredictionKind.CALIBRATED
    is_shipped = any(machine == load_machine(name) for name in machine_names())
    is_default = profile.values() == load_profile(DEFAULT_PROFILE, machine.arch).values()
    return PredictionKind.BLIND if is_shipped and is_default else PredictionKind.CUSTOM
