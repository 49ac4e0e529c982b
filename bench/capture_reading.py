"""Time and memory to read a capture, at one and at ten times the size, beside plain `json.load`.

    python bench/capture_reading.py [--instructions 7000000]

The captures are synthetic: they are written to a temporary folder, and their times are made up. Each reading
runs in a process of its own. Time is CPU time, and memory is the peak above that process's start.
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from waitsim import read_capture

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from synthetic_capture import SyntheticWave, write_capture

WAVE_INSTRUCTIONS = 35_000
LOOP_ROWS = 2_000
MFMA = "v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]"


def write(folder: Path, instructions: int) -> Path:
    program = ["s_waitcnt lgkmcnt(0)" if row % 10 == 0 else MFMA for row in range(LOOP_ROWS)] + ["s_endpgm"]
    rows = [1 + index % LOOP_ROWS for index in range(WAVE_INSTRUCTIONS - 1)] + [len(program)]
    stalls = {row: 4 * (row % 7) for row in range(LOOP_ROWS)}
    waves = [
        SyntheticWave(simd=index % 4, begin=10**6 * (1 + index // 4), rows=rows, stalls=stalls)
        for index in range(max(1, instructions // WAVE_INSTRUCTIONS))
    ]
    return write_capture(folder, program, waves)


def load_as_lists(folder: Path) -> object:
    return [json.loads(file.read_bytes())["wave"]["instructions"] for file in folder.glob("se*.json")]


def status_mb(name: str) -> float:
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(name))
    return int(line.split()[1]) / 1024


def cost(read: Callable[[Path], object], path: Path) -> tuple[float, float]:
    start_mb, start = status_mb("VmRSS"), time.process_time()
    read(path)
    return time.process_time() - start, status_mb("VmHWM") - start_mb


def measure(label: str, read: Callable[[Path], object], path: Path) -> tuple[float, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        seconds, peak_mb = pool.submit(cost, read, path).result()
    size_mb = sum(file.stat().st_size for file in (path.iterdir() if path.is_dir() else [path])) / 2**20
    print(f"{label:<26}{size_mb:>9.0f}{seconds:>9.2f}{peak_mb:>9.0f}", flush=True)
    return seconds, peak_mb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--instructions", type=int, default=7_000_000, help="in the 10x capture")
    instructions = parser.parse_args().instructions
    print(f"Synthetic captures of {instructions // 10:,} (1x) and {instructions:,} (10x) instructions")
    print(f"{'':<26}{'disk MB':>9}{'CPU s':>9}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as scratch:
        small = write(Path(scratch, "small"), instructions // 10)
        large = write(Path(scratch, "large"), instructions)
        packed = Path(shutil.make_archive(str(small), "gztar", small))
        base = measure("read_capture, 1x", read_capture, small)
        others = {
            "10x over 1x": measure("read_capture, 10x", read_capture, large),
            "tar.gz over folder": measure("read_capture, 1x, tar.gz", read_capture, packed),
            "json over read_capture": measure("json into lists, 1x", load_as_lists, small),
        }
    for label, (seconds, peak_mb) in others.items():
        print(f"{label}: time {seconds / base[0]:.1f}x, memory {peak_mb / base[1]:.1f}x")


if __name__ == "__main__":
    main()
