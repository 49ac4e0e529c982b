"""`waitsim budget NAME=VALUE ...`"""

from __future__ import annotations

import argparse
import sys

from waitsim.api.budget import budget
from waitsim.cli.common import Exit, show
from waitsim.cli.parameters import GPU_HELP, one_gpu, pairs, parameter_help, set_epilog
from waitsim.models.budget import Tile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("parameters", nargs="*", metavar="NAME=VALUE", help="see the list below")
    parser.add_argument("--gpu", metavar="GPU", help=GPU_HELP)
    set_epilog(
        parser,
        parameter_help({"parameters, with their defaults": Tile}),
        "example:\n  waitsim budget tile=128x128x32 dtype=f16 load=direct stages=3 --gpu gfx950",
    )


def run(args: argparse.Namespace) -> int:
    values = pairs(args.parameters)
    gpu = one_gpu(values, args.gpu)
    result = budget(gpu=gpu, **values)
    show(result, args)
    for warning in result.warnings if args.json else ():
        print(f"waitsim: warning: {warning}", file=sys.stderr)
    return Exit.FINE
