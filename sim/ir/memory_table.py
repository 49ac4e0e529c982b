"""The memory families of the instruction table: operand roles, sizes, offsets and counters."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from waitsim.base.errors import Malformed
from waitsim.sim.ir.opcodes import Form
from waitsim.sim.ir.records import V0, Access, Operand, OperandKind, Space
from waitsim.sim.ir.table import EXEC, M0

Modifiers = Mapping[str, str]
Operands = Sequence[Operand]

_VECTOR_SPACES = {
    "global": Space.GLOBAL,
    "buffer": Space.BUFFER,
    "tbuffer": Space.BUFFER,
    "scratch": Space.SCRATCH,
    "flat": Space.FLAT,
}
_LDS_ELEMENT = re.compile(r"_b?[biuf](\d+)")


class Effects(NamedTuple):
    access: Access
    written: Operand | None = None
    accumulates: bool = False  # `written` is read too; every other operand is only read
    reads: tuple[int, ...] = ()  # besides the operands


def effects_of(opcode: str, form: Form, operands: Operands, modifiers: Modifiers) -> Effects:
    if opcode.startswith("ds_"):
        return _lds(opcode, form, operands, modifiers)
    if opcode.startswith("s_"):
        return _scalar(opcode, form, operands, modifiers)
    if not form.widths:
        _expect(operands, 0)
        return Effects(Access(Space.WRITE_BACK if opcode == "buffer_wbl2" else Space.INVALIDATE))
    return _vector(opcode, form, operands, modifiers)


def _expect(operands: Operands, *counts: int) -> None:
    if len(operands) not in counts:
        raise Malformed(f"it takes {counts[0]} operand{'s' * (counts[0] != 1)}, not {len(operands)}")


def _registers(operand: Operand, vector: bool, width: int) -> Operand:
    if operand.count != width or (operand.register >= V0) != vector or operand.modified:
        file = "vector" if vector else "scalar"
        raise Malformed(f"'{operand.text}' must be {width} {file} register{'s' * (width > 1)}")
    return operand


def _optional(operand: Operand, vector: bool, width: int) -> Operand | None:
    return None if operand.text == "off" else _registers(operand, vector, width)


def _offset(modifiers: Modifiers, name: str = "offset") -> int:
    """An offset counts as written: whether it fits its field is the assembler's business."""
    text = modifiers.get(name, "0")
    if not text.lstrip("-").isdecimal() or abs(int(text)) >= 2**24:
        raise Malformed(f"{name}:{text} is not a byte offset that an instruction can hold")
    return int(text)


def _lds(opcode: str, form: Form, operands: Operands, modifiers: Modifiers) -> Effects:
    _expect(operands, len(form.widths))
    for operand, width in zip(operands, form.widths, strict=True):
        _registers(operand, True, width)
    if "permute" in opcode or "swizzle" in opcode:
        swizzle = "swizzle" in opcode
        access = Access(
            Space.CROSS_LANE,
            size_bytes=4,
            data=operands[0],
            address=None if swizzle else operands[1],
            offsets=(0 if swizzle else _offset(modifiers),),
        )
        return Effects(access, operands[0], reads=EXEC)
    counter = opcode in ("ds_append", "ds_consume")
    from_m0 = counter or "addtid" in opcode
    loads, stores = opcode.startswith("ds_read"), opcode.startswith("ds_write")
    returns = loads or counter or "_rtn_" in opcode
    element = _LDS_ELEMENT.search(opcode)
    size_bytes = 4 if element is None or "_pk_" in opcode else int(element[1]) // 8
    paired = re.match(r"ds_(?:read|write|wrxchg)2(st64)?_", opcode)
    if stray := modifiers.keys() & ({"offset"} if paired else {"offset0", "offset1"}):
        raise Malformed(f"it has no '{min(stray)}'; use {'offset0 and offset1' if paired else 'offset'}")
    if paired:
        scale = size_bytes * (64 if paired[1] else 1)
        offsets = tuple(scale * _offset(modifiers, name) for name in ("offset0", "offset1"))
    else:
        offsets = (_offset(modifiers),)
    access = Access(
        Space.LDS,
        reads=not stores,
        writes=not loads,
        size_bytes=size_bytes,
        data=operands[0 if returns or from_m0 else 1],
        address=None if from_m0 else operands[1 if returns else 0],
        offsets=offsets,
    )
    return Effects(access, operands[0] if returns else None, reads=EXEC + M0 if from_m0 else EXEC)


def _scalar(opcode: str, form: Form, operands: Operands, modifiers: Modifiers) -> Effects:
    if opcode == "s_sendmsg":
        _expect(operands, 1)
        return Effects(Access(Space.MESSAGE), reads=M0)
    if "time" in opcode:
        _expect(operands, 1)
        clock = _registers(operands[0], False, 2)
        return Effects(Access(Space.SCALAR, size_bytes=8, increment=2, data=clock), clock)
    if opcode.startswith(("s_dcache", "s_atc")):
        _expect(operands, len(form.widths), max(len(form.widths) - 1, 0))
        return Effects(Access(Space.SCALAR))
    _expect(operands, 3, 2)
    data = _registers(operands[0], False, form.widths[0])
    offset = _offset(modifiers)
    scalar_offset = None
    if len(operands) == 3 and operands[2].kind is OperandKind.CONSTANT:
        offset += operands[2].value
    elif len(operands) == 3:
        scalar_offset = _registers(operands[2], False, 1)
    atomic, loads = "atomic" in opcode, "load" in opcode
    returned = _atomic_result(opcode, data) if atomic and "glc" in modifiers else data if loads else None
    access = Access(
        Space.SCALAR,
        reads=loads or atomic,
        writes=not loads,
        size_bytes=4 * (_atomic_result(opcode, data) if atomic else data).count,
        increment=2 if returned and returned.count > 1 else 1,
        data=returned or data,
        base=_registers(operands[1], False, form.widths[1]),
        scalar_offset=scalar_offset,
        offsets=(offset,),
    )
    return Effects(access, returned, accumulates=atomic)


def _atomic_result(opcode: str, data: Operand) -> Operand:
    """The part of its data that an atomic returns in: a compare-and-swap's data is twice as wide."""
    if "cmpswap" not in opcode:
        return data
    return Operand(OperandKind.REGISTER, data.text, data.register, data.count // 2)


def _lane_bytes(opcode: str, dwords: int) -> int:
    if "byte" in opcode:
        return 1
    if "short" in opcode:
        return 2
    if "format_d16" in opcode:
        return 2 * len(opcode.rpartition("_")[2])
    if match := re.search(r"dword(?:x(\d))?$", opcode):
        return 4 * int(match[1] or 1)
    return 2 * dwords if "cmpswap" in opcode else 4 * dwords


def _vector(opcode: str, form: Form, operands: Operands, modifiers: Modifiers) -> Effects:
    space = _VECTOR_SPACES[opcode.partition("_")[0]]
    loads, atomic = "_load_" in opcode, "_atomic_" in opcode
    to_lds = "_lds_" in opcode or "lds" in modifiers
    if to_lds and (
        not loads or space is Space.FLAT or not re.search(r"(byte|short|dword|x3|x4|_x)$", opcode)
    ):
        raise Malformed("it has no form that loads straight to LDS")
    returns = atomic and ("glc" in modifiers or "sc0" in modifiers)
    data_first = loads or space is Space.BUFFER
    dwords = form.widths[0 if data_first else 1]
    rest = list(operands)
    result = data = None
    if to_lds:
        addressing = 3 if space is Space.BUFFER else 2
        _expect(operands, addressing, addressing + ("_lds_" not in opcode))
        rest = rest[-addressing:]  # LLVM 14 and older want a data register first, and ignore it
    else:
        separate_result = returns and space is not Space.BUFFER
        _expect(operands, len(form.widths) + separate_result)
        if separate_result:
            result = _registers(rest.pop(0), True, _lane_bytes(opcode, dwords) // 4)
        data = _registers(rest.pop(0 if data_first else 1), True, dwords + ("tfe" in modifiers))
        if loads or (returns and not separate_result):
            result = _atomic_result(opcode, data)
    address, base, scalar_offset = _addressing(space, rest, modifiers)
    access = Access(
        space,
        reads=loads or atomic,
        writes=not loads,
        size_bytes=_lane_bytes(opcode, dwords),
        to_lds=to_lds,
        data=result or data,
        address=address,
        base=base,
        scalar_offset=scalar_offset,
        offsets=(_offset(modifiers),),
    )
    # A d16 load counts as writing the whole register, as it does with ECC on, and as reading none of it.
    return Effects(access, result, atomic and space is Space.BUFFER, EXEC + M0 if to_lds else EXEC)


def _addressing(
    space: Space, operands: Operands, modifiers: Modifiers
) -> tuple[Operand | None, Operand | None, Operand | None]:
    """The vector address, the scalar base and the scalar offset."""
    if space is Space.FLAT:
        return _registers(operands[0], True, 2), None, None
    if space is Space.SCRATCH:
        return _optional(operands[0], True, 1), _optional(operands[1], False, 1), None
    if space is Space.GLOBAL:
        base = _optional(operands[1], False, 2)
        return _registers(operands[0], True, 1 if base else 2), base, None
    width = ("offen" in modifiers) + ("idxen" in modifiers)
    if (operands[0].text == "off") != (width == 0):
        raise Malformed("its address must be a register with offen or idxen, and 'off' without them")
    if operands[2].kind is not OperandKind.CONSTANT:
        _registers(operands[2], False, 1)
    return _optional(operands[0], True, width), _registers(operands[1], False, 4), operands[2]
