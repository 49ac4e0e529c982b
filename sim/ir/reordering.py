"""Notices when one kernel is another with its instructions reordered, and then computes something else."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.dependences import ENTRY, reaching_definitions
from waitsim.sim.ir.records import Instruction, Kernel, Kind, Space, register_name

_LEAST_SHARED = 0.9  # of the instructions; builds that differ by more were compiled anew
_MOST_CHANGES = 20


@dataclass(frozen=True)
class FlowChange:
    a_line: int
    b_line: int
    other_b_line: int
    message: str  # with B's lines


def changed_data_flow(a: Kernel, b: Kernel) -> list[FlowChange]:
    """Where an instruction of B gets another value than in A, or may, because of their order."""
    to_b = _matched(a, b)
    order = [to_b[index] for index in sorted(to_b)]
    sizes = (sum(map(_is_matched_on, kernel.instructions)) for kernel in (a, b))
    if order == sorted(order) or len(order) < _LEAST_SHARED * max(sizes) - 1:
        return []
    found = itertools.chain(_through_registers(a, b, to_b), _through_memory(a, b, to_b))
    return list(itertools.islice(found, _MOST_CHANGES))


def _is_matched_on(instruction: Instruction) -> bool:
    return instruction.wait is None and instruction.target is None and instruction.opcode != "s_nop"


def _matched(a: Kernel, b: Kernel) -> dict[int, int]:
    """From A's indices to B's. Instructions with the same text pair up in order, if both have as many."""
    by_text: dict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, kernel in enumerate((a, b)):
        for index, instruction in enumerate(kernel.instructions):
            if _is_matched_on(instruction):
                by_text[instruction.text][side].append(index)
    equal = (sides for sides in by_text.values() if len(sides[0]) == len(sides[1]))
    return dict(pair for in_a, in_b in equal for pair in zip(in_a, in_b, strict=True))


def _through_registers(a: Kernel, b: Kernel, to_b: dict[int, int]) -> Iterator[FlowChange]:
    in_a, in_b = (reaching_definitions(ControlFlowGraph(kernel)) for kernel in (a, b))
    renamed, code = to_b | {ENTRY: ENTRY}, b.instructions
    known, told = set(renamed.values()), set()

    def origin(writers: set[int]) -> str:
        lines = sorted(code[writer].line for writer in writers if writer != ENTRY)
        return f"from line {' or '.join(map(str, lines[:3]))}" if lines else "as it was at the start"

    for (reader, register), writers in sorted(in_a.items()):
        now = set(in_b.get((to_b.get(reader, ENTRY), register), ()))
        if not now or not now <= known or not writers <= renamed.keys():
            continue
        before = {renamed[writer] for writer in writers}
        if now != before and reader not in told:
            told.add(reader)
            new = code[to_b[reader]]
            other = max(now - before or before - now)
            message = (
                f"{new.opcode} at line {new.line} gets {register_name(register)} {origin(now)}; "
                f"in A's order it came {origin(before)}"
            )
            yield FlowChange(
                a.instructions[reader].line, new.line, code[other].line if other >= 0 else new.line, message
            )


def _through_memory(a: Kernel, b: Kernel, to_b: dict[int, int]) -> Iterator[FlowChange]:
    code = a.instructions
    ordered = [k for k in sorted(to_b) if code[k].access is not None or code[k].kind is Kind.BARRIER]
    passed: list[int] = []  # by their place in B
    for later in ordered:
        position = len(passed)
        while position and to_b[passed[position - 1]] > to_b[later]:
            position -= 1
        rivals = ((earlier, _shared_memory(code[earlier], code[later])) for earlier in passed[position:])
        if rival := next(((earlier, why) for earlier, why in rivals if why), None):
            first, second = b.instructions[to_b[later]], b.instructions[to_b[rival[0]]]
            message = (
                f"{first.opcode} at line {first.line} now precedes {second.opcode} at line {second.line}"
            )
            yield FlowChange(code[later].line, first.line, second.line, f"{message}, {rival[1]}")
        passed.insert(position, later)


def _shared_memory(one: Instruction, other: Instruction) -> str | None:
    uses = [_memory_uses(one), _memory_uses(other)]
    if Kind.BARRIER in (one.kind, other.kind):
        return (
            "so other waves' LDS accesses may fall on its other side"
            if any("LDS" in use for use in uses)
            else None
        )
    shared = (memory for memory in uses[0] if memory in uses[1] and (uses[0][memory] or uses[1][memory]))
    return next((f"and they may touch the same {memory} bytes" for memory in shared), None)


def _memory_uses(instruction: Instruction) -> dict[str, bool]:
    """For each memory that it may touch, whether it writes."""
    access = instruction.access
    if access is None or not (access.reads or access.writes):
        return {}
    names = {Space.LDS: ["LDS"], Space.SCRATCH: ["scratch"], Space.FLAT: ["LDS", "global", "scratch"]}
    uses = dict.fromkeys(names.get(access.space, ["global"]), access.writes)
    return uses | {"LDS": True} if access.to_lds else uses
