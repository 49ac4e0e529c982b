"""Pairs of kernels that differ in one word, at the `@`: the first is right, and the second is not."""

import pytest

import waitsim
from oracle.interpreter import run
from oracle.races import first_race
from oracle.writer import wrapped
from support import DATA
from waitsim.sim.proof.ordering import obligations

_FRAME = (DATA / "cases" / "production" / "setvskip_store.s").read_text()
# The start leaves arguments in s[4:11], a lane's LDS address in v1, and another wave's in v2.
START, END = _FRAME[: _FRAME.index("\ts_setvskip s8")], _FRAME[_FRAME.index("\ts_endpgm") :]

LOAD, USE = "global_load_dword v3, v1, s[4:5]", "v_mov_b32 v9, v3"
YOUNGER, DRAIN = "global_load_dword v4, v1, s[4:5] offset:4", "s_waitcnt vmcnt(0)"
MFMA = "v_mfma_f32_16x16x16_f16 v[24:27], v[10:11], v[12:13], 0"
READ = "ds_read_b32 v5, v2 | s_waitcnt lgkmcnt(0)"
DIRECT = "s_nop 0 | buffer_load_dword v1, s[4:7], 0 offen lds"
CALL, RETURN = "s_swappc_b64 s[16:17], s[14:15]", "s_setpc_b64 s[16:17]"
FLAT = (
    "s_mov_b64 s[20:21], src_shared_base | v_mov_b32 v6, v1 | v_mov_b32 v7, s21 | flat_store_dword v[6:7], v0"
)


def check(body):
    lines = "".join(f"{line.strip()}\n" for line in body.split("|"))
    return waitsim.check(waitsim.Assembly(START + lines + END))


def indexed(mode, instruction):
    return f"s_set_gpr_idx_on s9, gpr_idx({mode}) | {instruction} | s_set_gpr_idx_off"


def address_of(label, here):
    return f"s_getpc_b64 s[14:15] | {here}: | s_add_u32 s14, s14, {label}-{here} | s_addc_u32 s15, s15, 0"


def one_of_three(before, after, usual):
    """The callee that differs runs only if the arguments at 16 and 20 are 77 and 5."""
    return f"""{address_of(".Lf", ".L0")} | s_cmp_eq_u32 s8, 77 | s_cbranch_scc0 .Lcall
        | {address_of(".Lg", ".L1")} | s_cmp_eq_u32 s9, 5 | s_cbranch_scc0 .Lcall | {address_of(".Lh", ".L2")}
        | .Lcall: | {before} | {CALL} | {after} | s_endpgm
        | .Lf: | {usual} | {RETURN} | .Lg: | {usual} | {RETURN} | .Lh: | @ | {RETURN}"""


TWINS = {
    "two labels": (
        f"{LOAD} | s_cmp_eq_u32 s8, 7 | s_cbranch_scc1 b | {YOUNGER} | a: | b: | s_waitcnt vmcnt(@) | {USE}",
        *("0", "1", {16: 7}),
    ),
    "a younger load on either path": (
        f"""{LOAD} | s_cmp_eq_u32 s8, 1234 | s_cbranch_scc1 .La | {YOUNGER} | .La: | s_cmp_eq_u32 s@, 1234
        | s_cbranch_scc0 .Lb | {YOUNGER} | .Lb: | s_waitcnt vmcnt(1) | {USE}""",
        *("8", "9", {16: 1234}),
    ),
    "a skipped load": (
        f"{LOAD} | s_setvskip 4, @ | {YOUNGER} | s_setvskip 0, 0 | s_waitcnt vmcnt(1) | {USE}",
        *("1", "2", {}),
    ),
    "an indexed write of a load's register": (
        f"{LOAD} | s_and_b32 s9, s8, @ | {indexed('DST', 'v_mov_b32 v1, v0')}",
        *("1", "2", {16: 2}),
    ),
    "an indexed read of an MFMA's result": (
        f"s_and_b32 s9, s8, @ | {MFMA} | {indexed('SRC0', 'v_mov_b32 v9, v20')}",
        *("3", "4", {16: 4}),
    ),
    "an indexed read of an AGPR": (
        f"s_and_b32 s9, s8, @ | {LOAD.replace('v3', 'a4')} | {indexed('SRC0', 'v_accvgpr_read_b32 v9, a0')}",
        *("3", "4", {16: 4}),
    ),
    "an indexed write before DPP": (
        f"s_and_b32 s9, s8, @ | {indexed('DST', 'v_mov_b32 v20, v0')} | v_mov_b32_dpp v9, v24 row_shr:1",
        *("3", "4", {16: 4}),
    ),
    "a wait in each callee": (one_of_three(LOAD, USE, DRAIN), DRAIN, "s_nop 0", {16: 77, 20: 5}),
    "nops in each callee": (
        one_of_three(MFMA, "v_mov_b32 v9, v24", "s_nop 7"),
        *("s_nop 4", "s_nop 3", {16: 77, 20: 5}),
    ),
    "an invalidate": (f"{LOAD} | @ | s_waitcnt vmcnt(1) | {USE}", "buffer_inv sc1", "s_dcache_inv", {}),
    "a flat store to LDS": (f"{FLAT} | s_waitcnt @(0) | s_barrier | {READ}", "lgkmcnt", "vmcnt", {}),
    "M0 that an argument switches off": (
        f"""s_lshl_b32 s13, s12, 2 | s_cmp_eq_u32 s8, 99 | s_cselect_b32 m0, s13, 0x7fffffff | {DIRECT}
        | s_cmp_eq_u32 s8, @ | s_cbranch_scc1 .Lend | {READ} | .Lend:""",
        *("99", "98", {16: 99}),
    ),
    "a read that clears a register": (
        f"v_mov_b32 v6, 0xf00000 | ds_read_b32 v3, v6 | @ | {USE}",
        *("s_waitcnt lgkmcnt(0)", "s_nop 0", {}),
    ),
    "one scalar load in each trip": (
        """.Lloop: | s_load_dword s20, s[4:5], s9 | @ | s_sub_i32 s8, s8, 1 | s_cmp_gt_i32 s8, 0
        | s_cbranch_scc1 .Lloop""",
        *("s_nop 0", "s_add_u32 s9, s9, 4", {}),
    ),
    "a scalar load on both sides of a branch": (
        """s_load_dword s20, s[4:5], 0 | s_cmp_eq_u32 s8, 3 | s_cbranch_scc0 .La | @ | .La:
        | s_load_dword s20, s[4:5], 0 | s_add_u32 s4, s4, 8""",
        *("s_nop 0", "s_add_u32 s4, s4, 4", {}),
    ),
}


@pytest.mark.parametrize("name", TWINS)
def test_one_twin_is_safe_and_the_other_has_a_witness(name):
    body, right, wrong, needed_arguments = TWINS[name]
    assert check(body.replace("@", right)).verdict == "safe"
    (hazard,) = check(body.replace("@", wrong)).hazards
    assert needed_arguments.items() <= dict(hazard.witness.arguments).items()


def test_a_call_past_its_label_is_not_taken_for_a_call_to_it():
    body = f"{LOAD} | {address_of('.Lf@', '.L0')} | {CALL} | {USE} | s_endpgm | .Lf: | {DRAIN} | {RETURN}"
    assert [check(body.replace("@", offset)).verdict for offset in ("", "+4")] == ["safe", "unknown"]
    from_getpc = body.replace("s_getpc_b64 s[14:15] | .L0:", ".L0: | s_getpc_b64 s[14:15]")
    assert [check(from_getpc.replace("@", offset)).verdict for offset in ("-4", "")] == ["safe", "unknown"]


def test_a_callee_may_replace_the_address_of_the_next_call():
    body = f"""{address_of(".Lf", ".L0")} | {CALL} | {LOAD} | @ | {CALL} | {USE} | s_endpgm
        | .Lf: | {DRAIN} | {address_of(".Lg", ".L1")} | {RETURN} | .Lg: | {RETURN}"""
    assert check(body.replace("@", "s_nop 0")).verdict == "unknown"
    assert check(body.replace("@", address_of(".Lf", ".L2"))).verdict == "safe"


@pytest.mark.parametrize(("offset", "races"), [(20, False), (24, True)])
def test_the_oracle_agrees_on_overlapping_scalar_loads(offset, races):
    text = wrapped(f"s_load_dwordx2 s[20:21], s[0:1], 16\ns_load_dword s21, s[0:1], {offset}\ns_endpgm")
    assert (first_race(run(text, 64)) is not None) == races
    assert waitsim.check(waitsim.Assembly(text), workgroup=64).verdict == ("unsafe" if races else "safe")


def test_the_budget_stops_a_walk_midway(monkeypatch):
    options = "|".join(f"s_bitcmp1_b32 s9, {k} | s_cbranch_scc1 .L{k} | {YOUNGER} | .L{k}:" for k in range(3))
    visits, visit = [], obligations._Walk._visit
    monkeypatch.setattr(obligations, "_MOST_STEPS", 2)
    monkeypatch.setattr(obligations._Walk, "_visit", lambda *given: (visits.append(given[0]), visit(*given)))
    assert check(f"{LOAD} | {options} | {DRAIN} | {USE}").verdict == "unknown"
    assert max(map(visits.count, visits)) <= 3


@pytest.mark.parametrize(
    ("bound", "workgroup", "verdict"),
    [(256, None, "unknown"), (256, 256, "safe"), (256, 512, "unsafe"), (1024, None, "safe")],
)
def test_a_nop_that_only_a_larger_workgroup_misses(bound, workgroup, verdict):
    text = f"""v_readfirstlane_b32 s12, v0\ns_cmp_lt_u32 s12, {bound}\ns_cbranch_scc1 .Lend
        v_rcp_f32 v5, v0\nv_add_f32 v5, v5, v5\n.Lend:\ns_endpgm"""
    assert waitsim.check(waitsim.Assembly(text), gpu="gfx942", workgroup=workgroup).verdict == verdict
