"""Guesses, from a loop's first trips, a state that stands for all of its later ones.

A guess only has to include the state that it replaces. A poor one costs precision, never soundness.
"""

from __future__ import annotations

import dataclasses
import itertools
import math
from collections.abc import Container, Sequence
from dataclasses import dataclass

from waitsim.sim.isa.records import EXEC, V0
from waitsim.sim.lanes.expr import MASK32, SCALAR_RULES, Op, signed
from waitsim.sim.proof import bounds as lane_bounds
from waitsim.sim.proof import spans
from waitsim.sim.proof.algebra import unknown_like
from waitsim.sim.proof.facts import Facts, is_counter
from waitsim.sim.proof.masks import Mask, confined
from waitsim.sim.proof.spans import Span
from waitsim.sim.proof.states import Group, State, Trail, Visit
from waitsim.sim.proof.terms import (
    Atom,
    Lanes,
    Linear,
    Node,
    Origin,
    Parts,
    Spread,
    Symbol,
    Term,
    Value,
    is_test,
    split,
    symbols_of,
)

# Trips to watch before the first guess, by level: of a loop whose path forks, and of one whose does not.
_PATIENCE = ((4, 9), (18, 18), (18, 1200))
_GIVE_UP = (36, 80)  # trips after which known values that follow no pattern are forgotten
MAX_TRIPS = 2**26  # what every loop is taken not to exceed
_MAX_PERIOD = 24
_SOON = 9  # trips


@dataclass
class Effort:
    """How hard to try on one loop. It grows when a guess leaves an address or a branch unknown."""

    level: int = 0
    modulus: int = 1  # a period must be a multiple of this
    is_steady: bool = False  # its path has been seen not to fork, so running all its trips may be possible

    @property
    def can_grow(self) -> bool:
        return self.level < (2 if self.is_steady else 1)


def widen(state: State, trail: Trail, loop: int, effort: Effort, hasty: bool) -> State | None:
    """A wider state, or None if more trips should be watched first. The last visit is `state`'s own.

    A `hasty` widening does not wait for a pattern in a loop whose path forks.
    """
    visits = [
        visit for visit in trail.visits[-3 * _MAX_PERIOD :] if visit.location == trail.visits[-1].location
    ]
    trips = len(trail.visits) - 1
    steady = trail.visits[0].forks == state.forks
    patience = _PATIENCE[effort.level][steady] if not trail.widenings else max(8, 2 * effort.modulus)
    # Where lanes leave one by one, each trip only makes the masks larger.
    sheds_lanes = len(visits) > 1 and _sheds_lanes(*visits[-2:])
    if trips < (2 if sheds_lanes else patience) or len(visits) < 3:
        return None
    if not trail.widenings and not sheds_lanes and trips < _GIVE_UP[0] and _turns_soon(visits[-3:]):
        return None
    watched = visits[max(1, len(visits) // 4) :] if effort.level or len(visits) > 12 else visits[1:]
    series = {
        (position, register): [visit.groups[position].registers.get(register, value) for visit in watched]
        for position, group in enumerate(state.groups)
        for register, value in group.registers.items()
    }
    changing = {key: values for key, values in series.items() if len(set(values)) > 1}
    period, strides = _best_period(changing, effort.modulus, state.facts)
    unexplained = [key for key in changing if key not in strides and _is_known(changing[key])]
    may_wait = not sheds_lanes and (steady or effort.level or not hasty)
    if unexplained and may_wait and trips < max(_GIVE_UP[steady], patience) and trail.widenings < 3:
        return None
    effort.is_steady |= steady
    counter = _new_counter(loop)
    registers = [dict(group.registers) for group in state.groups]
    for (position, register), values in changing.items():
        stride = strides.get((position, register)) if trail.widenings < 4 else None
        registers[position][register] = (
            _forget(values, loop, state.facts)
            if stride is None
            else _stepped(values[-1], counter, stride, state.facts)
        )
        if (
            isinstance(symbol := registers[position][register], Symbol)
            and symbol.spread is Spread.WAVE
            and stride is None
        ):
            registers[position][register] = confined(
                symbol, values, trail.visits[0].serial, state.facts.algebra
            )
    for position, new in enumerate(registers):
        if (position, EXEC) in changing or (position, EXEC + 1) in changing:
            _part_active_lanes(new, [visit.groups[position] for visit in watched], state.facts)
    groups = (
        g._replace(registers=new, decided=g.decided if trail.widenings < 2 else frozenset())
        for g, new in zip(state.groups, registers, strict=True)
    )
    facts = state.facts if trail.widenings < 2 else Facts.of(state.facts.algebra)
    if any(strides.values()) and trail.widenings < 3:
        facts = _invariants(facts, state.facts, visits, period, counter)
    return dataclasses.replace(state, groups=tuple(groups), facts=facts)


def with_choices_settled(state: State, earlier: Visit) -> State:
    """A state in which what the last trip chose by a condition is as its branches decided."""
    if earlier.location != state.location:
        return state
    groups = []
    for group, before in zip(state.groups, earlier.groups, strict=True):
        changed = {
            r: v
            for r, v in group.registers.items()
            if isinstance(v, Term) and before.registers.get(r, v) is not v
        }
        chosen = {r: state.facts.resolve(v) for r, v in changed.items() if any(map(is_test, (v, *v.atoms)))}
        groups.append(group._replace(registers={**group.registers, **chosen}))
    return dataclasses.replace(state, groups=tuple(groups))


def coarsened(state: State, changed: int, addressing: int) -> State:
    """A lone group at a loop's head, keeping of what the loop changes only known numbers that addresses need."""
    group, lost = state.groups[0], {}
    is_masked = isinstance(group.registers[EXEC], Term)
    for register, value in group.registers.items():
        if changed >> register & 1 and not isinstance(value, Lanes):
            is_vague = isinstance(value, Term) and not is_masked and not any(map(is_counter, value.symbols))
            if is_vague or not addressing >> register & 1:
                lost[register] = unknown_like(value)
    return dataclasses.replace(state, groups=(group._replace(registers={**group.registers, **lost}),))


def past_inner_loops(state: State, earlier: Visit, inner_code: Container[int]) -> State:
    """A state at the head of an outer loop, without what tells how many trips its inner loops made.

    Each number of trips would otherwise be followed around the outer loop by itself.
    """
    group, algebra = state.groups[0], state.facts.algebra
    operands = (
        each for (_, index, _), test in state.tests.items() if index in inner_code for each in test[1:]
    )
    tested = frozenset().union(*map(symbols_of, operands))
    known = {}
    for parts, span in state.facts.known.items():
        if not all(atom.symbols <= tested or is_counter(atom) for atom, _ in parts):
            known[parts] = span
        elif (before := earlier.facts.known.get(parts)) and before.holds(span):
            known[parts] = before
    registers, counts = dict(group.registers), {}
    for register, value in group.registers.items():
        base, parts = split(value)
        if parts and all(is_counter(atom) and factor > 0 for atom, factor in parts):
            if any(atom.serial > earlier.serial for atom, _ in parts):
                shape, step = spans.primitive(parts)
                count = counts.setdefault(shape, _new_counter(group.block.number))
                registers[register] = algebra.add(base, count, step)
    return dataclasses.replace(
        state, groups=(group._replace(registers=registers),), facts=Facts.of(algebra, known)
    )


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


def _new_counter(loop: int) -> Symbol:
    counter = Symbol(Origin.COUNTER, Spread.UNIFORM, 0, MAX_TRIPS)
    counter.loop = loop
    return counter


def _best_period(
    changing: dict[tuple[int, int], list[Value]], modulus: int, facts: Facts
) -> tuple[int, dict[tuple[int, int], int]]:
    """The shortest period that explains the most registers, and what each of them gains in it."""
    best: tuple[int, dict[tuple[int, int], int]] = (modulus, {})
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
        return facts.algebra.add(base, _new_counter(loop), math.gcd(*(factor for _, factor in parts)))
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
        span, drifted = (
            now.span(difference),
            difference.plus(Linear(0, ((counter, 1),)), signed(drift) * scale),
        )
        options = (
            (Span(low=1), spans.NEGATIVE, spans.NOT_ZERO)
            if op is Op.EQ
            else (spans.NOT_NEGATIVE, spans.NEGATIVE)
        )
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
