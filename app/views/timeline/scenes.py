"""The scene of each kind of result."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePath

from waitsim.sim.advice.analysis import AnalysisRecord
from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.proof.records import Severity
from waitsim.sim.proof.report.causes import RootCause
from waitsim.sim.proof.report.checks import KernelCheck
from waitsim.sim.timing.account import Account
from waitsim.sim.timing.setup import Setup
from waitsim.sim.timing.summary import SimulationRecord, stalls_of
from waitsim.sim.timing.waits import WaitRecord
from waitsim.sim.timing.workload import Run
from waitsim.validation.comparison import ComparisonRecord
from waitsim.validation.records import ValidationRecord
from waitsim.views import analyze, compare, diagnosis, simulate, validate
from waitsim.views.simulate import cycles, share
from waitsim.views.timeline import cards, panels
from waitsim.views.timeline.alignment import aligned
from waitsim.views.timeline.model import Basis, Listing, Panel, Scene
from waitsim.views.waits import counts

_NO_WAIT = "no wait"
_LEAST_SHARE = 0.005  # of a wave's life, for a wait to count as costly


def _conditions(setup: Setup) -> str:
    first, *rest = simulate.heading(setup)
    return f"{first}; {' '.join(rest)}"


def _listing(name: str, run: Run, accounts: Mapping[str, Account]) -> Listing:
    remarks = {index: [_stalls(index, accounts)] for index in run.kernel.waits()}
    columns = {heading: account.row_cycles for heading, account in accounts.items()}
    loops = tuple((loop.first, loop.last) for loop in run.loops)
    first = next(iter(accounts.values()))
    shares = {index: float(first.stall_cycles[index] / first.lifetime) for index in remarks}
    worst = sorted(shares, key=lambda index: -shares[index])[: simulate.MOST_WAITS]
    costliest = {index: shares[index] for index in worst if shares[index] >= _LEAST_SHARE}
    return Listing(name, run.kernel, run.account.hits, columns, loops, costliest, remarks=remarks)


def _stalls(index: int, accounts: Mapping[str, Account]) -> str:
    stalls = [
        (heading, account.stall_cycles[index], account.lifetime) for heading, account in accounts.items()
    ]
    listed = ", ".join(f"{heading} {cycles(stall)} ({share(stall, life)})" for heading, stall, life in stalls)
    return f"Stall cycles: {listed}."


def of_simulation(result: SimulationRecord) -> Scene:
    warning = "" if result.verdict in (None, "safe") else f" The verdict on these waits is {result.verdict}."
    return Scene(
        result.setup.kernel,
        f"With {result.wait_mode} waits a wave lives {cycles(result.cycles)} cycles.{warning}",
        (_conditions(result.setup),),
        (panels.predicted(f"{result.wait_mode} waits", result.subject, result.run),),
        (_listing("", result.run, {"predicted": result.run.account}),),
        simulate.report(result),
        (result.setup.input,),
        result.verdict,
    )


def _modes(result: AnalysisRecord) -> list[str]:
    """An unsafe kernel is shown no looser waits: those hold only while it stays as broken as it is."""
    return [mode for mode in result.runs if mode != "counted" or result.verdict != "unsafe"]


def of_analysis(result: AnalysisRecord) -> Scene:
    """Variants with the same waits share a panel."""
    alike: dict[tuple[Wait, ...], list[str]] = {}
    for mode in _modes(result):
        alike.setdefault(tuple(result.runs[mode].run.kernel.waits().values()), []).append(mode)
    runs = {f"{' = '.join(modes)} waits": result.runs[modes[0]] for modes in alike.values()}
    shown = [panels.predicted(name, simulation.subject, simulation.run) for name, simulation in runs.items()]
    kernel, measured, written = result.check.kernel, result.measured, result.runs["written"].run
    by_source = cards.source_lines(kernel, result.by_source, written.account.row_cycles, "predicted")
    if measured:
        why = "validate draws the traced waves"
        shown.insert(0, Panel("", Basis.MEASURED, stalls_of(measured.account), omissions=(why,)))
        by_source = cards.source_lines(kernel, measured.by_source, measured.account.row_cycles, "measured")
    lists = (cards.findings(result.check), cards.advice(kernel, result.advice))
    return Scene(
        result.setup.kernel,
        analyze.answer(result),
        (_conditions(result.setup),),
        tuple(shown),
        (_advised_listing(result),),
        analyze.report(result),
        (result.setup.input,),
        result.verdict,
        lead=tuple(diagnosis.first_lines(result)),
        cards=(
            *(lists[::-1] if result.verdict == "safe" else lists),
            cards.units(diagnosis.busy_units(result), measured is not None),
            by_source,
        ),
    )


def _advised_listing(result: AnalysisRecord) -> Listing:
    written = result.runs["written"].run
    accounts = {mode: result.runs[mode].run.account for mode in _modes(result) if mode != "conservative"}
    if result.measured:
        accounts = {"measured": result.measured.account} | accounts
    listing = _listing("", written, accounts)
    remarks, loosest = dict(listing.remarks), {}
    to_fix = {cause.fix_index for cause in result.check.causes}
    for wait in result.waits:
        if result.verdict != "unsafe" and wait.index not in to_fix:
            remarks[wait.index] += _advice(wait, result.runs["written"].noise_percent)
            if wait.loosest != wait.written:
                loosest[wait.index] = counts(wait.loosest, _NO_WAIT) + " (kept)" * bool(wait.kept)
    for item in result.advice:
        for place in cards.places_of(written.kernel, item.lines):
            remarks.setdefault(place.index, []).append(
                f"Advice: {item.title}, to save {diagnosis.gain(item)}."
            )
    return _with_findings(dataclasses.replace(listing, remarks=remarks, loosest=loosest), result.check)


def _with_findings(listing: Listing, check: KernelCheck) -> Listing:
    """Each line of a finding names the others, and the line to fix says what it needs."""
    tags: dict[int, str] = {}
    needs: dict[int, str] = {}
    said: dict[int, list[str]] = defaultdict(list)
    partners: dict[int, set[int]] = defaultdict(set)
    for cause in check.causes:
        fix = [f"Fix: {cards.fix_at_its_line(cause)}."] if cause.fix else []
        for finding in cause.findings:
            tags.setdefault(finding.index, str(finding.severity))
            lines = [f"{finding.severity.title()} at line {finding.line}: {finding.message}."]
            if finding.other_message and finding.other_index != finding.index:
                lines.append(f"Line {finding.other_line}: {finding.other_message}.")
            involved = {
                index for index in (finding.index, finding.other_index, cause.fix_index) if index is not None
            }
            for index in involved:
                partners[index] |= involved - {index}
                if not set(fix) & set(said[index]):  # one finding of each cause is enough
                    said[index] += [*lines, *fix]
        if cause.fix_index is not None:
            needs.setdefault(cause.fix_index, _needed(cause, check.kernel))
    return dataclasses.replace(
        listing,
        remarks={
            **listing.remarks,
            **{i: [*lines, *listing.remarks.get(i, ())] for i, lines in said.items()},
        },
        findings=dict.fromkeys(needs, "fix") | tags,
        needs=needs,
        partners={index: sorted(others) for index, others in partners.items() if others},
        opens_at=next((c.first.index for c in check.causes if c.severity is not Severity.WARNING), None),
    )


def _needed(cause: RootCause, kernel: Kernel) -> str:
    assert cause.fix_index is not None
    if cause.wait is None and cause.needs_barrier:
        return "a barrier in both branches"
    if cause.wait is None:
        return (cause.fix or "").removeprefix("add ").removesuffix(" this instruction")
    if cause.needs_barrier:
        return f"{cause.wait}, barrier before"
    return f"{cause.wait}" + " before" * (kernel.instructions[cause.fix_index].wait is None)


def _advice(wait: WaitRecord, noise_percent: float) -> list[str]:
    advice = [f"Loosest: {counts(wait.loosest, _NO_WAIT)}; {wait.reason}."]
    if wait.kept:
        advice.append(f"Kept: {wait.kept}.")
    if wait.gain_percent and wait.gain_percent > noise_percent:
        advice.append(f"Loosening it alone saves {wait.gain_percent:.0f}% of the time.")
    if wait.counted != wait.written:
        advice.append(f"The counted variant has {counts(wait.counted, _NO_WAIT)} here.")
    return advice


def of_validation(result: ValidationRecord) -> Scene:
    subject, run, recording, account = (
        result.subject,
        result.run,
        result.recording,
        result.measured.account,
    )
    measured = Panel("", Basis.MEASURED, {score.cause: score.measured_cycles for score in result.causes})
    predicted = Panel("", Basis.PREDICTED, {score.cause: score.predicted_cycles for score in result.causes})
    listings: tuple[Listing, ...] = ()
    if subject is None or run is None:
        why = "a set this large keeps no waves; validate this capture alone"
        measured, predicted = (
            dataclasses.replace(panel, omissions=(why,)) for panel in (measured, predicted)
        )
    else:
        listings = (_listing("", run, {"measured": account, "predicted": run.account}),)
        predicted = dataclasses.replace(panels.predicted("", subject, run, True), stalls=predicted.stalls)
        if recording is None:
            why = "the capture has no waves, only each instruction's sums"
            measured = dataclasses.replace(measured, omissions=(why,))
        else:
            measured = panels.measured("", subject, run, recording, account)
    return Scene(
        result.name,
        validate.answer(result),
        (_conditions(result.setup), f"Kind of result: {validate.PREDICTION_KINDS[result.standing]}"),
        (measured, predicted),
        listings,
        validate.report(result),
        tuple(filter(None, (result.setup.input, result.path))),
        cards=tuple(cards.disagreements(own.kernel, *own.cycles.values()) for own in listings),
    )


def of_comparison(result: ComparisonRecord) -> Scene:
    """Shows what is compared: traces if both sides have them, else the model."""
    sides, listings = [], []
    kernels = [side.run.kernel for side in (result.a, result.b)]
    pairs = aligned(*kernels)
    for number, (side, measured) in enumerate(zip((result.a, result.b), result.measured, strict=True)):
        subject, run, recording = side.subject, side.run, result.recordings[number]
        name = f"{'AB'[number]}: {PurePath(side.setup.input).name}"
        accounts = {"predicted": run.account}
        if measured and recording:
            accounts = {"measured": run.accountant.account(recording.measured())} | accounts
        if result.is_measured and recording:
            panel = panels.measured(name, subject, run, recording, accounts["measured"])
        else:
            panel = panels.predicted(name, subject, run)
        sides.append(dataclasses.replace(panel, listing=number))
        changes = cards.changed_indices(kernels, pairs, number)
        listings.append(dataclasses.replace(_listing(name, run, accounts), changes=changes))
    a, b = (_conditions(side.setup) for side in (result.a, result.b))
    return Scene(
        " and ".join(dict.fromkeys(side.setup.kernel for side in (result.a, result.b))),
        compare.answer(result),
        (a,) if a == b else (f"A: {a}", f"B: {b}"),
        tuple(sides),
        tuple(listings),
        compare.report(result),
        (result.a.setup.input, result.b.setup.input),
        caution="Safety was not checked: a faster build may be one that races. Run `waitsim check` on both.",
        cards=(cards.differences(kernels, pairs, result.differences),),
        pairs=tuple(pairs),
    )
