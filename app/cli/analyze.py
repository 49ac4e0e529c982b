"""waitsim analyze"""

from __future__ import annotations

import argparse

from waitsim.api.analyze import Analysis, analyze
from waitsim.cli import pictures
from waitsim.cli.common import Exit, add_options, options_of, show
from waitsim.cli.workers import add_workers, executor_at


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "input",
        nargs="+",
        metavar="INPUT",
        help="assembly, a listing, a code object or a capture; several, a folder or a .vmfb give a table",
    )
    pictures.add_pictures(parser)
    add_workers(parser)
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    pictures.check_paths(args, *args.input)
    if args.html or args.perfetto:
        pictures.check_one_kernel(args.input, options_of(args))
    with executor_at(args.dask) as executor:
        result = analyze(*args.input, progress=True, executor=executor, jobs=args.jobs, **options_of(args))
    if isinstance(result, Analysis):
        pictures.write(args.html, result.to_html)
        pictures.write(args.perfetto, result.to_perfetto)
    show(result, args)
    return Exit.FINE
