"""The lists above a page's timeline: hazards, advice, units, source lines, differences and disagreements."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from waitsim.base.arrays import Floats
from waitsim.sim.advice.records import Advice, Difference, SourceCycles
from waitsim.sim.ir.records import Kernel
from waitsim.sim.proof.report.causes import RootCause
from waitsim.sim.proof.report.checks import KernelCheck
from waitsim.views import diagnosis
from waitsim.views.check import other_pairs
from waitsim.views.simulate import cycles, share
from waitsim.views.text import count
from waitsim.views.timeline.alignment import Pair, is_changed
from waitsim.views.timeline.model import BarCard, BarRow, CardEntry, EntryCard, Place, Quote

_MOST_ROWS = 8
_MOST_CHANGED_PAIRS = 6


def sentence(text: str) -> str:
    """A register or an opcode keeps its case."""
    first = text.partition(" ")[0]
    return (text[0].upper() + text[1:] if first.isalpha() else text).rstrip(".") + "."


def fix_at_its_line(cause: RootCause) -> str:
    """The fix, naming the line that the terminal report quotes under it."""
    fix = cause.fix or ""
    for noun in ("wait", "barrier", "instruction"):
        fix = fix.replace(f"this {noun}", f"the {noun} at line {cause.fix_line}")
    return fix


def findings(check: KernelCheck) -> EntryCard:
    entries = []
    for cause in check.causes:
        finding = cause.first
        quotes = [Quote("at", Place(finding.index))]
        if finding.other_index is not None and finding.other_index != finding.index:
            quotes.append(Quote("with", Place(finding.other_index), sentence(finding.other_message or "")))
        if cause.fix_index is not None:
            quotes.append(Quote("fix", Place(cause.fix_index), sentence(fix_at_its_line(cause))))
        more = f"The same cause has {other_pairs(cause)}." if len(cause.findings) > 1 else ""
        more += f" It happens with {finding.witness}." if finding.witness else ""
        badge = str(cause.severity)
        entries.append(CardEntry(badge, badge, sentence(finding.message), more, tuple(quotes)))
    tally = [
        (check.proof.hazards, "hazard"),
        (check.proof.doubts, "doubt"),
        (check.proof.warnings, "warning"),
    ]
    found = ", ".join(count(len(own), noun) for own, noun in tally if own)
    return EntryCard("Ordering", f"{found}, from {count(len(entries), 'cause')}", tuple(entries))


def places_of(kernel: Kernel, lines: Iterable[int], listing: int = 0) -> tuple[Place, ...]:
    indices = {
        instruction.line: index for index, instruction in reversed(list(enumerate(kernel.instructions)))
    }
    return tuple(Place(indices[line], listing) for line in lines if line in indices)


def advice(kernel: Kernel, items: Sequence[Advice]) -> EntryCard:
    entries = (
        CardEntry(
            diagnosis.gain(item),
            "proved" if item.is_edit else "bound",
            sentence(item.title),
            item.message,
            places=places_of(kernel, item.lines),
        )
        for item in items
    )
    hint = "Each gain is a run without that one cause. Green ones are edits that waitsim has proved."
    return EntryCard("What to change", hint, tuple(entries))


def units(busy: Sequence[tuple[str, float]], is_traced: bool) -> BarCard:
    rows = (
        BarRow(diagnosis.unit_name(unit).removeprefix("the "), (f"{part:.0%}",), {"": part})
        for unit, part in busy
    )
    basis = "the model's work, in the measured time" if is_traced else "predicted"
    return BarCard("How busy each unit is", basis, (), tuple(rows), 1.0)


def source_lines(kernel: Kernel, rows: Sequence[SourceCycles], by_index: Floats, basis: str) -> BarCard:
    """A source line links to its costliest instruction."""
    life, shown = sum(row.cycles for row in rows), []
    for row in rows[:_MOST_ROWS] if any(row.source for row in rows) else ():
        if row.cycles >= life / 200:
            place = max(places_of(kernel, row.lines), key=lambda place: by_index[place.index], default=None)
            name = diagnosis.source_name(row.source) if row.source else "(no line)"
            shown.append(BarRow(name, (cycles(row.cycles), share(row.cycles, life)), row.stalls, place))
    return BarCard("A wave's cycles by source line", basis, (), tuple(shown), rows[0].cycles if rows else 1)


def disagreements(kernel: Kernel, measured: Floats, predicted: Floats) -> BarCard:
    errors = predicted - measured
    worst = [int(index) for index in np.argsort(-np.abs(errors))[:_MOST_ROWS] if abs(errors[index]) >= 1]
    rows = (
        BarRow(
            f"{kernel.instructions[index].line}: {kernel.instructions[index].text}",
            (cycles(measured[index]), cycles(predicted[index]), f"{errors[index]:+,.0f}"),
            {"": abs(float(errors[index]))},
            Place(index),
        )
        for index in worst
    )
    hint = "A wave's cycles. Pick a row, then show it in the timeline."
    most = float(np.abs(errors).max(initial=1))
    return BarCard(
        "Rows that disagree most", hint, ("measured", "predicted", "difference"), tuple(rows), most
    )


def differences(kernels: Sequence[Kernel], pairs: Sequence[Pair], costs: Sequence[Difference]) -> EntryCard:
    a, b = kernels
    changed = [pair for pair in pairs if is_changed(a, b, pair)]
    hunks = sum(key for key, _ in itertools.groupby(pairs, lambda pair: is_changed(a, b, pair)))
    entries = []
    for difference in costs:
        places = places_of(a, difference.a_lines, 0) + places_of(b, difference.b_lines, 1)
        cost = difference.cost_percent
        badge, tone = (
            (difference.kind, "bound")
            if cost is None
            else (f"{cost:+.1f}%", "doubt" if cost > 0 else "proved")
        )
        entries.append(CardEntry(badge, tone, "", difference.message, places=places))
    if 0 < len(changed) <= _MOST_CHANGED_PAIRS:
        quotes = (
            Quote("AB"[side], Place(index, side))
            for pair in changed
            for side, index in enumerate(pair)
            if index is not None
        )
        entries.append(CardEntry("code", "bound", "", "The instructions that differ:", tuple(quotes)))
    hint = f"{count(len(changed), 'row')} of the listing, in {count(hunks, 'place')}"
    return EntryCard(
        "What differs", hint if changed else "The instructions are the same.", tuple(entries), True
    )


def changed_indices(kernels: Sequence[Kernel], pairs: Sequence[Pair], side: int) -> Mapping[int, str]:
    """Each instruction of one side that the other lacks, or has in another form."""
    changed = (pair for pair in pairs if is_changed(kernels[0], kernels[1], pair))
    return {
        index: "changed" if None not in pair else ("removed", "added")[side]
        for pair in changed
        if (index := pair[side]) is not None
    }
