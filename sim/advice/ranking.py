"""Tries each candidate cause, leaves out the symptoms and what is within the noise, and ranks the rest."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Iterable

from waitsim.base.progress import Progress, silent
from waitsim.sim.advice import bank_conflicts, issue, latency, memory, resources, spills
from waitsim.sim.advice.by_source import stalls_by_instruction
from waitsim.sim.advice.records import Advice, AdviceKind
from waitsim.sim.advice.trials import Candidate, Trials, Variant, time_of
from waitsim.sim.timing.account import Account, Cause
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run

_FINDERS = (spills, bank_conflicts, memory, latency, resources, issue)
_MOST_OF_A_KIND = 3
_TRIED_FOR_FIRST = 3
# Removing these leaves the same kernel without a fault. The others' gains are further from any real fix.
_ROOT_CAUSES = (AdviceKind.WAIT, AdviceKind.SPILL, AdviceKind.BANK_CONFLICT, AdviceKind.COALESCING)
_LEAST_OWN_PART = 0.5  # of a symptom's gain, which must be left once the root causes are gone


def upper_bounds(trials: Trials) -> list[Candidate]:
    """The changes to the source that are worth a trial, the most promising first."""
    found = [candidate for finder in _FINDERS for candidate in finder.candidates(trials)]
    by_kind: dict[AdviceKind, list[Candidate]] = defaultdict(list)
    for candidate in sorted(found, key=lambda candidate: -candidate.share):
        if candidate.share > trials.noise:
            by_kind[candidate.kind].append(candidate)
    kept = [candidate for candidates in by_kind.values() for candidate in candidates[:_MOST_OF_A_KIND]]
    return sorted(kept, key=lambda candidate: -candidate.share)


def ranked(
    trials: Trials,
    candidates: Iterable[Candidate],
    measured: Account | None = None,
    progress: Progress = silent,
) -> list[Advice]:
    """Edits first, then upper bounds, each by gain. With `measured`, the gains are scaled to that trace."""
    ordered = sorted(
        candidates, key=lambda candidate: (candidate.kind not in _ROOT_CAUSES, candidate.is_symptom)
    )
    roots: list[Candidate] = []
    advice = []

    @functools.cache
    def without_roots() -> tuple[Variant, float]:
        variant = functools.reduce(Variant.on_top_of, (root.variant for root in roots))
        return variant, trials.gain(variant)

    for number, candidate in enumerate(ordered):
        progress("trying changes", number, len(ordered))
        before = trials.run if candidate.run else trials.quick_run
        after = candidate.run or trials.simulate(candidate.variant)
        gain = 1 - time_of(after) / time_of(before)
        if measured is not None:
            gain = _scaled(gain, before, after, measured)
        if gain <= trials.noise:
            continue
        if candidate.kind in _ROOT_CAUSES:
            roots.append(candidate)
        elif candidate.is_symptom and roots:
            mended, their_gain = without_roots()
            own = trials.gain(candidate.variant.on_top_of(mended)) - their_gain
            if own <= trials.noise or own < _LEAST_OWN_PART * (1 - time_of(after) / time_of(before)):
                continue
        advice.append(_advice(trials, candidate, gain))
    progress("trying changes", len(ordered), len(ordered))
    return sorted(advice, key=lambda item: (not item.is_edit, -item.gain_percent))


def first_advice(subject: Subject, run: Run) -> Advice | None:
    """The best change to the source among the few most promising. It makes no proof, so it has no edit."""
    trials = Trials(subject, run)
    return next(iter(ranked(trials, upper_bounds(trials)[:_TRIED_FOR_FIRST])), None)


def _advice(trials: Trials, candidate: Candidate, gain: float) -> Advice:
    lines = dict.fromkeys(trials.code[index].line for index in candidate.indices)
    sources = dict.fromkeys(filter(None, map(trials.kernel.source_of, candidate.indices)))
    return Advice(
        candidate.kind, (*lines,), (*sources,), 100 * float(gain), candidate.is_edit, *candidate.wording()
    )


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
