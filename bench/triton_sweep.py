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

TILES = [(64, 64, 4), (64, 128, 4), (128, 64, 4), (128, 128, 4), (128, 128, 8), (128, 256, 8), (256, 128, 8)]
TILES += [(256, 256, 8), (256, 64, 4)]
CONFIGS = [
    triton.Config({"BM": bm, "BN": bn, "BK": bk}, num_warps=warps, num_stages=stages)
    for (bm, bn, warps), bk, stages in itertools.product(TILES, [32, 64], [1, 2, 3])
][:50]


def compile_all():
    """Seconds of CPU."""
    start = time.process_time()
    for config in CONFIGS:
        launch = specialised(triton_kernels.matmul, triton_kernels.MATMUL_ARGS, config.all_kwargs(), "gfx942")
        compiled(launch.source)
    return time.process_time() - start


def timed():
    """Seconds by the clock, seconds of CPU, and the sweep."""
    start, before = time.perf_counter(), sum(os.times()[:4])
    launch = {"args": triton_kernels.MATMUL_ARGS, "grid": triton_kernels.matmul_grid}
    ranking = waitsim.sweep(triton_kernels.matmul, configs=CONFIGS, gpu="mi300x", jobs=2, **launch)
    return time.perf_counter() - start, sum(os.times()[:4]) - before, ranking


def main():
    args = doc_table.parser(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as cache:
        os.environ["TRITON_CACHE_DIR"] = cache
        compiler_seconds = compile_all()
        seconds, cpu_seconds, ranking = timed()
    print(ranking, end="\n\n")
    busy = " Other work shared the cores in that run." if seconds > 0.65 * cpu_seconds else ""
    fitting = sum(row.fits for row in ranking)
    text = (
        f"Of {len(ranking)} configs of a 4096x4096x4096 matmul, {fitting} fit an MI300X. Proving, simulating "
        f"and advising on them takes\n{cpu_seconds:.0f} s of CPU, and {seconds:.0f} s by the clock on two "
        f"processes.{busy}\nCompiling them takes another {compiler_seconds:.0f} s of CPU."
    )
    doc_table.publish("compilers.md", "speed", text, args.write)


if __name__ == "__main__":
    main()
