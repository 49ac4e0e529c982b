"""What the commands that replay captures share."""

from __future__ import annotations

import argparse
import sys

from waitsim.base.files import printable
from waitsim.cli.common import add_options

_OPTIONS = (
    *("gpu", "kernel", "workgroup", "grid", "workgroup_id", "lds_bytes", "args", "memory"),
    *("workgroups_per_cu", "engine", "dispatch", "workgroups"),
)


def add_captures(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "captures",
        nargs="+",
        metavar="CAPTURE",
        help="a ui_output folder, a tree or archive of them, or a stats CSV",
    )
    parser.add_argument(
        "--kernel-file", metavar="K.s", help="the traced assembly, for its lines, ABI, LDS and registers"
    )
    add_options(parser, *_OPTIONS)


def progress(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)
