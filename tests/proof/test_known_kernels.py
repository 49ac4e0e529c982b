"""The hazard cases, compiled kernels and the capture that prompted the project."""

import pytest

import waitsim
from support import ROOT, data_file, data_index, kernel_options, public_capture
from waitsim.sim.asm.decode import decode
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Wait
from waitsim.sim.proof.prover import prove
from waitsim.validation.inputs import open_subject

HAZARDS = data_index("hazards/expected.json")
KERNELS = data_index("kernels/index.json")


@pytest.mark.parametrize("name", HAZARDS)
def test_hazard_case(name):
    found, expected = waitsim.check(data_file(f"hazards/{name}")).to_json(), HAZARDS[name]
    assert found["verdict"] == expected["verdict"]
    if expected["kind"]:
        assert {(each["kind"], each["line"]) for each in found["hazards"]} == {
            (expected["kind"], expected["line"])
        }
        others = [expected["other_line"], *expected.get("other_line_also", [])]
        assert [each["other_line"] for each in found["hazards"]] == others
    loosest = {str(each["line"]): each["loosest_vmcnt"] for each in found["waits"]}
    assert expected["loosest"].items() <= loosest.items()


@pytest.mark.parametrize("name", KERNELS)
def test_compiled_kernel_is_safe(name):
    path = data_file(f"kernels/{name}")
    assert waitsim.check(path, **kernel_options(name)).verdict == "safe"
    # The Gluon ring needs K of at least two tiles, or its last reads use a negative slot.
    assert waitsim.check(path).verdict == ("unknown" if name.startswith("gluon") else "safe")


def test_the_drained_triple_buffer_does_not_need_line_135():
    result = waitsim.check(data_file("kernels/hip_triple_buffer_gfx950_t256_l2_drained.s"))
    waits = {each.line: each for each in result.waits}
    assert waits[135].needless
    assert waits[116].vmcnt.count == 2


def test_every_kernel_of_a_file_is_checked():
    result = waitsim.check(data_file("kernels/hip_multi_kernel_gfx950_t256_r2.s"))
    assert [each["kernel"] for each in result.to_json()["kernels"]] == ["stencil", "scale_add", "histogram"]


def triple_buffer():
    path = public_capture("wave-triple-buffer")
    return open_subject(path, gpu="gfx950", workgroup="256x2")


def test_the_wave_triple_buffer_races_as_written():
    subject = triple_buffer()
    proof = prove(subject.kernel, subject.launch)
    assert [(each.kind, each.line, each.other_line, each.fix_line) for each in proof.hazards] == [
        ("lds-raw", 159, 102, 139),
        ("lds-raw", 160, 109, 139),
        ("lds-war", 217, 198, 200),
        ("lds-war", 230, 199, 200),
    ]
    assert (proof.hazards[1].waves, proof.hazards[1].other_waves) == ((0, 1, 2, 3), (4, 5, 6, 7))
    assert {each.line: each.vmcnt.count for each in proof.waits.values()}[156] == 3


@pytest.mark.parametrize(
    ("early", "row_156", "verdict"), [(4, 3, "safe"), (5, 3, "unsafe"), (4, 4, "unsafe")]
)
def test_the_wave_triple_buffer_with_its_fixes(early, row_156, verdict):
    subject = triple_buffer()
    row = {instruction.line: instruction.id for instruction in subject.kernel.instructions}
    edit = Edit(subject.kernel).insert(decode(f"s_waitcnt vmcnt({early})", subject.kernel.arch), row[136])
    fixed = edit.set_wait(row[156], Wait(row_156)).set_wait(row[200], Wait(0, 0)).apply()
    assert prove(fixed, subject.launch).verdict == verdict


def test_the_ping_pong_examples():
    racy = waitsim.check(ROOT / "examples/ping_pong_race.s")
    assert sorted(each.kind for each in racy.hazards) == ["lds-raw", "lds-war"]
    fixed = waitsim.relax(ROOT / "examples/ping_pong.s", workgroups_per_cu=1)
    assert fixed.verdict == "safe"
    assert [each.after for each in fixed.changes] == ["s_nop 0", "s_waitcnt vmcnt(1) lgkmcnt(0)"]
    assert fixed.cycles_after < 0.8 * fixed.cycles_before
