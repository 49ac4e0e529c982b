"""Findings grouped by the change that fixes them, and the model's distances."""

import random

import pytest
from proof_support import Snippet

import waitsim
from support import cli, data_file, kernel_options
from waitsim.sim.proof.report.causes import is_about_completion


def fixes(result):
    return [(cause.fix_line, cause.fix, len(cause.findings)) for cause in result.causes]


def with_fixes(text, causes):
    lines = text.split("\n")
    for cause in causes:
        own = lines[cause.fix_line - 1]
        kept = "" if cause.fix.startswith("change") else own
        lines[cause.fix_line - 1] = f"s_waitcnt {cause.wait}\n" + "s_barrier\n" * cause.needs_barrier + kept
    return "\n".join(lines)


def test_one_missing_wait_is_one_cause():
    loads = "\n".join(f"global_load_dword v{10 + k}, v1, s[4:5]" for k in range(6))
    uses = "\n".join(f"v_add_f32 v3, v3, v{10 + k} ; @use{k}" for k in range(4))
    snippet = Snippet(f"{loads}\n{uses}")
    result = snippet.check()
    assert fixes(result) == [(snippet.lines["use0"], "put s_waitcnt vmcnt(2) before this instruction", 4)]
    report = result.to_json()
    assert (len(report["hazards"]), [len(cause["findings"]) for cause in report["causes"]]) == (4, [4])


def test_one_wait_can_lack_both_counters():
    snippet = Snippet("""
        global_load_dword v10, v1, s[4:5]
        ds_read_b32 v11, v1
        s_waitcnt vmcnt(1) lgkmcnt(1) ; @wait
        v_mov_b32 v3, v10
        v_mov_b32 v3, v11
    """)
    assert fixes(snippet.check()) == [(snippet.lines["wait"], "change this wait to vmcnt(0) lgkmcnt(0)", 2)]


def test_two_loose_waits_stay_two_causes():
    snippet = Snippet("""
        global_load_dword v10, v1, s[4:5]
        global_load_dword v11, v1, s[4:5]
        s_waitcnt vmcnt(2) ; @first
        v_mov_b32 v3, v10
        s_waitcnt vmcnt(1) ; @second
        v_mov_b32 v3, v11
    """)
    assert sorted(fixes(snippet.check())) == [
        (snippet.lines["first"], "change this wait to vmcnt(1)", 1),
        (snippet.lines["second"], "change this wait to vmcnt(0)", 1),
    ]


def test_a_change_on_one_path_does_not_fix_a_use_after_both():
    snippet = Snippet("""
        global_load_dword v10, v1, s[4:5]
        s_cmp_eq_u32 s8, 0
        s_cbranch_scc1 after
        v_mov_b32 v3, v10 ; @arm
        after:
        v_mov_b32 v4, v10 ; @join
    """)
    assert {cause.fix_line for cause in snippet.check().causes} == {
        snippet.lines["arm"],
        snippet.lines["join"],
    }


def test_a_wait_before_the_barrier_stands_in_for_an_earlier_one():
    snippet = Snippet("""
        ds_read_b32 v10, v2
        s_waitcnt lgkmcnt(5)
        ds_read_b32 v11, v2
        s_barrier ; @barrier
        ds_write_b32 v1, v0
    """)
    assert fixes(snippet.check()) == [
        (snippet.lines["barrier"], "put s_waitcnt lgkmcnt(0) before this barrier", 2)
    ]


def test_one_missing_barrier_is_one_cause():
    snippet = Snippet("""
        ds_write_b32 v1, v0
        ds_write_b32 v1, v0 offset:1024
        ds_read_b32 v10, v2 ; @first
        ds_read_b32 v11, v2 offset:1024
    """)
    fix = "put s_waitcnt lgkmcnt(0) and then s_barrier before this instruction"
    assert fixes(snippet.check()) == [(snippet.lines["first"], fix, 2)]


def test_races_between_two_roles_are_one_cause_that_needs_a_barrier_in_both():
    snippet = Snippet("""
        s_cmp_lt_u32 s12, 2
        s_cbranch_scc1 readers
        v_xor_b32 v3, 0x200, v1
        ds_write_b32 v3, v0
        ds_write_b32 v3, v0 offset:1024
        s_endpgm
        readers:
        ds_read_b32 v10, v1
        ds_read_b32 v11, v1 offset:1024
    """)
    ((_, fix, findings),) = fixes(snippet.check())
    assert (findings, fix.endswith("in both")) == (2, True)


@pytest.mark.parametrize(
    "name", ["hip_triple_buffer_gfx950_t256_l2_drained.s", "triton_gemm_gfx950_128x128x64_s3_w4_async.s"]
)
def test_the_changes_fix_all_that_they_claim_to(name):
    lines, options = data_file(f"kernels/{name}").read_text().split("\n"), kernel_options(name)
    waits = [number for number, line in enumerate(lines) if "s_waitcnt" in line]
    removed = random.Random(1).sample(waits, len(waits) * 2 // 3)
    broken = "\n".join("s_nop 0" if number in removed else line for number, line in enumerate(lines))
    result = waitsim.check(waitsim.Assembly(broken), **options)
    causes = [cause for cause in result.causes if is_about_completion(cause.first)]
    assert 0 < len(causes) < sum(len(cause.findings) for cause in causes)
    assert waitsim.check(waitsim.Assembly(with_fixes(broken, causes)), **options).verdict == "safe"


def test_the_closest_use_comes_first_and_distance_excuses_nothing():
    snippet = Snippet("ds_read_b32 v10, v1\n" + "s_nop 15\n" * 20 + """
        v_mov_b32 v3, v10 ; @far
        ds_read_b32 v11, v1
        v_mov_b32 v3, v11 ; @near
    """)  # fmt: skip
    result = snippet.check(workgroup=64, workgroups_per_cu=1)
    near, far = result.causes
    assert (near.first.line, far.first.line) == (snippet.lines["near"], snippet.lines["far"])
    # Each s_nop 15 takes 64 cycles, and the two reads take as long as each other.
    assert near.distance_cycles < 0
    assert far.distance_cycles - near.distance_cycles == pytest.approx(20 * 64, abs=16)
    assert (result.verdict, len(result.hazards)) == ("unsafe", 2)


def test_the_witness_leads_the_model_to_a_path_that_it_would_not_take():
    snippet = Snippet("""
        global_load_dword v10, v1, s[4:5]
        s_cmp_eq_u32 s8, 7
        s_cbranch_scc1 use
        s_waitcnt vmcnt(0)
        v_add_f32 v5, v5, v5
        use:
        v_mov_b32 v3, v10
    """)
    result = snippet.check()
    assert result.causes[0].distance_cycles < 0
    assert "--arg 16=7" in str(result)
    assert result.to_json()["causes"][0]["witness"]["args"] == {"16": 7}


def test_an_annotation_is_for_a_cause_and_on_the_source_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "src").mkdir()
    (tmp_path / "src/k.hip").write_text("\n" * 9)
    body = '.file 1 "/another/checkout/src" "k.hip"\n.loc 1 7 0\n'
    body += "global_load_dword v3, v1, s[4:5]\nds_read_b32 v6, v1\n.loc 1 9 0\n"
    (tmp_path / "k.s").write_text(Snippet(body + "v_mov_b32 v4, v3\nv_mov_b32 v5, v6").text)
    annotation, _ = cli("check", "k.s", "--format", "github").out.splitlines()
    assert annotation.startswith("::error file=src/k.hip,line=9,")
    assert "1 more hazard" in annotation
    (result,) = cli("check", "k.s", "--format", "sarif").json["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]
    assert (place["artifactLocation"]["uri"], place["region"]) == ("src/k.hip", {"startLine": 9})
    header = body.replace('"/another/checkout/src" "k.hip"', '"/opt/rocm/include/hip.h"')
    (tmp_path / "k.s").write_text(Snippet(header + "v_mov_b32 v4, v3").text)
    assert cli("check", "k.s", "--format", "github").out.startswith("::error file=k.s,line=14,")
