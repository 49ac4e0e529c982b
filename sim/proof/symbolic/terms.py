"""The values that the proof computes with: numbers where they are known, shared expressions where not.

Every value is interned by an `Algebra`, so two values are the same expression only if they are one object.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import Op

INT_MIN, INT_MAX = -(2**31), 2**31 - 1
COMPARISONS = (Op.EQ, Op.LT, Op.LT_SIGNED)
_serials = itertools.count()


def next_serial() -> int:
    """A number above that of every term made so far."""
    return next(_serials)


class Divergence(IntEnum):
    """How far a value can differ within the waves that run together."""

    UNIFORM = 0
    WAVE = 1
    LANE = 2


class Origin(Enum):
    INPUT = auto()  # an argument or a workgroup id: one value for the whole run
    DATA = auto()  # loaded, or computed by an instruction whose semantics are not modelled
    COUNTER = auto()  # how many times a loop's period has repeated
    WIDENED = auto()  # stands for the values that a register has on many paths or trips


class Derived(Enum):
    """Operators that only the proof has."""

    MUX = auto()  # (x, a, b): a's bits where x has ones, b's elsewhere. All bitwise logic becomes this.
    WRAP = auto()  # a sum that may overflow, taken as one signed number
    FUNCTION = auto()  # (name, operands...): a result that is not modelled, but is fixed by its operands


Operator = Op | Derived


class LaneValues:
    """Known numbers that differ by wave (rows) or by lane (columns). An axis that does not has length 1."""

    __slots__ = ("array", "divergence")

    def __init__(self, array: NDArray[np.uint32]) -> None:
        self.array = array
        self.divergence = Divergence.LANE if array.shape[1] > 1 else Divergence.WAVE


Numbers = NDArray[np.int64]  # waves by lanes; an axis of length 1 stands for all


class Bounds(NamedTuple):
    """What is known of a value in each lane: an interval, and some of its bits."""

    low: Numbers  # unsigned
    high: Numbers
    ones: Numbers  # the bits known to be set
    free: Numbers  # the bits not known

    @property
    def exact(self) -> NDArray[np.bool_]:
        result: NDArray[np.bool_] = self.low == self.high
        return result

    def includes(self, other: Bounds) -> bool:
        bits = (other.free | other.ones ^ self.ones) & ~self.free
        return bool(((self.low <= other.low) & (other.high <= self.high) & (bits == 0)).all())


class Term:
    """A value that is not fully known."""

    __slots__ = ("atoms", "depth", "divergence", "serial", "symbols")

    def __init__(self, divergence: Divergence, inside: Sequence[Term]) -> None:
        self.divergence = divergence
        self.symbols: frozenset[Symbol] = frozenset().union(*(term.symbols for term in inside))
        self.atoms: frozenset[Term] = frozenset(inside).union(
            *(term.atoms for term in inside)
        )  # at any depth
        self.depth: int = max((term.depth + 1 for term in inside), default=0)
        self.serial = next(_serials)


class Symbol(Term):
    __slots__ = ("bounds", "depends_on", "high", "instruction", "loop", "low", "may_be_shared", "origin")

    def __init__(
        self, origin: Origin, divergence: Divergence, low: int = INT_MIN, high: int = INT_MAX
    ) -> None:
        self.divergence, self.serial = divergence, next(_serials)
        self.symbols, self.atoms, self.depth = frozenset((self,)), frozenset(), 0
        self.origin = origin
        self.low, self.high = low, high  # as a signed number
        self.bounds: Bounds | None = None  # what is known of each lane
        self.depends_on: frozenset[Symbol] = frozenset()  # if it is the name of a large expression
        self.instruction: int | None = None  # the one that produced it
        self.loop: int | None = None  # the loop whose known values it replaced
        self.may_be_shared = False  # it may be the high half of a flat address in LDS


class Node(Term):
    """An operator applied to values, not all of them known."""

    __slots__ = ("args", "leaves", "logic_depth", "op")

    def __init__(self, op: Operator, args: tuple[Value, ...], divergence: Divergence) -> None:
        super().__init__(divergence, [arg for arg in args if isinstance(arg, Term)])
        self.op = op
        self.args = args
        self.logic_depth: int = 1 + max(map(logic_depth_of, args[1:])) if op is Derived.MUX else 1
        # Not 0 if this is a decision tree: one of so many known values, chosen by uniform comparisons.
        self.leaves = 0
        if divergence is Divergence.UNIFORM and op in COMPARISONS:
            self.leaves = 2
        elif op is Op.SELECT and is_uniform_test(args[0]) and leaves_of(args[1]) and leaves_of(args[2]):
            self.leaves = leaves_of(args[1]) + leaves_of(args[2])


Atom = Symbol | Node
Parts = tuple[tuple[Atom, int], ...]  # atoms with signed factors, oldest first


class Sum(Term):
    """`base` plus multiples of atoms, modulo 2**32."""

    __slots__ = ("base", "parts")

    def __init__(self, base: Known, parts: Parts) -> None:
        divergence = max(divergence_of(base), *(atom.divergence for atom, _ in parts))
        super().__init__(divergence, [atom for atom, _ in parts])
        self.base = base
        self.parts = parts


Known = int | LaneValues
Value = int | LaneValues | Symbol | Node | Sum


class Linear(NamedTuple):
    """A whole number, with no wrapping: `constant` plus multiples of atoms that are read as signed."""

    constant: int
    parts: Parts = ()

    def plus(self, other: Linear, factor: int = 1) -> Linear:
        return Linear(self.constant + factor * other.constant, add_parts(self.parts, other.parts, factor))


def add_parts(left: Parts, right: Parts, factor: int = 1) -> Parts:
    if not right:
        return left
    factors = dict(left)
    for atom, coefficient in right:
        factors[atom] = factors.get(atom, 0) + factor * coefficient
    return tuple(sorted((part for part in factors.items() if part[1]), key=lambda part: part[0].serial))


def split(value: Value) -> tuple[Known, Parts]:
    """A value as its known base and its unknown parts."""
    if isinstance(value, Sum):
        return value.base, value.parts
    return (0, ((value, 1),)) if isinstance(value, Term) else (value, ())


def divergence_of(value: Value) -> Divergence:
    return Divergence.UNIFORM if isinstance(value, int) else value.divergence


def symbols_of(value: Value) -> frozenset[Symbol]:
    return value.symbols if isinstance(value, Term) else frozenset()


def leaves_of(value: Value) -> int:
    if isinstance(value, Node):
        return value.leaves
    return 0 if isinstance(value, Term) else 1


def logic_depth_of(value: Value) -> int:
    """How many unknowns the longest path through a decision diagram tests."""
    return value.logic_depth if isinstance(value, Node) else int(isinstance(value, Term))


def is_uniform_test(value: Value | Term) -> bool:
    """Whether this is a comparison whose outcome is the same in all waves."""
    return isinstance(value, Node) and value.op in COMPARISONS and value.divergence is Divergence.UNIFORM


def nodes_in(value: Value, seen: set[Term] | None = None) -> Iterator[Node]:
    """Each node of a value once, arguments before what uses them."""
    seen = set() if seen is None else seen
    if not isinstance(value, Node | Sum) or value in seen:
        return
    seen.add(value)
    for arg in value.args if isinstance(value, Node) else [atom for atom, _ in value.parts]:
        yield from nodes_in(arg, seen)
    if isinstance(value, Node):
        yield value


def array_of(value: Known) -> NDArray[np.uint32]:
    return value.array if isinstance(value, LaneValues) else np.array([[value]], dtype=np.uint32)
