"""The terminal report of `budget`."""

from __future__ import annotations

import dataclasses

from waitsim.models.budget import BudgetRecord, TileUsage, footprint
from waitsim.models.layout import Layout, Load, Rhs
from waitsim.models.parameters import spelling
from waitsim.views.text import count, table, wrap

_SHALLOW_ROWS = 6


def render(budget: BudgetRecord) -> str:
    tile, used = budget.tile, budget.footprint
    route = "direct loads" if used.load is Load.DIRECT else "loads through registers"
    answer = f"does not fit: it {used.reason}" if used.reason else "fits"
    deepest = count(budget.max_stages, "stage") if budget.max_stages else "none"
    lines = [
        *wrap(
            f"{spelling(tile.tile)} {tile.dtype}, {count(tile.stages, 'stage')}, {route}, "
            f"{count(tile.waves, 'wave')} on {budget.machine.name} ({budget.machine.arch}): {answer}."
        ),
        *(line for warning in budget.warnings for line in wrap(f"warning: {warning}")),
        "",
        *wrap(_lds(budget), " " * 13, "  LDS        "),
        *wrap(_registers(used), " " * 13, "  registers  "),
        f"  occupancy  {count(used.workgroups_per_cu, 'workgroup')} a CU, limited by {used.limit}",
        f"  deepest    {deepest}",
        "",
        *_depths(budget),
    ]
    if used.load is Load.REGISTERS and not used.padding_bytes and not used.lhs.scale_bytes:
        padded = footprint(dataclasses.replace(tile, lds=Layout.PADDED, pad=8, rhs=Rhs.KN), budget.machine)
        note = f"With IREE's 8 bytes after each row (lds=padded pad=8 rhs=kn): {padded.lds_bytes:,} bytes."
        lines += ["", *wrap(note)]
    return "\n".join(lines)


def _lds(budget: BudgetRecord) -> str:
    used = budget.footprint
    parts = [f"{used.lhs.data_bytes:,} lhs", f"{used.rhs.data_bytes:,} rhs"]
    if used.lhs.scale_bytes or used.rhs.scale_bytes:
        parts.append(f"{used.lhs.scale_bytes + used.rhs.scale_bytes:,} scales")
    text = f"{used.lds_bytes:,} of {budget.machine.lds_bytes:,} bytes = "
    text += f"{count(used.buffers, 'buffer')} x ({' + '.join(parts)})"
    if used.padding_bytes:
        sides = (
            f"{used.buffers * used.lhs.padding_bytes:,} lhs, {used.buffers * used.rhs.padding_bytes:,} rhs"
        )
        text += f" + {used.padding_bytes:,} padding ({sides})"
    return text


def _registers(used: TileUsage) -> str:
    return (
        f"about {used.vgprs} a lane: {used.accumulator_vgprs} accumulators, {used.fragment_vgprs} fragments, "
        f"{used.staging_vgprs} staging, {used.address_vgprs} addresses"
    )


def _depths(budget: BudgetRecord) -> list[str]:
    shown = {*range(_SHALLOW_ROWS + 1), budget.tile.stages, budget.max_stages, budget.max_stages + 1}
    rows = [
        [
            str(stages),
            f"{usage.lds_bytes:,}",
            str(usage.vgprs),
            str(usage.workgroups_per_cu),
            usage.reason or usage.limit,
        ]
        for stages, usage in budget.depths.items()
        if stages in shown
    ]
    return table(["stages", "LDS bytes", "registers", "workgroups a CU", "limit"], rows, ">>>><")
