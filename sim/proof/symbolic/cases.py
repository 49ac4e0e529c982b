"""Splits a run into cases in each of which a condition or an address is known."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from waitsim.sim.ir.alu.expr import Op
from waitsim.sim.proof.symbolic import spans
from waitsim.sim.proof.symbolic.path_condition import Facts, Question, is_counter
from waitsim.sim.proof.symbolic.spans import Span
from waitsim.sim.proof.symbolic.terms import (
    COMPARISONS,
    INT_MAX,
    INT_MIN,
    Atom,
    Derived,
    Linear,
    Node,
    Origin,
    Spread,
    Symbol,
    Term,
    Value,
    array_of,
    is_test,
    nodes_in,
    split,
)

MAX_PERIOD = 16
_MAX_CASES = 24
MAX_QUESTIONS = 6


def branch_cases(condition: Value, facts: Facts, questions: int = MAX_QUESTIONS) -> list[tuple[Facts, Value]]:
    """The condition's value in each case. It stays unknown where the waves may disagree about it."""
    value = facts.resolve(condition)
    if not isinstance(value, Term):
        return [(facts, value)]
    if value.spread is not Spread.UNIFORM:
        if facts.bounds(value).exact.all():
            return [(facts, facts.algebra.lanes(facts.bounds(value).low))]
        return _split_on_flags(value, facts, questions) or [(facts, value)]
    test = _first_test(value)
    if test is None or not questions:
        number = facts.signed(value)
        pairs = ((facts.assume(number, spans.NOT_ZERO), 1), (facts.assume(number, spans.ZERO), 0))
        return [(each, outcome) for each, outcome in pairs if each is not None]
    answers = _answers(facts.question(test), facts)
    return [case for each in answers for case in branch_cases(value, each, questions - 1)]


def address_cases(
    value: Value, facts: Facts, quotients: dict[Any, Symbol], questions: int = 4
) -> list[Facts] | None:
    """A few cases in each of which `value` is known; None if there are no such few."""
    value = facts.resolve(value)
    if not isinstance(value, Term) or facts.bounds(value).exact.all():
        return [facts]
    if any(node.op in COMPARISONS and node.spread for node in nodes_in(value)):
        return None  # a bounds check, which has as many cases as there are lanes
    if not questions or any(each.spread or is_counter(each) for each in value.symbols):
        tests = [node for node in nodes_in(value) if is_test(node)]
        if not questions or not tests or any(each.spread for each in value.symbols):
            return None
        choices = _answers(facts.question(tests[-1]), facts)
    else:
        choices = _choices(value, facts, quotients)
    cases: list[Facts] = []
    for choice in choices:
        more = address_cases(value, choice, quotients, questions - 1)
        if more is None or len(cases := cases + more) > _MAX_CASES:
            return None
    return cases or None


def periods(value: Value, facts: Facts) -> Iterator[tuple[Linear, int]]:
    """Each number in `value` that only matters modulo something small, with that modulus."""
    for node in nodes_in(value):
        facts.algebra.work += 1
        if node.op is Derived.MUX and not any(isinstance(each, Term) for each in node.args[1:]):
            parts = split(node.args[0])[1]
            top = 1 << int((array_of(node.args[1]) ^ array_of(node.args[2])).max()).bit_length()  # type: ignore[arg-type]
            period = top // math.gcd(top, *(factor for _, factor in parts))
            if 1 < period <= MAX_PERIOD and all(
                atom.spread is Spread.UNIFORM and not is_test(atom) for atom, _ in parts
            ):
                yield Linear(0, spans.primitive(parts)[0]), period
        elif (quotient := facts.quotient(node)) and (parts := facts.expand(quotient.number).parts):
            unit = 1 << quotient.shift
            steps = [factor * quotient.multiplier for _, factor in parts]
            for period in range(1, MAX_PERIOD + 1):
                errors = [abs((step * period + unit // 2) % unit - unit // 2) for step in steps]
                if all(error * 64 < abs(step) for error, step in zip(errors, steps, strict=True)):
                    if period > 1:
                        yield Linear(0, spans.primitive(parts)[0]), period
                    break


def _answers(question: Question, facts: Facts) -> list[Facts]:
    answers = (facts.assume(question.number, span) for span in (question.yes, question.no))
    return [each for each in answers if each is not None]


def _first_test(value: Value) -> Node | None:
    """The comparison to decide first: the outermost, unless it compares a flag, a minimum or a maximum."""
    if not isinstance(value, Node):
        return next(
            filter(None, (_first_test(atom) for atom, _ in split(value)[1] if atom is not value)), None
        )
    if is_test(value):
        inside = [atom for each in value.args for atom, _ in split(each)[1]]
        choices = [
            atom for atom in inside if isinstance(atom, Node) and (atom.op is Op.SELECT or is_test(atom))
        ]
        simple = len(choices) == 1 and sum(map(is_test, nodes_in(choices[0]))) <= 2
        return (_first_test(choices[0]) if simple else None) or value
    if value.op in (Op.SELECT, Derived.MUX, Op.AND, Op.OR, Op.XOR):
        return next(filter(None, map(_first_test, value.args)), None)
    return None


def _split_on_flags(value: Value, facts: Facts, questions: int) -> list[tuple[Facts, Value]] | None:
    """Cases for a condition that mixes known per-wave values with uniform tests, if they decide it."""
    tests = [node for node in nodes_in(value) if is_test(node)]
    is_bounds_check = any(node.op in COMPARISONS and node.spread is Spread.LANE for node in nodes_in(value))
    if not questions or not 0 < len(tests) <= 3 or is_bounds_check:
        return None
    answers = _answers(facts.question(tests[-1]), facts)
    cases = [case for each in answers for case in branch_cases(value, each, min(questions - 1, 3))]
    return cases if any(not isinstance(outcome, Term) for _, outcome in cases) else None


def _choices(value: Value, facts: Facts, quotients: dict[Any, Symbol]) -> list[Facts]:
    nodes = [node for node in nodes_in(value) if node.spread is Spread.UNIFORM]
    facts.algebra.work += len(nodes)
    for node in reversed(nodes):
        if is_test(node):
            return _answers(facts.question(node), facts)
    for node in nodes:
        if node.op is Op.MUL_HI and facts.unsigned(node.args[0]) is None:
            answers = _answers(
                Question(facts.signed(node.args[0]), spans.NEGATIVE, spans.NOT_NEGATIVE), facts
            )
            # What comes from the arguments and is divided to pick a slot is a count, and so below 2**31.
            return answers[-1:] if all(each.origin is Origin.GIVEN for each in node.symbols) else answers
    for number, period in periods(value, facts):
        if any(abs(factor) == 1 for _, factor in number.parts):
            return _residues(number, period, facts, quotients)
    atoms: list[Atom] = [*reversed(nodes), *sorted(value.symbols, key=lambda each: each.serial)]  # type: ignore[union-attr]
    for atom in atoms:
        if (numbers := _few_values(atom, facts)) is not None:
            options = (facts.assume(Linear(0, ((atom, 1),)), Span(each, each)) for each in numbers)
            return [each for each in options if each is not None]
    return []


def _few_values(atom: Atom, facts: Facts) -> list[int] | None:
    span = facts.span(Linear(0, ((atom, 1),)))
    bounds = facts.bounds(atom)
    ones, free = int(bounds.ones[0, 0]), int(bounds.free[0, 0])
    if span.high - span.low < 8:
        return list(range(span.low, span.high + 1))
    if free.bit_count() > 3 or (ones | free) >> 31:
        return None
    numbers = [ones]
    for bit in (1 << k for k in range(31) if free >> k & 1):
        numbers += [each | bit for each in numbers]
    return numbers


def _residues(number: Linear, period: int, facts: Facts, quotients: dict[Any, Symbol]) -> list[Facts]:
    """One case for each remainder, in which `number` is a multiple of a new unknown plus that remainder."""
    span = facts.span(number)
    low, high = span.low // period, span.high // period
    if low < INT_MIN or high > INT_MAX:
        return []
    given = all(each.origin is Origin.GIVEN for atom, _ in number.parts for each in atom.symbols)
    key = (number.parts, period, low, high)
    if key not in quotients or not given:
        quotients[key] = Symbol(Origin.GIVEN if given else Origin.DATA, Spread.UNIFORM, low, high)
    remainder = number.plus(Linear(0, ((quotients[key], 1),)), -period)
    options = (facts.assume(remainder, Span(each, each)) for each in range(period))
    return [each for each in options if each is not None]
