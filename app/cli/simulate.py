"""waitsim simulate"""

from __future__ import annotations

import argparse

from waitsim.api.simulate import simulate
from waitsim.cli import pictures
from waitsim.cli.common import Exit, add_options, options_of, show
from waitsim.sim.transform.wait_modes import WAIT_MODES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="INPUT", help="assembly, a listing, a code object or a capture")
    parser.add_argument(
        "--waits", choices=WAIT_MODES, default="written", help="which waits (default: written)"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="LINE:vmcnt=N",
        help="change one wait, or its lgkmcnt; repeatable",
    )
    add_move(parser)
    parser.add_argument("--exact", action="store_true", help="run every trip, with no skipping ahead")
    pictures.add_pictures(parser)
    add_options(parser)


def add_move(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--move",
        action="append",
        default=[],
        metavar="LINE:AFTER",
        help="put a load, an LDS read or a wait after another line or a label, with new counts; repeatable",
    )


def run(args: argparse.Namespace) -> int:
    pictures.check_paths(args, args.input)
    result = simulate(
        args.input, waits=args.waits, set=args.set, exact=args.exact, move=args.move, **options_of(args)
    )
    pictures.write(args.html, result.to_html)
    pictures.write(args.perfetto, result.to_perfetto)
    show(result, args)
    return Exit.FINE
