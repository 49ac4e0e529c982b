"""The terminal report of one run, and the parts of it that other reports share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from waitsim.sim.ir.edit import MadeMove
from waitsim.sim.launch.settled import show_shape
from waitsim.sim.timing.setup import Setup
from waitsim.sim.timing.summary import LoopRecord, SimulationRecord
from waitsim.sim.timing.waits import Holder
from waitsim.views.text import count, shorten, table, wrap
from waitsim.views.waits import counts

MOST_WAITS = 5
_MOST_LOOPS = 3
_BAR_WIDTH = 30
MEANINGS = {
    "issue": "running its own instructions",
    "valu": "the VALU is taken",
    "matrix": "the matrix pipe is busy",
    "lds_queue": "the LDS queue is full",
    "vmem_queue": "the memory queue is full: bandwidth",
    "vmcnt": "waiting for global memory",
    "lgkmcnt": "waiting for LDS or scalar loads",
    "barrier": "waiting for other waves",
    "drain": "last stores, after s_endpgm",
}


def cycles(number: float) -> str:
    return f"{number:,.0f}"


def share(part: float, whole: float) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def short_source(source: str | None) -> str:
    """Cut from the left, so that the line number stays."""
    name = PurePath(source).name if source else ""
    return name if len(name) <= 28 else "..." + name[-25:]


def heading(setup: Setup) -> list[str]:
    grid = f" of a {show_shape(setup.grid)} grid" if setup.grid else ""
    return [
        f"{shorten(setup.kernel, 60)} on {setup.gpu} ({setup.arch}), memory '{setup.memory}'",
        *wrap(
            f"{show_shape(setup.workgroup)} work-items, {setup.vgprs} VGPRs, "
            f"{setup.lds_bytes:,} bytes of LDS; "
            f"{count(setup.workgroups_per_cu, 'workgroup')} a CU, {setup.residency}; "
            f"workgroup id {show_shape(setup.workgroup_id, 0)}{grid}"
        ),
    ]


def footnotes(setup: Setup) -> list[str]:
    lines = []
    if setup.unknown_opcodes:
        opcodes = shorten(", ".join(setup.unknown_opcodes), 300)
        lines += wrap(f"{opcodes} (counted as one plain issue each)", "  ", "Unknown opcodes: ")
    if setup.assumptions:
        lines += wrap("; ".join(note.rstrip(".") for note in setup.assumptions) + ".", "  ", "Assumed: ")
    return ["", *lines] if lines else []


def stall_table(stalls: Mapping[str, float]) -> list[str]:
    total = sum(stalls.values())
    rows = [
        (
            cause,
            cycles(amount),
            share(amount, total),
            "#" * round(_BAR_WIDTH * amount / total),
            MEANINGS[cause],
        )
        for cause, amount in sorted(stalls.items(), key=lambda item: -item[1])
        if amount >= total / 200
    ]
    return table(("cause", "cycles", "share", "", ""), rows, "<>><<")


def loop_lines(loops: Sequence[LoopRecord]) -> list[str]:
    costliest = sorted(loops, key=lambda loop: -loop.trips * loop.trip_cycles)[:_MOST_LOOPS]
    return [
        f"Loop at lines {loop.line}-{loop.last_line}: "
        f"{count(round(loop.trips), 'trip')} of {cycles(loop.trip_cycles)} cycles."
        for loop in costliest
    ]


def holders(held_by: Sequence[Holder]) -> str:
    if not held_by:
        return ""
    lines = ", ".join(str(holder.line) for holder in held_by[:3]) + (", ..." if len(held_by) > 3 else "")
    return f"{held_by[0].text.split()[0]} at {'lines' if len(held_by) > 1 else 'line'} {lines}"


def moved_lines(moves: Sequence[MadeMove]) -> list[str]:
    lines = []
    for move in moves:
        waits = "".join(
            f"; line {line} becomes {text.removeprefix('s_waitcnt ')}" for line, text in move.waits.items()
        )
        lines += wrap(
            f"Moved line {move.line} after line {move.after_line}: {move.instruction}{waits}.", "  ", ""
        )
    return lines


def move_gain(gain_percent: float, noise_percent: float = 0.0) -> str:
    noise = f", which is within the noise of {noise_percent:.1f}%" * (abs(gain_percent) < noise_percent)
    way = "less" if gain_percent >= 0 else "more"
    return f"That takes {abs(gain_percent):.1f}% {way} time than unmoved{noise}."


def report(result: SimulationRecord) -> str:
    launch = "" if result.launch_cycles is None else f", and the launch {cycles(result.launch_cycles)}"
    lines = [
        *heading(result.setup),
        "",
        *wrap(
            f"With {result.wait_mode} waits a wave lives {cycles(result.cycles)} cycles. "
            f"A workgroup takes the CU {cycles(result.cycles_per_workgroup)}{launch}."
        ),
        *loop_lines(result.loops),
    ]
    if result.lds_conflict_cycles:
        lines.append(f"Bank conflicts add {cycles(result.lds_conflict_cycles)} LDS cycles for each wave.")
    if result.move_gain_percent is not None:
        lines += [
            *moved_lines(result.moved),
            *wrap(move_gain(result.move_gain_percent, result.run.noise_percent)),
        ]
    if result.verdict is not None:
        advice = (
            "" if result.verdict == "safe" else " These cycles may belong to a race: see `waitsim check`."
        )
        lines.append(f"Verdict on these waits: {result.verdict}.{advice}")
    lines += ["", *stall_table(result.stalls)]
    stalling = sorted((w for w in result.waits if w.stall_cycles >= 0.5), key=lambda w: -w.stall_cycles)
    rows = [
        (
            str(wait.line),
            counts(wait.written),
            cycles(wait.stall_cycles),
            share(wait.stall_cycles, result.cycles),
            holders(wait.held_by),
            short_source(wait.source),
        )
        for wait in stalling[:MOST_WAITS]
    ]
    if rows:
        lines += ["", *table(("line", "wait", "stall", "share", "held by", "source"), rows, "><>><<")]
    if result.simulated_instructions < result.instructions:
        simulated = f"{result.simulated_instructions:,} of {result.instructions:,}"
        lines += ["", f"Skipped ahead: {simulated} instructions were simulated (--exact runs all)."]
    return "\n".join(lines + footnotes(result.setup))
