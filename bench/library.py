"""Shows that `check` takes time in proportion to the number of kernels, in assembly and in a code object.

With --library it also picks one kernel out of a large shared library.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from doc_table import parser, publish, table

from waitsim.sim.asm import llvm
from waitsim.sim.asm.reader import KernelFile

COUNTS = (100, 400, 1600)
MOST_GROWTH = 1.5  # of the time for each kernel, from the fewest kernels to the most
KERNEL = """\
.text
.globl k{number}
.p2align 8
.type k{number},@function
k{number}:
s_load_dwordx2 s[2:3], s[0:1], 0
v_lshlrev_b32 v1, 2, v0
s_waitcnt lgkmcnt(0)
global_load_dword v2, v1, s[2:3]
s_waitcnt vmcnt(0)
{arithmetic}ds_write_b32 v1, v2
s_waitcnt lgkmcnt(0)
s_barrier
v_xor_b32 v3, 0x100, v1
ds_read_b32 v2, v3
s_waitcnt lgkmcnt(0)
global_store_dword v1, v2, s[2:3]
s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k{number}
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_group_segment_fixed_size 1024
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 4
.amdhsa_accum_offset 4
.end_amdhsa_kernel
"""


def module(count):
    def kernel(number):
        arithmetic = "".join(f"v_add_u32 v2, {100 * number + step}, v2\n" for step in range(60))
        return KERNEL.format(number=number, arithmetic=arithmetic)

    return '.amdgcn_target "amdgcn-amd-amdhsa--gfx942"\n' + "".join(map(kernel, range(count)))


def checked(*words):
    """The report, and the processor time and peak memory of the command with LLVM's programs."""
    command = [sys.executable, "-m", "waitsim", "check", "--json", "--jobs=1", *map(str, words)]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    report = json.load(process.stdout)
    usage = os.wait4(process.pid, 0)[2]
    return report, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def seconds_for(count, suffix, folder):
    path, text = folder / f"{count}{suffix}", module(count)
    path.write_bytes(text.encode() if suffix == ".s" else llvm.link(llvm.assemble(text, "gfx942", "bench")))
    report, seconds, _ = checked(path)
    if [kernel["verdict"] for kernel in report["kernels"]] != ["safe"] * count:
        raise SystemExit(f"not all {count} kernels were proved safe")
    return seconds


def one_of_a_library(path):
    names = KernelFile.open(path, None).sizes
    _, seconds, peak_mb = checked(path, "--kernel", min(names, key=names.get))
    size = f"{path.stat().st_size / 1e9:.1f} GB, {len(names):,} kernels"
    cost = f"{seconds:.1f} s and {peak_mb:,.0f} MB, mapped pages included"
    return f"The shortest kernel of `{path.name}` ({size}): {cost}."


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--library", type=Path, help="such as librocsparse.so from Debian's librocsparse0")
    args = arguments.parse_args()
    rows, growths = [], []
    with tempfile.TemporaryDirectory() as folder:
        for name, suffix in (("Assembly", ".s"), ("Code object", ".co")):
            start_up = seconds_for(1, suffix, Path(folder))
            totals = [seconds_for(count, suffix, Path(folder)) for count in COUNTS]
            costs = [(total - start_up) / (count - 1) for total, count in zip(totals, COUNTS, strict=True)]
            growths.append(costs[-1] / costs[0])
            rows.append([name, *(f"{total:.1f} s" for total in totals), f"{growths[-1]:.2f}x"])
    header = ["One file", *(f"{count:,} kernels" for count in COUNTS), "Time for each, last against first"]
    publish("libraries.md", "library", table(header, rows), args.write)
    if args.library:
        publish("libraries.md", "large-library", one_of_a_library(args.library), args.write)
    if max(growths) > MOST_GROWTH:
        raise SystemExit(f"the time for each kernel grew {max(growths):.1f} times")


if __name__ == "__main__":
    main()
