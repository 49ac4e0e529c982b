"""What scalar instructions compute (CDNA ISA chapters 5 and 12)."""

from __future__ import annotations

import re
from collections.abc import Callable

from waitsim.sim.ir.alu import arithmetic as ar
from waitsim.sim.ir.alu.arithmetic import BITWISE, Pair, source, source_pair
from waitsim.sim.ir.alu.expr import ZERO, Expr, Op, apply, constant, is_zero, not_zero, register, select
from waitsim.sim.ir.records import EXEC, M0, SCC, Instruction, Operand, OperandKind

_SCC = register(SCC)
_EXEC = (register(EXEC), register(EXEC + 1))
_COMPARE = re.compile(r"s_cmp(k?)_(eq|lg|gt|ge|lt|le)_([iu])(32|64)")
_LOGIC = re.compile(rf"s_({'|'.join(BITWISE)})_(saveexec_|wrexec_|)b(32|64)")


def _flagged(value: Expr) -> Pair:
    return value, not_zero(value)


def _add_signed(a: Expr, b: Expr) -> Pair:
    return a + b, (~(a ^ b) & (a ^ a + b)) >> 31


def _absolute(value: Expr) -> Expr:
    return select(ar.less(value, ZERO, True), ZERO - value, value)


def _shift_add(count: int) -> Callable[[Expr, Expr], Pair]:
    return lambda a, b: ((a << count) + b, not_zero(a >> 32 - count) | ar.add_with_carry(a << count, b)[1])


def _bit_field(value: Expr, control: Expr, is_signed: bool) -> Pair:
    width = control >> 16 & 0x7F
    field = ar.bit_field(value, control, width, is_signed)
    return _flagged(select(width >> 5, ar.shift_right(value, control, is_signed), field))


# From 32-bit sources: the result, or the result and SCC.
_RULES: dict[str, Callable[..., Expr | Pair]] = {
    "s_mov_b32": lambda a: a,
    "s_movk_i32": lambda a: ar.extend(a, 16, True),
    "s_not_b32": lambda a: _flagged(~a),
    "s_brev_b32": lambda a: apply(Op.REVERSE, a),
    "s_bcnt1_i32_b32": lambda a: _flagged(apply(Op.POPCOUNT, a)),
    "s_bcnt0_i32_b32": lambda a: _flagged(apply(Op.POPCOUNT, ~a)),
    "s_ff1_i32_b32": lambda a: apply(Op.LOWEST_BIT, a),
    "s_ff0_i32_b32": lambda a: apply(Op.LOWEST_BIT, ~a),
    "s_flbit_i32_b32": lambda a: apply(Op.LEADING_ZEROS, a),
    "s_sext_i32_i8": lambda a: ar.extend(a, 8, True),
    "s_sext_i32_i16": lambda a: ar.extend(a, 16, True),
    "s_abs_i32": lambda a: _flagged(_absolute(a)),
    "s_add_u32": ar.add_with_carry,
    "s_sub_u32": ar.subtract_with_borrow,
    "s_addc_u32": lambda a, b: ar.add_with_carry(a, b, _SCC),
    "s_subb_u32": lambda a, b: ar.subtract_with_borrow(a, b, _SCC),
    "s_add_i32": _add_signed,
    "s_sub_i32": lambda a, b: (a - b, ((a ^ b) & (a ^ a - b)) >> 31),
    "s_min_i32": lambda a, b: (ar.minimum(a, b, True), ar.less(a, b, True)),
    "s_min_u32": lambda a, b: (ar.minimum(a, b, False), ar.less(a, b)),
    "s_max_i32": lambda a, b: (ar.maximum(a, b, True), ar.less(b, a, True)),
    "s_max_u32": lambda a, b: (ar.maximum(a, b, False), ar.less(b, a)),
    "s_cselect_b32": lambda a, b: select(_SCC, a, b),
    "s_lshl_b32": lambda a, b: _flagged(a << b),
    "s_lshr_b32": lambda a, b: _flagged(a >> b),
    "s_ashr_i32": lambda a, b: _flagged(apply(Op.SAR, a, b)),
    "s_bfm_b32": lambda a, b: (constant(1) << a) - 1 << b,
    "s_mul_i32": lambda a, b: a * b,
    "s_mul_hi_u32": lambda a, b: ar.multiply_high(a, b, False),
    "s_mul_hi_i32": lambda a, b: ar.multiply_high(a, b, True),
    "s_bfe_u32": lambda a, b: _bit_field(a, b, False),
    "s_bfe_i32": lambda a, b: _bit_field(a, b, True),
    "s_absdiff_i32": lambda a, b: _flagged(_absolute(a - b)),
    "s_pack_ll_b32_b16": lambda a, b: a & 0xFFFF | b << 16,
    "s_pack_lh_b32_b16": lambda a, b: a & 0xFFFF | b & 0xFFFF0000,
    "s_pack_hh_b32_b16": lambda a, b: a >> 16 | b & 0xFFFF0000,
    **{f"s_lshl{count}_add_u32": _shift_add(count) for count in range(1, 5)},
}
# The same for instructions whose first source is their destination.
_UPDATES: dict[str, Callable[[Expr, Expr], Expr | Pair]] = {
    "s_addk_i32": lambda old, a: _add_signed(old, ar.extend(a, 16, True)),
    "s_mulk_i32": lambda old, a: old * ar.extend(a, 16, True),
    "s_cmov_b32": lambda old, a: select(_SCC, a, old),
    "s_cmovk_i32": lambda old, a: select(_SCC, ar.extend(a, 16, True), old),
    "s_bitset0_b32": lambda old, a: old & ~(constant(1) << a),
    "s_bitset1_b32": lambda old, a: old | constant(1) << a,
}


def results(instruction: Instruction) -> dict[int, Expr]:
    """The new value of each register that is stated here. The caller takes any other as unknown."""
    opcode, operands = instruction.opcode, instruction.operands
    if match := _COMPARE.fullmatch(opcode):
        return {SCC: _compare(match, *operands)}
    if match := re.fullmatch(r"s_bitcmp([01])_b(32|64)", opcode):
        bit = source(operands[1])
        wide = ar.shift_pair_right(source_pair(operands[0]), bit, False)[0]
        return {SCC: (wide if match[2] == "64" else source(operands[0]) >> bit) & 1 ^ int(match[1] == "0")}
    if match := _LOGIC.fullmatch(opcode):
        return _logic(BITWISE[match[1]], match[2], match[3] == "64", operands)
    if opcode == "s_set_gpr_idx_on":
        return {M0: register(M0) & 0xFFFF0F00 | source(operands[0]) & 0xFF | source(operands[1]) << 12}
    if opcode in _RULES:
        result = _RULES[opcode](*map(source, operands[1:]))
    elif opcode in _UPDATES:
        result = _UPDATES[opcode](*map(source, operands))
    else:
        return _wide(opcode, operands)
    first = operands[0].register
    return {first: result[0], SCC: result[1]} if isinstance(result, tuple) else {first: result}


def _compare(match: re.Match[str], left: Operand, right: Operand) -> Expr:
    is_signed = match[3] == "i"
    if match[4] == "64":
        return ar.compare(match[2], source_pair(left), source_pair(right), is_signed)
    bound = ar.extend(source(right), 16, is_signed) if match[1] else source(right)
    return ar.compare(match[2], source(left), bound, is_signed)


def _pair(first: int, value: Pair, sets_scc: bool = False) -> dict[int, Expr]:
    flag = {SCC: ar.pair_is_zero(value) ^ 1} if sets_scc else {}
    return {first: value[0], first + 1: value[1], **flag}


def _logic(
    rule: Callable[[Expr, Expr], Expr], form: str, is_wide: bool, operands: tuple[Operand, ...]
) -> dict[int, Expr]:
    first = operands[0].register
    if not is_wide:
        value = rule(source(operands[1]), source(operands[2]))
        return {first: value, SCC: not_zero(value)}
    a, b = source_pair(operands[1]), _EXEC if form else source_pair(operands[2])
    result = rule(a[0], b[0]), rule(a[1], b[1])
    if not form:
        return _pair(first, result, True)
    return _pair(first, _EXEC if form == "saveexec_" else result) | _pair(EXEC, result, True)


def _wide(opcode: str, operands: tuple[Operand, ...]) -> dict[int, Expr]:
    """Instructions with a 64-bit source or destination."""
    if len(operands) < 2:
        return {}
    first = operands[0].register
    low, high = a = source_pair(operands[1])
    match opcode:
        case "s_mov_b64":
            return _pair(first, a)
        case "s_not_b64":
            return _pair(first, (~low, ~high), True)
        case "s_brev_b64":
            return _pair(first, (apply(Op.REVERSE, high), apply(Op.REVERSE, low)))
        case "s_cselect_b64" | "s_cmov_b64":
            other = source_pair(operands[2 if opcode == "s_cselect_b64" else 0])
            return _pair(first, (select(_SCC, low, other[0]), select(_SCC, high, other[1])))
        case "s_lshl_b64":
            return _pair(first, ar.shift_pair_left(a, source(operands[2])), True)
        case "s_lshr_b64" | "s_ashr_i64":
            return _pair(first, ar.shift_pair_right(a, source(operands[2]), opcode == "s_ashr_i64"), True)
        case "s_bfe_u64" | "s_bfe_i64" if operands[2].kind is OperandKind.CONSTANT:
            offset, width = operands[2].value & 63, operands[2].value >> 16 & 0x7F
            if 0 < width <= 64 - offset:
                raised = ar.shift_pair_left(a, constant(64 - offset - width))
                return _pair(
                    first, ar.shift_pair_right(raised, constant(64 - width), opcode[-3] == "i"), True
                )
        case "s_bfm_b64":
            ones = ar.shift_pair_left((~ZERO, ~ZERO), source(operands[1]))
            return _pair(first, ar.shift_pair_left((~ones[0], ~ones[1]), source(operands[2])))
        case "s_bcnt1_i32_b64":
            count = apply(Op.POPCOUNT, low) + apply(Op.POPCOUNT, high)
            return {first: count, SCC: not_zero(count)}
        case "s_ff1_i32_b64":
            upper = apply(Op.LOWEST_BIT, high) | 32
            return {first: select(is_zero(low), upper, apply(Op.LOWEST_BIT, low))}
        case "s_flbit_i32_b64":
            lower = apply(Op.LEADING_ZEROS, low) | 32
            return {first: select(is_zero(high), lower, apply(Op.LEADING_ZEROS, high))}
    return {}
