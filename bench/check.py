"""Times `waitsim check` on the kernels of tests/data, as a whole command, and counts its verdicts."""

import json
import resource
import statistics
import subprocess
import sys

from doc_table import DATA, capture, parser, publish, table

LIMIT_SECONDS = 2
REPEATS = 2


def timed(*words):
    """The output and the least processor time, which a busy machine disturbs less than the clock."""
    times = []
    for _ in range(REPEATS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = subprocess.run(
            [sys.executable, "-m", "waitsim", *map(str, words)], capture_output=True, text=True
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        if done.returncode not in (0, 1, 3) or done.stderr:
            raise SystemExit(done.stderr)
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return done.stdout, min(times)


def flags(entry):
    arguments = [f"--arg={each['offset']}={each['value']}" for each in entry["args"] if "value" in each]
    launch = ["--workgroup", 64 * entry["waves"], "--lds-bytes", entry["lds_bytes"]]
    return ["--kernel", entry["kernel"], *launch, *arguments]


def suites():
    kernels = json.loads((DATA / "kernels/index.json").read_text())
    hazards = json.loads((DATA / "hazards/expected.json").read_text())
    return {
        "Hazard cases": [[DATA / "hazards" / name] for name in hazards],
        "Compiled kernels, with arguments": [[DATA / "kernels" / n, *flags(e)] for n, e in kernels.items()],
        "Compiled kernels, no flags": [[DATA / "kernels" / name] for name in kernels],
        "`wave-triple-buffer`": [[capture("wave-triple-buffer"), "--gpu=gfx950", "--workgroup=256x2"]],
    }


def main():
    args = parser(__doc__).parse_args()
    start_up = timed("check", "--help")[1]
    rows, slowest = [], 0
    for name, commands in suites().items():
        outputs, times = zip(*(timed("check", *words, "--json") for words in commands), strict=True)
        verdicts = [json.loads(each)["verdict"] for each in outputs]
        counts = [verdicts.count(each) for each in ("safe", "unsafe", "unknown")]
        rows.append(
            [
                name,
                *counts,
                *(f"{s:.2f} s ({s / start_up:.1f}x)" for s in (statistics.median(times), max(times))),
            ]
        )
        slowest = max(slowest, *times)
    header = ["Inputs", "safe", "unsafe", "unknown", "Median", "Slowest"]
    publish("ordering.md", "check", table(header, rows), args.write)
    if slowest > LIMIT_SECONDS:
        raise SystemExit(f"the slowest check took {slowest:.1f} s, and the aim is under {LIMIT_SECONDS} s")


if __name__ == "__main__":
    main()
