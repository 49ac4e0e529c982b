"""Expressions over 32-bit values: the few primitives that every ALU instruction is stated in.

A value is one unsigned 32-bit number for each of the 64 lanes; a scalar is the same in all of them.
The simulator evaluates these trees on numbers and the proof on sets of numbers, from one statement of
what each instruction does.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

MASK32 = 0xFFFFFFFF


class Op(Enum):
    CONSTANT = auto()  # `number`
    REGISTER = auto()  # register `number`, before the instruction
    LANE = auto()  # 0 to 63
    SHARED_BASE = auto()  # the high half of a flat address that lies in LDS
    UNKNOWN = auto()  # anything, in each lane

    ADD = auto()
    SUB = auto()
    MUL = auto()
    MUL_HI = auto()  # the high half of the unsigned product
    MUL_HI_SIGNED = auto()
    AND = auto()
    OR = auto()
    XOR = auto()
    SHL = auto()  # shifts use the low five bits of their count
    SHR = auto()
    SAR = auto()
    EQ = auto()  # comparisons give 0 or 1
    LT = auto()
    LT_SIGNED = auto()
    SELECT = auto()  # (condition, if not zero, if zero)
    POPCOUNT = auto()
    LOWEST_BIT = auto()  # the index of the lowest set bit; all ones for 0
    LEADING_ZEROS = auto()  # all ones for 0
    REVERSE = auto()

    MASK_BIT = auto()  # (low, high): this lane's bit of a 64-bit scalar
    BALLOT_LOW = auto()  # a scalar with a bit for each of lanes 0-31 whose argument is not zero; ignores EXEC
    BALLOT_HIGH = auto()  # the same for lanes 32-63
    READ_LANE = auto()  # (vector, scalar lane number): a scalar
    FIRST_LANE = auto()  # (vector, EXEC low, EXEC high): the first active lane's value, else lane 0's

    # Compilers divide integers through f32. Values are the floats' bits.
    U32_TO_F32 = auto()
    I32_TO_F32 = auto()
    F32_TO_U32 = auto()
    F32_TO_I32 = auto()
    F32_FMA = auto()
    F32_RCP = auto()  # the hardware's is only within 1 ulp, which the compilers' sequences correct
    F32_TRUNC = auto()
    F32_LT = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python, and these are keys in hot loops


@dataclass(frozen=True, slots=True)
class Expr:
    op: Op
    args: tuple[Expr, ...] = ()
    number: int = 0

    def __add__(self, other: Expr | int) -> Expr:
        return apply(Op.ADD, self, other)

    def __sub__(self, other: Expr | int) -> Expr:
        return apply(Op.SUB, self, other)

    def __mul__(self, other: Expr | int) -> Expr:
        return apply(Op.MUL, self, other)

    def __and__(self, other: Expr | int) -> Expr:
        return apply(Op.AND, self, other)

    def __or__(self, other: Expr | int) -> Expr:
        return apply(Op.OR, self, other)

    def __xor__(self, other: Expr | int) -> Expr:
        return apply(Op.XOR, self, other)

    def __invert__(self) -> Expr:
        return self ^ MASK32

    def __lshift__(self, other: Expr | int) -> Expr:
        return apply(Op.SHL, self, other)

    def __rshift__(self, other: Expr | int) -> Expr:
        return apply(Op.SHR, self, other)

    def walk(self) -> Iterator[Expr]:
        yield self
        for argument in self.args:
            yield from argument.walk()

    def registers(self) -> set[int]:
        return {node.number for node in self.walk() if node.op is Op.REGISTER}


@dataclass(frozen=True, slots=True)
class Assignment:
    """A vector register takes the value only in the lanes that EXEC enables, unless `every_lane` is set."""

    register: int
    value: Expr
    every_lane: bool = False


LANE = Expr(Op.LANE)
UNKNOWN = Expr(Op.UNKNOWN)
SHARED_BASE = Expr(Op.SHARED_BASE)


def constant(number: int) -> Expr:
    return Expr(Op.CONSTANT, number=number & MASK32)


def register(number: int) -> Expr:
    return Expr(Op.REGISTER, number=number)


ZERO = constant(0)
ONES = constant(MASK32)


def signed(number: int) -> int:
    return number - (number >> 31 << 32)


# What the integer primitives give for plain numbers.
SCALAR_RULES: dict[Op, Callable[..., int]] = {
    Op.ADD: lambda a, b: a + b & MASK32,
    Op.SUB: lambda a, b: a - b & MASK32,
    Op.MUL: lambda a, b: a * b & MASK32,
    Op.MUL_HI: lambda a, b: a * b >> 32,
    Op.MUL_HI_SIGNED: lambda a, b: signed(a) * signed(b) >> 32 & MASK32,
    Op.AND: lambda a, b: a & b,
    Op.OR: lambda a, b: a | b,
    Op.XOR: lambda a, b: a ^ b,
    Op.SHL: lambda a, b: a << (b & 31) & MASK32,
    Op.SHR: lambda a, b: a >> (b & 31),
    Op.SAR: lambda a, b: signed(a) >> (b & 31) & MASK32,
    Op.EQ: lambda a, b: int(a == b),
    Op.LT: lambda a, b: int(a < b),
    Op.LT_SIGNED: lambda a, b: int(signed(a) < signed(b)),
    Op.SELECT: lambda condition, a, b: a if condition else b,
    Op.POPCOUNT: lambda a: a.bit_count(),
    Op.LOWEST_BIT: lambda a: (a & -a).bit_length() - 1 & MASK32,
    Op.LEADING_ZEROS: lambda a: 32 - a.bit_length() if a else MASK32,
    Op.REVERSE: lambda a: int(f"{a:032b}"[::-1], 2),
}


def apply(op: Op, *arguments: Expr | int) -> Expr:
    """`op` of the arguments, with constants folded and identities dropped."""
    args = tuple(each if isinstance(each, Expr) else constant(each) for each in arguments)
    if op in SCALAR_RULES and all(each.op is Op.CONSTANT for each in args):
        return constant(SCALAR_RULES[op](*(each.number for each in args)))
    if op is Op.SELECT and args[0].op is Op.CONSTANT:
        return args[1] if args[0].number else args[2]
    if op in (Op.ADD, Op.MUL, Op.AND, Op.OR, Op.XOR) and args[0].op is Op.CONSTANT:
        args = args[::-1]
    if len(args) == 2 and args[1].op is Op.CONSTANT:
        number = args[1].number & 31 if op in (Op.SHL, Op.SHR, Op.SAR) else args[1].number
        if number == _IDENTITY.get(op):
            return args[0]
        if number == 0 and op in (Op.AND, Op.MUL, Op.MUL_HI, Op.MUL_HI_SIGNED, Op.LT):
            return ZERO
    return Expr(op, args)


_IDENTITY = dict.fromkeys((Op.ADD, Op.SUB, Op.OR, Op.XOR, Op.SHL, Op.SHR, Op.SAR), 0)
_IDENTITY |= {Op.MUL: 1, Op.AND: MASK32}


def select(condition: Expr, if_set: Expr | int, if_clear: Expr | int) -> Expr:
    return apply(Op.SELECT, condition, if_set, if_clear)


def is_zero(value: Expr) -> Expr:
    return apply(Op.EQ, value, 0)


def not_zero(value: Expr) -> Expr:
    return is_zero(value) ^ 1
