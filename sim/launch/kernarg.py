"""Packs a kernel's arguments into the kernarg segment, for the simulator, the proof and the GPU alike."""

from __future__ import annotations

import operator
import re
import struct
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.shapes import Dim3
from waitsim.sim.ir.records import Argument, Kernel

POINTER, BY_VALUE = "global_buffer", "by_value"
_FLOAT_FORMATS = {2: "<e", 4: "<f", 8: "<d"}


def find_argument(arguments: Sequence[Argument], key: str | int) -> tuple[Argument | None, int]:
    """The argument that a name or byte offset means, and the offset, which may lie inside a struct.

    Without metadata, any offset is accepted, and the argument is None.
    """
    named = {argument.name: argument for argument in arguments if argument.name}
    if argument := named.get(str(key)):
        return argument, argument.offset
    if not re.fullmatch(r"[0-9]{1,9}|0[xX][0-9a-fA-F]{1,8}", str(key)):
        cause = suggest(str(key), named) if named else f"the input names none; {_offsets(arguments)}"
        raise WaitsimError(f"unknown argument '{key}'; {cause}")
    offset = int(str(key), 16 if "x" in str(key).lower() else 10)
    for argument in arguments:
        is_inside = argument.offset < offset < argument.offset + argument.size_bytes
        if offset == argument.offset or (is_inside and (argument.size_bytes > 8 or offset % 4 == 0)):
            return argument, offset
    if arguments:
        raise WaitsimError(f"no argument starts at offset {offset}; {_offsets(arguments)}")
    return None, offset


def _offsets(arguments: Sequence[Argument]) -> str:
    listed = ", ".join(
        f"{argument.offset} ({argument.name + ', ' if argument.name else ''}"
        f"{'pointer' if argument.value_kind == POINTER else f'{argument.size_bytes} bytes'})"
        for argument in arguments
        if argument.value_kind in (POINTER, BY_VALUE)
    )
    return f"the offsets are {listed}" if listed else "give its byte offset, as in --arg 16=64"


def pack_scalar(key: str | int, value: Any, size_bytes: int | None) -> bytes:
    """Without a size, a value takes one dword, or two if it is an integer that needs them."""
    size = size_bytes or 4
    try:
        if isinstance(value, str | bytes):
            raise TypeError
        if not hasattr(value, "__index__"):
            return struct.pack(_FLOAT_FORMATS[size if size <= 8 else 4], value)
        number = operator.index(value)
        size = size_bytes or (4 if -(2**31) <= number < 2**32 else 8)
        return number.to_bytes(size, "little", signed=number < 0)
    except (OverflowError, KeyError):
        raise WaitsimError(f"{value} does not fit in the {8 * size} bits of argument {key}") from None
    except (TypeError, struct.error):
        raise WaitsimError(f"argument {key} must be a number, not {value!r}") from None


def stated_bytes(kernel: Kernel, values: Mapping[Any, Any]) -> dict[int, int]:
    """The bytes, by offset, that values given by name or offset make known."""
    known: dict[int, int] = {}
    try:
        for key, value in (values if kernel.constants is None else _passed_by_triton(kernel, values)).items():
            argument, offset = find_argument(kernel.arguments, key)
            size = None  # the metadata does not describe a struct's fields
            if argument and (
                key == argument.name or (offset == argument.offset and argument.size_bytes <= 8)
            ):
                size = argument.size_bytes
            known.update(enumerate(pack_scalar(key, value, size), offset))
    except WaitsimError as error:
        raise WaitsimError(error.cause, kernel.path) from None
    return known


def _passed_by_triton(kernel: Kernel, values: Mapping[Any, Any]) -> dict[Any, Any]:
    """Takes the arguments of a Triton launch: tensors, and values that were compiled in, need no bytes."""
    passed: dict[Any, Any] = {}
    for key, value in values.items():
        arguments = [argument for argument in kernel.arguments if argument.name == key]
        constant, is_number = (kernel.constants or {}).get(key), isinstance(value, Real)
        if arguments and (is_number or arguments[0].value_kind != POINTER):
            # A tensor descriptor passes its shape twice, in two widths.
            keys = [key] if len(arguments) == 1 else [argument.offset for argument in arguments]
            passed |= dict.fromkeys(keys, float(value) if is_number and arguments[0].is_float else value)
        elif isinstance(constant, Real) and is_number and constant != value:
            raise WaitsimError(f"it was compiled for {key}={constant}, not {value}")
        elif str(key)[:1].isdigit() or (is_number and constant is None and value != 1):
            passed[key] = value
    return passed


def broken_assumptions(kernel: Kernel, known: Mapping[int, int]) -> list[str]:
    return [
        f"{argument.name} is no multiple of {argument.multiple_of}, although this code was compiled for one"
        for argument in kernel.arguments
        if 0 < argument.multiple_of <= 256 and known.get(argument.offset, 0) % argument.multiple_of
    ]


def hidden_bytes(kernel: Kernel, workgroup: Dim3, grid: Dim3 | None, lds_bytes: int | None) -> dict[int, int]:
    """The bytes, by offset, of the hidden arguments that the runtime fills in from the launch."""
    values: dict[str, int] = {}
    for axis, name in enumerate("xyz"):
        values |= {f"group_size_{name}": workgroup[axis], f"remainder_{name}": 0, f"global_offset_{name}": 0}
        if grid is not None:
            values[f"block_count_{name}"] = grid[axis]
    if grid is not None:
        values["grid_dims"] = max((k + 1 for k in range(3) if grid[k] * workgroup[k] > 1), default=1)
    if lds_bytes is not None and lds_bytes > (kernel.lds_bytes or 0):
        values["dynamic_lds_size"] = lds_bytes - (kernel.lds_bytes or 0)
    known: dict[int, int] = {}
    for argument in kernel.arguments:
        value = values.get(argument.value_kind.removeprefix("hidden_"))
        if value is not None and argument.size_bytes <= 8:
            known.update(enumerate(value.to_bytes(8, "little")[: argument.size_bytes], argument.offset))
    return known
