"""A sample of bench/memory_model.py's campaign, and proof that its oracle can fail."""

import itertools

import pytest

from oracle.atomics import POINTERS, SYNCHRONISATIONS, TARGETS, trial
from waitsim.sim.proof.ordering import harmless


@pytest.mark.parametrize("number", range(len(TARGETS)), ids=TARGETS)
def test_no_rewrite_loses_an_order(number):
    cases = list(zip(SYNCHRONISATIONS[2 + 4 * number :: 16], itertools.cycle(POINTERS)))
    counts, faults = trial(cases, TARGETS[number])
    assert faults == []
    assert counts["waits"] and counts["needed"] and counts["given_up"]


def test_the_oracle_refutes_a_table_that_allows_everything(monkeypatch):
    monkeypatch.setattr(harmless, "_cause", lambda *pair: None)
    assert trial([(("store", "RELEASE", "AGENT"), "struct")], "gfx90a")[1]
