"""The terminal report of `emit`."""

from __future__ import annotations

import shlex

from waitsim.models.emit import EmitRecord
from waitsim.views.text import count, wrap


def verdict_line(emitted: EmitRecord) -> str:
    return f"{emitted.name}: {emitted.verdict}" + (f": {emitted.reason}" if emitted.reason else "")


def render(emitted: EmitRecord) -> str:
    lines = [
        *wrap(verdict_line(emitted)),
        f"  {emitted.workgroup} work-items, {emitted.lds_bytes:,} bytes of LDS, {emitted.vgprs} registers; "
        f"{count(emitted.workgroups_per_cu, 'workgroup')} a CU on {emitted.gpu}",
    ]
    if emitted.output:
        flags = "".join(f" --arg {name}={value}" for name, value in emitted.args.items())
        grid = "x".join(map(str, emitted.grid))
        lines.append(f"  next: waitsim analyze {shlex.quote(emitted.output)} --grid {grid}{flags}")
    return "\n".join(lines)
