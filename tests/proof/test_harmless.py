"""The table of harmless pairs, guessed shapes, and what `relax` does with the changes that they allow."""

import re
from types import SimpleNamespace

import pytest
from proof_support import Snippet

import waitsim
from oracle.atomics import compiled
from oracle.writer import wrapped
from support import ROOT, cli, data_file, public_capture
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.decode import decode
from waitsim.sim.proof.prover import Prover
from waitsim.sim.timing.subject import Subject
from waitsim.sim.transform.selection import not_slower
from waitsim.validation.inputs import open_subject

LOAD, OTHER_LOAD = "global_load_dword v3, v1, s[4:5]", "global_load_dword v4, v1, s[6:7]"
STORE, OTHER_STORE = "global_store_dword v1, v0, s[4:5]", "global_store_dword v1, v0, s[6:7]"
SCALAR_LOAD, ATOMIC = "s_load_dword s20, s[4:5], 0", "global_atomic_add v1, v0, s[6:7]"
DIRECT = "s_mov_b32 m0, s13\ns_nop 0\nglobal_load_lds_dword v1, s[4:5]"
FREE, WITH_FLAG, KEPT = "free", "free with the flag", "kept"


@pytest.mark.parametrize(
    ("first", "second", "gpu", "expected"),
    [
        (LOAD, OTHER_LOAD, "gfx90a", FREE),
        (LOAD, OTHER_STORE, "gfx942", FREE),
        (LOAD, OTHER_STORE, "gfx90a", WITH_FLAG),
        (LOAD, f"{OTHER_STORE} sc1", "gfx942", WITH_FLAG),
        (LOAD, f"s_barrier\n{OTHER_STORE}", "gfx942", WITH_FLAG),
        (f"{LOAD} nt", OTHER_LOAD, "gfx942", WITH_FLAG),
        ("global_load_dwordx4 v[8:11], v1, s[4:5] sc0 nt", OTHER_LOAD, "gfx942", FREE),
        (f"{DIRECT} sc0", f"s_barrier\n{OTHER_LOAD}", "gfx950", FREE),
        (STORE, STORE, "gfx942", FREE),
        (STORE, STORE, "gfx90a", WITH_FLAG),
        (STORE, OTHER_STORE, "gfx942", WITH_FLAG),
        (STORE, OTHER_LOAD, "gfx942", FREE),
        (STORE, LOAD, "gfx942", WITH_FLAG),
        (STORE, f"{OTHER_LOAD}\n{ATOMIC}", "gfx942", WITH_FLAG),
        (OTHER_STORE, SCALAR_LOAD, "gfx942", KEPT),
        (SCALAR_LOAD, OTHER_STORE, "gfx942", KEPT),
        (SCALAR_LOAD, OTHER_LOAD, "gfx942", FREE),
        ("scratch_store_dword off, v0, off", ATOMIC, "gfx942", FREE),
        (STORE, "s_sendmsg sendmsg(MSG_INTERRUPT)", "gfx942", KEPT),
        (STORE, "s_trap 2", "gfx942", KEPT),
        ("ds_add_u32 v1, v0", OTHER_LOAD, "gfx942", KEPT),
    ],
)
def test_a_pair(first, second, gpu, expected):
    snippet = Snippet(f"{first}\ns_waitcnt vmcnt(0) lgkmcnt(0) ; @wait\n{second}")
    plain, flagged = (
        snippet.at("wait", snippet.check(gpu=gpu, assume_no_global_sync=flag).waits) for flag in (False, True)
    )
    assert (plain.needless, flagged.needless) == (expected == FREE, expected != KEPT)
    assert plain.allowed_without_global_sync == flagged.allowed
    assert ("--assume-no-global-sync" in (plain.kept or "")) == (expected == WITH_FLAG)


def test_a_wait_is_loosened_as_far_as_the_pairs_allow():
    snippet = Snippet(f"{STORE}\n{LOAD}\n{OTHER_LOAD}\ns_waitcnt vmcnt(0) ; @wait\n{OTHER_STORE}")
    assert snippet.at("wait", snippet.check().waits).allowed.vmcnt == 2


def test_two_waits_that_each_cover_a_release_do_not_both_go():
    text = Snippet(f"{STORE}\ns_waitcnt vmcnt(0)\ns_waitcnt vmcnt(0)\n{ATOMIC}").relax().text
    assert text.count("vmcnt(0)") == 1


def test_a_release_that_counts_a_flat_load_stays():
    snippet = Snippet(f"{STORE}\nflat_load_dword v3, v[6:7]\ns_waitcnt vmcnt(1) ; @wait\n{ATOMIC}")
    assert snippet.at("wait", snippet.check().waits).allowed.vmcnt == 1


def test_a_pointer_that_some_lanes_replace_has_no_known_base():
    choice = "v_cmp_eq_u32 vcc, 0, v0\ns_and_saveexec_b64 s[20:21], vcc\n"
    choice += "v_mov_b32 v7, s5\ns_mov_b64 exec, s[20:21]"
    for between, is_needless in (("v_mov_b32 v7, s5", True), (choice, False)):
        snippet = Snippet(
            f"v_mov_b32 v7, s7\n{between}\n{STORE}\ns_waitcnt vmcnt(0) ; @wait\n"
            "global_store_dword v[6:7], v0, off"
        )
        assert snippet.at("wait", snippet.check().waits).needless == is_needless


@pytest.mark.parametrize(("qualifier", "is_removable"), [("", False), ("__restrict__", True)])
def test_only_restrict_frees_the_barrier_between_a_load_and_a_store(qualifier, is_removable):
    source = (
        data_file("cases/rewrite/barrier_aliased_args.hip")
        .read_text()
        .replace("float*", f"float* {qualifier}")
    )
    (barrier,) = waitsim.check(
        waitsim.Assembly(compiled(source, "gfx942")), assume_no_global_sync=True
    ).barriers
    assert barrier.removable == is_removable


def test_flash_attention_is_freed():
    subject = open_subject(public_capture("flash-attention"))
    counted = Prover(subject.kernel, subject.launch).counted_waits()
    assert {973, 1709} <= {
        subject.kernel.instructions[i].line for i, wait in counted.items() if not wait.counters
    }


def test_an_edit_for_a_guessed_size_holds_for_a_partial_wave():
    body = f"""{LOAD}
        v_cmp_lt_u32 vcc, 31, v0
        s_and_saveexec_b64 s[20:21], vcc
        s_cbranch_execz .Lskip
        {OTHER_LOAD}
        .Lskip:
        s_waitcnt vmcnt(0) ; @wait
        v_mov_b32 v5, v3"""
    snippet = Snippet(body)
    stated, guessed = (snippet.at("wait", snippet.check(workgroup=size).waits) for size in (256, None))
    assert (stated.allowed.vmcnt, guessed.allowed.vmcnt) == (1, 0)
    assert "--workgroup" in guessed.kept


def test_a_race_that_only_a_larger_workgroup_has_is_a_doubt():
    snippet = Snippet("ds_write_b32 v1, v0\nv_xor_b32 v3, 0x400, v1\nds_read_b32 v4, v3")
    verdicts = [snippet.check(workgroup=size).verdict for size in (256, 512, None)]
    assert verdicts == ["safe", "unsafe", "unknown"]
    assert "--workgroup" in snippet.check(workgroup=None).doubts[0].message


def test_a_kernel_that_uses_y_is_not_safe_at_a_guessed_shape():
    text = data_file("cases/rewrite/guessed_shape_2d.s").read_text().split("\n")
    text[25] = "s_nop 0"
    racy = waitsim.Assembly("\n".join(text))
    assert [waitsim.check(racy, workgroup=shape).verdict for shape in (None, "16x16")] == [
        "unknown",
        "unsafe",
    ]


@pytest.mark.parametrize("register", ["ttmp4", "s3", "s40"])
def test_an_sgpr_that_the_launch_does_not_set_may_differ_between_waves(register):
    text = re.sub("s20", register, data_file("cases/verdicts/pasted_wave_id.s").read_text())
    assert waitsim.check(waitsim.Assembly(wrapped(text)), workgroup=128).verdict != "safe"


@pytest.mark.parametrize(
    ("operands", "is_doubt"),
    [
        ("0x6c1, 1", True),
        ("hwreg(0x1, 0x1b, 1), 1", True),
        ("hwreg(HW_REG_MODE, 28, 1), 1", True),
        ("0x6c1, 0", False),
        ("0x6c2, 1", False),
        ("hwreg(HW_REG_MODE, 4, 2), 3", False),
    ],
)
def test_a_write_of_the_mode_in_any_spelling(operands, is_doubt):
    assert (decode(f"s_setreg_imm32_b32 {operands}", "gfx942").doubt is not None) == is_doubt


@pytest.mark.parametrize("gap", ["...", "// ...", "\u2026", ""])
def test_a_gap_in_a_listing_however_it_is_marked(gap):
    text = data_file("cases/verdicts/cut_listing.txt").read_text().replace("...", gap)
    assert waitsim.check(waitsim.Assembly(text)).verdict == "unknown"


def test_an_instruction_deleted_from_a_listing_is_named():
    rows = data_file("cases/verdicts/cut_listing.txt").read_text().split("\n")[2:]
    whole, cut = (waitsim.check(waitsim.Assembly("\n".join(text))) for text in (rows, rows[:1] + rows[2:]))
    assert "deleted" not in str(whole)
    assert "after line 1: taken as deleted" in " ".join(str(cut).split())


@pytest.mark.parametrize(
    ("effects", "expected"),
    [({1: 5, 2: 7}, set()), ({1: -3, 2: 9, 3: 0}, {1, 3}), ({1: -30, 2: 9}, {1}), ({1: -30, 2: 0}, {1, 2})],
)
def test_only_changes_that_are_not_slower_are_kept(effects, expected):
    def simulate(changes):
        return SimpleNamespace(cycles=100 + sum(map(effects.get, changes)), launch_us=None, noise_percent=1)

    assert not_slower(list(effects), simulate)[0] == expected


def test_a_change_that_the_model_finds_slower_is_left_out():
    burst = ".rept 8\nds_read_b32 v31, v6\n.endr\n.rept 8\nglobal_load_dword v30, v6, s[6:7]\n.endr"
    snippet = Snippet(f"v_lshlrev_b32 v6, 7, v0\n{LOAD}\ns_waitcnt vmcnt(0) ; @wait\n{burst}")
    launch = {"gpu": "gfx950", "workgroup": 512, "workgroups_per_cu": 1}

    def cycles(text):
        return waitsim.simulate(waitsim.Assembly(text), **launch).cycles

    assert snippet.at("wait", snippet.check(**launch).waits).needless
    assert cycles(snippet.text.replace("s_waitcnt vmcnt(0)", "s_nop 0")) > 1.02 * cycles(snippet.text)
    result = snippet.relax(**launch)
    assert "no faster" in snippet.at("wait", result.kept).reason
    assert cycles(result.text) == result.cycles_after <= result.cycles_before


def test_relax_needs_no_simulation(monkeypatch):
    def refuse(*args, **options):
        raise WaitsimError("it runs too long")

    monkeypatch.setattr(Subject, "run", refuse)
    result = Snippet(f"{LOAD}\n{OTHER_LOAD}\ns_waitcnt vmcnt(0)\nv_mov_b32 v5, v3").relax()
    assert [change.after for change in result.changes] == ["s_waitcnt vmcnt(1)"]
    assert result.to_json()["cycles_after"] is None
    assert "it runs too long" in " ".join(str(result).split())


@pytest.mark.parametrize(
    ("flag", "name", "content"),
    [
        ("--gpu", "my.toml", 'format_version = 1\nbased_on = "mi355x"\n'),
        ("--memory", "my.toml", 'format_version = 1\nbased_on = "typical"\n'),
        (None, "k.json", '{"shared": 0, "num_warps": 8}'),
    ],
)
def test_the_output_may_be_no_file_that_was_read(tmp_path, flag, name, content):
    (tmp_path / "k.s").write_text((ROOT / "examples/ping_pong.s").read_text())
    (file := tmp_path / name).write_text(content)
    outcome = cli("relax", tmp_path / "k.s", "-o", file, *([flag, file] if flag else []))
    assert (outcome.status, file.read_text()) == (2, content)
    assert "overwrite an input" in outcome.err


@pytest.mark.parametrize("store", [STORE, "v_lshlrev_b32 v1, 2, v0\nds_write_b32 v1, v0"])
def test_a_store_stays_completed_where_pasted_code_ends(store):
    waits = (
        waitsim.check(waitsim.Assembly(f"{store}\ns_waitcnt 0x0070\n{end}")).waits[0]
        for end in ("", "s_endpgm")
    )
    assert [wait.needless for wait in waits] == [False, True]
