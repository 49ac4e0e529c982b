"""An `s_waitcnt`'s counts, and which operations they prove complete."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from waitsim.sim.target.counters import COUNTERS, Counter, Queue


class Wait:
    """An immutable count for each counter, as in `wait[counter]`. One that is not given has its capacity.

    Counts are given in the order of `Counter`, or by name: `Wait(2, 0)` is `Wait(vmcnt=2, lgkmcnt=0)`.
    """

    __slots__ = ("_counts",)

    def __init__(self, *counts: int, **named: int) -> None:
        self._counts = {counter: counter.capacity for counter in Counter}
        self._counts.update(zip(Counter, counts, strict=False))
        self._counts.update((Counter(name), count) for name, count in named.items())

    @classmethod
    def decode(cls, operand: int) -> Wait:
        return cls(*(sum((operand >> bit & 1) << k for k, bit in enumerate(c.bits)) for c in Counter))

    def encode(self) -> int:
        return sum((self[c] >> k & 1) << bit for c in Counter for k, bit in enumerate(c.bits))

    def __getitem__(self, counter: Counter) -> int:
        return self._counts[counter]

    if not TYPE_CHECKING:  # results show `wait.vmcnt`; the source goes by counter

        def __getattr__(self, name: str) -> int:
            if name not in tuple(Counter):
                raise AttributeError(name)
            return self[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wait) and self._counts == other._counts

    def __hash__(self) -> int:
        return hash(tuple(self._counts.values()))

    def __repr__(self) -> str:
        return f"Wait({', '.join(f'{counter}={count}' for counter, count in self._counts.items())})"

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
        return Wait(*{**self._counts, **counts}.values())

    def drained(self) -> Wait:
        """The conservative form: every counter that it waits on goes to 0."""
        return self.with_counts(dict.fromkeys(self.counters, 0))

    def leaves(self, queue: Queue) -> int | None:
        """How many of the queue's youngest operations it can leave in flight; None if it completes none."""
        count = self[queue.counter]
        return count if count == 0 or (queue.in_order and count < queue.counter.capacity) else None
