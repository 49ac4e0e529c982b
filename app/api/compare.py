"""Two builds of a kernel, or two captures, side by side."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.compare_sides import Measured, Work, measured_of, work_of
from waitsim.api.drawn import Drawn
from waitsim.api.result import Result, frame
from waitsim.api.simulate import Simulation, simulation_of
from waitsim.api.subject import check_options, open_capture, open_subject
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.options import Options
from waitsim.traces.reader import is_capture, read_capture
from waitsim.traces.records import Capture
from waitsim.validation.gates import check_limit
from waitsim.validation.recording import Recording

if TYPE_CHECKING:
    import pandas as pd

    from waitsim.views.timeline.model import Scene

_SAME_WORK = 0.02  # prologues and guards differ by this much between builds that do the same
_KEYS = ("cycles", "cycles_per_workgroup", "launch_cycles")


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Result, Drawn):
    a: Simulation
    b: Simulation
    measured: tuple[Measured | None, Measured | None]  # for a side that is a capture with waves
    work: tuple[Work, Work]  # of the launch if that is what is judged, else of one workgroup
    judged_by: str  # launch_cycles or cycles_per_workgroup
    max_regression: float | None
    _recordings: tuple[Recording | None, Recording | None] = field(repr=False)

    @property
    def is_measured(self) -> bool:
        """Whether the judgement rests on traces, and not on the model."""
        return None not in self.measured

    @property
    def judged_cycles(self) -> tuple[float, float]:
        a, b = self.measured if self.is_measured else (self.a, self.b)
        return getattr(a, self.judged_by), getattr(b, self.judged_by)

    @property
    def change_percent(self) -> float:
        """Positive if B takes longer."""
        a, b = self.judged_cycles
        return 100 * (b / a - 1)

    @property
    def faster(self) -> str | None:
        return "a" if self.change_percent > 0 else "b" if self.change_percent < 0 else None

    @property
    def work_differences(self) -> list[str]:
        """Which fields of `work` differ. Not the matrix instructions, as others can do the same sums."""
        a, b = self.work
        names = ("matrix_flops", "loaded_bytes", "stored_bytes")
        return [n for n in names if not math.isclose(getattr(a, n), getattr(b, n), rel_tol=_SAME_WORK)]

    @property
    def passed(self) -> bool:
        return self.max_regression is None or self.change_percent <= self.max_regression

    def to_json(self) -> dict[str, Any]:
        sides = {
            name: side.to_json() | {"measured": measured and asdict(measured), "work": asdict(work)}
            for name, side, measured, work in zip(
                "ab", (self.a, self.b), self.measured, self.work, strict=True
            )
        }
        return {
            "judged_by": self.judged_by,
            "is_measured": self.is_measured,
            "change_percent": self.change_percent,
            "faster": self.faster,
            "work_differs": bool(self.work_differences),
            "passed": self.passed,
        } | sides

    def to_frame(self) -> pd.DataFrame:
        """One line for each side."""
        return frame(
            [
                {"side": name, "input": side.setup.input, "workgroups_per_cu": side.workgroups_per_cu}
                | {key: getattr(side, key) for key in _KEYS}
                | {f"measured_{key}": getattr(measured, key) for key in _KEYS if measured}
                | asdict(work)
                | side.stalls
                for name, side, measured, work in zip(
                    "ab", (self.a, self.b), self.measured, self.work, strict=True
                )
            ]
        )

    def _scene(self) -> Scene:
        from waitsim.views.timeline.scenes import of_comparison

        return of_comparison(self)

    def __str__(self) -> str:
        from waitsim.views.compare import report

        return report(self)


def compare(
    a: Input | Capture,
    b: Input | Capture,
    *,
    max_regression: float | None = None,
    exact: bool = False,
    b_options: Options | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Compare B with A, by `launch_cycles` if both have a grid and else by `cycles_per_workgroup`.

    Two captures are judged by what was measured. `options` apply to both, and `b_options` replace some of
    them for B. `.passed` says whether B takes at most `max_regression` percent longer.
    """
    check_limit(max_regression, "--max-regression")
    options_of_b = options | (b_options or {})
    check_options(options_of_b)
    first, first_measured, first_recording = _side(a, options, exact)
    second, second_measured, second_recording = _side(b, options_of_b, exact)
    judged = (first_measured, second_measured) if first_measured and second_measured else (first, second)
    whole_launch = all(each.launch_cycles is not None for each in judged)
    return Comparison(
        first,
        second,
        (first_measured, second_measured),
        (work_of(first, whole_launch), work_of(second, whole_launch)),
        "launch_cycles" if whole_launch else "cycles_per_workgroup",
        max_regression,
        (first_recording, second_recording),
    )


def _side(
    input: Input | Capture, options: Options, exact: bool
) -> tuple[Simulation, Measured | None, Recording | None]:
    if isinstance(input, str | PathLike) and is_capture(input):
        input = read_capture(input, options.get("engine"), options.get("dispatch"))
    if not isinstance(input, Capture):
        subject, recording = open_subject(input, **options), None
    else:
        subject, recording = open_capture(input, options)
    run = subject.run(exact=exact)
    measured = None if recording is None else measured_of(subject, recording, run)
    return simulation_of(subject, run), measured, recording
