"""Time and peak memory of `waitsim validate` on synthetic captures of 7 million instructions.

Run: python bench/validate_scaling.py. It exits 1 if a validation takes more than 1 GB.
"""

from __future__ import annotations

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from synthetic_capture import SyntheticWave, write_capture

INSTRUCTIONS = 7_000_000
MOST_MB = 1024
LATE_BEGIN = 10**8  # as in a real trace, times have many digits
STEP = ("ds_read_b128 v[4:7], v2", "s_waitcnt lgkmcnt(0)", *["v_add_f32_e32 v3, v4, v3"] * 6)
BODY = (*["global_load_dwordx4 v[8:11], v1, s[2:3]"] * 2, *STEP * 12, "s_waitcnt vmcnt(0)", "s_barrier")
BODY_DWORDS = len(BODY) + sum(each.startswith(("ds_", "global_")) for each in BODY)
HEAD = ("s_load_dwordx2 s[2:3], s[0:1], 0x0", "v_lshlrev_b32_e32 v1, 4, v0", "v_mov_b32_e32 v2, v1")
LOOP = (*BODY, "v_add_u32_e32 v1, 0x40, v1", f"s_cbranch_scc1 {2**16 - BODY_DWORDS - 2}")
PROGRAM = (*HEAD, "s_waitcnt lgkmcnt(0)", *LOOP, "global_store_dword v1, v3, s[2:3]", "s_endpgm")
# Engines, workgroups on each, and whether the workgroups' trip counts differ.
SHAPES = {
    "few long workgroups": (4, 4, False),
    "many short workgroups": (4, 256, False),
    "uneven workgroups": (4, 32, True),
}


def write(folder: Path, engines: int, workgroups: int, is_uneven: bool) -> None:
    rng, first, waves = random.Random(0), len(HEAD) + 2, []
    mean_trips = INSTRUCTIONS // (4 * engines * workgroups * len(LOOP)) + 1
    loop = list(range(first, first + len(LOOP)))
    for engine in range(engines):
        for number in range(workgroups):
            trips = rng.randint(1, 2 * mean_trips) if is_uneven else mean_trips
            rows = [*range(1, first), *loop * trips, len(PROGRAM) - 1, len(PROGRAM)]
            begin = LATE_BEGIN + number * 10 * mean_trips * len(LOOP)
            waves += [SyntheticWave(engine, simd, 0, begin + 4 * simd, rows) for simd in range(4)]
    write_capture(folder, PROGRAM, waves)


def measure(*words: str) -> tuple[float, float]:
    """CPU seconds and peak MB of a command."""
    child = subprocess.Popen([sys.executable, *words], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(words)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> int:
    print("| Capture | Size | Time over that of reading it | CPU time | Peak memory |\n|---|---|---|---|---|")
    worst = 0.0
    for name, shape in SHAPES.items():
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder), *shape)
            size = sum(each.stat().st_size for each in Path(folder).iterdir()) / 2**20
            reading, _ = measure("-c", "import sys, waitsim; waitsim.read_capture(sys.argv[1])", folder)
            seconds, peak = measure("-m", "waitsim", "validate", folder, "--json")
        print(
            f"| {name} | {size:.0f} MB | {seconds / reading:.0f}x | {seconds:.0f} s | {peak:.0f} MB |",
            flush=True,
        )
        worst = max(worst, peak)
    return worst > MOST_MB


if __name__ == "__main__":
    sys.exit(main())
