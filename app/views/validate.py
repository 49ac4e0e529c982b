"""The terminal reports of one validation and of several."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from waitsim.sim.launch.settled import show_shape
from waitsim.validation.holdout import PredictionKind
from waitsim.validation.records import CLOSE_PERCENT, CaptureEntry, ValidationRecord, ValidationsRecord
from waitsim.validation.score import error_percent
from waitsim.validation.traced_launch import LaunchFacts
from waitsim.views.simulate import MEANINGS, MOST_WAITS, cycles, footnotes, heading, short_source
from waitsim.views.text import count, shorten, table, wrap

_MOST_LOOPS = 3
_MOST_ROWS = 8
_LEAST_SHARE = 0.005  # of a lifetime, for a line in a table
PREDICTION_KINDS = {
    PredictionKind.BLIND: "blind (shipped machine, default memory profile)",
    PredictionKind.CALIBRATED: "calibrated (the memory profile was fitted on other captures)",
    PredictionKind.FIT: "a fit, not a prediction (the memory profile was fitted on this capture)",
    PredictionKind.CUSTOM: "custom (your choice of memory profile or machine)",
}


def signed_percent(value: float | None) -> str:
    return "-" if value is None else f"{round(value, 1) or 0:+.1f}%"


def _pair(measured: float, predicted: float) -> tuple[str, str, str]:
    return cycles(measured), cycles(predicted), f"{round(predicted - measured):+,}"


def report(result: ValidationRecord) -> str:
    least = _LEAST_SHARE * max(result.predicted_cycles, result.measured_cycles or 0)
    parts = [
        [
            f"{result.name}: {count(result.waves, 'wave')}; {PREDICTION_KINDS[result.standing]}",
            *heading(result.setup),
            *_traced(result.traced),
        ],
        _headline(result),
        _lifetime_table(result),
        _cause_table(result, least),
        _wait_table(result, least),
        _row_table(result),
        _notes(result),
        footnotes(result.setup)[1:],
        _gate_lines([result], False),
    ]
    return "\n\n".join("\n".join(part) for part in parts if part)


def _traced(facts: LaunchFacts) -> list[str]:
    phrases = []
    if facts.launch is not None and facts.launches != 1:
        phrases.append(f"launch {facts.launch + 1} of {facts.launches}")
    if facts.waves and facts.engines:
        waves = f"{count(facts.waves, 'wave')} on {count(facts.engines, 'shader engine')}"
        phrases.append(f"{waves}, which suggests a grid of about {facts.estimated_workgroups:,}")
    if facts.waves_before:
        phrases.append(f"{facts.waves_before:,} of the CU's {facts.waves_on_cu:,} waves began before these")
    if facts.workgroup:
        phrases.append(f"workgroups of {show_shape(facts.workgroup)}")
    sizes = {"bytes of LDS": facts.lds_bytes, "VGPRs": facts.vgprs, "SGPRs": facts.sgprs}
    phrases += [f"{size:,} {unit}" for unit, size in sizes.items() if size is not None]
    if facts.clock_mhz:
        phrases.append(f"a clock of {facts.clock_mhz:,.0f} MHz")
    return wrap(f"Traced: {'; '.join(phrases)}.") if phrases else []


def answer(result: ValidationRecord) -> str:
    return " ".join(_headline(result)[:2])


def _headline(result: ValidationRecord) -> list[str]:
    predicted = cycles(result.predicted_cycles)
    if result.measured_cycles is None:
        first = f"Compared per instruction only: no lifetime was measured. Predicted: {predicted} cycles."
    else:
        error = signed_percent(result.error_percent)
        first = (
            f"A wave lives {cycles(result.measured_cycles)} cycles measured, {predicted} predicted: {error}."
        )
    reach = ", ".join(
        f"{name} {cycles(predicted_cycles)}" for name, predicted_cycles in result.predicted_range.items()
    )
    lines = [
        first,
        f"Profile overlap is {result.profile_overlap:.2f}; at 1, every cycle is in the right row.",
        f"Predicted across memory profiles: {reach}.",
    ]
    if result.spread_percent is not None:
        lives = [workgroup.measured_cycles for workgroup in result.workgroups]
        lines.append(
            f"The {len(lives):,} traced workgroups live {cycles(min(lives))} to {cycles(max(lives))} cycles, "
            f"a spread of {result.spread_percent:.0f}%."
        )
    return lines


def _lifetime_table(result: ValidationRecord) -> list[str]:
    costliest = sorted(result.loops, key=lambda loop: -loop.trips * loop.measured_cycles)[:_MOST_LOOPS]
    rows = [
        (
            f"{score.line}-{score.last_line}",
            cycles(score.trips),
            cycles(score.measured_cycles),
            cycles(score.predicted_cycles),
            signed_percent(error_percent(score.predicted_cycles, score.measured_cycles)),
        )
        for score in costliest
        if score.measured_cycles > 0
    ]
    header = ("lines", "trips", "measured", "predicted", "error")
    return ["Cycles of a loop's trip:", *table(header, rows, "<>>>>")] if rows else []


def _cause_table(result: ValidationRecord, least: float) -> list[str]:
    rows = [
        (cause.cause, *_pair(cause.measured_cycles, cause.predicted_cycles), MEANINGS.get(cause.cause, ""))
        for cause in sorted(result.causes, key=lambda cause: -cause.measured_cycles)
        if max(cause.measured_cycles, cause.predicted_cycles) >= least
    ]
    header = ("cause", "measured", "predicted", "difference", "")
    return ["A wave's cycles by cause:", *table(header, rows, "<>>><")]


def _wait_table(result: ValidationRecord, least: float) -> list[str]:
    costliest = sorted(result.waits, key=lambda wait: -max(wait.measured_cycles, wait.predicted_cycles))
    rows = [
        (
            str(score.line),
            str(score.written),
            *_pair(score.measured_cycles, score.predicted_cycles),
        )
        for score in costliest[:MOST_WAITS]
        if max(score.measured_cycles, score.predicted_cycles) >= least
    ]
    header = ("line", "wait", "measured", "predicted", "difference")
    return ["A wave's stall at the costliest waits:", *table(header, rows, "><>>>")] if rows else []


def _row_table(result: ValidationRecord) -> list[str]:
    worst = sorted(result.rows, key=lambda row: -abs(row.predicted_cycles - row.measured_cycles))
    rows = [
        (
            str(row.line),
            shorten(row.instruction, 38),
            *_pair(row.measured_cycles / result.waves, row.predicted_cycles / result.waves),
            short_source(row.source),
        )
        for row in worst[:_MOST_ROWS]
        if abs(row.predicted_cycles - row.measured_cycles) >= result.waves
    ]
    header = ("line", "instruction", "measured", "predicted", "difference", "source")
    return ["A wave's cycles in the rows that disagree most:", *table(header, rows, "><>>><")] if rows else []


def _notes(result: ValidationRecord) -> list[str]:
    notes = list(result.notes)
    if result.simulated_instructions < result.instructions:
        simulated = f"{result.simulated_instructions:,} of {result.instructions:,}"
        notes.append(f"skipped ahead: {simulated} instructions were simulated (--exact runs all)")
    return [line for note in notes for line in wrap(f"{note.rstrip('.')}.", "  ", "Note: ")]


def _gate_lines(entries: Sequence[CaptureEntry], with_names: bool) -> list[str]:
    judged = [entry for entry in entries if entry.checks]
    lines = [
        line
        for entry in judged
        for failure in entry.failures
        for line in wrap(f"{entry.name}: {failure}" if with_names else failure, "  ", "FAILED: ")
    ]
    if lines or not judged:
        return lines
    if not with_names:
        return [f"Passed: {check.message}." for check in judged[0].checks]
    gates = Counter(gate for entry in judged for gate in dict.fromkeys(check.gate for check in entry.checks))
    return [f"Passed: --{gate}, on {number} of {len(entries)} captures." for gate, number in gates.items()]


def summary(result: ValidationsRecord) -> str:
    compared = result.compared
    rows = [
        (
            validation.name,
            "-" if validation.measured_cycles is None else cycles(validation.measured_cycles),
            cycles(validation.predicted_cycles),
            signed_percent(validation.error_percent),
            f"{validation.profile_overlap:.2f}",
            "-".join(cycles(bound(validation.predicted_range.values())) for bound in (min, max)),
            str(validation.standing),
            "" if validation.passed else "FAILED",
        )
        for validation in compared
    ]
    header = ("capture", "measured", "predicted", "error", "overlap", "range", "", "")
    unlisted = [entry for entry in result if entry.reason and entry.passed]
    parts = [
        table(header, rows, "<>>>>><<", "") if rows else [],
        totals(result),
        [
            line
            for entry in unlisted
            for line in wrap(f"{entry.name}: {entry.reason}", "  ", "Not compared: ")
        ],
        _gate_lines(result.entries, True),
    ]
    return "\n\n".join("\n".join(part) for part in parts if part)


def totals(result: ValidationsRecord) -> list[str]:
    compared, errors = result.compared, result.absolute_errors
    if not compared:
        return []
    text = f"Compared {len(compared)} of {count(len(result), 'capture')}. "
    if errors:
        text += (
            f"Median error of the mean wave lifetime {result.median_error_percent:.1f}%; "
            f"{result.share_within_20_percent:.0%} are within {CLOSE_PERCENT}%. "
        )
    text += f"Median profile overlap {result.median_overlap:.2f}."
    lines = wrap(text)
    if len(errors) < len(compared):
        lines.append(f"Without waves, so compared per instruction only: {len(compared) - len(errors)}.")
    if fits := sum(validation.standing is PredictionKind.FIT for validation in compared):
        lines.append(f"Fits, not predictions, as the memory profile was fitted on them: {fits}.")
    if noted := sum(bool(validation.notes) for validation in compared):
        lines.append(f"With notes, which validating one alone prints: {noted}.")
    return lines
