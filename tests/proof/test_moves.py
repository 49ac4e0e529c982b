"""`--move`: what may pass what, the counts afterwards, and what the user is told."""

import re

import pytest
from proof_support import Snippet

import waitsim
from support import DATA, cli

LATE_LOAD = DATA / "cases/advice/late_load.s"
LOAD_A, LOAD_B = "global_load_dword v10, v1, s[4:5]", "global_load_dword v11, v1, s[4:5] offset:256"
USE_A, USE_B = "v_mov_b32 v20, v10", "v_mov_b32 v21, v11"
STORE, FILLER = "global_store_dword v1, v2, s[6:7]", "v_mov_b32 v30, 0"
READ, WRITE = "ds_read_b32 v12, v2", "ds_write_b32 v1, v0"
OFFSET = 8  # lines of the snippet's start


def move(lines, line, after, **options):
    """Lines count from the first of `lines`. Gives the instructions afterwards, with waits shortened."""
    snippet = Snippet("\n".join(lines))
    options = {"gpu": "gfx950", "workgroup": 256, "trips": 4} | options
    result = waitsim.simulate(snippet.assembly, move={line + OFFSET: after + OFFSET}, **options)
    assert result.verdict == "safe"
    code = result.run.kernel.instructions
    return [instruction.text.removeprefix("s_waitcnt ") for instruction in code if instruction.line > OFFSET][
        :-1
    ]


def wait(counts):
    return f"s_waitcnt {counts}"


def test_a_load_that_passes_a_wait_raises_its_count():
    lines = [LOAD_A, wait("vmcnt(0)"), USE_A, LOAD_B, wait("vmcnt(0)"), USE_B]
    assert move(lines, 4, 1) == [LOAD_A, LOAD_B, "vmcnt(1)", USE_A, "vmcnt(0)", USE_B]


def test_a_load_that_passes_another_lowers_the_count_that_told_them_apart():
    lines = [LOAD_A, LOAD_B, wait("vmcnt(1)"), USE_A, wait("vmcnt(0)"), USE_B]
    assert move(lines, 2, 0)[:3] == move(lines, 1, 2)[:3] == [LOAD_B, LOAD_A, "vmcnt(0)"]


def test_the_wait_for_a_hoisted_load_leaves_those_that_it_passed_in_flight():
    lines = [LOAD_A, LOAD_B, wait("vmcnt(0)"), USE_B, wait("vmcnt(0)"), USE_A]
    assert move(lines, 2, 0)[:3] == [LOAD_B, LOAD_A, "vmcnt(1)"]


def test_counts_follow_round_a_loop():
    lines = [".Ltop:", wait("vmcnt(1)"), USE_A, LOAD_A, LOAD_B, "s_cmp_eq_u32 s8, 0", "s_cbranch_scc1 .Ltop"]
    assert move(lines, 5, 3)[:4] == ["vmcnt(0)", USE_A, LOAD_B, LOAD_A]
    assert move(lines, 5, 1)[:2] == [LOAD_B, "vmcnt(1)"]


def test_a_wait_counts_what_it_passes():
    lines = [LOAD_A, wait("vmcnt(0)"), LOAD_B, FILLER, USE_A]
    assert move(lines, 2, 4) == [LOAD_A, LOAD_B, FILLER, "vmcnt(1)", USE_A]
    assert move([LOAD_A, LOAD_B, wait("vmcnt(1)"), USE_A], 3, 1) == [LOAD_A, "vmcnt(0)", LOAD_B, USE_A]


def test_a_wait_for_a_scalar_load_stays_at_zero():
    lines = [
        "s_load_dword s20, s[0:1], 24",
        wait("lgkmcnt(0)"),
        "v_mov_b32 v20, s20",
        READ,
        wait("lgkmcnt(0)"),
    ]
    assert move(lines, 4, 1)[1:3] == [READ, "lgkmcnt(0)"]


def test_a_barrier_can_be_passed_where_nothing_on_its_other_side_conflicts():
    phases = [WRITE, wait("lgkmcnt(0)"), "s_barrier"]
    assert move([*phases, LOAD_A, wait("vmcnt(0)"), USE_A], 4, 0)[0] == LOAD_A
    assert move([*phases, f"{READ} offset:4096"], 4, 0)[:3] == [f"{READ} offset:4096", WRITE, "lgkmcnt(0)"]


TOP = [".Ltop:", FILLER, LOAD_A, wait("vmcnt(0)"), "s_cmp_eq_u32 s8, 0", "s_cbranch_scc1 .Ltop", FILLER]
REFUSALS = {
    "address": (["v_add_u32 v1, 4, v1", FILLER, LOAD_A], 3, 0, 1, "writes v1"),
    "old value": ([USE_A, LOAD_A], 2, 0, 1, "reads v10"),
    "overwritten": ([LOAD_A, "v_add_u32 v1, 4, v1"], 1, 2, 2, "writes v1"),
    "exec": (["s_mov_b64 exec, s[8:9]", LOAD_A], 2, 0, 1, "writes EXEC"),
    "m0": (["s_mov_b32 m0, s13", "s_nop 0", "global_load_lds_dword v1, s[4:5]"], 3, 0, 1, "writes m0"),
    "store": ([STORE, LOAD_A], 2, 0, 1, "same bytes"),
    "own LDS write": ([WRITE, "ds_read_b32 v12, v1"], 2, 0, 1, "same bytes"),
    "barrier": ([WRITE, wait("lgkmcnt(0)"), "s_barrier", READ], 4, 2, 3, "other waves"),
    "two barriers": (["s_barrier", WRITE, wait("lgkmcnt(0)"), "s_barrier", READ], 5, 0, 1, "other waves"),
    "store and barrier": ([STORE, wait("vmcnt(0)"), "s_barrier", LOAD_A], 4, 2, 3, "another wave"),
    "loaded address": ([LOAD_A, wait("vmcnt(0)"), "global_load_dword v11, v10, s[4:5]"], 3, 1, 2, "uses v10"),
    "its wait": ([LOAD_A, wait("vmcnt(0)"), FILLER, USE_A], 1, 3, 2, "waits for it"),
    "wait past use": ([LOAD_A, wait("vmcnt(0)"), USE_A], 2, 3, 3, "uses v10"),
    "wait above load": ([LOAD_A, wait("vmcnt(0)"), USE_A], 2, 0, 1, "it waits for"),
    "wait past barrier": ([WRITE, wait("lgkmcnt(0)"), "s_barrier", READ], 2, 3, 3, "other waves"),
    "flag": ([f"{LOAD_A} sc1", wait("vmcnt(0)"), LOAD_B], 3, 1, 2, "flag"),
    "invalidate": (["buffer_inv sc1", LOAD_A], 2, 0, 1, "effects"),
    "clock": (["s_memtime s[20:21]", LOAD_A], 2, 0, 1, "effects"),
    "branch": (TOP, 3, 7, 4, "waits for it"),
    "wait out of loop": (TOP, 4, 6, 6, "basic block"),
    "out of loop": (TOP, 3, 0, 1, "branch target"),
    "too near": (["v_readfirstlane_b32 s4, v0", "s_nop 4", LOAD_A], 3, 1, 1, "needs 5"),
    "was a wait state": (["v_rcp_f32 v3, v0", LOAD_A, "v_mov_b32 v4, v3"], 2, 0, 1, "transcendental"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refusal_names_what_is_in_the_way(name):
    lines, line, after, obstacle, words = REFUSALS[name]
    with pytest.raises(waitsim.WaitsimError) as error:
        move(lines, line, after)
    message = str(error.value).partition(f"after line {after + OFFSET}: ")[2]
    assert re.search(rf"line {obstacle + OFFSET}\b", message) and words in message


@pytest.mark.parametrize("flag", ["144:23", "144:.Lloop"])
def test_the_late_load(flag):
    result = cli("simulate", LATE_LOAD, "--move", flag, "--workgroups-per-cu", 1, "--trips", 16, "--json")
    assert result.status == 0 and result.json["verdict"] == "safe"
    assert [(moved["line"], moved["after_line"]) for moved in result.json["moved"]] == [(144, 23)]
    assert result.json["move_gain_percent"] > 15


@pytest.mark.parametrize(
    ("path", "flag", "words"),
    [
        ("fa942.amdgcn", "678:672", "line 676 (v_mfma_f32_32x32x8_f16"),
        ("late_load.s", "144:22", "branch target at line 23"),
        ("late_load.s", "146:30", "only a load, an LDS read or a wait"),
        ("late_load.s", "23:30", "the nearest load or wait is at line 22"),
        ("late_load.s", "144:9000", "is not inside late_load"),
        ("late_load.s", "144:1", "is not inside late_load"),
        ("late_load.s", "144:.Lnone", "no label '.Lnone'"),
        ("late_load.s", "144", "is not LINE:AFTER"),
    ],
)
def test_bad_moves_exit_2(path, flag, words):
    result = cli("simulate", LATE_LOAD.with_name(path), "--move", flag)
    assert (result.status, result.out) == (2, "") and words in result.err


@pytest.mark.parametrize("flags", [["--moves"], ["--move", "144:23"]])
def test_relax_writes_the_move_and_nothing_else(flags, tmp_path):
    output, launch = tmp_path / "moved.s", ["--workgroups-per-cu", 1, "--trips", 16]
    result = cli("relax", LATE_LOAD, "-o", output, *flags, *launch, "--json").json
    assert [(moved["line"], moved["after_line"]) for moved in result["moved"]] == [(144, 23)]
    assert result["move_gain_percent"] > 15
    lines = LATE_LOAD.read_text().splitlines()
    lines.insert(23, lines.pop(143))
    assert [line for line in output.read_text().splitlines() if line.strip()] == list(filter(None, lines))
    assert cli("simulate", output, *launch, "--json").json["cycles"] == result["cycles_after"]
    assert cli("compare", LATE_LOAD, output, *launch, "--json").json["data_flow_changes"] == []


def test_relax_writes_nothing_for_an_illegal_move(tmp_path):
    result = cli("relax", LATE_LOAD, "-o", tmp_path / "moved.s", "--move", "144:147", "--trips", 4)
    assert result.status == 2 and "line 145" in result.err and not list(tmp_path.iterdir())


def test_the_search_sinks_a_wait_and_hoists_all_the_loads_of_another():
    work = ["v_mul_f32 v30, v0, v0"] * 60
    early = Snippet("\n".join([LOAD_A, wait("vmcnt(0)"), *work, USE_A]))
    (sunk,) = early.relax(moves=True, workgroup=64, workgroups_per_cu=1).moved
    assert (sunk.line, sunk.after_line) == (OFFSET + 2, OFFSET + 62)
    late = Snippet("\n".join([*work, LOAD_A, LOAD_B, wait("vmcnt(0)"), USE_B, USE_A]))
    hoisted = late.relax(moves=True, workgroup=64, workgroups_per_cu=1).moved
    assert [(move.line - OFFSET, move.after_line - OFFSET) for move in hoisted] == [(61, 0), (62, 61)]


def test_in_an_excerpt_the_search_leaves_the_wait_that_earlier_code_may_need():
    work, options = (
        ["v_mul_f32 v30, v30, v30"] * 60,
        {"workgroup": 64, "workgroups_per_cu": 1, "gpu": "gfx950"},
    )
    early = Snippet("\n".join([LOAD_A, wait("vmcnt(0)"), *work, USE_A]))  # v30 may still be on its way
    assert not early.relax(moves=True, **options).moved
    assert "move" not in [item.kind for item in waitsim.analyze(early.assembly, **options).advice]
    assert Snippet("\n".join([*work, LOAD_A, wait("vmcnt(0)"), USE_A])).relax(moves=True, **options).moved


def test_the_search_says_why_it_moved_nothing():
    assert "more than the noise" in str(Snippet(f"{LOAD_A}\n{wait('vmcnt(0)')}\n{USE_A}").relax(moves=True))
    assert "only in a kernel that is safe" in str(Snippet(f"{LOAD_A}\n{USE_A}").relax(moves=True))


def test_after_a_label_is_before_the_instruction_on_the_labels_line():
    ending = ["s_sub_u32 s20, s20, 1", "s_cmp_lg_u32 s20, 0", "s_cbranch_scc1 .Lagain"]
    lines = ["s_mov_b32 s20, 4", f".Lagain: {FILLER}", LOAD_A, wait("vmcnt(0)"), USE_A, *ending]
    options = {"gpu": "gfx950", "workgroup": 256, "move": {3 + OFFSET: ".Lagain"}}
    text = waitsim.relax(Snippet("\n".join(lines)).assembly, **options).text
    assert f".Lagain: {LOAD_A} {FILLER}" in " ".join(text.split())


def test_relax_makes_a_legal_move_that_a_looser_wait_would_block():
    scalar, load = "s_load_dwordx2 s[30:31], s[4:5], 0", "global_load_dword v10, v1, s[30:31]"
    lines = [scalar, wait("lgkmcnt(0)"), READ, wait("lgkmcnt(0)"), load, wait("vmcnt(0)")]
    assembly = Snippet("\n".join([*lines, "v_add_u32 v20, v10, v12"])).assembly
    options = {"gpu": "gfx950", "workgroup": 256, "workgroups_per_cu": 1}
    assert 2 + OFFSET in [change.line for change in waitsim.relax(assembly, **options).changes]
    result = waitsim.relax(assembly, move={5 + OFFSET: 2 + OFFSET}, **options)
    assert f"{scalar} {wait('lgkmcnt(0)')} {load} {READ}" in " ".join(result.text.split())
    assert "the moves asked for" in next(kept.reason for kept in result.kept if kept.line == 2 + OFFSET)


def test_relax_tells_the_time_that_it_saves():
    result = waitsim.relax(LATE_LOAD, move="144:23", workgroups_per_cu=1)
    comparison = waitsim.compare(LATE_LOAD, waitsim.Assembly(result.text), workgroups_per_cu=1)
    assert result.gain_percent == pytest.approx(-comparison.change_percent, abs=0.01)
    assert f"{result.gain_percent:.1f}% less time" in str(result)


SAVE, RESTORE = "s_and_saveexec_b64 s[20:21], vcc", "s_or_b64 exec, exec, s[20:21]"
UNIFORM, DIVERGENT = ["s_cmp_eq_u32 s8, 0", "s_cbranch_scc1 .Lend"], [SAVE, "s_cbranch_execz .Lend"]


@pytest.mark.parametrize(("opening", "closing"), [(UNIFORM, FILLER), (DIVERGENT, RESTORE)])
def test_a_load_is_hoisted_over_a_whole_if(opening, closing):
    ending = [".Lend:", closing, LOAD_A, wait("vmcnt(0)"), USE_A]
    moved = move([*opening, LOAD_B, wait("vmcnt(0)"), USE_B, *ending], 8, 0)
    assert moved == [LOAD_A, *opening, LOAD_B, "vmcnt(0)", USE_B, closing, "vmcnt(0)", USE_A]


@pytest.mark.parametrize(
    ("lines", "after", "words"),
    [
        ([*UNIFORM, FILLER, ".Lend:"], 2, "branch target"),
        ([*UNIFORM, USE_A, ".Lend:"], 0, "reads v10"),
        ([*UNIFORM, STORE, ".Lend:"], 0, "global_store_dword"),
        ([*UNIFORM, "s_endpgm", ".Lend:"], 0, "basic block"),
        ([".Lend:", *UNIFORM], 0, "basic block"),
        ([*DIVERGENT, FILLER, ".Lend:"], 0, "writes EXEC"),
        ([*DIVERGENT, FILLER, ".Lend:", RESTORE], 1, "writes EXEC"),
        ([*DIVERGENT, RESTORE, ".Lend:"], 0, "writes EXEC"),
        ([*UNIFORM, SAVE, ".Lend:", RESTORE], 0, "writes EXEC"),
        ([*DIVERGENT, "s_mov_b32 s21, 0", ".Lend:", RESTORE], 0, "writes EXEC"),
        ([*DIVERGENT, "s_mov_b64 exec, -1", ".Lend:", RESTORE], 0, "writes EXEC"),
        ([*DIVERGENT, FILLER, ".Lend:", "s_or_b64 exec, exec, s[22:23]"], 0, "writes EXEC"),
    ],
)
def test_a_load_stays_below_an_if_that_it_depends_on_or_that_is_not_whole(lines, after, words):
    with pytest.raises(waitsim.WaitsimError, match=words):
        move([*lines, LOAD_A, wait("vmcnt(0)"), USE_A], len(lines) + 1, after)
