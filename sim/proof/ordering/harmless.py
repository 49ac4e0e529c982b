"""The table of harmless pairs: which operation may still be in flight when which other one is issued.

The proof follows registers and LDS bytes. This table covers all else, and docs/relax.md prints it. It comes
from the CDNA ISA's rules for the counters, and from the memory model of each target in LLVM's AMDGPUUsage.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.dataflow import members_of
from waitsim.sim.ir.records import FLAT_SCRATCH, VCC, Access, Instruction, Kernel, Kind, Space
from waitsim.sim.proof.ordering.address_bases import Base, Segment, address_bases
from waitsim.sim.proof.ordering.excerpts import is_open_end

GLOBAL_SYNC_FLAG = "--assume-no-global-sync"
_OBSERVERS = re.compile(r"s_(trap|[sg]etreg|ttracedata|icache_inv|wakeup|..cperflevel|endpgm_)")
_DEVICE_SCOPE = frozenset({"sc1", "glc", "scc"})
_STREAMING = frozenset({"nt", "slc"})
_WIDEST_FLAG_BYTES = 8
_FROM_CLANG = re.compile(r'(?m)^\s*\.ident\s+".*clang')


class Role(Enum):
    PRIVATE = auto()  # scratch, the kernel's arguments and cross-lane operations: no other wave changes them
    LDS = auto()
    LDS_ATOMIC = auto()
    LOAD = auto()
    STORE = auto()
    FLAG_LOAD = auto()
    FLAG_STORE = auto()
    ATOMIC = auto()
    CACHE = auto()  # a write-back or an invalidate of the vector caches
    OPAQUE = auto()  # calls, messages, clocks, traps, modes, scalar stores and the scalar cache's operations
    OPEN_END = auto()  # where pasted code stops, and unseen code goes on


_IN_LDS = (Role.LDS, Role.LDS_ATOMIC)
_GLOBAL = (Role.LOAD, Role.STORE, Role.FLAG_LOAD, Role.FLAG_STORE, Role.ATOMIC)
_ACQUIRES = (Role.FLAG_LOAD, Role.ATOMIC, Role.CACHE)
_RELEASES = (Role.FLAG_STORE, Role.ATOMIC, Role.CACHE)


class Operation(NamedTuple):
    """All that the table knows about an instruction."""

    role: Role
    space: Space | None = None
    writes: bool = False
    to_lds: bool = False
    pointer: int | None = None  # the offset of the argument that its address is based on
    is_restrict: bool = False  # no other argument points at the same memory
    is_read_only: bool = False  # nothing in the kernel writes that memory
    in_lds: bool = False  # it may touch LDS, as a flat operation or a direct load too
    is_racy: bool = False  # an LDS access that the proof could not order, so it may be a flag


class Danger(Enum):
    """Why two operations must keep their order, and whether that is global synchronisation."""

    OPAQUE = "which the proof cannot see into", False
    TWO_CACHES = "which may touch the same bytes through another cache", False
    SAME_BYTES = "which may touch the same bytes", False
    LDS_FLAG = "and one of them may be a flag in LDS", False
    RELEASE = "which may tell others that it is done", True
    ACQUIRE = "and one of them may read a flag", True
    UNSEEN_READ = "after which other code may read it", False
    UNSEEN_FLAG = "after which other code may signal that it is done", True
    HAND_OVER = "which may touch the same global memory", True

    def __init__(self, phrase: str, is_global_sync: bool) -> None:
        self.phrase, self.is_global_sync = phrase, is_global_sync


class Order(NamedTuple):
    """An order that an edit must not give up."""

    reason: str
    is_global_sync: bool = False  # `--assume-no-global-sync` would lift it


class PairTable:
    """The table, applied to one kernel. Sets of instructions are bit sets of their indices.

    `flat_in_lds` are the flat operations that may touch LDS, and `racy` those of the proof's findings.
    """

    def __init__(
        self,
        cfg: ControlFlowGraph,
        assume_no_global_sync: bool = False,
        flat_in_lds: Collection[int] = (),
        racy: Collection[int] = (),
    ) -> None:
        self.cfg, self.assume_no_global_sync = cfg, assume_no_global_sync
        code = {index: cfg.instructions[index] for index in sorted(cfg.indices)}
        spaces = {instruction.access.space for instruction in code.values() if instruction.access}
        # A workgroup that is split over CUs (tgsplit) has no LDS, and its acquires invalidate the L1.
        self.on_one_cu = Space.LDS in spaces
        self._invalidates = Space.INVALIDATE in spaces
        bases, restricted = address_bases(cfg), _restricted(cfg.kernel)
        self.operations: dict[int, Operation] = {}
        self._members: dict[Operation, int] = defaultdict(int)
        for index, instruction in code.items():
            if (role := self._role(instruction, bases.get(index))) is None:
                continue
            operation = Operation(role)
            if (access := instruction.access) is not None:
                base = bases.get(index)
                pointer = base.offset if base and base.segment is Segment.ARGUMENT else None
                in_lds = access.space is Space.LDS or index in flat_in_lds
                is_flag = index in racy or (access.space is Space.FLAT and role is Role.ATOMIC)
                operation = Operation(
                    role, access.space, access.writes, access.to_lds, pointer, pointer in restricted,
                    restricted.get(pointer) == "read_only", in_lds or access.to_lds, in_lds and is_flag,
                )  # fmt: skip
            self.operations[index] = operation
            self._members[operation] |= 1 << index
        self._needed: dict[tuple[Operation, bool], int] = {}

    def with_role(self, *roles: Role) -> int:
        return sum(members for operation, members in self._members.items() if operation.role in roles)

    def needed_before(self, later: int, between_waves: bool = False) -> int:
        """The operations that may not be left in flight until `later`, in its own wave or in another."""
        key = (self.operations[later], between_waves)
        if key not in self._needed:
            self._needed[key] = sum(
                members for earlier, members in self._members.items() if self._in_flight_cause(earlier, *key)
            )
        return self._needed[key]

    def why_not_in_flight(self, earlier: int, later: int, between_waves: bool = False) -> Danger | None:
        return self._in_flight_cause(self.operations[earlier], self.operations[later], between_waves)

    def why_not_unordered(self, earlier: int, later: int, between_waves: bool) -> Order | None:
        """Why some operation of the set `earlier` must be issued before one of the set `later`.

        LDS bytes are left to the caller.
        """
        found = [
            (cause, _lowest(earlier & firsts), _lowest(later & seconds))
            for first, firsts in self._members.items()
            if earlier & firsts
            for second, seconds in self._members.items()
            if later & seconds and (cause := self._issue_cause(first, second, between_waves))
        ]
        if not found:
            return None
        cause, one, other = min(found, key=lambda pair: (pair[0].is_global_sync, pair[1:]))
        return self.order("orders", one, other, cause, between_waves)

    def order(self, verb: str, earlier: int, later: int, cause: Danger, between_waves: bool) -> Order:
        second = self.name(later, "another wave's" if between_waves else "the")
        return Order(f"it {verb} {self.name(earlier)} before {second}, {cause.phrase}", cause.is_global_sync)

    def name(self, index: int, article: str = "the") -> str:
        instruction = self.cfg.instructions[index]
        if index in self.operations and self.operations[index].role is Role.OPEN_END:
            return f"{article} end at line {instruction.line}"
        return f"{article} {instruction.opcode} at line {instruction.line}"

    def _issue_cause(self, first: Operation, second: Operation, between_waves: bool) -> Danger | None:
        if first.role is Role.PRIVATE or second.role is Role.PRIVATE:
            in_scratch = {first.space, second.space} <= {Space.SCRATCH, Space.BUFFER, Space.FLAT}
            if in_scratch and (first.writes or second.writes) and not between_waves:
                return Danger.SAME_BYTES
        elif _may_conflict(first, second):
            return Danger.SAME_BYTES
        flags = [operation.is_racy or operation.role is Role.LDS_ATOMIC for operation in (first, second)]
        if first.in_lds and second.in_lds and any(flags) and not between_waves:
            return Danger.LDS_FLAG
        return self._in_flight_cause(first, second, between_waves)

    def _in_flight_cause(self, first: Operation, second: Operation, between_waves: bool) -> Danger | None:
        cause = _cause(first, second, between_waves)
        if cause is None or not cause.is_global_sync:
            return cause
        if between_waves and self._invalidates and not self.on_one_cu and _may_conflict(first, second):
            return Danger.SAME_BYTES  # on two CUs, the barrier alone does not order them
        return None if self.assume_no_global_sync else cause

    def _role(self, instruction: Instruction, base: Base | None) -> Role | None:
        access, kernel = instruction.access, self.cfg.kernel
        if access is None:
            is_opaque = (
                instruction.kind in (Kind.CALL, Kind.UNKNOWN)
                or _OBSERVERS.match(instruction.opcode)
                or any(FLAT_SCRATCH <= register < VCC for register in instruction.writes)
            )
            return Role.OPAQUE if is_opaque else Role.OPEN_END if is_open_end(kernel, instruction) else None
        if access.space in (Space.WRITE_BACK, Space.INVALIDATE):
            return Role.CACHE
        if access.space is Space.LDS:
            return Role.LDS_ATOMIC if access.reads and access.writes else Role.LDS
        if access.space in (Space.SCRATCH, Space.CROSS_LANE):
            return Role.PRIVATE
        if access.space in (Space.SCALAR, Space.MESSAGE) and (access.writes or not access.reads):
            return Role.OPAQUE
        if base is not None and kernel.has_descriptor and base.segment is not Segment.ARGUMENT:
            if base.segment is Segment.SCRATCH or not access.writes:
                return Role.PRIVATE
            return Role.OPAQUE
        return self._global_role(access, instruction.modifiers.keys())

    def _global_role(self, access: Access, modifiers: Collection[str]) -> Role:
        if access.reads and access.writes:
            return Role.ATOMIC
        if access.to_lds:  # no atomic loads this way, whatever its cache bits
            return Role.LOAD
        is_narrow, streams = access.size_bytes <= _WIDEST_FLAG_BYTES, not _STREAMING.isdisjoint(modifiers)
        # Hand-written synchronisation also uses streaming accesses, since they miss the L1.
        is_flag = not _DEVICE_SCOPE.isdisjoint(modifiers) or (is_narrow and streams)
        in_workgroup = "sc0" in modifiers and not streams
        if access.writes:
            # gfx90a's atomic stores have no cache bits at any scope.
            is_flag = is_flag or in_workgroup or self.cfg.kernel.arch == "gfx90a"
            return Role.FLAG_STORE if is_flag else Role.STORE
        # On one CU, an acquire at workgroup scope needs no wait.
        return Role.FLAG_LOAD if is_flag or (in_workgroup and is_narrow and not self.on_one_cu) else Role.LOAD


def _cause(first: Operation, second: Operation, between_waves: bool) -> Danger | None:
    """Why `first` may not be in flight when `second` is issued. None if that is harmless."""
    roles = (first.role, second.role)
    if Role.OPAQUE in roles:
        return Danger.OPAQUE
    if Role.PRIVATE in roles:
        return None
    if Role.OPEN_END in roles:
        if first.role in _IN_LDS:
            return Danger.UNSEEN_READ if first.writes else None
        return None if first.role is Role.LOAD else Danger.UNSEEN_FLAG
    if _may_conflict(first, second) and Space.SCALAR in (first.space, second.space):
        return Danger.TWO_CACHES
    is_flat_in_lds = Space.FLAT in (first.space, second.space) and first.in_lds and second.in_lds
    if is_flat_in_lds and (first.writes or second.writes):
        return Danger.SAME_BYTES
    if first.role in _IN_LDS and second.role in _IN_LDS:  # a wave's keep their order; the proof has the rest
        return Danger.LDS_FLAG if between_waves and first.role is Role.LDS_ATOMIC else None
    if (
        first.is_racy
        or first.role is Role.LDS_ATOMIC
        or (second.is_racy and (second.writes or first.role is not Role.LOAD))
    ):
        return Danger.LDS_FLAG
    if second.role in _RELEASES or second.role is Role.LDS_ATOMIC:
        return Danger.RELEASE
    if first.role is Role.LDS:
        return None
    if first.role in _ACQUIRES or second.role is Role.FLAG_LOAD:
        return Danger.ACQUIRE
    if second.role is Role.LDS or not (first.writes or second.writes):
        return None
    if between_waves and _may_conflict(first, second):
        return Danger.HAND_OVER
    # What is left needs no wait by the memory model. Two pairs are kept all the same, since hand-written
    # code means something by them: a plain flag after the data, and a store that is read back.
    are_known = first.pointer is not None and second.pointer is not None
    if first.writes and second.writes:
        is_one_array = are_known and first.pointer == second.pointer and first.role is Role.STORE
        return None if is_one_array else Danger.RELEASE
    if first.writes and _may_conflict(first, second):
        return None if are_known and first.pointer != second.pointer else Danger.HAND_OVER
    return None


def _may_conflict(first: Operation, second: Operation) -> bool:
    """Whether they may touch the same global byte, with one of them writing."""
    if first.role not in _GLOBAL or second.role not in _GLOBAL or not (first.writes or second.writes):
        return False
    if first.pointer == second.pointer:
        return True
    if any(operation.is_read_only and not operation.writes for operation in (first, second)):
        return False
    return None in (first.pointer, second.pointer) or not (first.is_restrict or second.is_restrict)


def _restricted(kernel: Kernel) -> dict[int | None, str]:
    """The `__restrict__` pointers, by offset, with their access.

    clang states `.actual_access` for those alone. Hand-written metadata states it for any pointer.
    """
    stated: dict[int | None, str] = {
        arg.offset: arg.actual_access for arg in kernel.arguments if arg.actual_access
    }
    return stated if stated and kernel.has_descriptor and _FROM_CLANG.search(kernel.text or "") else {}


def _lowest(instructions: int) -> int:
    return next(members_of(instructions))
