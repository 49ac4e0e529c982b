"""Breaks the shared compiled kernels in small ways, and counts how many of the breaks the proof catches.

Whether a mutant really races is decided by a concrete run under the oracle of tests/oracle, not by the proof.
"""

import dataclasses
import json
import random
import re
from collections import Counter
from typing import NamedTuple

import concrete  # also puts tests/ on the path
from doc_table import DATA, parser, publish, table

from oracle.races import first_race
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.records import Kind, Space
from waitsim.sim.proof.prover import prove
from waitsim.validation.inputs import open_subject

KINDS = ("loosen a wait", "drop a barrier", "move a wait past its barrier", "shift a slot")
OUTCOMES = ("caught", "unknown", "missed", "equivalent, safe", "equivalent, not safe")


class Mutant(NamedTuple):
    kind: str
    lines: dict  # the new text of each line that changes
    races: bool


class Original:
    def __init__(self, name):
        entry = json.loads((DATA / "kernels/index.json").read_text())[name]
        options = {"kernel": entry["kernel"], "workgroup": 64 * entry["waves"]}
        arguments = {each["offset"]: each["value"] for each in entry["args"] if "value" in each}
        # LDS has its full size, so that a shifted slot is caught for its race and not for its range.
        given = open_subject(DATA / "kernels" / name, args=arguments, **options)
        self.kernel = given.kernel
        self.launch = dataclasses.replace(given.launch, lds_bytes=2**18)
        self.without_arguments = dataclasses.replace(self.launch, kernarg={})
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
            yield self.run_again(KINDS[3], {each.line: _shifted(each, self.step_for(each, rng))})

    def step_for(self, instruction, rng):
        """A distance to another access's bytes: one that seems to race, if a few tries find it."""
        firsts = {}
        for event in self.traces[0] + self.traces[-1]:
            if event.lds:
                firsts.setdefault(event.line, set()).add((event.lds & -event.lds).bit_length() - 1 & -256)
        own = min(firsts.get(instruction.line, [0]))
        steps = {each - own for starts in firsts.values() for each in starts} - {0}
        steps = sorted(step for step in steps if _shifted(instruction, step)) or [256]
        for step in rng.sample(steps, min(len(steps), 6)):
            moved = [
                [
                    e._replace(lds=e.lds << own + step >> own) if e.line == instruction.line else e
                    for e in trace
                ]
                for trace in self.traces
            ]
            if first_race(moved):
                break
        return step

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
    """The instruction with its LDS address `step` bytes on; None if that cannot be written."""
    access = instruction.access
    if access is not None and access.to_lds:
        save, restore = "s_cselect_b32 ttmp0, 1, 0", "s_cmp_eq_u32 ttmp0, 1"  # SCC
        moved = (f"s_add_i32 m0, m0, {step}", "s_nop 0", instruction.text, f"s_sub_i32 m0, m0, {step}")
        return "\n".join((save, *moved, restore))
    if access is None or access.space is not Space.LDS or len(access.offsets) > 1:
        return None
    offset = access.offsets[0] + step
    return (
        f"{re.sub(r' offset:[0-9]+', '', instruction.text)} offset:{offset}" if 0 <= offset < 2**16 else None
    )


def main():
    options = parser(__doc__)
    options.add_argument("--most", type=int, default=5, help="mutants of each kind in each kernel")
    options.add_argument("names", nargs="*", help="files of tests/data/kernels (default: all)")
    given = options.parse_args()
    counts, missed = Counter(), 0
    for name in given.names or json.loads((DATA / "kernels/index.json").read_text()):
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
