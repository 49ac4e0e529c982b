"""What `analyze` does with several kernels, and `compare` with two folders."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from waitsim.api.result import Result, frame
from waitsim.base.errors import WaitsimError
from waitsim.base.pool import worker_count
from waitsim.base.progress import as_counts
from waitsim.models.sweep.rows import SweepRow
from waitsim.models.sweep.survey import SurveyRecord, survey_of
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.launch import folders
from waitsim.sim.launch.folders import NamedKernel
from waitsim.sim.launch.opening import check_options, given_machine
from waitsim.sim.launch.options import Options
from waitsim.traces.reader import is_capture
from waitsim.validation.folder_comparison import FolderComparisonRecord, compare_folders
from waitsim.validation.inputs import open_subject
from waitsim.views import several as view
from waitsim.views.progress import ProgressLine
from waitsim.views.sweep import flat_rows

if TYPE_CHECKING:
    import pandas as pd


class Survey(Result, SurveyRecord):
    """`analyze(row.input, **row.options)` gives the whole analysis of a row."""

    def _own_cells(self, row: SweepRow, cells: dict[str, Any]) -> dict[str, Any]:
        return {key: cells[key] for key in cells if key != "rank"} | {
            "share_percent": self.share_percent(row)
        }

    def to_json(self) -> list[dict[str, Any]]:
        return [self._own_cells(row, row.to_json()) for row in self.rows]

    def to_frame(self) -> pd.DataFrame:
        """One row for each kernel, with the columns of a sweep."""
        return frame(list(map(self._own_cells, self.rows, flat_rows(self.rows))))

    def __iter__(self) -> Iterator[SweepRow]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, position: int) -> SweepRow:
        return self.rows[position]

    def __str__(self) -> str:
        return view.survey_report(self)


class FolderComparison(Result, FolderComparisonRecord):
    def to_json(self) -> dict[str, Any]:
        return {
            "a": self.a,
            "b": self.b,
            "change_percent": self.change_percent,
            "passed": self.passed,
            "pairs": [asdict(pair) for pair in self.pairs],
            "only_in_a": list(self.only_in_a),
            "only_in_b": list(self.only_in_b),
        }

    def to_frame(self) -> pd.DataFrame:
        """One row for each pair."""
        return frame([asdict(pair) for pair in self.pairs])

    def __str__(self) -> str:
        return view.folders_report(self)


def kernels_in(inputs: Sequence[Input], options: Options) -> list[NamedKernel]:
    check_options(options)
    given_machine(options)  # a wrong --gpu is one error, not one for each kernel
    files, captures = [], []
    for input in inputs:
        if not isinstance(input, str | os.PathLike | Assembly):
            raise WaitsimError(f"one of several inputs is a path or a kernel, not {type(input).__name__}")
        if folders.is_kernel_folder(input):
            files += folders.files_in(Path(input), is_alone=len(inputs) == 1)
        elif not isinstance(input, Assembly) and is_capture(input):
            captures.append(NamedKernel(str(input), input))
        else:
            files.append(folders.named(input))
    kernels = folders.each_kernel(folders.with_triton_names(files), options) if files else []
    folders.check_argument_names(kernels, options.get("args"))
    if len(kernels) > 1:
        kernels = [folders.with_irees_grid(kernel, options) for kernel in kernels]
    return folders.with_distinct_names([*kernels, *captures])


def survey(
    inputs: Sequence[Input],
    kernels: Sequence[NamedKernel],
    options: Options,
    executor: Executor | None,
    jobs: int | None,
    progress: bool,
) -> Survey:
    title = (
        str(inputs[0])
        if len(inputs) == 1 and not isinstance(inputs[0], Assembly)
        else f"{len(inputs)} inputs"
    )
    with ProgressLine("analyze", progress) as line:
        counts = as_counts(line.update)
        return Survey.of(
            survey_of(title, kernels, options, open_subject, executor, worker_count(jobs), counts)
        )


def folder_comparison(
    inputs: tuple[Input, Input],
    kernels: tuple[Sequence[NamedKernel], Sequence[NamedKernel]],
    options: tuple[Options, Options],
    exact: bool,
    max_regression: float | None,
    executor: Executor | None,
    jobs: int | None,
    progress: bool,
) -> FolderComparison:
    names, workers = (str(inputs[0]), str(inputs[1])), worker_count(jobs)
    with ProgressLine("compare", progress) as line:
        counts = as_counts(line.update)
        record = compare_folders(names, kernels, options, exact, max_regression, executor, workers, counts)
    return FolderComparison.of(record)
