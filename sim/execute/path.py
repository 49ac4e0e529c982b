"""A wave's path through the blocks, with loops kept as trip counts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.records import Kind


class Trips(NamedTuple):
    """Successive trips of a loop that all go the same way."""

    body: Path
    times: int


Path = tuple["int | Trips", ...]


@dataclass
class OpenLoop:
    header: int
    call_depth: int
    trips: int = 0  # finished ones
    done: list[Trips] = field(default_factory=list)
    current: list[int | Trips] = field(default_factory=list)

    def finish_trip(self) -> None:
        body = tuple(self.current)
        self.current = []
        if not self.done or self.done[-1].body != body:
            self.done.append(Trips(body, 0))
        self.repeat(1)

    def repeat(self, times: int) -> None:
        self.trips += times
        self.done[-1] = Trips(self.done[-1].body, self.done[-1].times + times)


class PathBuilder:
    """Takes blocks in the order run, and folds equal trips together."""

    def __init__(self, cfg: ControlFlowGraph) -> None:
        self._cfg = cfg
        self._top_level: list[int | Trips] = []
        self.open: list[OpenLoop] = []
        self.returns: list[int] = []

    def enter(self, start: int) -> None:
        block, depth = self._cfg.blocks[start], len(self.returns)
        while self.open and self.open[-1].call_depth >= depth and self.open[-1].header not in block.loops:
            self._close()
        if start in self._cfg.loops:
            if self.open and self.open[-1].header == start and self.open[-1].call_depth == depth:
                self.open[-1].finish_trip()
            else:
                self.open.append(OpenLoop(start, depth))
        self._items().append(start)
        if block.last.kind is Kind.CALL and block.last.target is not None:
            self.returns.append(block.stop)
        elif block.last.kind is Kind.RETURN and self.returns:
            self.returns.pop()

    def finish(self) -> Path:
        while self.open:
            self._close()
        return tuple(self._top_level)

    def _items(self) -> list[int | Trips]:
        return self.open[-1].current if self.open else self._top_level

    def _close(self) -> None:
        loop = self.open.pop()
        loop.finish_trip()
        self._items().extend(loop.done)


def path_of(cfg: ControlFlowGraph, blocks: Iterable[int]) -> Path:
    builder = PathBuilder(cfg)
    for start in blocks:
        builder.enter(start)
    return builder.finish()


def visits(path: Path, times: int = 1) -> Iterator[tuple[int, int]]:
    """Blocks, each with how often it is run at that place."""
    for item in path:
        if isinstance(item, Trips):
            yield from visits(item.body, times * item.times)
        else:
            yield item, times


def length(cfg: ControlFlowGraph, path: Path) -> int:
    """The instructions on a path."""
    return sum((cfg.blocks[start].stop - start) * times for start, times in visits(path))


def barriers_on(cfg: ControlFlowGraph, path: Path) -> int:
    return sum(cfg.blocks[start].barriers * times for start, times in visits(path))
