"""An `s_waitcnt`'s counts, and which operations they prove complete."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from waitsim.sim.target.counters import COUNTERS, Counter, Queue

_Record = TypeVar("_Record", bound=type)
_CAPACITIES = {str(counter): counter.capacity for counter in Counter}


def counter_fields(names: Iterable[str], *, init: bool = False) -> Callable[[_Record], _Record]:
    """Goes under `@dataclass`, and adds fields that are named after counters. The class sets them.

    The source goes by counter, and mypy does not see these. Users read `wait.vmcnt`, and `dataclasses.asdict`
    and `pandas.DataFrame` find only fields.
    """

    def add(record: _Record) -> _Record:
        for name in map(str, names):
            record.__annotations__[name] = "object"
            setattr(record, name, field(init=init))
        return record

    return add


@dataclass(frozen=True, init=False)
@counter_fields(Counter, init=True)
class Wait:
    """An immutable count for each counter, as in `wait[counter]`. One that is not given has its capacity.

    Counts are given in the order of `Counter`, or by name: `Wait(2, 0)` is `Wait(vmcnt=2, lgkmcnt=0)`.
    """

    def __init__(self, *counts: int, **named: int) -> None:
        fields = self.__dict__
        fields.update(_CAPACITIES)
        fields.update(zip(_CAPACITIES, counts, strict=False))
        fields.update((Counter(name), count) for name, count in named.items())

    @classmethod
    def decode(cls, operand: int) -> Wait:
        return cls(*(sum((operand >> bit & 1) << k for k, bit in enumerate(c.bits)) for c in Counter))

    def encode(self) -> int:
        return sum((self[c] >> k & 1) << bit for c in Counter for k, bit in enumerate(c.bits))

    def __getitem__(self, counter: Counter) -> int:
        count: int = self.__dict__[counter]
        return count

    def __str__(self) -> str:
        counters = sorted(Counter, key=lambda counter: counter.bits)  # as LLVM prints them
        named = [counter for counter in counters if self[counter] != counter.capacity]
        return " ".join(f"{counter}({self[counter]})" for counter in named or counters)

    @property
    def counters(self) -> tuple[Counter, ...]:
        """Those of `COUNTERS` that it waits on."""
        return tuple(counter for counter in COUNTERS if self[counter] < counter.capacity)

    def by_name(self, prefix: str = "") -> dict[str, int]:
        """The counts under the names that JSON keys, columns and result attributes have."""
        return {f"{prefix}{counter}": self[counter] for counter in COUNTERS}

    def with_counts(self, counts: Mapping[Counter, int]) -> Wait:
        return Wait(*(counts.get(counter, self[counter]) for counter in Counter))

    def drained(self) -> Wait:
        """The conservative form: every counter that it waits on goes to 0."""
        return self.with_counts(dict.fromkeys(self.counters, 0))

    def leaves(self, queue: Queue) -> int | None:
        """How many of the queue's youngest operations it can leave in flight; None if it completes none."""
        count = self[queue.counter]
        return count if count == 0 or (queue.in_order and count < queue.counter.capacity) else None
