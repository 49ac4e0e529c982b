"""Which way each wave goes, and what the report says that it assumed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import waitsim
from paper import simulate
from support import ROOT
from waitsim.base.errors import DeadlockError, LimitError

WORK = "v_add_f32 v1, v2, v3\n" * 20
ARGUMENT = "s_load_dword s4, s[0:1], 16\ns_waitcnt lgkmcnt(0)\n"


def trips(result):
    return [round(each.trips) for each in result.loops]


def counting(test, start=0, step=1):
    return f"s_mov_b32 s5, {start}\nloop:\n{WORK}s_add_i32 s5, s5, {step}\n{test}\ns_cbranch_scc1 loop"


def test_trips_come_from_a_constant_else_an_argument_else_the_default():
    assert trips(simulate(counting("s_cmp_lt_i32 s5, 7"), trips=3)) == [7]
    by_argument = ARGUMENT + counting("s_cmp_lt_i32 s5, s4")
    known = simulate(by_argument, args={16: 9}, trips=3)
    assert trips(known) == [9]
    assert "trips of the loop" not in " ".join(known.setup.assumptions)
    assert trips(simulate(by_argument, trips=3)) == [3]
    assert "32 trips of the loop at line 5" in simulate(by_argument).setup.assumptions[0]


@pytest.mark.parametrize("count", [1, 2, 5, 6, 7, 300, 5000])
@pytest.mark.parametrize(
    "loop",
    [
        counting("s_cmp_lg_u32 s5, s4"),
        # It ends through a flag, as LLVM's structured loops do.
        f"loop:\n{WORK}s_add_i32 s5, s5, 1\ns_mov_b64 s[6:7], -1\ns_cmp_eq_u32 s5, s4\ns_cbranch_scc1 join\n"
        "v_mov_b32 v1, 0\ns_mov_b64 s[6:7], 0\njoin:\ns_and_b64 vcc, exec, s[6:7]\ns_cbranch_vccz loop",
        # Each lane counts for itself.
        f"v_mov_b32 v4, 0\nloop:\n{WORK}v_add_u32 v4, 1, v4\nv_cmp_le_u32 vcc, s4, v4\n"
        "s_andn2_b64 exec, exec, vcc\ns_cbranch_execnz loop",
    ],
    ids=["counter", "flag", "exec"],
)
def test_a_loop_of_unknown_length_runs_the_trips_asked_for(loop, count):
    assert trips(simulate(ARGUMENT + loop, trips=count)) == [count]


def test_a_loop_that_tests_at_its_top_runs_its_body_that_often():
    text = ARGUMENT + f"loop:\ns_cmp_ge_i32 s5, s4\ns_cbranch_scc1 out\n{WORK}s_branch loop\nout:"
    frame = simulate(text, trips=10).to_frame()
    assert set(frame[frame.instruction.str.startswith("v_add")].hits) == {10}


@settings(max_examples=40)
@given(
    start=st.sampled_from((0, 2**32 - 50, 2**31 - 400, 2**32 - 1000)),
    step=st.sampled_from((1, 3, 64, -1, -7)),
    span=st.integers(1, 900),
    mask=st.sampled_from((-1, 0x3FF, -16)),
    is_ordered=st.booleans(),
    kind=st.sampled_from("iu"),
)
def test_passing_over_equal_trips_counts_as_running_them_would(start, step, span, mask, is_ordered, kind):
    bound = (start + step * span) % 2**32 & mask
    relation = ("lt" if step > 0 else "gt") if is_ordered else "lg"

    def number(value):
        return value - 2**32 if kind == "i" and value >= 2**31 else value

    holds = {"lg": int.__ne__, "lt": int.__lt__, "gt": int.__gt__}[relation]
    expected = next(
        (k for k in range(1, 5000) if not holds(number((start + step * k) % 2**32 & mask), number(bound))),
        None,
    )
    if expected is None:
        relation, holds = "lg", int.__ne__
        expected = next(k for k in range(1, 5000) if (start + step * k) % 2**32 & mask == bound)
    test = f"s_and_b32 s6, s5, {mask}\ns_cmp_{relation}_{kind}32 s6, {bound}"
    assert trips(simulate(counting(test, start, step))) == [expected]


def test_nested_loops_multiply():
    inner = counting("s_cmp_lt_i32 s5, 300")
    result = simulate(
        f"s_mov_b32 s8, 0\nouter:\n{inner}\ns_add_i32 s8, s8, 1\ns_cmp_lt_i32 s8, 200\ns_cbranch_scc1 outer"
    )
    assert trips(result) == [200, 60_000]
    assert result.simulated_instructions < result.instructions / 5
    assert result.loops[1].trip_cycles == pytest.approx(20 * 4 + 4 + 8 + 20, abs=0.2)


@pytest.mark.parametrize(
    ("text", "way"),
    [
        (f"s_cbranch_scc1 out\n{WORK}out:", "not taken"),
        (f"s_cbranch_scc1 work\ns_endpgm\nwork:\n{WORK}", "taken"),
        # The short way looks longer, until one follows its known branch.
        (f"s_cbranch_scc1 work\ns_nop 0\ns_cbranch_execz work\ns_endpgm\nwork:\n{WORK}", "taken"),
    ],
)
def test_an_unknown_branch_goes_the_way_with_the_work(text, way):
    result = simulate(ARGUMENT + "s_cmp_eq_u32 s4, 0\n" + text)
    assert result.instructions > 20
    assert f"the branch at line 4 is {way}," in result.setup.assumptions[0]


def test_an_unknown_break_does_not_cut_a_counted_loop_short():
    text = ARGUMENT + counting("s_cmp_eq_u32 s4, 0\ns_cbranch_scc1 out\ns_cmp_lt_i32 s5, 100") + "\nout:"
    assert trips(simulate(text)) == [100]


def test_only_the_waves_with_active_lanes_run_a_masked_block():
    text = f"v_cmp_gt_u32 vcc, 70, v0\ns_and_saveexec_b64 s[4:5], vcc\ns_cbranch_execz out\n{WORK}out:"
    assert [len(each.issued) for each in simulate(text, workgroup=256).run.timelines] == [24, 24, 4, 4]


def test_lanes_under_an_unknown_mask_are_active_and_the_mask_is_known_again_afterwards():
    masked = "v_cmp_gt_u32 vcc, s4, v0\ns_and_saveexec_b64 s[6:7], vcc\n"
    masked += "ds_read_b32 v2, v1\ns_or_b64 exec, exec, s[6:7]\n"
    result = simulate(ARGUMENT + "v_lshlrev_b32 v1, 8, v0\n" + masked + "s_cbranch_execz out\ns_nop 0\nout:")
    assert result.lds_conflict_cycles == 63
    assert not any("branch" in each for each in result.setup.assumptions)


def test_an_unknown_lds_address_costs_no_conflicts_and_is_reported():
    result = simulate(ARGUMENT + "v_mul_lo_u32 v1, v0, s4\nds_read_b32 v2, v1")
    assert result.lds_conflict_cycles == 0
    assert "no bank conflicts at line 4" in result.setup.assumptions[0]


def test_rows_an_unknown_stride_apart_are_different_lines():
    def lines(address):
        text = ARGUMENT + f"{address}\nglobal_load_dword v2, v1, s[8:9]"
        transfer = simulate(text).run.timelines[0].program.uses[-1]
        return transfer.lines

    assert lines("v_mul_lo_u32 v1, v0, s4") == 64
    assert lines("v_lshl_add_u32 v1, v0, 2, s4") == 2
    assert lines("v_lshlrev_b32 v5, 2, v0\nv_pk_mov_b32 v[0:1], v[4:5], v[4:5] op_sel:[0,1]") == 2
    spill = "v_lshlrev_b32 v5, 2, v0\nscratch_store_dwordx2 off, v[4:5], off offset:16\nv_mov_b32 v5, 0\n"
    assert lines(spill + "scratch_load_dword v1, off, off offset:20") == 2
    assert lines("v_lshlrev_b32 v3, 2, v0\nds_bpermute_b32 v1, v3, v3\ns_waitcnt lgkmcnt(0)") == 2


@pytest.mark.parametrize(
    "text", ["loop:\ns_branch loop", counting("s_cmp_lg_u32 s5, 7", step=2), counting("s_cmp_eq_u32 s5, s5")]
)
def test_an_endless_loop_names_the_limit_and_its_line(text):
    with pytest.raises(LimitError, match=r":[23]: .*never to leave this loop.*--max-instructions"):
        simulate(text)


def test_the_limit_on_instructions_can_be_changed():
    with waitsim.limits(max_instructions=1000), pytest.raises(LimitError):
        simulate(counting("s_cmp_lt_i32 s5, 50"))


def test_a_deadlock_names_the_waves():
    text = "v_readfirstlane_b32 s4, v0\ns_cmp_eq_u32 s4, 64\nspin:\ns_cbranch_scc1 spin\ns_barrier"
    with pytest.raises(DeadlockError, match="wave 1 never leaves this loop, and a barrier holds wave 0, 2"):
        simulate(text, workgroup=192)


def test_an_unknown_opcode_is_named():
    result = simulate("v_frobnicate_b32 v1, v2\nv_mov_b32 v1, 0")
    assert result.to_json()["unknown_opcodes"] == ["v_frobnicate_b32"]
    assert "Unknown opcodes: v_frobnicate_b32" in str(result)


def test_a_stated_workgroup_outranks_an_inferred_register_count():
    result = simulate("v_accvgpr_write_b32 a200, v250", workgroup=512, workgroups_per_cu=None)
    assert result.workgroups_per_cu == 1
    assert "though the registers in use allow fewer" in result.setup.assumptions[0]


def test_an_exit_that_is_known_never_to_be_taken_leaves_the_unknown_one_in_charge():
    text = (
        ARGUMENT
        + "s_mov_b32 s6, 1\n"
        + counting("s_cmp_eq_u32 s6, 0\ns_cbranch_scc1 out\ns_cmp_lt_i32 s5, s4")
    )
    assert trips(simulate(text + "\nout:")) == [32]


def test_the_report_names_the_argument_that_bounds_a_loop():
    assert (
        "(--arg 16=N, or --trips)"
        in waitsim.simulate(ROOT / "examples" / "triple_buffer.s").setup.assumptions[0]
    )
