"""Launches a kernel's variants, or the microbenchmarks, on an AMD GPU."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack, overload

from waitsim.api.capture_results import KernelCapture, SuiteCapture
from waitsim.api.capture_setup import Setup
from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.base.shapes import ShapeLike, checked_count
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.validation.hardware.launcher import DEFAULT_TIMEOUT_SECONDS
from waitsim.validation.hardware.rocprof import TraceSettings

_MOST_REPEATS = 10_000


class CaptureOptions(TypedDict, total=False):
    """The flags of `waitsim capture` as keyword arguments. None means not given."""

    dry_run: bool
    output: StrPath | None
    gpu: StrPath | None
    memory: StrPath | None
    device: int | None
    timeout: float | None
    progress: Callable[[str], None] | None
    # The rest is for a kernel, not for the suite.
    kernel: str | None
    launch: StrPath | None
    workgroup: ShapeLike | None
    grid: ShapeLike | None
    lds_bytes: int | None
    args: Mapping[Any, Any] | Sequence[Any] | None
    buffers: Mapping[Any, Any] | None
    compile_flags: Sequence[str] | None
    allow_unproved: bool | None
    repeats: int | None
    trace: bool | None
    att_target_cu: int | None
    att_shader_engine_mask: int | None
    att_buffer_size: int | None
    att_library_path: StrPath | None
    workgroup_id: ShapeLike | None
    workgroups_per_cu: int | None
    trips: int | None


_OF_SUITE = ("dry_run", "output", "gpu", "memory", "device", "timeout", "progress")
_FLAG_NAMES = {"args": "arg", "buffers": "buffer", "compile_flags": "compile-flag", "trace": "no-trace"}


@overload
def capture(
    input: Input, *, suite: Literal[False] = False, **options: Unpack[CaptureOptions]
) -> KernelCapture: ...
@overload
def capture(*, suite: Literal[True], **options: Unpack[CaptureOptions]) -> SuiteCapture: ...
@overload
def capture(
    input: Input | None, *, suite: bool, **options: Unpack[CaptureOptions]
) -> KernelCapture | SuiteCapture: ...
def capture(
    input: Input | None = None, *, suite: bool = False, **options: Unpack[CaptureOptions]
) -> KernelCapture | SuiteCapture:
    """Launch the conservative, written and counted variants of `input`; time, trace and validate each.

    `args` maps names or offsets to numbers, NumPy arrays or buffers such as "4096:f16:random", or lists them
    in order. With `suite=True` the microbenchmarks run instead. Without a GPU this raises, unless `dry_run`.
    A failure after the first launch does not raise: it is in `.problems`, beside what was captured.
    """
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    for name in given:
        if name not in CaptureOptions.__annotations__:
            raise WaitsimError(f"unknown option '{name}'; {suggest(name, CaptureOptions.__annotations__)}")
    if suite == (input is not None):
        raise WaitsimError("give either an INPUT (assembly, a code object or HIP source) or --suite")
    if input is None:
        from waitsim.api.capture_suite import capture_suite

        for name in given.keys() - set(_OF_SUITE):
            flag = _FLAG_NAMES.get(name, name.replace("_", "-"))
            raise WaitsimError(f"--{flag} is for a kernel of yours; the suite sets its own launches")
        return capture_suite(_setup(given))
    from waitsim.api.capture_kernel import capture_kernel

    if not isinstance(input, str | PathLike | Assembly):
        raise WaitsimError(f"an input is a path or an Assembly, not {type(input).__name__}")
    return capture_kernel(input if isinstance(input, Assembly) else Path(input), _setup(given), given)


def _setup(given: Mapping[str, Any]) -> Setup:
    timeout = given.get("timeout", DEFAULT_TIMEOUT_SECONDS)
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise WaitsimError(f"--timeout must be a number of seconds above 0, not {timeout!r}")
    repeats = checked_count(given.get("repeats", 20), "--repeats", 1)
    if repeats > _MOST_REPEATS:
        raise WaitsimError(f"--repeats is at most {_MOST_REPEATS:,}")
    att = {name.removeprefix("att_"): value for name, value in given.items() if name.startswith("att_")}
    return Setup(
        dry_run=bool(given.get("dry_run")),
        output=given.get("output"),
        gpu=given.get("gpu"),
        memory=given.get("memory"),
        device_index=checked_count(given.get("device", 0), "--device", 0),
        timeout_seconds=min(timeout, 1e9),
        repeats=repeats,
        allow_unproved=bool(given.get("allow_unproved")),
        tracing=TraceSettings(**att) if given.get("trace", True) else None,
        progress=given.get("progress", lambda message: None),
    )
