"""Splits a path condition into cases in each of which a branch condition or an address is known."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from waitsim.sim.ir.alu.expr import Op
from waitsim.sim.proof.symbolic import intervals
from waitsim.sim.proof.symbolic.intervals import Interval
from waitsim.sim.proof.symbolic.path_condition import CaseSplit, PathCondition, is_counter
from waitsim.sim.proof.symbolic.terms import (
    COMPARISONS,
    INT_MAX,
    INT_MIN,
    Atom,
    Derived,
    Divergence,
    Linear,
    Node,
    Origin,
    Symbol,
    Term,
    Value,
    array_of,
    is_uniform_test,
    nodes_in,
    split,
)

MAX_PERIOD = 16
_MAX_CASES = 24
MAX_SPLITS = 6


def branch_cases(
    condition: Value, path: PathCondition, splits: int = MAX_SPLITS
) -> list[tuple[PathCondition, Value]]:
    """The condition's value in each case. It stays unknown where the waves may disagree about it."""
    value = path.resolve(condition)
    if not isinstance(value, Term):
        return [(path, value)]
    if value.divergence is not Divergence.UNIFORM:
        if path.bounds(value).exact.all():
            return [(path, path.algebra.lanes(path.bounds(value).low))]
        return _split_on_flags(value, path, splits) or [(path, value)]
    test = _first_test(value)
    if test is None or not splits:
        number = path.signed(value)
        pairs = ((path.assume(number, intervals.NOT_ZERO), 1), (path.assume(number, intervals.ZERO), 0))
        return [(case, outcome) for case, outcome in pairs if case is not None]
    sides = _both_cases(path.case_split(test), path)
    return [case for side in sides for case in branch_cases(value, side, splits - 1)]


def address_cases(
    value: Value, path: PathCondition, quotients: dict[Any, Symbol], splits: int = 4
) -> list[PathCondition] | None:
    """A few cases in each of which `value` is known; None if that takes too many."""
    value = path.resolve(value)
    if not isinstance(value, Term) or path.bounds(value).exact.all():
        return [path]
    if any(node.op in COMPARISONS and node.divergence for node in nodes_in(value)):
        return None  # a bounds check, which has as many cases as there are lanes
    if not splits or any(symbol.divergence or is_counter(symbol) for symbol in value.symbols):
        tests = [node for node in nodes_in(value) if is_uniform_test(node)]
        if not splits or not tests or any(symbol.divergence for symbol in value.symbols):
            return None
        choices = _both_cases(path.case_split(tests[-1]), path)
    else:
        choices = _choices(value, path, quotients)
    cases: list[PathCondition] = []
    for choice in choices:
        more = address_cases(value, choice, quotients, splits - 1)
        if more is None or len(cases := cases + more) > _MAX_CASES:
            return None
    return cases or None


def periods(value: Value, path: PathCondition) -> Iterator[tuple[Linear, int]]:
    """Each number in `value` that only matters modulo something small, with that modulus."""
    for node in nodes_in(value):
        path.algebra.work += 1
        if node.op is Derived.MUX and not any(isinstance(arm, Term) for arm in node.args[1:]):
            parts = split(node.args[0])[1]
            top = 1 << int((array_of(node.args[1]) ^ array_of(node.args[2])).max()).bit_length()  # type: ignore[arg-type]
            period = top // math.gcd(top, *(factor for _, factor in parts))
            if 1 < period <= MAX_PERIOD and all(
                atom.divergence is Divergence.UNIFORM and not is_uniform_test(atom) for atom, _ in parts
            ):
                yield Linear(0, intervals.primitive(parts)[0]), period
        elif (quotient := path.quotient(node)) and (parts := path.expand(quotient.number).parts):
            unit = 1 << quotient.shift
            steps = [factor * quotient.multiplier for _, factor in parts]
            for period in range(1, MAX_PERIOD + 1):
                errors = [abs((step * period + unit // 2) % unit - unit // 2) for step in steps]
                if all(error * 64 < abs(step) for error, step in zip(errors, steps, strict=True)):
                    if period > 1:
                        yield Linear(0, intervals.primitive(parts)[0]), period
                    break


def _both_cases(case_split: CaseSplit, path: PathCondition) -> list[PathCondition]:
    sides = (path.assume(case_split.number, interval) for interval in (case_split.yes, case_split.no))
    return [case for case in sides if case is not None]


def _first_test(value: Value) -> Node | None:
    """The comparison to decide first: the outermost, unless it compares a flag, a minimum or a maximum."""
    if not isinstance(value, Node):
        return next(
            filter(None, (_first_test(atom) for atom, _ in split(value)[1] if atom is not value)), None
        )
    if is_uniform_test(value):
        inside = [atom for arg in value.args for atom, _ in split(arg)[1]]
        choices = [
            atom
            for atom in inside
            if isinstance(atom, Node) and (atom.op is Op.SELECT or is_uniform_test(atom))
        ]
        simple = len(choices) == 1 and sum(map(is_uniform_test, nodes_in(choices[0]))) <= 2
        return (_first_test(choices[0]) if simple else None) or value
    if value.op in (Op.SELECT, Derived.MUX, Op.AND, Op.OR, Op.XOR):
        return next(filter(None, map(_first_test, value.args)), None)
    return None


def _split_on_flags(
    value: Value, path: PathCondition, splits: int
) -> list[tuple[PathCondition, Value]] | None:
    """Cases for a condition that mixes known per-wave values with uniform tests, if they decide it."""
    tests = [node for node in nodes_in(value) if is_uniform_test(node)]
    is_bounds_check = any(
        node.op in COMPARISONS and node.divergence is Divergence.LANE for node in nodes_in(value)
    )
    if not splits or not 0 < len(tests) <= 3 or is_bounds_check:
        return None
    sides = _both_cases(path.case_split(tests[-1]), path)
    cases = [case for side in sides for case in branch_cases(value, side, min(splits - 1, 3))]
    return cases if any(not isinstance(outcome, Term) for _, outcome in cases) else None


def _choices(value: Value, path: PathCondition, quotients: dict[Any, Symbol]) -> list[PathCondition]:
    nodes = [node for node in nodes_in(value) if node.divergence is Divergence.UNIFORM]
    path.algebra.work += len(nodes)
    for node in reversed(nodes):
        if is_uniform_test(node):
            return _both_cases(path.case_split(node), path)
    for node in nodes:
        if node.op is Op.MUL_HI and path.unsigned(node.args[0]) is None:
            sides = _both_cases(
                CaseSplit(path.signed(node.args[0]), intervals.NEGATIVE, intervals.NOT_NEGATIVE), path
            )
            # What comes from the arguments and is divided to pick a slot is a count, and so below 2**31.
            return sides[-1:] if all(symbol.origin is Origin.INPUT for symbol in node.symbols) else sides
    for number, period in periods(value, path):
        if any(abs(factor) == 1 for _, factor in number.parts):
            return _residues(number, period, path, quotients)
    atoms: list[Atom] = [*reversed(nodes), *sorted(value.symbols, key=lambda symbol: symbol.serial)]  # type: ignore[union-attr]
    for atom in atoms:
        if (numbers := _few_values(atom, path)) is not None:
            options = (
                path.assume(Linear(0, ((atom, 1),)), Interval(candidate, candidate)) for candidate in numbers
            )
            return [option for option in options if option is not None]
    return []


def _few_values(atom: Atom, path: PathCondition) -> list[int] | None:
    interval = path.interval(Linear(0, ((atom, 1),)))
    bounds = path.bounds(atom)
    ones, free = int(bounds.ones[0, 0]), int(bounds.free[0, 0])
    if interval.high - interval.low < 8:
        return list(range(interval.low, interval.high + 1))
    if free.bit_count() > 3 or (ones | free) >> 31:
        return None
    numbers = [ones]
    for bit in (1 << k for k in range(31) if free >> k & 1):
        numbers += [candidate | bit for candidate in numbers]
    return numbers


def _residues(
    number: Linear, period: int, path: PathCondition, quotients: dict[Any, Symbol]
) -> list[PathCondition]:
    """One case for each remainder, in which `number` is a multiple of a new unknown plus that remainder."""
    interval = path.interval(number)
    low, high = interval.low // period, interval.high // period
    if low < INT_MIN or high > INT_MAX:
        return []
    is_input = all(symbol.origin is Origin.INPUT for atom, _ in number.parts for symbol in atom.symbols)
    key = (number.parts, period, low, high)
    if key not in quotients or not is_input:
        quotients[key] = Symbol(Origin.INPUT if is_input else Origin.DATA, Divergence.UNIFORM, low, high)
    remainder = number.plus(Linear(0, ((quotients[key], 1),)), -period)
    options = (path.assume(remainder, Interval(residue, residue)) for residue in range(period))
    return [option for option in options if option is not None]
