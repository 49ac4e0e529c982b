"""Finds the code objects in an offload bundle, a host binary or IREE's module, and extracts one at a time.

The container is mapped, not read, and a compressed bundle is unpacked only as far as the wanted entry.
"""

from __future__ import annotations

import io
import mmap
import struct
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from waitsim.base import limits
from waitsim.sim.asm import iree

Binary = bytes | mmap.mmap

ELF = b"\x7fELF"
_BUNDLE = b"__CLANG_OFFLOAD_BUNDLE__"
_COMPRESSED_BUNDLE = b"CCOB"
_AMDGPU_MACHINE = 224
# By version, what follows the magic, version and method: the size of the whole bundle (not in version 1), its
# size when unpacked, and a hash.
_COMPRESSED_HEADERS = {1: "<I8x", 2: "<II8x", 3: "<QQ8x"}
_ZLIB, _ZSTD = 0, 1
_MOST_ENTRIES = 256
_CHUNK_BYTES = 1 << 20


class BundleEntry(NamedTuple):
    """Where a code object is. One that is not in a bundle has no target, and is the whole file."""

    target: str  # such as hipv4-amdgcn-amd-amdhsa--gfx942:xnack-
    bundle: int  # where its bundle starts in the file
    offset: int  # in the bundle, once unpacked
    size_bytes: int


class _Stream(Protocol):
    def read(self, size: int, /) -> bytes: ...


def is_binary(data: Binary) -> bool:
    if iree.is_module(data):
        return True
    head = data[: len(_BUNDLE)]
    return head.startswith((ELF, _BUNDLE)) or (head.startswith(_COMPRESSED_BUNDLE) and head[5:6] == b"\0")


def is_code_object(data: Binary) -> bool:
    return data[:4] == ELF and struct.unpack_from("<H", data, 18)[0] == _AMDGPU_MACHINE


def elf_of(data: Binary) -> Any:
    from elftools.elf.elffile import ELFFile

    stream: Any = io.BytesIO(data) if isinstance(data, bytes) else data
    return ELFFile(stream)


def entries(data: Binary, path: str) -> Iterator[BundleEntry]:
    """The entries for AMD GPUs. A host binary has a bundle for each translation unit."""
    if is_code_object(data):
        yield BundleEntry("", 0, 0, len(data))
        return
    if iree.is_module(data):
        yield from (BundleEntry(target, span.start, 0, len(span)) for target, span in iree.code_objects(data))
        return
    start, stop = 0, len(data)
    if data[:4] == ELF:
        section = elf_of(data).get_section_by_name(".hip_fatbin")
        start, stop = (section["sh_offset"], section["sh_offset"] + section["sh_size"]) if section else (0, 0)
    while (bundle := _next_bundle(data, start, stop)) is not None:
        listed = list(_listed(_opened(data, bundle, path), bundle))
        yield from (entry for entry in listed if "gfx" in entry.target and entry.size_bytes)
        if _is_compressed(data, bundle):
            sizes = _compressed_header(data, bundle)[1]
            # Version 1 does not say where it ends, so the next is known only by its header.
            start = bundle + max(sizes[0] if len(sizes) > 1 else 0, 8)
        else:
            start = bundle + max([len(_BUNDLE), *(entry.offset + entry.size_bytes for entry in listed)])


def extract(data: Binary, entry: BundleEntry, path: str) -> bytes:
    limits.enforce("max_archive_mb", (entry.offset + entry.size_bytes) / 2**20, path)
    if not _is_compressed(data, entry.bundle):
        return _exactly(_Window(data, entry.bundle + entry.offset), entry.size_bytes)
    stream = _opened(data, entry.bundle, path)
    for skipped in range(0, entry.offset, _CHUNK_BYTES):
        _exactly(stream, min(_CHUNK_BYTES, entry.offset - skipped))
    return _exactly(stream, entry.size_bytes)


def _next_bundle(data: Binary, start: int, stop: int) -> int | None:
    """Searched a chunk at a time: a search for the magic that a file never uses would read all of it."""
    magics = [_BUNDLE, *(_COMPRESSED_BUNDLE + struct.pack("<H", version) for version in range(1, 10))]
    for chunk in range(start, stop, 4096):
        window = data[chunk : min(chunk + 4096 + len(_BUNDLE), stop)]
        if found := [place for magic in magics if (place := window.find(magic)) >= 0]:
            return chunk + min(found)
    return None


def _is_compressed(data: Binary, bundle: int) -> bool:
    return data[bundle : bundle + 4] == _COMPRESSED_BUNDLE


def _compressed_header(data: Binary, bundle: int) -> tuple[int, tuple[int, ...], int]:
    """The method, the sizes, and where the compressed bytes start."""
    version, method = struct.unpack_from("<HH", data, bundle + 4)
    if version not in _COMPRESSED_HEADERS or method not in (_ZLIB, _ZSTD):
        raise ValueError(f"a compressed bundle of unknown version {version} or method {method}")
    layout = _COMPRESSED_HEADERS[version]
    return method, struct.unpack_from(layout, data, bundle + 8), bundle + 8 + struct.calcsize(layout)


def _opened(data: Binary, bundle: int, path: str) -> _Stream:
    """The bundle's bytes, unpacked."""
    if not _is_compressed(data, bundle):
        return _Window(data, bundle)
    method, sizes, start = _compressed_header(data, bundle)
    limits.enforce("max_archive_mb", sizes[-1] / 2**20, path)
    if method == _ZLIB:
        return _Inflater(_Window(data, start))
    import zstandard

    source: Any = _Window(data, start)
    stream: _Stream = zstandard.ZstdDecompressor(max_window_size=1 << 31).stream_reader(source)
    return stream


def _listed(stream: _Stream, bundle: int) -> Iterator[BundleEntry]:
    magic, count = struct.unpack(f"<{len(_BUNDLE)}sQ", _exactly(stream, len(_BUNDLE) + 8))
    if magic != _BUNDLE or count > _MOST_ENTRIES:
        raise ValueError("a bundle's header is wrong")
    for _ in range(count):
        offset, size_bytes, name_bytes = struct.unpack("<3Q", _exactly(stream, 24))
        target = _exactly(stream, min(name_bytes, 4096)).decode(errors="replace")
        yield BundleEntry(target, bundle, offset, size_bytes)


def _exactly(stream: _Stream, size_bytes: int) -> bytes:
    content = io.BytesIO()
    while missing := size_bytes - content.tell():
        if not content.write(stream.read(min(missing, _CHUNK_BYTES))):
            raise ValueError("a bundle ends early")
    return content.getvalue()


class _Window:
    """Reads on from a place in the file."""

    def __init__(self, data: Binary, position: int) -> None:
        self._data, self._position = data, position

    def read(self, size: int) -> bytes:
        chunk = self._data[self._position : self._position + size]
        self._position += len(chunk)
        return chunk


class _Inflater:
    def __init__(self, source: _Stream) -> None:
        self._source, self._zlib = source, zlib.decompressobj()

    def read(self, size: int) -> bytes:
        while not self._zlib.eof:
            packed = self._zlib.unconsumed_tail or self._source.read(1 << 16)
            if (chunk := self._zlib.decompress(packed, size)) or not packed:
                return chunk
        return b""
