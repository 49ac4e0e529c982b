"""Runs a program without a shell and with a time limit, and says how it ended."""

from __future__ import annotations

import os
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from waitsim.base.errors import WaitsimError

_KEPT_OUTPUT_BYTES = 2**18
_REAP_SECONDS = 10


class RunError(WaitsimError):
    """A step on the GPU failed. `persistent` means that the next step of its kind would fail too."""

    def __init__(self, cause: str, remedy: str, log: Path | None = None, persistent: bool = False) -> None:
        super().__init__(f"{cause}; {remedy}" + (f" (log: {log})" if log else ""))
        self.persistent = persistent


class HangError(RunError):
    """The GPU may still be running the kernel, so nothing more may be launched."""


@dataclass(frozen=True)
class ProcessExit:
    status: int | None  # negative for a signal; None if the time ran out
    output: str  # the end of standard output and error, together

    @property
    def last_line(self) -> str:
        return self.output.strip().rpartition("\n")[2][:300] or "it printed nothing"

    def __str__(self) -> str:
        if self.status is None:
            return "ran out of time"
        if self.status < 0:
            return f"crashed ({signal.strsignal(-self.status)})"
        return f"exited with status {self.status} ({self.last_line})"


def run(command: Sequence[str], log: Path, timeout_seconds: float) -> ProcessExit:
    """Output goes to a file, not a pipe, which a process left behind by the program could hold open."""
    with open(log, "w+b") as file:
        try:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=file, stderr=file, start_new_session=True
            )
        except OSError as error:
            raise RunError(f"cannot start {command[0]}", str(error.strerror), persistent=True) from None
        status = None
        try:
            with suppress(subprocess.TimeoutExpired):
                status = process.wait(timeout_seconds)
        finally:
            if status is None:
                _end(process)
        file.seek(max(0, file.seek(0, os.SEEK_END) - _KEPT_OUTPUT_BYTES))
        return ProcessExit(status, file.read().decode(errors="replace"))


def _end(process: subprocess.Popen[bytes]) -> None:
    """End the program and all that it started. One stuck in the GPU's driver may not die at once."""
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_REAP_SECONDS)
