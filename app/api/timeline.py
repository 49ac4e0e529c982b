"""The methods of results that have a timeline. The views are imported late, as most callers draw nothing."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, write_atomic
from waitsim.traces.outputs import check_outputs

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from waitsim.views.timeline.model import Scene


class HasTimeline(ABC):
    @abstractmethod
    def _scene(self) -> Scene: ...

    def plot(self, cycles: Sequence[float] | None = None) -> Figure:
        """The waves over time, with a close-up of a few trips; or only the `cycles` from (start, stop)."""
        from waitsim.views.timeline.plot import plot_scene

        return plot_scene(self._scene(), None if cycles is None else _window(cycles))

    def to_html(self, path: StrPath) -> None:
        """Write one page, which needs no other file, with the timeline and the listing."""
        from waitsim.views.timeline.page import page_of

        scene = self._scene()
        check_pictures([path], scene.inputs)
        write_atomic(path, page_of(scene))

    def to_perfetto(self, path: StrPath) -> None:
        """Write the timeline as a JSON trace for Perfetto, with an arrow from each load to its wait."""
        from waitsim.views.timeline.perfetto import trace_of

        scene = self._scene()
        if not any(panel.tracks for panel in scene.panels):
            raise WaitsimError(f"there is no timeline: {scene.panels[0].omissions[0]}")
        check_pictures([path], scene.inputs)
        write_atomic(path, trace_of(scene))


def check_pictures(outputs: Sequence[StrPath | None], inputs: Sequence[StrPath | None]) -> None:
    check_outputs(outputs, [], inputs)
    for output in filter(None, outputs):
        if _is_tritons_json(Path(output)):
            raise WaitsimError(
                "the output would overwrite Triton's JSON for a kernel; name another file", output
            )


def _is_tritons_json(path: Path) -> bool:
    """A kernel's JSON is an implicit input, and `k.json` is the obvious name for a trace of `k.s`."""
    if path.suffix != ".json" or not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(2**16)
    return b'"num_warps"' in head and b'"traceEvents"' not in head


def _window(cycles: Sequence[float]) -> tuple[float, float]:
    try:
        start, stop = map(float, cycles)
    except (TypeError, ValueError):
        start = stop = 0
    if isinstance(cycles, str) or not 0 <= start < stop < 2**62:
        raise WaitsimError(f"cycles is a start and a later stop, such as (0, 5000), not {cycles!r}")
    return start, stop
