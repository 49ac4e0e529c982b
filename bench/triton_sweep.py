"""Times a sweep of 50 Triton configurations on two processes, and the compiler's part on its own.

The goal is a minute, compile time apart. So the sweep finds every kernel in Triton's cache.
"""

import itertools
import os
import sys
import tempfile
import time

import doc_table
import triton

import waitsim
from waitsim.models.sweep.triton_compiler import compiled, specialised

sys.path.append(str(doc_table.ROOT / "examples"))
import triton_kernels

GOAL_CPU_SECONDS = 2 * 60 / 50  # a configuration
TILES = [(64, 64, 4), (64, 128, 4), (128, 64, 4), (128, 128, 4), (128, 128, 8), (128, 256, 8), (256, 128, 8)]
TILES += [(256, 256, 8), (256, 64, 4)]
CONFIGS = [
    triton.Config({"BM": bm, "BN": bn, "BK": bk}, num_warps=warps, num_stages=stages)
    for (bm, bn, warps), bk, stages in itertools.product(TILES, [32, 64], [1, 2, 3])
][:50]


def compile_all(configs):
    """Seconds of CPU."""
    start = time.process_time()
    for config in configs:
        launch = specialised(triton_kernels.matmul, triton_kernels.MATMUL_ARGS, config.all_kwargs(), "gfx942")
        compiled(launch.source)
    return time.process_time() - start


def timed(configs):
    """Seconds by the clock, seconds of CPU, and the sweep."""
    start, before = time.perf_counter(), sum(os.times()[:4])
    launch = {"args": triton_kernels.MATMUL_ARGS, "grid": triton_kernels.matmul_grid}
    ranking = waitsim.sweep(triton_kernels.matmul, configs=configs, gpu="mi300x", jobs=2, **launch)
    return time.perf_counter() - start, sum(os.times()[:4]) - before, ranking


def main():
    parser = doc_table.parser(__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth configuration")
    args = parser.parse_args()
    configs = CONFIGS[:: args.every]
    with tempfile.TemporaryDirectory() as cache:
        os.environ["TRITON_CACHE_DIR"] = cache
        compiler_seconds = compile_all(configs)
        seconds, cpu_seconds, ranking = timed(configs)
    print(ranking, end="\n\n")
    sample = f" (one in {args.every} of the benchmark's {len(CONFIGS)})" if args.every > 1 else ""
    by_clock = f"On two processes it took {seconds:.0f} s by the clock."
    if seconds > 0.75 * cpu_seconds:
        by_clock = "Other work shared the cores, so the run says nothing of the time by the clock."
    fitting = sum(row.fits for row in ranking)
    text = (
        f"Of {len(ranking)} configs of a 4096x4096x4096 matmul{sample}, {fitting} fit an MI300X.\n"
        f"Proving, simulating and advising on them took {cpu_seconds:.0f} s of CPU, "
        f"{cpu_seconds / len(ranking):.1f} s a config, and compiling them another {compiler_seconds:.0f} s.\n"
        f"That {'meets' if cpu_seconds / len(ranking) < GOAL_CPU_SECONDS else 'misses'} the goal. {by_clock}"
    )
    doc_table.publish("compilers.md", "speed", text, args.write)


if __name__ == "__main__":
    main()
