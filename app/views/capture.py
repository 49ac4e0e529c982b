"""The reports of `capture`."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Sequence

from waitsim.sim.launch.settled import show_shape
from waitsim.validation.hardware.benchmarks import OUT_OF_RANGE_RACES, BenchmarkSource
from waitsim.validation.hardware.records import KernelCaptureRecord, SuiteCaptureRecord, VariantRun
from waitsim.views.text import count, table, wrap

_DRY_RUN = "Dry run: nothing was launched or measured. On a GPU, capture runs:"
_ORDER = {
    True: "Loads completed in order in every trial.",
    False: "LOADS DID NOT COMPLETE IN ORDER. No proof of a counted wait holds on this GPU.",
    None: "Load order is not settled: a race did not run, or its slow load was not slow.",
}
_OUT_OF_RANGE_OVERTOOK = (
    "AN OUT-OF-RANGE DIRECT-TO-LDS LOAD OVERTOOK AN OLDER ONE. On this GPU, `safe` does not hold for a "
    "counted wait that leaves such a load in flight, as on an edge tile. No other load was seen out of order."
)


def _cell(value: float | None, form: str = ",.0f") -> str:
    return "-" if value is None else format(value, form)


def _labelled(label: str, phrases: Iterable[str]) -> list[str]:
    return [line for phrase in phrases for line in wrap(phrase, " " * 11, f"  {label:<9}")]


def render_kernel(result: KernelCaptureRecord) -> str:
    place = result.arch if result.device is None else str(result.device)
    rocm = f", ROCm {result.rocm_version}" if result.rocm_version else ""
    lines = [f"{result.kernel} on {place}{rocm}", *_launch(result), ""]
    lines += _built(result.variants) if result.dry_run else _measured(result.variants)
    if held := [variant.name for variant in result.variants if not variant.commands]:
        why = "'waitsim check' says why, and --allow-unproved launches it anyway"
        lines += ["", *wrap(f"Not proved safe, so not launched: {', '.join(held)}. {why}.")]
    if result.dry_run:
        lines += ["", _DRY_RUN, *(f"  {command}" for command in result.commands)] if result.commands else []
        return "\n".join(
            [*lines, "", f"Built in {result.folder}; its launch.toml can be edited for --launch."]
        )
    lines += [*_launch_scores(result.variants), *_hit_rates(result.variants), *_warnings(result)]
    if result.agreement is not None:
        word = {True: "are equal", False: "DIFFER", None: "were not compared"}[result.agreement.equal]
        lines += ["", *wrap(f"Outputs {word}: {result.agreement.why}.")]
    again = f": waitsim validate {shlex.quote(str(result.folder))}"
    traced = any(variant.capture for variant in result.variants)
    return "\n".join(
        [*lines, f"Kept in {result.folder}" + (f"; for the stalls row by row{again}" if traced else ".")]
    )


def _launch(result: KernelCaptureRecord) -> list[str]:
    shape = f"{show_shape(result.grid)} workgroups of {show_shape(result.workgroup)}"
    lds = f"{result.lds_bytes:,} bytes of LDS ({result.dynamic_lds_bytes:,} dynamic)"
    scalars = " ".join(f"{offset}={'?' if value is None else value}" for offset, value in result.args.items())
    buffers = " ".join(f"{offset}={text}" for offset, text in result.buffers.items())
    return [
        *_labelled("launch", [f"{shape}, {lds}"]),
        *_labelled("args", [scalars]),
        *_labelled("buffers", [buffers]),
        *_labelled("assumed", result.assumed),
    ]


def _built(variants: Sequence[VariantRun]) -> list[str]:
    rows = [
        (variant.name, variant.verdict, str(variant.changed_waits), str(variant.code_object))
        for variant in variants
    ]
    return table(("variant", "verdict", "waits changed", "code object"), rows, "<<><")


def _measured(variants: Sequence[VariantRun]) -> list[str]:
    header = ("variant", "verdict", "waits changed", "time, us", "measured", "predicted", "error", "overlap")
    rows = [
        (
            variant.name,
            variant.verdict,
            str(variant.changed_waits),
            _cell(variant.median_us, ",.1f"),
            _cell(variant.measured_cycles),
            _cell(variant.predicted_cycles),
            "-" if variant.error_percent is None else f"{variant.error_percent:+.1f}%",
            _cell(variant.profile_overlap, ".2f"),
            _cell(variant.simulated_cycles),
        )
        for variant in variants
    ]
    legend = (
        "Time is the median warm launch. The rest is a wave's mean lifetime in cycles: measured by the "
        "trace, predicted for the traced waves' paths, and simulated from the code alone."
    )
    return [*table((*header, "simulated"), rows, "<<>>>>>>>"), "", *wrap(legend), *_changes(variants)]


def _changes(variants: Sequence[VariantRun]) -> list[str]:
    written = next(variant for variant in variants if variant.name == "written")
    lines = []
    for variant in variants:
        pairs = {
            "time": (variant.median_us, written.median_us),
            "measured": (variant.measured_cycles, written.measured_cycles),
            "simulated": (variant.simulated_cycles, written.simulated_cycles),
        }
        changes = [f"{what} {new / old - 1:+.1%}" for what, (new, old) in pairs.items() if new and old]
        if variant is not written and changes:
            same = "" if variant.changed_waits else " (the same code, so this is noise)"
            lines.append(f"{variant.name} against written: {', '.join(changes)}{same}")
    return ["", *lines] if lines else []


def _launch_scores(variants: Sequence[VariantRun]) -> list[str]:
    rows = [
        (
            variant.name,
            launch.caches,
            _cell(launch.measured_us, ",.1f"),
            _cell(launch.predicted_us, ",.1f"),
            "-" if launch.error_percent is None else f"{launch.error_percent:+.1f}%",
            _cell(launch.measured_clock_mhz),
            _cell(launch.predicted_clock_mhz),
            _cell(launch.predicted_us_at_measured_clock, ",.1f"),
        )
        for variant in variants
        for launch in variant.launches
    ]
    header = ("variant", "caches", "us", "predicted", "error", "MHz", "predicted", "us at measured MHz")
    legend = (
        "Cold launches rotate through copies of the buffers. The predicted clock is the one sustained at the "
        "power limit, which a short series does not reach: raise --repeats, or judge by the last column."
    )
    return ["", *table(header, rows, "<<>>>>>>"), "", *wrap(legend)] if rows else []


def _hit_rates(variants: Sequence[VariantRun]) -> list[str]:
    rows = []
    for variant in variants:
        if measured := variant.measured_hit_rates:
            predicted = variant.launches[0].predicted_hit_rates if variant.launches else {}
            pairs = [rates.get(level) for level in ("l1", "l2") for rates in (measured, predicted)]
            rows.append((variant.name, *(_cell(rate, ".1%") for rate in (*pairs, measured["l1_accesses"]))))
    header = ("variant", "L1 hits", "predicted", "L2 hits", "predicted", "L1 by access")
    legend = "L1 hits are of loaded lines. The last column counts 64-byte accesses, as rocprof-compute does."
    return ["", *table(header, rows, "<>>>>>"), "", *wrap(legend)] if rows else []


def _warnings(result: KernelCaptureRecord) -> list[str]:
    names: dict[str, list[str]] = {}
    for variant in result.variants:
        for warning in variant.warnings:
            names.setdefault(warning, []).append(variant.name)
    phrases = [*result.warnings, *(f"{', '.join(which)}: {warning}" for warning, which in names.items())]
    lines = [line for phrase in phrases for line in wrap(f"{phrase.rstrip('.')}.", "  ", "Warning: ")]
    return ["", *lines] if lines else []


def _order(result: SuiteCaptureRecord) -> list[str]:
    lost = [
        reading.benchmark.name
        for reading in result.readings
        if reading.wrong_values and reading.benchmark.source is BenchmarkSource.LOAD_ORDER
    ]
    is_narrow = bool(lost) and set(lost) <= set(OUT_OF_RANGE_RACES)
    return wrap(_OUT_OF_RANGE_OVERTOOK if is_narrow else _ORDER[result.loads_in_order])


def render_suite(result: SuiteCaptureRecord) -> str:
    total = count(len(result.benchmarks), "microbenchmark")
    if result.device is None:
        built = f"{total} for {result.arch}, built in {result.folder} and proved safe"
        return "\n".join([built, "", _DRY_RUN, *(f"  {command}" for command in result.commands)])
    rows = [
        (
            reading.benchmark.name,
            _cell(reading.step_cycles, ",.1f"),
            _cell(result.predicted_step_cycles.get(reading.benchmark.name), ",.1f"),
            _cell(reading.bytes_per_cycle or None, ",.1f"),
            _cell(reading.clock_mhz),
            f"{reading.wrong_values:,} WRONG VALUES" if reading.wrong_values else "",
        )
        for reading in result.readings
    ]
    header = ("benchmark", "cycles a step", "predicted", "bytes a CU cycle", "MHz", "")
    lines = [f"{len(rows)} of {total} ran on {result.device}", "", *table(header, rows, "<>>>><")]
    if result.machine_file is not None:
        constants = [
            (c.key, f"{c.shipped:.10g}", _cell(c.measured, ".10g"), c.source) for c in result.constants
        ]
        lines += ["", *table(("constant", "shipped", "measured", "from"), constants, "<>><")]
    lines += ["", *_order(result)]
    if result.machine_file is not None:
        flags = shlex.join(["--gpu", str(result.machine_file), "--memory", str(result.profile_file)])
        lines.append(f"To use the measured values: waitsim analyze KERNEL {flags}")
    return "\n".join(lines)
