"""Guesses, from a loop's first trips, a state that stands for all of its later ones.

A guess only has to include the state that it replaces. A poor one costs precision, never soundness.
"""

from __future__ import annotations

import dataclasses
import itertools
import math
from collections.abc import Mapping, Sequence

from waitsim.sim.ir.alu.expr import MASK32, SCALAR_RULES, Op, signed
from waitsim.sim.ir.records import EXEC, V0
from waitsim.sim.proof.explore.states import Group, State, Trail, Visit
from waitsim.sim.proof.loops.precision import Effort
from waitsim.sim.proof.symbolic import bounds as lane_bounds
from waitsim.sim.proof.symbolic import spans
from waitsim.sim.proof.symbolic.algebra import unknown_like
from waitsim.sim.proof.symbolic.masks import Mask, confined
from waitsim.sim.proof.symbolic.path_condition import Facts, is_counter
from waitsim.sim.proof.symbolic.spans import Span
from waitsim.sim.proof.symbolic.terms import (
    Atom,
    Linear,
    Node,
    Origin,
    Parts,
    Spread,
    Symbol,
    Term,
    Value,
    split,
    symbols_of,
)

# Trips to watch before the first guess, by level: of a loop whose path forks, and of one whose does not.
_PATIENCE = ((4, 9), (18, 18), (18, 1200))
_GIVE_UP = (36, 80)  # trips after which known values that follow no pattern are forgotten
MAX_TRIPS = 2**26  # what every loop is taken not to exceed
_MAX_PERIOD = 24
_SOON = 9  # trips
_UNEQUAL = (Span(low=1), spans.NEGATIVE, spans.NOT_ZERO)


Slot = tuple[int, int]  # a group's position and a register


def widen(state: State, trail: Trail, loop: int, effort: Effort, hasty: bool) -> State | None:
    """A wider state, or None if more trips should be watched first. The last visit is `state`'s own.

    A `hasty` widening does not wait for a pattern in a loop whose path forks. Each further widening of one
    loop keeps less, until there is nothing left to change.
    """
    visits = [each for each in trail.visits[-3 * _MAX_PERIOD :] if each.location == state.location]
    trips, is_steady = len(trail.visits) - 1, trail.visits[0].forks == state.forks
    if len(visits) < 3:
        return None
    # Where lanes leave one by one, each trip only makes the masks larger.
    is_urgent = _sheds_lanes(*visits[-2:])
    patience = max(8, 2 * effort.modulus) if trail.widenings else _PATIENCE[effort.level][is_steady]
    is_short = not trail.widenings and trips < _GIVE_UP[0] and _turns_soon(visits[-3:])
    if not is_urgent and (trips < patience or is_short):
        return None
    watched = visits[max(1, len(visits) // 4) :] if effort.level or len(visits) > 12 else visits[1:]
    changing = _changing(watched)
    period, strides = _best_period(changing, effort.modulus, state.facts)
    is_urgent |= trail.widenings >= 3 or (hasty and not is_steady and not effort.level)
    is_unexplained = any(slot not in strides and _is_known(values) for slot, values in changing.items())
    if is_unexplained and not is_urgent and trips < _GIVE_UP[is_steady]:
        return None
    effort.is_steady |= is_steady
    counter, facts = new_counter(loop), state.facts
    groups = _widened(
        state, watched, changing, strides if trail.widenings < 4 else {}, counter, trail.visits[0]
    )
    if trail.widenings >= 2:
        groups, facts = [group._replace(decided=frozenset()) for group in groups], Facts.of(facts.algebra)
    if any(strides.values()) and trail.widenings < 3:
        facts = _invariants(facts, state.facts, visits, period, counter)
    return dataclasses.replace(state, groups=tuple(groups), facts=facts)


def _changing(visits: Sequence[Visit]) -> dict[Slot, list[Value]]:
    """The values, visit by visit, of each register that has had more than one."""
    series = {
        (position, register): [visit.groups[position].registers.get(register, value) for visit in visits]
        for position, group in enumerate(visits[-1].groups)
        for register, value in group.registers.items()
    }
    return {slot: values for slot, values in series.items() if len(set(values)) > 1}


def _widened(
    state: State,
    visits: Sequence[Visit],
    changing: Mapping[Slot, list[Value]],
    strides: Mapping[Slot, int],
    counter: Symbol,
    first: Visit,
) -> list[Group]:
    """The groups with each changing register as a function of `counter`, or else as an unknown."""
    facts, registers = state.facts, [dict(group.registers) for group in state.groups]
    for (position, register), values in changing.items():
        if (position, register) in strides:
            value = _stepped(values[-1], counter, strides[position, register], facts)
        elif (
            isinstance(value := _forget(values, counter.loop, facts), Symbol) and value.spread is Spread.WAVE
        ):
            # A mask that gathers the lanes that have left takes them from EXEC.
            active = changing.get((position, EXEC + register % 2), [])
            value = confined(value, [*values, *active], first.serial, facts.algebra)
        registers[position][register] = value
    for position, new in enumerate(registers):
        if (position, EXEC) in changing or (position, EXEC + 1) in changing:
            _part_active_lanes(new, [visit.groups[position] for visit in visits], facts)
    return [group._replace(registers=new) for group, new in zip(state.groups, registers, strict=True)]


def _part_active_lanes(registers: dict[int, Value], history: Sequence[Group], facts: Facts) -> None:
    """In a loop that lanes leave one by one, keep what is known of those that are still in it."""
    algebra = facts.algebra
    lanes = Mask(algebra, registers).lanes
    masks = [Mask(algebra, group.registers) for group in history]
    for register, value in registers.items():
        if register >= V0 and isinstance(lanes, Term):
            last = history[-1].registers[register]
            if value is last:
                continue
            seen = [
                mask.view(g.registers.get(register, last)) for mask, g in zip(masks, history, strict=True)
            ]
            if seen[-1] is not last:
                active = seen[-1] if len(set(seen)) == 1 else _forget(seen, None, facts)
                registers[register] = algebra.apply(Op.SELECT, lanes, active, value)


def _sheds_lanes(before: Visit, after: Visit) -> bool:
    masks = ((a.registers[EXEC], b.registers[EXEC]) for a, b in zip(before.groups, after.groups, strict=True))
    return any(new is not old and isinstance(new, Term) for old, new in masks)


def _turns_soon(visits: Sequence[Visit]) -> bool:
    """Whether a comparison of known numbers is about to change: the loop ends, or a ring wraps around."""
    for key, (op, *_) in visits[-1].tests.items():
        rows = [visit.tests.get(key, (op, None, None))[1:] for visit in visits]
        numbers = [[each for each in column if isinstance(each, int)] for column in zip(*rows, strict=True)]
        if all(
            len(column) == 3 and (column[2] - 2 * column[1] + column[0]) & MASK32 == 0 for column in numbers
        ):
            ahead = ([c[2] + trip * (c[2] - c[1]) & MASK32 for c in numbers] for trip in range(_SOON))
            if isinstance(op, Op) and len({SCALAR_RULES[op](*each) for each in ahead}) > 1:
                return True
    return False


def _is_known(values: Sequence[Value]) -> bool:
    return not any(isinstance(each, Term) for each in values)


def new_counter(loop: int) -> Symbol:
    counter = Symbol(Origin.COUNTER, Spread.UNIFORM, 0, MAX_TRIPS)
    counter.loop = loop
    return counter


def _best_period(
    changing: dict[Slot, list[Value]], modulus: int, facts: Facts
) -> tuple[int, dict[Slot, int]]:
    """The shortest period that explains the most registers, and what each of them gains in it."""
    best: tuple[int, dict[Slot, int]] = (modulus, {})
    longest = max((len(values) - 1 for values in changing.values()), default=0)
    for period in range(modulus, max(min(longest, _MAX_PERIOD), modulus) + 1, modulus):
        strides = {key: _stride(values, period, facts) for key, values in changing.items()}
        found = {key: stride for key, stride in strides.items() if stride is not None}
        if len(found) > len(best[1]):
            best = (period, found)
        if len(found) == len(changing):
            break
    return best


def _stride(values: Sequence[Value], period: int, facts: Facts) -> int | None:
    """The number that a register gains in every period: 0 if it repeats, None if there is none."""
    for distance in (1, period):
        gains = {_gain(a, b, facts) for a, b in zip(values, values[distance:], strict=False)}
        gain = gains.pop() if len(gains) == 1 else None
        if gain is not None and (gain == 0 or len(values) > 2 * distance):
            return signed(gain) * period // distance
    return None


def _gain(before: Value, after: Value, facts: Facts) -> int | None:
    if _masked_alike(before, after):
        return _gain(before.args[1], after.args[1], facts)  # type: ignore[union-attr]
    gain = facts.algebra.add(after, before, -1)
    return gain if isinstance(gain, int) else None


def _masked_alike(before: Value, after: Value) -> bool:
    """Whether both were written under one mask over the same old value."""
    selections = [
        each.args[::2] for each in (before, after) if isinstance(each, Node) and each.op is Op.SELECT
    ]
    return len(selections) == 2 and selections[0] == selections[1]


def _stepped(value: Value, counter: Symbol, stride: int, facts: Facts) -> Value:
    if isinstance(value, Node) and value.op is Op.SELECT and value.spread:
        mask, active, old = value.args
        return facts.algebra.apply(Op.SELECT, mask, _stepped(active, counter, stride, facts), old)
    return facts.algebra.add(value, counter, stride)


def _forget(values: Sequence[Value], loop: int | None, facts: Facts) -> Value:
    """An unknown that keeps what these values have in common."""
    base, parts = split(values[-1])
    if loop is not None and parts and all(is_counter(atom) and factor > 0 for atom, factor in parts):
        # A count that inner loops advance keeps its residue.
        return facts.algebra.add(base, new_counter(loop), math.gcd(*(factor for _, factor in parts)))
    symbol = unknown_like(*values)
    if all(each.loop is not None for value in values for each in symbols_of(value)):
        symbol.loop = loop
    each_bounds = [facts.bounds(value) for value in values[-4:]]
    common = each_bounds[0]
    for earlier, later in itertools.pairwise(each_bounds):
        settled, common = common.holds(later) and earlier.holds(later), lane_bounds.hull(common, later)
    symbol.bounds = common if settled else lane_bounds.low_bits(common)
    return symbol


def _invariants(facts: Facts, now: Facts, visits: Sequence[Visit], period: int, counter: Symbol) -> Facts:
    """Add that each comparison whose operands drift still comes out as it did last."""
    last, earlier = visits[-1], visits[-1 - period] if len(visits) > period + 1 else visits[-2]
    scale = 1 if len(visits) > period + 1 else period
    algebra, invariants = facts.algebra, []
    for key, (op, left, right) in last.tests.items():
        if key not in earlier.tests:
            continue
        drift = _gain(algebra.add(*earlier.tests[key][1:], -1), algebra.add(left, right, -1), now)
        difference = now.difference(op, now.resolve(left), now.resolve(right)) if drift else None
        if not drift or difference is None:
            continue
        span = now.span(difference)
        drifted = difference.plus(Linear(0, ((counter, 1),)), signed(drift) * scale)
        options = _UNEQUAL if op is Op.EQ else (spans.NOT_NEGATIVE, spans.NEGATIVE)
        if kept := next((option for option in options if option.holds(span)), None):
            invariants.append((drifted, kept))
    # What earlier trips learnt about the same bounds is stale, and would keep other paths from joining.
    bounds = {_bounds_in(number.parts) for number, _ in invariants}
    facts = Facts.of(
        algebra,
        {p: span for p, span in facts.known.items() if not _bounds_in(p) or _bounds_in(p) not in bounds},
    )
    for number, span in invariants:
        facts = facts.assume(number, span) or facts
    return facts


def _bounds_in(parts: Parts) -> frozenset[Atom]:
    return frozenset(atom for atom, _ in parts if not is_counter(atom))
