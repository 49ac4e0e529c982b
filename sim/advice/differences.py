"""What differs between two builds, and what each difference costs.

A cause's cost in one build is the time that a run without it saves. A difference costs B's less A's.
"""

from __future__ import annotations

import difflib
import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from waitsim.sim.advice import spills
from waitsim.sim.advice.records import AdviceKind, Difference
from waitsim.sim.advice.trials import Removal, Trials, show_lines, time_of
from waitsim.sim.execute.footprints import LdsUse
from waitsim.sim.ir.records import Instruction, Kernel
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.timing.summary import SimulationRecord

_MOST_WAITS = 4  # that are tried alone
_ALIKE = 0.05  # amounts this close are not a difference
_MOST_DIFFED = 1500  # instructions, beyond which the diff takes shortcuts
_HIT_RATE_STEP = 0.05


class _Side(Trials):
    def __init__(self, simulation: SimulationRecord, whole_launch: bool) -> None:
        super().__init__(simulation.subject, simulation.run)
        self.whole_launch = whole_launch
        self.waves = self.subject.launch.waves * (
            math.prod(self.subject.launch.grid or ()) if whole_launch else 1
        )
        self.time = time_of(self.run, whole_launch)

    def saved_by(self, removal: Removal | None) -> float:
        """In microseconds."""
        if removal is None:
            return 0.0
        before, after = (time_of(run, self.whole_launch) for run in (self.quick_run, self.simulate(removal)))
        return self.time * (1 - after / before)

    def lines(self, indices: Sequence[int]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self.code[index].line for index in indices))


def differences_of(a: SimulationRecord, b: SimulationRecord, whole_launch: bool) -> list[Difference]:
    """The costliest first, and the changed lines last. Their cost is what the others leave unexplained."""
    old, new = _Side(a, whole_launch), _Side(b, whole_launch)
    found = [d for finder in (_waits, _spills, _conflicts, _occupancy, _locality) for d in finder(old, new)]
    found.sort(key=lambda difference: -abs(difference.cost_percent or 0))
    a_indices, b_indices = changed_instructions(old.kernel, new.kernel)
    if a_indices or b_indices:
        rest = 100 * (new.time / old.time - 1) - sum(difference.cost_percent or 0 for difference in found)
        lines = old.lines(a_indices), new.lines(b_indices)
        found.append(Difference("lines", *lines, rest, _describe_lines(old, new, a_indices, b_indices)))
    return found


def changed_instructions(a: Kernel, b: Kernel) -> tuple[list[int], list[int]]:
    """The indices in each that a diff of their instructions leaves unmatched. Labels' names do not count."""

    def key(instruction: Instruction) -> str:
        if instruction.wait is not None:
            return str(instruction.wait)
        return instruction.text if instruction.target is None else instruction.opcode

    old, new = ([key(instruction) for instruction in kernel.instructions] for kernel in (a, b))
    matcher = difflib.SequenceMatcher(None, old, new, autojunk=len(new) > _MOST_DIFFED)
    changes = [ranges for tag, *ranges in matcher.get_opcodes() if tag != "equal"] if old != new else []
    return (
        [index for start, stop, _, _ in changes for index in range(start, stop)],
        [index for _, _, start, stop in changes for index in range(start, stop)],
    )


def _describe_lines(a: _Side, b: _Side, a_indices: list[int], b_indices: list[int]) -> str:
    if len(a_indices) == len(b_indices) == 1:
        old, new = a.code[a_indices[0]], b.code[b_indices[0]]
        if new.text == old.text:
            return f"`{new.text}` has moved from line {old.line} of A to line {new.line} of B."
        return f"Line {new.line} of B has `{new.text}`, where line {old.line} of A has `{old.text}`."
    places = [
        f"{len(indices):,} of {name}'s {len(side.code):,} instructions ({side.place(indices)})"
        for name, side, indices in (("A", a, a_indices), ("B", b, b_indices))
        if indices
    ]
    added = Counter[str]()
    for sign, side in (-1, a), (1, b):
        for index in side.executed():
            added[side.code[index].opcode] += round(sign * side.account.hits[index] * side.waves / b.waves)
    largest = sorted(added, key=lambda opcode: -abs(added[opcode]))[:3]
    counts = [f"{added[opcode]:+,} {opcode}" for opcode in largest if added[opcode]]
    mix = f" For the work of one of its waves, B runs {', '.join(counts)}." * bool(counts)
    return f"{' and '.join(places)} have no match in the other.{mix}"


def _waits(a: _Side, b: _Side) -> Iterator[Difference]:
    """Where the builds have the same opcodes in the same order, each changed wait is put back in B alone."""
    skeletons = [[op.opcode.replace("s_nop", "s_waitcnt") for op in side.code] for side in (a, b)]
    if skeletons[0] != skeletons[1]:
        return
    changed = [index for index, old in enumerate(a.code) if old.wait != b.code[index].wait]
    changed.sort(key=lambda index: -abs(a.account.stall_cycles[index] - b.account.stall_cycles[index]))
    for index in changed[:_MOST_WAITS]:
        old, new = a.code[index], b.code[index]
        # A wait that became a nop, or the reverse, is taken out of the build that has it.
        side, sign, other = (b, 1, old.wait) if new.wait else (a, -1, None)
        removal = Removal({index: other}) if other else Removal(what_if=WhatIf(free=frozenset([index])))
        message = f"Line {new.line} of B has {new.wait or 'no wait'}, where A has {old.wait or 'no wait'}."
        cost = 100 * sign * side.saved_by(removal) / a.time
        yield Difference(AdviceKind.WAIT.value, (old.line,), (new.line,), cost, message)


def _cost(a: _Side, b: _Side, removals: Sequence[Removal | None]) -> float:
    return 100 * (b.saved_by(removals[1]) - a.saved_by(removals[0])) / a.time


def _differ(a: float, b: float) -> bool:
    return not math.isclose(a, b, rel_tol=_ALIKE)


def _where(name: str, lines: tuple[int, ...]) -> str:
    return f"in {name}" + f" ({show_lines(lines)})" * bool(lines)


def _spills(a: _Side, b: _Side) -> Iterator[Difference]:
    counts = [float(side.account.hits[spills.scratch_accesses(side.kernel)].sum()) for side in (a, b)]
    if _differ(counts[0] * a.waves, counts[1] * b.waves):
        found = [next(spills.suspects(side), None) for side in (a, b)]
        old, new = (
            side.lines(spill.indices if spill else ()) for side, spill in zip((a, b), found, strict=True)
        )
        message = (
            f"A wave makes {counts[1]:,.0f} scratch accesses {_where('B', new)}, "
            f"and {counts[0]:,.0f} {_where('A', old)}."
        )
        cost = _cost(a, b, [spill.removal if spill else None for spill in found])
        yield Difference(AdviceKind.SPILL.value, old, new, cost, message)


def _conflicting(side: _Side) -> list[int]:
    """The costliest first."""
    cycles = np.zeros(len(side.code))
    for program in side.programs:
        conflicts = [use.conflict_cycles if isinstance(use, LdsUse) else 0 for use in program.uses]
        cycles += np.bincount(program.indices[program.memory_positions(side.kernel)], conflicts, len(cycles))
    return sorted(np.flatnonzero(cycles).tolist(), key=lambda index: -cycles[index])


def _conflicts(a: _Side, b: _Side) -> Iterator[Difference]:
    if _differ(a.run.lds_conflict_cycles * a.waves, b.run.lds_conflict_cycles * b.waves):
        indices = _conflicting(a), _conflicting(b)
        old, new = a.lines(indices[0]), b.lines(indices[1])
        message = (
            f"Conflicts add {b.run.lds_conflict_cycles:,.0f} LDS cycles a wave {_where('B', new)}, "
            f"and {a.run.lds_conflict_cycles:,.0f} {_where('A', old)}."
        )
        removals = [Removal(what_if=WhatIf(conflict_free=frozenset(own))) if own else None for own in indices]
        yield Difference(AdviceKind.BANK_CONFLICT.value, old, new, _cost(a, b, removals), message)


def _occupancy(a: _Side, b: _Side) -> Iterator[Difference]:
    """The build with fewer workgroups on a CU is run with the other's. Other tiles cannot be exchanged so."""
    waves = [side.subject.resident * side.subject.launch.waves / SIMDS for side in (a, b)]
    if waves[0] == waves[1]:
        return
    cost = None
    if a.waves == b.waves and a.subject.launch.waves == b.subject.launch.waves:
        more = Removal(resident=max(a.subject.resident, b.subject.resident))
        cost = _cost(a, b, (None, more) if waves[1] < waves[0] else (more, None))
    old, new = (
        f"{side.subject.resident} ({side.kernel.vgprs} VGPRs, {side.subject.lds_bytes:,} bytes of LDS)"
        for side in (a, b)
    )
    message = (
        f"The workgroups on a CU are {new} in B, and {old} in A: {waves[1]:g} and {waves[0]:g} waves a SIMD."
    )
    yield Difference(AdviceKind.OCCUPANCY.value, (), (), cost, message)


def _locality(a: _Side, b: _Side) -> Iterator[Difference]:
    """Spills change the hit rate too, so it is a difference of its own only without them."""
    old, new = (side.run.hit_rates["l2"] for side in (a, b))
    has_spills = any(spills.scratch_accesses(side.kernel) for side in (a, b))
    if a.whole_launch and abs(new - old) >= _HIT_RATE_STEP and not has_spills:
        cost = _cost(a, b, [Removal(ideal_reuse=True)] * 2)
        message = f"{new:.0%} of B's requests hit the L2, and {old:.0%} of A's."
        yield Difference(AdviceKind.LOCALITY.value, (), (), cost, message)
