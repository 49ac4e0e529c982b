"""`waitsim.check`: the proof, for one input or many."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Unpack, overload

from waitsim.api.result import Result, frame
from waitsim.base.errors import ForeignCodeError, WaitsimError
from waitsim.base.files import StrPath
from waitsim.base.pool import worker_count
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.ir.wait import Wait
from waitsim.sim.launch.opening import check_options, given_machine
from waitsim.sim.launch.options import Options
from waitsim.sim.proof.records import Verdict
from waitsim.sim.proof.report.checks import CheckRecord, worst
from waitsim.traces.records import Capture
from waitsim.validation.checking import CheckPart, check_inputs, joined
from waitsim.validation.findings_baseline import KnownFindings, read_findings_baseline
from waitsim.validation.library import FoundInput, inputs_within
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
            "verdict_of_new": self.verdict_of_new.value,
            "causes": [check.cause_json(cause) for check in checks for cause in check.causes],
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
                    "error": None,
                }
                for check in checks
            ]
            + [
                {"kernel": kernel.name, "verdict": Verdict.UNKNOWN.value, "instructions": 0}
                | {"assumptions": [], "error": kernel.reason}
                for kernel in self.unchecked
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
    unwanted: tuple[str, ...] = ()  # those for GPUs that are not CDNA, or with no kernel that was asked for

    @property
    def verdict(self) -> Verdict:
        return worst(check.verdict for check in self.checks)

    @property
    def verdict_of_new(self) -> Verdict:
        return worst(check.verdict_of_new for check in self.checks)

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
                | {"error": check.error, "causes": len(check.causes)}
                for check in self.checks
            ]
        )

    def to_sarif(self) -> dict[str, Any]:
        return pull_request.sarif(self.checks)

    def __str__(self) -> str:
        lines = [line for check in self.checks for line in view.brief(check)]
        return "\n".join([*lines, "", view.totals(self.checks, self.skipped, self.unwanted)])


@overload
def check(
    input: Assembly | Capture,
    /,
    *,
    progress: bool = ...,
    baseline: StrPath | None = ...,
    executor: Executor | None = ...,
    jobs: int | None = ...,
    **options: Unpack[Options],
) -> Check: ...
@overload
def check(
    input: Input | Iterable[Input],
    /,
    *more: Input,
    progress: bool = ...,
    baseline: StrPath | None = ...,
    executor: Executor | None = ...,
    jobs: int | None = ...,
    **options: Unpack[Options],
) -> Check | Checks: ...
def check(
    input: Input | Capture | Iterable[Input],
    /,
    *more: Input,
    progress: bool = False,
    baseline: StrPath | None = None,
    executor: Executor | None = None,
    jobs: int | None = None,
    **options: Unpack[Options],
) -> Check | Checks:
    """Prove that a kernel's waits and barriers are enough, on every path and for any number of trips.

    One file or capture gives a result with `.verdict`, `.causes`, `.hazards`, `.doubts`, `.warnings`,
    `.waits` and `.barriers`. Several, a list, or a folder of kernels give a sequence of such results, in
    which an input that cannot be read has an `.error`.

    `.verdict_of_new` leaves out the findings that the file `baseline` lists. The kernels are proved on `jobs`
    processes (default: all cores), or on any `executor`, such as a Dask client's.
    """
    check_options(options)
    is_list = isinstance(input, Iterable) and not isinstance(input, str | bytes)
    given: list[Input | Capture] = [*(input if is_list else [input]), *more]  # type: ignore[misc]
    if not given:
        raise WaitsimError("there is no input to check")
    found = [within for named in given for within in inputs_within(named, options.get("dispatch"))]
    is_alone = len(given) == 1 and not is_list and not found[0].is_from_folder
    known = {} if baseline is None else read_findings_baseline(baseline)
    return run_check(found, options, known, executor, jobs, progress, is_alone)


def run_check(
    found: Sequence[FoundInput],
    options: Options,
    known: KnownFindings,
    executor: Executor | None,
    jobs: int | None,
    progress: bool,
    is_alone: bool,
    report: Callable[[CheckPart], None] | None = None,
) -> Check | Checks:
    """With `report`, which gets each result as it comes, the kernels' code is not kept."""
    given_machine(options)  # a wrong --gpu is one error, not one for each input
    parts: dict[int, list[CheckPart]] = {}
    skipped = []
    with ProgressLine("checking", progress) as line:

        def update(step: str, done: int = 0, total: int = 0) -> None:
            if done < total:
                line.update(done, total)

        coming = check_inputs(
            found, options, known, executor, worker_count(jobs), update, is_alone, report is None
        )
        with contextlib.closing(coming):
            for part in coming:
                earlier = parts.get(part.position, [])
                if part.error is not None and is_alone:
                    raise part.error
                if part.is_skipped:
                    skipped.append(part)
                elif part.error is None or all(other.error is None for other in earlier):
                    parts.setdefault(part.position, []).append(part)
                    if report is not None:
                        line.wipe()
                        report(part)
    if not parts:
        raise WaitsimError(
            f"none of the files there is AMD GPU code to check; for example, {skipped[0].record.error}"
        )
    checks = tuple(Check.of(joined(own)) for own in parts.values())
    foreign = tuple(part.record.input for part in skipped if type(part.error) is ForeignCodeError)
    unwanted = tuple(part.record.input for part in skipped if type(part.error) is not ForeignCodeError)
    return checks[0] if is_alone else Checks(checks, foreign, unwanted)
