"""The errors that a user can cause. Anything else that escapes is a bug."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from os import PathLike


class WaitsimError(Exception):
    """Bad input or usage: the command line prints it as one message and exits 2."""

    def __init__(self, cause: str, path: str | PathLike[str] | None = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)
        self.cause = cause
        self.path = None if path is None else str(path)
        self.line = line

    def __str__(self) -> str:
        if self.path is None:
            return self.cause
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.cause}"


class LimitError(WaitsimError):
    """The input is past one of `waitsim.limits`. The message names the flag that raises the limit."""


class ForeignCodeError(WaitsimError):
    """The input is not AMD GPU code. `check` skips such a file in a folder."""


class OtherTargetError(ForeignCodeError):
    """The input is for an AMD GPU that waitsim does not model."""


class WrongGpuError(WaitsimError):
    """The kernel needs more LDS than the GPU has, or an opcode that it lacks."""


class DeadlockError(WaitsimError):
    """Simulated waves wait for each other for ever. The message names them."""


class Malformed(Exception):
    """Text that cannot be read. Whoever knows the file and line turns it into a WaitsimError."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """The tail of a message about an unknown name: the nearest choice, else the choices."""
    known = sorted(set(choices))
    by_lower = {choice.lower(): choice for choice in known}
    nearest = difflib.get_close_matches(word.lower(), by_lower, n=1)
    if nearest:
        return f"did you mean '{by_lower[nearest[0]]}'?"
    if not known:
        return "there are none to choose from"
    return "choose from " + ", ".join(known[:12]) + (", ..." if len(known) > 12 else "")
