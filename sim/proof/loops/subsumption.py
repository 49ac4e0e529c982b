"""Subsumption: whether an earlier state includes a new one. It is the test for a fixed point."""

from __future__ import annotations

from typing import Any

from waitsim.sim.ir.alu.expr import MASK32, Op, signed
from waitsim.sim.proof.explore.states import State
from waitsim.sim.proof.symbolic.intervals import Interval
from waitsim.sim.proof.symbolic.masks import ExecMask
from waitsim.sim.proof.symbolic.path_condition import PathCondition
from waitsim.sim.proof.symbolic.terms import (
    Derived,
    Divergence,
    LaneValues,
    Linear,
    Node,
    Origin,
    Parts,
    Symbol,
    Term,
    Value,
    divergence_of,
    split,
    symbols_of,
)


def subsumes(general: State, specific: State, free_from: int) -> bool:
    """Whether some values of `general`'s symbols make it `specific`. Both are at one location.

    The symbols that may take other values are those made from serial `free_from` on, except inputs.
    """
    unifier = _Unifier(specific.path, free_from)
    pairs: list[tuple[Value, Value]] = []
    for mine, theirs in zip(general.groups, specific.groups, strict=True):
        lanes = ExecMask(unifier.algebra, mine.registers).lanes
        for register, pattern in mine.registers.items():
            value = theirs.registers.get(register)
            if value is not None and (arms := _widened_arms(pattern, lanes)):
                # EXEC must match as well, so this is enough for the selection to give `value`.
                pairs += zip(
                    arms, (ExecMask(unifier.algebra, theirs.registers).view(value), value), strict=True
                )
            elif value is not None and isinstance(pattern, Term):
                pairs.append((pattern, value))
            elif value is None or (pattern != value and specific.path.resolve(value) != pattern):
                return False
    unifier.algebra.work += len(pairs) // 8
    # What a loop has left alone is most likely itself.
    unifier.kept = frozenset().union(*(symbols_of(pattern) for pattern, value in pairs if pattern is value))
    pairs = [(pattern, value) for pattern, value in pairs if pattern is not value]
    for exact_only in (True, False):
        for pattern, value in pairs:
            unifier.solve(pattern, value, exact_only)
    return (
        all(unifier.agrees(pattern, value) for pattern, value in pairs)
        and all(unifier.allows(symbol, value) for symbol, value in unifier.bound.items())
        and all(unifier.implies(parts, interval) for parts, interval in general.path.constraints.items())
        and all(
            (unifier.substitute(condition), outcome) in theirs.decided
            for mine, theirs in zip(general.groups, specific.groups, strict=True)
            for condition, outcome in mine.decided
        )
    )


def _widened_arms(pattern: Value, lanes: Value) -> tuple[Value, ...]:
    """The active and the inactive lanes' values, if a widening split them."""
    if isinstance(pattern, Node) and pattern.op is Op.SELECT and pattern.args[0] is lanes:
        return pattern.args[1:] if _is_widened(pattern.args[2]) else ()
    return ()


def _is_widened(value: Value) -> bool:
    return isinstance(value, Symbol) and value.origin is Origin.WIDENED and not value.depends_on


class _Unifier:
    """Guesses a value for each free symbol. A wrong guess only fails the checks that follow."""

    def __init__(self, path: PathCondition, free_from: int) -> None:
        self.path = path
        self.algebra = path.algebra
        self.free_from = free_from
        self.bound: dict[Symbol, Value] = {}
        self.kept: frozenset[Symbol] = frozenset()  # never bound, so they stand for themselves
        self._tried: set[tuple[Value, bool]] = set()
        self._memo: dict[Any, Value] = {}

    def solve(self, pattern: Value, value: Value, exact_only: bool) -> None:
        """Binds the symbols of `pattern == value`; with `exact_only`, only if it has a single unknown."""
        if (pattern, exact_only) in self._tried or not self._open(pattern):
            return
        self._tried.add((pattern, exact_only))
        self.algebra.work += 1
        if isinstance(pattern, Node):
            top = pattern.args[0]
            if pattern.op is Derived.MUX and pattern.args[2] == 0 and _is_widened(top) and self._open(top):
                self.solve(top, value, exact_only)  # a mask confined to another
            elif isinstance(value, Node) and value.op is pattern.op:
                for inner, other in zip(pattern.args, value.args, strict=True):
                    self.solve(inner, other, exact_only)
            return
        base, parts = split(pattern)
        unsolved = [part for part in parts if self._open(part[0])]
        if exact_only and len(unsolved) > 1:
            return
        atom, factor = unsolved[-1]
        rest = self.algebra.sum(base, tuple(part for part in parts if part[0] is not atom))
        quotient = self._divide(self.algebra.add(value, self._substitute(rest, {}), -1), factor)
        if quotient is not None and isinstance(atom, Symbol):
            self.bound[atom] = quotient
        elif quotient is not None:
            self.solve(atom, quotient, exact_only)

    def substitute(self, value: Value) -> Value:
        return self._substitute(value, self._memo)

    def _substitute(self, value: Value, memo: dict[Any, Value]) -> Value:
        if self.bound.keys().isdisjoint(symbols_of(value)):
            return value
        return self.algebra.rebuild(value, self._image, memo)

    def agrees(self, pattern: Value, value: Value) -> bool:
        image = self.substitute(pattern)
        return image == value or self.path.resolve(image) == self.path.resolve(value)

    def allows(self, symbol: Symbol, value: Value) -> bool:
        if symbol.depends_on:
            return value is symbol and all(
                self.bound.get(operand, operand) is operand for operand in symbol.depends_on
            )
        if value is symbol:
            return True
        if divergence_of(value) > symbol.divergence:
            return False
        if not symbol.may_be_shared and any(inner.may_be_shared for inner in symbols_of(value)):
            return False
        if symbol.origin is Origin.COUNTER:  # it has no upper end, since counters are taken not to overflow
            return self.path.interval(self.path.signed(value)).low >= 0
        return symbol.bounds is None or symbol.bounds.includes(self.path.bounds(value))

    def implies(self, parts: Parts, interval: Interval) -> bool:
        total = Linear(0)
        for atom, factor in parts:
            image = self.substitute(atom)
            total = total.plus(Linear(0, ((atom, 1),)) if image is atom else self.path.signed(image), factor)
        return interval.includes(self.path.interval(total))

    def _open(self, value: Value) -> bool:
        return any(
            symbol not in self.bound and symbol.origin is not Origin.INPUT and symbol.serial >= self.free_from
            for symbol in symbols_of(value) - self.kept
        )

    def _image(self, leaf: LaneValues | Symbol) -> Value:
        return self.bound.get(leaf, leaf) if isinstance(leaf, Symbol) else leaf

    def _divide(self, value: Value, factor: int) -> Value | None:
        if abs(factor) == 1:
            return self.algebra.apply(Op.MUL, value, factor & MASK32)
        base, parts = split(value)
        if divergence_of(value) is not Divergence.UNIFORM or not isinstance(base, int):
            return None
        if signed(base) % factor or any(coefficient % factor for _, coefficient in parts):
            return None
        return self.algebra.sum(
            signed(base) // factor & MASK32, tuple((a, coefficient // factor) for a, coefficient in parts)
        )
