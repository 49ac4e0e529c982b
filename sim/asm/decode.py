"""Turns the text of one instruction into an `Instruction`."""

from __future__ import annotations

import contextlib
import functools
import re
from collections.abc import Mapping, Sequence

from waitsim.base.errors import Malformed
from waitsim.sim.asm.expressions import Lookup, no_symbols
from waitsim.sim.asm.operands import parse_operand, parse_wait, split_modifiers, split_words
from waitsim.sim.ir import memory_table as memory
from waitsim.sim.ir import table
from waitsim.sim.ir.opcodes import Form, forms, split_mnemonic
from waitsim.sim.ir.records import FLAT_SCRATCH, V0, VCC, Instruction, Kind, Operand, OperandKind, Unit

_MAX_CHARACTERS = 4000
_VCC = Operand(OperandKind.REGISTER, "vcc", VCC, 2)
_FLAG_SOURCES = {"src_vccz": table.VCC, "src_execz": table.EXEC}
_DPP = re.compile(r"quad_perm|(row|wave)_(sh.|ro.|(new)?bcast|(half_)?mirror)")
_FORMAT_REGISTERS = (8, 8, 6, 6, 4)  # of an f8f6f4 operand in fp8, bf8, fp6, bf6 and fp4
_INLINE_FLOATS = frozenset(
    {sign | bits for sign in (0, 1 << 31) for bits in (0x3F000000, 0x3F800000, 0x40000000, 0x40800000)}
    | {0x3E22F983}  # 1 / (2 pi)
)
_MODE = 1  # its number among the hardware registers
_ANY_FIELD = range(64)
_MODE_INDEX_AND_SKIP = 3 << 27


def decode(text: str, arch: str, lookup: Lookup = no_symbols) -> Instruction:
    """The instruction, at line 0 and with no target. `text` has no comment and single spaces."""
    try:
        return _decode_plain(text, arch)
    except Malformed:  # it uses a symbol, or it is malformed and the second attempt reports that
        return _decode(text, arch, lookup)


@functools.lru_cache(maxsize=32768)
def _decode_plain(text: str, arch: str) -> Instruction:
    return _decode(text, arch, no_symbols)


def _decode(text: str, arch: str, lookup: Lookup) -> Instruction:
    if len(text) > _MAX_CHARACTERS:
        raise Malformed("the line is far too long for an instruction")
    mnemonic, _, rest = text.partition(" ")
    opcode, suffix = split_mnemonic(mnemonic)
    if opcode == "v_mfma_f32_32x32x4bf16" and arch != "gfx90a":  # the one name that changed its meaning
        opcode = "v_mfma_f32_32x32x4_2b_bf16"
    form = forms().get(opcode)
    if form is None:
        if not re.fullmatch(r"\.?[a-z_][a-z0-9_.]*", opcode):
            raise Malformed("this is not an instruction, a label or a directive")
        return _unknown(text, arch, opcode, "is not in the instruction table", 8, lookup)
    rule = table.rule_of(opcode)
    if rule.doubt:
        return _unknown(text, arch, opcode, rule.doubt, form.size_bytes, lookup)
    if rule.kind is Kind.WAIT:
        wait = parse_wait(rest, lookup)
        return Instruction(0, text, opcode, (), {}, rule.unit, rule.kind, (), (), wait=wait, arch=arch)
    words, modifiers = split_modifiers(split_words(rest), lookup, len(form.widths))
    if "gds" in modifiers and rule.unit is Unit.LDS:
        return _unknown(text, arch, opcode, "uses the global data share", form.size_bytes, lookup)
    if rule.unit is Unit.BRANCH and form.files.endswith("x") and words:
        operands = [*(parse_operand(word, lookup) for word in words[:-1]), _branch_target(words[-1])]
    else:
        operands = [parse_operand(word, lookup) for word in words]

    access = None
    if rule.kind is Kind.MEMORY:
        effects = memory.effects_of(opcode, form, operands, modifiers)
        access, implied = effects.access, effects.reads
        written = [effects.written] if effects.written else []
        read = operands[1:] if written and not effects.accumulates else operands
        if opcode.startswith(("scratch_", "flat_", "s_scratch_")):
            implied += (FLAT_SCRATCH, FLAT_SCRATCH + 1)
        if access.to_lds:
            read = [operand for operand in (access.address, access.base, access.scalar_offset) if operand]
    else:
        if len(operands) < len(form.widths):
            _imply_vcc(opcode, form, operands)
        _check(opcode, form, rule, operands, modifiers)
        written, implied = operands[: rule.destinations], rule.reads
        read = operands[rule.destinations :]
        if rule.accumulates:
            read = operands
        elif modifiers and _keeps_destination(opcode, modifiers):
            read = [operands[0], *read]
    if opcode.startswith("s_setreg") and _may_index_or_skip(operands):
        return _unknown(
            text, arch, opcode, "can switch on register indexing or skipping", form.size_bytes, lookup
        )
    resumes = opcode == "s_trap" and operands[0].value in table.DEBUG_TRAPS
    return Instruction(
        0,
        text,
        opcode,
        tuple(operands),
        modifiers,
        rule.unit,
        Kind.COMPUTE if resumes else rule.kind,
        _registers(read, implied),
        _registers(written, rule.writes),
        access,
        size_bytes=_size_bytes(opcode, suffix, form, operands, modifiers),
        arch=arch,
    )


def _unknown(text: str, arch: str, opcode: str, doubt: str, size_bytes: int, lookup: Lookup) -> Instruction:
    """An instruction whose effects are not known. It is taken to read each register that it names."""
    operands = []
    for word in re.findall(r"\w+\[[^\]]*\]|\w+", text.partition(" ")[2]):
        with contextlib.suppress(Malformed):
            operands.append(parse_operand(word.replace(" ", ""), lookup))
    named = tuple(operand for operand in operands if operand.kind is OperandKind.REGISTER)
    unit = Unit.VALU if opcode.startswith("v_") else Unit.NONE
    reads = _registers(named, ())
    return Instruction(
        0,
        text,
        opcode,
        named,
        {},
        unit,
        Kind.UNKNOWN,
        reads,
        (),
        size_bytes=size_bytes,
        doubt=doubt,
        arch=arch,
    )


def _may_index_or_skip(operands: Sequence[Operand]) -> bool:
    field = _mode_field(operands[0])
    if field is None:
        return False
    value = operands[1].value if operands[1].kind is OperandKind.CONSTANT and field != _ANY_FIELD else -1
    return bool(value % (1 << len(field)) << field.start & _MODE_INDEX_AND_SKIP)


def _mode_field(operand: Operand) -> range | None:
    """The bits of MODE that an `s_setreg` may write. A field that cannot be read may be any."""
    if operand.kind is OperandKind.CONSTANT:
        register, first, width = operand.value & 63, operand.value >> 6 & 31, (operand.value >> 11 & 31) + 1
        return range(first, first + width) if register == _MODE else None
    name, *bits = operand.text.lower().removeprefix("hwreg(").removesuffix(")").replace(" ", "").split(",")
    if name.startswith("hw_reg_") and name != "hw_reg_mode":
        return None
    try:
        if name != "hw_reg_mode" and int(name, 0) != _MODE:
            return None
        first, width = (int(number, 0) for number in bits or ("0", "32"))
    except ValueError:
        return _ANY_FIELD
    return range(first, first + width) if 0 <= first < 32 and 0 < width <= 32 else _ANY_FIELD


def _branch_target(word: str) -> Operand:
    if re.fullmatch(r"-?(0x[0-9a-f]{1,8}|[1-9][0-9]{0,9}|0)", word, re.I):
        return Operand(OperandKind.CONSTANT, word, value=int(word, 0))
    return Operand(OperandKind.OTHER, word)


def _registers(operands: Sequence[Operand], implied: tuple[int, ...]) -> tuple[int, ...]:
    registers: list[int] = []
    for operand in operands:
        if operand.count == 1:
            registers.append(operand.register)
        else:
            registers += operand.registers or _FLAG_SOURCES.get(operand.text, ())
    registers += implied
    return tuple(dict.fromkeys(registers))


def _imply_vcc(opcode: str, form: Form, operands: list[Operand]) -> None:
    missing = len(form.widths) - len(operands)
    if missing == 1 and opcode.startswith("v_cmp") and operands[0].register != VCC:
        operands.insert(0, _VCC)
    elif missing == 1 and opcode == "v_cndmask_b32":
        operands.append(_VCC)
    elif len(operands) == 3 and table.CARRY_OUT.fullmatch(opcode):
        operands.insert(1, _VCC)
        operands += [_VCC] * (missing - 1)


def _check(
    opcode: str, form: Form, rule: table.Rule, operands: Sequence[Operand], modifiers: Mapping[str, str]
) -> None:
    widths = list(form.widths)
    if len(operands) != len(widths):
        if opcode == "s_endpgm" and len(operands) == 1:
            return
        raise Malformed(f"it takes {len(widths)} operand{'s' * (len(widths) != 1)}, not {len(operands)}")
    if opcode.endswith("f8f6f4"):
        for position, name in ((1, "cbsz"), (2, "blgp")):
            code = int(modifiers.get(name, 0))
            if code not in range(len(_FORMAT_REGISTERS)):
                raise Malformed(f"{name}:{code} is not a format; they go from 0 (fp8) to 4 (fp4)")
            # Early LLVM releases for gfx950 print eight registers whatever the format.
            widths[position] = 8 if operands[position].count == 8 else _FORMAT_REGISTERS[code]
    for position, (operand, width, file) in enumerate(zip(operands, widths, form.files, strict=True)):
        is_vector = operand.register >= V0
        if operand.kind is not OperandKind.REGISTER:
            if position < rule.destinations or operand.text == "off":
                raise Malformed(f"'{operand.text}' must be a register")
        elif file == "x":
            raise Malformed(f"'{operand.text}' must be a number, not a register")
        elif operand.count != width and "scc" not in operand.text:
            raise Malformed(f"'{operand.text}' must be {width} register{'s' * (width > 1)} wide")
        elif (position < rule.destinations or opcode[0] == "s") and is_vector == (file == "s"):
            raise Malformed(f"'{operand.text}' must be a {'scalar' if is_vector else 'vector'} register")


def _keeps_destination(opcode: str, modifiers: Mapping[str, str]) -> bool:
    """Whether the modifiers leave lanes or bits of the destination as they were."""
    if opcode.startswith("v_cmp") or not opcode.startswith("v_"):
        return False
    if modifiers.get("dst_sel", "DWORD") != "DWORD":
        return modifiers.get("dst_unused", "UNUSED_PRESERVE") == "UNUSED_PRESERVE"
    if any(map(_DPP.fullmatch, modifiers)):
        return True
    # The last op_sel bit of an unpacked 16-bit instruction writes the high half and keeps the low one.
    return opcode.endswith("16") and "_pk_" not in opcode and modifiers.get("op_sel", "").endswith("1]")


def _size_bytes(
    opcode: str, suffix: str, form: Form, operands: Sequence[Operand], modifiers: Mapping[str, str]
) -> int:
    if form.size_bytes > 4:
        return form.size_bytes
    if opcode[0] == "s" and "x" in form.files:
        return 4
    if (
        suffix in ("e64", "dpp", "sdwa")
        or modifiers
        or any(_is_literal(operand, opcode) for operand in operands)
    ):
        return 8
    return 4 if opcode[0] == "s" or suffix or _fits_short_encoding(form, operands) else 8


def _is_literal(operand: Operand, opcode: str) -> bool:
    if operand.kind is OperandKind.OTHER:
        return not operand.text.startswith("src_")
    if operand.kind is OperandKind.REGISTER:
        return False
    bits = operand.value % 2**32
    if opcode.endswith("64") and not operand.is_float:
        return not -16 <= operand.value <= 64
    return not (bits <= 64 or bits >= 2**32 - 16 or bits in _INLINE_FLOATS) or operand.text.startswith("lit(")


def _fits_short_encoding(form: Form, operands: Sequence[Operand]) -> bool:
    """VOP1, VOP2 and VOPC take a second source only from a VGPR, and masks only in VCC."""
    if any(operand.modified for operand in operands):
        return False
    if len(operands) < 3:
        return True
    second = 3 if form.widths[1] == 2 and form.files[0] == "v" and len(operands) > 3 else 2
    masks = [
        operand
        for k, operand in enumerate(operands)
        if form.files[k] == "s" and k not in (second - 1, second)
    ]
    return operands[second].register >= V0 and all(operand.register == VCC for operand in masks)
