"""Reads code objects, alone or inside an offload bundle or a host binary."""

from __future__ import annotations

import contextlib
import hashlib
import io
import re
import struct
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from waitsim.base.errors import ForeignCodeError, WaitsimError
from waitsim.sim.asm import bundles, llvm, metadata, target_id
from waitsim.sim.asm.bundles import Binary, BundleEntry
from waitsim.sim.asm.bundles import is_binary as is_binary
from waitsim.sim.asm.disassembly import AddressedListing, Disassembly
from waitsim.sim.asm.elf import Elf
from waitsim.sim.ir.opcodes import ARCHES

_PROCESSORS = {0x3F: "gfx90a", 0x40: "gfx940", 0x4B: "gfx941", 0x4C: "gfx942", 0x4F: "gfx950", 0x5F: "gfx942"}
_WHOLE_BYTES = 1 << 19  # of code: beyond it, only the chosen kernels are disassembled
_BATCH_BYTES = 1 << 19  # of code, for one run of llvm-objdump
_MOST_BATCHES = 64  # with source lines, each run of llvm-objdump reads the whole file
_KERNELS_KEY, _SYMBOL_KEY = "amdhsa.kernels", b"\xa7.symbol"  # the second as MessagePack has it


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
        self._last: tuple[BundleEntry, Elf] | None = None
        places: dict[tuple[str, bytes | None], KernelPlace] = {}
        with _naming_damage(path):
            entries = self._entries(arch)
            for entry in entries:
                if (elf := self._extracted(entry)) is None:
                    continue
                # A template is in each translation unit that uses it. Namesakes that differ both stay.
                digests = _digests(elf) if len(entries) > 1 else {}
                for name, addresses in elf.symbols.kernels.items():
                    places.setdefault((name, digests.get(name)), KernelPlace(name, len(addresses), entry))
        if not places:
            raise ForeignCodeError("the code object holds no kernel", path)
        self.places = list(places.values())

    def _entries(self, arch: str | None) -> list[BundleEntry]:
        found = list(bundles.entries(self._data, self._path))
        if not found:
            raise ForeignCodeError("this binary holds no AMD GPU code", self._path)
        if not found[0].target:
            metadata.supported_arch(_target(Elf(self._data)), self._path)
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

    def _extracted(self, entry: BundleEntry) -> Elf | None:
        """None for bitcode, of a build with -fgpu-rdc."""
        if self._last is None or self._last[0] != entry:
            content = bundles.extract(self._data, entry, self._path) if entry.target else self._data
            if not bundles.is_code_object(content):
                return None
            self._last = entry, Elf(content)
        return self._last[1]

    def _opened(self, entry: BundleEntry) -> CodeObject:
        with _naming_damage(self._path):
            elf = self._extracted(entry)
            assert elf is not None
            return CodeObject(elf, self._path)

    def holding(self, kernel: str) -> CodeObject:
        return self._opened(next(place.entry for place in self.places if place.name == kernel))

    def disassemblies(self, entry: BundleEntry, names: Sequence[str]) -> Iterator[Disassembly]:
        """One for all these kernels of a code object, or of a large one, one for each."""
        code_object = self._opened(entry)
        kernels = code_object.symbols.kernels
        code_bytes = sum(map(len, kernels.values()))
        if code_bytes <= _WHOLE_BYTES:
            yield code_object.disassembly(code_object.listing(None), names, list(kernels))
            return
        functions = code_object.symbols.functions.values()
        callees: dict[range, str] = {}
        batch_bytes = code_bytes // _MOST_BATCHES if code_object.elf.has_source_lines else 0
        for batch in _batches(names, kernels, max(_BATCH_BYTES, batch_bytes)):
            stop = max(kernels[name].stop for name in batch)
            listing = AddressedListing(code_object.listing(range(kernels[batch[0]].start, stop)))
            for name in batch:
                parts = {kernels[name]: listing.part(kernels[name])}
                pending = [kernels[name]]
                while pending:
                    for address in listing.targets(parts[pending.pop()]):
                        if any(address in span for span in parts):
                            continue
                        if (span := next((span for span in functions if address in span), None)) is not None:
                            if span not in callees:
                                callees[span] = AddressedListing(code_object.listing(span)).part(span)
                            parts[span] = callees[span]
                            pending.append(span)
                yield code_object.disassembly(listing.heading + "\n".join(parts.values()), [name], [name])


def _digests(elf: Elf) -> dict[str, bytes]:
    """Of each kernel's code and descriptor, and of the functions that it might call."""
    symbols = elf.symbols

    def code(name: str) -> bytes:
        return elf.data[
            symbols.file_offsets[name] : symbols.file_offsets[name] + len(symbols.functions[name])
        ]

    callees = hashlib.sha256(
        b"".join(code(name) for name in symbols.functions if name not in symbols.kernels)
    )
    digests = {}
    for name in symbols.kernels:
        descriptor, digest = symbols.descriptors.get(name, b""), callees.copy()
        digest.update(descriptor[:16] + descriptor[24:] + code(name))  # but for where the code lies
        digests[name] = digest.digest()
    return digests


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


class CodeObject:
    def __init__(self, elf: Elf, path: str) -> None:
        if not elf.is_linked:
            if llvm.find_tool("ld.lld"):  # calls between its functions have no address yet
                elf = Elf(llvm.link(bytes(elf.data), path))
            elif elf.has_unlinked_branches():
                raise WaitsimError("its branches are not linked yet; link it with ld.lld -shared", path)
        self.elf, self.path, self.symbols = elf, path, elf.symbols
        self.arch = metadata.supported_arch(_target(elf), path)

    @property
    def data(self) -> bytes:
        return bytes(self.elf.data)

    def listing(self, addresses: range | None) -> str:
        with _naming_damage(self.path):
            excerpt = self.elf.excerpt(addresses) if addresses else None
            has_source_lines = self.elf.has_source_lines
        return llvm.disassemble(excerpt or self.data, self.arch, self.path, addresses, has_source_lines)

    def descriptor(self, kernel: str) -> metadata.Descriptor | None:
        content = self.symbols.descriptors.get(kernel)
        with _naming_damage(self.path):
            return None if content is None else _descriptor(content)

    def about(self, kernel: str) -> metadata.Metadata | None:
        import msgpack

        with _naming_damage(self.path):
            if kernel not in self._packed_metadata:
                return None
            entry = msgpack.unpackb(self._packed_metadata[kernel], strict_map_key=False)
            return metadata.kernels_of({_KERNELS_KEY: [entry]}, self.path).get(kernel)

    @cached_property
    def _packed_metadata(self) -> dict[str, bytes]:
        import msgpack

        found = {}
        for packed in (packed for note in self.elf.metadata_notes() for packed in _kernel_entries(note)):
            if packed.count(_SYMBOL_KEY) == 1:
                unpacker = msgpack.Unpacker(max_buffer_size=len(packed))
                unpacker.feed(packed.partition(_SYMBOL_KEY)[2])
                found[metadata.code_name(unpacker.unpack())] = packed
            else:
                entry = msgpack.unpackb(packed, strict_map_key=False)
                found |= dict.fromkeys(metadata.kernels_of({_KERNELS_KEY: [entry]}, self.path), packed)
        return found

    def disassembly(self, text: str, wanted: Sequence[str], listed: Sequence[str]) -> Disassembly:
        """`listed` are the kernels whose code is in `text`."""
        symbols = self.symbols
        return Disassembly(
            self.path,
            self.arch,
            text,
            tuple(wanted),
            {name: symbols.kernels[name] for name in listed},
            frozenset(
                label for label in re.findall(r"\n\w+ <(.+)>:(?=\n)", text) if label in symbols.functions
            ),
            {name: fields for name in listed if (fields := self.descriptor(name))},
            {name: stated for name in listed if (stated := self.about(name))},
        )


def _target(elf: Elf) -> str:
    import msgpack

    machine = elf.flags & 0xFF
    documents = (msgpack.unpackb(note, strict_map_key=False) for note in elf.metadata_notes())
    return _PROCESSORS.get(machine) or next(
        filter(None, map(metadata.target_of, documents)), f"AMD processor {machine:#x}"
    )


def _kernel_entries(note: bytes) -> Iterator[bytes]:
    """The part of a metadata note for each kernel, still packed."""
    import msgpack

    unpacker = msgpack.Unpacker(io.BytesIO(note), read_size=min(len(note), 1 << 16))
    for _ in range(unpacker.read_map_header()):
        if str(unpacker.unpack()).lower() != _KERNELS_KEY:
            unpacker.skip()
            continue
        for _ in range(unpacker.read_array_header()):
            start = unpacker.tell()
            unpacker.skip()
            yield note[start : unpacker.tell()]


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
