"""The values that a user gives a kernel's arguments, and the launch file."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.base.formats import Document, FileFormat, KeyType
from waitsim.base.shapes import Dim3, checked_count, parse_shape
from waitsim.sim.launch.options import StatedLaunch
from waitsim.validation.hardware.buffers import DeviceBuffer, parse_buffer

_FORMAT = FileFormat("launch file", "toml")
_TABLE = KeyType(dict, "a table, with one NAME_OR_OFFSET = VALUE on each line")
_SCALAR = KeyType(bool | int | float, "a number (a pointer belongs under [buffers])")
_KEYS = {
    "kernel": KeyType(str, "a name in quotes"),
    "workgroup": KeyType(Dim3, "a shape", lambda value: parse_shape(value, "workgroup")),
    "grid": KeyType(Dim3, "a shape", lambda value: parse_shape(value, "grid")),
    "lds_bytes": KeyType(int, "a whole number", lambda value: checked_count(value, "lds_bytes", 0)),
    "args": _TABLE,
    "buffers": _TABLE,
}
_BUFFER_DEFAULTS = {"size": None, "dtype": "f32", "fill": "random"}

ArgumentValue = int | float | DeviceBuffer | NDArray[Any] | None  # None is a null pointer


@dataclass(frozen=True)
class StatedArgument:
    """One argument's value. If an argument is given twice, the later value wins."""

    key: str  # a name or a byte offset
    value: ArgumentValue
    path: StrPath | None = None  # the file that stated it


def stated_argument(key: str | int, value: object) -> StatedArgument:
    """An argument from a flag or from Python. Text describes a buffer."""
    try:
        if isinstance(value, str | Path):
            return StatedArgument(str(key), parse_buffer(str(value)))
    except WaitsimError as error:
        raise WaitsimError(f"buffer {key}: {error}") from None
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, int | float | np.ndarray):
        return StatedArgument(str(key), value)
    kind = type(value).__name__
    raise WaitsimError(f"argument {key}: expected a number, a NumPy array or a buffer's text, not a {kind}")


def read_launch(path: StrPath) -> tuple[StatedLaunch, list[StatedArgument]]:
    """The arguments come apart from the rest, since a launch on a GPU also takes buffers."""
    document = _FORMAT.read(path)
    stated = document.convert(_KEYS, document.table)
    tables = {name: stated.pop(name, {}) for name in ("args", "buffers")}
    for name, table in tables.items():
        for key in table.keys() & {"format_version", "kernel", "workgroup", "grid"}:
            raise document.error(f"'{key}' stands under [{name}]; move it above the first table", name, key)
    scalars = [
        StatedArgument(key, document.value(_SCALAR, value, "args", key), path)
        for key, value in tables["args"].items()
    ]
    buffers = [_buffer(key, value, document) for key, value in tables["buffers"].items()]
    return cast(StatedLaunch, stated), scalars + buffers


def _buffer(key: str, value: object, document: Document) -> StatedArgument:
    try:
        if isinstance(value, dict):
            for field in value.keys() - _BUFFER_DEFAULTS.keys():
                raise WaitsimError(f"unknown key '{field}'; {suggest(field, _BUFFER_DEFAULTS)}")
            if "size" not in value:
                raise WaitsimError("size is missing")
            parts = (_BUFFER_DEFAULTS | value).values()
            value = ":".join("x".join(map(str, p)) if isinstance(p, list) else str(p) for p in parts)
        return StatedArgument(key, parse_buffer(str(value), Path(document.path).parent), document.path)
    except WaitsimError as error:
        raise document.error(f"buffers.{key}: {error}", "buffers", key) from None


def launch_toml(
    settings: Mapping[str, object], scalars: Mapping[int, int | float | None], buffers: Mapping[int, str]
) -> str:
    """The text of a launch file. What is None is written as a comment, for the user to fill in."""

    def line(key: object, value: object) -> str:
        if value is None:
            return f"# {key} = ?"
        return f"{key} = {value if isinstance(value, float) else json.dumps(value, ensure_ascii=False)}"

    lines = [line("format_version", _FORMAT.version), *(line(*entry) for entry in settings.items())]
    lines += ["", "[args]", *(line(*entry) for entry in scalars.items())]
    lines += ["", "[buffers]", *(line(*entry) for entry in buffers.items())]
    return "\n".join(lines) + "\n"
