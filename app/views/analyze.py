"""The terminal report of `analyze`."""

from __future__ import annotations

from waitsim.sim.advice.analysis import AnalysisRecord, Lifetimes
from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.proof.records import Proof
from waitsim.sim.timing.waits import WaitRecord
from waitsim.views import diagnosis
from waitsim.views import simulate as parts
from waitsim.views.simulate import cycles, share
from waitsim.views.text import count, table, wrap
from waitsim.views.waits import counts

_WORTH_REPORTING = 0.05  # of the time
_MOST_WAITS = 3
_SCREEN_LINES = 40
_MOST_EXPLAINED = 3
_MOST_CAUSES = 5
_MOST_SOURCES = 3


def _saving(result: AnalysisRecord, times: Lifetimes) -> float:
    """The share of the time that counted waits save; 0 within the noise."""
    saving = 1 - times.counted_us / times.written_us
    return saving if 100 * abs(saving) > result.runs["written"].noise_percent else 0.0


def _costliest(result: AnalysisRecord) -> list[WaitRecord]:
    least = result.cycles["written"] / 200
    return sorted(
        (wait for wait in result.waits if wait.stall_cycles >= least), key=lambda w: -w.stall_cycles
    )


def _waits_matter(result: AnalysisRecord) -> bool:
    first = diagnosis.leading(result)
    return first is not None and first.kind is AdviceKind.WAIT


def _on_waits(result: AnalysisRecord) -> str:
    """For a report whose first change is a wait: the costliest one, and what counted waits save."""
    written, costliest = result.cycles["written"], _costliest(result)
    text = "No wait stalls this kernel noticeably."
    if costliest:
        wait = costliest[0]
        text = (
            f"The {counts(wait.written)} at line {wait.line} stalls for {cycles(wait.stall_cycles)} "
            f"of a wave's {cycles(written)} cycles ({share(wait.stall_cycles, written)})."
        )
    gains = [item.gain_percent for item in result.advice if item.kind is AdviceKind.WAIT and item.is_edit]
    if gains:
        return f"{text} Counted waits save {gains[0]:.0f}%."
    return f"{text} Without the flags below, counted waits save nothing."


def answer(result: AnalysisRecord) -> str:
    """The first lines, as one paragraph."""
    return " ".join(f"{label}: {text}" for label, text in diagnosis.first_lines(result))


def _modes(result: AnalysisRecord) -> list[str]:
    has_launch = result.runs["written"].launch_cycles is not None
    loops = result.runs["written"].loops
    hot = max(range(len(loops)), key=lambda k: loops[k].trips * loops[k].trip_cycles, default=None)
    header = [
        "waits",
        "launch, us" if has_launch else "time, us",
        "vs written",
        "CU per workgroup",
        "wave's life",
    ]
    header += [] if hot is None else [f"trip of loop at line {loops[hot].line}"]
    rows = []
    for mode, run in result.runs.items():
        time = run.run.time_us
        change = "" if mode == "written" else f"{time / result.runs['written'].run.time_us - 1:+.1%}"
        row = [
            mode,
            diagnosis.microseconds(time),
            change,
            cycles(run.cycles_per_workgroup),
            cycles(run.cycles),
        ]
        rows.append(row + ([] if hot is None else [cycles(run.loops[hot].trip_cycles)]))
    return table(header, rows, "<" + ">" * (len(header) - 1))


def _reason(wait: WaitRecord, proof: Proof) -> str | None:
    """For a wait on both counters, only the reason for the counter that held it."""
    report = proof.waits.get(wait.index)
    if report is None or wait.held_on is None or len(wait.written.counters) < 2:
        return wait.reason
    return report.limits[wait.held_on].reason


def _wait_lines(result: AnalysisRecord, proof: Proof) -> list[str]:
    costliest = _costliest(result)
    noise = result.runs["written"].noise_percent
    gaining = [wait for wait in costliest if (wait.gain_percent or 0) > noise]
    shown = gaining[:_MOST_WAITS] or costliest[:1]
    if not shown:
        return []
    rows = []
    for wait in shown:
        is_tight = wait.loosest == wait.written and wait.written.counters
        advice = "as written" if is_tight else counts(wait.loosest, "no wait")
        gain = "" if wait.gain_percent is None else f"{wait.gain_percent:.0f}%" if gaining else "none"
        stall = cycles(wait.stall_cycles), share(wait.stall_cycles, result.cycles["written"])
        rows.append(
            (str(wait.line), counts(wait.written), *stall, advice, gain, parts.short_source(wait.source))
        )
    heading = "loosest safe" if result.verdict == "safe" else "loosest"
    header, *lines = table(("line", "wait", "stall", "share", heading, "gain", "source"), rows, "><>><><")
    explained = [header]
    for wait, line in zip(shown, lines, strict=True):
        kept = f" Kept: {wait.kept}." if wait.kept else ""
        explained += [
            line,
            *wrap(f"Held by {parts.holders(wait.held_by)}; {_reason(wait, proof)}.{kept}", " " * 8),
        ]
    return explained


def _conditions(result: AnalysisRecord) -> list[str]:
    savings = {name: _saving(result, times) for name, times in result.by_memory.items()}
    saves = any(savings.values())
    memory = ", ".join(
        f"{name} {diagnosis.microseconds(times.written_us)} us" + f" ({savings[name]:.0%})" * saves
        for name, times in result.by_memory.items()
    )
    lines = wrap(f"Time by memory profile{' (and what counted waits save)' * saves}: {memory}.", "  ", "")
    by_count = result.by_workgroups_per_cu
    if len(by_count) > 1 and any(_saving(result, times) > 0 for times in by_count.values()):
        most = max(by_count)
        alone, full = (_saving(result, by_count[resident]) for resident in (1, most))
        text = f"Counted waits save {alone:.0%} with 1 workgroup on the CU, "
        text += f"and {full:.0%} with {most}"
        if alone >= _WORTH_REPORTING and full < alone / 2:
            text += ": on a full CU the other workgroups hide most of the stall"
        lines += wrap(f"{text}.", "  ", "")
    return lines


def _verdict(result: AnalysisRecord, proof: Proof) -> list[str]:
    findings = proof.hazards or proof.doubts
    if findings:
        more = f", and {count(len(findings) - 1, 'more finding')}" if len(findings) > 1 else ""
        text = f"{result.verdict}. Line {findings[0].line}: {findings[0].message}{more}. See `waitsim check`."
        return wrap(text, "  ", "Verdict: ")
    changed = sum(wait.counted != wait.written for wait in result.waits)
    if not changed:
        return [f"Verdict: safe, and no wait can be loosened{' without a flag' * _waits_matter(result)}."]
    return [
        f"Verdict: safe, also with {count(changed, 'wait')} loosened; `waitsim relax` writes that variant."
    ]


def _causes(result: AnalysisRecord) -> list[str]:
    """A wave's life by source line if there are any, and else by cause alone."""
    written = result.runs["written"]
    if result.measured is None and any(row.source for row in result.by_source):
        return diagnosis.source_table(result.by_source, _MOST_SOURCES)
    label = "Predicted time" if result.measured else "Time as written"
    return wrap(f"{label}: {diagnosis.causes(written.stalls, _MOST_CAUSES)}.", "  ", "")


def report(result: AnalysisRecord) -> str:
    """With as much of the advice explained as fits a screen."""
    reports = (_report(result, explained) for explained in range(_MOST_EXPLAINED, 1, -1))
    return next((text for text in reports if text.count("\n") < _SCREEN_LINES), None) or _report(result, 1)


def _report(result: AnalysisRecord, explained: int) -> str:
    proof = result.check.proof
    first = [
        line
        for label, text in diagnosis.first_lines(result)
        for line in wrap(text, " " * 11, f"{label}:".ljust(11))
    ]
    waits = _modes(result)
    if _waits_matter(result) or not result.measured:
        waits += _wait_lines(result, proof)
    if _waits_matter(result):
        waits = [*wrap(_on_waits(result)), *waits]
    elif result.measured:
        waits = ["Predicted, in cycles:", *waits]
    advice = diagnosis.advice_lines(result, explained)
    sections = [
        parts.heading(result.setup),
        first,
        diagnosis.measured_table(result),
        *((waits, advice) if _waits_matter(result) else (advice, waits)),
        _causes(result),
        [*_verdict(result, proof), *_conditions(result), *parts.footnotes(result.setup)[1:]],
    ]
    return "\n\n".join("\n".join(section) for section in sections if section)
