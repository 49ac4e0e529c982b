"""Settles a launch from the flags, the input and defaults, in that order."""

from __future__ import annotations

import math
import operator
import re
import struct
from collections.abc import Mapping, Sequence
from typing import Any

from waitsim.base.errors import WaitsimError, suggest
from waitsim.sim.ir.records import WAVE_SIZE, Argument, Kernel
from waitsim.sim.launch.options import Options, Shape
from waitsim.sim.launch.settled import DEFAULT_TRIPS, Dim3, Launch, show_shape
from waitsim.sim.target.machine import Machine

MAX_WORKGROUP_SIZE = 1024
_USUAL_WORKGROUP_SIZE = 256


def whole(value: Any, flag: str, least: int) -> int:
    try:
        if not isinstance(value, bool) and least <= operator.index(value) < 2**32:
            return operator.index(value)
    except TypeError:
        pass
    raise WaitsimError(f"{flag} must be a whole number from {least} to {2**32 - 1:,}, not {value!r}")


def shape(value: Shape, flag: str, least: int = 1) -> Dim3:
    """X[xY[xZ]], with `least` for the dimensions left out."""
    parts: list[Any]
    if isinstance(value, str):
        words = re.split(r"\s*[xX\u00d7,]\s*", value.strip())
        parts = [int(word) if re.fullmatch("[0-9]{1,12}", word) else word for word in words]
    else:
        parts = list(value) if isinstance(value, Sequence) else [value]
    if not 1 <= len(parts) <= 3 or any(isinstance(part, str) for part in parts):
        raise WaitsimError(f"{flag} must be X, XxY or XxYxZ, not {value!r}")
    x, y, z = (whole(part, flag, least) for part in [*parts, least, least][:3])
    return x, y, z


def workgroup_for(kernel: Kernel, size: int) -> Dim3:
    """A likely shape for `size` work-items."""
    if kernel.abi.workitem_dimensions == 1 or kernel.has_descriptor:
        return size, 1, 1
    return (size // 2, 2, 1) if size >= 2 * WAVE_SIZE else (size, 1, 1)


def launch_of(kernel: Kernel, machine: Machine, options: Options, inferred: Sequence[str] = ()) -> Launch:
    notes = list(inferred)
    workgroup = _workgroup(kernel, options.get("workgroup"), notes)
    given_grid, given_id = options.get("grid"), options.get("workgroup_id")
    grid = None if given_grid is None else shape(given_grid, "--grid")
    middle = (0, 0, 0) if grid is None else (grid[0] // 2, grid[1] // 2, grid[2] // 2)
    workgroup_id = middle if given_id is None else shape(given_id, "--workgroup-id", 0)
    if grid is not None and any(map(operator.ge, workgroup_id, grid)):
        raise WaitsimError(
            f"workgroup {show_shape(workgroup_id, 0)} is outside the grid of {show_shape(grid)}"
        )
    lds_bytes = _lds_bytes(kernel, machine, options.get("lds_bytes"), notes)
    kernarg = _hidden_arguments(kernel, workgroup, grid, lds_bytes)
    for key, value in (options.get("args") or {}).items():
        offset, data = _argument(kernel, key, value)
        kernarg |= dict(enumerate(data, offset))
    trips = options.get("trips")
    trips = DEFAULT_TRIPS if trips is None else whole(trips, "--trips", 1)
    return Launch(workgroup, grid, workgroup_id, lds_bytes, machine.lds_bytes, kernarg, trips, tuple(notes))


def _workgroup(kernel: Kernel, given: Shape | None, notes: list[str]) -> Dim3:
    if given is not None:
        workgroup = shape(given, "--workgroup")
        if math.prod(workgroup) > MAX_WORKGROUP_SIZE:
            raise WaitsimError(
                f"a workgroup has at most {MAX_WORKGROUP_SIZE} work-items, not {math.prod(workgroup)}"
            )
        if math.prod(workgroup) > (kernel.max_workgroup_size or MAX_WORKGROUP_SIZE):
            notes.append(f"the kernel was compiled for at most {kernel.max_workgroup_size} work-items")
        return workgroup
    if kernel.workgroup is not None:
        return kernel.workgroup
    # A compiler that was given no bound states the hardware's.
    bound = kernel.max_workgroup_size if kernel.max_workgroup_size != MAX_WORKGROUP_SIZE else None
    workgroup = workgroup_for(kernel, bound or _USUAL_WORKGROUP_SIZE)
    why = "the most that the kernel allows" if bound else "by default"
    notes.append(f"workgroup of {show_shape(workgroup)}, {why} (--workgroup)")
    return workgroup


def _lds_bytes(kernel: Kernel, machine: Machine, given: int | None, notes: list[str]) -> int | None:
    lds_bytes = kernel.lds_bytes if given is None else whole(given, "--lds-bytes", 0)
    if lds_bytes is not None and lds_bytes > machine.lds_bytes:
        cause = f"a workgroup needs {lds_bytes:,} bytes of LDS, and {machine.name} has {machine.lds_bytes:,}"
        raise WaitsimError(cause, kernel.path)
    uses_lds = any(
        each.access and (each.access.to_lds or each.access.space.name == "LDS")
        for each in kernel.instructions
    )
    # Triton sizes its LDS at launch, and its assembly says 0.
    return None if given is None and not lds_bytes and uses_lds else lds_bytes


def _hidden_arguments(
    kernel: Kernel, workgroup: Dim3, grid: Dim3 | None, lds_bytes: int | None
) -> dict[int, int]:
    values: dict[str, int] = {}
    for axis, name in enumerate("xyz"):
        values |= {f"group_size_{name}": workgroup[axis], f"remainder_{name}": 0, f"global_offset_{name}": 0}
        if grid is not None:
            values[f"block_count_{name}"] = grid[axis]
    if grid is not None:
        values["grid_dims"] = max((k + 1 for k in range(3) if grid[k] * workgroup[k] > 1), default=1)
    if lds_bytes is not None and lds_bytes > (kernel.lds_bytes or 0):
        values["dynamic_lds_size"] = lds_bytes - (kernel.lds_bytes or 0)
    kernarg: dict[int, int] = {}
    for argument in kernel.arguments:
        value = values.get(argument.value_kind.removeprefix("hidden_"))
        if value is not None and argument.size_bytes <= 8:
            kernarg |= dict(enumerate(value.to_bytes(8, "little")[: argument.size_bytes], argument.offset))
    return kernarg


def _argument(kernel: Kernel, key: str | int, value: Any) -> tuple[int, bytes]:
    argument = _find_argument(kernel, key)
    size = argument.size_bytes
    try:
        if isinstance(value, str | bytes):
            raise TypeError
        if not hasattr(value, "__index__"):
            return argument.offset, struct.pack({2: "<e", 8: "<d"}.get(size, "<f"), value)
        number = operator.index(value)
        size = size or (4 if -(2**31) <= number < 2**32 else 8)
        return argument.offset, number.to_bytes(size, "little", signed=number < 0)
    except OverflowError:
        raise WaitsimError(
            f"{value} does not fit the {size or 4} bytes of argument {key}", kernel.path
        ) from None
    except (TypeError, struct.error):
        raise WaitsimError(f"argument {key} must be a number, not {value!r}", kernel.path) from None


def _find_argument(kernel: Kernel, key: str | int) -> Argument:
    """A size of 0 means that the metadata does not give it, as for a field of a struct."""
    named: Mapping[str, Argument] = {each.name: each for each in kernel.arguments if each.name}
    if key in named:
        return named[str(key)]
    scalars = ", ".join(str(each.offset) for each in kernel.arguments if each.value_kind == "by_value")
    hint = (
        f"its scalar arguments are at offsets {scalars}"
        if scalars
        else "give its byte offset, as in --arg 16=64"
    )
    if not re.fullmatch(r"[0-9]{1,9}|0[xX][0-9a-fA-F]{1,8}", str(key)):
        cause = suggest(str(key), named) if named else f"the input names none; {hint}"
        raise WaitsimError(f"unknown argument '{key}'; {cause}", kernel.path)
    offset = int(str(key), 16 if "x" in str(key).lower() else 10)
    for each in kernel.arguments:
        if each.offset == offset and each.size_bytes <= 8:
            return each
        if each.offset <= offset < each.offset + each.size_bytes and (each.size_bytes > 8 or offset % 4 == 0):
            return Argument(None, offset, 0, "by_value")
    if kernel.arguments:
        raise WaitsimError(f"no argument starts at offset {offset}; {hint}", kernel.path)
    return Argument(None, offset, 0, "by_value")
