"""Lays a launch's arguments out as the kernel's metadata says."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.sim.ir.records import Argument
from waitsim.sim.launch.kernarg import BY_VALUE, POINTER, find_argument, pack_scalar
from waitsim.validation.hardware.buffers import (
    DeviceBuffer,
    FileBuffer,
    FilledBuffer,
    device_order,
    write_array,
)
from waitsim.validation.hardware.spec import StatedArgument

POINTER_BYTES = 8
# Half floats from -1 to 1 are also small, finite numbers when read as bf16, f32 or f64.
DEFAULT_BUFFER = FilledBuffer(32 * 2**20, "f16", "random")


@dataclass(frozen=True)
class PackedArguments:
    kernarg: bytes  # the explicit arguments, with 0 for given pointer; the runtime adds the hidden ones
    scalars: dict[int, int | float]  # by offset, as are the others
    buffers: dict[int, DeviceBuffer | NDArray[Any] | None]
    defaulted: tuple[int, ...]  # pointers that got `DEFAULT_BUFFER`
    missing: tuple[int, ...]  # scalars without a value


def lay_out(arguments: Sequence[Argument], values: Iterable[StatedArgument]) -> PackedArguments:
    explicit = explicit_arguments(arguments)
    kernarg = bytearray(max((a.offset + a.size_bytes for a in explicit), default=0))
    scalars: dict[int, int | float] = {}
    buffers: dict[int, DeviceBuffer | NDArray[Any] | None] = {}
    stated = set()
    for given in values:
        try:
            argument, offset = _find(given.key, explicit)
            scalars.pop(offset, None)
            buffers.pop(offset, None)
            if isinstance(given.value, int | float):
                data = _pack(given.key, given.value, argument, offset)
                kernarg[offset : offset + len(data)] = data
                scalars[offset] = given.value + 0  # a bool becomes an int
            else:
                _check_pointer(argument, offset)
                is_array = isinstance(given.value, np.ndarray)
                buffers[offset] = (
                    device_order(np.asarray(given.value), f"the array for argument {given.key}")
                    if is_array
                    else given.value
                )
        except WaitsimError as error:
            raise WaitsimError(str(error), given.path) from None
        stated.add(argument.offset)
    unstated = [a for a in explicit if a.offset not in stated]
    defaulted = tuple(a.offset for a in unstated if a.value_kind == POINTER)
    missing = tuple(a.offset for a in unstated if a.value_kind == BY_VALUE)
    buffers |= dict.fromkeys(defaulted, DEFAULT_BUFFER)
    by_offset = {offset: buffers[offset] for offset in sorted(buffers)}
    return PackedArguments(bytes(kernarg), dict(sorted(scalars.items())), by_offset, defaulted, missing)


def store_buffers(layout: PackedArguments, folder: Path) -> dict[str, str]:
    """Each buffer's text, by offset. Arrays and files are saved in `folder`, and named from there."""
    texts = {}
    for offset, buffer in layout.buffers.items():
        if isinstance(buffer, np.ndarray | FileBuffer):
            path = folder / f"input-{offset}.npy"
            if not (isinstance(buffer, FileBuffer) and path.exists() and path.samefile(buffer.path)):
                write_array(
                    path, buffer.load() if isinstance(buffer, FileBuffer) else buffer, sources(layout)
                )
            texts[str(offset)] = path.name
        else:
            texts[str(offset)] = "null" if buffer is None else str(buffer)
    return texts


def sources(layout: PackedArguments) -> list[Path]:
    """The user's files that the buffers come from."""
    return [buffer.path for buffer in layout.buffers.values() if isinstance(buffer, FileBuffer)]


def explicit_arguments(arguments: Sequence[Argument]) -> list[Argument]:
    explicit = [argument for argument in arguments if not argument.value_kind.startswith("hidden_")]
    for argument in explicit:
        if argument.value_kind not in (POINTER, BY_VALUE):
            raise WaitsimError(
                f"the argument at offset {argument.offset} is of kind {argument.value_kind}; "
                "only pointers and values can be passed"
            )
    return explicit


def _is_struct(argument: Argument) -> bool:
    return argument.value_kind == BY_VALUE and argument.size_bytes not in (1, 2, 4, 8)


def _find(key: str, explicit: Sequence[Argument]) -> tuple[Argument, int]:
    argument, offset = find_argument(explicit, key) if explicit else (None, 0)
    if argument is None:
        raise WaitsimError(f"argument {key} is given, but the kernel takes no arguments")
    if offset != argument.offset and not _is_struct(argument):
        raise WaitsimError(
            f"no argument starts at offset {offset}; it lies inside the one at {argument.offset}"
        )
    return argument, offset


def _pack(key: str, value: int | float, argument: Argument, offset: int) -> bytes:
    if argument.value_kind == POINTER:
        raise WaitsimError(
            f"argument {key} is a pointer; describe its buffer: --buffer {offset}=SIZE:DTYPE:FILL"
        )
    # The metadata does not describe a struct's fields, so each is taken as one dword.
    room = argument.offset + argument.size_bytes - offset
    return pack_scalar(key, value, min(4, room) if _is_struct(argument) else room)


def _check_pointer(argument: Argument, offset: int) -> None:
    # A value of 8 bytes or more may be an address, or a struct that holds one.
    if offset + POINTER_BYTES > argument.offset + argument.size_bytes:
        raise WaitsimError(
            f"the argument at {offset} is a value, not a pointer; give a number: --arg {offset}=VALUE"
        )
