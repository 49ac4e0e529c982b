"""What the proof calls safe, the oracle must find free of races."""

import dataclasses
from collections import Counter

from oracle.campaign import needle_trial, trial
from waitsim.sim.proof.prover import Prover

SEEDS = (*range(15), *range(26, 39))  # those between take seconds each
NEEDLES = range(140, 210)


def test_no_claim_of_safety_is_refuted():
    trials = [trial(seed) for seed in SEEDS]
    assert [fault for each in trials for fault in each.faults] == []
    outcomes = Counter((each.verdict, each.races) for each in trials)
    # Neither a proof that never commits itself nor a generator of easy kernels would pass.
    assert outcomes["safe", False] >= 0.4 * len(trials)
    assert outcomes["unsafe", True] >= 0.25 * len(trials)
    assert outcomes["unsafe", False] + outcomes["unknown", False] <= 0.1 * len(trials)
    claims = sum((each.claims for each in trials), Counter())
    assert min(claims[kind] for kind in ("loosest count", "needless barrier", "relaxed file")) >= 5


def test_a_race_that_one_value_brings_about_is_never_called_safe():
    verdicts = Counter(needle_trial(seed).verdict for seed in NEEDLES)
    assert verdicts["safe"] == 0
    assert verdicts["unsafe"] >= 0.8 * len(NEEDLES)


def test_a_proof_that_misses_hazards_is_refuted(monkeypatch):
    prove = Prover.prove
    monkeypatch.setattr(Prover, "prove", lambda *a, **k: dataclasses.replace(prove(*a, **k), hazards=()))
    assert any(": safe, but Race" in fault for seed in SEEDS for fault in trial(seed).faults)
