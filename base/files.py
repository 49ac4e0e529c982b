"""Reads files as users save them, and writes outputs whole or not at all."""

from __future__ import annotations

import codecs
import contextlib
import mmap
import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from os import PathLike
from pathlib import Path

from waitsim.base import limits
from waitsim.base.errors import WaitsimError

StrPath = str | PathLike[str]
_reads: ContextVar[list[StrPath] | None] = ContextVar("reads", default=None)

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# The joiners stay after a non-ASCII character, where they are part of a word or an emoji.
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]|(?<![^\0-\x7f])[\u200c\u200d]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@contextlib.contextmanager
def recording_reads() -> Iterator[list[StrPath]]:
    """Gives the files that are read meanwhile, so that an output can be kept from replacing any of them."""
    paths: list[StrPath] = []
    token = _reads.set(paths)
    try:
        yield paths
    finally:
        _reads.reset(token)


def read_bytes(path: StrPath) -> bytes:
    if (paths := _reads.get()) is not None:
        paths.append(path)
    try:
        with open(path, "rb") as file:
            limits.enforce("max_file_mb", os.fstat(file.fileno()).st_size / 2**20, path)
            # A pipe or a device has no size, so the limit also applies to what is read.
            data = bytearray()
            while chunk := file.read(2**22):
                data += chunk
                limits.enforce("max_file_mb", len(data) / 2**20, path)
    except OSError as error:
        raise WaitsimError(f"cannot read it: {error.strerror}", path) from None
    return bytes(data)


def read_or_map(path: StrPath, is_container: Callable[[bytes], bool]) -> bytes | mmap.mmap:
    """A file whose first bytes satisfy `is_container` is mapped, and limited as an archive is."""
    with contextlib.suppress(OSError, ValueError):  # reading it then says what is wrong
        if os.path.isfile(path):
            with open(path, "rb") as file:
                if is_container(file.read(64)):
                    limits.enforce("max_archive_mb", os.fstat(file.fileno()).st_size / 2**20, path)
                    return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return read_bytes(path)


def encoding_of(data: bytes) -> str:
    """The codec that `data` was saved in: by its BOM, its zero bytes, or whether it is valid UTF-8."""
    for bom, name in _BOMS:
        if data.startswith(bom):
            return name
    head = data[:400]
    if len(head) >= 4:
        even, odd = head[0::2].count(0), head[1::2].count(0)
        if odd > len(head) // 4 and not even:
            return "utf-16-le"
        if even > len(head) // 4 and not odd:
            return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "latin-1"
    return "utf-8"


def clean(text: str) -> str:
    """Text with plain newlines and spaces. Line numbers stay as an editor shows them."""
    if "\r" in text:
        text = re.sub(r"\r+\n|\r", "\n", text)
    if not text.isascii() or "\x1a" in text:
        text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    return text


def printable(text: str) -> str:
    """A user's text with the characters that would steer a terminal made visible."""
    return _CONTROL.sub(lambda match: match.group().encode("unicode_escape").decode(), text)


def decode(data: bytes, path: StrPath) -> str:
    text = data.decode(encoding_of(data), errors="replace").rstrip("\0")
    if "\0" in text:
        raise WaitsimError("this is a binary file, not text", path)
    return clean(text)


def read_text(path: StrPath) -> str:
    return decode(read_bytes(path), path)


def check_output(path: StrPath, inputs: Iterable[StrPath] = ()) -> None:
    """Refuse an output that cannot be written or would replace an input. Call it before long work."""
    target = Path(path)
    if target.is_dir():
        raise WaitsimError("the output is a folder; name a file", path)
    if not target.resolve().parent.is_dir():
        raise WaitsimError("cannot write it: its folder does not exist", path)
    if not target.exists():
        return
    for source in map(Path, inputs):
        if source.exists() and target.samefile(source):
            raise WaitsimError("the output would overwrite an input; name another file", path)


def write_atomic(path: StrPath, content: str | bytes, inputs: Iterable[StrPath] = ()) -> None:
    """Write `content` to `path`, which never holds half of it and is never one of `inputs`."""
    check_output(path, inputs)
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device cannot be replaced
            Path(path).write_bytes(data)
            return
        target = Path(path).resolve()
        partial = target.with_name(f".{secrets.token_hex(6)}.partial")
        try:
            partial.write_bytes(data)
            if target.exists():
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WaitsimError(f"cannot write it: {error.strerror}", path) from None
