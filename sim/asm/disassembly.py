"""The `llvm-objdump` listing of a code object, or of one kernel in it."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm import listing, metadata
from waitsim.sim.asm.statements import InputFormat, ParsedFile

_SYMBOL = re.compile(r"(?m)^([0-9a-f]{16}) <.*>:$")
_ADDRESS = re.compile(r"// ([0-9A-F]{8,16}):")
_GET_PC = re.compile(r"s_getpc_b64 s\[(\d+):\d+\] +// ([0-9A-F]+):")


@dataclass(frozen=True)
class Disassembly:
    """All that is needed to read `wanted`, without the binary, so that another process can do it."""

    path: str
    arch: str
    text: str  # with source lines as comments
    wanted: tuple[str, ...]
    kernels: dict[str, int]  # the address of each that is in `text`
    functions: frozenset[str]
    descriptors: dict[str, metadata.Descriptor]
    about: dict[str, metadata.Metadata]

    def parsed(self) -> ParsedFile:
        """Its lines are those of `llvm-objdump -d`."""
        text, path = self.text, self.path
        parsed = listing.read_listing(re.sub(r"(?m)^;.*\n", "", text), path)
        if re.search(r"(?m)^;.*:[0-9]+", text):  # other comments only name the function
            sources = {row.address: row.source for row in listing.read_listing(text, path).statements}
            parsed.statements = [row._replace(source=sources.get(row.address)) for row in parsed.statements]
        parsed.format, parsed.arch = InputFormat.CODE_OBJECT, self.arch
        parsed.descriptors, parsed.metadata = self.descriptors, self.about
        # Of several symbols at one address the listing shows one, so kernels are found by address.
        positions = {statement.address: position for position, statement in enumerate(parsed.statements)}
        for name in self.wanted:
            if self.kernels[name] not in positions:
                raise WaitsimError(
                    f"the code object is damaged: no instruction is where '{name}' starts", path
                )
        parsed.functions = {name: place for name, place in parsed.labels.items() if name in self.functions}
        parsed.functions |= {
            name: positions[start] for name, start in self.kernels.items() if start in positions
        }
        return parsed


class AddressedListing:
    """Cuts from a listing what `--start-address` and `--stop-address` would give for one function."""

    def __init__(self, text: str) -> None:
        symbols = list(_SYMBOL.finditer(text))
        self._text = text
        self._addresses = [int(symbol[1], 16) for symbol in symbols]
        self._offsets = [*(symbol.start() for symbol in symbols), len(text)]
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
    def computed_addresses(text: str) -> Iterator[int]:
        """Where the code may call: each `s_getpc_b64`, plus the constant that is next added to it."""
        for found in _GET_PC.finditer(text):
            addition = re.compile(rf"s_add_u32 s\d+, s{found[1]}, (-?(?:0x[0-9a-f]+|[1-9][0-9]*))\b")
            if added := addition.search(text, found.end()):
                yield int(found[2], 16) + 4 + (int(added[1], 0) + 2**31) % 2**32 - 2**31
