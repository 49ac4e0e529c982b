"""The patterns of library kernels, each in a small kernel with a model-labelled verdict."""

import json

import pytest

import waitsim
from support import DATA
from waitsim.sim.asm.listing import read_listing
from waitsim.sim.asm.reader import parse_kernel

CASES = DATA / "cases" / "production"
EXPECTED = json.loads((CASES / "expected.json").read_text())
KERNELS = [name for name in EXPECTED if name.endswith((".s", ".amdgcn"))]


@pytest.mark.parametrize("name", KERNELS)
def test_verdict(name):
    expect, result = EXPECTED[name]["expect"], waitsim.check(CASES / name)
    assert result.verdict in expect.get("verdict", ["safe"])
    assert all(hazard.witness for hazard in result.hazards)
    if "hazard" in expect:
        assert expect["hazard"] in [{"kind": found.kind, "line": found.line} for found in result.hazards]
    if "--strict" in EXPECTED[name]["run"]:
        assert result.warnings == []


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("parity_epilogue.s", "s_add_u32 s14, s8, 63", "s_add_u32 s14, s8, 62"),
        ("five_options.s", "s_cbranch_scc0 .Lc4", "s_cbranch_scc1 .Lc4"),
        ("same_scalar_load_twice.s", "s_load_dword s20, s[0:1], 32", "s_load_dword s20, s[0:1], 36"),
        ("scalar_load_after_split.s", "s_load_dword s14, s[4:5], 0", "s_load_dword s14, s[4:5], 4"),
        ("indexed_register.s", "s_waitcnt vmcnt(0)", "s_nop 0"),
        ("call_one_of_two.s", "s_waitcnt vmcnt(0)", "s_nop 0"),
    ],
)
def test_a_near_miss_is_unsafe(name, right, wrong):
    text = (CASES / name).read_text()
    assert right in text
    assert waitsim.check(waitsim.Assembly(text.replace(right, wrong, 1))).verdict == "unsafe"


def test_reading_zero_from_beyond_the_allocation_is_a_warning():
    (warning,) = waitsim.check(CASES / "zero_by_out_of_range_read.s").warnings
    assert warning.kind == "lds-out-of-range"


LISTING = """\
0000000000001000 <first>:
\ts_cbranch_scc1 {label}    // 000000001000: BF850001
\ts_nop 1                   // 000000001004: BF800001
0000000000001008 <label_done>:
\ts_endpgm                  // 000000001008: BF810000
0000000000001100 <second>:
\ts_cbranch_scc1 {label}    // 000000001100: BF850002
\ts_nop 1                   // 000000001104: BF800001
\ts_nop 2                   // 000000001108: BF800002
000000000000110c <label_done>:
\ts_endpgm                  // 00000000110C: BF810000
"""


@pytest.mark.parametrize("label", ["another_symbol_there", "label_done"])
def test_a_branch_to_a_hidden_or_repeated_label_goes_by_address(label):
    text = LISTING.format(label=label)
    assert list(read_listing(text, "k.txt").functions) == ["first", "second"]
    targets = [parse_kernel(text, "k.txt", name).instructions[0].target for name in ("first", "second")]
    assert targets == [2, 3]
