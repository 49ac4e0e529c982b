"""Makes panels of simulated and of traced waves."""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Mapping

from waitsim.sim.timing.account import Account
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run, wave_times_of
from waitsim.validation.recording import Recording
from waitsim.views.timeline.model import Basis, Panel
from waitsim.views.timeline.tracks import InstructionFlags, Track, WaveLocation


def predicted(name: str, subject: Subject, run: Run, like_a_trace: bool = False) -> Panel:
    """`like_a_trace` gives a wait on both counters to `vmcnt`, as a trace cannot say which held it."""
    flags, tracks = InstructionFlags(run.kernel), []
    timelines = run.timelines[: _waves_on_first_cu(subject)]
    for timeline in timelines:
        times = (
            dataclasses.replace(wave_times_of(timeline), holds=None)
            if like_a_trace
            else wave_times_of(timeline)
        )
        place = WaveLocation(timeline.workgroup, timeline.wave, timeline.simd)
        tracks.append(
            Track.of(times, run.accountant, flags, place, 0, timeline.completed, timeline.program.uses)
        )
    omissions = _other_cus(subject)
    simulated = sum(len(timeline.issued) for timeline in timelines)
    whole = sum(timeline.program.instructions for timeline in timelines)
    if simulated < whole:
        share = f"{simulated:,} of {whole:,} instructions"
        omissions += (f"skipped ahead: only the simulated trips are drawn ({share}), so the waves end early",)
    return Panel(
        name,
        Basis.PREDICTED,
        _stalls(run.account),
        tuple(tracks),
        run.kernel,
        lds_bytes=subject.lds_bytes,
        trip_cycles=_trip_cycles(run.account),
        omissions=omissions,
    )


def measured(name: str, subject: Subject, run: Run, recording: Recording, account: Account) -> Panel:
    """`run` is the replay. Only its rule for attributing stalls is used, and none of its times."""
    places = [
        WaveLocation(number, position, wave.simd)
        for number, workgroup in enumerate(recording.workgroups)
        for position, wave in enumerate(workgroup)
    ]
    waves = list(
        itertools.islice(zip(recording.measured(), places, strict=True), _waves_on_first_cu(subject))
    )
    flags, origin = InstructionFlags(run.kernel), min(times.begin for times, _ in waves)
    return Panel(
        name,
        Basis.MEASURED,
        _stalls(account),
        tuple(Track.of(times, run.accountant, flags, place, origin) for times, place in waves),
        run.kernel,
        trip_cycles=_trip_cycles(account),
        omissions=_other_cus(subject),
    )


def _waves_on_first_cu(subject: Subject) -> int | None:
    return sum(map(len, subject.recorded[1][0].paths)) if subject.recorded else None


def _other_cus(subject: Subject) -> tuple[str, ...]:
    cus = len(subject.recorded[1]) if subject.recorded else 1
    return (f"the first of {cus} traced CUs is drawn (--engine picks another)",) if cus > 1 else ()


def _stalls(account: Account) -> Mapping[str, float]:
    return {str(cause): cycles for cause, cycles in account.stalls.items()}


def _trip_cycles(account: Account) -> float | None:
    repeated = [loop for loop in account.loops if loop.trips > 1]
    return max(repeated, key=lambda loop: loop.cycles).trip_cycles if repeated else None
