"""Times a 200-point sweep from the command line, start-up included, on two processes and on one.

Exits 1 if two processes take over a minute.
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
GOAL_SECONDS = 60


def timed(jobs):
    """Seconds by the clock, seconds of CPU, and the rows."""
    start, before = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "waitsim", "sweep", *WORDS, "--jobs", str(jobs), "--json"]
    rows = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - start, cpu, rows


def main():
    args = doc_table.parser(__doc__).parse_args()
    (two, cpu, rows), (one, _, _) = timed(2), timed(1)
    simulated = sum(row["fits"] for row in rows)
    text = (
        f"`waitsim sweep {' '.join(WORDS)}`\n"
        f"has {len(rows)} points, of which {simulated} fit and are proved and simulated. "
        f"It takes {two:.0f} s on two processes\n"
        f"({cpu:.0f} s of CPU), {one / two:.1f} times as fast as on one."
    )
    doc_table.publish("schedules.md", "speed", text, args.write)
    return int(two > GOAL_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
