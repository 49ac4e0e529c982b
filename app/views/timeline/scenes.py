"""The scene of each kind of result."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from pathlib import PurePath

from waitsim.sim.advice.analysis import AnalysisRecord
from waitsim.sim.ir.records import Wait
from waitsim.sim.timing.account import Account
from waitsim.sim.timing.setup import Setup
from waitsim.sim.timing.summary import SimulationRecord
from waitsim.sim.timing.waits import WaitRecord
from waitsim.sim.timing.workload import Run
from waitsim.validation.comparison import ComparisonRecord
from waitsim.validation.records import ValidationRecord
from waitsim.views import analyze, compare, simulate, validate
from waitsim.views.simulate import cycles, share
from waitsim.views.timeline import panels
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
    shares = {index: float(first.stall_cycles[index] / first.lifetimes.mean()) for index in remarks}
    worst = sorted(shares, key=lambda index: -shares[index])[: simulate.MOST_WAITS]
    costliest = {index: shares[index] for index in worst if shares[index] >= _LEAST_SHARE}
    return Listing(name, run.kernel, run.account.hits, columns, loops, costliest, remarks=remarks)


def _stalls(index: int, accounts: Mapping[str, Account]) -> str:
    stalls = [
        (heading, account.stall_cycles[index], account.lifetimes.mean())
        for heading, account in accounts.items()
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


def of_analysis(result: AnalysisRecord) -> Scene:
    """Variants with the same waits share a panel."""
    alike: dict[tuple[Wait, ...], list[str]] = {}
    for mode, simulation in result.runs.items():
        alike.setdefault(tuple(simulation.run.kernel.waits().values()), []).append(mode)
    runs = {f"{' = '.join(modes)} waits": result.runs[modes[0]] for modes in alike.values()}
    return Scene(
        result.setup.kernel,
        analyze.answer(result),
        (_conditions(result.setup),),
        tuple(
            panels.predicted(name, simulation.subject, simulation.run) for name, simulation in runs.items()
        ),
        (_advised_listing(result),),
        analyze.report(result),
        (result.setup.input,),
        result.verdict,
    )


def _advised_listing(result: AnalysisRecord) -> Listing:
    written = result.runs["written"].run
    listing = _listing("", written, {mode: result.runs[mode].run.account for mode in ("written", "counted")})
    remarks, loosest, findings = dict(listing.remarks), {}, {}
    for wait in result.waits:
        remarks[wait.index] += _advice(wait)
        if wait.loosest != wait.written:
            loosest[wait.index] = counts(wait.loosest, _NO_WAIT) + " (kept)" * bool(wait.kept)
    for finding in (*result.check.proof.doubts, *result.check.proof.hazards):
        findings[finding.index] = str(finding.severity)
        fix = [f"Fix: {finding.fix}."] if finding.fix else []
        remarks[finding.index] = [
            *remarks.get(finding.index, []),
            f"{finding.severity.title()}: {finding.message}.",
            *fix,
        ]
    return dataclasses.replace(listing, remarks=remarks, loosest=loosest, findings=findings)


def _advice(wait: WaitRecord) -> list[str]:
    advice = [f"Loosest: {counts(wait.loosest, _NO_WAIT)}; {wait.reason}."]
    if wait.kept:
        advice.append(f"Kept: {wait.kept}.")
    if wait.gain_cycles and wait.gain_cycles >= 1:
        advice.append(f"Loosening it alone gains {cycles(wait.gain_cycles)} cycles.")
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
    )


def of_comparison(result: ComparisonRecord) -> Scene:
    """Shows what is compared: traces if both sides have them, else the model."""
    sides, listings = [], []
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
        listings.append(_listing(name, run, accounts))
    a, b = (_conditions(side.setup) for side in (result.a, result.b))
    return Scene(
        " and ".join(dict.fromkeys(side.setup.kernel for side in (result.a, result.b))),
        compare.answer(result),
        (a,) if a == b else (f"A: {a}", f"B: {b}"),
        tuple(sides),
        tuple(listings),
        compare.report(result),
        (result.a.setup.input, result.b.setup.input),
    )
