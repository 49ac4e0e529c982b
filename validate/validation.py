"""Replays captures, scores each against what was measured, and applies the gates."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator

from waitsim.base.errors import WaitsimError
from waitsim.base.progress import Progress
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.options import Options
from waitsim.sim.target.profile import PROFILE_NAMES, load_profile
from waitsim.sim.timing.setup import setup_of
from waitsim.sim.timing.workload import QUICK_BUDGET
from waitsim.validation import score
from waitsim.validation.gates import Candidate, CaptureStatus, GateResult, Gates
from waitsim.validation.holdout import prediction_kind
from waitsim.validation.listings import own_waves
from waitsim.validation.records import CaptureEntry, ValidationRecord, ValidationsRecord, WorkgroupScore
from waitsim.validation.replay import (
    FoundCapture,
    NothingToCompareError,
    Replay,
    replay,
)
from waitsim.validation.sampling import sample
from waitsim.validation.traced_launch import launch_facts

_MOST_KEPT_INSTRUCTIONS = 5_000_000  # of a set of captures, for drawing; a few hundred MB
_NOT_GIVEN = "the baseline lists it, but it is not among the captures"


def validate_captures(
    found: list[FoundCapture],
    options: Options,
    gates: Gates,
    kernel_file: Input | None,
    exact: bool,
    progress: Progress,
) -> ValidationRecord | ValidationsRecord:
    entries: list[CaptureEntry] = []
    errors: list[WaitsimError] = []
    kept_instructions = 0
    for done, capture in enumerate(found):
        if len(found) > 1:
            progress(capture.name, done, len(found))
        try:
            result = validation_of(
                capture.name, replay(capture.read(options.get("engine")), options, kernel_file, exact)
            )
        except WaitsimError as error:
            errors.append(error.with_traceback(None))
            entries.append(_not_compared(capture, error))
            continue
        kept_instructions += result.instructions
        if len(found) > 1 and kept_instructions > _MOST_KEPT_INSTRUCTIONS:
            result = dataclasses.replace(result, subject=None, run=None, recording=None)
        entries.append(result)
    if len(errors) == len(found):
        _refuse_unless_gated(errors, gates)
    return _judged(entries, found, gates)


def _not_compared(found: FoundCapture, error: WaitsimError) -> CaptureEntry:
    status = CaptureStatus.NOTHING if isinstance(error, NothingToCompareError) else CaptureStatus.BROKEN
    is_about_it = error.path == found.source.path and error.line is None
    reason = error.cause if is_about_it or status is CaptureStatus.NOTHING else str(error)
    return CaptureEntry(name=found.name, path=found.source.path, status=status, reason=reason)


def _refuse_unless_gated(errors: list[WaitsimError], gates: Gates) -> None:
    """No capture was compared. Bad input is an error even so; otherwise a gate reports it as its failure."""
    broken = [error for error in errors if not isinstance(error, NothingToCompareError)]
    if broken or not gates.names:
        first = (broken or errors)[0]
        if len(errors) == 1:
            raise first
        raise WaitsimError(f"none of the {len(errors)} captures can be compared; {first}")


def _judged(
    entries: list[CaptureEntry], found: list[FoundCapture], gates: Gates
) -> ValidationRecord | ValidationsRecord:
    given = {capture.name for capture in found}
    missing = [name for name in gates.baseline or () if name not in given]
    entries = entries + [
        CaptureEntry(name=n, path=None, status=CaptureStatus.MISSING, reason=_NOT_GIVEN) for n in missing
    ]
    named = {capture.name for capture in found if capture.is_named}
    checks = gates.judge(
        [Candidate(e.name, e.status, e.score, e.reason or "", e.name in named) for e in entries]
    )
    entries = [dataclasses.replace(e, checks=tuple(own)) for e, own in zip(entries, checks, strict=True)]
    first = entries[0]
    if len(found) > 1 or not isinstance(first, ValidationRecord):
        return ValidationsRecord(tuple(entries))
    absent = [GateResult("baseline", False, f"{name}: {_NOT_GIVEN}") for name in missing]
    return dataclasses.replace(first, checks=(*first.checks, *absent))


def validation_of(name: str, replayed: Replay) -> ValidationRecord:
    capture, subject, run, measured = replayed.capture, replayed.subject, replayed.run, replayed.measured
    sides = subject.kernel, measured, run.account
    setup = setup_of(subject)
    assumptions = tuple(assumption for assumption in setup.assumptions if assumption not in capture.notes)
    return ValidationRecord(
        name=name,
        path=capture.path,
        status=CaptureStatus.COMPARED,
        standing=prediction_kind(capture, subject.machine, subject.profile),
        measured_cycles=measured.cycles,
        predicted_cycles=run.cycles,
        profile_overlap=score.profile_overlap(measured, run.account),
        predicted_range=_range(replayed),
        waves=measured.waves,
        instructions=run.instructions,
        simulated_instructions=run.simulated_instructions,
        rows=score.row_scores(*sides),
        waits=score.wait_scores(*sides),
        loops=score.loop_scores(*sides),
        causes=score.cause_scores(*sides),
        workgroups=list(_workgroup_scores(replayed)),
        setup=dataclasses.replace(setup, assumptions=assumptions),
        traced=launch_facts(capture, own_waves(capture), subject.launch.waves, subject.machine),
        notes=(*capture.notes, *replayed.notes),
        measured=measured,
        subject=subject,
        run=run,
        recording=replayed.recording,
    )


def _range(replayed: Replay) -> dict[str, float]:
    """From quick runs of a sample, scaled so that the replay's own profile gives the replay's cycles."""
    part, own = sample(replayed.subject), replayed.subject.profile
    is_short = replayed.run.instructions <= QUICK_BUDGET  # a quick run would be the replay over again
    base = (replayed.run if is_short else part.run(quick=True)).cycles
    profiles = {name: load_profile(name, part.machine.arch) for name in PROFILE_NAMES}
    return {
        name: replayed.run.cycles
        * (1 if profile == own else part.run(profile=profile, quick=True).cycles / base)
        for name, profile in profiles.items()
    }


def _workgroup_scores(replayed: Replay) -> Iterator[WorkgroupScore]:
    if replayed.recording is None:
        return
    measured, predicted = replayed.measured.account.lifetimes, replayed.run.account.lifetimes
    start = 0
    for number, waves in zip(replayed.recording.numbers, replayed.recording.workgroups, strict=True):
        own = slice(start, start + len(waves))
        yield WorkgroupScore(
            waves[0].engine, number, len(waves), float(measured[own].mean()), float(predicted[own].mean())
        )
        start = own.stop
