"""The simplified form and the bounds of a random expression must agree with its plain value."""

import random

import numpy as np
import pytest

from waitsim.sim.ir.alu.expr import MASK32, SCALAR_RULES, Op, signed
from waitsim.sim.proof.symbolic.algebra import Algebra
from waitsim.sim.proof.symbolic.intervals import Interval
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import Divergence, Linear, Origin, Symbol, array_of

NUMBERS = (0, 1, 2, 3, 5, 31, 64, 0xFF, 0x400, 0xAAAAAAAB, 0x55555556, 0xFFFFFC00, MASK32)


@pytest.mark.parametrize("seed", range(8))
def test_simplification_and_bounds_hold_the_value(seed):
    rng, algebra = random.Random(seed), Algebra(1)
    chosen = {Symbol(Origin.INPUT, Divergence.UNIFORM): rng.randrange(-50, 5000) for _ in range(3)}
    path = PathCondition.of(algebra)
    for symbol, number in chosen.items():
        path = path.assume(
            Linear(0, ((symbol, 1),)), Interval(number - rng.choice((0, 9)), number + rng.choice((0, 900)))
        )

    def plain(value):
        return algebra.rebuild(value, lambda leaf: chosen[leaf] & MASK32 if leaf in chosen else leaf, {})

    def expression(depth):
        if not depth:
            value = rng.choice([*chosen, *chosen, algebra.lane_ids, *rng.sample(NUMBERS, 4)])
            return value, plain(value)
        op = rng.choice(list(SCALAR_RULES))
        args = [expression(rng.randrange(depth)) for _ in range(SCALAR_RULES[op].__code__.co_argcount)]
        return algebra.apply(op, *(each for each, _ in args)), algebra.apply(op, *(each for _, each in args))

    for _ in range(150):
        value, expected = expression(3)
        assert plain(value) == expected
        assert plain(path.resolve(value)) == expected
        bounds, numbers = path.bounds(value), array_of(expected).astype(np.int64)
        assert (
            (bounds.low <= numbers) & (numbers <= bounds.high) & (numbers & ~bounds.free == bounds.ones)
        ).all()


@pytest.mark.parametrize("factor", [-6, -1, 1, 4])
def test_a_span_unscaled_holds_exactly_the_solutions(factor):
    interval = Interval(-7, 22, frozenset((3, 9)))
    solutions = interval.unscaled(factor, 5)
    assert [x for x in range(-40, 40) if solutions.contains(x)] == [
        x for x in range(-40, 40) if interval.contains(factor * x + 5)
    ]


def test_a_magic_division_is_seen_through_only_while_it_is_right():
    algebra = Algebra(1)

    def remainder(trips):
        counter = Symbol(Origin.COUNTER, Divergence.UNIFORM, 0, trips)
        number = algebra.add(2, counter, 3)
        quotient = algebra.apply(Op.SHR, algebra.apply(Op.MUL, number, 0xAB), 9)
        return PathCondition.of(algebra).resolve(algebra.add(number, quotient, -3))

    # (x * 0xab) >> 9 is x // 3 up to 511.
    assert signed(remainder(169)) == 2
    assert not isinstance(remainder(170), int)
