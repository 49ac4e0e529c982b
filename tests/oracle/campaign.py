"""Holds the proof against the oracle on one random kernel. bench/random_kernels.py runs many."""

from collections import Counter
from typing import NamedTuple

import waitsim
from oracle import needles
from oracle.generator import generate
from oracle.interpreter import parse, run
from oracle.races import first_race
from waitsim.sim.asm.inputs import Assembly
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.proof.analysis import ProofStrategy
from waitsim.sim.proof.loops.merging import Merging
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.prover import prove
from waitsim.validation.inputs import open_subject

CONFIRMING_TRIES = 80


class Trial(NamedTuple):
    verdict: str
    races: bool  # by the oracle
    faults: list  # each is a claim of safety that the oracle refutes
    claims: Counter  # how many of each kind were tried


def trial(seed):
    sample = generate(seed)
    source, options = Assembly(sample.text), {"workgroup": sample.work_items, "args": sample.args}
    result = waitsim.check(source, **options)
    runs = {each: run(sample.text, sample.work_items, each) for each in sample.inputs}
    faults, claims = [], Counter()

    def refute(claim, waits=None, dropped=()):
        found = ((inputs, first_race(traces, waits, dropped)) for inputs, traces in runs.items())
        return next(
            (f"seed {seed}: {claim}, but {race} with {inputs}" for inputs, race in found if race), None
        )

    def expect_no_race(kind, detail="", **changes):
        claims[kind] += 1
        faults.extend(filter(None, [refute(f"{kind} {detail}".strip(), **changes)]))

    if result.verdict != "safe":
        races = bool(refute("")) or _races_for_other_inputs(seed, sample)
        return Trial(str(result.verdict), races, faults, claims)
    expect_no_race("safe")
    if faults:
        return Trial("safe", True, faults, claims)
    for wait in result.to_json()["waits"]:
        written = (wait["vmcnt"], wait["lgkmcnt"])
        if (loosest := (wait["loosest_vmcnt"], wait["loosest_lgkmcnt"])) != written:
            expect_no_race("loosest count", f"{loosest} at {wait['line']}", waits={wait["line"]: loosest})
    for barrier in result.barriers:
        if not barrier.needed:
            expect_no_race("needless barrier", f"at {barrier.line}", dropped={barrier.line})
    for barriers in {False, any(each.removable for each in result.barriers)}:
        relaxed = waitsim.relax(source, barriers=barriers, trips=2, workgroups_per_cu=1, **options)
        expect_no_race("relaxed file", f"with barriers={barriers}", **_edits(sample.text, relaxed.text))
    return Trial("safe", False, faults, claims)


def needle_trial(seed):
    sample = needles.generate(seed)
    assert first_race(run(sample.text, sample.work_items, sample.inputs[0]))
    subject = open_subject(Assembly(sample.text), workgroup=sample.work_items, args=sample.args)
    verdict = str(prove(subject.kernel, subject.launch).verdict)
    faults = [f"needle {seed}: safe, but it races with {sample.inputs[0]}"] * (verdict == "safe")
    return Trial(verdict, True, faults, Counter())


def merged_verdicts(text, work_items, args):
    """Whether each of the explorations that merge paths proves the kernel."""
    subject = open_subject(Assembly(text), workgroup=work_items, args=args)
    modes = VectorModes(subject.kernel)
    cfg = ControlFlowGraph(modes.kernel, inline_calls=True)
    analysis = ProofStrategy(cfg, modes, subject.launch, subject.kernel.waits())
    return [analysis.is_proved_with(merging) for merging in Merging if merging is not Merging.NOTHING]


def merged_trial(seed):
    """The pipelines and needles in turn, with only the explorations that large kernels get."""
    sample = (needles.generate if seed % 2 else generate)(seed // 2)
    races = any(first_race(run(sample.text, sample.work_items, inputs)) for inputs in sample.inputs)
    is_safe = any(merged_verdicts(sample.text, sample.work_items, sample.args))
    faults = [f"merged {seed}: safe, but it races"] * (is_safe and races)
    return Trial("safe" if is_safe else "unknown", races, faults, Counter())


def _edits(before, after):
    """The relaxed file as changes to the first, since waits and barriers move no value."""
    waits, dropped = {}, set()
    for old, new in zip(parse(before)[0], parse(after)[0], strict=True):
        if old != new:
            assert old.number == new.number and old.event.kind in ("wait", "barrier")
            if new.opcode == "s_nop":
                dropped.add(old.number)
            else:
                assert new.event.kind == old.event.kind
                waits[old.number] = new.event.counts
    return {"waits": waits, "dropped": dropped}


def _races_for_other_inputs(seed, sample):
    more = generate(seed, CONFIRMING_TRIES).inputs
    return any(first_race(run(sample.text, sample.work_items, each)) for each in more)
