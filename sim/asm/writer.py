"""Writes an `Edit` into the assembly or the code object that its kernel was read from.

Only the edited instructions change. Both writers read their output back, and refuse to return it unless it
holds the edited kernel.
"""

from __future__ import annotations

import codecs
import dataclasses
import io
import re
import struct
from collections.abc import Sequence
from typing import NamedTuple

from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm import listing, words
from waitsim.sim.asm.bundles import is_binary
from waitsim.sim.asm.reader import parse_code_object, parse_kernel
from waitsim.sim.ir.edit import CONTROL_TRANSFERS, NOP_TEXT, Edit
from waitsim.sim.ir.records import Instruction, Kernel, OperandKind, Unit, Wait

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\r\n]|\\.){0,4000}"|/\*[\s\S]*?\*/|(?:;|//|#|```)[^\r\n]*')
_LINE_END = re.compile(r"\r+\n|\r|\n")
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_ENCODING = re.compile(r"// ([0-9A-F]+):((?: [0-9A-F]{8}\b)+)")
_WAITCNT = 0xBF8C0000


class EditedFile(NamedTuple):
    data: bytes
    kernel: Kernel  # as read back, so with the new file's lines; the ids are those of the edit


def write_edit(edit: Edit, data: bytes) -> EditedFile:
    return write_binary(edit, data) if is_binary(data) else write_text(edit, data)


def text_of(data: bytes, kernel: Kernel) -> str:
    """The assembly in `data`, or the listing of that code object."""
    if is_binary(data):
        return parse_code_object(data, kernel.path, kernel.name, kernel.arch).text or ""
    return files.decode(data, kernel.path)


def write_text(edit: Edit, data: bytes) -> EditedFile:
    """`data` is the assembly file. Its encoding, byte order mark, line ends and comments are kept."""
    kernel = edit.kernel
    if kernel.text is None or listing.is_listing(kernel.text):
        raise WaitsimError("only assembly can be edited as text, and this is a disassembly", kernel.path)
    _check_offsets(edit, is_fixed=any(map(_uses_offsets, kernel.instructions)))
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), files.encoding_of(data))
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    try:
        data = _edited_text(edit, data.decode(encoding, errors)).encode(encoding, errors)
    except UnicodeError:
        cause = f"it is not valid {encoding}, so it cannot be rewritten as it is"
        raise WaitsimError(cause, kernel.path) from None
    text = files.decode(data, kernel.path)
    return _verified(edit, data, parse_kernel(text, kernel.path, kernel.name, kernel.arch))


def _edited_text(edit: Edit, text: str) -> str:
    code = _STRING_OR_COMMENT.sub(lambda match: re.sub(r"[^\r\n]", " ", match[0]), text)
    line_ends = list(_LINE_END.finditer(text))
    starts = [0, *(match.end() for match in line_ends)]
    stops = [*(match.start() for match in line_ends), len(text)]
    newline = line_ends[0][0] if line_ends else "\n"
    slots = [(edit.kernel.instructions[index], slot) for index, slot in edit.changed_slots().items()]
    pieces, done = [], 0
    for old, slot in sorted(slots, key=lambda pair: pair[0].line):
        start, stop = starts[old.line - 1], stops[old.line - 1]
        mnemonic = re.escape(old.text.partition(" ")[0])
        statement = re.compile(rf"(?i)(?<![\w.$]){mnemonic}(?![\w.$:])(?:.*[\w)\]|.'])?")
        found = statement.search(code, start, stop)
        if found is None:
            raise edit.error(old, "is not on its line; has the file changed since it was read?")
        indent = text[start : found.start()]
        lines = [text[found.start() : found.end()] if new is old else new.text for new in slot]
        done_here = found.end()
        if old in slot and "/*" not in text[done_here:stop]:  # its comment stays with it
            lines[slot.index(old)], done_here = text[found.start() : stop], stop
        pieces += [text[done : found.start()], (newline + (indent if indent.isspace() else "\t")).join(lines)]
        done = done_here
    return "".join(pieces) + text[done:]


def write_binary(edit: Edit, data: bytes) -> EditedFile:
    """`data` is a linked code object, which is patched in place.

    That allows new counts, a removal that leaves `s_nop`, and a move within a basic block.
    """
    from elftools.elf.elffile import ELFFile

    kernel, slots = edit.kernel, edit.slots()
    if not data.startswith(b"\x7fELF") or (elf := ELFFile(io.BytesIO(data)))["e_type"] != "ET_DYN":
        raise WaitsimError("only a linked code object can be patched", kernel.path)
    if not edit.changed_slots():
        return EditedFile(data, kernel)
    _check_offsets(edit, is_fixed=True)
    lines = (kernel.text or "").split("\n")
    addresses, encodings = {}, {}
    for old in kernel.instructions:
        found = _ENCODING.search(lines[old.line - 1]) if kernel.text else None
        if found is None:
            raise edit.error(old, "has no address, since the kernel was not read from a code object")
        addresses[old.id] = int(found[1], 16)
        encodings[old.id] = b"".join(bytes.fromhex(word)[::-1] for word in found[2].split())
    by_id = {old.id: old for old in kernel.instructions}
    patched, shift = bytearray(data), 0
    for old, slot in zip(kernel.instructions, slots, strict=True):
        if shift or list(slot) != [old]:
            code = b"".join(_encode(edit, new, by_id.get(new.id), encodings.get(new.id, b"")) for new in slot)
            offset = next(elf.address_offsets(addresses[old.id])) + shift
            patched[offset : offset + len(code)] = code
            shift += len(code) - len(encodings[old.id])
    data = bytes(patched)
    read_back = parse_code_object(data, kernel.path, kernel.name, kernel.arch)
    return _verified(edit, data, dataclasses.replace(read_back, may_replay=kernel.may_replay))


def _encode(edit: Edit, new: Instruction, old: Instruction | None, old_encoding: bytes) -> bytes:
    if new is old:
        return old_encoding
    if new.wait is not None:
        other_bits = int.from_bytes(old_encoding, "little") & ~Wait().encode()
        return struct.pack("<I", _WAITCNT | other_bits | new.wait.encode())
    if new.text == NOP_TEXT:
        return words.NOP
    raise edit.error(new, "cannot be added to a code object; edit the assembly")


def _uses_offsets(instruction: Instruction) -> bool:
    """Whether it reads the PC, or branches by a number of dwords and not to a label."""
    if instruction.unit is Unit.BRANCH:
        return instruction.operands[-1].kind is OperandKind.CONSTANT
    return instruction.opcode == "s_getpc_b64"


def _check_offsets(edit: Edit, is_fixed: bool) -> None:
    """Refuses to shift the entry, which may follow a trampoline, and in a fixed layout any block."""
    kernel = edit.kernel
    for index in edit.changed_slots():
        if kernel.instructions[index].expanded:
            cause = "comes from a macro or a data word, so it cannot be changed alone"
            raise edit.error(kernel.instructions[index], cause)
    targets = {kernel.entry, *(old.target for old in kernel.instructions if is_fixed)}
    shift = 0
    for index, (old, slot) in enumerate(zip(kernel.instructions, edit.slots(), strict=True)):
        is_shifted = shift != 0 and index in targets
        if is_fixed and _is_pinned(old):
            is_shifted |= old not in slot or shift + _size_bytes(slot[: slot.index(old)]) != 0
        if is_shifted:
            cause = "would change its address, and the code depends on it; only an edit within a block that "
            raise edit.error(old, cause + "keeps the block's size can be written")
        shift += _size_bytes(slot) - old.size_bytes


def _is_pinned(instruction: Instruction) -> bool:
    is_relocated = any("@" in operand.text for operand in instruction.operands)
    return instruction.kind in CONTROL_TRANSFERS or _uses_offsets(instruction) or is_relocated


def _size_bytes(instructions: Sequence[Instruction]) -> int:
    return sum(instruction.size_bytes for instruction in instructions)


def _verified(edit: Edit, data: bytes, read_back: Kernel) -> EditedFile:
    """Comparing decoded operands also catches an instruction that moved past a `.set` of its symbol."""

    def meaning(kernel: Kernel) -> list[object]:
        return [kernel.entry] + [
            (new.wait or new.text, new.operands, new.modifiers, new.target) for new in kernel.instructions
        ]

    edited = edit.apply()
    if meaning(read_back) != meaning(edited):
        cause = "the edited file did not read back as the edited kernel, so nothing was written"
        raise WaitsimError(cause, edited.path)
    instructions = tuple(
        new if new.id == wanted.id else dataclasses.replace(new, id=wanted.id)
        for new, wanted in zip(read_back.instructions, edited.instructions, strict=True)
    )
    return EditedFile(data, dataclasses.replace(read_back, instructions=instructions, next_id=edited.next_id))
