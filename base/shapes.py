"""The sizes of workgroups and grids, as flags, Python and files state them."""

from __future__ import annotations

import operator
import re
from collections.abc import Sequence
from typing import Any

from waitsim.base.errors import WaitsimError

Dim3 = tuple[int, int, int]
ShapeLike = int | str | Sequence[int]


def checked_count(value: Any, name: str, least: int) -> int:
    """`value` as an integer that fits a dword. `name` is the flag or key, for the error."""
    try:
        if not isinstance(value, bool) and least <= operator.index(value) < 2**32:
            return operator.index(value)
    except TypeError:
        pass
    raise WaitsimError(f"{name} must be a whole number from {least} to {2**32 - 1:,}, not {value!r}")


def parse_shape(value: object, name: str, least: int = 1) -> Dim3:
    """X[xY[xZ]], with `least` for the dimensions left out."""
    parts: list[Any]
    if isinstance(value, str):
        words = re.split(r"\s*[xX\u00d7,]\s*", value.strip())
        parts = [int(word) if re.fullmatch("[0-9]{1,12}", word) else word for word in words]
    else:
        parts = list(value) if isinstance(value, Sequence) else [value]
    if not 1 <= len(parts) <= 3 or any(isinstance(part, str) for part in parts):
        raise WaitsimError(f"{name} must be X, XxY or XxYxZ, not {value!r}")
    x, y, z = (checked_count(part, name, least) for part in [*parts, least, least][:3])
    return x, y, z
