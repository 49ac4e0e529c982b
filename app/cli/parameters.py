"""`NAME=VALUE` words on a command line, and the help that lists them."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.models.builder import DEFAULT_GPU
from waitsim.models.catalog import FAMILIES
from waitsim.models.parameters import describe
from waitsim.views.text import wrap

_COLUMN = 24
GPU_HELP = f"gfx942, mi355x, ... or a machine file (default: {DEFAULT_GPU})"


def pairs(words: Sequence[str]) -> dict[str, str]:
    """The words as a mapping. A list may have spaces after its commas."""
    values: dict[str, str] = {}
    for word in re.sub(r",\0(?![^\0]*=)", ",", "\0".join(words)).split("\0") if words else ():
        name, equals, value = (part.strip() for part in word.partition("="))
        if not (name and equals and value):
            raise WaitsimError(f"'{word}' is not NAME=VALUE")
        if name in values:
            raise WaitsimError(f"'{name}' is given twice")
        values[name] = value
    return values


def one_gpu(values: dict[str, str], flag: str | None) -> str | None:
    """The GPU, which may also be written `gpu=NAME`. It is taken out of `values`."""
    if "gpu" in values and flag is not None:
        raise WaitsimError("give --gpu or gpu=, not both")
    return values.pop("gpu", flag)


def listing(title: str, rows: Iterable[tuple[str, str]]) -> str:
    lines = [f"{title}:"]
    for name, meaning in rows:
        lines += wrap(meaning, " " * (_COLUMN + 3), f"  {name:<{_COLUMN}} ") or [f"  {name}"]
    return "\n".join(lines)


def parameter_help(kinds: Mapping[str, type[Any]]) -> str:
    """For each title, the parameters of its class with their defaults."""
    return "\n\n".join(
        listing(
            title,
            (
                (name, meaning if values == "N" else f"{values}: {meaning}")
                for name, values, meaning in describe(kind)
            ),
        )
        for title, kind in kinds.items()
    )


def family_help() -> str:
    return parameter_help({f"{name}, {family.SUMMARY}": family for name, family in FAMILIES.items()})


def set_epilog(parser: argparse.ArgumentParser, *parts: str) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "\n\n".join(parts)
