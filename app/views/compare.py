"""The terminal report of a comparison."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from waitsim.sim.launch.settled import show_shape
from waitsim.sim.timing.setup import Setup
from waitsim.sim.timing.summary import SimulationRecord
from waitsim.validation.comparison import ComparisonRecord, Measured
from waitsim.views.diagnosis import microseconds
from waitsim.views.simulate import cycles, footnotes
from waitsim.views.text import shorten, table, wrap
from waitsim.views.validate import signed_percent

_LEAST_SHARE = 0.005  # of a lifetime, for a cause's line
_TIMES = {
    "launch_cycles": "launch",
    "cycles_per_workgroup": "CU time for a workgroup",
    "cycles": "wave lifetime",
}
_MOST_FLOW_CHANGES = 3
_WORK = {
    "matrix_instructions": "matrix instructions",
    "matrix_flops": "matrix FLOPs",
    "loaded_bytes": "bytes loaded",
    "stored_bytes": "bytes stored",
}


def report(result: ComparisonRecord) -> str:
    a, b = result.a, result.b
    measured_a, measured_b = result.measured
    rows = _section("measured cycles", _cycle_rows(measured_a, measured_b))
    rows += _section("predicted cycles", _cycle_rows(a, b))
    work = [_row(label, *(getattr(work, key) for work in result.work)) for key, label in _WORK.items()]
    rows += _section(f"work of {_unit(result)}", [row for row in work if row[1:3] != ("0", "0")])
    rows += _section("launch", _launch_rows(result))
    parts = [
        [
            f"{name}: {side.setup.input} ({shorten(side.setup.kernel, 40)})"
            for name, side in zip("AB", (a, b), strict=True)
        ],
        _judgement(result),
        _differences(result),
        table(("", "A", "B", "change"), rows, "<>>>", ""),
        _footnotes(a.setup, b.setup),
        _gate(result),
    ]
    return "\n\n".join("\n".join(part) for part in parts if part)


def answer(result: ComparisonRecord) -> str:
    return " ".join(_judgement(result))


def _unit(result: ComparisonRecord) -> str:
    return "the launch" if result.judged_by == "launch_cycles" else "a workgroup"


def _judgement(result: ComparisonRecord) -> list[str]:
    (a, b), change = result.judged_cycles, result.change_percent
    verdict = "B takes as long as A"
    if round(change, 1):
        verdict = f"B takes {abs(change):.1f}% {'more' if change > 0 else 'less'} time than A"
    figures = f"{cycles(b)} against {cycles(a)} cycles, by measured {result.judged_by}"
    if result.judged_us:
        a, b = result.judged_us
        figures = f"{microseconds(b)} against {microseconds(a)} us for {_unit(result)}, predicted"
    if result.is_tie and round(change, 1):
        noise = max(result.a.noise_percent, result.b.noise_percent)
        verdict = f"A tie, since {change:+.1f}% is within the noise of {noise:.2g}%"
    lines = wrap(f"{verdict}: {figures}.")
    if result.is_measured:
        counts = " and ".join(f"{side.workgroups:,}" for side in result.measured if side)
        scaled = ", times each CU's share of the grid" if result.judged_by == "launch_cycles" else ""
        lines += wrap(f"That is the traced CUs' busy time over their workgroups ({counts}){scaled}.")
    elif any(result.measured):
        lines.append("Only one side has measured waves, so the model judges both.")
    if differences := result.work_differences:
        listed = ", ".join(_WORK[key] for key in differences)
        advice = (
            "" if result.judged_by == "launch_cycles" else " If their tiles differ, give --grid and --b-grid."
        )
        lines += wrap(f"Their work differs: {_unit(result)} of B has other amounts of {listed}.{advice}")
    if changes := result.data_flow_changes:
        lines += wrap(
            "Warning: B reorders A's instructions and changes the data flow, so its results may differ:"
        )
        lines += [
            line for change in changes[:_MOST_FLOW_CHANGES] for line in wrap(change.message, "    ", "  ")
        ]
        lines += ["  More are in --json."] * (len(changes) > _MOST_FLOW_CHANGES)
    return lines


def _differences(result: ComparisonRecord) -> list[str]:
    lines = []
    for difference in result.differences:
        cost = "" if difference.cost_percent is None else signed_percent(difference.cost_percent)
        is_rest = difference.kind == "lines" and len(result.differences) > 1
        label = f"  {cost:>7}  {'the rest' if is_rest else difference.kind:<13}  "
        lines += wrap(difference.message, " " * len(label), label)
    return ["What differs, and what it adds to B's predicted time:", *lines] if lines else []


def _launch_rows(result: ComparisonRecord) -> list[tuple[str, ...]]:
    described = _described(result.a), _described(result.b)
    return [(key, described[0][key], described[1][key], "") for key in described[0]]


def _section(title: str, rows: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    return [(title, "", "", ""), *((f"  {row[0]}", *row[1:]) for row in rows)] if rows else []


def _row(label: str, a: float | None, b: float | None) -> tuple[str, ...]:
    change = signed_percent(100 * (b / a - 1)) if a and b is not None else ""
    return label, *("-" if amount is None else cycles(amount) for amount in (a, b)), change


def _cycle_rows(*sides: SimulationRecord | Measured | None) -> list[tuple[str, ...]]:
    present = [side for side in sides if side]
    if not present:
        return []
    rows = [
        _row(label, *(getattr(side, key, None) for side in sides))
        for key, label in _TIMES.items()
        if any(getattr(side, key) is not None for side in present)
    ]
    largest = {cause: max(side.stalls[cause] for side in present) for cause in present[0].stalls}
    rows += [
        _row(f"  {cause}", *(side.stalls[cause] if side else None for side in sides))
        for cause in sorted(largest, key=lambda cause: -largest[cause])
        if largest[cause] >= _LEAST_SHARE * max(side.cycles for side in present)
    ]
    if any(side.loops for side in present):
        rows.append(_row("trip of the main loop", *(_main_trip(side) for side in sides)))
    return rows


def _main_trip(side: SimulationRecord | Measured | None) -> float | None:
    if side is None or not side.loops:
        return None
    return max(side.loops, key=lambda loop: loop.trips * loop.trip_cycles).trip_cycles


def _described(side: SimulationRecord) -> dict[str, str]:
    setup = side.setup
    return {
        "GPU, memory": f"{setup.gpu}, {setup.memory}",
        "work-items": show_shape(setup.workgroup),
        "grid": show_shape(setup.grid) if setup.grid else "-",
        "workgroups a CU": str(setup.workgroups_per_cu),
        "MHz": f"{side.clock_mhz:,.0f}",
        "VGPRs": str(setup.vgprs),
        "bytes of LDS": f"{setup.lds_bytes:,}",
    }


def _footnotes(*setups: Setup) -> Sequence[str]:
    a, b = setups
    common = tuple(note for note in a.assumptions if note in b.assumptions)
    lines = footnotes(replace(a, assumptions=common, unknown_opcodes=()))[1:]
    for name, setup in (("A", a), ("B", b)):
        own = tuple(note for note in setup.assumptions if note not in common)
        if rest := footnotes(replace(setup, assumptions=own))[1:]:
            lines += [f"For {name}:", *rest]
    return lines


def _gate(result: ComparisonRecord) -> list[str]:
    if result.max_regression is None:
        return []
    change, limit = f"{result.change_percent:+.2f}%", f"--max-regression {result.max_regression:g}"
    return [
        f"Passed: {change} is within {limit}." if result.passed else f"FAILED: {change} is beyond {limit}."
    ]
