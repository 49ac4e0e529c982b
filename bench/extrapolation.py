"""How far runs that skip ahead are from --exact, on the compiled kernels, the schedules and the captures."""

import json
import statistics
import time
from collections import defaultdict

from doc_table import DATA, capture, parser, publish, table

import waitsim
from waitsim.validation.inputs import open_subject

KERNELS = json.loads((DATA / "kernels" / "index.json").read_text())
CAPTURES = json.loads((DATA / "captures.json").read_text())
SCHEDULES = ("gemm", "attention", "reduction", "embedding")
MOST_EXACT = 1_000_000  # instructions; the grids are sized to stay within them
MOST_ROUNDS = 12.4
CAUSAL = {44: 524288, 48: 128, 52: 4096}


def with_grid(source, **options):
    """As many rounds as an exact run can afford, and a last one that is not full."""
    subject = open_subject(source, **options | {"grid": None})
    rounds = min(MOST_EXACT / subject.workload.instructions(subject.plan().schedules[0]), MOST_ROUNDS)
    return options | {"grid": max(int(rounds * subject.resident * subject.machine.cus), 1)}


def cases():
    """A group, a name, an input and its options."""
    for name, entry in KERNELS.items():
        path = DATA / "kernels" / name
        args = {argument["offset"]: argument["value"] for argument in entry["args"] if "value" in argument}
        options = {"kernel": entry["kernel"], "lds_bytes": entry["lds_bytes"], "args": args}
        yield "Compiled kernels, one round", name, path, options
        yield "Compiled kernels, with a grid", name, path, with_grid(path, **options)
    for name in SCHEDULES:
        for gpu in ("gfx942", "gfx950"):
            source = waitsim.Assembly(waitsim.emit(name, gpu=gpu).text)
            yield "Schedules", f"{name} {gpu}", source, with_grid(source)
    for name, entry in CAPTURES.items():
        if entry["family"] != "format":
            yield "Captures", name, capture(name), {"gpu": entry["arch"], "workgroup": entry["workgroup"]}
    made = "Late changes, starvation and unequal workgroups"
    for path in sorted((DATA / "cases" / "skipping").glob("*.s")):
        options = {"args": {16: 8000}, "workgroup": 1024} if "roofline" in path.name else {}
        yield made, path.name, path, options
    for grid in ("32x16", "32x64"):
        yield made, f"causal {grid}", DATA / "cases/memory/causal.amdgcn", {"args": CAUSAL, "grid": grid}


def figures(run):
    main = max(run.loops, key=lambda loop: loop.cycles, default=None)
    return {
        "lifetime": run.cycles,
        "time": run.launch_us or run.cycles_per_workgroup / run.clock_mhz,
        "trip": main.trip_cycles if main else 1,
        "stalls": [*run.stalls.values(), *(wait.stall_cycles for wait in run.waits.values())],
    }


def errors(found, exact):
    """A stall's error is relative to the lifetime."""
    stalls = max(abs(a - b) for a, b in zip(found["stalls"], exact["stalls"], strict=True))
    relative = [found[key] / exact[key] - 1 for key in ("time", "lifetime", "trip")]
    return [*relative, stalls / exact["lifetime"]]


def measure(subject, exact):
    """For the default and the quick run: the errors, the CPU time, and the instructions simulated."""
    results = {}
    for mode in ("quick", "default"):
        subject.traffic()
        start = time.process_time()
        run = subject.run(quick=mode == "quick")
        results[mode] = errors(figures(run), exact), time.process_time() - start, run.simulated_instructions
    return results


def show(name, results):
    cells = (
        f"{' '.join(f'{100 * error:+5.1f}' for error in found)} {seconds:5.2f}s {simulated // 1000:4}k"
        for found, seconds, simulated in results.values()
    )
    print(f"{name[:48]:48}", " | ".join(cells), flush=True)


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--each", action="store_true", help="also print every input's errors")
    options, groups, noises = arguments.parse_args(), defaultdict(list), []
    for group, name, source, launch in cases():
        subject = open_subject(source, **launch)
        results = measure(subject, figures(open_subject(source, **launch).run(exact=True)))
        groups[group].append(results)
        noises.append(subject.run().noise_percent)
        if options.each:
            show(name, results)
    rows = []
    for group, members in groups.items():
        for mode in ("default", "quick"):
            found = [results[mode] for results in members]
            worst = (max(abs(result[0][k]) for result in found) for k in range(4))
            seconds = statistics.median(result[1] for result in found)
            rows.append(
                (f"{group} ({len(found)})", mode, *(f"{error:.1%}" for error in worst), f"{seconds:.2f} s")
            )
    header = "Inputs", "Run", "Time", "Lifetime", "Trip", "Any stall", "Median CPU time"
    publish("model.md", "extrapolation", table(header, rows), options.write)
    noise = (
        f"On those inputs its median is {statistics.median(noises):.1f}, and its largest {max(noises):.1f}."
    )
    publish("model.md", "noise", noise, options.write)


if __name__ == "__main__":
    main()
