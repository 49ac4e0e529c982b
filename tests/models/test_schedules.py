"""The shipped schedules, through `emit`, LLVM, the proof and the simulator."""

import re
import shlex
import subprocess

import pytest

import waitsim
from support import ROOT, cli, program
from waitsim.cli.main import main
from waitsim.models.budget import Tile
from waitsim.models.catalog import FAMILIES
from waitsim.models.parameters import domains

GPUS = ["gfx942", "gfx950"]
POINTS = [
    "gemm",
    "gemm stages=1 load=registers dtype=bf16 share_lds=on",
    "gemm stages=3 prefetch=on epilogue=predicated dtype=fp8 tile=128x128x128 load=registers",
    "gemm stages=4 trip_count=runtime hoist=on dtype=i8 tile=64x64x64",
    "gemm stages=3 load=registers trip_count=runtime rhs=kn lds=padded pad=8 mfma=16 tile=64x64x32",
    "gemm stages=3 load=registers buffers=2 dtype=f32 tile=64x64x16 lds=plain",
    "gemm ping_pong=on load=registers tile=128x128x64",
    "gemm ping_pong=on stages=3 trip_count=runtime",
    "gemm preset=triple_buffer",
    "attention v=in_place barriers=back_to_back head_dim=64",
    "attention v=phased",
    "reduction form=tree threads=16",
    "reduction form=branchless threads=2 values=1",
    "embedding load=registers weighted=on lds=strided",
    "embedding load=direct row_bytes=48",
    "embedding load=direct4 weighted=on",
]


def emit(words, gpu="gfx950"):
    family, *rest = words.split()
    return waitsim.emit(family, gpu=gpu, **dict(word.split("=") for word in rest))


def cycles(words, gpu="gfx950"):
    """With the CU to itself, where nothing hides a stall."""
    return waitsim.simulate(emit(words, gpu), workgroups_per_cu=1).cycles


def opcodes(kernel):
    return re.findall(r"^\t([a-z]\w+)", kernel.text, re.M)


@pytest.mark.parametrize("gpu", GPUS)
@pytest.mark.parametrize("point", POINTS)
def test_each_is_safe_and_links(point, gpu, tmp_path):
    source, linked = tmp_path / "kernel.s", tmp_path / "kernel.hsaco"
    result = cli("emit", *point.split(), "--gpu", gpu, "-o", source, "--json")
    assert (result.status, result.json["verdict"]) == (0, "safe")
    assembler = [program("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-filetype=obj"]
    subprocess.run([*assembler, source, "-o", tmp_path / "kernel.o"], check=True)
    subprocess.run([program("ld.lld-22"), "-shared", tmp_path / "kernel.o", "-o", linked], check=True)
    assert linked.read_bytes().startswith(b"\x7fELF")


def test_an_emitted_file_needs_no_flags_and_says_how_to_make_it_again(tmp_path):
    path = tmp_path / "gemm.s"
    assert cli("emit", "gemm", "stages=3", "waves=8", "k=256", "-o", path).status == 0
    assert cli("check", path, "--json").json["verdict"] == "safe"
    assert cli("simulate", path, "--json").json["workgroups_per_cu"] == 160 // 48
    again = cli(*shlex.split(re.search("waitsim (emit .*)", path.read_text())[1]))
    assert again.out == path.read_text()


def test_capture_takes_the_flags_in_the_header(tmp_path):
    program("ld.lld-22")
    kernel = waitsim.emit("gemm", tmp_path / "gemm.s", m=256, n=128, k=64, trip_count="runtime")
    flags = " ".join(re.findall("(?:Launch|capture): (.*)", kernel.text)).split()
    assert (kernel.buffers, kernel.args) == ({"a": 32768, "b": 16384, "c": 131072}, {"trips": 2})
    result = cli("capture", tmp_path / "gemm.s", *flags, "--dry-run", "-o", tmp_path / "built")
    assert result.status == 0
    assert "assumed" not in result.out


@pytest.mark.parametrize("gpu", GPUS)
def test_the_triple_buffer_issues_six_loads_and_waits_for_three(gpu):
    text = emit("gemm preset=triple_buffer", gpu).text
    assert text[: text.index(".Lloop")].count(" lds\n") == 6
    assert re.findall(r"vmcnt\((\d+)\)", text) == ["3"]
    assert (
        waitsim.check(waitsim.Assembly(text.replace("vmcnt(3)", "vmcnt(4)"))).to_json()["verdict"] == "unsafe"
    )


@pytest.mark.parametrize(
    "words",
    [
        "gemm stages=3 order=read-sync-load-mfma",
        "gemm stages=3 order=load-sync-read-mfma",
        "gemm stages=3 buffers=2",
        "gemm stages=2 load=registers order=sync-load-read-mfma-write",
        "gemm stages=1 load=registers order=load-sync-write-read-mfma",
        "embedding load=direct16 own_wait=off",
        "embedding load=direct4 own_wait=off weighted=on",
    ],
)
@pytest.mark.parametrize("waits", ["conservative", "counted"])
def test_wrong_orders_are_unsafe_for_the_proof_alone(words, waits):
    kernel = emit(f"{words} waits={waits}")
    assert kernel.verdict == waitsim.check(kernel).to_json()["verdict"] == "unsafe"


def test_pipelining_and_counted_waits_hide_latency():
    deep = "gemm tile=64x64x64 k=2048 stages=4"
    assert cycles(deep) < 0.9 * cycles(f"{deep} waits=conservative") < 0.9 * cycles(f"{deep} stages=1")
    assert cycles(f"{deep} load=registers") < 0.9 * cycles(f"{deep} load=registers stages=1")


@pytest.mark.parametrize("gpu", GPUS)
@pytest.mark.parametrize(
    "words", ["tile=64x64x32", "tile=64x64x64", "tile=64x64x128", "tile=128x128x32 rhs=kn"]
)
@pytest.mark.parametrize("mfma", [16, 32])
def test_the_swizzle_has_no_bank_conflicts(gpu, words, mfma):
    kernel = emit(f"gemm k=128 stages=1 load=registers waits=conservative mfma={mfma} {words}", gpu)
    assert waitsim.simulate(kernel, workgroups_per_cu=1).lds_conflict_cycles == 0


def test_padding_removes_most_of_a_plain_layouts_conflicts():
    kernels = [emit(f"gemm k=128 tile=64x64x64 load=registers lds={lds}") for lds in ("padded", "plain")]
    padded, plain = (waitsim.simulate(kernel).lds_conflict_cycles for kernel in kernels)
    assert padded < plain / 4
    assert kernels[0].lds_bytes - kernels[1].lds_bytes == 128 * 16


def test_a_runtime_trip_count_is_followed():
    kernel = emit("gemm tile=64x64x32 stages=4 trip_count=runtime")
    for trips in (0, 1, 2, 5):
        listing = waitsim.simulate(kernel, args={"trips": trips}).to_frame()
        assert listing[listing.instruction.str.startswith("v_mfma")].hits.sum() == 2 * trips


def test_attention_gains_from_phases_and_loses_it_when_loads_sink():
    small = "attention seq=512 head_dim=64"
    phased = cycles(small)
    assert phased < 0.97 * cycles(f"{small} sink=on")
    assert phased < 0.97 * cycles(f"{small} v=in_place")


def test_merging_removes_the_barriers_that_order_nothing():
    merged, doubled = (emit(f"attention head_dim=64 barriers={each}") for each in ("merged", "back_to_back"))
    assert (opcodes(merged).count("s_barrier"), opcodes(doubled).count("s_barrier")) == (6, 11)
    slow = waitsim.sweep("attention", seq=256, barriers="back_to_back,merged", barrier_cycles=400, jobs=1)
    assert slow.rows[0].parameters["barriers"] == "merged"


def test_v_is_written_before_the_sum_only_if_both_fit_in_lds():
    def writes(gpu):
        kernel = emit("attention head_dim=64 scratch=65536 waits=conservative", gpu)
        names = [each for each in opcodes(kernel) if each.startswith("ds_write")]
        return kernel.lds_bytes, names[-1]

    assert writes("gfx950") == (65536 + 64 * 64 * 2, "ds_write_b32")  # the sum's
    assert writes("gfx942") == (65536, "ds_write_b128")  # V's


@pytest.mark.parametrize(("threads", "levels"), [(2, 1), (4, 2), (8, 3), (16, 4)])
def test_a_tree_has_a_barrier_a_level_and_the_branchless_form_one(threads, levels):
    tree, flat = (
        opcodes(emit(f"reduction threads={threads} form={form}")) for form in ("tree", "branchless")
    )
    assert tree.count("s_barrier") == 1 + levels
    assert (flat.count("s_barrier"), flat.count("ds_read_b128"), flat.count("s_cbranch_execz")) == (
        1,
        threads,
        0,
    )


def test_four_byte_gathers_take_four_times_the_loads_and_a_shuffle():
    wide, narrow = (opcodes(emit(f"embedding load={load}")) for load in ("direct16", "direct4"))
    assert narrow.count("global_load_lds_dword") == 4 * wide.count("global_load_lds_dwordx4") > 0
    assert "ds_bpermute_b32" in set(narrow) - set(wide)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("embedding load=direct16 --gpu gfx942", "only gfx950 loads 16 bytes"),
        ("embedding load=direct lds=strided", "lane after lane from one base"),
        ("embedding row_bytes=100", "multiple of 16"),
        ("gemm stages=5 --gpu gfx942", "needs 81,920 bytes of LDS"),
        ("gemm tile=512x512x32", "registers a lane"),
        ("gemm tile=16x16x64", "cannot be split among 4 waves"),
        ("gemm tile=128x128x24", "power of two"),
        ("gemm dtype=fp4 tile=128x128x128 --gpu gfx942", "no MFMA for fp4"),
        ("gemm stages=0", "must be from 1"),
        ("gemm stages=2,3", "is a list"),
        ("gemm ping_pong=on stages=1", "ping_pong needs"),
        ("gemm order=sync-lod-read-mfma", "did you mean 'load'?"),
        ("gemm order=sync-load-write-read-mfma", "none with load=direct"),
        ("gemm wait=counted", "did you mean 'waits'?"),
        ("gem", "did you mean 'gemm'?"),
        ("attention tile=96x64", "M a multiple of 128"),
        ("reduction threads=3", "power of two"),
    ],
)
def test_refusals_give_the_reason_and_write_nothing(words, message, tmp_path):
    result = cli("emit", *words.split(), "-o", tmp_path / "kernel.s")
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert message in result.err


@pytest.mark.parametrize("command", ["emit", "sweep"])
def test_help_lists_each_parameter_with_its_default(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert {"stages=2", "v=phased", "form=tree", "row_bytes=256"} <= set(capsys.readouterr().out.split())


def test_the_manual_names_every_parameter():
    sections = {part.split()[0]: part for part in (ROOT / "docs/schedules.md").read_text().split("\n## ")}
    for name, kind in {**FAMILIES, "budget": Tile}.items():
        assert {word for word in domains(kind) if f"`{word}" not in sections[name]} <= {"waits"}, name
