"""`emit`: one schedule's assembly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from waitsim.api.result import Result, frame
from waitsim.base.files import StrPath
from waitsim.models.builder import ScheduleBuilder
from waitsim.models.emit import EmitRecord, emit_schedule
from waitsim.views.emit import render

if TYPE_CHECKING:
    import pandas as pd


class Emitted(Result, EmitRecord):
    """A finished kernel. It can be the input of `analyze`, `simulate`, `check` and the rest."""

    def to_json(self) -> dict[str, Any]:
        return {
            "output": self.output,
            "gpu": self.gpu,
            "grid": list(self.grid),
            "workgroup": self.workgroup,
            "args": dict(self.args),
            "buffers": dict(self.buffers),
            "lds_bytes": self.lds_bytes,
            "vgprs": self.vgprs,
            "workgroups_per_cu": self.workgroups_per_cu,
            "verdict": self.verdict,
            "reason": self.reason,
            **({} if self.output else {"assembly": self.text}),
        }

    def to_frame(self) -> pd.DataFrame:
        return frame([{key: value for key, value in self.to_json().items() if key != "assembly"}])

    def __str__(self) -> str:
        return render(self)


def emit(
    schedule: str | ScheduleBuilder,
    /,
    output: StrPath | None = None,
    *,
    gpu: StrPath | None = None,
    **parameters: object,
) -> Emitted:
    """The kernel of a shipped schedule or of a `ScheduleBuilder`, proved, and written to `output` if given.

    For example `emit("gemm", "gemm.s", tile="128x128x32", stages=3, gpu="gfx950")`. `waitsim emit --help`
    lists the schedules and their parameters.
    """
    return Emitted.of(emit_schedule(schedule, output, gpu, parameters))
