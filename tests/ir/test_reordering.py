"""`compare` warns when B is A reordered and computes something else."""

import pytest

from support import DATA, cli
from waitsim.sim.asm.reader import parse_kernel, read_kernel
from waitsim.sim.ir.reordering import changed_data_flow

LINES = [
    "v_mov_b32 v1, 1",
    "v_add_u32 v2, v1, v0",
    "v_mov_b32 v1, 2",
    "s_mov_b64 exec, s[2:3]",
    "ds_write_b32 v0, v1",
    "ds_read_b32 v3, v0",
    "s_barrier",
    "global_load_dword v4, v0, s[0:1]",
    "global_load_dword v5, v0, s[0:1] offset:4",
    "global_store_dword v0, v2, s[0:1]",
]


def changes(first, extra=()):
    """Of swapping a line with the next."""
    swapped = [*LINES[: first - 1], LINES[first], LINES[first - 1], *extra, *LINES[first + 1 :]]
    a, b = (parse_kernel("\n".join([*lines, "s_endpgm"]), "k.s", arch="gfx942") for lines in (LINES, swapped))
    return [change.message for change in changed_data_flow(a, b)]


@pytest.mark.parametrize(
    ("first", "words"),
    [
        (1, "v_add_u32 at line 1 gets v1 as it was at the start; in A's order it came from line 2"),
        (2, "v_add_u32 at line 3 gets v1 from line 2; in A's order it came from line 1"),
        (3, "v_mov_b32 at line 4 gets exec_lo from line 3"),
        (5, "the same LDS bytes"),
        (6, "other waves' LDS accesses"),
        (9, "the same global bytes"),
    ],
)
def test_a_swap_that_changes_a_value(first, words):
    (message,) = changes(first)
    assert words in message
    assert len(changes(first, ["s_nop 0", "s_waitcnt vmcnt(0)"])) == 1


@pytest.mark.parametrize("first", [7, 8])
def test_a_harmless_swap(first):
    assert changes(first) == []


def test_other_builds_are_not_taken_for_reorderings():
    names = ("triton_gemm_gfx950_128x128x64_s2_w4_async", "triton_gemm_gfx950_128x128x64_s3_w4_async")
    names += ("hip_triple_buffer_gfx950_t256_l2_drained", "hip_triple_buffer_gfx950_t256_l2_overlapped")
    kernels = [read_kernel(DATA / f"kernels/{name}.s") for name in names]
    assert [changed_data_flow(a, b) for a in kernels for b in kernels] == [[]] * 16


def test_a_hand_hoisted_load_that_overwrites_an_mfma_operand(tmp_path):
    a, b = DATA / "cases/advice/fa942.amdgcn", tmp_path / "b.amdgcn"
    lines = a.read_text().splitlines(keepends=True)
    lines.insert(672, lines.pop(677))
    b.write_text("".join(lines))
    report = " ".join(cli("compare", a, b, "--workgroup", 256, "--trips", 2).out.split())
    assert "changes the data flow" in report
    assert "v_mfma_f32_32x32x8_f16 at line 677 gets v124 from line 673" in report
