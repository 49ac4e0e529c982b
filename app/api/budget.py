"""`budget`: LDS, registers and occupancy of a GEMM tile, and the deepest pipeline that fits."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any

from waitsim.api.result import Result, frame
from waitsim.base.files import StrPath
from waitsim.models.budget import BudgetRecord, Tile, TileUsage, by_depth, footprint
from waitsim.models.builder import DEFAULT_GPU
from waitsim.models.parameters import parse_values, values_of
from waitsim.sim.target.machine import load_machine
from waitsim.views.budget import render

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure


class Budget(Result, BudgetRecord):
    def to_json(self) -> dict[str, Any]:
        used = self.footprint
        return {
            **values_of(self.tile),
            "load": str(used.load),
            "gpu": self.machine.name,
            **_summary(used),
            "lds_capacity_bytes": self.machine.lds_bytes,
            "operands": {"lhs": dataclasses.asdict(used.lhs), "rhs": dataclasses.asdict(used.rhs)},
            "registers": {
                "accumulators": used.accumulator_vgprs,
                "fragments": used.fragment_vgprs,
                "staging": used.staging_vgprs,
                "addresses": used.address_vgprs,
            },
            "max_stages": self.max_stages,
            "warnings": self.warnings,
        }

    def to_frame(self) -> pd.DataFrame:
        """A row for each depth of the pipeline."""
        return frame([{"stages": stages, **_summary(usage)} for stages, usage in self.depths.items()])

    def plot(self) -> Figure:
        """LDS, registers and resident workgroups against the depth of the pipeline."""
        from waitsim.views.budget_plot import plot_budget

        return plot_budget(self)

    def __str__(self) -> str:
        return render(self)


def _summary(used: TileUsage) -> dict[str, Any]:
    return {
        "buffers": used.buffers,
        "lds_bytes": used.lds_bytes,
        "padding_bytes": used.padding_bytes,
        "vgprs": used.vgprs,
        "workgroups_per_cu": used.workgroups_per_cu,
        "limited_by": used.limit,
        "fits": used.reason is None,
        "reason": used.reason,
    }


def budget(*, gpu: StrPath | None = None, **parameters: object) -> Budget:
    """What a tile takes of a CU, e.g. `budget(tile="128x128x32", dtype="f16", stages=3, gpu="gfx950")`.

    `waitsim budget --help` lists the parameters.
    """
    machine = load_machine(gpu or DEFAULT_GPU)
    tile = Tile(**parse_values(Tile, "budget", parameters))
    return Budget(tile, machine, footprint(tile, machine), by_depth(tile, machine))
