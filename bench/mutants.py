"""Breaks the shared compiled kernels in small ways, and counts how many of the breaks the proof catches.

Whether a mutant really races is decided by a concrete run under the oracle of tests/oracle, not by the proof.
"""

import dataclasses
import json
import random
import re
from collections import Counter
from typing import NamedTuple

import concrete
from doc_table import SHARED, parser, publish, table
from oracle.races import first_race

from waitsim.api.subject import open_subject
from waitsim.sim.isa.reader import parse_kernel
from waitsim.sim.isa.records import M0, Kind, Space
from waitsim.sim.proof.prover import prove

KINDS = ("loosen a wait", "drop a barrier", "move a wait past its barrier", "shift a slot")
OUTCOMES = ("caught", "unknown", "missed", "equivalent, safe", "equivalent, not safe")


class Mutant(NamedTuple):
    kind: str
    lines: dict  # the new text of each line that changes
    races: bool


class Original:
    def __init__(self, name):
        entry = json.loads((SHARED / "kernels/index.json").read_text())[name]
        options = {"kernel": entry["kernel"], "workgroup": 64 * entry["waves"]}
        arguments = {each["offset"]: each["value"] for each in entry["args"] if "value" in each}
        # LDS has its full size, so that a shifted slot is caught for its race and not for its range.
        given = open_subject(SHARED / "kernels" / name, args=arguments, **options)
        self.kernel = given.kernel
        self.launch = dataclasses.replace(given.launch, lds_bytes=2**18)
        self.without_arguments = dataclasses.replace(self.launch, kernarg={})
        self.lds_bytes = entry["lds_bytes"]
        self.traces = concrete.traces(self.kernel, self.launch)
        assert first_race(self.traces) is None, f"the oracle finds a race in {name} as it is"
        ran = {event.line for trace in self.traces for event in trace}
        self.code = [each for each in self.kernel.instructions if each.line in ran]

    def edited(self, lines):
        text = "\n".join(lines.get(n, each) for n, each in enumerate(self.kernel.text.split("\n"), 1))
        return parse_kernel(text, self.kernel.path, self.kernel.name, self.kernel.arch)

    def mutants(self, rng, most):
        """Up to `most` of each kind."""

        def some(places):
            return rng.sample(places, min(most, len(places)))

        waits = [each for each in self.code if each.kind is Kind.WAIT]
        counters = [(w, k) for w in waits for k, top in enumerate((63, 15)) if _counts(w)[k] < top]
        yield from (self.loosened(*each) for each in some(counters))
        for each in some([each for each in self.code if each.kind is Kind.BARRIER]):
            yield Mutant(KINDS[1], {each.line: "s_nop 0"}, self.races(dropped={each.line}))
        for wait, barrier in some(self.waits_before_barriers()):
            yield self.run_again(KINDS[2], {wait.line: "s_nop 0", barrier.line: f"s_barrier\n{wait.text}"})
        for each in some([each for each in self.code if _shifted(each, 0)]):
            step = rng.choice((256, 1024, *(self.lds_bytes // n // 16 * 16 for n in (2, 3, 4))))
            yield self.run_again(KINDS[3], {each.line: _shifted(each, step)})

    def races(self, **changes):
        return first_race(self.traces, **changes) is not None

    def run_again(self, kind, lines):
        return Mutant(kind, lines, first_race(concrete.traces(self.edited(lines), self.launch)) is not None)

    def loosened(self, wait, counter):
        """The wait at the least count that races: the hardest to catch. If none does, at the greatest."""

        def counts(number):
            return tuple(number if k == counter else each for k, each in enumerate(_counts(wait)))

        low, high = _counts(wait)[counter], (63, 15)[counter]
        races = self.races(waits={wait.line: counts(high)})
        while races and high - low > 1:
            middle = min((low + high) // 2, 2 * low + 1 - _counts(wait)[counter])
            low, high = (low, middle) if self.races(waits={wait.line: counts(middle)}) else (middle, high)
        return Mutant(KINDS[0], {wait.line: "s_waitcnt vmcnt({}) lgkmcnt({})".format(*counts(high))}, races)

    def waits_before_barriers(self):
        pairs, wait = [], None
        for each in self.code:
            if each.kind is Kind.BARRIER and wait:
                pairs.append((wait, each))
            if each.kind is not Kind.COMPUTE:
                wait = each if each.kind is Kind.WAIT else None
        return pairs

    def outcomes(self, mutant):
        """With the arguments of the concrete run, and with none."""
        kernel = self.edited(mutant.lines)
        verdicts = [prove(kernel, launch).verdict for launch in (self.launch, self.without_arguments)]
        if mutant.races:
            return [{"unsafe": "caught", "unknown": "unknown", "safe": "missed"}[each] for each in verdicts]
        return [OUTCOMES[3 if each == "safe" else 4] for each in verdicts]


def _counts(instruction):
    return instruction.wait.vmcnt, instruction.wait.lgkmcnt


def _shifted(instruction, step):
    """The instruction with its LDS address `step` bytes on; None if it sets no such address."""
    if instruction.kind is Kind.COMPUTE and M0 in instruction.writes:
        return (
            f"{instruction.text}\ns_cselect_b32 ttmp0, 1, 0\ns_add_u32 m0, m0, {step}\ns_cmp_eq_u32 ttmp0, 1"
        )
    access = instruction.access
    if access is None or access.space is not Space.LDS or len(access.offsets) > 1:
        return None
    return f"{re.sub(r' offset:[0-9]+', '', instruction.text)} offset:{(access.offsets[0] + step) % 2**16}"


def main():
    options = parser(__doc__)
    options.add_argument("--most", type=int, default=8, help="mutants of each kind in each kernel")
    options.add_argument("names", nargs="*", help="files of ../shared/kernels (default: all)")
    given = options.parse_args()
    counts, missed = Counter(), 0
    for name in given.names or json.loads((SHARED / "kernels/index.json").read_text()):
        original = Original(name)
        for mutant in original.mutants(random.Random(name), given.most):
            outcomes = original.outcomes(mutant)
            counts.update((mutant.kind, outcome, k) for k, outcome in enumerate(outcomes))
            missed += "missed" in outcomes
            if set(outcomes) - {"caught", "equivalent, safe"}:
                print(f"{name}: {mutant.lines}: {' / '.join(outcomes)}", flush=True)
    rows = [
        (kind, *(f"{counts[kind, outcome, 0]} / {counts[kind, outcome, 1]}" for outcome in OUTCOMES))
        for kind in KINDS
    ]
    header = ("Mutation (with / without arguments)", *(each.capitalize() for each in OUTCOMES))
    publish("ordering.md", "mutants", table(header, rows), given.write)
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
