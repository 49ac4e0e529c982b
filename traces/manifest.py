"""waitsim-manifest.json: what a thread trace does not record about its own launch."""

from __future__ import annotations

import dataclasses
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from waitsim.base.documents import whole
from waitsim.base.files import StrPath, read_bytes
from waitsim.base.formats import TEXT, FileFormat, KeyType
from waitsim.base.shapes import Dim3, parse_shape

MANIFEST_NAME = "waitsim-manifest.json"
_FORMAT = FileFormat("manifest", "json", "correct the manifest or delete it")


@dataclass(frozen=True)
class Manifest:
    """Every field is optional, so that a user can write one beside a capture of their own."""

    gpu: str | None = None  # the product name
    arch: str | None = None
    rocm_version: str | None = None
    kernel: str | None = None
    variant: str | None = None
    workgroup: Dim3 | None = None  # work-items
    grid: Dim3 | None = None  # workgroups
    lds_bytes: int | None = None  # static and dynamic
    args: Mapping[int, int | float] = field(default_factory=dict)  # by byte offset
    command: tuple[str, ...] = ()

    def to_json(self) -> str:
        values = {item.name: getattr(self, item.name) for item in dataclasses.fields(self)}
        values["args"] = {str(offset): value for offset, value in sorted(self.args.items())}
        return json.dumps({"format_version": _FORMAT.version, **values}, indent=2) + "\n"


def read_manifest(path: StrPath) -> Manifest:
    return parse_manifest(read_bytes(path), str(path))


def parse_manifest(data: bytes, path: str) -> Manifest:
    document = _FORMAT.parse(data, path)
    return Manifest(**document.convert(_KEYS, document.table))


def _arch(value: object) -> str | None:
    found = re.fullmatch(r"(gfx[0-9a-f]{3,4})(:.*)?", str(value).strip().lower())
    return found.group(1) if found else None


def _shape(name: str) -> KeyType:
    def normalise(value: object) -> Dim3:
        parts = value.split("x") if isinstance(value, str) else value if isinstance(value, list) else [value]
        return parse_shape([whole(part) or part for part in parts], name)  # a tool may re-save 256 as 256.0

    return KeyType(Dim3, "a shape", normalise)


def _by_offset(value: object) -> dict[int | None, object] | None:
    if not isinstance(value, dict):
        return None
    by_offset = {whole(key): number for key, number in value.items()}
    return by_offset if len(by_offset) == len(value) else None


_KEYS = {
    **dict.fromkeys(("gpu", "rocm_version", "kernel", "variant"), TEXT),
    "arch": KeyType(str, 'a target such as "gfx942"', _arch),
    "workgroup": _shape("workgroup"),
    "grid": _shape("grid"),
    "lds_bytes": KeyType(int, "a whole number", whole),
    "args": KeyType(dict[int, int | float], 'numbers by byte offset, such as {"16": 4096}', _by_offset),
    "command": KeyType(tuple[str, ...], "a list of words"),
}
