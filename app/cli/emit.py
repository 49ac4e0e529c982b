"""`waitsim emit SCHEDULE NAME=VALUE ... -o FILE`"""

from __future__ import annotations

import argparse
import sys

from waitsim.api.emit import Emitted
from waitsim.base.errors import WaitsimError
from waitsim.cli.common import Exit, show
from waitsim.cli.parameters import GPU_HELP, family_help, one_gpu, pairs, set_epilog
from waitsim.models.catalog import FAMILIES
from waitsim.models.emit import emit_schedule
from waitsim.views.emit import verdict_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("schedule", metavar="SCHEDULE", help=", ".join(FAMILIES))
    parser.add_argument("parameters", nargs="*", metavar="NAME=VALUE", help="see the lists below")
    parser.add_argument("-o", "--output", metavar="FILE", help="where to write it (default: standard output)")
    parser.add_argument("--gpu", metavar="GPU", help=GPU_HELP)
    set_epilog(
        parser, family_help(), "example:\n  waitsim emit gemm load=direct stages=3 --gpu gfx950 -o gemm.s"
    )


def run(args: argparse.Namespace) -> int:
    values = pairs(args.parameters)
    for name, value in values.items():
        if "," in value:
            raise WaitsimError(
                f"emit writes one kernel, and {name}={value} is a list; 'waitsim sweep' takes those"
            )
    gpu = one_gpu(values, args.gpu)
    result = Emitted.of(
        emit_schedule(args.schedule, None if args.output == "-" else args.output, gpu, values)
    )
    if result.output is not None or args.json:
        show(result, args)
        return Exit.FINE
    print(result.text, end="")
    if result.reason:
        print(f"waitsim: warning: {verdict_line(result)}", file=sys.stderr)
    return Exit.FINE
