"""waitsim analyze"""

from __future__ import annotations

import argparse

from waitsim.api.analyze import analyze
from waitsim.cli.common import Exit, add_options, options_of, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="assembly, a listing, a code object or a capture")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    show(analyze(args.input, **options_of(args)), args)
    return Exit.FINE
