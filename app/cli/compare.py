"""waitsim compare"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import cast

from waitsim.api.compare import Comparison, compare
from waitsim.base.errors import WaitsimError
from waitsim.cli import pictures
from waitsim.cli.common import Exit, add_options, natural, options_of, percent, show
from waitsim.cli.workers import add_workers, executor_at
from waitsim.sim.launch.folders import holds_kernels
from waitsim.sim.launch.options import Options

_OF_B: dict[str, tuple[str, Callable[[str], object]]] = {
    "kernel": ("NAME", str),
    "workgroup": ("X[xY[xZ]]", str),
    "grid": ("X[xY[xZ]]", str),
    "lds_bytes": ("N", natural),
    "dispatch": ("N", natural),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "a", metavar="A", help="before: assembly, a listing, a code object, a capture, or a folder of kernels"
    )
    parser.add_argument("b", metavar="B", help="after")
    parser.add_argument(
        "--max-regression", type=percent, metavar="PERCENT", help="exit 1 if B takes this much longer than A"
    )
    parser.add_argument("--exact", action="store_true", help="run every trip, with no skipping ahead")
    pictures.add_html(parser)
    add_workers(parser)
    add_options(parser)
    group = parser.add_argument_group("where B differs from A")
    for name, (metavar, parse) in _OF_B.items():
        flag = name.replace("_", "-")
        group.add_argument(f"--b-{flag}", type=parse, metavar=metavar, help=f"--{flag} for B")


def run(args: argparse.Namespace) -> int:
    pictures.check_paths(args, args.a, args.b)
    of_b = {name: value for name in _OF_B if (value := getattr(args, f"b_{name}")) is not None}
    if args.html and holds_kernels(args.a) and holds_kernels(args.b):
        if args.kernel is None:
            raise WaitsimError("--html shows one pair of kernels, so pick it with --kernel")
        pictures.check_one_kernel([args.a], options_of(args))
        pictures.check_one_kernel([args.b], options_of(args) | cast(Options, of_b))
    with executor_at(args.dask) as executor:
        result = compare(
            args.a,
            args.b,
            max_regression=args.max_regression,
            exact=args.exact,
            b_options=cast(Options, of_b),
            progress=True,
            executor=executor,
            jobs=args.jobs,
            **options_of(args),
        )
    if isinstance(result, Comparison):
        pictures.write(args.html, result.to_html)
    show(result, args)
    return Exit.FINE if result.passed else Exit.FAILED
