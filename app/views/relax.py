"""The terminal report of `relax`."""

from __future__ import annotations

from waitsim.sim.proof.records import Verdict
from waitsim.sim.transform.relax import RelaxationRecord
from waitsim.views.check import diagnostics, rows_with_text
from waitsim.views.simulate import cycles, footnotes, heading, move_gain, moved_lines
from waitsim.views.text import count, wrap


def report(result: RelaxationRecord) -> str:
    sections = [
        heading(result.setup),
        _not_safe(result),
        _changes(result),
        _kept(result),
        _moved(result),
        _moves(result),
        _outcome(result),
    ]
    return "\n".join(["\n\n".join("\n".join(lines) for lines in sections if lines), *footnotes(result.setup)])


def _short(text: str) -> str:
    return text.removeprefix("s_waitcnt ")


def _not_safe(result: RelaxationRecord) -> list[str]:
    if result.verdict is Verdict.SAFE:
        return []
    if result.lacks_only_the_shape:
        advice = "The shape is a guess, so only what holds for every shape was changed; give --workgroup."
        return [*diagnostics(result.check), *wrap(advice)]
    what = "hazards" if result.verdict is Verdict.UNSAFE else "doubts"
    advice = f"The kernel is and stays {result.verdict}: nothing that affects its {what} was changed."
    return [*diagnostics(result.check), advice]


def _changes(result: RelaxationRecord) -> list[str]:
    rows = [
        (str(change.line), _short(change.before), _short(change.after), change.reason)
        for change in result.changes
    ]
    return ["Changed:", *rows_with_text([("line", "before", "after", "why"), *rows])] if rows else []


def _kept(result: RelaxationRecord) -> list[str]:
    rows = [(str(kept.line), _short(kept.instruction), kept.reason) for kept in result.kept]
    return ["Left as written:", *rows_with_text([("line", "written", "why"), *rows])] if rows else []


def _moved(result: RelaxationRecord) -> list[str]:
    if result.why_none_moved:
        return [f"Nothing was moved: {result.why_none_moved}."]
    gain = result.move_gain_percent
    return [*moved_lines(result.moved), *([] if gain is None else [move_gain(gain)])]


def _moves(result: RelaxationRecord) -> list[str]:
    rows = [
        (
            str(move.line),
            f"before line {move.before_line}, as {_short(move.instruction)}",
            _gain(move.gain_percent),
        )
        for move in result.moves
    ]
    return (
        [
            "Earlier than their first use (not moved):",
            *rows_with_text([("line", "could move", "would gain"), *rows]),
        ]
        if rows
        else []
    )


def _gain(percent: float) -> str:
    return f"{percent:.1f}% of the time" if percent >= 0.05 else "nothing"


def _outcome(result: RelaxationRecord) -> list[str]:
    before, after, gain = result.cycles_before, result.cycles_after, result.gain_percent
    wrote = f"Wrote {result.output}" if result.output else "The result is in .text"
    wrote += f" (with {' and '.join(result.companions)})" if result.companions else ""
    if not result.changes and not result.moved:
        timed = "" if before is None else f" {cycles(before)} cycles a wave, simulated."
        return [f"{wrote}, unchanged: nothing more can be loosened.{timed}"]
    proved = "proved safe again" if result.verdict is Verdict.SAFE else "with no new hazard or doubt"
    return [
        f"{wrote}: {count(len(result.changes) + len(result.moved), 'change')}, {proved}.",
        "The kernel could not be simulated, so the gain is not known."
        if before is None or after is None or gain is None
        else f"Simulated: {abs(gain):.1f}% {'less' if gain >= 0 else 'more'} time. "
        f"Cycles a wave: {cycles(before)} -> {cycles(after)}.",
        *wrap("; ".join(result.check.proof.assumptions) + ".", "  ", "The proof holds for: "),
    ]
