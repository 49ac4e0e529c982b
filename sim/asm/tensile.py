"""What Tensile states about a kernel's launch in its name."""

from __future__ import annotations

import math
import re

from waitsim.sim.asm.metadata import Metadata
from waitsim.sim.ir.records import Abi

_WORKGROUP = re.compile(r"Cijk_\w*_MT\d+x\d+x\d+_\w*?WG(\d{1,4})_(\d{1,4})_(\d{1,4})(?:_|$)")


def workgroup_in_name(name: str, stated: Metadata, abi: Abi) -> tuple[int, int, int] | None:
    """`WG16_8_1` is launched as 128 work-items in x. The metadata of a source kernel has only a bound."""
    found = abi.workitem_dimensions == 1 and _WORKGROUP.match(name)
    size = math.prod(map(int, found.groups())) if found else 0
    return (size, 1, 1) if 0 < size <= (stated.max_workgroup_size or 0) else None
