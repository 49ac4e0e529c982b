"""Skips ahead in long loops: a window of trips is simulated, and stands for the ones left out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from waitsim.sim.execute.path import Path, Trips, barriers_on, length
from waitsim.sim.ir.cfg import ControlFlowGraph

_FILLING_TRIPS = 3  # these and the last one stand only for themselves
_EDGE_TRIPS = _FILLING_TRIPS + 1
# Multiples of the usual ring lengths, so that a window holds whole turns of the ring.
WINDOWS = (384, 192, 96, 48, 24, 12, 6)


def shortened(path: Path, window: int | None) -> Path:
    """The trips that are simulated."""
    return tuple(
        Trips(shortened(item.body, window), _kept(item, window)) if isinstance(item, Trips) else item
        for item in path
    )


def _kept(trips: Trips, window: int | None) -> int:
    return trips.times if window is None else min(trips.times, window + _EDGE_TRIPS)


def weighted_blocks(path: Path, window: int | None, weight: float = 1.0) -> Iterator[tuple[int, float]]:
    """The blocks that are simulated, in order, each with the number of runs that it stands for."""
    for item in path:
        if not isinstance(item, Trips):
            yield item, weight
            continue
        kept = _kept(item, window)
        for trip in range(kept):
            in_window = kept < item.times and _FILLING_TRIPS <= trip < kept - 1
            share = (item.times - _EDGE_TRIPS) / (kept - _EDGE_TRIPS) if in_window else 1
            yield from weighted_blocks(item.body, window, weight * share)


def choose_window(cfg: ControlFlowGraph, workgroups: Sequence[Sequence[Path]], budget: int) -> int | None:
    """The widest window that keeps a run within about `budget` instructions; None to skip nothing."""
    distinct = Counter(map(tuple, workgroups))
    choice = None
    for window in (None, *WINDOWS):
        if not all(_barriers_still_pair(cfg, paths, window) for paths in distinct):
            continue
        choice = window
        total = sum(n * length(cfg, shortened(p, window)) for paths, n in distinct.items() for p in paths)
        if total <= budget:
            break
    return choice


def _barriers_still_pair(cfg: ControlFlowGraph, paths: Sequence[Path], window: int | None) -> bool:
    return len({barriers_on(cfg, p) - barriers_on(cfg, shortened(p, window)) for p in set(paths)}) == 1
