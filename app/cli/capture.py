"""`waitsim capture`."""

from __future__ import annotations

import argparse
from typing import Any

from waitsim.api.capture import KernelCapture, SuiteCapture, capture
from waitsim.base.errors import WaitsimError
from waitsim.cli.common import Exit, add_options, natural, options_of, percent, positive, show
from waitsim.cli.replaying import progress

_COMMON = ("gpu", "kernel", "workgroup", "grid", "lds_bytes", "args", "workgroups_per_cu", "trips", "memory")


def _buffer(text: str) -> tuple[str, str]:
    name, equals, description = text.partition("=")
    if not equals or not name:
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME_OR_OFFSET=SIZE[:DTYPE[:FILL]]")
    return name.strip(), description


# Each is also a keyword of `capture`, which holds the defaults.
_FLAGS: dict[str, tuple[str, Any, str]] = {
    "launch": ("FILE", str, "a TOML file with the launch; flags override it"),
    "device": ("N", natural, "the GPU, as HIP numbers them (default: 0)"),
    "repeats": ("N", positive, "warm and cold launches of each variant (default: 20)"),
    "timeout": ("SECONDS", positive, "time limit of each child process (default: 300)"),
    "att_target_cu": ("N", natural, "the traced CU of each engine (default: 1)"),
    "att_shader_engine_mask": ("MASK", positive, "the traced shader engines (default: 0xF)"),
    "att_buffer_size": ("BYTES", positive, "the trace buffer of all engines (default: 0x18000000)"),
    "att_library_path": ("FOLDER", str, "the folder that holds the trace decoder"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("input", nargs="?", metavar="INPUT", help="assembly, a code object or HIP source")
    add("--suite", action="store_true", help="run the microbenchmarks; write a machine file and a profile")
    add("--dry-run", action="store_true", help="build everything and print the commands; needs no GPU")
    add("-o", "--output", metavar="FOLDER", help="where all is kept (default: INPUT's name and -capture)")
    add(
        "--buffer",
        action="append",
        type=_buffer,
        metavar="NAME_OR_OFFSET=SIZE[:DTYPE[:FILL]]",
        help="a pointer's buffer, e.g. 0=4096x4096:f16:random, 8=64MiB:i32:0..99, 16=a.npy or 24=null",
    )
    add(
        "--compile-flag",
        action="append",
        metavar="FLAG",
        help="for hiprtc, e.g. --compile-flag=-DTILE=64; repeatable",
    )
    add("--allow-unproved", action="store_true", help="also launch variants that are not proved safe")
    add("--no-trace", action="store_true", help="only time and compare; needs no rocprofv3")
    add("--counters", action="store_true", help="also measure the L1 and L2 hit rates, with rocprofv3 --pmc")
    add("--max-error", type=percent, metavar="PERCENT", help="exit 1 if a prediction is further off")
    for name, (metavar, parse, text) in _FLAGS.items():
        add("--" + name.replace("_", "-"), type=parse, metavar=metavar, help=text)
    add_options(parser, *_COMMON, "workgroup_id", "assume_no_global_sync")


def run(args: argparse.Namespace) -> int:
    if args.max_error is not None and (args.suite or args.no_trace):
        raise WaitsimError(
            "--max-error judges a kernel's traces, so it goes with neither --suite nor --no-trace"
        )
    given: dict[str, Any] = {name: value for name in _FLAGS if (value := getattr(args, name)) is not None}
    given.update(options_of(args))
    result = capture(
        args.input,
        suite=args.suite,
        dry_run=args.dry_run,
        output=args.output,
        buffers=dict(args.buffer) if args.buffer else None,
        compile_flags=args.compile_flag,
        allow_unproved=args.allow_unproved or None,
        trace=False if args.no_trace else None,
        counters=args.counters or None,
        progress=progress,
        **given,
    )
    show(result, args)
    for problem in result.problems:
        progress(f"waitsim: error: {problem}")
    if result.dry_run:
        return Exit.FINE
    return _suite_status(result) if isinstance(result, SuiteCapture) else _status(result, args.max_error)


def _suite_status(result: SuiteCapture) -> Exit:
    if any(reading.wrong_values for reading in result.readings):
        return Exit.FAILED
    return Exit.BAD_INPUT if result.problems else Exit.FINE


def _status(result: KernelCapture, max_error: float | None) -> Exit:
    if result.outputs_equal is False:
        return Exit.FAILED
    if result.problems:
        return Exit.BAD_INPUT
    if held := {variant.verdict for variant in result.variants if not variant.commands}:
        return Exit.FAILED if "unsafe" in held else Exit.UNKNOWN
    errors = {
        variant.name: variant.error_percent
        for variant in result.variants
        if variant.error_percent is not None
    }
    for name, error in errors.items():
        if max_error is not None and abs(error) > max_error:
            progress(f"waitsim: {name} is off by {error:+.1f}%, past --max-error {max_error:g}")
            return Exit.FAILED
    return Exit.FINE
