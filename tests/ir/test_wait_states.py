"""Missing wait states as `check` reports them. The counts themselves are held against LLVM next door."""

import pytest

import waitsim
from support import DATA, cli, data_index, public_capture
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.wait_states import Authority, nops_to_add
from waitsim.validation.inputs import open_subject

CASES = data_index("cases/wait-states/expected.json")
MFMA = "v_mfma_f32_16x16x16_f16 v[0:3], v[10:11], v[12:13], v[0:3]"
OTHER_MFMA = MFMA.replace("v[0:3]", "v[4:7]")
USE = "v_mov_b32 v20, v0"


def places(*lines, arch="gfx942"):
    """For each place: its line, the other line, the wait states to add and who asks for them."""
    kernel = parse_kernel("\n".join([*lines, "s_endpgm"]), "k.s", arch=arch)
    code = kernel.instructions
    return [
        (code[s.second].line, code[s.first].line, s.missing, s.authority.name) for s in nops_to_add(kernel)
    ]


@pytest.mark.parametrize("name", CASES)
def test_cases(name):
    path, expected = DATA / "cases/wait-states" / name, CASES[name]["expect"]
    result = cli("check", path, "--json").json
    assert result["verdict"] in expected["verdict"]
    if "hazard" in expected:
        (hazard,) = result["hazards"]
        assert {key: hazard[key] for key in ("kind", "line")} == expected["hazard"]
        lines = path.read_text().splitlines()
        lines.insert(hazard["fix_line"] - 1, hazard["fix"].removeprefix("add ").partition(" before")[0])
        assert waitsim.check(waitsim.Assembly("\n".join(lines), name)).verdict == "safe"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([MFMA, "s_nop 2", USE, USE], [(3, 1, 4, "ISA")]),  # the nops for one use serve the next
        ([MFMA, "s_waitcnt vmcnt(0)", "s_barrier", "s_nop 4", USE], []),
        ([MFMA, "s_cbranch_scc1 far", "s_nop 7", "far:", USE], [(5, 1, 6, "ISA")]),
        (["top:", USE, "s_nop 7", MFMA, "s_cbranch_scc1 top"], [(2, 4, 6, "ISA")]),
        ([MFMA, "s_branch out", USE, "out:"], []),
        (["s_endpgm", MFMA, USE], []),
        ([MFMA, "s_call_b64 s[4:5], f", "s_endpgm", "f:", USE, "s_setpc_b64 s[4:5]"], [(5, 1, 6, "ISA")]),
        (["s_call_b64 s[4:5], f", USE, "s_endpgm", "f:", MFMA, "s_setpc_b64 s[4:5]"], [(2, 5, 6, "ISA")]),
        # The second MFMA issues 4 turns after the first, and the third after 8.
        ([MFMA, OTHER_MFMA, OTHER_MFMA, USE], [(4, 1, 5, "MATRIX_PIPE")]),
        ([MFMA, OTHER_MFMA, USE], [(3, 1, 6, "ISA")]),
        (["v_cmp_eq_u32 vcc, v0, v1", "v_cndmask_b32 v2, v0, v1, vcc"], [(2, 1, 2, "LLVM")]),
        (
            ["v_readfirstlane_b32 s0, v0", "s_add_u32 s0, s0, 4", "v_mov_b32 v1, s0"],
            [(3, 1, 1, "LLVM")],
        ),
        # A warning's nops must not hide a hazard that they would also mend.
        (
            ["v_cmp_eq_u32 vcc, v0, v1", "v_cndmask_b32 v2, v0, v1, vcc", "v_mov_b32 v3, vcc_lo"],
            [(3, 1, 1, "ISA"), (2, 1, 2, "LLVM")],
        ),
        (["v_cmp_eq_u32 vcc, v0, v1", "s_nop 2", "v_mov_b32 v3, src_vccz"], [(3, 1, 2, "ISA")]),
        (["v_cmp_eq_u32 vcc, v0, v1", "s_nop 2", "v_mov_b32 v3, src_execz"], []),
        (["s_setvskip s0, 0", "s_getreg_b32 s1, hwreg(HW_REG_MODE)"], [(2, 1, 2, "ISA")]),
        (["s_setreg_imm32_b32 hwreg(HW_REG_MODE, 28, 1), 0", USE], [(2, 1, 2, "ISA")]),
        (["s_mov_b32 m0, 1", "s_movrels_b32 s0, s1"], [(2, 1, 1, "ISA")]),
        ([".set R, 0", "v_rcp_f32 v[R], v9", "s_nop 0", ".set R, 1", "v_rcp_f32 v[R], v9", USE], []),
    ],
)
def test_paths_and_levels(lines, expected):
    assert places(*lines) == expected


def test_a_ladder_of_branches_does_not_multiply_the_paths():
    steps = [line for k in range(400) for line in (MFMA, f"s_cbranch_scc1 l{k}", "s_mov_b32 s0, 0", f"l{k}:")]
    assert places(*steps, USE)[0][2] == 6


def test_a_warning_leaves_the_kernel_safe_and_errata_are_disclaimed():
    text = "v_cmp_eq_u32 vcc, v0, v0\nv_cndmask_b32 v2, v0, v0, vcc\ns_endpgm"
    result = waitsim.check(waitsim.Assembly(text, "k.s"), gpu="gfx942")
    assert (result.verdict, [warning.kind for warning in result.warnings]) == ("safe", ["wait-state"])
    assert "silicon errata" in " ".join(str(result).split())


def test_relax_keeps_the_wait_state_that_a_needless_wait_stood_for():
    text = "v_rcp_f32 v1, v0\ns_waitcnt vmcnt(0)\nv_mov_b32 v2, v1\ns_endpgm\n"
    relaxed = waitsim.relax(waitsim.Assembly(text, "k.s"), gpu="gfx942", workgroup=64)
    assert relaxed.text == text.replace("s_waitcnt vmcnt(0)", "s_nop 0")


@pytest.mark.parametrize("name", ["gemm-1024", "gemm-blockscale", "softmax"])
def test_kernels_that_ran_on_hardware_have_no_hazard(name):
    kernel = open_subject(public_capture(name)).kernel
    assert [place for place in nops_to_add(kernel) if place.authority is Authority.ISA] == []


@pytest.mark.parametrize("gpu", ["mi300x", "mi355x"])
@pytest.mark.parametrize("schedule", ["gemm", "attention", "reduction", "embedding"])
def test_generated_schedules_lack_no_wait_state(schedule, gpu):
    assert nops_to_add(parse_kernel(waitsim.emit(schedule, gpu=gpu).text, "k.s")) == []


def test_on_gfx90a_an_mfma_waits_for_the_one_between_it_and_its_operands_write():
    write = "v_or_b32 v10, v10, v14"
    reader = "v_mfma_f32_16x16x16f16 a[0:3], v[10:11], v[12:13], a[0:3]"
    other = "v_mfma_f32_16x16x16f16 a[4:7], v[20:21], v[12:13], a[4:7]"
    assert places(write, other, reader, arch="gfx90a") == [(3, 1, 1, "MATRIX_PIPE")]
    assert places(write, "s_nop 0", reader, arch="gfx90a") == [(3, 1, 1, "ISA")]
    short = other.replace("16x16x16", "4x4x4")
    assert places(write, short, reader, arch="gfx90a") == [(3, 1, 1, "ISA")]
    assert places("v_dot2_f32_f16 v10, v8, v9, v7", other, reader, arch="gfx90a") == [(3, 1, 2, "ISA")]
    assert places(write, OTHER_MFMA.replace("10:11", "20:21"), MFMA) == [(3, 1, 1, "ISA")]


@pytest.mark.parametrize(("after_first", "after_second", "count"), [(USE, "s_nop 0", 1), ("s_nop 7", USE, 0)])
def test_a_function_returns_to_its_own_call(after_first, after_second, count):
    call = "s_call_b64 s[30:31], function"
    lines = [MFMA, call, after_first, call, after_second, "s_endpgm", "function:", "s_setpc_b64 s[30:31]"]
    assert len(places(*lines)) == count
