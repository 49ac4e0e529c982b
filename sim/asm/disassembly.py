"""The `llvm-objdump` listing of a code object, or of one kernel in it."""

from __future__ import annotations

import bisect
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm import listing, metadata
from waitsim.sim.asm.statements import (
    InputFormat,
    ParsedFile,
    branch_dwords,
    last_non_padding,
    never_falls_through,
)

_SYMBOL = re.compile(r"\n([0-9a-f]{16}) <(.*)>:(?=\n)")
_ADDRESS = re.compile(r"// ([0-9A-F]{8,16}):")
_GET_PC = re.compile(r"s_getpc_b64 s\[(\d+):\d+\] +// ([0-9A-F]+):")
_BRANCH = re.compile(r"\ts_(?:c?branch|call_b64)[^/\n]*// ([0-9A-F]+): [0-9A-F]{4}([0-9A-F]{4})")
_MOST_INSTRUCTION_BYTES = 16


@dataclass(frozen=True)
class Disassembly:
    """All that is needed to read `wanted`, without the binary, so that another process can do it."""

    path: str
    arch: str
    text: str  # with source lines as comments
    wanted: tuple[str, ...]
    kernels: dict[str, range]  # the addresses of each that is in `text`
    functions: frozenset[str]
    descriptors: dict[str, metadata.Descriptor]
    about: dict[str, metadata.Metadata]

    def parsed(self, whole: bool = False) -> ParsedFile:
        """Its lines are those of `llvm-objdump -d`. Unless `whole`, the other kernels' are left unread."""
        path = self.path
        text = self.text if whole else self._without_other_kernels()
        parsed = listing.read_listing(_without_comments(text), path, may_be_edited=False)
        parsed.text = _without_comments(self.text)
        if re.search(r"\n;.*:[0-9]+", text):  # other comments only name the function
            sources = {row.address: row.source for row in listing.read_listing(text, path).statements}
            parsed.statements = [row._replace(source=sources.get(row.address)) for row in parsed.statements]
        parsed.format, parsed.arch = InputFormat.CODE_OBJECT, self.arch
        parsed.descriptors, parsed.metadata = self.descriptors, self.about
        # Of several symbols at one address the listing shows one, so kernels are found by address.
        positions = {statement.address: position for position, statement in enumerate(parsed.statements)}
        for name in self.wanted:
            if self.kernels[name].start not in positions:
                raise WaitsimError(
                    f"the code object is damaged: no instruction is where '{name}' starts", path
                )
        parsed.functions = {
            name: place
            for name, place in parsed.labels.items()
            if name in self.functions and not _is_run_into(parsed, place)
        }
        parsed.functions |= {
            name: positions[span.start] for name, span in self.kernels.items() if span.start in positions
        }
        return parsed

    def _without_other_kernels(self) -> str:
        """Their lines are left empty."""
        others = {span.start for span in self.kernels.values()}
        others -= {self.kernels[name].start for name in self.wanted}
        if not others:
            return self.text
        starts = {span.start for span in self.kernels.values()}
        functions = [
            (symbol.start(), int(symbol[1], 16))
            for symbol in _SYMBOL.finditer(self.text)
            if symbol[2] in self.functions or int(symbol[1], 16) in starts
        ]
        parts = []
        for (start, address), (stop, _) in itertools.pairwise([(0, -1), *functions, (len(self.text), -1)]):
            part = self.text[start:stop]
            parts.append("\n" * (part.count("\n") - part.count("\n;")) if address in others else part)
        return "".join(parts)


def _is_run_into(parsed: ParsedFile, position: int) -> bool:
    """Whether the code before it goes on into it, so that a symbol there begins no new function."""
    if not 0 < position < len(parsed.statements) or never_falls_through(last_non_padding(parsed, position)):
        return False
    before, here = (statement.address or 0 for statement in parsed.statements[position - 1 : position + 1])
    return 0 < here - before <= _MOST_INSTRUCTION_BYTES


def _without_comments(text: str) -> str:
    return re.sub(r"\n;.*", "", text)


class AddressedListing:
    """Cuts from a listing what `--start-address` and `--stop-address` would give for one function."""

    def __init__(self, text: str) -> None:
        symbols = list(_SYMBOL.finditer(text))
        self._text = text
        self._addresses = [int(symbol[1], 16) for symbol in symbols]
        self._offsets = [*(symbol.start(1) for symbol in symbols), len(text)]
        self.heading = text[: self._offsets[0]]

    def part(self, addresses: range) -> str:
        first, last = (bisect.bisect_left(self._addresses, at) for at in (addresses.start, addresses.stop))
        start, stop = self._offsets[first], self._offsets[last]
        # Padding may follow the function, under its last symbol.
        for found in _ADDRESS.finditer(self._text, self._offsets[max(last - 1, first)], stop):
            if int(found[1], 16) >= addresses.stop:
                stop = self._text.rindex("\n", 0, found.start())
                break
        return self._text[start:stop].rstrip("\n") + "\n"

    @staticmethod
    def targets(text: str) -> Iterator[int]:
        """Where the code may go: each branch, and each `s_getpc_b64` plus the constant next added to it."""
        for address, offset in _BRANCH.findall(text):
            yield int(address, 16) + 4 + 4 * branch_dwords(int(offset, 16))
        for found in _GET_PC.finditer(text):
            addition = re.compile(rf"s_add_u32 s\d+, s{found[1]}, (-?(?:0x[0-9a-f]+|[1-9][0-9]*))\b")
            if added := addition.search(text, found.end()):
                yield int(found[2], 16) + 4 + (int(added[1], 0) + 2**31) % 2**32 - 2**31
