"""The terminal report of a proof: diagnostics as a compiler prints them, then the waits and barriers."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Iterable, Sequence

from waitsim.sim.proof.records import Finding, Severity, WaitReport
from waitsim.sim.proof.report.causes import RootCause
from waitsim.sim.proof.report.checks import CheckRecord, KernelCheck, UncheckedKernel
from waitsim.views.text import count, shorten, table, wrap
from waitsim.views.waits import counts

MOST_KERNELS_IN_FULL = 8  # of one input; more get no tables of waits and barriers
_MOST_CAUSES = 6  # of each severity
_MOST_WAITS = 32
_MOST_BARRIERS = 16
_MOST_LINES = 8
_LEVELS = {Severity.HAZARD: "error", Severity.DOUBT: "unknown", Severity.WARNING: "warning"}


def report(check: CheckRecord, everything: bool = False) -> str:
    if not is_shown_in_full(check):
        return "\n".join([*brief(check, everything), "", total_of_one(check)])
    sections = _sections(check, everything)
    if len(check.kernels) + len(check.unchecked) > 1:
        sections.append([total_of_one(check)])
    return "\n\n".join("\n".join(lines) for lines in sections) or f"{check.error}"


def is_shown_in_full(check: CheckRecord) -> bool:
    return len(check.kernels) + len(check.unchecked) <= MOST_KERNELS_IN_FULL


def _sections(check: CheckRecord, everything: bool) -> list[list[str]]:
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
    return [lines for lines in (*sections, [*map(_not_checked, check.unchecked)]) if lines]


def brief(check: CheckRecord, everything: bool = False) -> list[str]:
    """The causes and a line for each kernel, for an input or a part of one."""
    lines = [f"{check.error} [not checked]"] if check.is_bad_input else []
    if everything:
        return lines + [line for section in _sections(check, everything) for line in (*section, "")]
    for kernel_check in check.kernels:
        lines += [*diagnostics(kernel_check), _summary(kernel_check)]
    return [*lines, *map(_not_checked, check.unchecked)]


def _not_checked(kernel: UncheckedKernel) -> str:
    accepted = ", which the baseline accepts" if kernel.is_accepted else ""
    return f"{kernel.reason} [{_name(kernel.name)} is not checked{accepted}]"


def total_of_one(check: CheckRecord) -> str:
    kernels = count(len(check.kernels) + len(check.unchecked), "kernel")
    detail = "" if is_shown_in_full(check) and not check.unchecked else f": {_kernel_tally([check])}"
    return "\n".join(
        [*_closest([check]), f"{check.input}: {check.verdict} ({kernels}{detail}){_new([check])}"]
    )


def totals(checks: Sequence[CheckRecord], skipped: Sequence[str], unwanted: Sequence[str]) -> str:
    inputs = _tally("not checked" if check.error else check.verdict for check in checks)
    kernels = sum(len(check.kernels) + len(check.unchecked) for check in checks)
    has_several = any(len(check.kernels) + len(check.unchecked) > 1 for check in checks)
    within = f" ({count(kernels, 'kernel')}: {_kernel_tally(checks)})" if has_several else ""
    foreign = f"; skipped {count(len(skipped), 'file')} of non-AMD code" if skipped else ""
    foreign += f"; skipped {count(len(unwanted), 'file')} of other GPUs or kernels" if unwanted else ""
    return "\n".join(
        [*_closest(checks), f"{count(len(checks), 'input')}: {inputs}{within}{foreign}{_new(checks)}"]
    )


def _tally(outcomes: Iterable[str]) -> str:
    tally = Tally(map(str, outcomes))
    return ", ".join(
        f"{tally[name]:,} {name}" for name in ("safe", "unsafe", "unknown", "not checked") if tally[name]
    )


def _kernel_tally(checks: Sequence[CheckRecord]) -> str:
    verdicts = [kernel.proof.verdict for check in checks for kernel in check.kernels]
    return _tally([*verdicts, *("not checked" for check in checks for _ in check.unchecked)])


def _new(checks: Sequence[CheckRecord]) -> str:
    """What a baseline leaves, if it accepts anything."""
    tally: Tally[bool] = Tally(kernel.is_accepted for check in checks for kernel in check.unchecked)
    for cause in (cause for check in checks for cause in check.causes):
        tally[cause.is_accepted] += len(cause.findings)
    return f"; {count(tally[False], 'new finding')}, {tally[True]:,} in the baseline" if tally[True] else ""


def _closest(checks: Sequence[CheckRecord]) -> list[str]:
    """Where to start, when several kernels have hazards."""
    closest = []
    for kernel in (kernel for check in checks for kernel in check.kernels):
        measured = (cause for cause in kernel.causes if cause.distance_cycles is not None)
        if cause := next((cause for cause in measured if cause.severity is Severity.HAZARD), None):
            place = f"{kernel.kernel.path}:{cause.first.line}"
            closest.append((cause.distance_cycles, place, str(cause.first.kind), _name(kernel.kernel.name)))
    if len(closest) < 2:
        return []
    rows = [(f"{cycles:,}", *rest) for cycles, *rest in sorted(closest)[:_MOST_CAUSES]]
    title = "The closest hazards, by the model's cycles from completion to use:"
    return [title, *table(("cycles", "place", "kind", "kernel"), rows, "><<<"), ""]


def diagnostics(check: KernelCheck, everything: bool = False) -> list[str]:
    """Each cause once. With `everything`, also its other findings, and those that a baseline accepts."""
    lines = []
    for severity in Severity:
        causes = [c for c in check.causes if c.severity is severity and (everything or not c.is_accepted)]
        shown = causes[: None if everything else _MOST_CAUSES]
        for cause in shown:
            lines += _diagnostic(check, cause, everything)
        if hidden := causes[len(shown) :]:
            findings = count(sum(len(cause.findings) for cause in hidden), str(severity))
            lines.append(
                f"{check.kernel.path}: note: {count(len(hidden), 'more cause')}, of {findings} (--all)"
            )
    return lines


def distance_in_words(cycles: int) -> str:
    if cycles < 0:
        return f"in the model the use comes {count(-cycles, 'cycle')} before the completion"
    return (
        f"in the model the use comes {count(cycles, 'cycle')} after the completion, which nothing guarantees"
    )


def other_pairs(cause: RootCause) -> str:
    """For example `3 more hazards, at lines 7 with 2, 8 with 3, 9 with 3`."""
    others = sorted(cause.findings[1:], key=lambda finding: finding.index)
    pairs = [
        f"{f.line}" if f.other_line in (None, f.line) else f"{f.line} with {f.other_line}" for f in others
    ]
    listed = ", ".join(pairs[:_MOST_LINES]) + ", ..." * (len(pairs) > _MOST_LINES)
    return f"{count(len(others), f'more {cause.severity}')}, at line{'s' * (len(pairs) > 1)} {listed}"


def _diagnostic(check: KernelCheck, cause: RootCause, everything: bool) -> list[str]:
    finding, path = cause.first, check.kernel.path
    lines = _finding(check, finding, cause.is_accepted)
    if cause.fix is not None and cause.fix_index is not None:
        lines.append(f"{path}:{cause.fix_line}: note: {cause.fix}")
        if cause.fix_index != finding.index:
            lines.append(_quote(check, cause.fix_index))
    if finding.witness is not None:
        lines.append(f"{path}: note: it happens with {finding.witness}")
    if len(cause.findings) > 1:
        relation = "the same change fixes" if cause.fix else "the same cause has"
        lines.append(f"{path}: note: {relation} {other_pairs(cause)}{'' if everything else ' (--all)'}")
    if cause.distance_cycles is not None:
        lines.append(f"{path}: note: {distance_in_words(cause.distance_cycles)}")
    for other in cause.findings[1:] if everything else ():
        lines += _finding(check, other, cause.is_accepted)
    return lines


def _finding(check: KernelCheck, finding: Finding, is_accepted: bool) -> list[str]:
    path, level = check.kernel.path, "accepted" if is_accepted else _LEVELS[finding.severity]
    lines = [
        f"{path}:{finding.line}: {level}: {finding.message} [{finding.kind}]",
        _quote(check, finding.index),
    ]
    if finding.other_index not in (None, finding.index) and finding.other_index is not None:
        lines += [
            f"{path}:{finding.other_line}: note: {finding.other_message}",
            _quote(check, finding.other_index),
        ]
    return lines


def _name(kernel: str) -> str:
    """A library's kernels differ at the end of their names as often as at the start."""
    return kernel if len(kernel) <= 100 else f"{kernel[:58]}...{kernel[-39:]}"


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
    if len(check.causes) < len(check.findings):
        parts = [f"{', '.join(parts)} from {count(len(check.causes), 'cause')}"]
    if accepted := sum(len(cause.findings) for cause in check.causes if cause.is_accepted):
        parts.append(f"{'all' if accepted == len(check.findings) else accepted} in the baseline")
    parts += ["at guessed shapes"] * proof.has_guessed_tiles
    parts += [
        count(proof.instructions, "instruction"),
        count(len(proof.waits), "wait") + (f", {looser} could be looser" if looser else ""),
    ]
    if spare := sum(barrier.removable for barrier in proof.barriers.values()):
        parts.append(f"{count(spare, 'barrier')} could be removed")
    return f"{check.kernel.path}: {proof.verdict}: {_name(check.kernel.name)} ({'; '.join(parts)})"
