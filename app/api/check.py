"""`waitsim.check`: the proof, for one input or many."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack, overload

from waitsim.api.result import Result, frame
from waitsim.base.errors import ForeignCodeError, WaitsimError
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.ir.wait import Wait
from waitsim.sim.launch.opening import check_options, given_machine
from waitsim.sim.launch.options import Options
from waitsim.sim.proof.records import Verdict
from waitsim.sim.proof.report.checks import CheckRecord, worst
from waitsim.traces.records import Capture
from waitsim.validation.checking import check_input, inputs_within
from waitsim.views import check as view
from waitsim.views import pull_request
from waitsim.views.progress import ProgressLine

if TYPE_CHECKING:
    import pandas as pd

_WAIT_COLUMNS = ["line", *Wait().by_name(), *Wait().by_name("loosest_"), "needless", "reason", "kept"]


class Check(Result, CheckRecord):
    def to_json(self) -> dict[str, Any]:
        checks = self.kernels
        return {
            "input": self.input,
            "verdict": self.verdict.value,
            "hazards": [check.finding_json(f) for check in checks for f in check.proof.hazards],
            "doubts": [check.finding_json(f) for check in checks for f in check.proof.doubts],
            "warnings": [check.finding_json(f) for check in checks for f in check.proof.warnings],
            "waits": [check.wait_json(w) for check in checks for w in check.proof.waits.values()],
            "barriers": [check.barrier_json(b) for check in checks for b in check.proof.barriers.values()],
            "kernels": [
                {
                    "kernel": check.kernel.name,
                    "verdict": check.proof.verdict.value,
                    "instructions": check.proof.instructions,
                    "assumptions": list(check.assumptions),
                }
                for check in checks
            ],
            "error": self.error,
        }

    def to_frame(self) -> pd.DataFrame:
        """One row for each wait. A count at its counter's capacity waits for nothing."""
        return frame(self.to_json()["waits"], [*_WAIT_COLUMNS, "source", "kernel"])

    def to_sarif(self) -> dict[str, Any]:
        return pull_request.sarif([self])

    def __str__(self) -> str:
        return view.report(self)


@dataclass(frozen=True, repr=False)
class Checks(Result, Sequence[Check]):
    """The proofs of several inputs, in order."""

    checks: tuple[Check, ...]
    skipped: tuple[str, ...] = ()  # files in a folder that turned out not to be AMD GPU code

    @property
    def verdict(self) -> Verdict:
        return worst(check.verdict for check in self.checks)

    @overload
    def __getitem__(self, position: int) -> Check: ...
    @overload
    def __getitem__(self, position: slice) -> Sequence[Check]: ...
    def __getitem__(self, position: int | slice) -> Check | Sequence[Check]:
        return self.checks[position]

    def __iter__(self) -> Iterator[Check]:
        return iter(self.checks)

    def __len__(self) -> int:
        return len(self.checks)

    def to_json(self) -> list[dict[str, Any]]:
        return [check.to_json() for check in self.checks]

    def to_frame(self) -> pd.DataFrame:
        """One row for each input."""
        return frame(
            [
                {"input": check.input, "verdict": check.verdict.value}
                | {key: len(getattr(check, key)) for key in ("hazards", "doubts", "warnings", "waits")}
                | {"error": check.error}
                for check in self.checks
            ]
        )

    def to_sarif(self) -> dict[str, Any]:
        return pull_request.sarif(self.checks)

    def __str__(self) -> str:
        return view.report_of_several(self.checks, self.skipped)


@overload
def check(input: Assembly | Capture, /, *, progress: bool = ..., **options: Unpack[Options]) -> Check: ...
@overload
def check(
    input: Input | Iterable[Input], /, *more: Input, progress: bool = ..., **options: Unpack[Options]
) -> Check | Checks: ...
def check(
    input: Input | Capture | Iterable[Input],
    /,
    *more: Input,
    progress: bool = False,
    **options: Unpack[Options],
) -> Check | Checks:
    """Prove that a kernel's waits and barriers are enough, on every path and for any number of trips.

    One file or capture gives a result with `.verdict`, `.hazards`, `.doubts`, `.warnings`, `.waits` and
    `.barriers`. Several, a list, or a folder of kernels give a sequence of such results, in which an input
    that cannot be read has an `.error`.
    """
    check_options(options)
    is_list = isinstance(input, Iterable) and not isinstance(input, str | bytes)
    given: list[Input | Capture] = [*(input if is_list else [input]), *more]  # type: ignore[misc]
    if not given:
        raise WaitsimError("there is no input to check")
    dispatch = options.get("dispatch")
    found = [(item, item is not named) for named in given for item in inputs_within(named, dispatch)]
    if len(given) == 1 and not is_list and found[0][0] is given[0]:
        return Check.of(check_input(given[0], options))
    given_machine(options)  # a wrong --gpu is one error, not one for each input
    checks, skipped = [], []
    with ProgressLine("checking", progress and len(found) > 2) as line:
        for done, (item, is_from_folder) in enumerate(found, 1):
            try:
                checks.append(Check.of(check_input(item, options)))
            except WaitsimError as error:
                if is_from_folder and isinstance(error, ForeignCodeError):
                    skipped.append(_name(item))
                else:
                    checks.append(Check(_name(item), (), str(error)))
            line.update(done, len(found) + (done == len(found)))
    if not checks:
        raise WaitsimError("none of the files there is AMD GPU code", _name(given[0]))
    return Checks(tuple(checks), tuple(skipped))


def _name(input: Input | Capture) -> str:
    if isinstance(input, Assembly):
        return input.name
    return input.path if isinstance(input, Capture) else str(input)
