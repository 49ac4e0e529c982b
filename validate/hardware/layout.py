"""Lays a launch's arguments out as the kernel's metadata says."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError, suggest
from waitsim.sim.ir.records import Argument
from waitsim.validation.hardware.buffers import Buffer, Filled, Stored, device_order, write_array
from waitsim.validation.hardware.spec import Given

POINTER_BYTES = 8
# Half floats from -1 to 1 are also small, finite numbers when read as bf16, f32 or f64.
DEFAULT_BUFFER = Filled(32 * 2**20, "f16", "random")
_FLOAT_FORMATS = {2: "<e", 4: "<f", 8: "<d"}
_POINTER, _VALUE = "global_buffer", "by_value"


@dataclass(frozen=True)
class Layout:
    kernarg: bytes  # the explicit arguments, with 0 for each pointer; the runtime adds the hidden ones
    scalars: dict[int, int | float]  # by offset, as are the others
    buffers: dict[int, Buffer | NDArray[Any] | None]
    defaulted: tuple[int, ...]  # pointers that got `DEFAULT_BUFFER`
    missing: tuple[int, ...]  # scalars without a value


def lay_out(arguments: Sequence[Argument], values: Iterable[Given]) -> Layout:
    explicit = explicit_arguments(arguments)
    kernarg = bytearray(max((a.offset + a.size_bytes for a in explicit), default=0))
    scalars: dict[int, int | float] = {}
    buffers: dict[int, Buffer | NDArray[Any] | None] = {}
    stated = set()
    for each in values:
        try:
            argument, offset = _find(each.key, explicit)
            scalars.pop(offset, None)
            buffers.pop(offset, None)
            if isinstance(each.value, int | float):
                data = _pack(each.value, argument, offset)
                kernarg[offset : offset + len(data)] = data
                scalars[offset] = each.value + 0  # a bool becomes an int
            else:
                _check_pointer(argument, offset)
                is_array = isinstance(each.value, np.ndarray)
                buffers[offset] = (
                    device_order(np.asarray(each.value), "the array") if is_array else each.value
                )
        except WaitsimError as error:
            raise WaitsimError(f"argument {each.key}: {error}", each.path) from None
        stated.add(argument.offset)
    unstated = [a for a in explicit if a.offset not in stated]
    defaulted = tuple(a.offset for a in unstated if a.value_kind == _POINTER)
    missing = tuple(a.offset for a in unstated if a.value_kind == _VALUE)
    buffers |= dict.fromkeys(defaulted, DEFAULT_BUFFER)
    by_offset = {offset: buffers[offset] for offset in sorted(buffers)}
    return Layout(bytes(kernarg), dict(sorted(scalars.items())), by_offset, defaulted, missing)


def store_buffers(layout: Layout, folder: Path) -> dict[str, str]:
    """Each buffer's text, by offset. Arrays and files are saved in `folder`, and named from there."""
    texts = {}
    for offset, buffer in layout.buffers.items():
        if isinstance(buffer, np.ndarray | Stored):
            path = folder / f"input-{offset}.npy"
            if not (isinstance(buffer, Stored) and path.exists() and path.samefile(buffer.path)):
                write_array(path, buffer.load() if isinstance(buffer, Stored) else buffer, sources(layout))
            texts[str(offset)] = path.name
        else:
            texts[str(offset)] = "null" if buffer is None else str(buffer)
    return texts


def sources(layout: Layout) -> list[Path]:
    """The user's files that the buffers come from."""
    return [buffer.path for buffer in layout.buffers.values() if isinstance(buffer, Stored)]


def explicit_arguments(arguments: Sequence[Argument]) -> list[Argument]:
    explicit = [argument for argument in arguments if not argument.value_kind.startswith("hidden_")]
    for argument in explicit:
        if argument.value_kind not in (_POINTER, _VALUE):
            raise WaitsimError(
                f"the argument at offset {argument.offset} is of kind {argument.value_kind}; "
                "only pointers and values can be passed"
            )
    return explicit


def _is_struct(argument: Argument) -> bool:
    return argument.value_kind == _VALUE and argument.size_bytes not in (1, 2, 4, 8)


def _find(key: str, explicit: Sequence[Argument]) -> tuple[Argument, int]:
    """The argument that `key` names, and the offset meant, which may lie inside a struct."""
    for argument in explicit:
        if argument.name == key:
            return argument, argument.offset
    listed = ", ".join(
        f"{a.offset} ({a.name + ', ' if a.name else ''}"
        f"{'pointer' if a.value_kind == _POINTER else f'{a.size_bytes} bytes'})"
        for a in explicit
    )
    offsets = f"the offsets are {listed}" if explicit else "the kernel takes no arguments"
    try:
        offset = int(key, 16 if "x" in key.lower() else 10)
    except ValueError:
        if names := [argument.name for argument in explicit if argument.name]:
            raise WaitsimError(f"no such name; {suggest(key, names)}") from None
        raise WaitsimError(f"the kernel's metadata has no names; {offsets}") from None
    for argument in explicit:
        inside = argument.offset <= offset < argument.offset + argument.size_bytes
        if offset == argument.offset or (inside and _is_struct(argument)):
            return argument, offset
    raise WaitsimError(f"none begins at that offset; {offsets}")


def _pack(value: int | float, argument: Argument, offset: int) -> bytes:
    if argument.value_kind == _POINTER:
        raise WaitsimError(f"it is a pointer; describe its buffer: --buffer {offset}=SIZE:DTYPE:FILL")
    # The metadata does not describe a struct's fields, so each is taken as one dword.
    size = (
        min(4, argument.offset + argument.size_bytes - offset)
        if _is_struct(argument)
        else argument.size_bytes
    )
    try:
        if isinstance(value, float):
            return struct.pack(_FLOAT_FORMATS[size], value)
        return value.to_bytes(size, "little", signed=value < 0)
    except (OverflowError, KeyError):
        raise WaitsimError(f"{value} does not fit in {size * 8} bits") from None


def _check_pointer(argument: Argument, offset: int) -> None:
    # A value of 8 bytes or more may be an address, or a struct that holds one.
    if offset + POINTER_BYTES > argument.offset + argument.size_bytes:
        raise WaitsimError(f"it is a value, not a pointer; give a number: --arg {offset}=VALUE")
