import pytest

import waitsim
from support import ROOT, cli

EXAMPLES = ROOT / "examples"
ALONE = {"workgroups_per_cu": 1, "args": {16: 64}}


def test_a_build_does_not_differ_from_itself():
    result = waitsim.compare(EXAMPLES / "triple_buffer.s", EXAMPLES / "triple_buffer.s", **ALONE)
    assert (result.differences, result.faster, result.is_tie) == ([], None, True)


@pytest.mark.parametrize("is_reversed", [False, True])
def test_a_removed_wait_is_named_with_all_of_the_change(is_reversed):
    text = (EXAMPLES / "triple_buffer.s").read_text().splitlines()
    assert text[123].strip() == "s_waitcnt vmcnt(0)"
    builds = [waitsim.Assembly("\n".join(lines)) for lines in (text, [*text[:123], "s_nop 0", *text[124:]])]
    result = waitsim.compare(*builds[:: -1 if is_reversed else 1], **ALONE)
    wait, lines = result.differences
    assert (wait.kind, wait.b_lines, lines.kind, lines.a_lines) == ("wait", (124,), "lines", (124,))
    assert abs(result.change_percent) > 10
    assert wait.cost_percent == pytest.approx(result.change_percent, abs=2)


def test_the_swizzle_is_credited_to_the_conflicts():
    builds = EXAMPLES / "tiled_gemm.s", EXAMPLES / "tiled_gemm_swizzled.s"
    report = cli("compare", *builds, "--arg", "24=4096", "--arg", "28=1024", "--json").json
    first = report["differences"][0]
    assert (first["kind"], first["b_lines"]) == ("bank-conflict", [])
    assert first["cost_percent"] == pytest.approx(report["change_percent"], abs=5)
    assert sum(row["cost_percent"] for row in report["differences"]) == pytest.approx(
        report["change_percent"]
    )


def test_fewer_workgroups_on_a_cu_are_the_cost_of_more_lds():
    kernel = EXAMPLES / "triple_buffer.s"
    result = waitsim.compare(kernel, kernel, args={16: 16}, b_options={"lds_bytes": 100_000})
    (difference,) = result.differences
    assert difference.kind == "occupancy"
    assert difference.cost_percent == pytest.approx(result.change_percent, abs=2)
    assert "occupancy" in str(result)


def test_an_instruction_that_only_moved_is_said_to_have_moved():
    load, work = "global_load_dword v2, v0, s[0:1]\n", "v_mov_b32 v3, 0\nv_mov_b32 v4, 0\n"
    a, b = (waitsim.Assembly(f"{body}s_endpgm\n") for body in (work + load, load + work))
    (difference,) = waitsim.compare(a, b, gpu="gfx942", workgroup=64, workgroups_per_cu=1).differences
    assert difference.message.endswith("has moved from line 3 of A to line 1 of B.")
