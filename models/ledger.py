"""Follows which tile each slot and register set holds.

The proof finds races. A schedule can be free of them and still use the wrong tile, if it reads a slot before
filling it or refills it before reading, with barriers between. That shows in program order alone.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.models.trips import LoopPhase, TileLoop


@dataclass(frozen=True)
class Ring:
    """Storage that items take in turn. A tile is `items_per_tile` items."""

    name: str
    size: int
    items_per_tile: int = 1


@dataclass(frozen=True)
class _LedgerEntry:
    ring: Ring
    tile: int
    item: int
    user: str | None  # the operation that needs the item; None if it is put there


class SlotTracker:
    def __init__(self, trips: TileLoop) -> None:
        self._trips = trips
        self._entries: dict[LoopPhase, list[_LedgerEntry]] = {phase: [] for phase in LoopPhase}

    def put(self, ring: Ring, tile: int, item: int = 0) -> None:
        self._entries[self._trips.phase].append(_LedgerEntry(ring, tile, item, None))

    def use(self, user: str, ring: Ring, tile: int, item: int = 0) -> None:
        self._entries[self._trips.phase].append(_LedgerEntry(ring, tile, item, user))

    def _history(self) -> Iterator[tuple[int, _LedgerEntry]]:
        """Entries with their tiles' own numbers, over enough passes for every ring to come round."""
        trips = self._trips
        enough = 2 + max(
            (entry.ring.size + abs(entry.tile) for entry in self._entries[LoopPhase.LOOP]), default=0
        )
        passes = enough if trips.at_run_time else min(enough, trips.passes)
        yield from ((entry.tile, entry) for entry in self._entries[LoopPhase.PROLOGUE])
        for start in range(0, passes * trips.unroll, trips.unroll):
            yield from ((start + entry.tile, entry) for entry in self._entries[LoopPhase.LOOP])
        yield from ((passes * trips.unroll + entry.tile, entry) for entry in self._entries[LoopPhase.TAIL])

    def mistakes(self) -> list[str]:
        """The first use of the wrong tile in each ring."""
        held: dict[tuple[Ring, int], int] = {}
        found: dict[Ring, str] = {}
        for tile, entry in self._history():
            if tile >= self._trips.total and not self._trips.at_run_time:
                continue
            ring = entry.ring
            item = tile * ring.items_per_tile + entry.item
            there = held.get((ring, item % ring.size))
            if entry.user is None:
                held[ring, item % ring.size] = item
            elif there is None or there < item:
                found.setdefault(ring, f"{entry.user} of tile {tile} comes before it is in the {ring.name}")
            elif there > item:
                other = there // ring.items_per_tile
                cause = f"tile {other} refills the {ring.name} before the {entry.user} of tile {tile}"
                found.setdefault(ring, cause)
        return list(found.values())
