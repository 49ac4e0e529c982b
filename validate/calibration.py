"""Replays captures, fits one memory profile to them, and scores the fit."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, write_atomic
from waitsim.base.progress import Progress
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.options import Options
from waitsim.sim.target.profile import PROFILE_NAMES, Profile
from waitsim.sim.timing.workload import Run
from waitsim.validation import holdout, score
from waitsim.validation.fitting import Case, fit_profile
from waitsim.validation.replay import (
    FoundCapture,
    NothingToCompareError,
    Replay,
    replay,
)

_NO_WAVES = (
    "a fit needs waves' lifetimes, and this has only sums; name a ui_output folder with its se*_wv*.json"
)


@dataclass(frozen=True)
class Fit:
    """One capture, with the profile that the fit started from and with the fitted one."""

    name: str
    measured_cycles: float
    cycles_before: float
    fitted_cycles: float
    overlap_before: float
    fitted_overlap: float

    @property
    def error_percent(self) -> float:
        return score.error_percent(self.fitted_cycles, self.measured_cycles)


@dataclass(frozen=True, eq=False)
class CalibrationRecord:
    arch: str
    captures: list[Fit]
    left_out: dict[str, str]  # name: why
    output: str | None
    profile: Profile = field(repr=False)  # stands wherever `memory` is taken
    start: Profile = field(repr=False)

    @property
    def values(self) -> dict[str, float]:
        return self.profile.values()


def calibrate_on(
    found: list[FoundCapture],
    options: Options,
    kernel_file: Input | None,
    output: StrPath | None,
    progress: Progress,
) -> CalibrationRecord:
    replays, left_out = _replays(found, options, kernel_file, progress)
    subjects = [replayed.subject for replayed in replays.values()]
    if len(arches := sorted({subject.machine.arch for subject in subjects})) > 1:
        raise WaitsimError(
            f"these captures are of {' and '.join(arches)}, and a profile is for one GPU; calibrate them "
            "apart, or give --gpu if they do come from one"
        )
    start = subjects[0].profile
    cases = [
        Case.of(holdout.mark(replayed.capture), replayed.subject, replayed.run, replayed.measured)
        for replayed in replays.values()
    ]
    profile = dataclasses.replace(fit_profile(cases, start, progress), name=_name_for(output))
    fits = [_fit_of(name, replayed, replayed.again(profile)) for name, replayed in replays.items()]
    if output is not None:
        write_atomic(output, profile.to_toml())
    return CalibrationRecord(
        arches[0], fits, left_out, None if output is None else str(output), profile, start
    )


def _replays(
    found: list[FoundCapture], options: Options, kernel_file: Input | None, progress: Progress
) -> tuple[dict[str, Replay], dict[str, str]]:
    """A capture with nothing to fit is left out of a tree, and refused if the user named it."""
    replays: dict[str, Replay] = {}
    left_out: dict[str, str] = {}
    for capture in found:
        progress(f"replaying {capture.name}")
        try:
            replayed = replay(capture.read(options.get("engine")), options, kernel_file)
            if replayed.recording is None:
                raise NothingToCompareError(_NO_WAVES, capture.source.path)
            replays[capture.name] = replayed
        except NothingToCompareError as error:
            if capture.is_named or len(left_out) + 1 == len(found):
                raise
            left_out[capture.name] = error.cause
    return replays, left_out


def _name_for(output: StrPath | None) -> str:
    """Reports show it, so it must not pass for a shipped profile."""
    stem = "" if output is None else Path(output).stem
    return stem if stem and stem.lower() not in PROFILE_NAMES else "calibrated"


def _fit_of(name: str, before: Replay, fitted: Run) -> Fit:
    measured = before.measured
    assert measured.cycles is not None
    overlaps = (score.profile_overlap(measured, run.account) for run in (before.run, fitted))
    return Fit(name, measured.cycles, before.run.cycles, fitted.cycles, *overlaps)
