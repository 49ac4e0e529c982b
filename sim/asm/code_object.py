"""Reads code objects, alone or inside an offload bundle or a host binary."""

from __future__ import annotations

import io
import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm import listing, llvm, metadata
from waitsim.sim.asm.statements import InputFormat, ParsedFile
from waitsim.sim.ir.opcodes import ARCHES

_ELF = b"\x7fELF"
_BUNDLE = b"__CLANG_OFFLOAD_BUNDLE__"
_COMPRESSED_BUNDLE = b"CCOB"
_AMDGPU_MACHINE = 224
_METADATA_NOTE = 32
_BRANCH_RELOCATION = 14
_PROCESSORS = {0x3F: "gfx90a", 0x40: "gfx940", 0x4B: "gfx941", 0x4C: "gfx942", 0x4F: "gfx950", 0x5F: "gfx942"}
_WHOLE_BYTES = 1 << 19  # of code: beyond it, only the chosen kernel is disassembled


@dataclass(frozen=True)
class CodeObject:
    data: bytes
    target: str
    kernels: dict[str, range]  # addresses, in order
    functions: frozenset[str]  # the kernels too
    descriptors: dict[str, metadata.Descriptor]
    about: dict[str, metadata.Metadata]


def is_binary(data: bytes) -> bool:
    return data.startswith((_ELF, _BUNDLE)) or (data.startswith(_COMPRESSED_BUNDLE) and data[5:6] == b"\0")


def code_objects(data: bytes, path: str, arch: str | None) -> list[CodeObject]:
    """The code objects for one target: `arch` if the file has it, else the newest that is supported."""
    try:
        found = [_parse(part, path) for part in _unpack(data, path)]
    except WaitsimError:
        raise
    except Exception as error:  # pyelftools and msgpack raise errors of every type on a damaged file
        raise WaitsimError(f"the code object is damaged or cut short ({str(error)[:80]})", path) from None
    if not found:
        raise WaitsimError("this binary holds no AMD GPU code", path)
    ranked = (arch, *reversed(ARCHES))
    target = next(
        (candidate.target for name in ranked for candidate in found if name and name in candidate.target),
        None,
    )
    chosen = [candidate for candidate in found if candidate.target == (target or found[0].target)]
    metadata.supported_arch(chosen[0].target, path)
    if not any(candidate.kernels for candidate in chosen):
        raise WaitsimError("the code object holds no kernel", path)
    return chosen


def _elf(data: bytes) -> Any:
    from elftools.elf.elffile import ELFFile

    return ELFFile(io.BytesIO(data))


def _unpack(data: bytes, path: str) -> Iterator[bytes]:
    if data.startswith(_ELF):
        if struct.unpack_from("<H", data, 18)[0] == _AMDGPU_MACHINE:
            yield data
            return
        section = _elf(data).get_section_by_name(".hip_fatbin")
        data = section.data() if section else b""
    start = 0
    magic = re.compile(_BUNDLE + b"|" + _COMPRESSED_BUNDLE)
    while match := magic.search(data, start):
        if match[0] == _BUNDLE:
            parts, start = _bundled(data, match.start())
        else:
            parts, start = _decompressed(data, match.start(), path)
        yield from (part for part in parts if part.startswith(_ELF) and part[18] == _AMDGPU_MACHINE)


def _bundled(data: bytes, start: int) -> tuple[list[bytes], int]:
    """The entries of the bundle at `start`, and where it ends."""
    (count,) = struct.unpack_from("<Q", data, start + len(_BUNDLE))
    cursor = end = start + len(_BUNDLE) + 8
    parts = []
    for _ in range(min(count, 256)):
        offset, size, name_bytes = struct.unpack_from("<3Q", data, cursor)
        cursor += 24 + name_bytes
        parts.append(data[start + offset : start + offset + size])
        end = max(end, start + offset + size)
    return parts, end


def _decompressed(data: bytes, start: int, path: str) -> tuple[list[bytes], int]:
    tool = llvm.find_tool("clang-offload-bundler")
    if tool is None:
        raise WaitsimError(
            "a compressed bundle needs clang-offload-bundler, on PATH or under ROCM_PATH", path
        )
    (version,) = struct.unpack_from("<H", data, start + 4)
    sizes = struct.unpack_from({1: "<I", 2: "<II"}.get(version, "<QQ"), data, start + 8)
    limits.enforce("max_file_mb", sizes[-1] / 2**20, path)
    end = len(data) if version == 1 else start + max(sizes[0], 8)
    with llvm.scratch_folder() as folder:
        (folder / "in").write_bytes(data[start:end])
        command = [tool, "--type=o", f"--input={folder / 'in'}"]
        finished = llvm.run([*command, "--list"])
        targets = [word for word in finished.output.decode(errors="replace").split() if "gfx" in word]
        outputs = [folder / str(k) for k in range(len(targets))]
        if targets:
            unbundle = [
                "--unbundle",
                f"--targets={','.join(targets)}",
                *(f"--output={out}" for out in outputs),
            ]
            finished = llvm.run([*command, *unbundle])
        if finished.status != 0:
            raise llvm.failure(finished, "unpack", path)
        return [output.read_bytes() for output in outputs], end


def _parse(data: bytes, path: str) -> CodeObject:
    elf = _elf(data)
    if elf["e_type"] == "ET_REL":
        if llvm.find_tool("ld.lld"):  # calls between its functions have no address yet
            data = llvm.link(data, path)
            elf = _elf(data)
        elif any(
            relocation["r_info_type"] == _BRANCH_RELOCATION
            for section in elf.iter_sections("SHT_RELA")
            for relocation in section.iter_relocations()
        ):
            raise WaitsimError("its branches are not linked yet; link it with ld.lld -shared", path)
    table = elf.get_section_by_name(".symtab") or elf.get_section_by_name(".dynsym")
    symbols = (
        [symbol for symbol in table.iter_symbols() if isinstance(symbol["st_shndx"], int)] if table else []
    )
    descriptors = {}
    for symbol in symbols:
        if symbol.name.endswith(".kd"):
            section = elf.get_section(symbol["st_shndx"])
            offset = section["sh_offset"] + symbol["st_value"] - section["sh_addr"]
            descriptors[symbol.name.removesuffix(".kd")] = _descriptor(data[offset : offset + 64])
    code = [
        symbol for symbol in symbols if symbol["st_info"]["type"] == "STT_FUNC" or symbol.name in descriptors
    ]
    code.sort(key=lambda symbol: symbol["st_value"])
    kernels = {}
    for symbol, following in zip(code, [*code[1:], None], strict=False):
        if symbol.name in descriptors or not descriptors:
            section = elf.get_section(symbol["st_shndx"])
            stop = following["st_value"] if following else section["sh_addr"] + section["sh_size"]
            size = symbol["st_size"] or stop - symbol["st_value"]
            kernels[symbol.name] = range(symbol["st_value"], symbol["st_value"] + min(size, len(data)))
    documents = list(_documents(elf))
    about = {
        name: entry for document in documents for name, entry in metadata.kernels_of(document, path).items()
    }
    machine = elf["e_flags"] & 0xFF
    stated = next(filter(None, map(metadata.target_of, documents)), f"AMD processor {machine:#x}")
    functions = frozenset(symbol.name for symbol in code)
    return CodeObject(data, _PROCESSORS.get(machine, stated), kernels, functions, descriptors, about)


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


def kernel_sizes(objects: Sequence[CodeObject]) -> dict[str, int]:
    return {name: len(addresses) for candidate in objects for name, addresses in candidate.kernels.items()}


def read_disassembly(objects: Sequence[CodeObject], kernel: str, path: str) -> ParsedFile:
    """The disassembly that holds `kernel`. Its lines are those of `llvm-objdump -d`."""
    code_object = next(candidate for candidate in objects if kernel in candidate.kernels)
    arch = metadata.supported_arch(code_object.target, path)
    is_large = sum(map(len, code_object.kernels.values())) > _WHOLE_BYTES
    text = llvm.disassemble(code_object.data, arch, path, code_object.kernels[kernel] if is_large else None)
    if is_large and "s_getpc_b64" in text and code_object.functions - code_object.kernels.keys():
        text = llvm.disassemble(code_object.data, arch, path)
    sources = (
        {statement.address: statement.source for statement in listing.read_listing(text, path).statements}
        if "\n;" in text
        else {}
    )
    parsed = listing.read_listing(re.sub(r"(?m)^;.*\n", "", text), path)
    parsed.statements = [
        statement._replace(source=sources.get(statement.address)) for statement in parsed.statements
    ]
    parsed.format, parsed.arch = InputFormat.CODE_OBJECT, arch
    parsed.descriptors, parsed.metadata = code_object.descriptors, code_object.about
    # Of several symbols at one address the listing shows one, so kernels are found by address.
    positions = {statement.address: position for position, statement in enumerate(parsed.statements)}
    if code_object.kernels[kernel].start not in positions:
        raise WaitsimError(f"the code object is damaged: no instruction is where '{kernel}' starts", path)
    parsed.functions = {name: place for name, place in parsed.labels.items() if name in code_object.functions}
    for name, addresses in code_object.kernels.items():
        if addresses.start in positions:
            parsed.functions[name] = positions[addresses.start]
    return parsed
