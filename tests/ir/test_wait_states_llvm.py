"""LLVM's hazard pass as the oracle of the wait-state rules."""

import dataclasses
import itertools
import random
import subprocess

import pytest
from llvm_hazards import as_mir, padding

from support import DATA, program
from waitsim.sim.asm.decode import decode
from waitsim.sim.asm.reader import kernel_names_in, parse_kernel, read_kernel
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.opcodes import ARCHES, forms
from waitsim.sim.ir.records import Kernel, Unit
from waitsim.sim.ir.wait_states import nops_to_add, shortfalls, wait_states_of

LINES = (DATA / "wait_states/pairs.txt").read_text().splitlines()[1:]


def needed(lines, arch, may_replay=False):
    kernel = Kernel("k", "k", arch, tuple(decode(line, arch) for line in lines), may_replay=may_replay)
    return sum(shortfall.missing for shortfall in nops_to_add(kernel))


def isa_is_stricter(first, second, arch):
    """The two rows that LLVM 22 does not follow, with what the guides ask for."""
    earlier, later = decode(first, arch), decode(second, arch)
    if first.startswith("v_dot") and later.unit is Unit.MATRIX and earlier.writes[0] in later.reads:
        return 3
    overwrites = later.unit is Unit.VALU and set(earlier.writes) & set(later.writes)
    return 19 if arch == "gfx950" and "f64_16x16" in first and overwrites else 0


@pytest.mark.parametrize("arch", ARCHES)
def test_every_pair_needs_what_llvm_inserts(arch):
    mir = as_mir(LINES, arch)
    pairs = list(itertools.product(mir, mir))
    inserted = padding([[mir[first], mir[second]] for first, second in pairs], arch)
    assert sum(map(bool, inserted)) > 600
    expected = {
        pair: isa_is_stricter(*pair, arch) or count for pair, count in zip(pairs, inserted, strict=True)
    }
    assert {pair: count for pair, count in expected.items() if needed(pair, arch) != count} == {}


@pytest.mark.parametrize("arch", ARCHES)
def test_every_matrix_opcode_has_llvms_passes(arch):
    def line(opcode, form):
        starts = (0, 40, 50, 60 if "smfmac" in opcode else 0, 61, 62)
        return f"{opcode} " + ", ".join(
            f"v[{k}:{k + n - 1}]" for k, n in zip(starts, form.widths, strict=False)
        )

    matrix = {name: form for name, form in forms().items() if "mfma" in name and "ld_scale" not in name}
    lines = [line(name, form) for name, form in matrix.items() if arch in form.arches]
    mir = as_mir([*lines, "v_mov_b32 v70, v0"], arch)
    inserted = padding([[mir[first], mir["v_mov_b32 v70, v0"]] for first in lines], arch)
    assert {first: needed([first, "v_mov_b32 v70, v0"], arch) for first in lines} == dict(
        zip(lines, inserted, strict=True)
    )


def test_memory_clauses_break_where_llvm_breaks_them():
    memory = [line for line in LINES if line.startswith(("global", "flat", "scratch", "buffer", "s_load"))]
    mir, rng = as_mir(memory, "gfx942"), random.Random(0)
    runs = [rng.choices(list(mir), k=rng.randint(2, 5)) for _ in range(400)]
    inserted = padding([[mir[line] for line in run] for run in runs], "gfx942", xnack=True)
    assert sum(map(bool, inserted)) > 50
    assert [
        run for run, count in zip(runs, inserted, strict=True) if needed(run, "gfx942", True) != count
    ] == []


def test_an_f64_mfma_between_a_write_and_its_store_on_gfx90a():
    lines = ["v_mov_b32 v0, v1", "v_mfma_f64_4x4x4f64 v[2:3], v[4:5], v[6:7], v[2:3]", "ds_write_b32 v1, v0"]
    for arch, count in (("gfx90a", 1), ("gfx942", 0)):
        assert [needed(lines, arch)] == padding([as_mir(lines, arch).values()], arch) == [count]


def shortened(kernel):
    """Each `s_nop`, and the kernel with one wait state less there."""
    for nop in kernel.instructions:
        if nop.opcode == "s_nop":
            edit = Edit(kernel)
            if wait_states_of(nop) > 1:
                edit.insert(decode(f"s_nop {wait_states_of(nop) - 2}", kernel.arch), nop.id)
            yield nop, edit.remove(nop.id, leave_nop=False).apply()


def is_noticed(kernel, nop):
    near = [k for k, other in enumerate(kernel.instructions) if abs(other.line - nop.line) < 60]
    return bool(shortfalls(kernel, near) or shortfalls(kernel))


@pytest.mark.parametrize("arch", ARCHES)
@pytest.mark.parametrize("flags", ["-O3", "-O1 -mllvm -enable-misched=0 -mllvm -enable-post-misched=0"])
def test_compiled_kernels_have_no_finding_and_no_nop_to_spare(arch, flags):
    words = [
        program("clang-22"),
        "-target",
        "amdgcn-amd-amdhsa",
        f"-mcpu={arch}",
        "-nogpulib",
        "-cl-std=CL2.0",
        "-S",
    ]
    source = DATA / "wait_states/kernels.cl"
    text = subprocess.run(
        [*words, *flags.split(), source, "-o", "-"], capture_output=True, text=True, check=True
    ).stdout
    tried = 0
    for name in kernel_names_in(text, "kernels.s"):
        kernel = parse_kernel(text, "kernels.s", name)
        assert shortfalls(kernel) == []
        for nop, short in shortened(kernel):
            tried += 1
            assert is_noticed(short, nop), (name, nop.line)
    assert tried > 10


@pytest.mark.parametrize("path", sorted((DATA / "kernels").glob("[git]*.s")), ids=lambda path: path.stem)
def test_the_same_for_triton_and_iree(path):
    kernel = read_kernel(path)
    assert shortfalls(kernel) == []
    start = kernel.instructions[kernel.entry].line
    for nop, short in itertools.islice(shortened(kernel), 12):
        assert nop.line < start or is_noticed(short, nop), nop.line


def test_a_target_without_xnack_has_no_clauses_to_break():
    text = "global_load_dword v0, v1, s[0:1]\nglobal_load_dword v1, v2, s[0:1]\ns_endpgm"
    for target, count in (("gfx942", 1), ("gfx942:xnack+", 1), ("gfx942:sramecc+:xnack-", 0)):
        kernel = parse_kernel(f'.amdgcn_target "amdgcn-amd-amdhsa--{target}"\n{text}', "k.s")
        assert len(shortfalls(kernel)) == count
        assert shortfalls(dataclasses.replace(kernel, may_replay=False)) == []
