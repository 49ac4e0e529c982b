"""Chooses, among changes that are all allowed, those that do not make the kernel slower.

A looser wait is no gain in itself: loads that are issued sooner can queue in front of others, and waves that
a drain kept in step can drift apart.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

from waitsim.sim.timing.workload import Run

_MOST_TRIALS = 12  # simulations, when all the changes together are slower
_MOST_LEFT_OUT = 3  # changes that are each tried without, when they are not
_LEAST_LOSS = 0.01  # for one change to be dropped from a set that gains


def not_slower(
    changes: Sequence[int], simulate: Callable[[frozenset[int]], Run]
) -> tuple[frozenset[int], Run]:
    """The changes to make, and the run with them. `changes` come with the likeliest to matter first."""
    run_with = functools.cache(simulate)
    chosen = frozenset(changes)
    if _is_no_slower(run_with(chosen), run_with(frozenset())):
        for change in changes[:_MOST_LEFT_OUT] if len(changes) > 1 else ():
            run, without = run_with(chosen), run_with(chosen - {change})
            loss = 1 - without.cycles / run.cycles
            if loss > _LEAST_LOSS and loss > run.noise_percent / 100 and _is_no_slower(without, run):
                chosen -= {change}
        return chosen, run_with(chosen)
    chosen, groups = frozenset(), [changes]
    for _ in range(_MOST_TRIALS):
        if not groups:
            break
        group = groups.pop(0)
        if _is_no_slower(run_with(chosen.union(group)), run_with(chosen)):
            chosen = chosen.union(group)
        elif len(group) > 1:
            groups += [group[: len(group) // 2], group[len(group) // 2 :]]
    return chosen, run_with(chosen)


def _is_no_slower(run: Run, other: Run) -> bool:
    """By a wave's life, and by the launch's time where that is known."""
    return run.cycles <= other.cycles and (run.launch_us or 0) <= (other.launch_us or 0)
