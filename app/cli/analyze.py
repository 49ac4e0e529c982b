"""waitsim analyze"""

from __future__ import annotations

import argparse

from waitsim.api.analyze import analyze
from waitsim.cli import pictures
from waitsim.cli.common import Exit, add_options, options_of, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="assembly, a listing, a code object or a capture")
    pictures.add_pictures(parser)
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    pictures.check_paths(args, args.input)
    result = analyze(args.input, progress=True, **options_of(args))
    pictures.write(args.html, result.to_html)
    pictures.write(args.perfetto, result.to_perfetto)
    show(result, args)
    return Exit.FINE
