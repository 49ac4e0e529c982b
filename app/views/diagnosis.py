"""The parts of `analyze`'s report that say how long a kernel takes, what limits it, and what to change."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from waitsim.sim.advice.analysis import AnalysisRecord, TracedCycles
from waitsim.sim.advice.by_source import stalls_by_instruction
from waitsim.sim.advice.records import Advice, AdviceKind, SourceCycles
from waitsim.sim.advice.trials import show_lines
from waitsim.sim.timing.summary import work_of
from waitsim.views.simulate import MEANINGS, cycles, share
from waitsim.views.text import count, shorten, table, wrap

_UNITS = {
    "matrix": "the matrix pipe",
    "valu": "the VALU",
    "lds": "the LDS",
    "l1": "the L1",
    "l2": "the L2",
    "hbm": "memory beyond the L2",
}
_NEAR_PEAK = 0.85
_FAR_FROM_PEAK = 0.6
_LITTLE_PERCENT = 10
_MOST_MEASURED = 5


def unit_name(unit: str) -> str:
    return _UNITS.get(unit, f"the level '{unit}'")


def microseconds(time: float) -> str:
    return f"{time:,.0f}" if time >= 100 else f"{time:.3g}"


def source_name(source: str, width: int = 36) -> str:
    """Cut from the left, so that the line number stays."""
    name = PurePath(source.replace("\\", "/")).name
    return name if len(name) <= width else "..." + name[3 - width :]


def causes(stalls: Mapping[str, float], most: int, whole: float | None = None) -> str:
    whole = whole or sum(stalls.values())
    largest = sorted(stalls.items(), key=lambda item: -item[1])[:most]
    return ", ".join(f"{cause} {share(part, whole)}" for cause, part in largest if part >= whole / 200)


def first_lines(result: AnalysisRecord) -> list[tuple[str, str]]:
    """Each with its label."""
    times = [("Time", _time(result))]
    if result.measured:
        times = [
            ("Measured", _measured(result, result.measured)),
            ("Predicted", _predicted(result, result.measured)),
        ]
    return [*times, ("Limit", _limit(result)), ("Change", _change(result))]


def _time(result: AnalysisRecord) -> str:
    written = result.runs["written"]
    work, clock = work_of(written, whole_launch=True), f"at {written.clock_mhz:,.0f} MHz"
    time = written.launch_us or written.cycles_per_workgroup / written.clock_mhz
    moved = (work.loaded_bytes + work.stored_bytes) * (
        1 if written.launch_us else written.subject.machine.cus
    )
    rate = f"{written.tflops:,.{0 if written.tflops >= 10 else 1}f} TFLOPS" if written.tflops else ""
    rate = rate or f"{moved / time / 1000:,.0f} GB/s" * bool(moved)
    if written.launch_us:
        return f"{', '.join(filter(None, (f'{microseconds(time)} us', rate)))}, {clock} (predicted)."
    rate = rate and f", or {rate} with every CU as busy"
    return f"{microseconds(time)} us of a CU for each workgroup{rate}, {clock} (predicted, with no --grid)."


def _measured(result: AnalysisRecord, measured: TracedCycles) -> str:
    clock = result.runs["written"].subject.clock_mhz
    time = f" ({microseconds(measured.cycles / clock)} us)" if clock else ""
    verb = "lives" if measured.cycles_per_workgroup else "takes, by the listing's sums,"
    return (
        f"a wave {verb} {cycles(measured.cycles)} cycles{time}, over {count(measured.waves, 'wave')}: "
        f"{causes(measured.stalls, 4)}."
    )


def _predicted(result: AnalysisRecord, measured: TracedCycles) -> str:
    written = result.runs["written"]
    launch = f", and {microseconds(written.launch_us)} us for the launch" if written.launch_us else ""
    error = written.cycles / measured.cycles - 1
    scaling = "The advice quotes the model, and its gains are scaled to the trace."
    return f"{cycles(written.cycles)} cycles ({error:+.0%}){launch}. {scaling}"


def busy_units(result: AnalysisRecord) -> list[tuple[str, float]]:
    """The busiest first. For a capture, the model's work in the time that was measured."""
    written, measured, pace = result.runs["written"], result.measured, 1.0
    if measured and measured.cycles_per_workgroup:
        pace = written.cycles_per_workgroup / measured.cycles_per_workgroup
    elif measured:
        pace = written.cycles / measured.cycles
    shares = [(unit, min(busy * pace, 1)) for unit, busy in result.utilisation.items()]
    return sorted(shares, key=lambda item: -item[1])


def _limit(result: AnalysisRecord) -> str:
    (unit, busy), *others = busy_units(result)
    written = result.runs["written"]
    launch, cus = written.subject.launch, written.subject.machine.cus
    text = f"{unit_name(unit)} is {busy:.0%} busy" + " at the measured pace" * bool(result.measured)
    if (
        launch.grid
        and launch.workgroups
        and launch.workgroups < cus
        and unit in ("matrix", "valu", "lds", "l1")
    ):
        text += f" ({min(busy * cus / launch.workgroups, 1):.0%} on the CUs that have work)"
        busy *= cus / launch.workgroups
    if following := [f"{name} {part:.0%}" for name, part in others[:3] if part >= 0.005]:
        text += f"; then {', '.join(following)}"
    if busy >= _FAR_FROM_PEAK:
        return f"{text}."
    overhead = written.subject.machine.launch_overhead_us
    if written.launch_us and not result.measured and overhead >= written.launch_us / 2:
        return (
            f"{text}. No unit is near its limit: {microseconds(overhead)} us is the overhead of any launch."
        )
    stalls = (result.measured or written).stalls
    cause = max(stalls, key=stalls.__getitem__)
    part = share(stalls[cause], sum(stalls.values()))
    return f"{text}. No unit is near its limit: {part} of a wave's life is {cause} ({MEANINGS[cause]})."


def gain(item: Advice) -> str:
    return "up to " * (not item.is_edit) + f"{item.gain_percent:.0f}%"


def leading(result: AnalysisRecord) -> Advice | None:
    """What to change first: the best edit, unless a change to the source may gain over twice as much."""
    most = max((item.gain_percent for item in result.advice), default=0)
    return next((item for item in result.advice if 2 * item.gain_percent >= most), None)


def _change(result: AnalysisRecord) -> str:
    if result.verdict == "unsafe":
        cause = result.check.causes[0]
        fix = f" (line {cause.fix_line}: {cause.fix})" if cause.fix and cause.fix_line else ""
        return f"the kernel is unsafe at line {cause.first.line}; fix that first{fix}. See `waitsim check`."
    unit, busy = busy_units(result)[0]
    is_near_peak = busy >= _NEAR_PEAK
    if not result.advice:
        if is_near_peak:
            return f"there is nothing left: it is near the peak of {unit_name(unit)}."
        noise = result.runs["written"].run.noise_percent
        return f"none of the changes that waitsim tries gains more than the noise ({noise:.2g}%)."
    first, best = leading(result), max(result.advice, key=lambda item: item.gain_percent)
    assert first is not None
    text = f"{_headline(first)}, to save {gain(first)}."
    if best is not first:
        text += f" Then {_headline(best)}, for {gain(best)}."
    if is_near_peak and best.gain_percent < _LITTLE_PERCENT:
        return f"there is next to nothing left: it is near the peak of {unit_name(unit)}. At best, {text}"
    if is_near_peak and unit == "valu" and first.kind is AdviceKind.ISSUE:
        return f"it is near the peak of the VALU, so only fewer instructions help: {text}"
    return text


def _headline(item: Advice) -> str:
    source = source_name(item.source) if item.source else ""
    return item.title + f" ({source})" * bool(source and source not in item.title)


def advice_lines(result: AnalysisRecord, most_explained: int) -> list[str]:
    lines = []
    # The item to change first is explained, however many small edits come before it.
    explained = sorted(result.advice, key=lambda item: item is not leading(result))[:most_explained]
    for number, item in enumerate((item for item in result.advice if item in explained), 1):
        places = [show_lines(item.lines)] * bool(item.lines) + list(map(source_name, item.sources[:1]))
        proved = ", proved" * item.is_edit
        lines.append(f"{number}. {item.kind}{proved}, {gain(item)}{': ' * bool(places)}{'; '.join(places)}")
        lines += wrap(item.message, "   ")
    if rest := [item for item in result.advice if item not in explained]:
        listed = "; ".join(f"{item.title} ({gain(item)})" for item in rest)
        lines += wrap(f"{listed}. --json has them in full.", "   ", "Also: ")
    return lines


def source_table(rows: Sequence[SourceCycles], most: int, heading: str = "cycles") -> list[str]:
    life = sum(row.cycles for row in rows)
    cells = [
        (
            source_name(row.source) if row.source else "(no line)",
            cycles(row.cycles),
            share(row.cycles, life),
            causes(row.stalls, 3, life),
        )
        for row in rows[:most]
        if row.cycles >= life / 200
    ]
    return table(("source", heading, "share", "causes"), cells, "<>><")


def measured_table(result: AnalysisRecord) -> list[str]:
    """By source line, or by instruction if the capture has no source lines."""
    measured, run = result.measured, result.runs["written"].run
    if measured is None:
        return []
    if any(row.source for row in measured.by_source):
        return source_table(measured.by_source, _MOST_MEASURED, "measured")
    stalls, code = stalls_by_instruction(run, measured.account), run.kernel.instructions
    totals = {index: sum(by_cause.values()) for index, by_cause in stalls.items()}
    cells = [
        (
            str(code[index].line),
            shorten(code[index].text, 48),
            cycles(totals[index]),
            share(totals[index], measured.cycles),
            max(stalls[index], key=stalls[index].__getitem__),
        )
        for index in sorted(totals, key=lambda index: -totals[index])[:_MOST_MEASURED]
    ]
    return table(("line", "instruction", "measured", "share", "cause"), cells, "><>><")
