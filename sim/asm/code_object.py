"""Reads code objects, alone or inside an offload bundle or a host binary."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from waitsim.base.errors import ForeignCodeError, WaitsimError
from waitsim.sim.asm import bundles, llvm, metadata, target_id
from waitsim.sim.asm.bundles import Binary, BundleEntry
from waitsim.sim.asm.bundles import is_binary as is_binary
from waitsim.sim.asm.disassembly import AddressedListing, Disassembly
from waitsim.sim.ir.opcodes import ARCHES

_METADATA_NOTE = 32
_BRANCH_RELOCATION = 14
_FUNCTION_SYMBOL = 2
_RESERVED_SECTIONS = 0xFF00
_PROCESSORS = {0x3F: "gfx90a", 0x40: "gfx940", 0x4B: "gfx941", 0x4C: "gfx942", 0x4F: "gfx950", 0x5F: "gfx942"}
_WHOLE_BYTES = 1 << 19  # of code: beyond it, only the chosen kernels are disassembled
_MOST_BATCHES = 64  # each run of llvm-objdump reads all the symbols, so their number must not grow with them


class _Symbols(NamedTuple):
    kernels: dict[str, range]  # addresses, in order
    functions: dict[str, range]  # the kernels too
    descriptors: dict[str, bytes]
    file_offsets: dict[str, int]  # of each function's code


class KernelPlace(NamedTuple):
    name: str
    size_bytes: int
    entry: BundleEntry


class CodeObjects:
    """The kernels of a binary for one target: `arch` if the file has it, else the newest that is supported.

    `arch` may be a whole target id, whose features then pick among the builds for that processor.
    Only one code object is in memory at a time.
    """

    def __init__(self, data: Binary, path: str, arch: str | None) -> None:
        self._data, self._path = data, path
        self._last: tuple[BundleEntry, bytes] | None = None
        places: dict[tuple[str, bytes], KernelPlace] = {}
        with _naming_damage(path):
            for entry in self._entries(arch):
                content = self._extracted(entry)
                if not bundles.is_code_object(content):  # bitcode, of a build with -fgpu-rdc
                    continue
                symbols = _symbols(content)
                for name, addresses in symbols.kernels.items():
                    start = symbols.file_offsets[name]
                    # A template is in each translation unit that uses it. Namesakes that differ both stay.
                    digest = hashlib.blake2b(content[start : start + len(addresses)]).digest()
                    places.setdefault((name, digest), KernelPlace(name, len(addresses), entry))
        if not places:
            raise ForeignCodeError("the code object holds no kernel", path)
        self.places = list(places.values())

    def _entries(self, arch: str | None) -> list[BundleEntry]:
        found = list(bundles.entries(self._data, self._path))
        if not found:
            raise ForeignCodeError("this binary holds no AMD GPU code", self._path)
        if not found[0].target:
            metadata.supported_arch(_target(bundles.elf_of(self._data)), self._path)
            return found
        names = [entry.target[entry.target.index("gfx") :].partition(":")[0] for entry in found]
        device = arch or ""
        ranked = (device.partition(":")[0], *reversed(ARCHES), "gfx941", "gfx940", "gfx9-4-generic", names[0])
        chosen = next(name for name in ranked if name in names)
        metadata.supported_arch(chosen, self._path)
        # The entries of a bundle for one processor differ only in xnack and sramecc.
        by_bundle: dict[int, list[BundleEntry]] = {}
        for entry, name in zip(found, names, strict=True):
            if name == chosen:
                by_bundle.setdefault(entry.bundle, []).append(entry)
        return [
            min(entries, key=lambda entry: target_id.misfit(entry.target, device))
            for entries in by_bundle.values()
        ]

    def _extracted(self, entry: BundleEntry) -> bytes:
        if self._last is None or self._last[0] != entry:
            self._last = entry, bundles.extract(self._data, entry, self._path)
        return self._last[1]

    def holding(self, kernel: str) -> CodeObject:
        entry = next(place.entry for place in self.places if place.name == kernel)
        with _naming_damage(self._path):
            return _parse(self._extracted(entry), self._path)

    def disassemblies(self, entry: BundleEntry, names: Sequence[str]) -> Iterator[Disassembly]:
        """One for all these kernels of a code object, or of a large one, one for each."""
        with _naming_damage(self._path):
            code_object = _parse(self._extracted(entry), self._path)
        kernels = code_object.symbols.kernels
        code_bytes = sum(map(len, kernels.values()))
        if code_bytes <= _WHOLE_BYTES:
            yield code_object.disassembly(code_object.listing(None), names, list(kernels))
            return
        others = [span for name, span in code_object.symbols.functions.items() if name not in kernels]
        callees: dict[range, str] = {}
        for batch in _batches(names, kernels, max(_WHOLE_BYTES, code_bytes // _MOST_BATCHES)):
            stop = max(kernels[name].stop for name in batch)
            listing = AddressedListing(code_object.listing(range(kernels[batch[0]].start, stop)))
            for name in batch:
                parts = {kernels[name]: listing.part(kernels[name])}
                pending = [kernels[name]]
                while pending:
                    for address in listing.computed_addresses(parts[pending.pop()]):
                        span = next((span for span in others if address in span), None)
                        if span is not None and span not in parts:
                            if span not in callees:
                                callees[span] = AddressedListing(code_object.listing(span)).part(span)
                            parts[span] = callees[span]
                            pending.append(span)
                yield code_object.disassembly(listing.heading + "\n".join(parts.values()), [name], [name])


def _batches(names: Sequence[str], kernels: dict[str, range], most_bytes: int) -> list[list[str]]:
    batches: list[list[str]] = []
    for name in sorted(names, key=lambda name: kernels[name].start):
        if not batches or kernels[name].stop - kernels[batches[-1][0]].start > most_bytes:
            batches.append([])
        batches[-1].append(name)
    return batches


@contextlib.contextmanager
def _naming_damage(path: str) -> Iterator[None]:
    try:
        yield
    except (WaitsimError, ImportError):
        raise
    except (
        Exception
    ) as error:  # pyelftools, msgpack and zstandard raise errors of every type on a damaged file
        raise WaitsimError(f"the code object is damaged or cut short ({str(error)[:80]})", path) from None


@dataclass(frozen=True)
class CodeObject:
    data: bytes
    path: str
    arch: str
    symbols: _Symbols
    descriptors: dict[str, metadata.Descriptor]
    about: dict[str, metadata.Metadata]

    def listing(self, addresses: range | None) -> str:
        return llvm.disassemble(self.data, self.arch, self.path, addresses)

    def disassembly(self, text: str, wanted: Sequence[str], listed: Sequence[str]) -> Disassembly:
        """`listed` are the kernels whose code is in `text`."""
        symbols = self.symbols
        return Disassembly(
            self.path,
            self.arch,
            text,
            tuple(wanted),
            {name: symbols.kernels[name].start for name in listed},
            frozenset(label for label in re.findall(r"(?m)<(.+)>:$", text) if label in symbols.functions),
            {name: self.descriptors[name] for name in listed if name in self.descriptors},
            {name: self.about[name] for name in listed if name in self.about},
        )


def _parse(data: bytes, path: str) -> CodeObject:
    elf = bundles.elf_of(data)
    if elf["e_type"] == "ET_REL":
        if llvm.find_tool("ld.lld"):  # calls between its functions have no address yet
            data = llvm.link(data, path)
            elf = bundles.elf_of(data)
        elif any(
            relocation["r_info_type"] == _BRANCH_RELOCATION
            for section in elf.iter_sections("SHT_RELA")
            for relocation in section.iter_relocations()
        ):
            raise WaitsimError("its branches are not linked yet; link it with ld.lld -shared", path)
    symbols = _symbols(data)
    descriptors = {name: _descriptor(content) for name, content in symbols.descriptors.items()}
    about = {
        name: entry
        for document in _documents(elf)
        for name, entry in metadata.kernels_of(document, path).items()
    }
    return CodeObject(data, path, metadata.supported_arch(_target(elf), path), symbols, descriptors, about)


def _target(elf: Any) -> str:
    machine = elf["e_flags"] & 0xFF
    return _PROCESSORS.get(machine) or next(
        filter(None, map(metadata.target_of, _documents(elf))), f"AMD processor {machine:#x}"
    )


def _symbols(data: bytes) -> _Symbols:
    """The table is unpacked here, since a Tensile library has some 100,000 labels and pyelftools is slow."""
    elf = bundles.elf_of(data)
    table = elf.get_section_by_name(".symtab") or elf.get_section_by_name(".dynsym")
    if table is None:
        return _Symbols({}, {}, {}, {})
    strings, sections = table.stringtable.data(), [section.header for section in elf.iter_sections()]
    symbols = [
        (strings[name : strings.index(0, name)].decode(errors="replace"), info & 15, section, value, size)
        for name, info, section, value, size in struct.iter_unpack("<IBxHQQ", table.data())
        if 0 < section < _RESERVED_SECTIONS
    ]

    def offset(section: int, address: int) -> int:
        return int(sections[section]["sh_offset"] + address - sections[section]["sh_addr"])

    descriptors = {
        name.removesuffix(".kd"): data[offset(section, value) : offset(section, value) + 64]
        for name, _, section, value, _ in symbols
        if name.endswith(".kd")
    }
    code = sorted(
        (value, section, size, name)
        for name, kind, section, value, size in symbols
        if kind == _FUNCTION_SYMBOL or name in descriptors
    )
    following = dict(itertools.pairwise(dict.fromkeys(value for value, *_ in code)))
    functions, file_offsets = {}, {}
    for value, section, size, name in code:
        stop = following.get(value, sections[section]["sh_addr"] + sections[section]["sh_size"])
        functions[name] = range(value, value + min(size or stop - value, len(data)))
        file_offsets[name] = offset(section, value)
    kernels = {name: span for name, span in functions.items() if name in descriptors or not descriptors}
    return _Symbols(kernels, functions, descriptors, file_offsets)


def _documents(elf: Any) -> Iterator[Any]:
    import msgpack

    for section in elf.iter_sections("SHT_NOTE"):
        for note in section.iter_notes():
            if note["n_name"] == "AMDGPU" and note["n_type"] == _METADATA_NOTE:
                yield msgpack.unpackb(note["n_descdata"], strict_map_key=False)


def _descriptor(data: bytes) -> metadata.Descriptor:
    """A kernel descriptor's 64 bytes, as the `.amdhsa_*` directives that assemble to them."""
    lds, scratch, kernarg, rsrc1, rsrc2, properties, preload = struct.unpack("<3I36x2I2H4x", data)
    return {
        "group_segment_fixed_size": lds,
        "private_segment_fixed_size": scratch,
        "kernarg_size": kernarg,
        "next_free_vgpr": 8 * ((rsrc1 & 63) + 1),
        # Granules of 8 that include 6 special registers: this is the least count that needs as many.
        "next_free_sgpr": max(8 * (rsrc1 >> 6 & 15) - 5, 0),
        "user_sgpr_count": rsrc2 >> 1 & 31,
        **{f"system_sgpr_workgroup_id_{axis}": rsrc2 >> 7 + bit & 1 for bit, axis in enumerate("xyz")},
        "system_vgpr_workitem_id": rsrc2 >> 11 & 3,
        **{f"user_sgpr_{name}": properties >> bit & 1 for bit, (name, _) in enumerate(metadata.USER_SGPRS)},
        "user_sgpr_kernarg_preload_length": preload & 127,
        "user_sgpr_kernarg_preload_offset": preload >> 7,
    }
