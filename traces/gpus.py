"""Which GPU a capture is from. The trace itself says only that it is GFX9."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable
from typing import Any

from waitsim.base.documents import whole
from waitsim.base.errors import WaitsimError
from waitsim.traces.documents import Table
from waitsim.traces.layout import CaptureLocation

_TARGET = re.compile(r"gfx[0-9]{1,2}[0-9a-f]{2}(?![0-9a-z])")
_CODE_OBJECT = re.compile(rf"({_TARGET.pattern})_code_object_id_")


def stated_arch(filenames: dict[str, Any], path: str) -> str | None:
    """The target in filenames.json, should it name one. An RDNA trace, whose records differ, is refused."""
    if filenames.get("gfxv") == "navi" or (whole(filenames.get("gfxip")) or 9) > 9:
        raise WaitsimError(
            "this trace is from an RDNA GPU; waitsim reads those of CDNA (Instinct) GPUs", path
        )
    return _only(
        found.group() for key in ("gfxv", "gfxip") if (found := _TARGET.match(str(filenames.get(key))))
    )


def find_gpu(location: CaptureLocation) -> tuple[str | None, str | None]:
    """The target and the product name, each None unless the files around the capture leave no doubt."""
    files = location.companions()
    agents: list[dict[str, str]] = []
    for file in files:
        if file.name.endswith("agent_info.csv"):
            with contextlib.suppress(WaitsimError):  # without it the caller asks for --gpu
                table = Table(location.store.read(file), location.store.shown(file), "Name")
                agents += [cells for _, cells in table if _TARGET.fullmatch(cells["name"])]
    agents = [cells for cells in agents if cells.get("gpuid") == str(location.agent)] or agents
    arch = _only(found.group(1) for file in files if (found := _CODE_OBJECT.search(file.name)))
    arch = arch or _only(cells["name"] for cells in agents)
    return arch, _only(cells.get("productname", "") for cells in agents if cells["name"] == arch)


def _only(values: Iterable[str]) -> str | None:
    distinct = set(values) - {""}
    return distinct.pop() if len(distinct) == 1 else None
