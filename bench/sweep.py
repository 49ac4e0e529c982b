"""Times a 200-point sweep from the command line, start-up included, on two processes.

The goal is a minute. Run it on an idle machine: the clock also counts time that others take of the cores.
"""

import json
import os
import subprocess
import sys
import time

import doc_table

WORDS = [
    "gemm",
    "tile=128x128x32,128x128x64,128x256x32,64x128x64,64x64x64",
    "stages=1..5",
    "load=direct,registers",
    "waits=conservative,counted",
    "prefetch=off,on",
]


def timed():
    """Seconds by the clock, seconds of CPU, and the rows."""
    start, before = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "waitsim", "sweep", *WORDS, "--jobs", "2", "--json"]
    rows = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - start, cpu, rows


def main():
    args = doc_table.parser(__doc__).parse_args()
    seconds, cpu_seconds, rows = timed()
    simulated = sum(row["fits"] for row in rows)
    busy = " Other work shared the cores in that run." if seconds > 0.65 * cpu_seconds else ""
    text = (
        f"`waitsim sweep {' '.join(WORDS)}`\n"
        f"has {len(rows)} points, of which {simulated} fit and are proved and simulated. On two processes it "
        f"takes {cpu_seconds:.0f} s of CPU\nand {seconds:.0f} s by the clock.{busy}"
    )
    doc_table.publish("schedules.md", "speed", text, args.write)


if __name__ == "__main__":
    main()
