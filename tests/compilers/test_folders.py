"""Several kernels at once, and code objects through `relax`. These need no compiler but LLVM."""

import shutil
import subprocess

import pytest

import waitsim
from support import cli, data_file, program
from waitsim import WaitsimError
from waitsim.sim.asm.reader import read_kernel

DRAINED = "kernels/hip_triple_buffer_gfx950_t256_l2_drained"


def kernel(name, sleeps):
    return f".globl {name}\n{name}:\n" + "s_sleep 20\n" * sleeps + "s_endpgm\n"


@pytest.fixture
def builds(tmp_path):
    files = {
        "a/short.s": kernel("short", 2),
        "a/two.s": kernel("first", 30) + kernel("second", 10),
        "a/gone.s": kernel("gone", 1),
        "b/short.s": kernel("short", 4),
        "b/renamed.s": kernel("second", 5) + kernel("first", 30),
        "b/new.s": kernel("new", 1),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path / "a", tmp_path / "b"


def test_analyze_lists_the_costliest_first(builds):
    folder = builds[0]
    (folder / "broken.s").write_text("v_add_f32 v0\n")
    rows = cli("analyze", folder, "--grid", 304, "--jobs", 1, "--json").json
    assert [row["kernel"] for row in rows] == ["first", "second", "short.s", "gone.s", "broken.s"]
    assert sum(row["share_percent"] or 0 for row in rows) == pytest.approx(100, abs=0.3)
    assert (rows[-1]["fits"], "broken.s:1" in rows[-1]["reason"]) == (False, True)
    alone = waitsim.analyze(folder, kernel="second", grid=304)
    assert alone.runs["written"].launch_us == pytest.approx(rows[1]["launch_us"], abs=0.001)
    listed = waitsim.analyze(folder / "gone.s", folder / "short.s", jobs=1)
    assert list(listed.to_frame().kernel) == [str(folder / "short.s"), str(folder / "gone.s")]
    assert "Nothing states the grid of 2 kernels" in str(listed)
    assert "one kernel" in cli("analyze", folder, "--html", folder / "page.html").err


def test_compare_pairs_two_folders_and_gates_each_pair(builds):
    outcome = cli("compare", *builds, "--max-regression", 5, "--jobs", 1, "--json")
    found = outcome.json
    assert [(pair["kernel"], pair["faster"], pair["passed"]) for pair in found["pairs"]] == [
        ("short.s", "a", False),
        ("first", None, True),
        ("second", "b", True),
    ]
    assert (outcome.status, found["only_in_a"], found["only_in_b"]) == (1, ["gone.s"], ["new.s"])
    assert cli("compare", *builds, "--max-regression", 150, "--jobs", 1).status == 0
    assert waitsim.compare(*builds, kernel="second").faster == "b"


def test_a_pair_that_cannot_be_compared_fails_the_gate(builds):
    (builds[1] / "short.s").write_text("short:\nv_add_f32 v0\n")
    outcome = cli("compare", *builds, "--max-regression", 150, "--jobs", 1)
    assert (outcome.status, "not compared" in outcome.out) == (1, True)


def test_folders_with_nothing_in_common(builds):
    for name in ("short.s", "renamed.s"):
        (builds[1] / name).unlink()
    assert "no kernel is in both" in cli("compare", *builds).err


def test_a_code_object_is_relaxed_as_its_assembly_is(tmp_path):
    program("ld.lld-22")
    original = data_file(f"{DRAINED}.hsaco")
    patched = waitsim.relax(original, tmp_path / "patched.hsaco", workgroup=256)
    linked = waitsim.relax(data_file(f"{DRAINED}.s"), tmp_path / "linked.hsaco", workgroup=256)
    assert [change.after for change in patched.changes] == [change.after for change in linked.changes] != []
    before, after = original.read_bytes(), (tmp_path / "patched.hsaco").read_bytes()
    assert 0 < sum(a != b for a, b in zip(before, after, strict=True)) <= 4 * len(patched.changes)
    assert read_kernel(tmp_path / "patched.hsaco").text.split("\n")[3:] == patched.text.split("\n")[3:]
    for name in ("patched.hsaco", "linked.hsaco"):
        assert waitsim.check(tmp_path / name, workgroup=256).verdict == "safe"
    assert "name it .hsaco" in cli("relax", original, "-o", tmp_path / "text.s").err


def test_a_bundle_gives_the_code_object_in_it(tmp_path):
    shutil.copy(data_file(f"{DRAINED}.hsaco"), tmp_path / "k.hsaco")
    (tmp_path / "host").touch()
    targets = "--targets=host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--gfx950"
    words = ["--type=o", targets, "--input=host", "--input=k.hsaco", "--output=bundle"]
    subprocess.run([program("clang-offload-bundler-22"), *words], cwd=tmp_path, check=True)
    assert "name the output .hsaco" in cli("relax", tmp_path / "bundle", "-o", tmp_path / "other").err
    for name in ("bundle", "k.hsaco"):
        waitsim.relax(tmp_path / name, tmp_path / f"{name}.co", workgroup=256)
    assert (tmp_path / "bundle.co").read_bytes() == (tmp_path / "k.hsaco.co").read_bytes()


def test_a_pasted_loop_cannot_become_a_code_object(tmp_path):
    with pytest.raises(WaitsimError, match="no kernel descriptor"):
        waitsim.relax(waitsim.Assembly("s_waitcnt vmcnt(0)"), tmp_path / "loop.hsaco")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("function", ["analyze", "simulate", "check", "relax", "sweep", "capture"])
@pytest.mark.parametrize("text", ["s_waitcnt vmcnt(0)", "v_mov_b32 v0, 0\n" * 5000], ids=["line", "file"])
def test_assembly_passed_as_a_path(function, text):
    with pytest.raises(
        WaitsimError, match=r"^this string is assembly, not a path; pass waitsim.Assembly\(text\)$"
    ):
        getattr(waitsim, function)(text)


def test_a_missing_file_named_like_an_instruction_is_still_a_path():
    with pytest.raises(WaitsimError, match="cannot read it"):
        waitsim.simulate("v_add kernel.s")
