"""waitsim-manifest.json: what a thread trace does not record about its own launch."""

from __future__ import annotations

import dataclasses
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath, read_bytes
from waitsim.traces.documents import brief, parse_json, whole
from waitsim.traces.records import Dim3

MANIFEST_NAME = "waitsim-manifest.json"
FORMAT_VERSION = 1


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
        return json.dumps({"format_version": FORMAT_VERSION, **values}, indent=2) + "\n"


def read_manifest(path: StrPath) -> Manifest:
    return parse_manifest(read_bytes(path), str(path))


def parse_manifest(data: bytes, path: str) -> Manifest:
    document = parse_json(data, path, remedy="correct the manifest or delete it")
    if not isinstance(document, dict):
        raise WaitsimError(f"a manifest is a JSON object, not {brief(document)}", path)
    version = whole(document.pop("format_version", None))
    if not version:
        raise WaitsimError(f'the manifest needs "format_version": {FORMAT_VERSION}', path)
    if version > FORMAT_VERSION:
        cause = f"the manifest has format_version {version}, and this waitsim reads up to {FORMAT_VERSION}"
        raise WaitsimError(f"{cause}; upgrade waitsim", path)
    values = {}
    for key, value in document.items():
        if key not in _KEYS:
            raise WaitsimError(f"unknown key {brief(key)}; {suggest(key, _KEYS)}", path)
        convert, expected = _KEYS[key]
        if value is not None:
            values[key] = convert(value)
            if values[key] is None:
                raise WaitsimError(f'"{key}" is {brief(value)}; expected {expected}', path)
    return Manifest(**values)


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None


def _arch(value: object) -> str | None:
    found = re.fullmatch(r"(gfx[0-9a-f]{3,4})(:.*)?", str(value).strip().lower())
    return found.group(1) if found else None


def _dimensions(value: object) -> Dim3 | None:
    parts = value.split("x") if isinstance(value, str) else value if isinstance(value, list) else [value]
    sizes = [whole(part) or 0 for part in parts]
    if not 1 <= len(sizes) <= 3 or not all(sizes):
        return None
    x, y, z = [*sizes, 1, 1][:3]
    return x, y, z


def _arguments(value: object) -> dict[int, int | float] | None:
    if not isinstance(value, dict):
        return None
    found = {}
    for key, number in value.items():
        offset = whole(key)
        if offset is None or offset in found or type(number) not in (int, float):
            return None
        found[offset] = number
    return found


def _words(value: object) -> tuple[str, ...] | None:
    return tuple(value) if isinstance(value, list) and all(isinstance(word, str) for word in value) else None


_KEYS: dict[str, tuple[Callable[[object], Any], str]] = {
    "gpu": (_text, "text"),
    "arch": (_arch, 'a target such as "gfx942"'),
    "rocm_version": (_text, "text"),
    "kernel": (_text, "text"),
    "variant": (_text, "text"),
    "workgroup": (_dimensions, "one to three positive whole numbers, such as [256, 1, 1]"),
    "grid": (_dimensions, "one to three positive whole numbers, such as [304, 1, 1]"),
    "lds_bytes": (whole, "a whole number"),
    "args": (_arguments, 'numbers by byte offset, such as {"16": 4096}'),
    "command": (_words, "a list of words"),
}
