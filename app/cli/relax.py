"""waitsim relax"""

from __future__ import annotations

import argparse

from waitsim.api.relax import relax
from waitsim.cli.check import STATUSES
from waitsim.cli.common import Exit, add_options, options_of, show
from waitsim.cli.simulate import add_move


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="assembly or a code object")
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        required=True,
        help="where to write it; a .hsaco is assembled and linked",
    )
    parser.add_argument("--barriers", action="store_true", help="also remove the needless barriers")
    add_move(parser)
    parser.add_argument(
        "--moves", action="store_true", help="also hoist loads and sink waits, where that gains"
    )
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    result = relax(
        args.input, args.output, barriers=args.barriers, move=args.move, moves=args.moves, **options_of(args)
    )
    show(result, args)
    return Exit.FINE if result.lacks_only_the_shape else STATUSES[result.verdict]
