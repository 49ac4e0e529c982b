"""Scores the model on the public captures and launch times. With --write it regenerates docs/accuracy.md."""

import functools
import itertools
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from accuracy_plot import plot
from doc_table import ROOT, capture, parser, publish, table
from evidence import (
    INDEX,
    LOADS,
    SCORED,
    TIMINGS,
    UNRELATED,
    Replay,
    TimedLaunch,
    capture_options,
    overlap,
    traced_span,
    with_constants,
)
from fitting import fitted_cases, linearise, settings, shipped_values, solve

import waitsim
from waitsim.sim.ir.costs import costs_of
from waitsim.sim.target.machine import SIMDS, TURN_CYCLES
from waitsim.sim.timing.workload import FULL_BUDGET
from waitsim.views import figures

PAGE = "accuracy.md"
VARIANTS = [
    ("mxfp4-64-stages3-conservative", "mxfp4-64-stages3-counted"),
    ("mxfp4-128-original", "mxfp4-128-edit-a", "mxfp4-128-edit-b"),
    ("mxfp4-skinny-a", "mxfp4-skinny-b"),
    ("gemm-256x128-swizzled", "gemm-256x128-unswizzled"),
    ("gemm-256x256-a", "gemm-256x256-b"),
]
_ALIKE = 1.3  # variants whose lifetimes differ by less do the same work
_SHORT_US = 15


def fit_without(family, models, values):
    return solve([model for model in models if model.family != family], values)


def score_capture(name, folds):
    """The error and overlap of `validate`, of a fit without its family, and of a naive bound."""
    replay, result = Replay(name), waitsim.validate(capture(name), **capture_options(name))
    subject, measured = replay.subject, replay.measured
    run = replay.run(settings(folds[replay.family], subject.machine.arch), FULL_BUDGET)
    # A wave takes the longer of a turn for each instruction, and its SIMD's time in the matrix pipe.
    matrix = measured.hits * [
        cost.matrix_cycles for cost in costs_of(subject.kernel.instructions, subject.machine)
    ]
    naive = max(
        matrix * max(subject.resident * subject.launch.waves / SIMDS, 1), TURN_CYCLES * measured.hits, key=sum
    )
    worst = max(result.causes, key=lambda cause: abs(cause.predicted_cycles - cause.measured_cycles))
    shares = (cycles / result.measured_cycles for cycles in (worst.measured_cycles, worst.predicted_cycles))
    return {
        "shipped": (result.error_percent / 100, result.profile_overlap),
        "left out": (run.cycles / replay.cycles - 1, overlap(run.account.row_cycles, measured.row_cycles)),
        "span": result.run.launch_cycles / traced_span(name) - 1,
        "naive": (naive.sum() / replay.cycles - 1, overlap(naive, measured.row_cycles)),
        "worst cause": "{} {:.0%}, {:.0%}".format(worst.cause, *shares),
    }


def score_launch(row, folds):
    """The error of the shipped model, of a fit without its family, and of a roofline at the peak clock."""
    launch = TimedLaunch(row)
    subject, machine = launch.subject, launch.subject.machine
    run = subject.run()
    unseen = with_constants(subject, settings(folds[launch.family], machine.arch)).run()
    matrix_us = run.utilisation["matrix"] * run.launch_cycles / machine.clock_mhz
    roofline = max(matrix_us, subject.traffic().footprint_bytes / (1000 * machine.hbm_gb_per_s))
    times = {"shipped": run.launch_us, "left out": unseen.launch_us, "roofline": roofline}
    return {key: microseconds / launch.measured_us - 1 for key, microseconds in times.items()}


def calibrated(family):
    """A profile from the first variant, used for the others."""
    profile = waitsim.calibrate(capture(family[0]), **capture_options(family[0])).profile
    return [
        waitsim.validate(capture(name), memory=profile, **capture_options(name)).error_percent / 100
        for name in family
    ]


def variant_row(family, captures, calibrated_errors):
    def saving(errors):
        first, last = (INDEX[family[k]]["mean_wave_cycles"] * (1 + errors[k]) for k in (0, -1))
        return f"{1 - last / first:.1%}"

    blind = ([captures[name][key][0] for name in family] for key in ("shipped", "left out"))
    return family[0], family[-1], *map(saving, ([0, 0], *blind, calibrated_errors))


def error_cells(errors):
    sizes = np.abs(errors)
    return f"{np.median(sizes):.1%}", f"{sizes.mean():.1%}", f"{(sizes <= 0.2).sum()} of {len(sizes)}"


def capture_summary(label, scores):
    pairs = [
        [INDEX[name]["mean_wave_cycles"] * np.array([1, 1 + scores[name][0]]) for name in pair]
        for pair in itertools.combinations(scores, 2)
        if INDEX[pair[0]]["family"] == INDEX[pair[1]]["family"] and INDEX[pair[0]]["family"] not in UNRELATED
    ]
    gains = [abs(b[1] / a[1] - b[0] / a[0]) for a, b in pairs if max(a[0], b[0]) < _ALIKE * min(a[0], b[0])]
    ordered = sum((a - b).prod() > 0 for a, b in pairs)
    return (
        label,
        *error_cells([error for error, _ in scores.values()]),
        f"{np.median([shared for _, shared in scores.values()]):.2f}",
        f"{ordered} of {len(pairs)}" if pairs else "",
        f"{np.mean(gains):.1%}" if gains else "",
    )


def capture_tables(captures):
    def column(key, names):
        return {name: captures[name][key] for name in names}

    header = (
        "",
        "Median error",
        "Mean error",
        "Within 20%",
        "Median overlap",
        "Pairs in order",
        "Error of gains",
    )
    summary = [
        capture_summary("Each family left out of the fit", column("left out", SCORED)),
        capture_summary("Shipped constants (in-sample)", column("shipped", SCORED)),
        capture_summary("Naive bound", column("naive", SCORED)),
        capture_summary("`loads` family, left out", column("left out", LOADS)),
    ]
    rows = [
        (
            name,
            INDEX[name]["arch"],
            f"{INDEX[name]['mean_wave_cycles']:,}",
            *(f"{scores[key][0]:+.1%}" for key in ("left out", "shipped")),
            f"{scores['shipped'][1]:.2f}",
            f"{scores['span']:+.1%}",
            scores["worst cause"],
        )
        for name, scores in captures.items()
    ]
    by_capture = (
        "Capture",
        "Target",
        "Measured",
        "Left out",
        "Shipped",
        "Overlap",
        "Whole launch",
        "Worst cause: measured, predicted",
    )
    spans = "The median error is {}, the mean {}, and {} are within 20%.".format(
        *error_cells(list(column("span", SCORED).values()))
    )
    return {"summary": table(header, summary), "captures": table(by_capture, rows), "spans": spans}


def launch_table(launches):
    groups = defaultdict(list)
    for row, errors in zip(TIMINGS, launches, strict=True):
        groups["All"].append(errors)
        groups[f"`{row['family']}` on {row['gpu'].upper()}"].append(errors)
    groups[f"Under {_SHORT_US} us"] = [
        errors for row, errors in zip(TIMINGS, launches, strict=True) if float(row["measured_us"]) < _SHORT_US
    ]
    rows = []
    for label, group in groups.items():
        unseen, shipped, roofline = (
            [errors[key] for errors in group] for key in ("left out", "shipped", "roofline")
        )
        median, _, within = error_cells(unseen)
        rows.append(
            (
                label,
                median,
                within,
                f"{np.median(unseen):+.1%}",
                *error_cells(shipped)[::2],
                error_cells(roofline)[0],
            )
        )
    header = "Launches", "Left out: median error", "Within 20%", "Bias", "Shipped: median error", "Within 20%"
    return table((*header, "Roofline: median error"), rows)


def credits():
    names = defaultdict(list)
    for name, entry in INDEX.items():
        origin = entry["origin"]
        names[origin["repo"], origin["commit"][:12], origin["licence"]].append(name)
    rows = [(*origin, ", ".join(captures)) for origin, captures in names.items()]
    return table(("Repository", "Commit", "Licence", "Captures"), rows)


def score(pool, models, values, write):
    """`models` are the fit's linear ones, made at `values`."""
    families = list(dict.fromkeys(model.family for model in models))
    fits = pool.map(functools.partial(fit_without, models=models, values=values), families)
    folds = dict(zip(families, fits, strict=True))
    names = SCORED + LOADS
    captures = dict(zip(names, pool.map(functools.partial(score_capture, folds=folds), names), strict=True))
    for name, markdown in (capture_tables(captures) | {"credits": credits()}).items():
        publish(PAGE, name, markdown, write)
    launches = list(pool.map(functools.partial(score_launch, folds=folds), TIMINGS, chunksize=8))
    publish(PAGE, "launches", launch_table(launches), write)
    if write:
        figures.save(plot(captures, launches), ROOT / "docs" / "images" / "accuracy.png")
    calibrations = zip(VARIANTS, pool.map(calibrated, VARIANTS), strict=True)
    rows = [variant_row(family, captures, errors) for family, errors in calibrations]
    header = "From", "To", "Measured saving", "Shipped", "Left out", "Calibrated on the first"
    publish(PAGE, "variants", table(header, rows), write)


def main():
    write, values = parser(__doc__).parse_args().write, shipped_values()
    with ProcessPoolExecutor() as pool:
        score(
            pool, list(pool.map(functools.partial(linearise, values=values), fitted_cases())), values, write
        )


if __name__ == "__main__":
    main()
