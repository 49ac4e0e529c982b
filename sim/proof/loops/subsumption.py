"""Decides whether a state is one of those that an earlier state stands for: what settles a loop."""

from __future__ import annotations

from typing import Any

from waitsim.sim.ir.alu.expr import MASK32, Op, signed
from waitsim.sim.proof.explore.states import State
from waitsim.sim.proof.symbolic.masks import Mask
from waitsim.sim.proof.symbolic.path_condition import Facts
from waitsim.sim.proof.symbolic.spans import Span
from waitsim.sim.proof.symbolic.terms import (
    Derived,
    Lanes,
    Linear,
    Node,
    Origin,
    Parts,
    Spread,
    Symbol,
    Term,
    Value,
    split,
    spread_of,
    symbols_of,
)


def covers(general: State, special: State, free_from: int) -> bool:
    """Whether some values of `general`'s symbols make it `special`. Both are at one location.

    The symbols that may take other values are those made from serial `free_from` on, except the given ones.
    """
    match = _Match(special.facts, free_from)
    pairs: list[tuple[Value, Value]] = []
    for mine, theirs in zip(general.groups, special.groups, strict=True):
        lanes = Mask(match.algebra, mine.registers).lanes
        for register, pattern in mine.registers.items():
            value = theirs.registers.get(register)
            if value is not None and (arms := _widened_arms(pattern, lanes)):
                # EXEC must match as well, so this is enough for the selection to give `value`.
                pairs += zip(arms, (Mask(match.algebra, theirs.registers).view(value), value), strict=True)
            elif value is not None and isinstance(pattern, Term):
                pairs.append((pattern, value))
            elif value is None or (pattern != value and special.facts.resolve(value) != pattern):
                return False
    match.algebra.work += len(pairs) // 8
    # What a loop has left alone is most likely itself.
    match.kept = frozenset().union(*(symbols_of(pattern) for pattern, value in pairs if pattern is value))
    pairs = [(pattern, value) for pattern, value in pairs if pattern is not value]
    for patient in (True, False):
        for pattern, value in pairs:
            match.solve(pattern, value, patient)
    return (
        all(match.agrees(pattern, value) for pattern, value in pairs)
        and all(match.allows(symbol, value) for symbol, value in match.bound.items())
        and all(match.implies(parts, span) for parts, span in general.facts.known.items())
        and all(
            (match.substitute(condition), outcome) in theirs.decided
            for mine, theirs in zip(general.groups, special.groups, strict=True)
            for condition, outcome in mine.decided
        )
    )


def _widened_arms(pattern: Value, lanes: Value) -> tuple[Value, ...]:
    """The active and the inactive lanes' values, if a widening parted them."""
    if isinstance(pattern, Node) and pattern.op is Op.SELECT and pattern.args[0] is lanes:
        return pattern.args[1:] if _is_widened(pattern.args[2]) else ()
    return ()


def _is_widened(value: Value) -> bool:
    return isinstance(value, Symbol) and value.origin is Origin.WIDENED and not value.depends_on


class _Match:
    """Guesses a value for each free symbol. A wrong guess only fails the checks that follow."""

    def __init__(self, facts: Facts, free_from: int) -> None:
        self.facts = facts
        self.algebra = facts.algebra
        self.free_from = free_from
        self.bound: dict[Symbol, Value] = {}
        self.kept: frozenset[Symbol] = frozenset()  # never bound, so they stand for themselves
        self._tried: set[tuple[Value, bool]] = set()
        self._memo: dict[Any, Value] = {}

    def solve(self, pattern: Value, value: Value, patient: bool) -> None:
        """Bind what `pattern == value` determines. A patient call leaves alone what it only suggests."""
        if (pattern, patient) in self._tried or not self._open(pattern):
            return
        self._tried.add((pattern, patient))
        self.algebra.work += 1
        if isinstance(pattern, Node):
            top = pattern.args[0]
            if pattern.op is Derived.MUX and pattern.args[2] == 0 and _is_widened(top) and self._open(top):
                self.solve(top, value, patient)  # a mask confined to another
            elif isinstance(value, Node) and value.op is pattern.op:
                for inner, other in zip(pattern.args, value.args, strict=True):
                    self.solve(inner, other, patient)
            return
        base, parts = split(pattern)
        unsolved = [part for part in parts if self._open(part[0])]
        if patient and len(unsolved) > 1:
            return
        atom, factor = unsolved[-1]
        rest = self.algebra.sum(base, tuple(part for part in parts if part[0] is not atom))
        quotient = self._divide(self.algebra.add(value, self._substitute(rest, {}), -1), factor)
        if quotient is not None and isinstance(atom, Symbol):
            self.bound[atom] = quotient
        elif quotient is not None:
            self.solve(atom, quotient, patient)

    def substitute(self, value: Value) -> Value:
        return self._substitute(value, self._memo)

    def _substitute(self, value: Value, memo: dict[Any, Value]) -> Value:
        if self.bound.keys().isdisjoint(symbols_of(value)):
            return value
        return self.algebra.rebuild(value, self._image, memo)

    def agrees(self, pattern: Value, value: Value) -> bool:
        image = self.substitute(pattern)
        return image == value or self.facts.resolve(image) == self.facts.resolve(value)

    def allows(self, symbol: Symbol, value: Value) -> bool:
        if symbol.depends_on:
            return value is symbol and all(self.bound.get(each, each) is each for each in symbol.depends_on)
        if value is symbol:
            return True
        if spread_of(value) > symbol.spread:
            return False
        if not symbol.may_be_shared and any(each.may_be_shared for each in symbols_of(value)):
            return False
        if symbol.origin is Origin.COUNTER:  # it has no upper end, since counters are taken not to overflow
            return self.facts.span(self.facts.signed(value)).low >= 0
        return symbol.bounds is None or symbol.bounds.holds(self.facts.bounds(value))

    def implies(self, parts: Parts, span: Span) -> bool:
        total = Linear(0)
        for atom, factor in parts:
            image = self.substitute(atom)
            total = total.plus(Linear(0, ((atom, 1),)) if image is atom else self.facts.signed(image), factor)
        return span.holds(self.facts.span(total))

    def _open(self, value: Value) -> bool:
        return any(
            each not in self.bound and each.origin is not Origin.GIVEN and each.serial >= self.free_from
            for each in symbols_of(value) - self.kept
        )

    def _image(self, leaf: Lanes | Symbol) -> Value:
        return self.bound.get(leaf, leaf) if isinstance(leaf, Symbol) else leaf

    def _divide(self, value: Value, factor: int) -> Value | None:
        if abs(factor) == 1:
            return self.algebra.apply(Op.MUL, value, factor & MASK32)
        base, parts = split(value)
        if spread_of(value) is not Spread.UNIFORM or not isinstance(base, int):
            return None
        if signed(base) % factor or any(each % factor for _, each in parts):
            return None
        return self.algebra.sum(
            signed(base) // factor & MASK32, tuple((a, each // factor) for a, each in parts)
        )
