import json
from xml.etree import ElementTree

import pytest

import waitsim
from replay_support import idle_capture, loop_capture, without_waves
from support import cli
from synthetic_capture import edit_json


@pytest.fixture
def tree(tmp_path):
    loop_capture(tmp_path / "tree" / "fast", stall=40)
    loop_capture(tmp_path / "tree" / "slow", stall=40_000)
    idle_capture(tmp_path / "tree" / "idle")
    return tmp_path / "tree"


@pytest.fixture
def baseline(tree):
    file = tree.parent / "baseline.json"
    assert cli("validate", tree, "--write-baseline", file).status == 0
    return file


def cases(file):
    """Each test case's outcome."""
    suite = ElementTree.parse(file).find("testsuite")
    found = {
        case.get("name"): next((each.tag for each in case if each.tag != "system-out"), "passed")
        for case in suite
    }
    assert int(suite.get("tests")) == len(found)
    assert int(suite.get("failures")) == list(found.values()).count("failure")
    return found


@pytest.mark.parametrize("name", ["fast", "slow"])
def test_limits_hold_on_either_side(tree, name):
    result = waitsim.validate(tree / name)
    error, overlap = abs(result.error_percent), result.profile_overlap
    assert cli("validate", tree / name, "--max-error", error + 0.01, "--min-overlap", overlap).status == 0
    for gate in (("--max-error", error - 0.01), ("--min-overlap", overlap + 0.001)):
        outcome = cli("validate", tree / name, *gate)
        assert outcome.status == 1
        assert "FAILED" in outcome.out
    assert not waitsim.validate(tree / name, max_error=0).passed


def test_junit(tree, tmp_path):
    report = tmp_path / "junit.xml"
    assert cli("validate", tree, "--max-error", 100, "--junit", report).status == 1
    assert cases(report) == {"fast": "failure", "idle": "skipped", "slow": "passed"}


def test_junit_keeps_a_hostile_name_as_text(tmp_path):
    folder = loop_capture(tmp_path / 'a<b>&"\x1b')
    assert cli("validate", folder, "--junit", tmp_path / "j.xml").status == 0
    assert cases(tmp_path / "j.xml") == {'a<b>&"\ufffd': "passed"}


def test_comparing_nothing_fails(tree, tmp_path):
    report = tmp_path / "junit.xml"
    outcome = cli("validate", tree / "idle", "--max-error", 1e6, "--junit", report, "--json")
    assert (outcome.status, outcome.json["passed"], cases(report)) == (1, False, {"idle": "failure"})
    assert "left early" in outcome.json["failures"][0]
    assert cli("validate", tree, "--max-error", 1e6).status == 0
    assert cli("validate", tree / "slow", tree / "idle", "--max-error", 1e6).status == 1


def test_sums_alone_cannot_pass_a_limit_on_lifetime(tree):
    folder = without_waves(tree / "fast")
    assert cli("validate", folder, "--min-overlap", 0.01).status == 0
    outcome = cli("validate", folder, "--min-overlap", 0.01, "--max-error", 1e6)
    assert outcome.status == 1
    assert "no lifetime" in outcome.out


def test_a_damaged_capture_fails_a_gate(tree, tmp_path):
    (tree / "fast" / "code.json").write_text("{")
    assert cli("validate", tree, "--max-error", 1e6, "--junit", tmp_path / "j.xml").status == 1
    assert cases(tmp_path / "j.xml")["fast"] == "error"
    assert cli("validate", tree, "--write-baseline", tmp_path / "b.json").status == 2
    assert not (tmp_path / "b.json").exists()


def test_a_baseline_passes_its_own_run_wherever_the_tree_is(tree, baseline):
    stored = json.loads(baseline.read_text())
    assert (stored["format_version"], list(stored["captures"])) == (1, ["fast", "slow"])
    loop_capture(tree / "new")
    moved = tree.rename(tree.with_name("moved"))
    outcome = cli("validate", moved, "--baseline", baseline, "--tolerance", 0)
    assert outcome.status == 0
    assert "--baseline, on 2 of 4 captures" in outcome.out
    assert cli("validate", moved / "fast", moved / "slow", "--baseline", baseline).status == 0


@pytest.mark.parametrize(
    ("key", "change", "tolerance", "status"),
    [
        ("error_percent", 2, 1, 1),  # the error of `slow` is negative, so it was smaller
        ("error_percent", 2, 3, 0),
        ("error_percent", -2, 0, 0),
        ("profile_overlap", 0.002, 0.1, 1),
        ("profile_overlap", -0.2, 0, 0),
    ],
)
def test_only_getting_worse_fails(tree, baseline, key, change, tolerance, status):
    edit_json(baseline, lambda d: d["captures"]["slow"].update({key: d["captures"]["slow"][key] + change}))
    assert cli("validate", tree, "--baseline", baseline, "--tolerance", tolerance).status == status


def test_a_capture_of_the_baseline_must_be_compared(tree, baseline, tmp_path):
    alone = cli("validate", tree / "fast", "--baseline", baseline, "--json")
    assert alone.status == 1
    assert alone.json["failures"] == ["slow: the baseline lists it, but it is not among the captures"]
    without_waves(tree / "fast")
    (tree / "slow").rename(tree / "renamed")
    assert cli("validate", tree, "--baseline", baseline, "--junit", tmp_path / "j.xml").status == 1
    outcomes = cases(tmp_path / "j.xml")
    assert outcomes == {"fast": "failure", "idle": "skipped", "renamed": "passed", "slow": "failure"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{", "b.json:1: the file is cut off"),
        ("[]", "no format_version"),
        ('{"format_version": 2}', "upgrade waitsim"),
        ('{"format_version": 1, "captures": {}}', "lists no captures"),
        (
            '{"format_version": 1, "captures": {"a": {"error_percent": NaN, "profile_overlap": 1}}}',
            "b.json:1: a must be an error_percent with a profile_overlap from 0 to 1",
        ),
        (None, "--write-baseline"),
    ],
)
def test_bad_baselines(tree, tmp_path, text, words):
    if text is not None:
        (tmp_path / "b.json").write_text(text)
    outcome = cli("validate", tree, "--baseline", tmp_path / "b.json")
    assert outcome.status == 2
    assert words in outcome.err


def test_no_output_replaces_an_input(tree, baseline):
    for output in (baseline, tree / "fast" / "code.json", tree / "slow" / "se0_sm0_sl0_wv0.json"):
        before = output.read_bytes()
        for flag in ("--junit", "--write-baseline"):
            assert "overwrite" in cli("validate", tree, "--baseline", baseline, flag, output).err
        assert output.read_bytes() == before
    assert "two outputs" in cli("validate", tree, "--junit", baseline, "--write-baseline", baseline).err
