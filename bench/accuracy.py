"""Scores the shipped model on the public captures. With --write it regenerates docs/accuracy.md's figures."""

import itertools
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from doc_table import ROOT, capture, parser, publish, table
from fitting import CONSTANTS, INDEX, LOADS, SCORED, UNRELATED, Replay, fit, shipped_values

import waitsim
from waitsim.sim.ir.costs import costs_of
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES
from waitsim.views import figures

PAGE = "accuracy.md"
VARIANTS = [
    ("mxfp4-64-stages3-conservative", "mxfp4-64-stages3-counted"),
    ("mxfp4-128-original", "mxfp4-128-edit-a", "mxfp4-128-edit-b"),
    ("mxfp4-skinny-a", "mxfp4-skinny-b"),
    ("gemm-256x128-swizzled", "gemm-256x128-unswizzled"),
    ("gemm-256x256-a", "gemm-256x256-b"),
]
# Each mechanism, by the constants that are 0 without it.
MECHANISMS = {
    "latency that grows with load": ("loaded_latency_growth",),
    "latency that varies": ("latency_spread",),
    "bursts above the even share of HBM": ("hbm_burst_cycles",),
    "a cold L2 at a launch's start": ("l2_warming_cycles",),
    "small launches that stay in L2": ("l2_retained_bytes",),
}
_ALIKE = 1.3  # variants whose lifetimes differ by less do the same work
_FOLD_BUDGET = 50_000  # instructions in a run that scores a left-out capture


def flags(name):
    return {"gpu": INDEX[name]["arch"], "workgroup": INDEX[name]["workgroup"]}


def overlap(a, b):
    return np.minimum(a / a.sum(), b / b.sum()).sum()


def score(replay, cycles, rows):
    return cycles / replay.cycles - 1, overlap(rows, replay.measured.row_cycles)


def naive(replay):
    """A wave takes the longer of a turn for each instruction, and its SIMD's time in the matrix pipe."""
    hits, subject = replay.measured.hits, replay.subject
    matrix = (
        np.array([cost.matrix_cycles for cost in costs_of(subject.kernel.instructions, subject.machine)])
        * hits
    )
    matrix *= max(subject.resident * subject.launch.waves / SIMDS, 1)
    rows = max(matrix, TURN_CYCLES * hits, key=sum)
    return score(replay, rows.sum(), rows)


def left_out(without, steps):
    """Each capture's score with the constants refitted on all other families, the `without` ones at 0."""
    replays = [Replay(name) for name in SCORED + LOADS]
    fixed = {each: 0 for each in CONSTANTS if each.key in without}
    start = fit(replays, fixed, shipped_values(), (0.25, -0.15)) if without else shipped_values()
    scores = {}
    for family in dict.fromkeys(INDEX[name]["family"] for name in SCORED):
        values = fit([each for each in replays if each.family != family], fixed, start, (0.2, -0.15)[:steps])
        for replay in (each for each in replays if each.family == family):
            run = replay.run(values, _FOLD_BUDGET)
            scores[replay.name] = score(replay, run.cycles, run.account.row_cycles)
    return scores


def calibrated(family):
    rows = []
    for name in family:
        profile = waitsim.calibrate(capture(name), **flags(name)).profile
        results = {each: waitsim.validate(capture(each), memory=profile, **flags(each)) for each in family}
        first, last = results[family[0]], results[family[-1]]
        others = ", ".join(
            f"{each} {result.error_percent:+.1f}%" for each, result in results.items() if each != name
        )
        savings = (
            1 - last.predicted_cycles / first.predicted_cycles,
            1 - last.measured_cycles / first.measured_cycles,
        )
        rows.append(
            (name, f"{results[name].error_percent:+.1f}%", others, *(f"{each:.1%}" for each in savings))
        )
    return rows


def summary(label, scores):
    errors = np.abs([error for error, _ in scores.values()])
    pairs = [
        [INDEX[name]["mean_wave_cycles"] * np.array([1, 1 + scores[name][0]]) for name in pair]
        for pair in itertools.combinations(scores, 2)
        if INDEX[pair[0]]["family"] == INDEX[pair[1]]["family"] and INDEX[pair[0]]["family"] not in UNRELATED
    ]
    gains = [abs(b[1] / a[1] - b[0] / a[0]) for a, b in pairs if max(a[0], b[0]) < _ALIKE * min(a[0], b[0])]
    ordered = sum((a - b).prod() > 0 for a, b in pairs)
    return (
        label,
        f"{np.median(errors):.1%}",
        f"{errors.mean():.1%}",
        f"{(errors <= 0.2).sum()} of {len(errors)}",
        f"{np.median([each for _, each in scores.values()]):.2f}",
        f"{ordered} of {len(pairs)}" if pairs else "",
        f"{np.mean(gains):.1%}" if gains else "",
    )


def capture_rows(results, unseen):
    for name, result in results.items():
        worst = max(result.causes, key=lambda each: abs(each.predicted_cycles - each.measured_cycles))
        shares = (each / result.measured_cycles for each in (worst.measured_cycles, worst.predicted_cycles))
        yield (
            name,
            INDEX[name]["arch"],
            f"{result.measured_cycles:,.0f}",
            f"{result.predicted_cycles:,.0f}",
            f"{result.error_percent:+.1f}%",
            f"{unseen[name][0]:+.1%}" if name in unseen else "",
            f"{result.profile_overlap:.2f}",
            "{} {:.0%}, {:.0%}".format(worst.cause, *shares),
        )


def credits():
    names = defaultdict(list)
    for name, entry in INDEX.items():
        origin = entry["origin"]
        names[origin["repo"], origin["commit"][:12], origin["licence"]].append(name)
    return table(
        ("Repository", "Commit", "Licence", "Captures"),
        [(*key, ", ".join(each)) for key, each in names.items()],
    )


def plot(results):
    figure = figures.new_figure(6.4, 5.6)
    axes = figure.subplots()
    ends = np.array([2e3, 1.5e6])
    axes.fill_between(ends, 0.8 * ends, 1.2 * ends, color="#e4e8ec", label="within 20%")
    axes.plot(ends, ends, color="#888888", linewidth=0.8)
    groups = {arch: [name for name in SCORED if INDEX[name]["arch"] == arch] for arch in ("gfx942", "gfx950")}
    for (label, names), marker in zip(
        (groups | {"gfx942, load microbenchmarks": LOADS}).items(), "os+", strict=True
    ):
        points = [(results[name].measured_cycles, results[name].predicted_cycles) for name in names]
        axes.scatter(*zip(*points, strict=True), marker=marker, s=28, label=label, zorder=3)
    for name, result in results.items():
        if abs(result.error_percent) > 20:
            place = result.measured_cycles, result.predicted_cycles
            axes.annotate(name, place, xytext=(7, -3), textcoords="offset points", fontsize=8)
    axes.set(
        xscale="log",
        yscale="log",
        xlim=ends,
        ylim=ends,
        title="A wave's mean lifetime, with the shipped constants",
    )
    axes.set(xlabel="measured cycles", ylabel="predicted cycles")
    axes.legend(frameon=False)
    return figure


def main():
    write = parser(__doc__).parse_args().write
    with ProcessPoolExecutor() as pool:
        folds = pool.submit(left_out, (), 2)
        ablations = {
            label: pool.submit(left_out, keys, 1) for label, keys in {"nothing": (), **MECHANISMS}.items()
        }
        calibrations = pool.map(calibrated, VARIANTS)
        results = {name: waitsim.validate(capture(name), **flags(name)) for name in SCORED + LOADS}
        scores = {name: (each.error_percent / 100, each.profile_overlap) for name, each in results.items()}
        header = (
            "Median error",
            "Mean error",
            "Within 20%",
            "Median overlap",
            "Pairs in order",
            "Error of gains",
        )
        rows = [
            summary("Shipped constants (in-sample)", {name: scores[name] for name in SCORED}),
            summary("Each family left out of the fit", folds.result()),
            summary("Naive bound", {name: naive(Replay(name)) for name in SCORED}),
            summary("`loads` family (in-sample)", {name: scores[name] for name in LOADS}),
        ]
        publish(PAGE, "summary", table(("", *header), rows), write)
        rows = [summary(label, each.result()) for label, each in ablations.items()]
        publish(PAGE, "mechanisms", table(("Left-out families, without", *header), rows), write)
        header = (
            "Calibrated on",
            "Its own error (a fit)",
            "The others (predictions)",
            "Saving predicted",
            "Saving measured",
        )
        publish(PAGE, "calibrated", table(header, itertools.chain(*calibrations)), write)
    header = (
        "Capture",
        "Target",
        "Measured",
        "Predicted",
        "Error",
        "Left out",
        "Overlap",
        "Worst cause: measured, predicted",
    )
    publish(PAGE, "captures", table(header, capture_rows(results, folds.result())), write)
    publish(PAGE, "credits", credits(), write)
    if write:
        figures.save(plot(results), ROOT / "docs" / "images" / "accuracy.png")


if __name__ == "__main__":
    main()
