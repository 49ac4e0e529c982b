"""waitsim check"""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Sequence

from waitsim.api.check import Check, Checks, run_check
from waitsim.base.errors import WaitsimError
from waitsim.base.files import check_output, printable, write_atomic
from waitsim.cli.common import Exit, add_options, options_of, show
from waitsim.cli.workers import add_workers, executor_at
from waitsim.sim.proof.records import Verdict
from waitsim.sim.proof.report.checks import CheckRecord, worst
from waitsim.validation import findings_baseline
from waitsim.validation.checking import CheckPart
from waitsim.validation.library import inputs_within
from waitsim.views import check as view
from waitsim.views import pull_request
from waitsim.views.text import count

STATUSES = {Verdict.SAFE: Exit.FINE, Verdict.UNSAFE: Exit.FAILED, Verdict.UNKNOWN: Exit.UNKNOWN}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help="assembly, a listing, a code object, a shared library, a capture, or a folder of kernels",
    )
    parser.add_argument(
        "--format",
        choices=("text", "json", "github", "sarif"),
        help="github and sarif annotate a pull request (default: text)",
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--all", action="store_true", help="list every finding, wait and barrier")
    parser.add_argument("--baseline", metavar="F", help="fail only on findings that this file does not list")
    parser.add_argument("--write-baseline", metavar="F", help="accept this run's findings, and store them")
    add_workers(parser)
    add_options(parser)
    parser.epilog = (
        "--kernel also takes a pattern, such as '*gemm*', and then checks each kernel that matches."
    )


def run(args: argparse.Namespace) -> int:
    if args.json and args.format not in (None, "json"):
        raise WaitsimError(f"--json and --format {args.format} ask for different outputs; give one")
    args.json |= args.format == "json"
    options = options_of(args)
    found = [within for named in args.inputs for within in inputs_within(named, args.dispatch)]
    if args.write_baseline:
        check_output(
            args.write_baseline, [*(own.name for own in found), *filter(None, (args.gpu, args.memory))]
        )
        findings_baseline.check_replaceable(args.write_baseline)
    known = findings_baseline.read_findings_baseline(args.baseline) if args.baseline else {}
    is_alone = len(found) == 1 and not found[0].is_from_folder
    is_text = not args.json and args.format in (None, "text")

    def print_part(part: CheckPart) -> None:
        if args.format == "github":
            lines = pull_request.github_commands(part.record, args.strict)
        elif is_text and not (is_alone and part.kernels_in_input <= view.MOST_KERNELS_IN_FULL):
            lines = view.brief(part.record, args.all)
        else:
            return
        if lines:
            print(printable("\n".join(lines)), flush=True)

    with executor_at(args.dask) as executor:
        result = run_check(found, options, known, executor, args.jobs, True, is_alone, print_part)
    checks = [result] if isinstance(result, Check) else result.checks
    if args.json:
        show(result, args)
    elif args.format == "github":
        print("\n".join(map(pull_request.github_verdict, checks)))
    elif args.format == "sarif":
        print(json.dumps(pull_request.sarif(checks, args.strict), indent=2))
    else:
        print(printable(_end_of_report(result, args.all)))
    if fixed := findings_baseline.count_fixed(known, checks):
        _note(f"{args.baseline} lists {count(fixed, 'finding')} no longer found; --write-baseline drops them")
    if errors := [check.error for check in checks if check.is_bad_input]:
        more = f" (and {len(errors) - 1} more that could not be checked)" if len(errors) > 1 else ""
        unwritten = f"; {args.write_baseline} is not written" if args.write_baseline else ""
        raise WaitsimError(f"{errors[0]}{more}{unwritten}")
    if args.write_baseline:
        text = findings_baseline.findings_baseline_text(findings_baseline.findings_in(checks))
        write_atomic(args.write_baseline, text)
        _note(f"wrote {args.write_baseline}")
        if not args.baseline:
            return Exit.FINE
    return _status(checks, args.strict)


def _end_of_report(result: Check | Checks, everything: bool) -> str:
    """What was not printed as it came."""
    if isinstance(result, Checks):
        return "\n" + view.totals(result.checks, result.skipped, result.unwanted)
    return (
        view.report(result, everything) if view.is_shown_in_full(result) else "\n" + view.total_of_one(result)
    )


def _status(checks: Sequence[CheckRecord], strict: bool) -> int:
    if strict and any(kernel.has_new_warnings for check in checks for kernel in check.kernels):
        return Exit.FAILED
    return STATUSES[worst(check.verdict_of_new for check in checks)]


def _note(message: str) -> None:
    print(printable(message), file=sys.stderr)
