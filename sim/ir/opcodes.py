"""Which opcodes exist, on which targets and with which operands. What they do is in `table`."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

ARCHES = ("gfx90a", "gfx942", "gfx950")
_ENCODING_SUFFIXES = ("_e32", "_e64", "_dpp", "_sdwa")

# Spellings that the assembler accepts and the disassembler never prints.
_ALIASES = {
    "v_accvgpr_read": "v_accvgpr_read_b32",
    "v_accvgpr_write": "v_accvgpr_write_b32",
}


class Form(NamedTuple):
    arches: frozenset[str]
    size_bytes: int  # of the shortest encoding, with no literal
    files: str  # for each operand: s, v or a, or x if it is no register
    widths: tuple[int, ...]  # for each operand, in registers


@functools.cache
def forms() -> Mapping[str, Form]:
    found: dict[str, Form] = {}
    for line in Path(__file__).with_name("opcodes.txt").read_text().splitlines():
        if not line.startswith("#"):
            arches, size, operands, names = (column.split() for column in line.split("|"))
            files = "".join(operand[0] for operand in operands)
            widths = tuple(int(operand[1:] or 0) for operand in operands)
            found.update(dict.fromkeys(names, Form(frozenset(arches), int(size[0]), files, widths)))
    return found


@functools.cache
def _matrix_aliases() -> Mapping[str, str]:
    """gfx942 still assembles a matrix opcode without its block count and last underscore."""
    shape = re.compile(r"(x\d+)_(?:\d+b_)?")
    return {shape.sub(r"\1", name): name for name in forms() if "mfma" in name and shape.search(name)}


@functools.lru_cache(maxsize=4096)
def split_mnemonic(mnemonic: str) -> tuple[str, str]:
    """The opcode, and the encoding suffix that was written on it, if any."""
    name, suffix = mnemonic.lower(), ""
    if name.endswith(_ENCODING_SUFFIXES):
        name, _, suffix = name.rpartition("_")
    if name not in forms():
        name = _ALIASES.get(name) or _matrix_aliases().get(name, name)
    return name, suffix


def arches_of(opcode: str) -> frozenset[str]:
    """The targets whose assembler takes `opcode`; all of them for one that none takes."""
    form = forms().get(opcode)
    if form is None:
        return frozenset(ARCHES)
    renamed = _matrix_aliases().get(opcode.removesuffix("_1k"))
    return form.arches | forms()[renamed].arches if renamed else form.arches


def possible_arches(texts: Iterable[str]) -> list[str]:
    """The targets that have the most of these instructions, oldest first."""
    missing = dict.fromkeys(ARCHES, 0)
    for text in set(texts):
        opcode = split_mnemonic(text.partition(" ")[0])[0]
        form = forms().get(opcode)
        arches = form.arches if form else frozenset(ARCHES)
        if opcode in ("buffer_load_dwordx3", "buffer_load_dwordx4") and "lds" in text.lower().split():
            arches = frozenset({"gfx950"})
        for arch in ARCHES:
            missing[arch] += arch not in arches
    return [arch for arch in ARCHES if missing[arch] == min(missing.values())]
