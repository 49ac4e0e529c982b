"""Picks the command, and turns errors into one message and an exit status."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from waitsim.base import limits
from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import printable
from waitsim.cli.common import Exit, positive

# Each is a module beside this one with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "analyze": "how long a kernel takes, what limits it, and what to change",
    "simulate": "one run of the model",
    "check": "prove that the waits and barriers are enough",
    "relax": "write the assembly with counted waits",
    "compare": "two builds of a kernel, or two captures, side by side",
    "sweep": "rank schedules, compiled variants or machine values",
    "emit": "write one schedule's assembly",
    "budget": "LDS, registers and occupancy of a tile",
    "validate": "hold the model against rocprofv3 traces",
    "calibrate": "fit a memory profile to traces",
    "capture": "launch a kernel's variants on an AMD GPU, trace and validate them",
    "doctor": "what this machine has and lacks for capture",
    "describe": "a GPU's constants or a memory profile, as a file to edit",
}


class _CommandParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WaitsimError(f"{message} (see '{self.prog} --help')")

    def _check_value(self, action: argparse.Action, value: object) -> None:
        if action.choices is not None and value not in action.choices:
            hint = suggest(str(value), map(str, action.choices))
            raise argparse.ArgumentError(action, f"unknown value '{value}'; {hint}")

    def refuse_unknown_flags(self, words: Sequence[str]) -> None:
        flags = self._option_string_actions
        for word in words:
            if word == "--":
                return
            name = word.partition("=")[0]
            if name.startswith("--") and name not in flags:
                self.error(f"unknown flag '{name}'; {suggest(name, flags)}")


def _overview() -> str:
    commands = "\n".join(f"  {name:<10} {summary}" for name, summary in COMMANDS.items())
    return (
        "usage: waitsim COMMAND [--help] ...\n\n"
        "Where an AMD CDNA kernel stalls, which wait counts are safe, and what counted waits gain.\n"
        "Start with: waitsim analyze KERNEL.s\n\n"
        f"{commands}\n\n"
        "exit status: 0 fine, 1 unsafe or a gate failed, 2 bad input or usage, 3 unknown"
    )


def _run(words: list[str]) -> int:
    if not words:
        print(_overview(), file=sys.stderr)
        return Exit.BAD_INPUT
    name = words[0]
    if name in ("-h", "--help", "help"):
        print(_overview())
        return Exit.FINE
    if name == "--version":
        from importlib.metadata import version

        print(f"waitsim {version('waitsim')}")
        return Exit.FINE
    if name not in COMMANDS:
        raise WaitsimError(f"unknown command '{name}'; {suggest(name, [*COMMANDS, '--help', '--version'])}")
    command = importlib.import_module(f"waitsim.cli.{name}")
    parser = _CommandParser(prog=f"waitsim {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    group = parser.add_argument_group("limits")
    for limit, what in limits.DESCRIPTIONS.items():
        default = getattr(limits.current(), limit)
        group.add_argument(
            limits.flag(limit), type=positive, default=default, metavar="N", help=f"{what} ({default:,})"
        )
    parser.refuse_unknown_flags(words[1:])
    args = parser.parse_intermixed_args(words[1:])
    with limits.limits(**{limit: getattr(args, limit) for limit in limits.DESCRIPTIONS}):
        return int(command.run(args))


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except WaitsimError as error:
        print(f"waitsim: error: {printable(str(error))}", file=sys.stderr)
        return Exit.BAD_INPUT
    except KeyboardInterrupt:
        print("waitsim: interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        # Python flushes standard output again at exit, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"waitsim: error: {printable(place)}{error.strerror or error}", file=sys.stderr)
        return Exit.BAD_INPUT
    return int(status)
