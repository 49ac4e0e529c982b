"""Finds the waits and barriers that may order global memory, which the proof does not follow.

It goes by the shape of the code, and errs towards finding one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from waitsim.sim.isa.records import Instruction, Kind, Space
from waitsim.sim.proof.program import Block, Program
from waitsim.sim.proof.records import Counter
from waitsim.sim.proof.slicing import address_registers

_GLOBAL = (Space.GLOBAL, Space.BUFFER, Space.FLAT, Space.SCALAR)
_Sets = dict[int, int]  # for each wait and barrier, a set of instructions with a bit for each index


class Duty(NamedTuple):
    reason: str
    counters: tuple[Counter, ...]
    # If False, it is only a guess at why the wait is there, which holds if the proof has no use for it.
    is_firm: bool = True


class Outside:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._instructions = program.instructions
        self._signals = self._select(_signal)
        self._stores = self._select(
            lambda each: _is_global(each, writes=True) or _space(each) is Space.WRITE_BACK
        )
        self._loads = self._select(lambda each: _is_global(each, writes=False))
        self._coherent_loads = self._loads & self._select(_is_coherent)
        self._lds_atomics = self._select(lambda each: _space(each) is Space.LDS and _is_atomic(each))
        self._barriers = self._select(lambda each: each.kind is Kind.BARRIER)
        self._in_functions = {i for block in program.blocks if block.calls for i in block.indices}
        memory = self._select(lambda each: each.kind is Kind.MEMORY) | self._signals
        self._ahead = self._flow(False, lambda i, later: later | 1 << i & memory)
        self._next = self._flow(False, lambda i, later: 1 << i if memory >> i & 1 else later)
        self._past_barrier = self._flow(
            False, lambda i, later: self._ahead[i] if self._barriers >> i & 1 else later
        )
        self._behind = self._flow(True, lambda i, earlier: earlier | 1 << i & memory)
        drains = self._select(lambda each: each.wait is not None and each.wait.vmcnt == 0)
        vector = self._select(lambda each: each.access is not None and each.access.vmcnt > 0)
        self._in_flight = self._flow(
            True, lambda i, earlier: 0 if drains >> i & 1 else earlier | 1 << i & vector
        )

    def wait_duty(self, index: int) -> Duty | None:
        if index in self._in_functions:
            return Duty("it is part of a function, whose other callers rely on it", tuple(Counter))
        if signal := self._next[index] & self._signals:
            return Duty(f"it stands before {self._name(signal)}", tuple(Counter))
        stores, later = self._in_flight[index] & self._stores, self._past_barrier[index]
        signals = self._ahead[index] & (self._signals | self._coherent_loads | self._lds_atomics)
        if signals and (released := stores | self._in_flight[index] & self._coherent_loads):
            return Duty(f"it completes {self._name(released)} before {self._name(signals)}", (Counter.VMCNT,))
        if pair := self._handed_over(self._in_flight[index], later):
            return Duty(
                f"it completes {pair[0]} before a barrier, after which another wave may run {pair[1]}",
                (Counter.VMCNT,),
            )
        if stores and (after := (self._next[index] | later) & (self._stores | self._loads)):
            return Duty(f"it orders {self._name(stores)} before {self._name(after)}", (Counter.VMCNT,), False)
        return None

    def barrier_duty(self, index: int) -> str | None:
        if index in self._in_functions:
            return "it is part of a function, whose other callers rely on it"
        before, after = self._behind[index], self._ahead[index]
        accesses = self._stores | self._loads
        for one, other in (
            (before & self._signals, after & accesses),
            (before & accesses, after & self._signals),
            (before & self._coherent_loads, after & accesses),
            (before & self._stores, after & accesses),
        ):
            if one and other:
                return f"it may order {self._name(one)} before another wave's {self._name(other)[4:]}"
        pair = self._handed_over(before, after)
        return pair and f"it may order {pair[0]} before another wave's {pair[1][4:]}"

    def _handed_over(self, earlier: int, later: int) -> tuple[str, str] | None:
        """A store and a later load that may share an address, or a load and a later store that seem to."""
        for first, second, is_raw in ((self._stores, self._loads, True), (self._loads, self._stores, False)):
            if not (earlier & first and later & second):
                continue
            for one in _members(earlier & first):
                for other in _members(later & second):
                    a, b = self._pointers.get(one, 0), self._pointers.get(other, 0)
                    if a != -1 != b and (a & b or (is_raw and not (a and b))):
                        return self._name(1 << one), self._name(1 << other)
        return None

    @cached_property
    def _pointers(self) -> dict[int, int]:
        """For each access, the pointer arguments that its address comes from: 0 if not known, -1 if it reads them."""
        kernel, found = self._program.kernel, {}
        offsets = [each.offset for each in kernel.arguments if each.value_kind == "global_buffer"]
        bit_at = {offset + half: 2 << k for k, offset in enumerate(offsets) for half in (0, 4)}
        abi = kernel.abi
        start = {
            abi.preload_register + k: bit_at.get(abi.preload_offset_bytes + 4 * k, 0)
            for k in range(abi.preload_dwords)
        }
        if abi.kernarg_register is not None:
            start |= {abi.kernarg_register: 1, abi.kernarg_register + 1: 1}
        states, pending = {self._program.blocks[0]: start}, [self._program.blocks[0]]
        while pending:
            held = dict(states[block := pending.pop()])
            for index in block.indices:
                instruction, source = self._instructions[index], 0
                for register in (
                    instruction.reads if instruction.access is None else address_registers(instruction)
                ):
                    source |= held.get(register, 0)
                if instruction.access is not None:
                    found[index] = -1 if source == 1 else found.get(index, 0) | source & ~1
                for k, register in enumerate(instruction.writes):
                    if instruction.access is not None:
                        held[register] = (
                            bit_at.get(instruction.access.offsets[0] + 4 * k, 0) if source == 1 else 0
                        )
                    else:
                        held[register] = source
            for after in block.successors:
                known = states.get(after, {})
                if after not in states or any(bits & ~known.get(r, 0) for r, bits in held.items()):
                    states[after] = known | {r: bits | known.get(r, 0) for r, bits in held.items()}
                    pending.append(after)
        return found

    def _name(self, instructions: int) -> str:
        first = self._instructions[next(_members(instructions))]
        return f"the {first.opcode} at line {first.line}"

    def _select(self, wanted: Callable[[Instruction], bool]) -> int:
        return sum(1 << index for index in self._notable if wanted(self._instructions[index]))

    @cached_property
    def _notable(self) -> set[int]:
        indices = (index for block in self._program.blocks for index in block.indices)
        return {
            i
            for i in indices
            if self._instructions[i].kind is not Kind.COMPUTE or _signal(self._instructions[i])
        }

    def _flow(self, forward: bool, step: Callable[[int, int], int]) -> _Sets:
        """The union over all paths of what `step` carries to each instruction, before it is applied."""
        result: _Sets = {}
        arriving: dict[Block, int] = dict.fromkeys(self._program.blocks, 0)
        pending = dict.fromkeys(self._program.order[:: -1 if forward else 1])
        while pending:
            block, _ = pending.popitem()
            carried = arriving[block]
            for index in block.indices if forward else reversed(block.indices):
                if index in self._notable:
                    result[index] = result.get(index, 0) | carried
                    carried = step(index, carried)
            for after in block.successors if forward else block.predecessors:
                if carried & ~arriving[after]:
                    arriving[after] |= carried
                    pending[after] = None
        return result


def _members(instructions: int) -> Iterator[int]:
    while instructions:
        yield (instructions & -instructions).bit_length() - 1
        instructions &= instructions - 1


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
