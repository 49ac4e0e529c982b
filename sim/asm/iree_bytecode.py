"""Finds each dispatch's grid in the bytecode of an IREE module, by propagating constants.

The host code of a `.vmfb` looks a kernel up by name, and passes the result and three workgroup counts to
`hal.command_buffer.dispatch`. The layouts are those of IREE's bytecode_module_def.fbs and isa.json, for
bytecode version 17. A path ends at an opcode that is not listed here, so what lies beyond it gets no grid.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

from waitsim.base.shapes import Dim3

_VERSION = 17
_IMPORTS, _RODATA, _FUNCTIONS, _BYTECODE_VERSION, _BYTECODE = 6, 9, 12, 13, 14  # fields of the module's table
_FUNCTION_BYTES = 20
_IS_IMPORT = 1 << 31
_IS_REF, _IS_MOVED = 0x8000, 0x4000  # bits of a register
_LOOKUP, _DISPATCH = "hal.executable.lookup.function", "hal.command_buffer.dispatch"

_CONSTANT, _RODATA_CONSTANT, _BLOCK = 0x0D, 0x11, 0x79
_CALLS, _JUMPS, _EXITS = (0x58, 0x59, 0x88), (0x56, 0x57, 0x88), (0x5A, 0x5B)
# After the opcode: i and q are immediates of 4 and 8 bytes, r and w a register that is read and written, R
# and W lists of them, t a branch target, and M a list of the moves that the last target's arguments take.
_LAYOUTS = {
    opcode: layout
    for layout, opcodes in {
        "": (_BLOCK, *_EXITS),
        "w": (0x0C, 0x0E, 0x10),
        "iw": (0x00, 0x04, _CONSTANT, _RODATA_CONSTANT),
        "qw": (0x0F,),
        "ir": (0x01, 0x05),
        "iiw": (0x08,),
        "iir": (0x09,),
        "rw": (0x32, 0x36, *range(0x40, 0x49), 0x4D, 0x52, 0x55, 0x6E, *range(0x75, 0x79)),
        "rrw": (
            *(*range(0x22, 0x29), *range(0x2A, 0x31), *range(0x33, 0x36), *range(0x37, 0x40)),
            *(*range(0x49, 0x4D), *range(0x4E, 0x52), 0x53, 0x54, *range(0x7A, 0x82)),
        ),
        "rrrw": (0x1C, 0x1D, 0x29, 0x31),
        "rirrw": (0x1E,),
        "tM": (0x56,),
        "rtMtM": (0x57,),
        "iRW": (0x58,),
        "iRRW": (0x59,),
        "iRRtW": (0x88,),
        "R": (0x85,),
    }.items()
    for opcode in opcodes
}

_Known = dict[int, int | str]  # by register: a number, or a kernel's name


@dataclass(frozen=True)
class _Table:
    """A FlatBuffers table."""

    data: bytes
    start: int

    def number(self, position: int, layout: str = "<I") -> int:
        return int(struct.unpack_from(layout, self.data, position)[0])

    def place(self, slot: int) -> int | None:
        vtable = self.start - self.number(self.start, "<i")
        is_listed = 4 + 2 * slot < self.number(vtable, "<H")
        offset = self.number(vtable + 4 + 2 * slot, "<H") if is_listed else 0
        return self.start + offset if offset else None

    def vector(self, slot: int, item_bytes: int) -> range:
        """Where each item starts."""
        if (place := self.place(slot)) is None:
            return range(0)
        first = place + self.number(place) + 4
        return range(first, min(first + self.number(first - 4) * item_bytes, len(self.data)), item_bytes)

    def content(self, slot: int) -> bytes:
        span = self.vector(slot, 1)
        return self.data[span.start : span.stop]

    def tables(self, slot: int) -> list[_Table]:
        return [_Table(self.data, place + self.number(place)) for place in self.vector(slot, 4)]


@dataclass
class _Operation:
    opcode: int
    following: int = 0
    immediate: int = 0
    operands: tuple[int, ...] = ()
    written: list[int] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)


def dispatch_grids(flatbuffer: bytes) -> dict[str, Dim3]:
    """By kernel, for those that every dispatch gives the same constant grid."""
    module = _Table(flatbuffer, int.from_bytes(flatbuffer[:4], "little"))
    grids: dict[str, set[Dim3 | None]] = {}
    try:
        version = module.place(_BYTECODE_VERSION)
        if version is None or module.number(version) >> 16 != _VERSION:
            return {}
        imports = [table.content(0).decode("latin-1") for table in module.tables(_IMPORTS)]
        strings = [table.content(2)[:1024].decode("latin-1") for table in module.tables(_RODATA)]
        bytecode = module.content(_BYTECODE)
        for place in module.vector(_FUNCTIONS, _FUNCTION_BYTES):
            start, length = struct.unpack_from("<II", flatbuffer, place)
            for name, grid in _dispatches(bytecode[start : start + length], imports, strings):
                grids.setdefault(name, set()).add(grid)
    except (struct.error, IndexError):
        return {}
    return {name: grid for name, (grid, *others) in grids.items() if grid and not others}


def _dispatches(code: bytes, imports: list[str], strings: list[str]) -> Iterator[tuple[str, Dim3 | None]]:
    at_block: dict[int, _Known] = {0: {}}
    calls: dict[int, list[int | str | None]] = {}  # a dispatch's operands, as of the last visit
    pending = [0]
    while pending:
        position = pending.pop()
        known = dict(at_block[position])
        while (operation := _decoded(code, position)) and operation.opcode not in _EXITS:
            values = [known.get(register) for register in operation.operands]
            is_import = operation.opcode in _CALLS and operation.immediate & _IS_IMPORT
            callee = imports[operation.immediate - _IS_IMPORT] if is_import else None
            if callee == _DISPATCH:
                calls[position] = values
            for register in operation.written:
                known.pop(register, None)
            if operation.opcode == _CONSTANT:
                known[operation.written[0]] = operation.immediate
            elif operation.opcode == _RODATA_CONSTANT:
                known[operation.written[0]] = strings[operation.immediate]
            elif callee == _LOOKUP and isinstance(values[1], str):
                known[operation.written[0]] = values[1]
            for target in operation.targets:
                before = at_block.get(target)
                at_block[target] = dict(known.items() & (known if before is None else before).items())
                pending += [target] * (at_block[target] != before)
            if operation.opcode in _JUMPS:
                break
            position = operation.following
    for _, _, name, x, y, z, *_ in (values for values in calls.values() if len(values) >= 6):
        if isinstance(name, str):
            is_constant = isinstance(x, int) and isinstance(y, int) and isinstance(z, int)
            yield name, (int(x or 0), int(y or 0), int(z or 0)) if is_constant and x and y and z else None


def _decoded(code: bytes, position: int) -> _Operation | None:
    if position >= len(code) or code[position] not in _LAYOUTS:
        return None
    operation = _Operation(code[position])
    position += 1
    for part in _LAYOUTS[operation.opcode]:
        if part in "iqt":
            (number,) = struct.unpack_from("<I", code, position)
            if part == "t":
                operation.targets.append(number)
            else:
                operation.immediate = number
            position += 8 if part == "q" else 4
            continue
        count = 1
        if part.isupper():
            position += position % 2
            count = struct.unpack_from("<H", code, position)[0] * (2 if part == "M" else 1)
            position += 2
        registers = tuple(
            register & ~_IS_MOVED if register & _IS_REF else register
            for register in struct.unpack_from(f"<{count}H", code, position)
        )
        position += 2 * count
        if part in "rR":
            operation.operands = registers  # a variadic call's first list is its segments' sizes
        else:
            operation.written += registers[1::2] if part == "M" else registers
    operation.following = position
    return operation
