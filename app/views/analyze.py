"""The terminal report of `analyze`."""

from __future__ import annotations

from waitsim.sim.advice.analysis import AnalysisRecord, Lifetimes
from waitsim.sim.proof.records import Proof
from waitsim.sim.timing.waits import WaitRecord
from waitsim.views import simulate as parts
from waitsim.views.simulate import cycles, share
from waitsim.views.text import count, table, wrap
from waitsim.views.waits import counts

_NOTICEABLE = 0.01  # of a wave's life
_WORTH_REPORTING = 0.05
_MOST_WAITS = 3
_MOST_CAUSES = 5


def _saving(before: float, after: float) -> float:
    return 1 - after / before


def _percent(fraction: float) -> str:
    return "0%" if abs(fraction) < 0.005 else f"{fraction:.0%}"


def _costliest(result: AnalysisRecord) -> list[WaitRecord]:
    least = result.cycles["written"] / 200
    return sorted(
        (wait for wait in result.waits if wait.stall_cycles >= least), key=lambda w: -w.stall_cycles
    )


def answer(result: AnalysisRecord) -> str:
    """The finding in a sentence or two."""
    written, counted = result.cycles["written"], result.cycles["counted"]
    costliest = _costliest(result)
    text = "No wait stalls this kernel noticeably."
    if costliest:
        wait = costliest[0]
        text = (
            f"The {counts(wait.written)} at line {wait.line} stalls for {cycles(wait.stall_cycles)} "
            f"of a wave's {cycles(written)} cycles ({share(wait.stall_cycles, written)})."
        )
    if result.verdict == "unsafe":
        return f"The kernel is unsafe as written; fix that first. {text}"
    if _saving(written, counted) >= _NOTICEABLE:
        return f"{text} Counted waits save {_percent(_saving(written, counted))}."
    if result.verdict == "unknown":
        return f"{text} The verdict is unknown, and loosening the waits that allow it saves nothing."
    alone = result.by_workgroups_per_cu[1]
    if _saving(alone.written, alone.counted) >= _WORTH_REPORTING:
        return f"{text} Counted waits save {_gain(alone)} for a lone workgroup, but nothing here."
    stalls = result.runs["counted"].stalls
    cause = max(stalls, key=stalls.__getitem__)
    return f"{text} Counted waits save nothing. The largest cause is {cause} ({parts.MEANINGS[cause]})."


def _modes(result: AnalysisRecord) -> list[str]:
    has_launch = result.runs["written"].launch_cycles is not None
    loops = result.runs["written"].loops
    hot = max(range(len(loops)), key=lambda k: loops[k].trips * loops[k].trip_cycles, default=None)
    header = ["waits", "wave's life", "vs written", "CU per workgroup"]
    header += ["launch"] * has_launch + ([] if hot is None else [f"trip of loop at line {loops[hot].line}"])
    rows = []
    for mode, run in result.runs.items():
        change = "" if mode == "written" else f"{run.cycles / result.cycles['written'] - 1:+.1%}"
        row = [mode, cycles(run.cycles), change, cycles(run.cycles_per_workgroup)]
        row += [cycles(run.launch_cycles or 0)] * has_launch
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
    shown = costliest[:_MOST_WAITS]
    shown += [
        wait
        for wait in costliest[_MOST_WAITS:]
        if (wait.gain_cycles or 0) > _NOTICEABLE * result.cycles["written"]
    ]
    if not shown:
        return []
    rows = []
    for wait in shown:
        is_tight = wait.loosest == wait.written and wait.written.counters
        advice = "as written" if is_tight else counts(wait.loosest, "no wait")
        gain = "" if wait.gain_cycles is None else cycles(max(wait.gain_cycles, 0))
        stall = cycles(wait.stall_cycles), share(wait.stall_cycles, result.cycles["written"])
        rows.append(
            (str(wait.line), counts(wait.written), *stall, advice, gain, parts.short_source(wait.source))
        )
    heading = "loosest safe" if result.verdict == "safe" else "loosest"
    header, *lines = table(("line", "wait", "stall", "share", heading, "gain", "source"), rows, "><>><><")
    explained = ["", header]
    for wait, line in zip(shown, lines, strict=True):
        kept = f" Kept: {wait.kept}." if wait.kept else ""
        explained += [
            line,
            *wrap(f"Held by {parts.holders(wait.held_by)}; {_reason(wait, proof)}.{kept}", " " * 8),
        ]
    return explained


def _gain(lifetimes: Lifetimes) -> str:
    return _percent(_saving(lifetimes.written, lifetimes.counted))


def _conditions(result: AnalysisRecord) -> list[str]:
    memory = ", ".join(f"{name} {cycles(o.written)} ({_gain(o)})" for name, o in result.by_memory.items())
    lines = wrap(f"A wave's life by memory profile (and what counted waits save): {memory}.", "  ", "")
    by_count = result.by_workgroups_per_cu
    if len(by_count) > 1:
        most = max(by_count)
        alone, full = (_saving(by_count[n].written, by_count[n].counted) for n in (1, most))
        text = f"Counted waits save {_percent(alone)} with 1 workgroup on the CU, "
        text += f"and {_percent(full)} with {most}"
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
        return ["Verdict: safe, and no wait can be loosened."]
    return [
        f"Verdict: safe, also with {count(changed, 'wait')} loosened; `waitsim relax` writes that variant."
    ]


def report(result: AnalysisRecord) -> str:
    written, proof = result.runs["written"], result.check.proof
    causes = sorted(written.stalls.items(), key=lambda item: -item[1])[:_MOST_CAUSES]
    spent = ", ".join(
        f"{cause} {share(n, written.cycles)}" for cause, n in causes if n >= written.cycles / 200
    )
    conflicts = f" Bank conflicts add {cycles(written.lds_conflict_cycles)} LDS cycles a wave." * bool(
        written.lds_conflict_cycles
    )
    return "\n".join(
        [
            *parts.heading(result.setup),
            "",
            *wrap(answer(result)),
            "",
            *_modes(result),
            *_wait_lines(result, proof),
            "",
            *_verdict(result, proof),
            *wrap(f"Time as written: {spent}.{conflicts}", "  ", ""),
            *_conditions(result),
            *parts.footnotes(result.setup),
        ]
    )
