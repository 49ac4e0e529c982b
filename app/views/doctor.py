"""The report of `doctor`."""

from __future__ import annotations

from collections.abc import Sequence

from waitsim.validation.hardware.survey import Prerequisite
from waitsim.views.text import wrap


def render(checks: Sequence[Prerequisite]) -> str:
    width = max(len(check.name) for check in checks)
    lines = []
    for check in checks:
        start = f"{check.name:<{width}}  {'present' if check.present else 'missing'}  "
        indent = " " * len(start)
        lines += wrap(check.detail, indent, start)
        if check.remedy:
            lines += wrap(f"fix: {check.remedy}", indent)
    if missing := [check.name for check in checks if not check.present]:
        return "\n".join([*lines, "", f"capture lacks {', '.join(missing)}. No other command needs a GPU."])
    if doubtful := [check.name for check in checks if check.remedy]:
        return "\n".join([*lines, "", f"capture has every part, but see the fix for {', '.join(doubtful)}."])
    return "\n".join([*lines, "", "capture has all that it needs."])
