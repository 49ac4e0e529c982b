"""waitsim check"""

from __future__ import annotations

import argparse
import json

from waitsim.api.check import Check, check
from waitsim.base.errors import WaitsimError
from waitsim.base.files import printable
from waitsim.cli.common import Exit, add_options, options_of, show
from waitsim.sim.proof.records import Verdict
from waitsim.views import check as view
from waitsim.views import pull_request

STATUSES = {Verdict.SAFE: Exit.FINE, Verdict.UNSAFE: Exit.FAILED, Verdict.UNKNOWN: Exit.UNKNOWN}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help="assembly, a listing, a code object, a capture, or a folder of them",
    )
    parser.add_argument(
        "--format",
        choices=("text", "json", "github", "sarif"),
        help="github and sarif annotate a pull request (default: text)",
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--all", action="store_true", help="list every finding, wait and barrier")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.json and args.format not in (None, "json"):
        raise WaitsimError(f"--json and --format {args.format} ask for different outputs; give one")
    args.json |= args.format == "json"
    result = check(*args.inputs, progress=True, **options_of(args))
    checks = [result] if isinstance(result, Check) else result.checks
    if args.json:
        show(result, args)
    elif args.format == "github":
        print(pull_request.github(checks, args.strict))
    elif args.format == "sarif":
        print(json.dumps(pull_request.sarif(checks, args.strict), indent=2))
    elif isinstance(result, Check):
        print(printable(view.report(result, args.all)))
    else:
        print(printable(view.report_of_several(checks, result.skipped, args.all)))
    if errors := [check.error for check in checks if check.error]:
        more = f" (and {len(errors) - 1} more that could not be checked)" if len(errors) > 1 else ""
        raise WaitsimError(errors[0] + more)
    return (
        Exit.FAILED if args.strict and any(check.warnings for check in checks) else STATUSES[result.verdict]
    )
