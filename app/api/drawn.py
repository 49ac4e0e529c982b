"""What results that can be drawn share. The views are imported late, as most callers draw nothing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from waitsim.base.errors import WaitsimError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from waitsim.views.timeline.model import Scene


class Drawn(ABC):
    @abstractmethod
    def _scene(self) -> Scene: ...

    def plot(self, cycles: Sequence[float] | None = None) -> Figure:
        """The waves over time, with a close-up of a few trips; or only the `cycles` from (start, stop)."""
        from waitsim.views.timeline.plot import plot_scene

        return plot_scene(self._scene(), None if cycles is None else _window(cycles))


def _window(cycles: Sequence[float]) -> tuple[float, float]:
    try:
        start, stop = map(float, cycles)
    except (TypeError, ValueError):
        start = stop = 0
    if isinstance(cycles, str) or not 0 <= start < stop < 2**62:
        raise WaitsimError(f"cycles is a start and a later stop, such as (0, 5000), not {cycles!r}")
    return start, stop
