"""The chain of levels that a line passes between the CU and HBM, with those that a machine file adds."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from waitsim.base.errors import suggest
from waitsim.sim.target.tables import TableRow

L1, L2, MALL, HBM = "l1", "l2", "mall", "hbm"
_CU_UNITS = ("matrix", "valu", "lds")  # they share the keys of `utilisation` with the levels


class Level(NamedTuple):
    """A cache, or without a capacity a link. Workgroup i uses instance i mod `instances`.

    Sizes and bandwidth are those of one instance.
    """

    name: str
    instances: int
    capacity_bytes: float = 0
    latency_cycles: float = 0  # what it adds for every line that reaches it
    bytes_per_cycle: float = math.inf
    in_flight_bytes: float = math.inf
    shader_clock: bool = False  # or else its cycles are those of the peak clock
    keeps_data: bool = False  # from one launch to the next
    is_before_l2: bool = False  # such a cache writes through, and coherent loads pass it by


def next_cache(levels: Iterable[Level]) -> Level:
    """The one that serves the lines which a workgroup has had lately, and the L1 no longer holds."""
    return next(level for level in levels if level.name == L2 or (level.name != L1 and level.capacity_bytes))


def with_added(shipped: Sequence[Level], rows: Iterable[TableRow], cus: int) -> tuple[Level, ...]:
    """The chain with these rows of the `levels` table."""
    levels = list(shipped)
    for row in rows:
        names, cells = [level.name for level in levels], dict(row.cells)
        if row.key in names:
            raise row.error("this level is built in; set its own keys, or give the new one another name")
        if row.key in _CU_UNITS:
            raise row.error("reports use this name for a unit of the CU; give the level another")
        if "before" not in cells:
            raise row.error('it must say where it lies, as in { before = "l2", ... }')
        if (before := cells.pop("before")) not in names[1:]:
            raise row.error(
                f"before names no built-in or earlier level behind the L1; {suggest(before, names[1:])}"
            )
        position = names.index(before)
        following, is_before_l2 = levels[position], position <= names.index(L2)
        defaults: dict[str, Any] = {"instances": following.instances, "shader_clock": is_before_l2}
        level = Level(row.key, is_before_l2=is_before_l2, **defaults | cells)
        _check(level, levels[position - 1], following, cus, row)
        levels.insert(position, level)
    return tuple(levels)


def _check(level: Level, previous: Level, following: Level, cus: int, row: TableRow) -> None:
    if level.instances > cus:
        raise row.error(f"it has {level.instances} instances, and the GPU only {cus} CUs")
    if level.instances % following.instances:
        raise row.error(f"instances must be a multiple of the {following.instances} of {following.name}")
    if previous.instances != cus and previous.instances % level.instances:
        raise row.error(f"instances must divide the {previous.instances} of {previous.name}")
    if level.keeps_data and (level.is_before_l2 or not level.capacity_bytes):
        raise row.error("keeps_data is for a level behind the L2 that has capacity_bytes")
