"""waitsim describe"""

from __future__ import annotations

import argparse

from waitsim.api.describe import describe
from waitsim.cli.common import Exit, show
from waitsim.sim.target.machine import machine_names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "gpu", metavar="GPU", help=f"{', '.join(machine_names())}, a target or a machine file"
    )
    parser.add_argument("--memory", metavar="NAME_OR_FILE", help="describe this memory profile instead")
    parser.add_argument("-o", "--output", metavar="F", help="write the TOML to this file")


def run(args: argparse.Namespace) -> int:
    result = describe(args.gpu, memory=args.memory, output=args.output)
    if args.json or args.output is None:
        show(result, args)
    return Exit.FINE
