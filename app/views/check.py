"""The terminal report of a proof: diagnostics as a compiler prints them, then the waits and barriers."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Sequence

from waitsim.sim.proof.records import Finding, Severity, WaitReport
from waitsim.sim.proof.report.checks import CheckRecord, KernelCheck
from waitsim.views.text import count, shorten, wrap
from waitsim.views.waits import counts

_MOST_FINDINGS = 6  # of each severity
_MOST_WAITS = 32
_MOST_BARRIERS = 16
_MOST_LINES = 8
_LEVELS = {Severity.HAZARD: "error", Severity.DOUBT: "unknown", Severity.WARNING: "warning"}


def report(check: CheckRecord, everything: bool = False) -> str:
    sections = []
    for kernel_check in check.kernels:
        sections += [
            diagnostics(kernel_check, everything),
            _waits(kernel_check, everything),
            _barriers(kernel_check, everything),
            [
                _summary(kernel_check),
                *wrap("; ".join(a.rstrip(".") for a in kernel_check.assumptions) + ".", "  ", "Assumed: "),
            ],
        ]
    if len(check.kernels) > 1:
        sections.append([f"{check.input}: {check.verdict} ({count(len(check.kernels), 'kernel')})"])
    return "\n\n".join("\n".join(lines) for lines in sections if lines) or f"{check.error}"


def report_of_several(checks: Sequence[CheckRecord], skipped: Sequence[str], everything: bool = False) -> str:
    lines = []
    for check in checks:
        if check.error is not None:
            lines.append(f"{check.error} [not checked]")
        elif everything:
            lines += [report(check, everything), ""]
        else:
            for kernel_check in check.kernels:
                lines += [*diagnostics(kernel_check, everything), _summary(kernel_check)]
    tally = Tally("not checked" if check.error else check.verdict.value for check in checks)
    totals = ", ".join(
        f"{tally[name]} {name}" for name in ("safe", "unsafe", "unknown", "not checked") if tally[name]
    )
    foreign = f"; skipped {count(len(skipped), 'file')} of non-AMD code" if skipped else ""
    return "\n".join([*lines, "", f"{count(len(checks), 'input')}: {totals}{foreign}"])


def diagnostics(check: KernelCheck, everything: bool = False) -> list[str]:
    """Findings that one change would settle are shown once, unless `everything` is wanted."""
    lines = []
    for severity in Severity:
        groups: dict[object, list[Finding]] = {}
        for finding in check.findings:
            if finding.severity is severity:
                key = (
                    finding
                    if everything or finding.other_line is None
                    else (finding.kind, finding.fix_line, finding.fix_count[0])
                )
                groups.setdefault(key, []).append(finding)
        shown = list(groups.values())[: None if everything else _MOST_FINDINGS]
        for group in shown:
            lines += _diagnostic(check, group)
        if hidden := sum(map(len, groups.values())) - sum(map(len, shown)):
            lines.append(f"{check.kernel.path}: note: {count(hidden, f'more {severity}')} (--all)")
    return lines


def _diagnostic(check: KernelCheck, group: Sequence[Finding]) -> list[str]:
    # The one that asks the most of the fix is shown, so that its fix settles them all.
    finding, path = min(group, key=lambda finding: finding.fix_count), check.kernel.path
    lines = [
        f"{path}:{finding.line}: {_LEVELS[finding.severity]}: {finding.message} [{finding.kind}]",
        _quote(check, finding.index),
    ]
    if finding.other_index not in (None, finding.index) and finding.other_index is not None:
        lines += [
            f"{path}:{finding.other_line}: note: {finding.other_message}",
            _quote(check, finding.other_index),
        ]
    if finding.fix is not None and finding.fix_index is not None:
        lines.append(f"{path}:{finding.fix_line}: note: {finding.fix}")
        if finding.fix_index != finding.index:
            lines.append(_quote(check, finding.fix_index))
    if len(group) > 1:
        pairs = [
            f"{f.line}" if f.line == f.other_line else f"{f.line} with {f.other_line}"
            for f in group
            if f is not finding
        ]
        more = f" and {len(pairs) - _MOST_LINES} more" if len(pairs) > _MOST_LINES else ""
        lines.append(f"{path}: note: also at line {', '.join(pairs[:_MOST_LINES])}{more} (--all)")
    return lines


def _quote(check: KernelCheck, index: int) -> str:
    instruction, source = check.kernel.instructions[index], check.source(index)
    return f"{instruction.line:>6} | {shorten(instruction.text, 100)}" + (f"  ; {source}" if source else "")


def _is_notable(wait: WaitReport) -> bool:
    return wait.loosest != wait.written


def _waits(check: KernelCheck, everything: bool) -> list[str]:
    waits = sorted(check.proof.waits.values(), key=lambda wait: wait.line)
    shown = (
        waits
        if everything or len(waits) <= _MOST_WAITS
        else [w for w in waits if _is_notable(w)][:_MOST_WAITS]
    )
    if not shown:
        return [f"Each of the {len(waits)} waits is as loose as it can be (--all says why)."] if waits else []
    rows = [("line", "written", "loosest", "why")]
    for wait in shown:
        why = wait.reason + (
            f". Kept as written: {wait.kept}" if wait.kept and wait.kept != wait.reason else ""
        )
        rows.append(
            (str(wait.line), counts(wait.written), counts(wait.loosest) if _is_notable(wait) else "=", why)
        )
    rest = [f"  {count(len(waits) - len(shown), 'more wait')} (--all)"] if len(shown) < len(waits) else []
    return ["Waits, each with all the others as written:", *rows_with_text(rows), *rest]


def _barriers(check: KernelCheck, everything: bool) -> list[str]:
    barriers = list(check.proof.barriers.values())
    shown = (
        barriers if everything or len(barriers) <= _MOST_BARRIERS else [b for b in barriers if not b.needed]
    )
    if not shown:
        return [f"Each of the {len(barriers)} barriers is needed (--all says why)."] if barriers else []
    rows = [(str(barrier.line), "yes" if barrier.needed else "no", barrier.reason) for barrier in shown]
    rest = [f"  {len(barriers) - len(shown)} more are needed (--all)"] if len(shown) < len(barriers) else []
    return ["Barriers:", *rows_with_text([("line", "needed", "why"), *rows]), *rest]


def rows_with_text(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table whose first column is a number, and whose last is wrapped."""
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]) - 1)]
    lines = []
    for number, *cells, text in rows:
        head = "  ".join(["", number.rjust(widths[0]), *map(str.ljust, cells, widths[1:]), ""])
        lines += wrap(text, " " * len(head), head)
    return lines


def _summary(check: KernelCheck) -> str:
    proof = check.proof
    found = [(proof.hazards, "hazard"), (proof.doubts, "doubt"), (proof.warnings, "warning")]
    looser = sum(wait.allowed != wait.written for wait in proof.waits.values())
    parts = [count(len(findings), noun) for findings, noun in found if findings]
    parts += [
        count(proof.instructions, "instruction"),
        count(len(proof.waits), "wait") + (f", {looser} could be looser" if looser else ""),
    ]
    if spare := sum(barrier.removable for barrier in proof.barriers.values()):
        parts.append(f"{count(spare, 'barrier')} could be removed")
    return f"{check.kernel.path}: {proof.verdict}: {shorten(check.kernel.name, 60)} ({'; '.join(parts)})"
