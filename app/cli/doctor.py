"""`waitsim doctor`: a report, so it exits 0 whatever is missing."""

from __future__ import annotations

import argparse

from waitsim.api.doctor import doctor
from waitsim.cli.common import Exit, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has no flags of its own."""


def run(args: argparse.Namespace) -> int:
    show(doctor(), args)
    return Exit.FINE
