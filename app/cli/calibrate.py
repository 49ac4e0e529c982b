"""waitsim calibrate"""

from __future__ import annotations

import argparse

from waitsim.api.calibrate import calibrate
from waitsim.cli.common import Exit, options_of, show
from waitsim.cli.replaying import add_captures, progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_captures(parser)
    parser.add_argument("-o", "--output", metavar="F", required=True, help="the profile to write, as TOML")


def run(args: argparse.Namespace) -> int:
    result = calibrate(
        args.captures, output=args.output, kernel_file=args.kernel_file, progress=progress, **options_of(args)
    )
    show(result, args)
    return Exit.FINE
