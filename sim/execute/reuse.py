"""Finds the lines that a workgroup has had before: in an earlier trip, or in a neighbouring wave.

The waves are taken to run in step, so this is settled once and holds for any waits and memory profile.
"""

from __future__ import annotations

import functools
import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, final

from waitsim.base.sampling import GOLDEN
from waitsim.sim.execute.footprints import Footprint, LdsUse, LinePattern, Request, ScalarUse
from waitsim.sim.target.levels import next_cache
from waitsim.sim.target.machine import Machine
from waitsim.sim.target.tables import JITTER_PERIOD

ADDRESS_UNIT_BYTES = 64  # the width that `Transfer.address_cycles` is stated for
JITTER_PHASES = JITTER_PERIOD - 1
_LONG_AGO = -(2**60)


class Transfer(NamedTuple):
    """One run of a vector-memory instruction."""

    instruction: int  # its index
    address_cycles: int
    lines: int  # all that it touches
    l2_lines: float  # what moves between the L1 and the L2, in lines
    new_lines: int  # those that this workgroup has not had (a store: written) lately, and so may go further
    crowding: float  # of a load's lines: from 0 if they spread over the sets evenly, to 1 if all are in one
    # How much longer than the mean its latency is, in units of the spread, by the workgroup's phase.
    jitters: tuple[float, ...]
    span: tuple[int, int] | None  # what a direct-to-LDS load writes


@final
class WindowEdge(NamedTuple):
    """Marks a loop of which only some trips are evaluated: its start, and then its end."""

    skipped: float | None = None  # at the end: the trips left out, for each one that was evaluated


Use = LdsUse | ScalarUse | Transfer
# Told of a wave, the position in its uses, the pattern and the new lines.
LineObserver = Callable[[int, int, LinePattern, list[int]], None]


class _RecentLines:
    """A workgroup's part of the L1 and of the next cache. Both evict in the order of fetching."""

    def __init__(self, machine: Machine, workgroups: int) -> None:
        self._sets = machine.l1_sets
        self._ways = machine.l1_bytes / machine.line_bytes / self._sets / workgroups
        cache = next_cache(machine.levels())
        per_cu = round(cache.capacity_bytes * cache.instances / machine.cus)
        self._l2_lines = (
            max(per_cu, machine.l1_bytes * cache.is_before_l2) // machine.line_bytes // workgroups
        )
        self.span = max(machine.l1_set_span_bytes // machine.line_bytes, 1)
        self._set_of = [_fold(line, self._sets) for line in range(self.span)]
        self._fetched: dict[int, tuple[int, int]] = {}  # the set's count of fetches then, and the total
        self._written: dict[int, int] = {}  # the total then
        self._in_set = [0] * self._sets
        self._total = 0
        self.placed = functools.lru_cache(maxsize=2**12)(self._placed)

    def _placed(self, pattern: LinePattern, phase: int) -> tuple[list[tuple[int, int]], float]:
        """Each line's offset and set, and how crowded the sets are."""
        sets = [self._set_of[(phase + offset) % self.span] for offset in pattern.offsets]
        if not pattern.has_known_stride:  # a stand-in must not decide whether sets conflict
            sets = [position % self._sets for position in range(len(sets))]
        fullest = max(Counter(sets).values(), default=0)
        excess = fullest * self._sets / len(sets) - 1 if len(sets) >= 2 * self._sets else 0
        crowding = excess / max(self._sets - 1, 1)
        return list(zip(pattern.offsets, sets, strict=True)), crowding

    def touch(self, first: int, placed: list[tuple[int, int]], is_kept: bool) -> tuple[int, list[int]]:
        """How many of these lines miss the L1, and the new ones. With `is_kept` the L1 then holds them."""
        fetched, in_set, ways, total = self._fetched, self._in_set, self._ways, self._total
        in_l2, misses, new = total - self._l2_lines, len(placed), []
        for offset, number in placed:
            line = first + offset
            if line not in fetched:
                new.append(line)
            else:
                before = fetched[line]
                if before[1] < in_l2:
                    new.append(line)
                elif in_set[number] - before[0] < ways:
                    misses -= 1
                    continue
                del fetched[line]  # so that they stay in the order of fetching
            if is_kept:
                count = in_set[number] = in_set[number] + 1
                fetched[line] = count, total
            else:
                fetched[line] = _LONG_AGO, total
        self._total += len(new)
        if len(fetched) > 8 * self._l2_lines + 4096:
            self._forget_before(in_l2)
        return misses, new

    def write(self, first: int, placed: list[tuple[int, int]]) -> tuple[int, list[int]]:
        """As `touch`, but a line that has only been loaded is new too."""
        total, written = self._total, self._written
        misses, new = self.touch(first, placed, is_kept=False)
        lines, in_l2 = [first + offset for offset, _ in placed], total - self._l2_lines
        if len(new) < len(lines):
            new = [line for line in lines if written.get(line, _LONG_AGO) < in_l2]
        self._written.update(dict.fromkeys(lines, total))
        return misses, new

    def _forget_before(self, total: int) -> None:
        self._written = {line: then for line, then in self._written.items() if then >= total}
        kept = list(itertools.takewhile(lambda item: item[1][1] >= total, reversed(self._fetched.items())))
        self._fetched = dict(reversed(kept))

    def age(self, misses: float, new: float) -> None:
        """As if so many more lines had been fetched."""
        self._in_set = [count + round(misses / self._sets) for count in self._in_set]
        self._total += round(new)

    def invalidate_l1(self) -> None:
        self._in_set = [count + int(self._ways) + 1 for count in self._in_set]


def _fold(line: int, sets: int) -> int:
    """The XOR of a number's digits in base `sets`."""
    return line if line < sets else 0 if sets == 1 else (line % sets ^ _fold(line // sets, sets)) % sets


def resolve(
    machine: Machine,
    waves: Sequence[Iterator[Footprint | WindowEdge]],
    workgroups: int,
    observer: LineObserver | None = None,
) -> list[list[Use]]:
    """Each wave's memory operations, for a workgroup that shares its CU with `workgroups` - 1 others."""
    recent = _RecentLines(machine, workgroups)
    ranks: dict[int, int] = {}
    sequence = machine.table("latency_jitter")["loads"]

    @functools.cache
    def jitters(trip: int, draw: float) -> tuple[float, ...]:
        """A fixed sequence, so that runs repeat and variants get the same latencies.

        Its first trip is the same in every phase, so code without a loop meets the mean latency.
        """
        first, *later = sequence["by_trip"]
        return tuple(
            (later[(trip - 1 + phase) % JITTER_PHASES] if trip else first)
            + sequence["by_load"] * (2 * ((draw + phase * GOLDEN) % 1) - 1)
            for phase in range(JITTER_PHASES)
        )

    @functools.lru_cache(maxsize=2**14)
    def transfer(
        pattern: LinePattern,
        wave: int,
        trip: int,
        misses: int,
        new: int,
        crowding: float,
        span: tuple[int, int] | None,
    ) -> Transfer:
        draw = (ranks.setdefault(pattern.index, len(ranks)) * 7 + wave * 3 + trip * 11) * GOLDEN
        lines, moved = len(pattern.offsets), float(misses)
        if pattern.request is not Request.LOAD:  # the L1 writes through
            moved, crowding = pattern.segments * pattern.SEGMENT_BYTES / machine.line_bytes, 0
        jitter = jitters(trip, draw)
        return Transfer(pattern.index, pattern.address_cycles, lines, moved, new, crowding, jitter, span)

    def transfers(wave: int, footprints: Iterator[Footprint | WindowEdge], uses: list[Use]) -> Iterator[None]:
        trips: dict[int, int] = {}
        all_misses = all_new = 0.0
        at_starts: list[tuple[float, float]] = []
        for footprint in footprints:
            if type(footprint) is LdsUse or type(footprint) is ScalarUse:
                uses.append(footprint)
                continue
            if type(footprint) is WindowEdge:
                if footprint.skipped is None:
                    at_starts.append((all_misses, all_new))
                    continue
                misses_then, new_then = at_starts.pop()
                left_out = (
                    (all_misses - misses_then) * footprint.skipped,
                    (all_new - new_then) * footprint.skipped,
                )
                recent.age(*left_out)
                all_misses, all_new = all_misses + left_out[0], all_new + left_out[1]
                continue
            pattern, first, span = footprint
            index, is_kept = pattern.index, pattern.stays_in_l1
            if pattern.empties_l1:
                recent.invalidate_l1()
            first += pattern.buffer + (wave << 24 if pattern.is_scratch else 0)
            placed, crowding = recent.placed(pattern, first % recent.span)
            misses, new = (
                recent.write(first, placed) if pattern.is_output else recent.touch(first, placed, is_kept)
            )
            if at_starts:
                all_misses, all_new = all_misses + misses * is_kept, all_new + len(new)
            if observer is not None:
                observer(wave, len(uses), pattern, new)
            trip = trips[index] = (trips.get(index, -1) + 1) % JITTER_PERIOD
            uses.append(transfer(pattern, wave, trip, misses, len(new), crowding, span))
            yield

    resolved: list[list[Use]] = [[] for _ in waves]
    for _ in itertools.zip_longest(*map(transfers, itertools.count(), waves, resolved)):
        pass
    return resolved
