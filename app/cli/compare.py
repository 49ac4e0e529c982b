"""waitsim compare"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import cast

from waitsim.api.compare import compare
from waitsim.cli import pictures
from waitsim.cli.common import Exit, add_options, natural, options_of, percent, show
from waitsim.sim.launch.options import Options

_OF_B: dict[str, tuple[str, Callable[[str], object]]] = {
    "kernel": ("NAME", str),
    "workgroup": ("X[xY[xZ]]", str),
    "grid": ("X[xY[xZ]]", str),
    "lds_bytes": ("N", natural),
    "dispatch": ("N", natural),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="A", help="before: assembly, a listing, a code object or a capture")
    parser.add_argument("b", metavar="B", help="after")
    parser.add_argument(
        "--max-regression", type=percent, metavar="PERCENT", help="exit 1 if B takes this much longer than A"
    )
    parser.add_argument("--exact", action="store_true", help="run every trip, with no skipping ahead")
    pictures.add_html(parser)
    add_options(parser)
    group = parser.add_argument_group("where B differs from A")
    for name, (metavar, parse) in _OF_B.items():
        flag = name.replace("_", "-")
        group.add_argument(f"--b-{flag}", type=parse, metavar=metavar, help=f"--{flag} for B")


def run(args: argparse.Namespace) -> int:
    pictures.check_paths(args, args.a, args.b)
    of_b = {name: value for name in _OF_B if (value := getattr(args, f"b_{name}")) is not None}
    result = compare(
        args.a,
        args.b,
        max_regression=args.max_regression,
        exact=args.exact,
        b_options=cast(Options, of_b),
        **options_of(args),
    )
    pictures.write(args.html, result.to_html)
    show(result, args)
    return Exit.FINE if result.passed else Exit.FAILED
