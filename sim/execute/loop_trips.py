"""Shares out the assumed trips among a kernel's loops of unknown bound.

Only a main loop gets them all. A loop over tiles around it runs once, and so does a slight loop inside it.
What is left over from unrolling takes a few trips, as does the masked copy of a loop.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping, Set
from typing import NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Unit

_MASKED_TRIPS = 2  # the tiles that straddle an edge or the diagonal
_FLOAT_OPERATION = re.compile(r"v_(?:pk_)?(fma|add|sub|mul|max|min|exp|log|rcp|rsq|sqrt)c?3?_b?f[0-9]+")


class _TripWork(NamedTuple):
    """Of a loop's own blocks, without the loops inside it."""

    matrix: int
    loaded_bytes: int
    stored_bytes: int
    lds_bytes: int
    instructions: int
    arithmetic: frozenset[str]

    @property
    def amounts(self) -> tuple[int, ...]:
        return self.matrix, self.loaded_bytes, self.stored_bytes, self.lds_bytes


def share_trips(cfg: ControlFlowGraph, bounds: Mapping[int, Set[int]], trips: int) -> dict[int, int]:
    """The trips of each loop in `bounds`, which has the unknown arguments that its exit tests, by header."""
    work = {header: _work_of(cfg, header) for header in bounds}
    around = {h: [outer for outer in cfg.blocks[h].loops if outer in bounds and outer != h] for h in bounds}
    shares = dict.fromkeys(bounds, trips)
    for header, outers in around.items():
        if any(_is_slight(work[header], work[outer]) for outer in outers):
            shares[header] = 1
    for header, outers in around.items():
        if shares[header] > 1:
            shares |= dict.fromkeys(outers, 1)
    in_order = sorted(bounds, key=lambda header: cfg.blocks[header].order)
    for earlier, later in itertools.pairwise(header for header in in_order if shares[header] > 1):
        if around[earlier] != around[later] or shares[earlier] < trips:
            continue
        if bounds[earlier] and bounds[later] and bounds[earlier].isdisjoint(bounds[later]):
            continue
        smaller, larger = sorted((later, earlier), key=lambda header: work[header].instructions)
        if (unrolled := _unroll_factor(work[larger], work[smaller])) > 1:
            shares[smaller] = min(unrolled // 2, trips)
        elif work[smaller].matrix and _is_masked_copy(work[larger], work[smaller]):
            shares[larger] = min(_MASKED_TRIPS, trips)
    return shares


def _work_of(cfg: ControlFlowGraph, header: int) -> _TripWork:
    own = [block for block in cfg.body(cfg.blocks[header]) if block.loops[-1] == header]
    code = [cfg.instructions[index] for block in own for index in block.indices]
    accesses = [(instruction.unit, instruction.access) for instruction in code if instruction.access]
    in_memory = [access for unit, access in accesses if unit is not Unit.LDS]
    operations = (_FLOAT_OPERATION.match(instruction.opcode) for instruction in code)
    return _TripWork(
        sum(instruction.unit is Unit.MATRIX for instruction in code),
        sum(access.size_bytes for access in in_memory if not access.writes),
        sum(access.size_bytes for access in in_memory if access.writes),
        sum(access.size_bytes * len(access.offsets) for unit, access in accesses if unit is Unit.LDS),
        len(code),
        frozenset(operation[1] for operation in operations if operation),
    )


def _is_slight(inner: _TripWork, outer: _TripWork) -> bool:
    """Whether the outer loop does the kernel's work, and the inner one only serves it."""
    return (outer.matrix > 0 and not inner.matrix) or (any(outer.amounts) and not any(inner.amounts))


def _unroll_factor(main: _TripWork, remainder: _TripWork) -> int:
    """How many trips of `remainder` do the work of one of `main`; 0 if no number does."""
    factor = max(main.amounts) // max(*remainder.amounts, 1)
    is_multiple = main.amounts == tuple(factor * amount for amount in remainder.amounts)
    return factor if is_multiple and remainder.arithmetic == main.arithmetic else 0


def _is_masked_copy(masked: _TripWork, plain: _TripWork) -> bool:
    return masked.amounts[:3] == plain.amounts[:3] and masked.instructions > 1.05 * plain.instructions
