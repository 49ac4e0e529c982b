"""A launch as the user states it, and its TOML file."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath, read_toml
from waitsim.validation.hardware.buffers import Buffer, parse_buffer

FORMAT_VERSION = 1
_KEYS = ("format_version", "kernel", "workgroup", "grid", "lds_bytes", "args", "buffers")
_BUFFER_DEFAULTS = {"size": None, "dtype": "f32", "fill": "random"}

Value = int | float | Buffer | NDArray[Any] | None  # None is a null pointer


@dataclass(frozen=True)
class Given:
    """One argument's value. Of two for the same argument, the later counts."""

    key: str  # a name or a byte offset
    value: Value
    path: StrPath | None = None  # the file that stated it


@dataclass(frozen=True)
class LaunchFile:
    kernel: str | None = None
    workgroup: tuple[int, ...] | None = None
    grid: tuple[int, ...] | None = None
    lds_bytes: int | None = None
    given: tuple[Given, ...] = ()


def given(key: str | int, value: object) -> Given:
    """An argument from a flag or from Python. Text describes a buffer."""
    try:
        if isinstance(value, str | Path):
            return Given(str(key), parse_buffer(str(value)))
    except WaitsimError as error:
        raise WaitsimError(f"buffer {key}: {error}") from None
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, int | float | np.ndarray):
        return Given(str(key), value)
    kind = type(value).__name__
    raise WaitsimError(f"argument {key}: expected a number, a NumPy array or a buffer's text, not a {kind}")


def read_launch(path: StrPath) -> LaunchFile:
    data = read_toml(path)
    version = data.get("format_version", FORMAT_VERSION)
    if version != FORMAT_VERSION:
        raise WaitsimError(f"format_version is {version!r}, and this waitsim reads {FORMAT_VERSION}", path)
    for key in data:
        if key not in _KEYS:
            raise WaitsimError(f"unknown key '{key}'; {suggest(key, _KEYS)}", path)
    kernel, lds_bytes = data.get("kernel"), data.get("lds_bytes")
    if not isinstance(kernel, str | None):
        raise WaitsimError("kernel must be a name in quotes", path)
    if lds_bytes is not None and (type(lds_bytes) is not int or lds_bytes < 0):
        raise WaitsimError("lds_bytes must be a whole number of 0 or more", path)
    scalars = [_scalar(key, value, path) for key, value in _table(data, "args", path).items()]
    buffers = [_buffer(key, value, path) for key, value in _table(data, "buffers", path).items()]
    shapes = (_shape(data.get(key), key, path) for key in ("workgroup", "grid"))
    return LaunchFile(kernel, next(shapes), next(shapes), lds_bytes, (*scalars, *buffers))


def _table(data: dict[str, Any], name: str, path: StrPath) -> dict[str, Any]:
    table = data.get(name, {})
    if not isinstance(table, dict):
        raise WaitsimError(f"{name} must be a table: [{name}], then one NAME_OR_OFFSET = VALUE a line", path)
    for key in _KEYS[:4]:
        if key in table:
            raise WaitsimError(f"'{key}' stands under [{name}]; move it above the first table", path)
    return table


def _shape(value: object, key: str, path: StrPath) -> tuple[int, ...] | None:
    if value is None:
        return None
    text = "x".join(map(repr, value)) if isinstance(value, list) else str(value).lower().replace(" ", "")
    if not re.fullmatch(r"[1-9][0-9]{0,9}(x[1-9][0-9]{0,9}){0,2}", text):
        raise WaitsimError(f'{key} must be 1 to 3 numbers above 0, like 256, [16, 16] or "16x16"', path)
    return tuple(map(int, text.split("x")))


def _scalar(key: str, value: object, path: StrPath) -> Given:
    if not isinstance(value, int | float):
        raise WaitsimError(f"args.{key} must be a number; a pointer belongs under [buffers]", path)
    return Given(key, value, path)


def _buffer(key: str, value: object, path: StrPath) -> Given:
    try:
        if isinstance(value, dict):
            for field in value.keys() - _BUFFER_DEFAULTS.keys():
                raise WaitsimError(f"unknown key '{field}'; {suggest(field, _BUFFER_DEFAULTS)}")
            if "size" not in value:
                raise WaitsimError("size is missing")
            parts = (_BUFFER_DEFAULTS | value).values()
            value = ":".join("x".join(map(str, p)) if isinstance(p, list) else str(p) for p in parts)
        return Given(key, parse_buffer(str(value), Path(path).parent), path)
    except WaitsimError as error:
        raise WaitsimError(f"buffers.{key}: {error}", path) from None


def launch_toml(
    settings: Mapping[str, object], scalars: Mapping[int, int | float | None], buffers: Mapping[int, str]
) -> str:
    """The text of a launch file. What is None is written as a comment, for the user to fill in."""

    def line(key: object, value: object) -> str:
        if value is None:
            return f"# {key} = ?"
        return f"{key} = {value if isinstance(value, float) else json.dumps(value, ensure_ascii=False)}"

    lines = [line("format_version", FORMAT_VERSION), *(line(*entry) for entry in settings.items())]
    lines += ["", "[args]", *(line(*entry) for entry in scalars.items())]
    lines += ["", "[buffers]", *(line(*entry) for entry in buffers.items())]
    return "\n".join(lines) + "\n"
