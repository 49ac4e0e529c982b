"""Runs the shell recipes of the docs with the real compilers, and looks into what they build."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

import waitsim
from support import ROOT, cli, program
from waitsim.sim.asm.reader import read_kernel

MATMUL, SOFTMAX = "layer_dispatch_0_matmul", "layer_dispatch_1_softmax"


def run_recipes(page, heading):
    """What each `sh` block of that section printed."""
    section = re.search(rf"(?ms)^### {heading}\n(.*?)(?=^##+ |\Z)", (ROOT / "docs" / page).read_text())[1]
    printed = []
    for block in re.findall(r"(?ms)^```sh\n(.*?)^```", section):
        done = subprocess.run(["bash", "-euo", "pipefail", "-c", block], capture_output=True, text=True)
        assert done.returncode == 0, (block, done.stdout[-2000:], done.stderr[-2000:])
        printed.append(done.stdout)
    assert printed
    return printed


def waits(path, kernel=None):
    """Each wait's counts, and the barriers among them."""
    code = read_kernel(path, kernel).instructions
    return [str(one.wait or one.opcode) for one in code if one.wait or one.opcode == "s_barrier"]


@pytest.fixture
def my_program(triton, project):
    shutil.copytree(Path(__file__).parent / "programs", project, dirs_exist_ok=True)


def test_getting_tritons_assembly(my_program, project):
    from_cache, ahead_of_time = run_recipes("inputs.md", "Triton")
    assert "matmul on MI355X" in from_cache
    assert "matmul on MI355X" in ahead_of_time
    # The recipe's attributes give the code of a real launch.
    launched, written = (
        read_kernel(path) for path in (next(project.glob("cache/*/*.amdgcn")), "matmul.amdgcn")
    )
    assert [i.text for i in written.instructions] == [i.text for i in launched.instructions]
    assert any(instruction.opcode.startswith("buffer_load") for instruction in written.instructions)


def test_tritons_kernel_override(my_program, project):
    run_recipes("compilers.md", "Triton")
    original, relaxed, built = (
        next(project.glob(pattern))
        for pattern in ("original/*/*.hsaco", "override/*/*.amdgcn", "rewritten/*/*.hsaco")
    )
    assert waits(built) == waits(relaxed) != waits(original)
    assert waitsim.check(built).verdict == "safe"


def test_a_hip_module(project):
    readelf = program("llvm-readelf-22")
    run_recipes("compilers.md", "HIP")
    relaxed = waitsim.relax("examples/triple_buffer.s", "relaxed.s", workgroup=256)
    assert relaxed.changes
    assert waits("triple_buffer.hsaco") == waits("relaxed.s") != waits("examples/triple_buffer.s")
    # All that hipModuleLoad and hipModuleGetFunction look for.
    described = subprocess.check_output(
        [readelf, "-h", "--dyn-syms", "--notes", "triple_buffer.hsaco"], text=True
    )
    for part in ("DYN (Shared object", "gfx950", "triple_buffer.kd", "amdhsa.kernels"):
        assert part in described


def test_irees_substitution(iree, project):
    (printed,) = run_recipes("compilers.md", "IREE")
    assert (project / "layer_dispatch_0.hsaco").read_bytes() in (project / "rewritten.vmfb").read_bytes()
    assert (
        waits("rewritten.vmfb", MATMUL) == waits("layer_dispatch_0.hsaco") != waits("original.vmfb", MATMUL)
    )
    assert "2 pairs" in printed
    # The rewrite states no grid, and is still compared on IREE's.
    dumped = next(project.glob("unlinked/*dispatch_0*.rocmasm"))
    assert waitsim.compare(dumped, "layer_dispatch_0.hsaco").b.launch_us is not None


def test_getting_irees_assembly(iree, project):
    table, with_lines = run_recipes("inputs.md", "IREE")
    assert MATMUL in table and "workgroup id 512 of a 1024" in table
    assert re.search(r"configured_module_layer_dispatch_1\.mlir:\d+", with_lines)
    plain, located = (
        read_kernel(next(project.glob(f"{name}/*.rocmasm")), MATMUL) for name in ("dump", "located")
    )
    assert [i.opcode for i in located.instructions] == [i.opcode for i in plain.instructions]

    # The matmul's tile is in its configuration, and the softmax has a workgroup for each row.
    configured = (project / "dump/configured_module_layer_dispatch_0.mlir").read_text()
    rows, columns = map(int, re.search(r"workgroup = \[(\d+), (\d+), 0\]", configured).groups())
    for path in ("layer.vmfb", next(project.glob("dump/*.hsaco"))):
        grids = [read_kernel(path, name).grid for name in (MATMUL, SOFTMAX)]
        assert grids == [(1024 // rows * (2048 // columns), 1, 1), (1024, 1, 1)]
    assert cli("check", "layer.vmfb", "--jobs", 1).status == 0


DYNAMIC = """
func.func @bounded(%a: tensor<?xf32>) -> tensor<?xf32> {
  %zero = arith.constant 0 : index
  %size = tensor.dim %a, %zero : tensor<?xf32>
  %bounded = util.assume.int %size<umin = 64, umax = 65536> : index
  %tied = flow.tensor.tie_shape %a : tensor<?xf32>{%bounded}
  %sum = arith.addf %tied, %tied : tensor<?xf32>
  return %sum : tensor<?xf32>
}
func.func @fixed(%a: tensor<?xf32>, %b: tensor<4096xf32>) -> (tensor<?xf32>, tensor<4096xf32>) {
  %negated = arith.negf %a : tensor<?xf32>
  %product = arith.mulf %b, %b : tensor<4096xf32>
  return %negated, %product : tensor<?xf32>, tensor<4096xf32>
}
"""


def test_a_dynamic_dispatch_has_no_grid_and_a_damaged_module_is_an_error(iree, project):
    (project / "dynamic.mlir").write_text(DYNAMIC)
    flags = ["--iree-hal-target-device=hip", "--iree-rocm-target=gfx942", "--iree-vm-emit-polyglot-zip=false"]
    subprocess.run(
        [iree, "dynamic.mlir", "-o", "d.vmfb", *flags, "--iree-hal-dump-executable-files-to=dump"], check=True
    )
    for input in ("d.vmfb", "dump"):
        static, *dynamic = waitsim.analyze(input, jobs=1).to_json()
        assert ("4096" in static["kernel"], static["share_percent"]) == (True, 100)
        assert 4096 % static["grid"][0] == 0 < static["launch_us"]
        assert [(row["grid"], row["launch_us"], row["fits"]) for row in dynamic] == [(None, None, True)] * 2
        grids = {row["kernel"]: row["grid"] for row in waitsim.analyze(input, grid=7, jobs=1).to_json()}
        assert grids == {static["kernel"]: static["grid"]} | {row["kernel"]: [7, 1, 1] for row in dynamic}
        assert "has 3 kernels, and its rows are for" in waitsim.sweep(input, jobs=1).notes[0]

    (binary,) = project.glob("dump/*.hsaco")
    before = binary.read_bytes()
    assert "the compiler's own output" in cli("relax", "dump", "--kernel", "4096", "-o", binary).err
    assert binary.read_bytes() == before

    whole = (project / "d.vmfb").read_bytes()
    for length in (100, whole.index(b"\x7fELF") + 30, whole.index(b"\x7fELF") + 3000):
        (project / "cut.vmfb").write_bytes(whole[:length])
        outcome = cli("analyze", "cut.vmfb")
        assert (outcome.status, "cut.vmfb: " in outcome.err) == (2, True)
