"""Loosens waits and drops barriers in shipped kernels, and counts the breaks that the proof misses.

Only kernels without an ordering finding are used. The oracle of tests/oracle says whether a mutant races,
from one concrete run. The proof is not given that run's arguments.
"""

import dataclasses
import random
from collections import Counter

import concrete
import corpus
from doc_table import parser, publish, table

from oracle.races import first_race
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kind
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Problem, Severity
from waitsim.sim.target.counters import COUNTERS
from waitsim.validation.listings import open_code

KINDS = ("loosen a wait", "drop a barrier")
OUTCOMES = ("caught", "unknown", "missed", "equivalent")
MOST_STEPS = 8_000  # of each wave; a race in the first part of a run is a race


def outcome_of(kernel, launch):
    findings = Prover(kernel, launch).findings
    severities = {finding.severity for finding in findings if finding.kind is not Problem.WAIT_STATE}
    return (
        "caught" if Severity.HAZARD in severities else "unknown" if Severity.DOUBT in severities else "missed"
    )


def widest_run(kernel, launch):
    """Of a few runs in which all arguments have one value, that which reaches the most code."""

    def run(value):
        kernarg = {offset: value >> 8 * (offset % 4) & 0xFF for offset in range(1024)} | dict(launch.kernarg)
        return concrete.traces(kernel, dataclasses.replace(launch, kernarg=kernarg), MOST_STEPS)

    # With the last, hipBLASLt does not split the sum between workgroups, and so enters its main loop.
    return max(map(run, (2, 1024, 0x4001)), key=lambda traces: len({event.line for event in traces[0]}))


def mutants(kernel, traces, rng, most):
    """Yields each one's kind, and the kernel if it races. A wait is loosened until it does."""
    ran = {event.line for trace in traces for event in trace}
    code = [(index, op) for index, op in enumerate(kernel.instructions) if op.line in ran]
    counts = [(i, op, c) for i, op in code if op.wait for c in COUNTERS if op.wait[c] < c.capacity]
    for index, op, counter in rng.sample(counts, min(most, len(counts))):
        looser = (
            op.wait.with_counts({counter: min(op.wait[counter] + by, counter.capacity)}) for by in (1, 63)
        )
        racing = next((w for w in looser if first_race(traces, waits={op.line: (w.vmcnt, w.lgkmcnt)})), None)
        yield KINDS[0], racing and kernel.with_waits({index: racing})
    barriers = [op for _, op in code if op.kind is Kind.BARRIER]
    for op in rng.sample(barriers, min(most, len(barriers))):
        yield KINDS[1], first_race(traces, dropped={op.line}) and Edit(kernel).remove(op.id).apply()


def main():
    options = parser(__doc__)
    corpus.add_arguments(options, size=60)
    options.add_argument("--most", type=int, default=2, help="mutants of each kind in each kernel")
    given = options.parse_args()
    counts, families, refuted = Counter(), Counter(), 0
    for shipped in corpus.sample(given.sources, given.unpack, given.size, given.seed):
        opened = open_code(shipped.path, {"kernel": shipped.kernel})
        kernel, launch = opened.kernel, opened.launch
        if any(op.doubt for op in kernel.instructions) or outcome_of(kernel, launch) != "missed":
            continue
        families[shipped.family] += 1
        traces = widest_run(kernel, dataclasses.replace(launch, workgroup=Prover(kernel, launch).workgroup))
        if race := first_race(traces):
            refuted += 1
            print(f"{shipped.path.name}: no ordering finding, but {race}", flush=True)
            continue
        for kind, mutant in mutants(kernel, traces, random.Random(shipped.kernel), given.most):
            outcome = outcome_of(mutant, launch) if mutant else "equivalent"
            counts[kind, outcome] += 1
            print(f"{shipped.path.name}: {kind}: {outcome}", flush=True)
    rows = [(kind, *(counts[kind, outcome] for outcome in OUTCOMES)) for kind in KINDS]
    summary = (
        f"They come from the {families.total()} kernels, in {len(families)} families, that have no ordering "
        f"finding among the sample's first {given.size}. The oracle finds a race in {refuted} as shipped."
    )
    header = ("Mutation", *(outcome.capitalize() for outcome in OUTCOMES))
    publish("production.md", "mutants", f"{table(header, rows)}\n\n{summary}", given.write)
    return int(bool(refuted or any(counts[kind, "missed"] for kind in KINDS)))


if __name__ == "__main__":
    raise SystemExit(main())
