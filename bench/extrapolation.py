"""How far runs that skip ahead are from --exact, on the compiled kernels, the schedules and the captures.

By default it takes a seeded sample of each group, in under three minutes of CPU time. With --nops it
finds instead how often one added `s_nop` moves a prediction by more than its `noise_percent`.
"""

import json
import random
import statistics
from collections import defaultdict

from doc_table import DATA, capture, parser, publish, table

import waitsim
from waitsim.validation.inputs import open_subject

KERNELS = json.loads((DATA / "kernels" / "index.json").read_text())
CAPTURES = json.loads((DATA / "captures.json").read_text())
SCHEDULES = ("gemm", "attention", "reduction", "embedding")
MOST_EXACT = 600_000  # instructions; the grids are sized to stay within them
SAMPLE, SEED = 5, 0  # inputs of each group
MOST_ROUNDS = 12.4
NOPS = 6  # for each kernel
CAUSAL = {44: 524288, 48: 128, 52: 4096}


def with_grid(source, options):
    """As many rounds as an exact run can afford, and a last one that is not full."""
    subject = open_subject(source, **options)
    rounds = min(MOST_EXACT / subject.workload.instructions(subject.plan().schedules[0]), MOST_ROUNDS)
    return options | {"grid": max(int(rounds * subject.resident * subject.machine.cus), 1)}


def kernel_options(entry):
    args = {argument["offset"]: argument["value"] for argument in entry["args"] if "value" in argument}
    return {"kernel": entry["kernel"], "lds_bytes": entry["lds_bytes"], "args": args}


def cases():
    """A group, a name, an input and its options. A grid of None is yet to be sized."""
    for name, entry in KERNELS.items():
        path, options = DATA / "kernels" / name, kernel_options(entry)
        yield "Compiled kernels, one round", name, path, options
        yield "Compiled kernels, with a grid", name, path, options | {"grid": None}
    for name in SCHEDULES:
        for gpu in ("gfx942", "gfx950"):
            source = waitsim.Assembly(waitsim.emit(name, gpu=gpu).text)
            yield "Schedules", f"{name} {gpu}", source, {"grid": None}
    for name, entry in CAPTURES.items():
        if entry["family"] != "format":
            yield "Captures", name, capture(name), {"gpu": entry["arch"], "workgroup": entry["workgroup"]}
    made = "Late changes, starvation and unequal workgroups"
    for path in sorted((DATA / "cases" / "skipping").glob("*.s")):
        options = {"args": {16: 8000}, "workgroup": 1024} if "roofline" in path.name else {}
        yield made, path.name, path, options
    for grid in ("32x16", "32x64"):
        yield made, f"causal {grid}", DATA / "cases/memory/causal.amdgcn", {"args": CAUSAL, "grid": grid}


def sampled(count):
    """So many cases of each group, or with None all."""
    groups = defaultdict(list)
    for case in cases():
        groups[case[0]].append(case)
    for members in groups.values():
        yield from random.Random(SEED).sample(members, min(count or len(members), len(members)))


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


def measure(subject):
    """For the default and the quick run: the errors, and the share of the instructions that is simulated."""
    runs = {"default": subject.run(), "quick": subject.run(quick=True)}
    exact = figures(subject.run(exact=True))
    return {
        mode: (errors(figures(run), exact), run.simulated_instructions / run.instructions)
        for mode, run in runs.items()
    }


def show(name, results, noise):
    cells = (
        f"{' '.join(f'{100 * error:+5.1f}' for error in found)} {simulated:4.0%}"
        for found, simulated in results.values()
    )
    print(f"{name[:48]:48}", " | ".join(cells), f"| {noise:.1f}", flush=True)


def nop_moves(name):
    """The kernel's noise, and the percent that a nop moves its time, at some places in its hot code."""
    lines = (DATA / "kernels" / name).read_text().splitlines()

    def run(text):
        return open_subject(waitsim.Assembly("\n".join(text)), **kernel_options(KERNELS[name])).run()

    plain = run(lines)
    hits, code = plain.account.hits, plain.kernel.instructions
    hot = [op.line - 1 for op, count in zip(code, hits, strict=True) if count >= hits.max() / 2]
    places = random.Random(SEED + 1).sample(hot, min(NOPS, len(hot)))
    delayed = (run([*lines[:at], "s_nop 0", *lines[at:]]) for at in places)
    return plain.noise_percent, [100 * abs(other.time_us / plain.time_us - 1) for other in delayed]


def nop_summary():
    found = [nop_moves(name) for name in KERNELS]
    excesses = [move - noise for noise, moves in found for move in moves]
    noises = [noise for noise, _ in found]
    return (
        f"Of {len(excesses)} nops, {sum(excess > 0 for excess in excesses)} moved the time by more than "
        f"`noise_percent`, by up to {max(*excesses, 0):.1f} points more. The estimate's median is "
        f"{statistics.median(noises):.1f}.\nIt is 5 or more for {sum(noise >= 5 for noise in noises)} of the "
        f"{len(found)} kernels, and at most {max(noises):.1f}. The most that a nop moved one is "
        f"{max(max(moves) for _, moves in found):.1f}%."
    )


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--each", action="store_true", help="also print every input's errors")
    arguments.add_argument("--all", action="store_true", help="every input instead of a sample")
    arguments.add_argument("--nops", action="store_true", help="check the noise against added nops instead")
    options, groups = arguments.parse_args(), defaultdict(list)
    if options.nops:
        publish("model.md", "noise", nop_summary(), options.write)
        return
    for group, name, source, launch in sampled(None if options.all else SAMPLE):
        subject = open_subject(source, **(launch if launch.get("grid", 1) else with_grid(source, launch)))
        groups[group].append(measure(subject))
        if options.each:
            show(name, groups[group][-1], subject.run().noise_percent)
    rows = []
    for group, members in groups.items():
        for mode in ("default", "quick"):
            found = [results[mode] for results in members]
            worst = (max(abs(result[0][k]) for result in found) for k in range(4))
            simulated = statistics.median(result[1] for result in found)
            rows.append(
                (f"{group} ({len(found)})", mode, *(f"{error:.1%}" for error in worst), f"{simulated:.0%}")
            )
    header = "Inputs", "Run", "Time", "Lifetime", "Trip", "Any stall", "Simulated, median"
    publish("model.md", "extrapolation", table(header, rows), options.write)


if __name__ == "__main__":
    main()
