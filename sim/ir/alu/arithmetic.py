"""Operations that scalar and vector instructions share, built from the primitives."""

from __future__ import annotations

from collections.abc import Callable

from waitsim.sim.ir.alu.expr import (
    ONES,
    SHARED_BASE,
    UNKNOWN,
    ZERO,
    Expr,
    Op,
    apply,
    constant,
    is_zero,
    register,
    select,
)
from waitsim.sim.ir.records import Operand, OperandKind

Pair = tuple[Expr, Expr]  # the low and high halves of a 64-bit value


def source(operand: Operand) -> Expr:
    """A 32-bit integer operand."""
    if operand.modified:
        return UNKNOWN
    if operand.kind is OperandKind.REGISTER:
        return register(operand.register)
    return constant(operand.value) if operand.kind is OperandKind.CONSTANT else UNKNOWN


def source_pair(operand: Operand) -> Pair:
    """A 64-bit integer operand."""
    if operand.modified or operand.is_float:
        return UNKNOWN, UNKNOWN
    if operand.kind is OperandKind.REGISTER:
        return register(operand.register), register(operand.register + 1) if operand.count > 1 else ZERO
    if operand.kind is OperandKind.CONSTANT:
        value = operand.value - 2**64 if operand.value >= 2**63 else operand.value
        if -16 <= value < 2**31:
            return constant(value), ONES if value < 0 else ZERO
        # Whether a 32-bit literal is sign-extended depends on the opcode.
        return constant(value), UNKNOWN
    if operand.text.lower().endswith("shared_base"):
        return ZERO, SHARED_BASE
    return UNKNOWN, UNKNOWN


def less(a: Expr, b: Expr, is_signed: bool = False) -> Expr:
    return apply(Op.LT_SIGNED if is_signed else Op.LT, a, b)


def shift_right(value: Expr, count: Expr | int, is_signed: bool) -> Expr:
    return apply(Op.SAR if is_signed else Op.SHR, value, count)


def multiply_high(a: Expr, b: Expr, is_signed: bool) -> Expr:
    return apply(Op.MUL_HI_SIGNED if is_signed else Op.MUL_HI, a, b)


def minimum(a: Expr, b: Expr, is_signed: bool) -> Expr:
    return select(less(a, b, is_signed), a, b)


def maximum(a: Expr, b: Expr, is_signed: bool) -> Expr:
    return select(less(a, b, is_signed), b, a)


def extend(value: Expr, bits: int, is_signed: bool) -> Expr:
    """The low `bits` of a value, extended to 32."""
    return apply(Op.SAR, value << 32 - bits, 32 - bits) if is_signed else value & (1 << bits) - 1


def bit_field(value: Expr, offset: Expr, width: Expr, is_signed: bool) -> Expr:
    """`width` bits, 0 to 31, from `offset` on."""
    shifted = shift_right(value, offset, is_signed)
    if not is_signed:
        return shifted & (constant(1) << width) - 1
    return select(width, apply(Op.SAR, shifted << ZERO - width, ZERO - width), 0)


def add_with_carry(a: Expr, b: Expr, carry: Expr = ZERO) -> Pair:
    """The sum and the carry out."""
    return a + b + carry, less(a + b, b) | less(a + b + carry, carry)


def subtract_with_borrow(a: Expr, b: Expr, borrow: Expr = ZERO) -> Pair:
    return a - b - borrow, less(a, b) | less(a - b, borrow)


def add_pairs(a: Pair, b: Pair) -> Pair:
    low, carry = add_with_carry(a[0], b[0])
    return low, a[1] + b[1] + carry


def shift_pair_left(value: Pair, count: Expr) -> Pair:
    low, high = value
    spill = select(count & 31, low >> ZERO - count, 0)
    return select(count & 32, 0, low << count), select(count & 32, low << count, high << count | spill)


def shift_pair_right(value: Pair, count: Expr, is_signed: bool) -> Pair:
    low, high = value
    spill = select(count & 31, high << ZERO - count, 0)
    shifted = shift_right(high, count, is_signed)
    fill = apply(Op.SAR, high, 31) if is_signed else ZERO
    return select(count & 32, shifted, low >> count | spill), select(count & 32, fill, shifted)


def compare(relation: str, a: Pair | Expr, b: Pair | Expr, is_signed: bool) -> Expr:
    """0 or 1, for a relation as opcodes spell it."""
    if isinstance(a, tuple) and isinstance(b, tuple):
        equal = apply(Op.EQ, a[0], b[0]) & apply(Op.EQ, a[1], b[1])
        below, above = _pair_less(a, b, is_signed), _pair_less(b, a, is_signed)
    else:
        assert isinstance(a, Expr) and isinstance(b, Expr)
        equal, below, above = apply(Op.EQ, a, b), less(a, b, is_signed), less(b, a, is_signed)
    results = {"eq": equal, "ne": equal ^ 1, "lg": equal ^ 1, "lt": below, "ge": below ^ 1}
    return (results | {"gt": above, "le": above ^ 1, "f": ZERO, "t": constant(1)})[relation]


def _pair_less(a: Pair, b: Pair, is_signed: bool) -> Expr:
    return select(apply(Op.EQ, a[1], b[1]), less(a[0], b[0]), less(a[1], b[1], is_signed))


def pair_is_zero(value: Pair) -> Expr:
    return is_zero(value[0] | value[1])


BITWISE: dict[str, Callable[[Expr, Expr], Expr]] = {
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "xor": lambda a, b: a ^ b,
    "andn1": lambda a, b: ~a & b,
    "andn2": lambda a, b: a & ~b,
    "orn1": lambda a, b: ~a | b,
    "orn2": lambda a, b: a | ~b,
    "nand": lambda a, b: ~(a & b),
    "nor": lambda a, b: ~(a | b),
    "xnor": lambda a, b: ~(a ^ b),
}
