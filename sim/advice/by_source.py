"""A wave's life by source line and cause, for simulated and measured waves alike."""

from __future__ import annotations

from collections import defaultdict

from waitsim.sim.advice.records import SourceCycles
from waitsim.sim.ir.records import Kind
from waitsim.sim.timing.account import Account, Cause, cause_of_waiting
from waitsim.sim.timing.workload import Run


def stalls_by_instruction(
    run: Run, account: Account, by_holder: bool = True
) -> dict[int, dict[Cause, float]]:
    """For each instruction that ran. `account` is the run's own, or that of a trace of its kernel.

    Without `by_holder`, a wait on both counters is `vmcnt`, as it must be in a trace.
    """
    code, result = run.kernel.instructions, {}
    for index, hits in enumerate(account.hits.tolist()):
        if not hits:
            continue
        stalled = float(account.stall_cycles[index])
        stalls = result[index] = defaultdict(float, {Cause.ISSUE: float(account.row_cycles[index]) - stalled})
        for holder, cycles in account.held_by.get(index, {}).items() if by_holder else ():
            access = code[holder].access
            stalls[cause_of_waiting(access.increments if access else ())] += cycles
            stalled -= cycles
        stalls[run.accountant.cause_at(index)] += stalled
    if result:  # what follows the last issue
        ends = [index for index in result if code[index].kind is Kind.END] or [max(result)]
        last = result[max(ends, key=lambda index: account.hits[index])]
        issue = sum(stalls[Cause.ISSUE] for stalls in result.values())
        last[Cause.ISSUE] += account.stalls[Cause.ISSUE] - issue
        last[Cause.DRAIN] += account.stalls[Cause.DRAIN]
    return {index: dict(stalls) for index, stalls in result.items()}


def by_source(run: Run, account: Account) -> list[SourceCycles]:
    """The costliest first. A wait's stall belongs to the wait's own line, which is that of the use."""
    kernel = run.kernel
    lines: dict[str | None, set[int]] = defaultdict(set)
    sums: dict[str | None, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for index, stalls in stalls_by_instruction(run, account).items():
        source = kernel.source_of(index)
        lines[source].add(kernel.instructions[index].line)
        for cause, cycles in stalls.items():
            sums[source][str(cause)] += cycles
    rows = [
        SourceCycles(
            source,
            tuple(sorted(lines[source])),
            sum(causes.values()),
            {cause: n for cause, n in sorted(causes.items(), key=lambda item: -item[1]) if abs(n) > 1e-6},
        )
        for source, causes in sums.items()
    ]
    return sorted(rows, key=lambda row: -row.cycles)
