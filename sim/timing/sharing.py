"""Finds what a launch's lines hit, from the addresses of the workgroups that share each cache.

Workgroups go round-robin to the XCDs, and run in rounds. Each is taken to touch the simulated workgroup's
lines, at the same points of its life, moved by the offsets that the grid walk found. A sample of touches is
then traced back to the latest earlier touch of the same line. It hits a cache if that cache has taken in less
than its capacity since. Touches at the same moment share one miss.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.target.machine import Machine

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

TICKS = 1 << 16  # the steps of a workgroup's life
_PROBES = 128  # for each stream, in the first round and again in the later ones
_MOST_PARTNERS = 4  # other streams of a buffer that a stream's lines are looked up in
_MOST_PAIRS = 100_000  # of a probe and a workgroup with the same line; beyond that fewer probes are used
# Two irrationals whose multiples fill the unit square evenly.
_STEPS = (0.7548776662466927, 0.5698402909980532)


@dataclass(frozen=True, eq=False)
class LineStream:
    """The new lines of instructions that use one buffer and move alike with the workgroup id."""

    buffer: int
    lines: Integers  # of the simulated workgroup
    ticks: Integers  # when it touches each
    weights: Floats  # how many lines each stands for
    shifts: Integers  # for each of the launch's first workgroups: its lines less the simulated one's
    runs: NDArray[np.bool_]  # and whether it runs these instructions


@dataclass(frozen=True)
class Misses:
    """Shares of a stream's new lines. `absent` ones are not in a cache yet when they are asked for.

    Of the workgroups that ask for an absent line at the same moment, only one has a miss to `fetch` it.
    """

    l2_absent: float
    l2_fetched: float
    mall_absent: float
    mall_fetched: float


@dataclass(frozen=True)
class Sharing:
    misses: list[tuple[Misses, Misses]]  # of each stream: in the first round, and in the later ones
    footprints: list[float]  # the bytes that each adds to what the launch touches


@dataclass(frozen=True)
class _Probes:
    """One element for each probe. Ages are in rounds, and infinite if there is no earlier touch."""

    age_in_xcd: Floats
    age_in_gpu: Floats
    in_step_in_xcd: Floats  # workgroups, with the probe's own
    in_step_xcds: Floats
    in_round_in_xcd: Floats
    in_round: Floats
    in_launch: Floats


def share(streams: Sequence[LineStream], machine: Machine, concurrent: int, workgroups: int) -> Sharing:
    """For a launch of `workgroups`, of which `concurrent` run at a time."""
    finder = _TouchFinder(streams, machine.xcds, concurrent)
    probes = [(finder.probe(stream, True), finder.probe(stream, False)) for stream in streams]
    into_l2 = into_mall = 0.0  # bytes a round
    footprints = []
    for stream, (first, later) in zip(streams, probes, strict=True):
        size = machine.line_bytes * stream.weights.sum() * stream.runs.mean()
        distinct = size * len(np.unique(stream.lines)) / len(stream.lines)
        into_l2 += distinct * concurrent / machine.xcds * np.mean(1 / later.in_round_in_xcd)
        into_mall += distinct * concurrent * np.mean(1 / later.in_round)
        sharers = np.concatenate([first.in_launch, later.in_launch])
        footprints.append(float(distinct * workgroups * np.mean(1 / sharers)))
    l2_rounds, mall_rounds = machine.l2_bytes / max(into_l2, 1), machine.mall_bytes / max(into_mall, 1)

    def misses(found: _Probes) -> Misses:
        l2_absent = 1 - _still_cached(found.age_in_xcd, l2_rounds)
        in_mall = _still_cached(found.age_in_gpu, mall_rounds)
        l2_fetched = l2_absent / found.in_step_in_xcd
        mall_sharers = found.in_step_xcds if machine.mall_bytes else 1
        shares = l2_absent, l2_fetched, l2_absent * (1 - in_mall), l2_fetched * (1 - in_mall) / mall_sharers
        return Misses(*(float(part.mean()) for part in shares))

    return Sharing([(misses(first), misses(later)) for first, later in probes], footprints)


def _still_cached(age: Floats, retention: float) -> Floats:
    """Sets fill unevenly and workgroups drift, so lines go between half and 1.5 times the mean retention."""
    return np.clip(1.5 - age / max(retention, 1e-12), 0, 1)


class _TouchFinder:
    def __init__(self, streams: Sequence[LineStream], xcds: int, concurrent: int) -> None:
        self._xcds, self._concurrent = xcds, concurrent
        self._streams = sorted(streams, key=lambda stream: -stream.weights.sum())
        self._touches = {stream: np.unique(stream.lines * TICKS + stream.ticks) for stream in streams}
        self._shifts = {stream: np.unique(stream.shifts, return_inverse=True) for stream in streams}

    def probe(self, stream: LineStream, in_first_round: bool) -> _Probes:
        running = np.flatnonzero(stream.runs)
        chosen = running[(running < self._concurrent) == in_first_round]
        chosen = chosen if len(chosen) else running if len(running) else np.zeros(1, np.int64)
        most_sharers = np.bincount(self._shifts[stream][1]).max()
        count = min(max(_MOST_PAIRS // most_sharers, 16), _PROBES)
        draws = [(0.5 + np.arange(count) * step) % 1 for step in _STEPS]
        owner = chosen[(draws[0] * len(chosen)).astype(np.int64)]
        element = np.searchsorted(np.cumsum(stream.weights), draws[1] * stream.weights.sum())
        line = stream.lines[element] + stream.shifts[owner]
        time = owner // self._concurrent * TICKS + stream.ticks[element]
        partners = [other for other in self._streams if other.buffer == stream.buffer and other is not stream]
        found = [self._sharers(other, line, time) for other in (stream, *partners[:_MOST_PARTNERS])]
        probe, sharer, age, is_in_step = (np.concatenate(column) for column in zip(*found, strict=True))
        is_in_xcd = sharer % self._xcds == owner[probe] % self._xcds
        is_in_round = sharer // self._concurrent == owner[probe] // self._concurrent

        def youngest(among: NDArray[np.bool_]) -> Floats:
            ages = np.full(count, math.inf)
            np.minimum.at(ages, probe[among], age[among])
            return ages

        def distinct(among: NDArray[np.bool_], names: Integers) -> Floats:
            is_there = np.zeros((count, int(names.max(initial=0)) + 1), bool)
            is_there[probe[among], names[among]] = True
            counts: Floats = np.maximum(np.count_nonzero(is_there, axis=1), 1.0)
            return counts

        everyone = np.ones(len(probe), bool)
        return _Probes(
            youngest(is_in_xcd),
            youngest(everyone),
            distinct(is_in_xcd & is_in_step, sharer),
            distinct(is_in_step, sharer % self._xcds),
            distinct(is_in_xcd & is_in_round, sharer),
            distinct(is_in_round, sharer),
            distinct(everyone, sharer),
        )

    def _sharers(
        self, stream: LineStream, line: Integers, time: Integers
    ) -> tuple[Integers, Integers, Floats, NDArray[np.bool_]]:
        """Each probe and workgroup with the same line: its last earlier touch's age, and if one is now."""
        touches, (shifts, shift_of) = self._touches[stream], self._shifts[stream]

        def touch_from(key: Integers) -> Integers:
            return touches[np.minimum(np.searchsorted(touches, key), len(touches) - 1)]

        own_line = line[:, None] - shifts  # what it would be in the simulated workgroup
        is_touched = touch_from(own_line * TICKS) // TICKS == own_line
        probe, sharer = np.nonzero(is_touched[:, shift_of] & stream.runs)
        first_key = own_line[probe, shift_of[sharer]] * TICKS
        tick = time[probe] - sharer // self._concurrent * TICKS  # now, in the sharer's life
        now = first_key + tick.clip(0, TICKS)
        earlier = touches[np.maximum(np.searchsorted(touches, now) - 1, 0)]
        age = np.where(
            (first_key <= earlier) & (earlier < now), (first_key + tick - earlier) / TICKS, math.inf
        )
        return probe, sharer, age, (tick >= 0) & (tick < TICKS) & (touch_from(now) == now)
