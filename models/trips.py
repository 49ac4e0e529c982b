"""The loop of a schedule: its counter, which tiles exist at each point, and the slots that rotate with it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from enum import Enum, auto

from waitsim.models.draft import KernelDraft, RegisterRange


class LoopPhase(Enum):
    PROLOGUE = auto()
    LOOP = auto()
    TAIL = auto()
    DONE = auto()


class _Rotor:
    """An SGPR with the offset of the current tile's slot."""

    def __init__(self, program: KernelDraft, slots: int, slot_bytes: int) -> None:
        self._program, self._slots, self._slot_bytes = program, slots, slot_bytes
        self._current, self._ahead = program.allocate("s"), program.allocate("s")
        self._ahead_by = 0
        program.setup(f"s_mov_b32 {self._current}, 0")

    def ahead(self, steps: int) -> RegisterRange:
        steps %= self._slots
        if steps not in (0, self._ahead_by):
            self._add(self._ahead, steps)
            self._ahead_by = steps
        return self._ahead if steps else self._current

    def turn(self, steps: int) -> None:
        self._add(self._current, steps % self._slots)
        self._ahead_by = 0

    def _add(self, into: RegisterRange, steps: int) -> None:
        wrapped = self._program.temporary[1]
        self._program.emit(
            f"s_add_u32 {into}, {self._current}, {steps * self._slot_bytes}",
            f"s_sub_u32 {wrapped}, {into}, {self._slots * self._slot_bytes}",
            f"s_min_u32 {into}, {into}, {wrapped}",
        )


class TileLoop:
    """Tiles are numbered from the counter, which is 0 before the loop and advances by `unroll` a pass."""

    def __init__(self, program: KernelDraft, total: int, at_run_time: bool) -> None:
        self._program = program
        self.total = total
        self.at_run_time = at_run_time
        self.phase = LoopPhase.PROLOGUE
        self.unroll = 1
        self.passes = 0  # of the rolled loop, if there are `total` tiles
        self.counter = program.allocate("s")
        program.setup(f"s_mov_b32 {self.counter}, 0")
        self._bound = program.allocate("s") if at_run_time else None
        # The tiles from the counter on: at least, and at most.
        self._left: tuple[int, float] = (0, math.inf) if at_run_time else (total, total)
        self._moved = False
        self._rotors: dict[tuple[int, int], _Rotor] = {}

    def declare_argument(self) -> None:
        """Called last, so that the integer follows the pointers."""
        if self._bound is not None and all(argument.array_bytes for argument in self._program.arguments):
            self._program.argument("trips", None, self._bound)

    def may_exist(self, tile: int) -> bool:
        return tile < self._left[1]

    def must_exist(self, tile: int) -> bool:
        return tile < self._left[0]

    def test_exists(self, tile: int) -> None:
        """Set SCC if the tile exists."""
        limit: RegisterRange | int = self.total - tile
        if self._bound is not None:
            limit = self._program.temporary[0]
            self._program.emit(f"s_sub_i32 {limit}, {self._bound}, {tile}")
        self._program.emit(f"s_cmp_lt_i32 {self.counter}, {limit}")

    def slot_offset(self, tile: int, slots: int, slot_bytes: int) -> RegisterRange | int:
        """Where a tile's slot starts in a ring. A register is good until the next call."""
        if not self._moved or self.unroll % slots == 0:
            return tile % slots * slot_bytes
        if (slots, slot_bytes) not in self._rotors:
            self._rotors[slots, slot_bytes] = _Rotor(self._program, slots, slot_bytes)
        return self._rotors[slots, slot_bytes].ahead(tile)

    def run(self, unroll: int, peel: int) -> Iterator[int]:
        """Yield each trip that has to be written: those of one pass, then the last ones, one by one."""
        self.unroll = unroll
        self.passes = max(0, (self.total - peel) // unroll)
        left = self.total - self.passes * unroll
        if self.at_run_time:
            self._left = (unroll + peel, math.inf)
            yield from self._loop(peel)
            left = unroll + peel - 1
        elif self.passes:
            self._left = (left + unroll, self.total)
            yield from self._loop(peel)
        yield from self._tail(left)
        self.phase = LoopPhase.DONE

    def _loop(self, peel: int) -> Iterator[int]:
        program = self._program
        top, after = program.label("loop"), program.label("tail")
        last = self.unroll + peel - 1
        if self.at_run_time:
            self.test_exists(last)
            program.emit(f"s_cbranch_scc0 {after}")
        program.emit(f"{top}:")
        self.phase, self._moved = LoopPhase.LOOP, True
        yield from range(self.unroll)
        for rotor in self._rotors.values():
            rotor.turn(self.unroll)
        program.emit(f"s_add_i32 {self.counter}, {self.counter}, {self.unroll}")
        self.test_exists(last)
        program.emit(f"s_cbranch_scc1 {top}", f"{after}:")

    def _tail(self, most: int) -> Iterator[int]:
        self.phase = LoopPhase.TAIL
        done = self._program.label("done")
        for trip in range(most):
            self._left = (trip + 1 if self.at_run_time else most, most)
            if self.at_run_time:
                self.test_exists(trip)
                self._program.emit(f"s_cbranch_scc0 {done}")
            yield trip
        self._program.emit(f"{done}:")

    def name(self, tile: int) -> str:
        if not self._moved:
            return f"tile {tile}"
        return f"tile i{tile:+}" if tile else "tile i"
