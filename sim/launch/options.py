"""The launch as the user stated it, and the other options of every function that reads a kernel."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypedDict, cast

from waitsim.base.files import StrPath
from waitsim.base.shapes import ShapeLike

if TYPE_CHECKING:
    from waitsim.sim.target.machine import Machine
    from waitsim.sim.target.profile import Profile


class StatedLaunch(TypedDict, total=False):
    """From flags, keyword arguments, a launch file or a capture. None means not stated."""

    kernel: str | None
    workgroup: ShapeLike | None
    grid: ShapeLike | None
    workgroup_id: ShapeLike | None
    lds_bytes: int | None
    args: Mapping[Any, int | float] | None  # by name or byte offset
    trips: int | None


class Options(StatedLaunch, total=False):
    """The common flags as keyword arguments."""

    gpu: StrPath | Machine | None
    memory: StrPath | Profile | None
    caches: str | None
    clock: float | None  # MHz
    workgroups_per_cu: int | None
    assume_no_global_sync: bool | None
    # These three pick from a capture.
    engine: int | None
    dispatch: int | None
    workgroups: str | Sequence[int] | None


def merged(*layers: Mapping[str, Any]) -> Options:
    """What a later layer states overrides an earlier one."""
    return cast(
        Options, {key: value for layer in layers for key, value in layer.items() if value is not None}
    )
