"""Finds, for the decisions of a run, values of one input with which the run first differs there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import MASK32, signed
from waitsim.sim.proof.explore.states import waves_in
from waitsim.sim.proof.symbolic.terms import COMPARISONS
from waitsim.sim.proof.witness.run import Decision
from waitsim.sim.proof.witness.values import Array, Number, Tracked, array_of, compute, number_of

# In the order of preference: sizes as a launch would have them, then any small number, then the edges.
_ROUND = [*(64 * k for k in range(1, 17)), *(1 << k for k in range(17))]
_USUAL = [*_ROUND, *range(1, 131), 0, *(size + step for size in _ROUND for step in (-1, 1))]
_FLOAT_ONES = [0x3F80_0000, 0x3FF0_0000]  # as an f32, and as the high half of an f64
_EDGES = [*(1 << k for k in range(17, 31)), *_FLOAT_ONES, *(-k & MASK32 for k in (1, 2, 3, 4, 16, 64)), 2**31]
_PROBES = (1, 4096)  # steps by which the slope of a comparison is measured
_MOST_COMPARISONS = 48
_MOST_SIZE = 3_000  # in scalar operations; a run's later decisions are not varied
_MOST_VALUES = 3  # for each decision


class Variation:
    """Recomputes what depends on some inputs, for many values at once. They all take the same value."""

    def __init__(self, decisions: Sequence[Decision], leaves: Sequence[Tracked], most: int) -> None:
        self.steps = 0
        self._leaves, self._most = leaves, most
        inputs = sum(leaf.inputs for leaf in leaves)
        self._decisions: list[tuple[int, Decision]] = []
        nodes, size = set[Tracked](), 0
        for position, decision in enumerate(decisions):
            if size > _MOST_SIZE:
                break
            pending = [decision.value] if decision.value.inputs & inputs else []
            self._decisions += [(position, decision)] * len(pending)
            while pending:
                if (node := pending.pop()) not in nodes and node.rule is not None:
                    nodes.add(node)
                    size += 1 + np.size(node.number) // 32
                    pending += [arg for arg in node.args if isinstance(arg, Tracked) and arg.inputs & inputs]
        self._nodes = sorted(nodes, key=lambda node: node.serial)

    def departures(self) -> Iterator[tuple[int, list[int]]]:
        """Each decision's position, with values that change it and no branch before it."""
        trials = [
            trial for trial in dict.fromkeys((*_USUAL, *self._solutions(), *_EDGES)) if trial <= self._most
        ]
        numbers, following = self._recompute(trials), np.ones(len(trials), np.bool_)
        seen = set()
        for position, decision in self._decisions:
            if decision.value not in numbers or (decision.value, decision.waves) in seen:
                continue
            seen.add((decision.value, decision.waves))
            outcomes = _in_waves(numbers[decision.value], decision.waves)
            differs = (outcomes != _in_waves(array_of(decision.value.number), decision.waves)).any(
                axis=(1, 2)
            )
            distinct: dict[bytes, int] = {}
            for trial in np.flatnonzero(differs & following).tolist():
                if len(distinct) < _MOST_VALUES:
                    key = outcomes[trial].tobytes() if decision.way is None else bytes([len(distinct)])
                    distinct.setdefault(key, trials[trial])
            self.steps += 3
            if distinct:
                yield position, list(distinct.values())
            if decision.way is not None:
                following &= ~differs

    def _solutions(self) -> Iterator[int]:
        """The values at which a comparison would change, if its sides were linear in the input."""
        now = int(self._leaves[0].number)
        numbers = self._recompute([now, *(now + step & MASK32 for step in _PROBES)])
        comparisons = [node for node in self._nodes if node.rule in COMPARISONS]
        half = _MOST_COMPARISONS // 2
        for node in dict.fromkeys((*comparisons[:half], *comparisons[-half:])):
            left, right = (
                np.broadcast_to(
                    array_of(numbers[arg] if isinstance(arg, Tracked) and arg in numbers else number_of(arg))[
                        ..., -1, -1
                    ],
                    3,
                ).tolist()
                for arg in node.args
            )
            gap, *probed = (signed(a - b & MASK32) for a, b in zip(left, right, strict=True))
            yield from (left[0], right[0], now ^ left[0] ^ right[0])
            for step, moved in zip(_PROBES, probed, strict=True):
                if slope := signed(moved - gap & MASK32):
                    for distance in (gap, gap + 2**32, gap - 2**32)[: 3 if abs(slope) > step else 1]:
                        root = now - distance * step // slope
                        yield from (root + offset & MASK32 for offset in (0, 1, -1))

    def _recompute(self, trials: list[int]) -> dict[Tracked, Number]:
        numbers: dict[Tracked, Number] = dict.fromkeys(
            self._leaves, np.array(trials, np.uint32)[:, None, None]
        )
        for node in self._nodes:
            if any(isinstance(arg, Tracked) and arg in numbers for arg in node.args):
                assert node.rule is not None
                args = [
                    numbers.get(arg, arg.number) if isinstance(arg, Tracked) else number_of(arg)
                    for arg in node.args
                ]
                numbers[node] = result = compute(node.rule, args)
                self.steps += 1 + np.size(result) // 4096
        return numbers


def _in_waves(number: Number, waves: int) -> Array:
    array: NDArray[np.uint32] = array_of(number)
    return array if array.shape[-2] == 1 else array[..., waves_in(waves), :]
