"""The parts of a code object's ELF that reading one kernel needs.

A Tensile library has over a million labels and 50 MB of metadata, so nothing is unpacked until it is needed.
"""

from __future__ import annotations

import itertools
import struct
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.asm.bundles import Binary

_HEADER = struct.Struct("<16sHHIQQQIHHHHHH")
_SECTION = struct.Struct("<IIQQQQIIQQ")
_SYMBOL = np.dtype(
    [("name", "<u4"), ("info", "u1"), ("other", "u1"), ("section", "<u2"), ("value", "<u8"), ("size", "<u8")]
)
_RELOCATABLE = 1
_SYMTAB, _STRTAB, _RELA, _NOTE, _DYNSYM = 2, 3, 4, 7, 11
_EXECUTABLE = 4
_RESERVED_SECTIONS = 0xFF00
_FUNCTION = 2
_METADATA_NOTE = 32
_BRANCH_RELOCATION = 14


class _Section(NamedTuple):
    name: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int = 0
    info: int = 0
    alignment: int = 1
    entry_bytes: int = 0


class CodeSymbols(NamedTuple):
    kernels: dict[str, range]  # addresses, in order
    functions: dict[str, range]  # the kernels too
    descriptors: dict[str, bytes]
    file_offsets: dict[str, int]  # of each function's code


class Elf:
    def __init__(self, data: Binary) -> None:
        self.data = data
        self._header = _HEADER.unpack_from(data)
        _, kind, _, _, _, _, table, self.flags, _, _, _, _, count, self._names = self._header
        self.is_linked = kind != _RELOCATABLE
        self._sections = [
            _Section(*_SECTION.unpack_from(data, table + _SECTION.size * k)) for k in range(count)
        ]

    def _content(self, section: _Section) -> bytes:
        if section.offset + section.size > len(self.data):
            raise ValueError("a section ends beyond the file")
        return self.data[section.offset : section.offset + section.size]

    def _of_type(self, *types: int) -> list[_Section]:
        return [section for type in types for section in self._sections if section.type == type]

    def _string(self, table: int, offset: int) -> bytes:
        start = self._sections[table].offset + offset
        if (stop := self.data.find(b"\0", start)) < 0:
            raise ValueError("a name ends beyond the file")
        return self.data[start:stop]

    @cached_property
    def has_source_lines(self) -> bool:
        return any(self._string(self._names, s.name).endswith(b"debug_line") for s in self._sections)

    def has_unlinked_branches(self) -> bool:
        return any(
            kind == _BRANCH_RELOCATION
            for section in self._of_type(_RELA)
            for (kind,) in struct.iter_unpack("<8xI12x", self._content(section))
        )

    def metadata_notes(self) -> Iterator[bytes]:
        for section in self._of_type(_NOTE):
            at = section.offset
            while at + 12 <= section.offset + section.size:
                name_bytes, size, kind = struct.unpack_from("<3I", self.data, at)
                start = at + 12 + -(-name_bytes // 4) * 4
                if kind == _METADATA_NOTE and self.data[at + 12 : at + 19] == b"AMDGPU\0":
                    yield self.data[start : start + size]
                at = start + -(-size // 4) * 4

    @cached_property
    def _table(self) -> tuple[NDArray[Any], int]:
        """The symbols, and the section that has their names."""
        for table in self._of_type(_SYMTAB, _DYNSYM):
            return np.frombuffer(self.data, _SYMBOL, table.size // _SYMBOL.itemsize, table.offset), table.link
        return np.zeros(0, _SYMBOL), 0

    @cached_property
    def symbols(self) -> CodeSymbols:
        table = self._table[0]
        is_defined = (table["section"] > 0) & (table["section"] < _RESERVED_SECTIONS)
        code = [k for k, section in enumerate(self._sections) if section.flags & _EXECUTABLE]
        is_label = (table["info"] == 0) & np.isin(table["section"], code)
        found = self._symbols_among(table[is_defined & ~is_label])
        has_all = found.descriptors.keys() <= found.kernels.keys()
        return found if has_all else self._symbols_among(table[is_defined])

    def _symbols_among(self, table: NDArray[Any]) -> CodeSymbols:
        sections, strings = self._sections, self._table[1]
        symbols = [
            (self._string(strings, name).decode(errors="replace"), info & 15, section, value, size)
            for name, info, _, section, value, size in table.tolist()
        ]

        def offset(section: int, address: int) -> int:
            return sections[section].offset + address - sections[section].address

        descriptors = {
            name.removesuffix(".kd"): self.data[offset(section, value) : offset(section, value) + 64]
            for name, _, section, value, _ in symbols
            if name.endswith(".kd")
        }
        code = sorted(
            (value, section, size, name)
            for name, kind, section, value, size in symbols
            if kind == _FUNCTION or name in descriptors
        )
        following = dict(itertools.pairwise(dict.fromkeys(value for value, *_ in code)))
        functions, file_offsets = {}, {}
        for value, section, size, name in code:
            stop = following.get(value, sections[section].address + sections[section].size)
            functions[name] = range(value, value + min(size or stop - value, len(self.data)))
            file_offsets[name] = offset(section, value)
        kernels = {name: span for name, span in functions.items() if name in descriptors or not descriptors}
        return CodeSymbols(kernels, functions, descriptors, file_offsets)

    def excerpt(self, addresses: range) -> bytes | None:
        """A file with only that code and its symbols, since `llvm-objdump` sorts all that a file has.

        None if its listing would differ: the code has source lines, or is not in one linked section.
        """
        holders = [
            (k, section)
            for k, section in enumerate(self._sections)
            if section.flags & _EXECUTABLE
            and section.address <= addresses.start <= addresses.stop <= section.address + section.size
        ]
        if self.has_source_lines or not self.is_linked or len(holders) != 1:
            return None
        (number, text), (table, strings) = holders[0], self._table
        own = table[(table["value"] >= addresses.start) & (table["value"] <= addresses.stop)]
        own = own[own["section"] == number]
        names = [b"", self._string(self._names, text.name)]
        names += [self._string(strings, name) for name in own["name"].tolist()]
        own["name"], own["section"] = list(itertools.accumulate(len(name) + 1 for name in names))[1:-1], 1
        start = text.offset + addresses.start - text.address
        contents = (
            bytes(_SYMBOL.itemsize) + own.tobytes(),
            self.data[start : start + len(addresses)],
            b"\0".join(names) + b"\0",
        )
        at = list(itertools.accumulate(map(len, contents), initial=_HEADER.size + 4 * _SECTION.size))
        sections = (
            _Section(0, 0, 0, 0, 0, 0),
            _Section(1, text.type, text.flags, addresses.start, at[1], len(contents[1])),
            _Section(0, _SYMTAB, 0, 0, at[0], len(contents[0]), 3, 1, 8, _SYMBOL.itemsize),
            _Section(0, _STRTAB, 0, 0, at[2], len(contents[2])),
        )
        header = _HEADER.pack(
            *self._header[:4], 0, 0, _HEADER.size, self.flags, _HEADER.size, 0, 0, _SECTION.size, 4, 3
        )
        return b"".join((header, *(_SECTION.pack(*section) for section in sections), *contents))
