"""Launches a kernel's variants, or the microbenchmarks, on an AMD GPU."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack, overload

from waitsim.api.result import Result, frame
from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.base.shapes import ShapeLike
from waitsim.sim.asm.inputs import Assembly, Input, as_input
from waitsim.validation.hardware.records import KernelCaptureRecord, SuiteCaptureRecord
from waitsim.validation.hardware.settings import settings_of
from waitsim.views.capture import render_kernel, render_suite

if TYPE_CHECKING:
    import pandas as pd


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
    counters: bool | None
    att_target_cu: int | None
    att_shader_engine_mask: int | None
    att_buffer_size: int | None
    att_library_path: StrPath | None
    workgroup_id: ShapeLike | None
    workgroups_per_cu: int | None
    trips: int | None
    assume_no_global_sync: bool | None


_OF_SUITE = ("dry_run", "output", "gpu", "memory", "device", "timeout", "progress")
_FLAG_NAMES = {"args": "arg", "buffers": "buffer", "compile_flags": "compile-flag", "trace": "no-trace"}


class KernelCapture(Result, KernelCaptureRecord):
    def to_json(self) -> dict[str, Any]:
        return self.report()

    def to_frame(self) -> pd.DataFrame:
        return frame([variant.row() for variant in self.variants])

    def __str__(self) -> str:
        return render_kernel(self)


class SuiteCapture(Result, SuiteCaptureRecord):
    def to_json(self) -> dict[str, Any]:
        return self.report()

    def to_frame(self) -> pd.DataFrame:
        return frame(self.rows())

    def __str__(self) -> str:
        return render_suite(self)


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
        from waitsim.validation.hardware.suite_capture import capture_suite

        for name in given.keys() - set(_OF_SUITE):
            flag = _FLAG_NAMES.get(name, name.replace("_", "-"))
            raise WaitsimError(f"--{flag} is for a kernel of yours; the suite sets its own launches")
        return SuiteCapture.of(capture_suite(settings_of(given)))
    from waitsim.validation.hardware.kernel_capture import capture_kernel

    input = as_input(input)
    if not isinstance(input, str | PathLike | Assembly):
        raise WaitsimError(f"an input is a path or an Assembly, not {type(input).__name__}")
    return KernelCapture.of(
        capture_kernel(input if isinstance(input, Assembly) else Path(input), settings_of(given), given)
    )
