"""A hazard needs a run in which it occurs."""

import pytest
from proof_support import Snippet

from oracle import needles
from oracle.interpreter import Inputs, run
from oracle.races import first_race
from waitsim import Assembly, check

GUARDED = """
    {test}
    s_cbranch_scc0 .Lend ; @branch
    global_load_dword v3, v1, s[4:5]
    v_mov_b32 v4, v3
    .Lend:
    """


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("s_cmp_eq_u32 s8, 123457", lambda n: n == 123457),
        ("s_mul_i32 s20, s8, 12\ns_add_u32 s20, s20, 5\ns_cmp_eq_u32 s20, 84005", lambda n: n == 7000),
        ("s_lshr_b32 s20, s8, 6\ns_cmp_eq_u32 s20, 999", lambda n: n >> 6 == 999),
        ("s_cmp_lt_i32 s8, 0", lambda n: n < 0),
    ],
)
def test_the_witness_has_arguments_that_reach_the_hazard(test, holds):
    (hazard,) = Snippet(GUARDED, test=test).check().hazards
    arguments = dict(hazard.witness.arguments)
    assert holds(arguments[16])
    assert Snippet(GUARDED, test=test).check(args=arguments).verdict == "unsafe"


def test_a_hazard_on_a_path_that_cannot_be_taken_is_a_doubt():
    """No square is 2 modulo 4, which the path condition does not know."""
    result = Snippet(
        GUARDED, test="s_mul_i32 s20, s8, s8\ns_and_b32 s20, s20, 3\ns_cmp_eq_u32 s20, 2"
    ).check()
    assert result.verdict == "unknown"
    assert "no run was found" in result.doubts[0].message


def test_a_value_that_the_hardware_fixes_is_not_guessed():
    test = "s_getreg_b32 s20, hwreg(HW_REG_HW_ID, 0, 4)\ns_cmp_lt_u32 s20, 99"
    assert Snippet(GUARDED, test=test).check().verdict == "unknown"


def test_two_loads_of_one_address_agree():
    load = "s_load_dword s{}, s[4:5], 0\n"
    test = f"{load.format(20)}{load.format(21)}s_waitcnt lgkmcnt(0)\ns_cmp_lg_u32 s20, s21"
    assert Snippet(GUARDED, test=test).check().verdict != "unsafe"


def test_the_witness_is_printed_with_its_shape_arguments_and_path():
    snippet = Snippet(
        GUARDED.replace(".Lend ;", ".Lload ; @taken\ns_endpgm\n.Lload: ;"), test="s_cmp_lg_u32 s9, 7"
    )
    result = snippet.check()
    path = f"wave 0 branches at line {snippet.lines['taken']}"
    assert f"--workgroup 256 --arg 20=7 in workgroup 0; {path}" in " ".join(str(result).split())
    assert result.to_json()["hazards"][0]["witness"]["args"] == {"20": 7}


def test_the_oracle_finds_a_race_with_the_inputs_of_a_witness():
    replayed = 0
    for sample in map(needles.generate, range(15)):
        result = check(Assembly(sample.text), workgroup=sample.work_items, args=sample.args)
        for witness in (hazard.witness for hazard in result.hazards[:1]):
            arguments = dict(witness.arguments) | sample.args
            numbers = tuple(arguments.get(offset, 1) % 2**32 for offset in (16, 20, 24))
            if not witness.data and numbers[0] < 500:  # the oracle has its own memory, and runs to the end
                assert first_race(
                    run(sample.text, sample.work_items, Inputs(numbers, witness.workgroup_id[0], 0))
                )
                replayed += 1
    assert replayed >= 8


@pytest.mark.parametrize(("residue", "verdict"), [(1, "unsafe"), (2, "unknown")])
def test_a_missing_wait_state_needs_a_run_along_the_short_path(residue, verdict):
    body = """
        s_mul_i32 s20, s8, s8
        s_and_b32 s20, s20, 3
        s_cmp_eq_u32 s20, {residue}
        v_readfirstlane_b32 s4, v0
        s_cbranch_scc1 .Lload
        s_nop 7
        .Lload:
        global_load_dword v3, v1, s[4:5]
        """
    result = Snippet(body, residue=residue).check()
    assert result.verdict == verdict
    assert [finding.kind for finding in (*result.hazards, *result.doubts)] == ["wait-state"]
