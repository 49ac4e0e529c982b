"""What every function that reads a kernel accepts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict

from waitsim.base.files import StrPath

if TYPE_CHECKING:
    from waitsim.sim.target.machine import Machine
    from waitsim.sim.target.profile import Profile

Shape = int | str | Sequence[int]


class Options(TypedDict, total=False):
    """The common flags as keyword arguments. None means not given."""

    gpu: StrPath | Machine | None
    kernel: str | None
    workgroup: Shape | None
    grid: Shape | None
    workgroup_id: Shape | None
    workgroups_per_cu: int | None
    lds_bytes: int | None
    args: Mapping[str, int | float] | Mapping[int, int | float] | Mapping[str | int, int | float] | None
    trips: int | None
    memory: StrPath | Profile | None
    # These three pick from a capture.
    engine: int | None
    dispatch: int | None
    workgroups: str | Sequence[int] | None
