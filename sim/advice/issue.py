"""Instruction issue: the source line, and the class of instruction, that take most of a wave's turns."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath

from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.trials import Removal, Suspect, Trials, Wording
from waitsim.sim.ir.costs import costs_of
from waitsim.sim.ir.records import Kind, Unit
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.target.machine import SIMDS

_FLOAT, _INTEGER = "float arithmetic", "integer arithmetic"
_DIVISION, _INTEGER_DIVISION = "float division", "integer division"
# Each class, the opcodes that it takes if no earlier one has, and what usually helps.
_CLASSES = {
    _DIVISION: (r"v_div_", "Multiply by a reciprocal, or allow fast division."),
    _INTEGER_DIVISION: (r"v_rcp_iflag", "Divide by constants or powers of two, or step the index instead."),
    "nops": (r"s_nop", "Put independent work between dependent instructions, in place of the nops."),
    "scalar": (r"s_", "Unroll the loop, or hoist what does not change."),
    "transcendentals": (
        r"v_(exp|log|rcp|rsq|sqrt|sin|cos)_",
        "Compute fewer of them, or overlap them with matrix instructions.",
    ),
    "conversions": (r"v_(cvt|perm_|pack_)", "Convert once, outside the loop, or use the packed conversions."),
    "cross-lane moves": (
        r"v_(readlane|writelane|readfirstlane|permlane)",
        "Keep fewer scalars live, since these are often SGPR spills, or reduce across lanes after the loop.",
    ),
    "moves": (
        r"v_(mov|pk_mov|accvgpr|swap)",
        "Unroll to rotate registers without copies, and keep what the VALU touches out of AGPRs.",
    ),
    "compares and selects": (r"v_(cmp|cndmask)", "Mask only the edge tiles, in a loop of their own."),
    _FLOAT: (r".*_b?f(16|32|64)", "Hoist or fuse it, fold constant factors, or use packed math."),
    _INTEGER: (r"", "Hoist the address arithmetic, step a scalar base, and use 32-bit offsets."),
}
_VALU_BOUND = 0.7
_MULTIPLY_ADD = re.compile(r"v_(pk_)?(fma|ma[cd]|dot)")


def class_of(opcode: str) -> str:
    return next(name for name, (pattern, _) in _CLASSES.items() if re.match(pattern, opcode))


def suspects(trials: Trials) -> Iterator[Suspect]:
    """Without matrix instructions, multiply-adds are the work that the peak counts, so never a cost to cut.

    Nor is other float arithmetic then, unless the VALU is the limit.
    """
    code, busy = trials.code, trials.run.utilisation
    costs = costs_of(code, trials.subject.machine)
    classes = {
        index: class_of(code[index].opcode)
        for index in trials.executed()
        if code[index].kind is Kind.COMPUTE
        and (code[index].unit in (Unit.VALU, Unit.SALU) or code[index].opcode == "s_nop")
    }
    # A division expands to plain arithmetic around one telltale opcode.
    divisions = {
        code[i].source: name for i, name in classes.items() if name in (_DIVISION, _INTEGER_DIVISION)
    }
    for index, name in classes.items():
        if code[index].source and code[index].source in divisions and name != "scalar":
            classes[index] = divisions[code[index].source]
    for index in [index for index, name in classes.items() if name == _DIVISION]:
        if code[index].opcode.startswith("v_rcp"):  # the fast form needs it too
            del classes[index]
    if not busy["matrix"]:
        for index in [index for index, name in classes.items() if name == _FLOAT]:
            if busy["valu"] < _VALU_BOUND or _MULTIPLY_ADD.match(code[index].opcode):
                del classes[index]
    cycles = {index: float(trials.account.hits[index]) * costs[index].issue_cycles for index in classes}
    by_source, by_class = defaultdict(list), defaultdict(list)
    for index in sorted(cycles, key=lambda index: -cycles[index]):
        by_class[classes[index]].append(index)
        if code[index].source:
            by_source[code[index].source].append(index)

    def total(indices: list[int]) -> float:
        return sum(cycles[index] for index in indices)

    line = max(by_source.values(), key=total, default=[])
    others = ([index for index in indices if index not in line] for indices in by_class.values())
    waves_per_simd = trials.subject.launch.waves / SIMDS
    for indices in filter(None, (line, max(others, key=total, default=[]))):
        of_life = float(trials.account.row_cycles[indices].sum()) / trials.run.cycles
        of_simd = total(indices) * waves_per_simd / trials.run.cycles_per_workgroup
        tally = Counter[str]()
        for index in indices:
            tally[classes[index]] += round(cycles[index])
        yield Suspect(
            AdviceKind.ISSUE,
            tuple(indices),
            max(of_life, of_simd),
            Removal(what_if=WhatIf(free=frozenset(indices))),
            partial(_wording, trials, indices, tally, indices is line),
            is_symptom=True,
        )


def _wording(trials: Trials, indices: list[int], cycles: Counter[str], is_one_line: bool) -> Wording:
    main = cycles.most_common(1)[0][0]
    runs = Counter[str]()
    for index in indices:
        runs[trials.code[index].opcode] += round(trials.account.hits[index])
    opcodes = ", ".join(opcode for opcode, _ in runs.most_common(3))
    what, title = main, f"cut the {main}" + " instructions" * (main == "scalar")
    if is_one_line:
        source = PurePath(str(trials.kernel.source_of(indices[0]))).name
        parts = [
            f"{name} {count / cycles.total():.0%}"
            for name, count in cycles.most_common(3)
            if 20 * count >= cycles.total()
        ]
        what = f"{source}: {', '.join(parts) if len(parts) > 1 else main}"
        title = f"{title} at {source}"
    return Wording(
        title,
        f"A wave issues {runs.total():,} instructions in {cycles.total():,} cycles for {what} ({opcodes}).",
        f"{_CLASSES[main][1]} The gain is that of removing them.",
    )
