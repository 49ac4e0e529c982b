"""The terminal reports of `analyze` on several kernels, and of `compare` on two folders."""

from __future__ import annotations

import shlex

from waitsim.models.sweep.survey import SurveyRecord
from waitsim.sim.asm.inputs import Assembly
from waitsim.sim.launch.settled import show_shape
from waitsim.validation.folder_comparison import FolderComparisonRecord, KernelPair
from waitsim.views.sweep import advice_text, microseconds
from waitsim.views.text import count, shorten, table, wrap

_NAME_WIDTH = 64


def survey_report(survey: SurveyRecord) -> str:
    gpus = ", ".join(sorted({row.gpu for row in survey.rows if row.gpu}))
    lines = wrap(
        f"{survey.title}{f' on {gpus}' if gpus else ''}: {count(len(survey.rows), 'kernel')}, simulated"
    )
    body = [
        [
            shorten(str(row.parameters["kernel"]), _NAME_WIDTH),
            show_shape(row.grid) if row.grid else "-",
            microseconds(row.launch_us),
            "-" if (share := survey.share_percent(row)) is None else f"{share:.0f}%",
            microseconds(row.us_per_workgroup),
            f"{row.tflops:,.0f}" if row.tflops else "-",
            row.verdict or "-",
            row.reason or advice_text(row),
        ]
        for row in survey.rows
    ]
    header = [
        "kernel",
        "grid",
        "launch us",
        "share",
        "CU us a WG",
        "TFLOPS",
        "verdict",
        "first advice, or reason",
    ]
    lines += ["", *table(header, body, "<>>>>><<"), ""]
    if survey.total_us:
        lines.append(f"One launch of each kernel that has a grid takes {microseconds(survey.total_us)} us.")
    if without := sum(row.fits and row.grid is None for row in survey.rows):
        lines += wrap(
            f"Nothing states the grid of {count(without, 'kernel')}. Such kernels come last, ordered by "
            "a CU's time for one workgroup; give --grid, or a launches.toml in the folder."
        )
    first = survey.rows[0]
    if first.input is not None and not isinstance(first.input, Assembly):
        picked = ["--kernel", kernel] if (kernel := first.options.get("kernel")) else []
        command = shlex.join(["waitsim", "analyze", str(first.input), *picked])
        lines.append(f"For one in full, with the same flags: {command}")
    return "\n".join(lines).rstrip()


def _outcome(pair: KernelPair, result: FolderComparisonRecord) -> str:
    if pair.error:
        return f"not compared: {pair.error}"
    word = {"a": "slower", "b": "faster", None: "the same"}[pair.faster]
    remarks = [
        word if pair.passed else f"FAILED: over {result.max_regression:g}%",
        "" if pair.is_whole_launch else "for one workgroup",
        "the work differs" if pair.work_differs else "",
    ]
    return "; ".join(filter(None, remarks))


def folders_report(result: FolderComparisonRecord) -> str:
    body = [
        [
            shorten(pair.kernel, _NAME_WIDTH),
            microseconds(pair.a_us),
            microseconds(pair.b_us),
            "-" if pair.change_percent is None else f"{pair.change_percent:+.1f}%",
            _outcome(pair, result),
        ]
        for pair in result.pairs
    ]
    header, *rows = table(["kernel", "A us", "B us", "change", "B is"], body, "<>>><")
    lines = [f"A: {result.a}", f"B: {result.b}", "", header]
    for pair, row in zip(result.pairs, rows, strict=True):
        lines += [row, *wrap(pair.difference or "", " " * 6)]
    lines.append("")
    for side, names in (("A", result.only_in_a), ("B", result.only_in_b)):
        lines += wrap(", ".join(names), "  ", f"Only in {side}: ")
    summary = f"{count(len(result.pairs), 'pair')}, simulated."
    if result.change_percent is not None:
        summary += f" One launch of each that has a grid: {result.change_percent:+.1f}%."
    if result.max_regression is not None:
        failed = sum(not pair.passed for pair in result.pairs)
        summary += (
            f" {f'{failed} failed' if failed else 'All passed'} --max-regression {result.max_regression:g}."
        )
    return "\n".join([*lines, *wrap(summary)])
