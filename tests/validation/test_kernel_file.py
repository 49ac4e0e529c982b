import pytest

import waitsim
from replay_support import LOOP, capture_of_listing, loop_capture, without_waves, workgroup
from support import cli, data_file, program
from synthetic_capture import edit_json, write_capture
from waitsim.sim.asm import llvm
from waitsim.sim.asm.reader import kernel_names

SOURCE = """\
; as a person would write it
    s_load_dwordx2 s[2:3], s[0:1], 0
    s_waitcnt lgkmcnt(0)
    .p2align 4
top:
    global_load_dword v1, v0, s[2:3] offset:0
    s_waitcnt vmcnt(0)
    v_add_u32 v0, v1, v0
    s_barrier
    s_cmp_lt_u32 s4, s5
    s_cbranch_scc1 top
    global_store_dword v0, v1, s[2:3]
    s_endpgm
"""
TRITON = "kernels/triton_gemm_gfx950_128x128x64_s3_w4_async"


def validated(tmp_path, text, capture=None):
    (tmp_path / "k.s").write_text(text)
    return cli(
        "validate", capture or loop_capture(tmp_path / "c"), "--kernel-file", tmp_path / "k.s", "--json"
    )


def test_rows_get_the_file_s_lines(tmp_path):
    report = validated(tmp_path, SOURCE).json
    assert [each["row"] for each in report["rows"]] == list(range(1, 11))
    assert [each["line"] for each in report["rows"]] == [2, 3, *range(6, 14)]
    assert (report["loops"][0]["line"], report["waits"][1]["line"], report["notes"]) == (6, 7, [])
    assert report["predicted_cycles"] == waitsim.validate(tmp_path / "c").predicted_cycles
    assert validated(tmp_path, SOURCE, without_waves(tmp_path / "c")).json["waits"][1]["line"] == 7


def test_padding_that_the_waves_ran(tmp_path):
    waves = workgroup()
    for wave in waves:
        wave.rows = [1, 2, 3, *(row + 1 for row in wave.rows[2:])]
    capture = write_capture(tmp_path / "c", [*LOOP[:2], "s_nop 0", *LOOP[2:]], waves)
    assert [each["line"] for each in validated(tmp_path, SOURCE, capture).json["rows"]][:5] == [2, 3, 3, 6, 7]


def test_a_listing_of_only_the_rows_that_ran(tmp_path):
    capture = write_capture(
        tmp_path / "c", ["s_cbranch_scc1 1", "global_store_dword v0, v1, s[2:3]", "s_endpgm"]
    )

    def leave_a_gap(document):
        for row in document["code"][2:]:
            row[5] += 4

    edit_json(capture / "code.json", leave_a_gap)
    text = "s_cbranch_scc1 on\nv_mov_b32 v1, 0\non:\nglobal_store_dword v0, v1, s[2:3]\ns_endpgm\n"
    assert [each["line"] for each in validated(tmp_path, text, capture).json["rows"]] == [1, 4, 5]


@pytest.mark.parametrize(
    ("old", "new", "line", "row"),
    [
        ("v_add_u32 v0, v1", "v_sub_u32 v0, v1", 8, 5),
        ("v_add_u32 v0, v1, v0", "v_add_u32 v0, v0, v1", 8, 5),
        ("s4, s5", "s4, 7", 10, 7),
        ("offset:0", "offset:16", 6, 3),
        ("offset:0", "nt", 6, 3),
        ("s[0:1], 0", "s[0:1], 8", 2, 1),
        ("    s_waitcnt vmcnt(0)\n", "", 7, 4),
        ("    s_endpgm", "    s_barrier\n    s_endpgm", 13, 10),
        ("    global_store_dword v0, v1, s[2:3]\n    s_endpgm\n", "", 11, 9),
        ("s_cbranch_scc1 top", "s_cbranch_scc1 on\non:", 11, 8),
    ],
)
def test_another_kernel_is_refused_at_the_first_difference(tmp_path, old, new, line, row):
    outcome = validated(tmp_path, SOURCE.replace(old, new))
    assert outcome.status == 2
    assert f"k.s:{line}: this is another kernel" in outcome.err
    assert f"row {row} of" in outcome.err


def test_other_wait_counts_are_noted_and_the_measured_ones_replayed(tmp_path):
    report = validated(tmp_path, SOURCE.replace("vmcnt(0)", "vmcnt(1)")).json
    assert "line 7 has vmcnt(1), row 4 vmcnt(0)" in report["notes"][0]
    assert report["predicted_cycles"] == waitsim.validate(tmp_path / "c").predicted_cycles


def test_compiler_output_lends_its_launch_and_sources(tmp_path):
    capture = capture_of_listing(tmp_path, data_file(f"{TRITON}.objdump").read_text(), workgroup=256)
    source = data_file(f"{TRITON}.s")
    result = waitsim.validate(capture, kernel_file=source)
    lines = source.read_text().split("\n")
    for each in (row for row in result.rows if row.instruction != "s_nop 0"):
        assert lines[each.line - 1].split()[0] == each.instruction.split()[0]
    assert any("triton_kernels.py" in each.source for each in result.rows)
    assert result.setup.vgprs == waitsim.simulate(source, trips=1).setup.vgprs
    assert "kernarg pointer" not in str(result)
    assert waitsim.validate(capture, kernel_file=data_file(f"{TRITON}.objdump")).waves == 4
    with pytest.raises(waitsim.WaitsimError, match="another kernel"):
        waitsim.validate(
            capture, kernel_file=data_file("kernels/triton_gemm_gfx950_128x128x64_s2_w4_async.s")
        )


def test_the_traced_kernel_is_found_among_several_with_the_function_that_it_calls(tmp_path):
    program("llvm-mc-22")
    source = data_file("kernels/hip_multi_kernel_gfx950_t256_r2.s")
    listing = llvm.disassemble(llvm.link(llvm.assemble(source.read_text(), "gfx950", "k")), "gfx950", "k")
    calls = 0
    for name in kernel_names(source):
        capture = capture_of_listing(tmp_path / name, listing, kernel=name)
        result = waitsim.validate(capture, kernel_file=source)
        assert result.setup.kernel == name
        calls += any(each.instruction.startswith("s_swappc") for each in result.rows)
    assert calls
