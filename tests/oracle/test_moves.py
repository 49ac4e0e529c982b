"""Moved kernels compute the same values, and do not race. bench/moves.py runs more of them."""

import itertools
from collections import Counter

import waitsim
from oracle.interpreter import run
from oracle.moves import dense, hoists_over_ifs, trial
from oracle.races import first_race
from waitsim.sim.asm.writer import write_text
from waitsim.sim.ir.edit import Edit
from waitsim.sim.proof.prover import Prover
from waitsim.sim.transform.move_rules import MoveRules, why_immovable
from waitsim.sim.transform.moves import is_safe, passed_by, step_to
from waitsim.validation.inputs import open_subject


def test_no_allowed_move_changes_what_a_kernel_computes():
    results = [trial(seed) for seed in (1, 2, 3, 4, 5, 6, 7, 9, 10, 57)]
    assert [fault for faults, _ in results for fault in faults] == []
    tally = sum((tally for _, tally in results), Counter())
    assert tally["allowed"] > 30 and tally["with new counts"] > 3 and tally["refused and broken"] > 4


def test_no_hoist_over_an_if_changes_what_a_kernel_computes():
    results = [hoists_over_ifs(seed) for seed in (1, 2, 3)]
    assert [fault for faults, _ in results for fault in faults] == []
    tally = sum((tally for _, tally in results), Counter())
    assert tally["allowed"] > 3 and tally["with new counts"] > 1


def test_the_counts_are_right_before_any_proof_checks_them(seeds=range(100, 112)):
    """Every move past loads and waits that the rules allow."""
    changed = 0
    for seed in seeds:
        sample = dense(seed)
        subject = open_subject(waitsim.Assembly(sample.text), workgroup=128, assume_no_global_sync=True)
        kernel, prover = subject.kernel, Prover(subject.kernel, subject.launch)
        code, rules = kernel.instructions, MoveRules(prover)
        movable = [index for index, instruction in enumerate(code) if not why_immovable(instruction)]
        for index, position in itertools.permutations(movable, 2) if is_safe(prover) else ():
            if not any(rules.obstacles(index, passed_by(index, position))):
                step = step_to(kernel, rules, index, position, 0)
                changed += bool(step.waits)
                text = write_text(step.apply_to(Edit(kernel)), sample.text.encode()).data.decode()
                assert first_race(run(text, 128, sample.inputs[0])) is None, (seed, index, position)
    assert changed > 30
