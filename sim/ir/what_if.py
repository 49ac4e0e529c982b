"""Costs that a run leaves out, to find what they are worth. Paths and values stay as they are."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class WhatIf:
    """Each field holds instruction indices. Only the timing model reads it."""

    free: frozenset[int] = frozenset()  # they take no time, move no data, and no counter counts them
    conflict_free: frozenset[int] = frozenset()
    coalesced: frozenset[int] = frozenset()

    def __or__(self, other: WhatIf) -> WhatIf:
        return WhatIf(*(ours | vars(other)[name] for name, ours in vars(self).items()))
