"""What one CU is given to run."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from waitsim.base.shapes import Dim3
from waitsim.sim.execute.path import Path


@dataclass(frozen=True)
class Placement:
    """Where and when a workgroup runs. Without `simds` it takes the first place that is free."""

    simds: tuple[int, ...] = ()
    after: tuple[int, ...] = ()  # waves, counted over all earlier workgroups, that must end first
    is_first_round: bool = False  # of the launch: the caches are empty, and all CUs start in step
    bandwidth_factor: float = 1.0  # above 1 if other CUs are idle, or hold fewer workgroups, while it runs
    workgroup_id: Dim3 | None = None  # if it is not the launch's own
    traced_round: int = 0  # of a traced workgroup: how many full rounds its CU had started before
    share: float = 1.0  # its weight in the means over waves


@dataclass(frozen=True, eq=False)
class CuSchedule:
    """The workgroups that one CU runs, in the order of their start.

    Those of `middle` are taken in turn until `middle_count` have run. A run may sample them instead.
    """

    placements: tuple[Placement, ...]
    paths: tuple[tuple[Path, ...], ...]
    resident: int  # the most at one time
    middle: range = range(0)
    middle_count: int = 0

    @classmethod
    def side_by_side(cls, paths: Sequence[Path], workgroups: int) -> CuSchedule:
        return cls((Placement(),) * workgroups, (tuple(paths),) * workgroups, workgroups)

    @property
    def workgroups(self) -> int:
        return len(self.placements) - len(self.middle) + self.middle_count

    def total(self, amounts: Sequence[int]) -> int:
        """The sum over all that run, given an amount for each of `placements`."""
        listed = amounts[self.middle.start : self.middle.stop]
        laps, rest = divmod(self.middle_count, len(listed) or 1)
        return sum(amounts) + (laps - 1) * sum(listed) + sum(listed[:rest])
