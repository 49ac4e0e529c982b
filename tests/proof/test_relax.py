"""Loosest counts, needless barriers, and what `relax` writes."""

import codecs

import pytest
from proof_support import Snippet

import waitsim
from support import ROOT, cli, data_file, program, public_capture
from waitsim.sim.asm import llvm
from waitsim.sim.ir.edit import Edit

TWO_WAITS = """
    global_load_dword v3, v1, s[4:5]
    global_load_dword v4, v1, s[6:7]
    s_waitcnt vmcnt(0) ; @first
    v_mov_b32 v5, 0
    s_waitcnt vmcnt(0) ; @second
    v_mov_b32 v5, v3
    """
LAUNCH = ("--gpu", "gfx950", "--workgroup", "256")


def test_waits_that_are_needless_alone_do_not_all_go():
    snippet = Snippet(TWO_WAITS)
    assert [snippet.at(name, snippet.check().waits).needless for name in ("first", "second")] == [True, True]
    assert [each.after for each in snippet.relax().changes] == ["s_nop 0", "s_waitcnt vmcnt(1)"]


AROUND_A_LOOP = """
    ds_write_b32 v1, v0
    s_waitcnt lgkmcnt(0)
    s_barrier ; @before
    .Lloop:
    s_barrier ; @head
    ds_read_b32 v3, v2
    s_waitcnt lgkmcnt(0)
    s_barrier ; @middle
    ds_write_b32 v1, v3
    s_waitcnt lgkmcnt(0)
    s_barrier ; @tail
    s_sub_u32 s8, s8, 1
    s_cmp_gt_i32 s8, 0
    s_cbranch_scc1 .Lloop
    s_barrier ; @after
    ds_read_b32 v3, v2
    """


def test_the_four_barriers_around_a_loop_are_each_needless_but_not_all():
    snippet = Snippet(AROUND_A_LOOP)
    barriers = snippet.check().barriers
    assert [name for name in snippet.lines if snippet.at(name, barriers).needed] == ["middle"]
    removed = {each.line for each in snippet.relax(barriers=True).changes}
    assert {name for name, line in snippet.lines.items() if line in removed} in (
        {"before", "tail"},
        {"head", "after"},
    )
    assert snippet.relax().text.count("s_barrier") == 5


def test_of_two_adjacent_barriers_one_stays():
    snippet = Snippet("ds_write_b32 v1, v0\ns_waitcnt lgkmcnt(0)\ns_barrier\ns_barrier\nds_read_b32 v3, v2")
    assert snippet.relax(barriers=True).text.count("s_barrier") == 1


def test_barriers_that_stagger_the_waves_stay():
    result = waitsim.relax(ROOT / "examples/ping_pong.s", barriers=True, trips=4)
    assert "s_barrier" not in [each.before for each in result.changes]


def test_a_release_keeps_its_wait_and_says_why():
    snippet = Snippet(
        "global_store_dword v1, v0, s[6:7]\ns_waitcnt vmcnt(0)\nglobal_atomic_add v1, v0, s[4:5]"
    )
    result = snippet.relax()
    assert not result.changes
    assert "global_atomic_add" in result.kept[0].reason


def test_a_doubt_holds_only_the_waits_that_bear_on_it():
    snippet = Snippet(
        TWO_WAITS
        + """
    s_mov_b32 m0, s13
    {LOAD}
    s_waitcnt vmcnt(5) ; @doubtful
    ds_read_b32 v6, v3
    """
    )
    result = snippet.relax()
    assert result.verdict == "unknown"
    assert [each.line for each in result.changes] == [snippet.lines["first"], snippet.lines["second"]]
    assert "nothing that affects its doubts was changed" in str(result)


def test_an_unknown_opcode_holds_every_wait(tmp_path):
    source, output = tmp_path / "k.s", tmp_path / "out.s"
    source.write_text(Snippet(TWO_WAITS + "v_frobnicate_b32 v9, v9").text)
    assert cli("relax", source, "-o", output, *LAUNCH).status == 3
    assert output.read_bytes() == source.read_bytes()


def test_a_wait_ahead_of_its_first_use_is_reported_with_its_gain():
    work = "v_exp_f32 v5, v5\n" * 30
    snippet = Snippet(
        "global_load_dword v3, v1, s[4:5]\ns_waitcnt vmcnt(0) ; @wait\n{work}v_mov_b32 v4, v3 ; @use",
        work=work,
    )
    move = snippet.at("wait", snippet.relax(workgroups_per_cu=1).moves)
    assert move.before_line == snippet.lines["use"]
    assert move.gain_cycles == pytest.approx(30 * 8, rel=0.15)


@pytest.mark.parametrize(
    ("bom", "encoding", "newline"),
    [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\r\n"),
        (b"", "utf-16-le", "\n"),
        (b"", "latin-1", "\r"),
    ],
)
def test_every_other_byte_stays(tmp_path, bom, encoding, newline):
    def saved(first, second):
        body = TWO_WAITS.replace(
            "s_waitcnt vmcnt(0) ; @first", f"/* s_waitcnt */ .Lx:\t{first}\u00a0 ; d\u00e9j\u00e0"
        )
        text = Snippet(body.replace("s_waitcnt vmcnt(0) ; @second", f"  {second}// s_waitcnt 0")).text
        return bom + text.rstrip().replace("\n", newline).encode(encoding)

    source, output = tmp_path / "k.s", tmp_path / "out.s"
    source.write_bytes(saved("S_WAITCNT 0x0f70", "s_waitcnt   vmcnt(0) & expcnt(7)"))
    assert cli("relax", source, "-o", output, *LAUNCH).status == 0
    assert output.read_bytes() == saved("s_nop 0", "s_waitcnt vmcnt(1)")


def test_a_wait_from_a_macro_is_left_and_counted_on():
    program("llvm-mc-22")
    body = ".macro DRAIN\ns_waitcnt vmcnt(0)\n.endm\n" + TWO_WAITS.replace(
        "s_waitcnt vmcnt(0) ; @first", "DRAIN"
    )
    result = Snippet(body).relax()
    assert [each.after for each in result.changes] == ["s_nop 0"]
    assert "DRAIN\n" in result.text


def test_a_faulty_edit_is_caught_before_it_is_written(tmp_path, monkeypatch):
    source, output = tmp_path / "k.s", tmp_path / "out.s"
    source.write_text(Snippet(TWO_WAITS).text)
    monkeypatch.setattr(Edit, "set_wait", lambda edit, id, wait: edit.remove(id))
    outcome = cli("relax", source, "-o", output, *LAUNCH)
    assert (outcome.status, output.exists()) == (2, False)
    assert "did not pass the proof" in outcome.err


def test_the_output_assembles_and_is_a_fixed_point(tmp_path):
    program("llvm-mc-22")
    output = tmp_path / "out.s"
    found = cli(
        "relax", data_file("kernels/hip_triple_buffer_gfx950_t256_l2_drained.s"), "-o", output, "--json"
    ).json
    assert (135, "s_waitcnt vmcnt(0)", "s_nop 0") in [
        (c["line"], c["before"], c["after"]) for c in found["changes"]
    ]
    assert "two trips ago" in found["changes"][0]["reason"]
    assert llvm.assemble(output.read_text(), "gfx950", "out.s").startswith(b"\x7fELF")
    again = waitsim.relax(output)
    assert (again.changes, again.cycles_before) == ((), found["cycles_after"])


@pytest.mark.parametrize(
    "name",
    [
        "kernels/triton_gemm_gfx950_128x128x64_s3_w4_async.objdump",
        "vector-add",
    ],
)
def test_what_is_not_assembly_is_refused(tmp_path, name):
    path = data_file(name) if name.startswith("kernels/") else public_capture(name)
    outcome = cli("relax", path, "-o", tmp_path / "out.s")
    assert (outcome.status, list(tmp_path.iterdir())) == (2, [])
    assert "relax edits assembly" in outcome.err


def test_the_input_is_never_overwritten(tmp_path):
    source = tmp_path / "k.s"
    source.write_text(text := Snippet(TWO_WAITS).text)
    assert cli("relax", source, "-o", source, *LAUNCH).status == 2
    assert source.read_text() == text
