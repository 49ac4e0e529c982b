"""Flags, exit statuses and printing that the commands share."""

from __future__ import annotations

import argparse
import json
import math
from enum import IntEnum
from typing import Any, cast

from waitsim.api.result import Result
from waitsim.base.files import printable
from waitsim.sim.launch.options import Options


class Exit(IntEnum):
    FINE = 0
    FAILED = 1  # unsafe, or a gate failed
    BAD_INPUT = 2
    UNKNOWN = 3


def number(text: str) -> int | float:
    """An integer in any base, else a float."""
    for parse in (int, lambda word: int(word, 0), float):
        try:
            return parse(text)
        except ValueError:
            continue
    raise argparse.ArgumentTypeError(f"'{text}' is not a number")


def natural(text: str) -> int:
    value = number(text)
    if not isinstance(value, int) or value < 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 0 or more")
    return value


def positive(text: str) -> int:
    value = number(text)
    if not isinstance(value, int) or value < 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 1 or more")
    return value


def percent(text: str) -> float:
    value = number(text.removesuffix("%"))
    if not math.isfinite(value) or value < 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a percentage of 0 or more")
    return value


def _argument(text: str) -> tuple[str, int | float]:
    name, equals, value = text.partition("=")
    if not equals or not name:
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME=VALUE or OFFSET=VALUE")
    return name.strip(), number(value.strip())


_FLAGS: dict[str, tuple[str, Any, str]] = {
    "gpu": ("GPU", str, "gfx942, mi355x, ... or a machine file (default: from the input)"),
    "kernel": ("NAME", str, "which kernel of the file"),
    "workgroup": ("X[xY[xZ]]", str, "workgroup size in work-items"),
    "grid": ("X[xY[xZ]]", str, "grid size in workgroups"),
    "workgroup_id": ("X[xY[xZ]]", str, "the workgroup to simulate (default: the grid's middle, else 0)"),
    "workgroups_per_cu": ("N", positive, "resident workgroups (default: as many as fit)"),
    "lds_bytes": ("N", natural, "LDS of one workgroup, static and dynamic"),
    "args": ("NAME_OR_OFFSET=VALUE", _argument, "a kernel argument's value; repeatable"),
    "trips": ("N", positive, "trips of a loop whose bound is unknown (default: 32)"),
    "memory": ("NAME_OR_FILE", str, "memory profile: l2, typical (default), hbm or a file"),
    "caches": ("cold|warm", str, "nothing is cached, or the same launch has just run (default: warm)"),
    "clock": ("MHZ", number, "a fixed shader clock (default: what the card sustains on random data)"),
    "assume_no_global_sync": ("", None, "the kernel has no flag, lock or hand-over in global memory"),
    "engine": ("N", natural, "of a capture: the shader engine"),
    "dispatch": ("N", natural, "of a capture: the launch, by its dispatch number"),
    "workgroups": ("LIST", str, "of a capture: which workgroups, in order of start, e.g. 0,2-5"),
}


def add_options(parser: argparse.ArgumentParser, *only: str) -> None:
    """Add the common flags, or `only` those with these `Options` names."""
    group = parser.add_argument_group("kernel and launch")
    for name in only or _FLAGS:
        metavar, parse, text = _FLAGS[name]
        if name == "args":
            group.add_argument("--arg", dest=name, action="append", type=parse, metavar=metavar, help=text)
        elif parse is None:
            group.add_argument("--" + name.replace("_", "-"), action="store_true", default=None, help=text)
        else:
            group.add_argument("--" + name.replace("_", "-"), type=parse, metavar=metavar, help=text)


def options_of(args: argparse.Namespace) -> Options:
    given = {name: value for name in _FLAGS if (value := getattr(args, name, None)) is not None}
    if "args" in given:
        given["args"] = dict(given["args"])
    return cast(Options, given)


def show(result: Result, args: argparse.Namespace) -> None:
    print(json.dumps(result.to_json(), indent=2, allow_nan=False) if args.json else printable(str(result)))
