"""Finds instructions that follow each other more closely than `target.wait_states` allows, on any path.

Each instruction is followed for as many wait states as a rule can ask of it, 20 at most, so the time is
linear in the kernel's size.
"""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from waitsim.sim.ir.dataflow import bits_of, members_of, reachable
from waitsim.sim.ir.records import A0, REGISTER_COUNT, Instruction, Kernel, Kind, Unit
from waitsim.sim.ir.wait_state_roles import Roles, roles_of
from waitsim.sim.target.wait_states import ISA_RULES, LLVM_RULES, PASSES, First, Spacing, When

_LONGEST_NOP = 8  # `s_nop 15` exists, but older assemblers and guides stop at 7
_PLAIN_KINDS = (Kind.COMPUTE, Kind.MEMORY, Kind.WAIT, Kind.BARRIER)
_CLAUSE = "two memory instructions that XNACK could not replay as one clause"


class Authority(Enum):
    """Who asks for the wait states. Only what the ISA asks for is a hazard."""

    ISA = auto()
    LLVM = auto()
    MATRIX_PIPE = auto()  # the ISA's are there if an MFMA counts for its passes, as LLVM's does not
    XNACK = auto()


@dataclass(frozen=True)
class Shortfall:
    """Indices count instructions."""

    first: int
    second: int
    needed: int
    found: int  # on the shortest path
    authority: Authority
    what: str  # completes "between ..."
    register: int | None = None

    @property
    def missing(self) -> int:
        return self.needed - self.found


def shortfalls(kernel: Kernel, near: Iterable[int] | None = None) -> list[Shortfall]:
    """Every pair that is too close; with `near`, at least those whose first is one of these instructions."""
    scan = _Scan(kernel)
    return [found for first in (scan.live if near is None else near) for found in scan.after(first, {})]


def nops_to_add(
    kernel: Kernel, among: Container[int] | None = None, waits_count: bool = True
) -> list[Shortfall]:
    """One shortfall for each place that needs nops, given those of the others; the ISA's come first.

    `among` are the instructions that can run. Without `waits_count` an `s_waitcnt` is no wait state, so that
    it can be deleted afterwards.
    """
    scan = _Scan(kernel, waits_count)
    firsts: dict[tuple[bool, int], set[int]] = defaultdict(set)
    for first in scan.live:
        for found in scan.after(first, {}):
            if among is None or (first in among and found.second in among):
                firsts[False, found.second].update([first] * (found.authority is Authority.ISA))
                firsts[True, found.second].add(first)
    padding: dict[int, int] = {}
    places = []
    for is_warning, second in sorted(firsts):
        left = [
            found
            for first in sorted(firsts[is_warning, second])
            for found in scan.after(first, padding)
            if found.second == second and (is_warning or found.authority is Authority.ISA)
        ]
        if left:
            places.append(max(left, key=lambda found: found.missing))
            padding[second] = padding.get(second, 0) + places[-1].missing
    return places


def nops(wait_states: int) -> list[str]:
    return [f"s_nop {min(left, _LONGEST_NOP) - 1}" for left in range(wait_states, 0, -_LONGEST_NOP)]


def wait_states_of(instruction: Instruction) -> int:
    """How many it provides."""
    return (instruction.operands[0].value & 15) + 1 if instruction.opcode == "s_nop" else 1


class _Demand(NamedTuple):
    rule: Spacing
    needed: int
    authority: Authority


@functools.cache
def _demands(role: First, arch: str, passes: int) -> tuple[_Demand, ...]:
    demands = []
    for authority, rules in ((Authority.ISA, ISA_RULES), (Authority.LLVM, LLVM_RULES)):
        for rule in rules:
            count = getattr(rule.counts, arch) if rule.first is role else 0
            if count := count if isinstance(count, int) else count[PASSES.index(passes)]:
                demands.append(_Demand(rule, count, authority))
    return tuple(demands)


@functools.cache
def _window(role: First, arch: str, passes: int) -> int:
    return max((demand.needed for demand in _demands(role, arch, passes)), default=0)


class _Summary(NamedTuple):
    """An instruction's roles, with what lets most pairs be passed over by one test."""

    roles: Roles
    window: int  # the most wait states that it can need after it
    exposed: int  # its registers in any role as the first
    touched: int  # and as the second
    writes: int
    pipe: First | None  # of a matrix instruction: those with the same one queue behind each other


def _summary(instruction: Instruction, arch: str) -> _Summary:
    roles = roles_of(instruction, arch)
    window = exposed = touched = 0
    for role, registers in roles.first.items():
        if registers and (longest := _window(role, arch, roles.passes)):
            window, exposed = max(window, longest), exposed | registers
    for registers in roles.second.values():
        touched |= registers
    pipe = next(iter(roles.first)) if roles.passes else None
    return _Summary(roles, window, exposed, touched, bits_of(instruction.writes), pipe)


class _Position(NamedTuple):
    """On a path from the first instruction, just before another."""

    second: int
    age: int  # wait states since the first, as LLVM counts them
    turns: int  # the same, but an MFMA waits for the one before it to leave the pipe
    pipe_free: int  # in `turns`
    overwritten: int  # of the first's registers


class _Scan:
    def __init__(self, kernel: Kernel, waits_count: bool = True) -> None:
        self.kernel, self.code = kernel, kernel.instructions
        self._waits_count = waits_count
        self._summaries: list[_Summary | None] = [None] * len(self.code)
        self._by_text: dict[object, _Summary] = {}

    @functools.cached_property
    def live(self) -> list[int]:
        def onward(index: int) -> tuple[int, ...]:
            if self._falls_through(index):
                return (index + 1,)
            returns = (
                (index + 1,) if self.code[index].kind is Kind.CALL and index + 1 < len(self.code) else ()
            )
            return self._successors(index) + returns

        return sorted(reachable([self.kernel.entry], onward))

    @functools.cached_property
    def _continuations(self) -> tuple[int, ...]:
        return tuple(index + 1 for index, call in enumerate(self.code[:-1]) if call.kind is Kind.CALL)

    @functools.cached_property
    def _clause_lookback(self) -> int:
        """As far as LLVM looks, so that its own code has no warning."""
        return 19 if any(A0 in instruction.writes for instruction in self.code) else 5

    def _falls_through(self, index: int) -> bool:
        return self.code[index].kind in _PLAIN_KINDS and index + 1 < len(self.code)

    def _successors(self, index: int) -> tuple[int, ...]:
        instruction = self.code[index]
        kind, target = instruction.kind, instruction.target
        following = (index + 1,) if index + 1 < len(self.code) else ()
        if kind is Kind.RETURN:
            return self._continuations
        if instruction.choices:
            return tuple(instruction.targets)
        if target is None or target >= len(self.code):
            return () if kind in (Kind.END, Kind.JUMP, Kind.CALL) else following
        return (*following, target) if kind is Kind.BRANCH else (target,)

    def _steps(self, index: int, calls: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
        """The successors, each with the calls since the first instruction that have not returned."""
        kind = self.code[index].kind
        if kind is Kind.RETURN and calls and calls[-1] + 1 < len(self.code):
            return [(calls[-1] + 1, calls[:-1])]
        return [(to, (*calls, index) if kind is Kind.CALL else calls) for to in self._successors(index)]

    def _summary(self, index: int) -> _Summary:
        summary = self._summaries[index]
        if summary is None:
            instruction = self.code[index]
            # With `.set`, the same text can stand for other registers.
            key = instruction.text, instruction.reads, instruction.writes, *instruction.modifiers.values()
            if (summary := self._by_text.get(key)) is None:
                summary = self._by_text[key] = _summary(instruction, self.kernel.arch)
            self._summaries[index] = summary
        return summary

    def after(self, first: int, padding: Mapping[int, int]) -> list[Shortfall]:
        """What comes too soon after `first`, if `padding` more wait states stood before some instructions."""
        producer = self._summary(first)
        if not producer.window:
            return list(self._clause_break(first, padding))
        worst: dict[tuple[int, bool], Shortfall] = {}
        for position in self._positions(first, producer, padding):
            for found in self._between(first, position):
                key = found.second, found.authority is Authority.ISA
                if key not in worst or found.missing > worst[key].missing:
                    worst[key] = found
        return [*worst.values(), *self._clause_break(first, padding)]

    def _positions(self, first: int, producer: _Summary, padding: Mapping[int, int]) -> Iterator[_Position]:
        """Those in the window whose instruction shares a register with the first."""
        window, exposed, code = producer.window, producer.exposed, self.code
        onward = [(first + 1, ())] if self._falls_through(first) else self._steps(first, ())
        pending: list[tuple[int, int, int, int, int, tuple[int, ...]]] = [
            (to, 0, 0, producer.roles.passes - 1, 0, calls) for to, calls in onward
        ]
        seen = set()
        while pending:
            index, age, turns, pipe_free, overwritten, calls = state = pending.pop()
            if state in seen:
                continue
            seen.add(state)
            while (age := age + padding.get(index, 0)) < window:
                instruction, summary = code[index], self._summaries[index] or self._summary(index)
                turns += padding.get(index, 0)
                if producer.pipe is not None and summary.pipe is producer.pipe:
                    # Its own wait for the pipe is not counted for it: it may read its operands first.
                    start = max(turns, pipe_free)
                    next_turns, pipe_free = start + 1, start + summary.roles.passes
                    provided = 1
                else:
                    is_void = instruction.kind is Kind.WAIT and not self._waits_count
                    provided = 0 if is_void else wait_states_of(instruction)
                    next_turns = turns + provided
                if summary.touched & exposed:
                    yield _Position(index, age, turns, pipe_free, overwritten)
                if instruction.access is None:
                    overwritten |= summary.writes & exposed
                age, turns = age + provided, next_turns
                if instruction.unit is Unit.BRANCH or instruction.kind is Kind.END or index + 1 == len(code):
                    for to, open_calls in self._steps(index, calls):
                        extra = self._branch_extra(index, to)
                        pending.append((to, age + extra, turns + extra, pipe_free, overwritten, open_calls))
                    break
                index += 1

    def _branch_extra(self, branch: int, to: int) -> int:
        """LLVM counts an `s_branch` that a taken branch skips. That is safe: taking one lasts five turns."""
        code, skipped = self.code, branch + 1
        is_taken = code[branch].kind is Kind.BRANCH and to != skipped
        return int(is_taken and skipped < len(code) and code[skipped].opcode == "s_branch")

    def _between(self, first: int, position: _Position) -> Iterator[Shortfall]:
        producer, consumer = self._summary(first).roles, self._summary(position.second).roles
        for role, registers in producer.first.items():
            for rule, count, authority in (
                _demands(role, self.kernel.arch, producer.passes) if registers else ()
            ):
                if count <= position.age:
                    continue
                shared = 0
                for use in rule.second:
                    shared |= registers & consumer.second.get(use, 0)
                if not shared or not self._holds(rule.when, first, position.second, registers):
                    continue
                if not shared & ~position.overwritten and role is not First.XDL_READ_C:
                    if producer.passes:
                        continue  # the instruction that overwrote it answers for it
                    authority = Authority.LLVM  # which does not look at what lies between
                elif authority is Authority.ISA and (
                    count <= position.turns
                    or (
                        role is First.NON_DOT_WRITE
                        and self._queues_behind_mfma(first, position.second, count)
                    )
                ):
                    authority = Authority.MATRIX_PIPE
                register = next(members_of(shared))
                named = register if register < REGISTER_COUNT else None
                yield Shortfall(first, position.second, count, position.age, authority, rule.what, named)

    def _queues_behind_mfma(self, first: int, second: int, count: int) -> bool:
        """A VALU write, an MFMA, and an MFMA that reads the result and must first wait for the pipe.

        The main loops of rocBLAS's and hipBLASLt's gfx90a kernels rely on that wait in every trip.
        """
        if self.kernel.arch != "gfx90a" or second != first + 2 or self.code[first].unit is not Unit.VALU:
            return False
        between, pipe = self._summary(first + 1), self._summary(second).pipe
        return pipe is not None and between.pipe is pipe and between.roles.passes > count

    def _holds(self, when: When, first: int, second: int, registers: int) -> bool:
        if when is When.ALWAYS:
            return True
        if when is When.OTHER_OPCODE:
            return self.code[first].opcode != self.code[second].opcode
        if when is When.DGEMM_BETWEEN:
            return second == first + 2 and First.DGEMM in self._summary(first + 1).roles.first
        return (self._summary(second).roles.accumulator == registers) is (when is When.SAME_ACCUMULATOR)

    def _clause_break(self, last: int, padding: Mapping[int, int]) -> Iterator[Shortfall]:
        """After a page fault, XNACK replays a whole run of scalar or of vector memory instructions.

        So none of them may overwrite what one of them reads, and LLVM lets no store join a load.
        """
        code, unit = self.code, self.code[last].unit
        if not self.kernel.may_replay or unit not in (Unit.VMEM, Unit.SMEM):
            return
        joining = last + 1
        while joining < len(code) and code[joining].kind is Kind.WAIT and not self._waits_count:
            joining += 1
        if joining == len(code) or code[joining].unit is not unit or padding.get(joining):
            return
        reads, writes = set(code[joining].reads), set[int]()
        for index in range(last, max(last - self._clause_lookback, -1), -1):
            if code[index].unit is not unit:
                break
            reads.update(code[index].reads)
            writes.update(code[index].writes)
            if padding.get(index):
                break
        access = code[joining].access
        clobbered = reads & (writes | set(code[joining].writes))
        if writes and (clobbered or (access is not None and (access.writes or access.to_lds))):
            yield Shortfall(last, joining, 1, 0, Authority.XNACK, _CLAUSE, min(clobbered, default=None))
