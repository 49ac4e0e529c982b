"""Finds the waits and barriers that may order global memory or atomics, which the proof does not follow.

It is a heuristic over the control-flow graph, and errs towards finding one.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import members_of, solve
from waitsim.sim.ir.records import Instruction, Kind, Space
from waitsim.sim.proof.ordering.pointers import ARGUMENTS, pointers_of
from waitsim.sim.target.counters import COUNTERS, Counter

_GLOBAL = (Space.GLOBAL, Space.BUFFER, Space.FLAT, Space.SCALAR)
_COMMUTES = re.compile(r"ds_(pk_)?(add|sub|min|max|and|or|xor)_")
_NamedPair = tuple[str, str]  # two instructions, by name
_Sets = dict[int, int]  # for each wait and barrier, a set of instructions with a bit for each index


class SyncRole(NamedTuple):
    reason: str
    counters: tuple[Counter, ...]
    # If False, it is only a guess at why the wait is there, which holds if the proof has no use for it.
    is_certain: bool = True


class GlobalSync:
    def __init__(self, cfg: ControlFlowGraph) -> None:
        self._cfg = cfg
        self._instructions = cfg.instructions
        self._signals = self._select(_signal)
        self._stores = self._select(
            lambda instruction: (
                _is_global(instruction, writes=True) or _space(instruction) is Space.WRITE_BACK
            )
        )
        self._loads = self._select(lambda instruction: _is_global(instruction, writes=False))
        self._coherent_loads = self._loads & self._select(_is_coherent)
        self._scalar = self._select(lambda instruction: _space(instruction) is Space.SCALAR)
        self._lds_atomics = self._select(
            lambda instruction: _space(instruction) is Space.LDS and _is_atomic(instruction)
        )
        self._acquires = self._select(_may_acquire)
        self._cache_operations = self._select(_is_cache_operation)
        self._barriers = self._select(lambda instruction: instruction.kind is Kind.BARRIER)
        self._in_functions = {i for block in cfg.blocks.values() if block.calls for i in block.indices}
        memory = self._select(lambda instruction: instruction.kind is Kind.MEMORY) | self._signals
        self._ahead, self._behind = (self._all(forward, memory) for forward in (False, True))
        self._next, self._previous = (self._nearest(forward, memory) for forward in (False, True))
        self._past_barrier = self._dataflow(
            False, lambda i, later: self._ahead[i] if self._barriers >> i & 1 else later
        )
        self._drains = {counter: self._select(partial(_drains, counter)) for counter in COUNTERS}
        self._in_flight = {
            counter: self._all(True, self._select(partial(_counts_on, counter)), self._drains[counter])
            for counter in COUNTERS
        }
        self._signals_before_drain = self._all(False, self._signals, self._drains[Counter.VMCNT])

    def wait_role(self, index: int) -> SyncRole | None:
        if index in self._in_functions:
            return SyncRole("it is part of a function, whose other callers rely on it", COUNTERS)
        if signal := self._next[index] & self._signals:
            return SyncRole(f"it precedes {self._name(signal)}", COUNTERS)
        reasons = {
            counter: reason for counter in COUNTERS if (reason := next(self._roles(index, counter), None))
        }
        guess = self._guess(index)
        if reasons:
            counters = tuple(
                counter for counter in COUNTERS if counter in reasons or (guess and counter is Counter.VMCNT)
            )
            return SyncRole(next(iter(reasons.values())), counters)
        return SyncRole(guess, (Counter.VMCNT,), False) if guess else None

    def _roles(self, index: int, counter: Counter) -> Iterator[str]:
        in_flight, ahead, later = (
            self._in_flight[counter][index],
            self._ahead[index],
            self._past_barrier[index],
        )
        stores = in_flight & self._stores
        signals = ahead & (self._signals | self._coherent_loads | self._lds_atomics)
        for earlier, after in (
            (stores | in_flight & self._coherent_loads, signals),
            (in_flight & self._cache_operations, ahead & (self._stores | self._loads)),
            (in_flight & self._previous[index] & self._acquires, ahead & (self._stores | self._loads)),
        ):
            if earlier and after:
                yield f"it completes {self._name(earlier)} before {self._name(after)}"
        if pair := self._communicating(in_flight, later) or self._noncommuting_atomics(in_flight, later):
            yield f"it completes {pair[0]} before a barrier, after which another wave may run {pair[1]}"
        if pair := self._may_alias(stores, ahead & self._loads & self._scalar):  # these go by another cache
            yield f"it completes {pair[0]} before {pair[1]}"
        if stores and self._drains[counter] >> index & 1:
            # A loop that copies also stores after a drain, but to the same array and with no barrier between.
            for other in members_of(self._next[index] & (self._stores | self._loads & later)):
                if later >> other & 1 or not self._may_alias(stores, 1 << other):
                    yield f"it completes {self._name(stores)} before {self._name(1 << other)}"

    def _guess(self, index: int) -> str | None:
        in_flight = self._in_flight[Counter.VMCNT][index]
        after = (self._next[index] | self._past_barrier[index]) & (self._stores | self._loads)
        for earlier, later in (
            (in_flight & self._stores, after),
            (in_flight & self._loads, self._signals_before_drain[index]),
        ):
            if earlier and later:
                return f"it orders {self._name(earlier)} before {self._name(later)}"
        return None

    def barrier_role(self, index: int) -> str | None:
        if index in self._in_functions:
            return "it is part of a function, whose other callers rely on it"
        before, after = self._behind[index], self._ahead[index]
        accesses = self._stores | self._loads
        for one, other in (
            (before & self._signals, after & accesses),
            (before & accesses, after & self._signals),
            (before & self._acquires, after & accesses),
            (before & self._stores, after & accesses),
        ):
            if one and other:
                return f"it may order {self._name(one)} before another wave's {self._name(other)[4:]}"
        pair = self._communicating(before, after) or self._noncommuting_atomics(before, after)
        return pair and f"it may order {pair[0]} before another wave's {pair[1][4:]}"

    def _communicating(self, earlier: int, later: int) -> _NamedPair | None:
        """A store and a later load that may share an address, or a load and a later store that seem to."""
        return self._may_alias(earlier & self._stores, later & self._loads) or self._may_alias(
            earlier & self._loads, later & self._stores, if_unknown=False
        )

    def _may_alias(self, earlier: int, later: int, if_unknown: bool = True) -> _NamedPair | None:
        """Two accesses that go through one pointer argument."""
        for one in members_of(earlier if later else 0):
            for other in members_of(later):
                a, b = self._pointers.get(one, 0), self._pointers.get(other, 0)
                if ARGUMENTS not in (a, b) and (a & b or (if_unknown and not (a and b))):
                    return self._name(1 << one), self._name(1 << other)
        return None

    def _noncommuting_atomics(self, earlier: int, later: int) -> _NamedPair | None:
        """Two LDS atomics that do not commute. They never race, so the proof has no use for that order."""
        for one in members_of(earlier & self._lds_atomics):
            for other in members_of(later & self._lds_atomics):
                first, second = self._instructions[one], self._instructions[other]
                if first.opcode != second.opcode or first.writes or not _COMMUTES.match(first.opcode):
                    return self._name(1 << one), self._name(1 << other)
        return None

    @cached_property
    def _pointers(self) -> dict[int, int]:
        return pointers_of(self._cfg)

    def _name(self, instructions: int) -> str:
        first = self._instructions[next(members_of(instructions))]
        return f"the {first.opcode} at line {first.line}"

    def _select(self, wanted: Callable[[Instruction], bool]) -> int:
        return sum(1 << index for index in self._notable if wanted(self._instructions[index]))

    @cached_property
    def _notable(self) -> set[int]:
        return {
            i
            for i in self._cfg.indices
            if self._instructions[i].kind is not Kind.COMPUTE or _signal(self._instructions[i])
        }

    def _all(self, forward: bool, wanted: int, stops: int = 0) -> _Sets:
        """For each instruction, the wanted ones on the paths to it (or from it), as far as one of `stops`."""
        return self._dataflow(forward, lambda i, seen: 0 if stops >> i & 1 else seen | 1 << i & wanted)

    def _nearest(self, forward: bool, wanted: int) -> _Sets:
        return self._dataflow(forward, lambda i, seen: 1 << i if wanted >> i & 1 else seen)

    def _dataflow(self, forward: bool, step: Callable[[int, int], int]) -> _Sets:
        """The union over all paths of what `step` carries to each instruction, before it is applied."""
        result: _Sets = {}

        def transfer(block: Block, carried: int) -> int:
            for index in block.indices if forward else reversed(block.indices):
                if index in self._notable:
                    result[index] = result.get(index, 0) | carried
                    carried = step(index, carried)
            return carried

        solve(
            dict.fromkeys(self._cfg.order[:: -1 if forward else 1], 0),
            transfer,
            lambda block: block.successors if forward else block.predecessors,
            operator.or_,
        )
        return result


def _space(instruction: Instruction) -> Space | None:
    return None if instruction.access is None else instruction.access.space


def _is_global(instruction: Instruction, writes: bool) -> bool:
    access = instruction.access
    if access is None or access.space not in _GLOBAL:
        return False
    return access.writes and not access.to_lds if writes else access.reads or access.to_lds


def _is_atomic(instruction: Instruction) -> bool:
    access = instruction.access
    return access is not None and access.reads and access.writes and not access.to_lds


def _is_coherent(instruction: Instruction) -> bool:
    return bool(instruction.modifiers.keys() & {"glc", "sc1", "scc"})


def _may_acquire(instruction: Instruction) -> bool:
    """Whether it may read a flag. With `nt`, sc0 is how compilers ask for a streaming load."""
    is_flag = _is_coherent(instruction) or instruction.modifiers.keys() & {"sc0", "nt"} == {"sc0"}
    return _is_atomic(instruction) or (is_flag and _is_global(instruction, writes=False))


def _is_cache_operation(instruction: Instruction) -> bool:
    is_vector = _space(instruction) in (Space.WRITE_BACK, Space.INVALIDATE)
    return is_vector or instruction.opcode.startswith("s_dcache")


def _drains(counter: Counter, instruction: Instruction) -> bool:
    return instruction.wait is not None and instruction.wait[counter] == 0


def _counts_on(counter: Counter, instruction: Instruction) -> bool:
    if (access := instruction.access) is None:
        return False
    # An invalidate may or may not count, so a drain after it is kept.
    return counter in access.increments or (access.space is Space.INVALIDATE and counter is Counter.VMCNT)


def _signal(instruction: Instruction) -> bool:
    """Whether other workgroups, the host or a clock may take this as a sign that earlier work is done."""
    if instruction.kind is Kind.CALL or instruction.opcode.startswith(
        ("s_dcache", "s_mem", "s_sethalt", "s_trap", "s_ttracedata")
    ):
        return True
    if _space(instruction) in (Space.WRITE_BACK, Space.INVALIDATE, Space.MESSAGE):
        return True
    is_flag = _is_atomic(instruction) or _is_coherent(instruction) or "sc0" in instruction.modifiers
    return is_flag and _is_global(instruction, writes=True)
