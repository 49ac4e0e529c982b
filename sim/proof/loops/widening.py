"""Widening: guesses a loop invariant from the first trips, with induction variables linear in a counter.

A guess only has to include the state that it replaces. A poor one costs precision, never soundness.
"""

from __future__ import annotations

import dataclasses
import itertools
import math
from collections.abc import Mapping, Sequence

from waitsim.sim.ir.alu.expr import MASK32, SCALAR_RULES, Op, signed
from waitsim.sim.ir.records import EXEC, V0
from waitsim.sim.proof.explore.states import Group, HeaderVisit, LoopHistory, State
from waitsim.sim.proof.loops.precision import LoopPrecision
from waitsim.sim.proof.symbolic import bounds as lane_bounds
from waitsim.sim.proof.symbolic import intervals
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.intervals import Interval
from waitsim.sim.proof.symbolic.masks import ExecMask, confined
from waitsim.sim.proof.symbolic.path_condition import PathCondition, is_counter
from waitsim.sim.proof.symbolic.terms import (
    Atom,
    Divergence,
    Linear,
    Node,
    Origin,
    Parts,
    Symbol,
    Term,
    Value,
    split,
    symbols_of,
)

# Trips before the first widening, by level: of a loop whose path forks, and of one whose does not.
_WIDENING_DELAY = ((4, 9), (18, 18), (18, 1200))
_GIVE_UP = (36, 80)  # trips after which known values that follow no pattern are forgotten
MAX_TRIPS = 2**26  # what every loop is taken not to exceed
_MAX_PERIOD = 24
_SOON = 9  # trips
_UNEQUAL = (Interval(low=1), intervals.NEGATIVE, intervals.NOT_ZERO)


GroupRegister = tuple[int, int]  # a group's position and a register


def widen(
    state: State, history: LoopHistory, loop: int, precision: LoopPrecision, eager: bool
) -> State | None:
    """A wider state, or None if more trips should be watched first. The last visit is `state`'s own.

    An `eager` widening does not wait for a pattern in a loop whose path forks. Each further widening of one
    loop keeps less, until there is nothing left to change.
    """
    visits = [visit for visit in history.visits[-3 * _MAX_PERIOD :] if visit.location == state.location]
    trips, is_unforked = len(history.visits) - 1, history.visits[0].forks == state.forks
    if len(visits) < 3:
        return None
    # Where lanes leave one by one, each trip only makes the masks larger.
    must_widen = _loses_lanes(*visits[-2:])
    delay = (
        max(8, 2 * precision.modulus) if history.widenings else _WIDENING_DELAY[precision.level][is_unforked]
    )
    is_short = not history.widenings and trips < _GIVE_UP[0] and _comparison_flips_soon(visits[-3:])
    if not must_widen and (trips < delay or is_short):
        return None
    watched = visits[max(1, len(visits) // 4) :] if precision.level or len(visits) > 12 else visits[1:]
    changing = _changing(watched)
    period, strides = _best_period(changing, precision.modulus, state.path)
    must_widen |= history.widenings >= 3 or (eager and not is_unforked and not precision.level)
    is_unexplained = any(slot not in strides and _is_known(values) for slot, values in changing.items())
    if is_unexplained and not must_widen and trips < _GIVE_UP[is_unforked]:
        return None
    precision.is_unforked |= is_unforked
    counter, path = new_counter(loop), state.path
    groups = _widened(
        state, watched, changing, strides if history.widenings < 4 else {}, counter, history.visits[0]
    )
    if history.widenings >= 2:
        groups = [group._replace(decided=frozenset()) for group in groups]
        path = PathCondition.of(path.algebra)
    if any(strides.values()) and history.widenings < 3:
        path = _invariants(path, state.path, visits, period, counter)
    return dataclasses.replace(state, groups=tuple(groups), path=path)


def _changing(visits: Sequence[HeaderVisit]) -> dict[GroupRegister, list[Value]]:
    """The values, visit by visit, of each register that has had more than one."""
    series = {
        (position, register): [visit.groups[position].registers.get(register, value) for visit in visits]
        for position, group in enumerate(visits[-1].groups)
        for register, value in group.registers.items()
    }
    return {slot: values for slot, values in series.items() if len(set(values)) > 1}


def _widened(
    state: State,
    visits: Sequence[HeaderVisit],
    changing: Mapping[GroupRegister, list[Value]],
    strides: Mapping[GroupRegister, int],
    counter: Symbol,
    first: HeaderVisit,
) -> list[Group]:
    """The groups with each changing register as a function of `counter`, or else as an unknown."""
    path, registers = state.path, [dict(group.registers) for group in state.groups]
    for (position, register), values in changing.items():
        if (position, register) in strides:
            value = _stepped(values[-1], counter, strides[position, register], path)
        elif (
            isinstance(value := _havoc(values, counter.loop, path), Symbol)
            and value.divergence is Divergence.WAVE
        ):
            # A mask that gathers the lanes that have left takes them from EXEC.
            active = changing.get((position, EXEC + register % 2), [])
            value = confined(value, [*values, *active], first.serial, path.algebra)
        registers[position][register] = value
    for position, new in enumerate(registers):
        if (position, EXEC) in changing or (position, EXEC + 1) in changing:
            _split_active_lanes(new, [visit.groups[position] for visit in visits], path)
    return [group._replace(registers=new) for group, new in zip(state.groups, registers, strict=True)]


def _split_active_lanes(
    registers: dict[int, Value], groups_seen: Sequence[Group], path: PathCondition
) -> None:
    """In a loop that lanes leave one by one, keep what is known of those that are still in it."""
    algebra = path.algebra
    lanes = ExecMask(algebra, registers).lanes
    masks = [ExecMask(algebra, group.registers) for group in groups_seen]
    for register, value in registers.items():
        if register >= V0 and isinstance(lanes, Term):
            last = groups_seen[-1].registers[register]
            if value is last:
                continue
            seen = [
                mask.view(g.registers.get(register, last)) for mask, g in zip(masks, groups_seen, strict=True)
            ]
            if seen[-1] is not last:
                active = seen[-1] if len(set(seen)) == 1 else _havoc(seen, None, path)
                registers[register] = algebra.apply(Op.SELECT, lanes, active, value)


def _loses_lanes(before: HeaderVisit, after: HeaderVisit) -> bool:
    masks = ((a.registers[EXEC], b.registers[EXEC]) for a, b in zip(before.groups, after.groups, strict=True))
    return any(new is not old and isinstance(new, Term) for old, new in masks)


def _comparison_flips_soon(visits: Sequence[HeaderVisit]) -> bool:
    """Whether a comparison of known numbers is about to change: the loop ends, or a ring wraps around."""
    for key, (op, *_) in visits[-1].tests.items():
        rows = [visit.tests.get(key, (op, None, None))[1:] for visit in visits]
        numbers = [
            [operand for operand in column if isinstance(operand, int)] for column in zip(*rows, strict=True)
        ]
        if all(
            len(column) == 3 and (column[2] - 2 * column[1] + column[0]) & MASK32 == 0 for column in numbers
        ):
            ahead = ([c[2] + trip * (c[2] - c[1]) & MASK32 for c in numbers] for trip in range(_SOON))
            if isinstance(op, Op) and len({SCALAR_RULES[op](*operands) for operands in ahead}) > 1:
                return True
    return False


def _is_known(values: Sequence[Value]) -> bool:
    return not any(isinstance(value, Term) for value in values)


def new_counter(loop: int) -> Symbol:
    counter = Symbol(Origin.COUNTER, Divergence.UNIFORM, 0, MAX_TRIPS)
    counter.loop = loop
    return counter


def _best_period(
    changing: dict[GroupRegister, list[Value]], modulus: int, path: PathCondition
) -> tuple[int, dict[GroupRegister, int]]:
    """The shortest period that explains the most registers, and what each of them gains in it."""
    best: tuple[int, dict[GroupRegister, int]] = (modulus, {})
    longest = max((len(values) - 1 for values in changing.values()), default=0)
    for period in range(modulus, max(min(longest, _MAX_PERIOD), modulus) + 1, modulus):
        strides = {key: _stride(values, period, path) for key, values in changing.items()}
        found = {key: stride for key, stride in strides.items() if stride is not None}
        if len(found) > len(best[1]):
            best = (period, found)
        if len(found) == len(changing):
            break
    return best


def _stride(values: Sequence[Value], period: int, path: PathCondition) -> int | None:
    """The number that a register gains in every period: 0 if it repeats, None if there is none."""
    for distance in (1, period):
        gains = {_gain(a, b, path) for a, b in zip(values, values[distance:], strict=False)}
        gain = gains.pop() if len(gains) == 1 else None
        if gain is not None and (gain == 0 or len(values) > 2 * distance):
            return signed(gain) * period // distance
    return None


def _gain(before: Value, after: Value, path: PathCondition) -> int | None:
    if _masked_alike(before, after):
        return _gain(before.args[1], after.args[1], path)  # type: ignore[union-attr]
    gain = path.algebra.add(after, before, -1)
    return gain if isinstance(gain, int) else None


def _masked_alike(before: Value, after: Value) -> bool:
    """Whether both were written under one mask over the same old value."""
    selections = [
        value.args[::2] for value in (before, after) if isinstance(value, Node) and value.op is Op.SELECT
    ]
    return len(selections) == 2 and selections[0] == selections[1]


def _stepped(value: Value, counter: Symbol, stride: int, path: PathCondition) -> Value:
    if isinstance(value, Node) and value.op is Op.SELECT and value.divergence:
        mask, active, old = value.args
        return path.algebra.apply(Op.SELECT, mask, _stepped(active, counter, stride, path), old)
    return path.algebra.add(value, counter, stride)


def _havoc(values: Sequence[Value], loop: int | None, path: PathCondition) -> Value:
    """A fresh symbol that keeps only what these values have in common."""
    base, parts = split(values[-1])
    if loop is not None and parts and all(is_counter(atom) and factor > 0 for atom, factor in parts):
        # A count that inner loops advance keeps its residue.
        return path.algebra.add(base, new_counter(loop), math.gcd(*(factor for _, factor in parts)))
    symbol = unknown_like(*values)
    if all(inner.loop is not None for value in values for inner in symbols_of(value)):
        symbol.loop = loop
    each_bounds = [path.bounds(value) for value in values[-4:]]
    common = each_bounds[0]
    for earlier, later in itertools.pairwise(each_bounds):
        settled, common = common.includes(later) and earlier.includes(later), lane_bounds.join(common, later)
    symbol.bounds = common if settled else lane_bounds.low_bits(common)
    return symbol


def _invariants(
    path: PathCondition, now: PathCondition, visits: Sequence[HeaderVisit], period: int, counter: Symbol
) -> PathCondition:
    """Adds, for each comparison of an induction variable, that it keeps its last outcome."""
    last, earlier = visits[-1], visits[-1 - period] if len(visits) > period + 1 else visits[-2]
    scale = 1 if len(visits) > period + 1 else period
    algebra, invariants = path.algebra, []
    for key, (op, left, right) in last.tests.items():
        if key not in earlier.tests:
            continue
        drift = _gain(algebra.add(*earlier.tests[key][1:], -1), algebra.add(left, right, -1), now)
        difference = now.difference(op, now.resolve(left), now.resolve(right)) if drift else None
        if not drift or difference is None:
            continue
        interval = now.interval(difference)
        drifted = difference.plus(Linear(0, ((counter, 1),)), signed(drift) * scale)
        options = _UNEQUAL if op is Op.EQ else (intervals.NOT_NEGATIVE, intervals.NEGATIVE)
        if kept := next((option for option in options if option.includes(interval)), None):
            invariants.append((drifted, kept))
    # Earlier constraints on the same loop bounds are stale, and would prevent subsumption.
    bounds = {_bounds_in(number.parts) for number, _ in invariants}
    path = PathCondition.of(
        algebra,
        {
            p: interval
            for p, interval in path.constraints.items()
            if not _bounds_in(p) or _bounds_in(p) not in bounds
        },
    )
    for number, interval in invariants:
        path = path.assume(number, interval) or path
    return path


def _bounds_in(parts: Parts) -> frozenset[Atom]:
    return frozenset(atom for atom, _ in parts if not is_counter(atom))
