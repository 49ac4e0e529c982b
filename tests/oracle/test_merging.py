"""Small kernels are explored precisely. Here they go through the explorations that large ones get."""

import pytest

import waitsim
from oracle.campaign import merged_verdicts
from oracle.generator import generate
from oracle.interpreter import run
from oracle.races import first_race
from oracle.test_cases import CASES, cases

SLOW = ("large steps that wraps", "leave on different trips")  # each spends every budget
HAZARDS = [
    case
    for case in cases(set(CASES.iterdir()) - {CASES / "kept.txt"})
    if not case.id.endswith(": safe") and not any(words in case.id for words in SLOW)
]


@pytest.mark.parametrize(("title", "text"), HAZARDS)
def test_no_merging_hides_a_conflict(title, text):
    findings = waitsim.check(waitsim.Assembly(text), workgroup=256).kernels[0].findings
    if any(finding.kind.startswith(("register-", "lds-ra", "lds-wa")) for finding in findings):
        assert True not in merged_verdicts(text, 256, {})


def test_merging_proves_random_pipelines_but_none_that_races():
    proved = 0
    for sample in map(generate, range(4)):
        if any(merged_verdicts(sample.text, sample.work_items, sample.args)):
            proved += 1
            assert not any(
                first_race(run(sample.text, sample.work_items, inputs)) for inputs in sample.inputs
            )
    assert proved >= 1
