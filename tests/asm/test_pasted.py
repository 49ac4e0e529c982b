"""Text from Compiler Explorer or a review."""

import pytest

import waitsim
from support import cli, data_file
from waitsim.sim.asm.reader import KernelFile

EXPLORER = """\
twice(float):                              ; @twice(float)
        v_add_f32_e32 v0, v0, v0
        s_setpc_b64 s[30:31]
void ns::scale<4, (Mode)1>(float*, int const&):  ; @void ns::scale<4, (Mode)1>(float*, int const&)
        s_getpc_b64 s[4:5]
        s_add_u32 s4, s4, twice(float)@rel32@lo+4
        s_addc_u32 s5, s5, twice(float)@rel32@hi+12
        s_swappc_b64 s[30:31], s[4:5]
        s_endpgm

"(anonymous namespace)::copy(float*)":
        global_load_dword v1, v0, s[0:1]
        v_mov_b32_e32 v2, v1
        s_endpgm
"""
NAMES = ["void ns::scale<4, (Mode)1>(float*, int const&)", "(anonymous namespace)::copy(float*)"]


@pytest.mark.parametrize(
    "form", ["{line}", "{n:4}  {line}", "{n}\t{line}", "{n}: {line}", "{n:>3} | {line}", "{n}\n{line}"]
)
def test_demangled_labels_and_numbered_lines_are_read(form):
    text = "\n".join(form.format(n=n, line=line) for n, line in enumerate(EXPLORER.splitlines(), 98))
    result = waitsim.check(waitsim.Assembly(text), jobs=1)
    assert [(own.kernel.name, own.proof.verdict) for own in result.kernels] == [
        (NAMES[0], "safe"),
        (NAMES[1], "unsafe"),
    ]
    assert "v_mov_b32_e32 v2, v1" in text.split("\n")[result.hazards[0].line - 1]
    assert KernelFile.of_text(text, "k.s", None).kernel("copy").name == NAMES[1]


def test_a_demangled_descriptor_still_belongs_to_its_kernel():
    name = "hip_triple_buffer_gfx950_t256_l2_drained.s"
    text = data_file(f"kernels/{name}").read_text()
    before = KernelFile.of_text(text, name, None).kernel(None)
    after = KernelFile.of_text(text.replace(before.name, "void f<2>(float*, int)"), name, None).kernel("f")
    assert (after.name, after.has_descriptor) == ("void f<2>(float*, int)", True)
    assert (after.lds_bytes, after.arguments) == (before.lds_bytes, before.arguments)


def test_the_assemblers_numbered_labels_are_not_line_numbers():
    text = "1: s_add_u32 s0, s0, 1\n2: s_cbranch_scc1 1b\n3: s_endpgm\n"
    assert KernelFile.of_text(text, "k.s", None).kernel(None).instructions[1].target == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (data_file("cases/production/review_hunk.diff").read_text(), "this is a diff"),
        (data_file("cases/production/late_use.mir").read_text(), "this is MIR"),
        ("  global_load_dword v1, v0, s[0:1]\n- s_waitcnt vmcnt(0)\n  v_mov_b32 v2, v1\n", "this is a diff"),
        ("bb.0:\n  renamable $vgpr1 = V_MOV_B32_e32 0, implicit $exec\n  S_ENDPGM 0\n", "this is MIR"),
        ("; GFX942-LABEL: f:\n; GFX942-NEXT:    s_endpgm\n", "this is a FileCheck test"),
    ],
)
def test_other_forms_are_named_with_the_way_to_assembly(text, words, tmp_path):
    (tmp_path / "pasted.s").write_text(text)
    outcome = cli("check", tmp_path / "pasted.s")
    assert (outcome.status, words in outcome.err, "llc" in outcome.err) == (2, True, True)


@pytest.mark.parametrize("start", ["", "---\n", "amdhsa.kernels:\n"])
def test_metadata_without_its_directives_gives_only_the_target(start):
    scraps = """  - .agpr_count:     0
      - .address_space:  global
        .size:           8
amdhsa.target:   'amdgcn-amd-amdhsa--gfx90a:xnack-'
amdhsa.version:
  - 1
  - 2
"""
    result = waitsim.check(waitsim.Assembly(f"{EXPLORER}__hip_cuid_1f:\n\n{start}{scraps}"), jobs=1)
    verdicts = [(own.kernel.arch, own.proof.verdict) for own in result.kernels]
    assert verdicts == [("gfx90a", "safe"), ("gfx90a", "unsafe")]


def test_code_after_a_rule_is_not_taken_for_metadata():
    with pytest.raises(waitsim.WaitsimError):
        waitsim.check(waitsim.Assembly("s_nop 0\n---\n.loop: v_mov_b32 v1, v2\ns_endpgm\n"))
