"""The terminal reports of one validation and of several."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from waitsim.validation.holdout import PredictionKind
from waitsim.validation.records import CLOSE_PERCENT, CaptureEntry, ValidationRecord, ValidationsRecord
from waitsim.validation.score import error_percent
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
    reach = ", ".join(f"{name} {cycles(each)}" for name, each in result.predicted_range.items())
    lines = [
        first,
        f"Profile overlap is {result.profile_overlap:.2f}; at 1, every cycle is in the right row.",
        f"Predicted across memory profiles: {reach}.",
    ]
    if result.spread_percent is not None:
        lives = [each.measured_cycles for each in result.workgroups]
        lines.append(
            f"The {len(lives):,} traced workgroups live {cycles(min(lives))} to {cycles(max(lives))} cycles, "
            f"a spread of {result.spread_percent:.0f}%."
        )
    return lines


def _lifetime_table(result: ValidationRecord) -> list[str]:
    costliest = sorted(result.loops, key=lambda each: -each.trips * each.measured_cycles)[:_MOST_LOOPS]
    rows = [
        (
            f"{each.line}-{each.last_line}",
            cycles(each.trips),
            cycles(each.measured_cycles),
            cycles(each.predicted_cycles),
            signed_percent(error_percent(each.predicted_cycles, each.measured_cycles)),
        )
        for each in costliest
        if each.measured_cycles > 0
    ]
    header = ("lines", "trips", "measured", "predicted", "error")
    return ["Cycles of a loop's trip:", *table(header, rows, "<>>>>")] if rows else []


def _cause_table(result: ValidationRecord, least: float) -> list[str]:
    rows = [
        (each.cause, *_pair(each.measured_cycles, each.predicted_cycles), MEANINGS.get(each.cause, ""))
        for each in sorted(result.causes, key=lambda each: -each.measured_cycles)
        if max(each.measured_cycles, each.predicted_cycles) >= least
    ]
    header = ("cause", "measured", "predicted", "difference", "")
    return ["A wave's cycles by cause:", *table(header, rows, "<>>><")]


def _wait_table(result: ValidationRecord, least: float) -> list[str]:
    costliest = sorted(result.waits, key=lambda each: -max(each.measured_cycles, each.predicted_cycles))
    rows = [
        (
            str(each.line),
            str(each.written),
            *_pair(each.measured_cycles, each.predicted_cycles),
        )
        for each in costliest[:MOST_WAITS]
        if max(each.measured_cycles, each.predicted_cycles) >= least
    ]
    header = ("line", "wait", "measured", "predicted", "difference")
    return ["A wave's stall at the costliest waits:", *table(header, rows, "><>>>")] if rows else []


def _row_table(result: ValidationRecord) -> list[str]:
    worst = sorted(result.rows, key=lambda each: -abs(each.predicted_cycles - each.measured_cycles))
    rows = [
        (
            str(each.line),
            shorten(each.instruction, 38),
            *_pair(each.measured_cycles / result.waves, each.predicted_cycles / result.waves),
            short_source(each.source),
        )
        for each in worst[:_MOST_ROWS]
        if abs(each.predicted_cycles - each.measured_cycles) >= result.waves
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
    judged = [each for each in entries if each.checks]
    lines = [
        line
        for each in judged
        for failure in each.failures
        for line in wrap(f"{each.name}: {failure}" if with_names else failure, "  ", "FAILED: ")
    ]
    if lines or not judged:
        return lines
    if not with_names:
        return [f"Passed: {check.message}." for check in judged[0].checks]
    gates = Counter(gate for each in judged for gate in dict.fromkeys(check.gate for check in each.checks))
    return [f"Passed: --{gate}, on {number} of {len(entries)} captures." for gate, number in gates.items()]


def summary(result: ValidationsRecord) -> str:
    compared = result.compared
    rows = [
        (
            each.name,
            "-" if each.measured_cycles is None else cycles(each.measured_cycles),
            cycles(each.predicted_cycles),
            signed_percent(each.error_percent),
            f"{each.profile_overlap:.2f}",
            f"{cycles(min(each.predicted_range.values()))}-{cycles(max(each.predicted_range.values()))}",
            str(each.standing),
            "" if each.passed else "FAILED",
        )
        for each in compared
    ]
    header = ("capture", "measured", "predicted", "error", "overlap", "range", "", "")
    unlisted = [each for each in result if each.reason and each.passed]
    parts = [
        table(header, rows, "<>>>>><<", "") if rows else [],
        totals(result),
        [line for each in unlisted for line in wrap(f"{each.name}: {each.reason}", "  ", "Not compared: ")],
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
    if fits := sum(each.standing is PredictionKind.FIT for each in compared):
        lines.append(f"Fits, not predictions, as the memory profile was fitted on them: {fits}.")
    if noted := sum(bool(each.notes) for each in compared):
        lines.append(f"With notes, which validating one alone prints: {noted}.")
    return lines
