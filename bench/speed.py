"""The simulator's speed beside llvm-mca's, on one GEMM and its hot loop, in CPU time."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from doc_table import DATA, parser, publish, table
from evidence import TIMINGS, timed_binary, timing_options

import waitsim
from waitsim.sim.asm.llvm import find_tool
from waitsim.validation.inputs import open_subject

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from synthetic_capture import SyntheticWave, write_capture

KERNELS = DATA / "kernels"
INDEX = json.loads((KERNELS / "index.json").read_text())
GEMM = "triton_gemm_gfx950_128x128x64_s3_w4_async.s"
K_OFFSET, K_STEP, PIPELINED_TRIPS = 32, 64, 2
TRIPS = 10_000
TRAMPOLINE_BYTES = 256


def timed(*command, repeats=3):
    """The least CPU time of a command, start-up included, and what it printed."""
    times = []
    for _ in range(repeats):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        printed = subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stdout
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times), printed


def run_waitsim(*words, repeats=3):
    seconds, printed = timed(sys.executable, "-m", "waitsim", *words, "--json", repeats=repeats)
    return seconds, json.loads(printed)


def arguments(name, trips=None):
    given = {each["offset"]: each["value"] for each in INDEX[name]["args"] if "value" in each}
    return given if trips is None else given | {K_OFFSET: K_STEP * (trips + PIPELINED_TRIPS)}


def flags(name, trips=None):
    args = [f"--arg={offset}={value}" for offset, value in arguments(name, trips).items()]
    return [KERNELS / name, "--kernel", INDEX[name]["kernel"], "--lds-bytes", INDEX[name]["lds_bytes"], *args]


def synthetic_gemm_capture(folder, trips):
    """The GEMM's listing and paths in rocprofv3's format. Its times mean nothing, and a replay reads none."""
    subject = open_subject(
        KERNELS / GEMM.replace(".s", ".objdump"), gpu="gfx950", args=arguments(GEMM, trips)
    )
    listing = [each.text for each in subject.kernel.instructions]
    timelines = subject.run(exact=True, resident=1).timelines
    waves = [SyntheticWave(rows=(each.program.indices + 1).tolist(), simd=each.simd) for each in timelines]
    sizes = [each.size_bytes for each in subject.kernel.instructions]
    entry = subject.kernel.entry
    sizes[entry - 1] += TRAMPOLINE_BYTES - sum(sizes[:entry])  # the kernel holds no padding
    return write_capture(folder, listing, waves, sizes=sizes)


def against_mca():
    loop = KERNELS / "src" / "mca_hot_loop.asm"
    mca = [find_tool("llvm-mca"), "-mtriple=amdgcn", "-mcpu=gfx950", f"-iterations={TRIPS}", loop]
    mca_seconds, printed = timed(*mca)
    mca_rate = int(printed.split("Instructions:")[1].split()[0]) / mca_seconds
    exact_seconds, exact = run_waitsim("simulate", *flags(GEMM, TRIPS), "--exact", repeats=1)
    seconds, skipped = run_waitsim("simulate", *flags(GEMM, TRIPS))
    with tempfile.TemporaryDirectory() as folder:
        capture = synthetic_gemm_capture(Path(folder), TRIPS)
        replay_seconds, replay = run_waitsim("simulate", capture, "--exact", "--workgroup=256", repeats=1)
    error = abs(skipped["cycles"] / exact["cycles"] - 1)
    return [
        (
            "`simulate --exact`, instructions a second",
            f"{exact['instructions'] / exact_seconds / mca_rate:.2f} x llvm-mca's",
        ),
        (
            "Trace replay, reading included",
            f"{replay['instructions'] / replay_seconds / mca_rate:.2f} x llvm-mca's",
        ),
        (
            f"{TRIPS:,} trips, skipping ahead",
            f"{seconds / mca_seconds:.2f} x llvm-mca's time; {error:.2%} from `--exact`",
        ),
        ("llvm-mca itself", f"{mca_rate / 1e6:.2f} million instructions a second"),
    ]


def launch_cost(row):
    """The CPU seconds and the peak megabytes of `simulate` on one timed launch."""
    options = timing_options(row)
    words = [f"--arg={offset}={value}" for offset, value in options.pop("args").items()]
    words += [f"--{key}={value}" for key, value in options.items()]
    command = [sys.executable, "-m", "waitsim", "simulate", timed_binary(row["member"], row["sha256"])]
    child = subprocess.Popen([*command, *words, "--json"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"simulate failed on {row['family']} {row['problem']}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def timed_launches(all_of_them):
    """By default, each kernel's longest launch."""
    by_time = sorted(TIMINGS, key=lambda row: float(row["measured_us"]))
    rows = TIMINGS if all_of_them else list({row["member"]: row for row in by_time}.values())
    seconds, megabytes = zip(*map(launch_cost, rows), strict=True)
    which = (
        f"all {len(rows)} timed launches"
        if all_of_them
        else f"the longest timed launch of {len(rows)} kernels"
    )
    median = sorted(seconds)[len(seconds) // 2]
    return (
        f"`simulate` on {which}",
        f"median {median:.1f} s, slowest {max(seconds):.1f} s; at most {max(megabytes):.0f} MB",
    )


def slowest_analyze():
    times = {name: run_waitsim("analyze", *flags(name), repeats=1)[0] for name in INDEX}
    slowest = max(times, key=times.get)
    median = sorted(times.values())[len(times) // 2]
    return (
        f"`analyze` on the {len(times)} compiled kernels",
        f"median {median:.1f} s, slowest {times[slowest]:.1f} s",
    )


def long_listing():
    """Time and memory for a loop body written out once, and ten times."""
    body = [
        line for line in (KERNELS / "src" / "mca_hot_loop.asm").read_text().splitlines() if "LBB" not in line
    ]
    costs = []
    for copies in (20, 200):
        assembly = waitsim.Assembly("\n".join(body * copies))
        start = time.process_time()
        waitsim.simulate(assembly, workgroups_per_cu=1)
        seconds = time.process_time() - start
        tracemalloc.start()
        waitsim.simulate(assembly, workgroups_per_cu=1)
        costs.append((seconds, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
    time_ratio, memory_ratio = (large / small for small, large in zip(*costs, strict=True))
    return (
        "`simulate` on a listing ten times the usual",
        f"{time_ratio:.1f} x the time, {memory_ratio:.1f} x the memory",
    )


def main():
    command_line = parser(__doc__)
    command_line.add_argument("--all-launches", action="store_true", help="which takes a quarter of an hour")
    options = command_line.parse_args()
    # First, since a child's peak memory starts at this process's, which the other measurements raise.
    launches = timed_launches(options.all_launches)
    rows = [*against_mca(), launches, slowest_analyze(), long_listing()]
    publish("model.md", "speed", table(("What", "Measured"), rows), options.write)


if __name__ == "__main__":
    main()
