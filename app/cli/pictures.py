"""--html and --perfetto."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Sequence

from waitsim.api.timeline import check_pictures
from waitsim.base.errors import WaitsimError
from waitsim.base.files import printable
from waitsim.sim.asm.inputs import Input
from waitsim.sim.launch.folders import holds_kernels
from waitsim.sim.launch.options import Options


def add_html(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--html", metavar="F", help="write one page with the timeline and the listing")


def add_pictures(parser: argparse.ArgumentParser) -> None:
    add_html(parser)
    parser.add_argument("--perfetto", metavar="F", help="write the timeline as a JSON trace for Perfetto")


def check_paths(args: argparse.Namespace, *inputs: str) -> None:
    """Call it before the long work."""
    check_pictures([args.html, getattr(args, "perfetto", None)], [*inputs, args.gpu, args.memory])


def check_one_kernel(inputs: Sequence[Input], options: Options) -> None:
    if len(inputs) == 1 and not holds_kernels(inputs[0]):
        return
    from waitsim.api.several import kernels_in

    if len(inputs) > 1 or len(kernels_in(inputs, options)) > 1:
        raise WaitsimError("a timeline shows one kernel, so name one file, or pick it with --kernel")


def write(path: str | None, writer: Callable[[str], None]) -> None:
    if path is not None:
        writer(path)
        print(f"wrote {printable(path)}", file=sys.stderr)
