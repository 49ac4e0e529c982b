"""Tries each suspect, leaves out the symptoms and what is within the noise, and ranks the rest."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Iterable

from waitsim.base.progress import Progress, silent
from waitsim.sim.advice import bank_conflicts, edits, issue, latency, memory, resources, spills
from waitsim.sim.advice.by_source import stalls_by_instruction
from waitsim.sim.advice.records import Advice, AdviceKind
from waitsim.sim.advice.trials import Removal, RoughTrials, Suspect, Trials, time_of
from waitsim.sim.proof.prover import Prover
from waitsim.sim.timing.account import Account, Cause
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run

_FINDERS = (spills, bank_conflicts, memory, latency, resources, issue)
_MOST_OF_A_KIND = 3
_TRIED_FOR_FIRST = 3
# Removing these leaves the same kernel without a fault. The others' gains are further from any real fix.
_ROOT_CAUSES = (AdviceKind.WAIT, AdviceKind.SPILL, AdviceKind.BANK_CONFLICT, AdviceKind.COALESCING)
_PORTS_NOT_RELIEVED: dict[AdviceKind, tuple[str, ...]] = {
    AdviceKind.LATENCY: ("l2", "hbm"),
    AdviceKind.OCCUPANCY: ("l2", "hbm"),
    AdviceKind.TAIL: ("l2", "hbm"),
    AdviceKind.LOCALITY: ("l2",),
}
_LEAST_OWN_PART = 0.5  # of a symptom's gain, which must be left once the root causes are gone


def upper_bounds(trials: Trials) -> list[Suspect]:
    """The changes to the source that are worth a trial, the most promising first."""
    found = [suspect for finder in _FINDERS for suspect in finder.suspects(trials)]
    by_kind: dict[AdviceKind, list[Suspect]] = defaultdict(list)
    for suspect in sorted(found, key=lambda suspect: -suspect.share):
        if suspect.share > trials.noise:
            by_kind[suspect.kind].append(suspect)
    kept = [suspect for suspects in by_kind.values() for suspect in suspects[:_MOST_OF_A_KIND]]
    return sorted(kept, key=lambda suspect: -suspect.share)


def ranked(
    trials: Trials,
    suspects: Iterable[Suspect],
    measured: Account | None = None,
    progress: Progress = silent,
) -> list[Advice]:
    """Edits first, then upper bounds, each by gain. With `measured`, the gains are scaled to that trace."""
    ordered = sorted(suspects, key=lambda suspect: (suspect.kind not in _ROOT_CAUSES, suspect.is_symptom))
    roots: list[Suspect] = []
    advice: list[Advice] = []
    for number, suspect in enumerate(ordered):
        progress("trying changes", number, len(ordered))
        if suspect.run is None and not trials.may_gain(suspect.removal):
            continue
        if suspect.is_symptom and _is_explained(trials, suspect, roots):
            continue
        before = trials.run if suspect.run else trials.quick_run
        after = suspect.run or trials.simulate(suspect.removal)
        gain = 1 - time_of(after) / time_of(before)
        if (
            suspect.kind is AdviceKind.ISSUE
        ):  # more would come from the waves' rhythm, not from the instructions
            gain = min(gain, suspect.share + max(1 - before.clock_mhz / after.clock_mhz, 0))
        if measured is not None and gain > trials.noise:
            gain = _scaled(gain, before, after, measured)
        if gain > trials.noise and not _is_mended_by_move(trials, suspect, gain, advice):
            roots += [suspect] * (suspect.kind in _ROOT_CAUSES)
            advice.append(_advice(trials, suspect, gain))
    progress("trying changes", len(ordered), len(ordered))
    return sorted(advice, key=lambda item: (not item.is_edit, -item.gain_percent))


def _is_explained(trials: Trials, symptom: Suspect, roots: list[Suspect]) -> bool:
    """Whether most of its gain goes with the root causes."""
    alone = trials.rough_gain(symptom.removal)
    least = max(_LEAST_OWN_PART * alone, trials.noise)
    if not roots or alone - sum(trials.rough_gain(root.removal) for root in roots) >= least:
        return False
    mended = functools.reduce(Removal.on_top_of, (root.removal for root in roots))
    return trials.rough_gain(symptom.removal.on_top_of(mended)) - trials.rough_gain(mended) < least


def _is_mended_by_move(trials: Trials, suspect: Suspect, gain: float, advice: list[Advice]) -> bool:
    """Whether it is the latency of a load, or at a wait, whose move gains most of that."""
    if suspect.kind is not AdviceKind.LATENCY:
        return False
    lines = {trials.code[index].line for index in (*suspect.indices, *suspect.removal.waits)}
    moves = (item for item in advice if item.kind is AdviceKind.MOVE and not lines.isdisjoint(item.lines))
    return any(move.gain_percent > 100 * gain * (1 - _LEAST_OWN_PART) for move in moves)


def first_advice(subject: Subject, run: Run, prover: Prover | None = None) -> Advice | None:
    """Looser waits, if `prover` is given and they gain. Else the best of the few most promising changes.

    It makes as few runs as it can, so it tries no move and no barrier.
    """
    # Where workgroups share a CU, each trial at the sustained clock would be a full run.
    trials = (RoughTrials if run.workgroups_per_cu > 1 else Trials)(subject, run)
    if prover is not None and (advice := ranked(trials, edits.stalling_waits(trials, prover))):
        return advice[0]
    promising, best, best_gain = upper_bounds(trials)[:_TRIED_FOR_FIRST], None, trials.noise
    for suspect in sorted(promising, key=lambda suspect: -_most_gain(suspect, run)):
        if _most_gain(suspect, run) > best_gain and (gain := trials.likely_gain(suspect.removal)) > best_gain:
            best, best_gain = suspect, min(gain, suspect.share)
    if best is None:
        return None
    roots = [
        other for other in promising if best.is_symptom and other is not best and other.kind in _ROOT_CAUSES
    ]
    return next(iter(ranked(trials, [*roots, best])), None)


def _most_gain(suspect: Suspect, run: Run) -> float:
    """A change that moves as many bytes through a port can save only the time in which that is idle."""
    busy = (run.utilisation[port] for port in _PORTS_NOT_RELIEVED.get(suspect.kind, ()))
    return min(suspect.share, 1 - max(busy, default=0))


def _advice(trials: Trials, suspect: Suspect, gain: float) -> Advice:
    lines = dict.fromkeys(trials.code[index].line for index in suspect.indices)
    sources = dict.fromkeys(filter(None, map(trials.kernel.source_of, suspect.indices)))
    wording = suspect.wording() if callable(suspect.wording) else suspect.wording
    return Advice(suspect.kind, (*lines,), (*sources,), 100 * float(gain), suspect.is_edit, *wording)


def _scaled(gain: float, before: Run, after: Run, measured: Account) -> float:
    """Each cause is taken to shrink in the trace by the same part as it does in the model."""
    old, new = _by_cause(before), _by_cause(after)
    saved = {cause: old[cause] - new[cause] for cause in Cause}
    if sum(saved.values()) <= 0:  # as with more workgroups, each of which lives longer
        return gain * min(before.cycles / sum(measured.stalls.values()), 1)
    # What grows is time that moved there from another cause, which the trace cannot speak for.
    shrunk = [cause for cause in Cause if saved[cause] > 0]
    predicted_share = sum(saved[cause] for cause in shrunk) / before.cycles
    in_trace = sum(measured.stalls[cause] * saved[cause] / old[cause] for cause in shrunk)
    measured_share = in_trace / sum(measured.stalls.values())
    return min(gain * measured_share / predicted_share, max(measured_share, gain))


def _by_cause(run: Run) -> dict[Cause, float]:
    rows = stalls_by_instruction(run, run.account, by_holder=False).values()
    return {cause: sum(stalls.get(cause, 0.0) for stalls in rows) for cause in Cause}
