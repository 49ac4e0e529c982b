"""The abstract state: a workgroup at one program point, for many runs at once."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from waitsim.sim.ir.cfg import Block
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import Operator, Symbol, Term, Value

Location = tuple[tuple[int, Block, int | None], ...]
Tests = Mapping[tuple[int, int, int], tuple[Operator, Value, Value]]  # by waves, instruction and expression


class Group(NamedTuple):
    """Waves that have taken the same path."""

    waves: int  # one bit each
    block: Block  # the next that they run
    registers: Mapping[int, Value]  # one that is absent is unknown
    barrier: int | None = None  # where they wait
    decided: frozenset[tuple[Value, bool]] = frozenset()  # branch conditions that differ by wave


class HeaderVisit(NamedTuple):
    """A state as it was at a loop's header."""

    location: Location
    groups: tuple[Group, ...]
    tests: Tests
    forks: int
    path: PathCondition
    serial: int  # every term made since has a higher one


class LoopHistory(NamedTuple):
    """The visits to a loop's header since it was entered or last widened."""

    visits: tuple[HeaderVisit, ...] = ()
    widenings: int = 0


@dataclass(frozen=True)
class State:
    groups: tuple[Group, ...]  # waves that have ended are in none
    path: PathCondition
    # The rest only steers what is forgotten.
    tests: Tests = field(default_factory=dict)  # the latest operands of each uniform comparison
    histories: Mapping[tuple[Block, int], LoopHistory] = field(default_factory=dict)
    forks: int = 0
    # The branch conditions that only some waves have come to, with those waves and the barriers since.
    asked: Mapping[Value, tuple[int, int]] = field(default_factory=dict)

    @property
    def location(self) -> Location:
        return tuple((group.waves, group.block, group.barrier) for group in self.groups)

    @property
    def waves(self) -> int:
        return sum(group.waves for group in self.groups)

    def values(self) -> Iterator[Value]:
        for group in self.groups:
            yield from group.registers.values()

    def symbols(self) -> frozenset[Symbol]:
        return frozenset().union(*(value.symbols for value in self.values() if isinstance(value, Term)))

    def forked(self, path: PathCondition, is_fork: bool) -> State:
        return dataclasses.replace(self, path=path, forks=self.forks + is_fork)

    def asking(self, condition: Value, waves: int) -> State:
        earlier, age = self.asked.get(condition, (0, 0))
        asked = {**self.asked, condition: (earlier | waves, age)}
        if not self.waves & ~(earlier | waves):
            del asked[condition]
        return dataclasses.replace(self, asked=asked)

    def entering(self, header: Block, waves: int) -> State:
        """The state once these waves come into a loop from outside."""
        return dataclasses.replace(
            self, histories={k: v for k, v in self.histories.items() if k != (header, waves)}
        )

    def replacing(self, old: Group, *new: Group) -> State:
        groups = [group for group in self.groups if group is not old] + list(new)
        return dataclasses.replace(
            self, groups=tuple(sorted(groups, key=lambda group: group.waves & -group.waves))
        )


def waves_in(waves: int) -> list[int]:
    return [wave for wave in range(waves.bit_length()) if waves >> wave & 1]
