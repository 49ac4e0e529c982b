"""waitsim validate"""

from __future__ import annotations

import argparse
import json

from waitsim.api.validate import Validations, validate
from waitsim.base.errors import WaitsimError
from waitsim.base.files import write_atomic
from waitsim.cli import pictures
from waitsim.cli.common import Exit, number, options_of, percent, show
from waitsim.cli.replaying import add_captures, progress
from waitsim.traces.outputs import check_outputs
from waitsim.validation.baseline import baseline_text
from waitsim.validation.gates import DEFAULT_TOLERANCE, CaptureStatus
from waitsim.views.junit import junit_xml


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_captures(parser)
    parser.add_argument("--exact", action="store_true", help="run every trip, even of a very long capture")
    pictures.add_html(parser)
    gates = parser.add_argument_group("gates (exit status 1 if one fails)")
    gates.add_argument(
        "--max-error", type=percent, metavar="PERCENT", help="of each capture's mean wave lifetime"
    )
    gates.add_argument("--min-overlap", type=number, metavar="X", help="of each capture's profile, 0 to 1")
    gates.add_argument("--baseline", metavar="F", help="no error may grow past this file's, no overlap fall")
    gates.add_argument(
        "--tolerance",
        type=percent,
        metavar="POINTS",
        help=f"percentage points of slack for --baseline (default: {DEFAULT_TOLERANCE:g})",
    )
    gates.add_argument("--write-baseline", metavar="F", help="store this run's errors and overlaps")
    gates.add_argument("--junit", metavar="F", help="write JUnit XML, with a test case for each capture")


def run(args: argparse.Namespace) -> int:
    if args.tolerance is not None and args.baseline is None:
        raise WaitsimError("--tolerance is the slack of --baseline, which is not given")
    check_outputs(
        [args.html, args.junit, args.write_baseline],
        args.captures,
        [args.baseline, args.kernel_file, args.gpu, args.memory],
    )
    result = validate(
        args.captures,
        kernel_file=args.kernel_file,
        exact=args.exact,
        max_error=args.max_error,
        min_overlap=args.min_overlap,
        baseline=args.baseline,
        tolerance=DEFAULT_TOLERANCE if args.tolerance is None else args.tolerance,
        progress=progress,
        **options_of(args),
    )
    entries = result.entries if isinstance(result, Validations) else (result,)
    is_broken = any(entry.status is CaptureStatus.BROKEN for entry in entries)
    scores = {entry.name: entry.score for entry in entries if entry.score}
    pictures.write(args.html, result.to_html)
    if args.junit:
        write_atomic(args.junit, junit_xml(entries))
    if args.write_baseline and scores and not is_broken:
        write_atomic(args.write_baseline, baseline_text(scores))
        progress(f"wrote {args.write_baseline}")
    elif args.write_baseline:
        progress(f"{args.write_baseline} is not written, as a capture could not be compared")
    if args.json and len(entries) == 1:
        print(json.dumps(entries[0].to_json(), indent=2, allow_nan=False))
    else:
        show(result, args)
    return Exit.FAILED if not result.passed else Exit.BAD_INPUT if is_broken else Exit.FINE
