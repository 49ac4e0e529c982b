"""Finds what a launch's lines hit, from the addresses of the workgroups that share each cache.

Workgroups go round-robin to a cache's instances, and run in rounds. Each is taken to touch the simulated
workgroup's lines, at the same points of its life, moved by the offsets that the grid walk found. A sample of
touches is then traced back to the latest earlier touch of the same line. It hits a cache if that cache has
taken in less than its capacity since. Touches at the same moment share one miss.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.base.arrays import Floats, Integers
from waitsim.sim.execute.footprints import LinePattern
from waitsim.sim.target.levels import L1, Level
from waitsim.sim.target.machine import Machine

TICKS = 1 << 16  # the steps of a workgroup's life
_PROBES = 128  # for each stream, in the first round and again in the later ones
_MOST_PARTNERS = 4  # other streams of a buffer that a stream's lines are looked up in
_MOST_PAIRS = 100_000  # of a probe and a workgroup with the same line; beyond that fewer probes are used
_LEAST_PASSES = 2  # over a stream's lines, for its repeats to be more than overlaps
_LOOP_ENDS = 0.05  # of its lines; a smaller difference comes from a loop's first and last trips alone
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
    running_share: float  # of the whole launch
    pattern: LinePattern  # of one of the instructions

    @cached_property
    def _repeats(self) -> float:
        """How often a line is new to the workgroup, in the trips that were evaluated."""
        return len(self.lines) / len(np.unique(self.lines))

    @property
    def is_swept(self) -> bool:
        """Whether the workgroup goes over the same data again and again."""
        return self._repeats >= _LEAST_PASSES and not self.pattern.is_scratch

    @cached_property
    def distinct_lines(self) -> float:
        in_proportion = float(self.weights.sum() / self._repeats)
        if not self.is_swept:
            return in_proportion
        # In a trip that stands for many, a line that the other trips touch too stands only for itself.
        by_weight = np.argsort(self.weights, kind="stable")
        least = float(self.weights[by_weight[np.unique(self.lines[by_weight], return_index=True)[1]]].sum())
        return in_proportion if math.isclose(least, in_proportion, rel_tol=_LOOP_ENDS) else least


class Miss(NamedTuple):
    """Shares of a stream's new lines. `absent` ones are in no cache up to a level when they are asked for.

    Of the workgroups that ask for an absent line at the same moment, only one has a miss to fetch it.
    """

    absent: float
    fetched: float


Misses = dict[str, Miss]  # for every level, by its name


@dataclass(frozen=True)
class Sharing:
    misses: list[tuple[Misses, Misses]]  # of each stream: in the first round, and in the later ones
    footprints: list[float]  # the distinct bytes of each, in the whole launch
    in_place: list[float]  # the share of those that it stores, and that another has loaded


@dataclass(frozen=True)
class _InCache:
    """What each probe finds in its own instance of a cache."""

    age: Floats  # in rounds, and infinite if there is no earlier touch
    in_step: Floats  # askers at the same moment: instances of the cache before, or after the L1 workgroups
    in_round: Floats  # workgroups, with the probe's own


@dataclass(frozen=True)
class _Probes:
    caches: dict[Level, _InCache]
    in_launch: Floats  # workgroups with each probe's line


def share(
    streams: Sequence[LineStream], machine: Machine, concurrent: int, workgroups: int, into_l1_bytes: float
) -> Sharing:
    """For a launch of `workgroups`, of which `concurrent` run at a time.

    `into_l1_bytes` is all that one of them would bring into its L1 if it shared nothing, streams included.
    """
    levels = machine.levels()
    intake = {level: 0.0 for level in levels if level.capacity_bytes}  # of an instance, in bytes a round
    finder = _TouchFinder(streams, list(intake), concurrent)
    probes = [(finder.probe(stream, True), finder.probe(stream, False)) for stream in streams]
    if levels[0] in intake:
        intake[levels[0]] = into_l1_bytes * max(concurrent / machine.cus, 1)
    footprints, in_place = [], [_in_place(stream, streams) for stream in streams]
    swept: dict[Level, list[tuple[float, float]]] = defaultdict(list)  # a stream's intake, and its passes
    for stream, loaded, (first, later) in zip(streams, in_place, probes, strict=True):
        size = machine.line_bytes * stream.weights.sum() * stream.runs.mean()
        distinct = machine.line_bytes * stream.distinct_lines
        for cache, found in later.caches.items():
            users, fetching = concurrent / cache.instances, np.mean(1 / found.in_round)
            if not cache.is_before_l2:
                brought = distinct * stream.runs.mean() * users * fetching * (1 - loaded)
                intake[cache] += brought
                swept[cache] += [(brought, stream.weights.sum() / stream.distinct_lines)] * stream.is_swept
            elif stream.pattern.stays_in_l1:  # a line that is new a second time has left these caches
                counted = cache.name == L1  # in `into_l1_bytes`
                intake[cache] += size * max(users, 1) * (fetching - counted)
        sharers = np.concatenate([first.in_launch, later.in_launch])
        running = workgroups * stream.running_share
        footprints.append(float(distinct * running * np.mean(1 / sharers)))

    def turnover(cache: Level, age: Floats) -> Floats:
        """In rounds' worth of intake. Each pass over a stream brings all its lines."""
        brought = sum(size * np.minimum(passes * age, 1) for size, passes in swept[cache])
        return np.maximum(age, brought / max(intake[cache], 1))

    def misses(probed: _Probes) -> Misses:
        absent = fetched = merged = np.ones(len(probed.in_launch))
        by_level = {}
        for level in levels:
            if found := probed.caches.get(level):
                retention = level.capacity_bytes / max(intake[level], 1)
                gone, in_step = 1 - _still_cached(turnover(level, found.age), retention), found.in_step
                if level.name == L1:
                    # It turns over too soon to keep workgroups in step, so they are taken to be evenly apart.
                    together = _still_cached(1 / in_step, retention)
                    in_step = merged = 1 / (1 - together * (1 - 1 / in_step))
                else:
                    in_step, merged = in_step / merged, np.ones_like(merged)
                absent, fetched = absent * gone, fetched * gone / in_step
            by_level[level.name] = Miss(float(absent.mean()), float(fetched.mean()))
        return by_level

    return Sharing([(misses(first), misses(later)) for first, later in probes], footprints, in_place)


def _in_place(stream: LineStream, streams: Sequence[LineStream]) -> float:
    inputs = [
        other.lines for other in streams if other.buffer == stream.buffer and not other.pattern.is_output
    ]
    if not (stream.pattern.is_output and inputs):
        return 0
    return float(np.isin(stream.lines, np.concatenate(inputs)).mean())


def _still_cached(age: Floats, retention: float) -> Floats:
    """Sets fill unevenly and workgroups drift, so lines go between half and 1.5 times the mean retention."""
    return np.clip(1.5 - age / max(retention, 1e-12), 0, 1)


class _ShiftGroups(NamedTuple):
    """The workgroups with `shifts[k]` are `workgroups[starts[k] : starts[k + 1]]`."""

    shifts: Integers  # ascending
    starts: Integers
    workgroups: Integers


def _by_shift(stream: LineStream) -> _ShiftGroups:
    workgroups = np.argsort(stream.shifts, kind="stable")
    shifts, starts = np.unique(stream.shifts[workgroups], return_index=True)
    return _ShiftGroups(shifts, np.append(starts, len(workgroups)), workgroups)


def _ranges(starts: Integers, stops: Integers) -> tuple[Integers, Integers]:
    """Every number of every range, beside the position of its range."""
    sizes = stops - starts
    which = np.repeat(np.arange(len(sizes)), sizes)
    return which, np.arange(len(which)) + (stops - np.cumsum(sizes))[which]


class _TouchFinder:
    def __init__(self, streams: Sequence[LineStream], caches: Sequence[Level], concurrent: int) -> None:
        self._caches, self._concurrent = caches, concurrent
        self._streams = sorted(streams, key=lambda stream: -stream.weights.sum())
        self._touches = {stream: np.unique(stream.lines * TICKS + stream.ticks) for stream in streams}
        self._groups = {stream: _by_shift(stream) for stream in streams}

    def probe(self, stream: LineStream, in_first_round: bool) -> _Probes:
        running = np.flatnonzero(stream.runs)
        chosen = running[(running < self._concurrent) == in_first_round]
        chosen = chosen if len(chosen) else running if len(running) else np.zeros(1, np.int64)
        most_sharers = np.diff(self._groups[stream].starts).max()
        count = min(max(_MOST_PAIRS // most_sharers, 16), _PROBES)
        draws = [(0.5 + np.arange(count) * step) % 1 for step in _STEPS]
        owner = chosen[(draws[0] * len(chosen)).astype(np.int64)]
        element = np.searchsorted(np.cumsum(stream.weights), draws[1] * stream.weights.sum())
        line = stream.lines[element] + stream.shifts[owner]
        time = owner // self._concurrent * TICKS + stream.ticks[element]
        partners = [other for other in self._streams if other.buffer == stream.buffer and other is not stream]
        if stream.pattern.is_output:  # only an earlier store saves it a write-back
            partners = [other for other in partners if other.pattern.is_output]
        found = [self._sharers(other, line, time) for other in (stream, *partners[:_MOST_PARTNERS])]
        probe, sharer, age, is_in_step = (np.concatenate(column) for column in zip(*found, strict=True))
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

        is_other = sharer != owner[probe]  # `reuse.py` has followed a workgroup's own lines through the L1
        caches, asker = {}, sharer
        for cache in self._caches:
            instance = sharer % cache.instances
            is_here = instance == owner[probe] % cache.instances
            caches[cache] = _InCache(
                youngest(is_here & is_other if cache.name == L1 else is_here),
                distinct(is_here & is_in_step, asker),
                distinct(is_here & is_in_round, sharer),
            )
            asker = sharer if cache.name == L1 else instance
        return _Probes(caches, distinct(np.ones(len(probe), bool), sharer))

    def _sharers(
        self, stream: LineStream, line: Integers, time: Integers
    ) -> tuple[Integers, Integers, Floats, NDArray[np.bool_]]:
        """Each probe and workgroup with the same line: its last earlier touch's age, and if one is now."""
        touches, (shifts, starts, workgroups) = self._touches[stream], self._groups[stream]

        def touch_from(key: Integers) -> Integers:
            return touches[np.minimum(np.searchsorted(touches, key), len(touches) - 1)]

        # Only these shifts bring the line within the simulated workgroup's lowest and highest.
        probe, group = _ranges(
            np.searchsorted(shifts, line - touches[-1] // TICKS),
            np.searchsorted(shifts, line - touches[0] // TICKS, "right"),
        )
        own_line = line[probe] - shifts[group]  # what it would be in the simulated workgroup
        touched = np.flatnonzero(touch_from(own_line * TICKS) // TICKS == own_line)
        which, member = _ranges(starts[group[touched]], starts[group[touched] + 1])
        is_running = stream.runs[workgroups[member]]
        pair, sharer = touched[which[is_running]], workgroups[member[is_running]]
        probe, first_key = probe[pair], own_line[pair] * TICKS
        tick = time[probe] - sharer // self._concurrent * TICKS  # now, in the sharer's life
        now = first_key + tick.clip(0, TICKS)
        earlier = touches[np.maximum(np.searchsorted(touches, now) - 1, 0)]
        age = np.where(
            (first_key <= earlier) & (earlier < now), (first_key + tick - earlier) / TICKS, math.inf
        )
        return probe, sharer, age, (tick >= 0) & (tick < TICKS) & (touch_from(now) == now)
