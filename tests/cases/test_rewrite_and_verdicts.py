"""The cases in which `relax` once broke right code, or a verdict rested on a guess."""

import json

import pytest

from support import ROOT, cli

CASES = ROOT / "tests/data/cases"


def cases(folder):
    for name, case in json.loads((CASES / folder / "expected.json").read_text()).items():
        command, file, *flags = case["run"].split()
        yield pytest.param([command, CASES / folder / file, *flags], case["expect"], id=name)


@pytest.mark.parametrize(("words", "expect"), list(cases("rewrite")))
def test_relax_keeps_what_the_kernel_needs(words, expect, tmp_path):
    outcome = cli(*words, "-o", tmp_path / "out.s")
    lines = (tmp_path / "out.s").read_text().split("\n")
    assert outcome.status == (1 if words[1].name == "lds_flag_dma.s" else 0)
    for number, text in expect.get("keeps", {}).items():
        assert text in lines[int(number) - 1]


@pytest.mark.parametrize(("words", "expect"), list(cases("verdicts")))
def test_no_verdict_rests_on_a_guess(words, expect):
    assert cli(*words, "--json").json["verdict"] in expect["verdict"]
