"""`waitsim check`: exit statuses, several inputs, and the output formats."""

import pytest
from proof_support import Snippet

import waitsim
from support import cli

BODIES = {
    "safe": "global_load_dword v3, v1, s[4:5]\ns_waitcnt vmcnt(0)\nv_mov_b32 v4, v3",
    "unsafe": "global_load_dword v3, v1, s[4:5]\ns_waitcnt vmcnt(1)\nv_mov_b32 v4, v3",
    "unknown": "v_frobnicate_b32 v3, v1",
    "warns": "v_mov_b32 v3, 0\nds_write_b32 v3, v3",
}


@pytest.fixture(autouse=True)
def kernels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, body in BODIES.items():
        (tmp_path / f"{name}.s").write_text(Snippet(body).text)


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("safe.s", 0),
        ("unsafe.s", 1),
        ("unknown.s", 3),
        ("warns.s", 0),
        ("warns.s --strict", 1),
        ("safe.s --strict", 0),
        ("safe.s unknown.s", 3),
        ("unknown.s unsafe.s", 1),
        ("safe.s missing.s", 2),
        ("unsafe.s --format sarif", 1),
        ("safe.s --json --format github", 2),
    ],
)
def test_exit_status(words, status):
    assert cli("check", *words.split()).status == status


def test_a_hazard_reads_like_a_compiler_diagnostic():
    assert cli("check", "unsafe.s").out.splitlines()[:6] == [
        "unsafe.s:11: error: v_mov_b32 reads v3 while its load may still be in flight [register-raw]",
        "    11 | v_mov_b32 v4, v3",
        "unsafe.s:9: note: v3 is written by this global_load_dword",
        "     9 | global_load_dword v3, v1, s[4:5]",
        "unsafe.s:10: note: change this wait to vmcnt(0)",
        "    10 | s_waitcnt vmcnt(1)",
    ]


def test_a_finding_has_its_source_lines():
    body = '.file 1 "k.hip"\n.loc 1 7 0\n' + BODIES["unsafe"].replace("v_mov", ".loc 1 9 0\nv_mov")
    (hazard,) = Snippet(body).check().to_json()["hazards"]
    assert (hazard["source"], hazard["other_source"]) == ("k.hip:9", "k.hip:7")


def test_one_input_is_an_object_and_several_a_list():
    assert cli("check", "safe.s", "--json").json["verdict"] == "safe"
    several = cli("check", "unsafe.s", "missing.s", "safe.s", "--json").json
    assert [(each["verdict"], bool(each["error"])) for each in several] == [
        ("unsafe", False),
        ("unknown", True),
        ("safe", False),
    ]
    assert list(waitsim.check(["safe.s"]).to_frame()["verdict"]) == ["safe"]
    assert list(waitsim.check("safe.s").to_frame()["loosest_vmcnt"]) == [63, 0]


def test_a_folder_is_searched_and_host_code_passed_over(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "safe.s").rename(tmp_path / "sub" / "safe.amdgcn")
    (tmp_path / "host.s").write_text("main:\n\tpushq %rbp\n\tmovq %rsp, %rbp\n\tretq\n")
    assert (
        cli("check", ".").out.splitlines()[-1]
        == "4 inputs: 2 safe, 1 unsafe, 1 unknown; skipped 1 file of non-AMD code"
    )
    (tmp_path / "empty").mkdir()
    assert cli("check", "empty").status == 2


def test_a_fault_in_a_files_shorter_kernel_is_not_hidden(tmp_path):
    second = Snippet(BODIES["unsafe"]).text.replace("k:", "short:")
    longer = Snippet(BODIES["safe"] + "\nv_mov_b32 v5, v4" * 9).text
    (tmp_path / "two.s").write_text(f".type k,@function\n{longer}.type short,@function\n{second}")
    assert [each["kernel"] for each in cli("check", "two.s", "--json").json["hazards"]] == ["short"]
    assert cli("check", "two.s", "--kernel", "k").status == 0


def test_github_annotations_escape_a_users_text(tmp_path):
    (tmp_path / "unsafe.s").rename(tmp_path / "a,b:%\n::c.s")
    first, last = cli("check", "a,b:%\n::c.s", "--format", "github").out.splitlines()
    assert first.startswith(
        "::error file=a%2Cb%3A%25%0A%3A%3Ac.s,line=11,title=waitsim%3A register-raw::Line 11"
    )
    assert last.startswith("waitsim: ")


def test_sarif_has_each_finding_with_its_rule_and_both_places():
    (run,) = cli("check", "unsafe.s", "warns.s", "unknown.s", "--format", "sarif").json["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert [(rules[each["ruleIndex"]]["id"], each["level"]) for each in run["results"]] == [
        ("register-raw", "error"),
        ("replicated-store", "warning"),
        ("not-followed", "warning"),
    ]
    places = [
        each["physicalLocation"]
        for key in ("locations", "relatedLocations")
        for each in run["results"][0][key]
    ]
    assert [(each["artifactLocation"]["uri"], each["region"]["startLine"]) for each in places] == [
        ("unsafe.s", line) for line in (11, 9, 10)
    ]
