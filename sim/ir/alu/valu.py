"""What vector instructions compute, for those that can feed an address or a branch (CDNA ISA chapter 12)."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from waitsim.sim.ir.alu import arithmetic as ar
from waitsim.sim.ir.alu.arithmetic import Pair, source, source_pair
from waitsim.sim.ir.alu.expr import LANE, UNKNOWN, ZERO, Expr, Op, apply, constant, register, select
from waitsim.sim.ir.records import EXEC, Instruction, Operand, OperandKind

_EXEC = (register(EXEC), register(EXEC + 1))
_SIGN = 0x80000000
_ONE = 0x3F800000
_COMPARE = re.compile(r"v_cmp(x?)_(\w+)_([iuf])(16|32|64)")
_CARRY = re.compile(r"v_(add|sub|subrev|addc|subb|subbrev)_co_u32")
_SELECTIONS = {f"byte_{k}": (8 * k, 8) for k in range(4)} | {"word_0": (0, 16), "word_1": (16, 16)}
_UNDERSTOOD = {"bitop3", "dst_sel", "dst_unused", "src0_sel", "src1_sel"}


def _product24(a: Expr, b: Expr, is_signed: bool) -> Expr:
    return ar.extend(a, 24, is_signed) * ar.extend(b, 24, is_signed)


def _median(a: Expr, b: Expr, c: Expr, is_signed: bool) -> Expr:
    upper = ar.minimum(ar.maximum(a, b, is_signed), c, is_signed)
    return ar.maximum(ar.minimum(a, b, is_signed), upper, is_signed)


def _permute(high: Expr, low: Expr, selector: Expr) -> Expr:
    result = ZERO
    for position in range(0, 32, 8):
        choice = selector >> position & 0xFF
        byte = select(choice & 4, high, low) >> (choice & 3) * 8 & 0xFF
        # Selectors 8 to 11 replicate a sign bit; no address is made that way.
        fixed = select(ar.less(choice, constant(12)), UNKNOWN & 0xFF, select(choice ^ 12, 0xFF, 0))
        result |= select(choice >> 3, fixed, byte) << position
    return result


def _lanes_below(half: int) -> Expr:
    """In each lane, the bits of one half of a mask that belong to lower lanes."""
    below = (constant(1) << LANE) - 1
    return select(LANE >> 5, below, 0) if half else select(LANE >> 5, ~ZERO, below)


def _both_signs(name: str, rule: Callable[..., Expr]) -> dict[str, Callable[..., Expr]]:
    return {
        name.replace("?", "u"): lambda *args: rule(*args, False),
        name.replace("?", "i"): lambda *args: rule(*args, True),
    }


# On gfx9 the 16-bit instructions here clear the upper half of their destination.
_INTEGER: dict[str, Callable[..., Expr]] = {
    **dict.fromkeys(("v_mov_b32", "v_accvgpr_read_b32", "v_accvgpr_write_b32"), lambda a: a),
    **dict.fromkeys(("v_accvgpr_mov_b32", "v_accvgpr_read", "v_accvgpr_write"), lambda a: a),
    "v_not_b32": lambda a: ~a,
    "v_bfrev_b32": lambda a: apply(Op.REVERSE, a),
    "v_ffbl_b32": lambda a: apply(Op.LOWEST_BIT, a),
    "v_ffbh_u32": lambda a: apply(Op.LEADING_ZEROS, a),
    "v_cvt_f32_u32": lambda a: apply(Op.U32_TO_F32, a),
    "v_cvt_f32_i32": lambda a: apply(Op.I32_TO_F32, a),
    "v_cvt_f32_ubyte0": lambda a: apply(Op.U32_TO_F32, a & 0xFF),
    **dict.fromkeys(("v_add_u32", "v_add_i32"), lambda a, b: a + b),
    **dict.fromkeys(("v_sub_u32", "v_sub_i32"), lambda a, b: a - b),
    "v_subrev_u32": lambda a, b: b - a,
    **{f"v_{name}_b32": ar.BITWISE[name] for name in ("and", "or", "xor", "xnor")},
    "v_lshlrev_b32": lambda a, b: b << a,
    "v_lshrrev_b32": lambda a, b: b >> a,
    "v_ashrrev_i32": lambda a, b: apply(Op.SAR, b, a),
    "v_mul_lo_u32": lambda a, b: a * b,
    **_both_signs("v_mul_hi_?32", ar.multiply_high),
    **_both_signs("v_mul_?32_?24", _product24),
    **_both_signs(
        "v_mul_hi_?32_?24", lambda a, b, s: ar.multiply_high(ar.extend(a, 24, s), ar.extend(b, 24, s), s)
    ),
    **_both_signs("v_mad_?32_?24", lambda a, b, c, s: _product24(a, b, s) + c),
    **_both_signs("v_mad_?32_?16", lambda a, b, c, s: ar.extend(a, 16, s) * ar.extend(b, 16, s) + c),
    **_both_signs("v_min_?32", ar.minimum),
    **_both_signs("v_max_?32", ar.maximum),
    **_both_signs("v_min3_?32", lambda a, b, c, s: ar.minimum(ar.minimum(a, b, s), c, s)),
    **_both_signs("v_max3_?32", lambda a, b, c, s: ar.maximum(ar.maximum(a, b, s), c, s)),
    **_both_signs("v_med3_?32", _median),
    **_both_signs("v_bfe_?32", lambda a, b, c, s: ar.bit_field(a, b, c & 31, s)),
    "v_bfm_b32": lambda a, b: (constant(1) << a) - 1 << b,
    "v_bfi_b32": lambda a, b, c: a & b | ~a & c,
    "v_bcnt_u32_b32": lambda a, b: apply(Op.POPCOUNT, a) + b,
    "v_mbcnt_lo_u32_b32": lambda a, b: apply(Op.POPCOUNT, a & _lanes_below(0)) + b,
    "v_mbcnt_hi_u32_b32": lambda a, b: apply(Op.POPCOUNT, a & _lanes_below(1)) + b,
    "v_add3_u32": lambda a, b, c: a + b + c,
    "v_or3_b32": lambda a, b, c: a | b | c,
    "v_xad_u32": lambda a, b, c: (a ^ b) + c,
    "v_and_or_b32": lambda a, b, c: a & b | c,
    "v_lshl_or_b32": lambda a, b, c: a << b | c,
    "v_lshl_add_u32": lambda a, b, c: (a << b) + c,
    "v_add_lshl_u32": lambda a, b, c: a + b << c,
    "v_alignbit_b32": lambda a, b, c: ar.shift_pair_right((b, a), c & 31, False)[0],
    "v_alignbyte_b32": lambda a, b, c: ar.shift_pair_right((b, a), (c & 3) * 8, False)[0],
    "v_perm_b32": _permute,
}
_SHORT: dict[str, Callable[..., Expr]] = {
    "v_add_u16": lambda a, b: a + b,
    "v_sub_u16": lambda a, b: a - b,
    "v_subrev_u16": lambda a, b: b - a,
    "v_mul_lo_u16": lambda a, b: a * b,
    "v_mad_legacy_u16": lambda a, b, c: a * b + c,
    "v_lshlrev_b16": lambda a, b: b << (a & 15),
    "v_lshrrev_b16": lambda a, b: (b & 0xFFFF) >> (a & 15),
    "v_ashrrev_i16": lambda a, b: apply(Op.SAR, ar.extend(b, 16, True), a & 15),
    **_both_signs("v_min_?16", lambda a, b, s: ar.minimum(ar.extend(a, 16, s), ar.extend(b, 16, s), s)),
    **_both_signs("v_max_?16", lambda a, b, s: ar.maximum(ar.extend(a, 16, s), ar.extend(b, 16, s), s)),
}
_FLOAT: dict[str, Callable[..., Expr]] = {
    "v_cvt_u32_f32": lambda a: apply(Op.F32_TO_U32, a),
    "v_cvt_i32_f32": lambda a: apply(Op.F32_TO_I32, a),
    **dict.fromkeys(("v_rcp_f32", "v_rcp_iflag_f32"), lambda a: apply(Op.F32_RCP, a)),
    "v_trunc_f32": lambda a: apply(Op.F32_TRUNC, a),
    "v_mul_f32": lambda a, b: apply(Op.F32_FMA, a, b, _SIGN),
    "v_mad_f32": lambda a, b, c: apply(Op.F32_FMA, apply(Op.F32_FMA, a, b, _SIGN), _ONE, c),
    **dict.fromkeys(("v_fma_f32", "v_fmamk_f32", "v_fmaak_f32"), lambda *abc: apply(Op.F32_FMA, *abc)),
}


def results(instruction: Instruction) -> dict[int, Expr]:
    """The new value of each register that is stated here. The caller takes any other as unknown."""
    opcode, operands, modifiers = instruction.opcode, instruction.operands, instruction.modifiers
    if match := _COMPARE.fullmatch(opcode):
        return _compare(match, instruction)
    if opcode == "v_pk_mov_b32" and modifiers.keys() <= {"op_sel"}:
        halves = map(int, re.findall("[01]", modifiers.get("op_sel", "[0,0]")))
        moved = [_half(each, half) for each, half in zip(operands[1:], halves, strict=False)]
        return dict(enumerate(moved, operands[0].register))
    if not operands or not modifiers.keys() <= _UNDERSTOOD:  # DPP, clamp, op_sel, output scaling
        return {}
    first = operands[0].register
    if opcode in _INTEGER:
        return {first: _place(_INTEGER[opcode](*_sources(operands[1:], modifiers)), first, modifiers)}
    if opcode in _SHORT and not any(operand.is_float for operand in operands):
        return {first: _place(_SHORT[opcode](*_sources(operands[1:], modifiers)) & 0xFFFF, first, modifiers)}
    if opcode == "v_bitop3_b32":
        return {first: _truth_table(int(modifiers.get("bitop3", "0"), 0), list(map(source, operands[1:])))}
    if modifiers:
        return {}
    if opcode in _FLOAT:
        return {first: _FLOAT[opcode](*map(_float_source, operands[1:]))}
    if match := _CARRY.fullmatch(opcode):
        return _with_carry(match[1], operands)
    return _special(opcode, operands)


def _half(operand: Operand, half: int) -> Expr:
    is_plain = operand.count == 2 or (operand.kind is OperandKind.CONSTANT and operand.value == 0)
    return source_pair(operand)[half] if is_plain else UNKNOWN


def _sources(operands: tuple[Operand, ...], modifiers: Mapping[str, str]) -> list[Expr]:
    """Integer sources, with the part that SDWA selects."""
    values = []
    for position, operand in enumerate(operands):
        part = _SELECTIONS.get(modifiers.get(f"src{position}_sel", "").lower())
        is_signed = operand.text.lower().startswith("sext(") and operand.kind is OperandKind.REGISTER
        value = register(operand.register) if is_signed else source(operand)
        values.append(ar.extend(value >> part[0], part[1], is_signed) if part else value)
    return values


def _place(value: Expr, destination: int, modifiers: Mapping[str, str]) -> Expr:
    """A result in the part of its register that SDWA selects."""
    part = _SELECTIONS.get(modifiers.get("dst_sel", "").lower())
    if part is None:
        return value
    offset, bits = part
    unused = modifiers.get("dst_unused", "unused_preserve").lower()
    placed = ar.extend(value, bits, unused == "unused_sext") << offset
    kept = register(destination) & ~((1 << bits) - 1 << offset)
    return placed | kept if unused == "unused_preserve" else placed


def _float_source(operand: Operand) -> Expr:
    if not operand.modified:
        return source(operand)
    if operand.kind is not OperandKind.REGISTER:
        return UNKNOWN
    text, value = operand.text.lower(), register(operand.register)
    if "|" in text or "abs(" in text:
        value &= ~_SIGN
    return value ^ _SIGN if text.startswith(("-", "neg(")) else value


def _truth_table(table: int, inputs: list[Expr]) -> Expr:
    """A bitwise function by its table, in the form with the fewest uses of each input."""
    if not inputs:
        return ~ZERO if table & 1 else ZERO
    half = 1 << len(inputs) - 1
    full = (1 << half) - 1
    clear, chosen, first, rest = table & full, table >> half & full, inputs[0], inputs[1:]
    if clear == chosen:
        return _truth_table(clear, rest)
    if clear == chosen ^ full:
        return first ^ _truth_table(clear, rest)
    if chosen == full:
        return first | _truth_table(clear, rest)
    return first & _truth_table(chosen, rest) | ~first & _truth_table(clear, rest)


def _ballot(first: int, condition: Expr) -> dict[int, Expr]:
    """A mask with a bit for each active lane in which `condition` holds."""
    low, high = apply(Op.BALLOT_LOW, condition), apply(Op.BALLOT_HIGH, condition)
    return {first: low & _EXEC[0], first + 1: high & _EXEC[1]}


def _compare(match: re.Match[str], instruction: Instruction) -> dict[int, Expr]:
    writes_exec, relation, kind, bits = match.groups()
    destination, left, right = instruction.operands
    is_signed = kind == "i"
    if not instruction.modifiers.keys() <= _UNDERSTOOD or (kind != "f" and (left.is_float or right.is_float)):
        condition = UNKNOWN
    elif kind == "f":
        condition = UNKNOWN
        if bits == "32" and not instruction.modifiers:
            condition = _compare_floats(relation, _float_source(left), _float_source(right))
    elif bits == "64":
        condition = ar.compare(relation, source_pair(left), source_pair(right), is_signed)
    else:
        a, b = (ar.extend(v, int(bits), is_signed) for v in _sources((left, right), instruction.modifiers))
        condition = ar.compare(relation, a, b, is_signed)
    return _ballot(destination.register, condition) | (_ballot(EXEC, condition) if writes_exec else {})


def _compare_floats(relation: str, a: Expr, b: Expr) -> Expr:
    below, above = apply(Op.F32_LT, a, b), apply(Op.F32_LT, b, a)
    # A number is below infinity or above zero; a NaN is neither.
    ordered = [apply(Op.F32_LT, x, 0x7F800000) | apply(Op.F32_LT, 0, x) for x in (a, b)]
    results = {"lt": below, "gt": above, "nlt": below ^ 1, "ngt": above ^ 1}
    results |= {"ge": (below ^ 1) & ordered[0] & ordered[1], "le": (above ^ 1) & ordered[0] & ordered[1]}
    return results.get(relation, UNKNOWN)


def _with_carry(name: str, operands: tuple[Operand, ...]) -> dict[int, Expr]:
    a, b = source(operands[2]), source(operands[3])
    carry = apply(Op.MASK_BIT, *source_pair(operands[4])) if len(operands) > 4 else ZERO
    if name.startswith("add"):
        value, out = ar.add_with_carry(a, b, carry)
    else:
        value, out = ar.subtract_with_borrow(*((b, a) if name.endswith("rev") else (a, b)), carry)
    return {operands[0].register: value} | _ballot(operands[1].register, out)


def _special(opcode: str, operands: tuple[Operand, ...]) -> dict[int, Expr]:
    """Instructions that cross lanes, read a mask or work on 64 bits."""
    first, *_ = (operand.register for operand in operands)
    wide: Pair
    match opcode:
        case "v_cndmask_b32":
            bit = apply(Op.MASK_BIT, *source_pair(operands[3]))
            return {first: select(bit, source(operands[2]), source(operands[1]))}
        case "v_readfirstlane_b32":
            return {first: apply(Op.FIRST_LANE, source(operands[1]), *_EXEC)}
        case "v_readlane_b32":
            return {first: apply(Op.READ_LANE, source(operands[1]), source(operands[2]) & 63)}
        case "v_writelane_b32":
            here = apply(Op.EQ, LANE, source(operands[2]) & 63)
            return {first: select(here, source(operands[1]), register(first))}
        case "v_swap_b32":
            return {first: source(operands[1]), operands[1].register: register(first)}
        case "v_fmac_f32" | "v_mac_f32":
            rule = _FLOAT["v_fma_f32" if opcode == "v_fmac_f32" else "v_mad_f32"]
            return {first: rule(*map(_float_source, operands[1:3]), register(first))}
        case "v_mov_b64":
            wide = source_pair(operands[1])
        case "v_lshlrev_b64":
            wide = ar.shift_pair_left(source_pair(operands[2]), source(operands[1]))
        case "v_lshrrev_b64" | "v_ashrrev_i64":
            wide = ar.shift_pair_right(source_pair(operands[2]), source(operands[1]), opcode.endswith("i64"))
        case "v_lshl_add_u64":
            shifted = ar.shift_pair_left(source_pair(operands[1]), source(operands[2]) & 7)
            wide = ar.add_pairs(shifted, source_pair(operands[3]))
        case "v_mad_u64_u32" | "v_mad_i64_i32":
            a, b = source(operands[2]), source(operands[3])
            product = a * b, ar.multiply_high(a, b, opcode.endswith("i32"))
            wide = ar.add_pairs(product, source_pair(operands[4]))
        case _:
            return {}
    return {first: wide[0], first + 1: wide[1]}
