"""Progress on standard error, for work that is usually quick and has steps of unequal length."""

from __future__ import annotations

import sys
import threading
from typing import Self

_QUIET_SECONDS = 2.0  # on a terminal
_LOG_EVERY_SECONDS = 10.0
_REDRAW_SECONDS = 0.25


class StepLine:
    """A `Progress`. A thread prints the current step, so that a long one is named while it runs."""

    def __init__(self, what: str, enabled: bool = True) -> None:
        self._what = self._text = what
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True) if enabled else None

    def __call__(self, step: str, done: int = 0, total: int = 0) -> None:
        self._text = f"{self._what}: {step}" + f" ({done}/{total})" * bool(total)

    def __enter__(self) -> Self:
        if self._thread:
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        if self._thread:
            self._thread.join()

    def _show(self) -> None:
        if not sys.stderr.isatty():
            while not self._done.wait(_LOG_EVERY_SECONDS):
                print(self._text, file=sys.stderr, flush=True)
            return
        width = 0
        while not self._done.wait(_REDRAW_SECONDS if width else _QUIET_SECONDS):
            width = max(width, len(self._text))
            print(f"\r{self._text:<{width}}", end="", file=sys.stderr, flush=True)
        if width:
            print("\r" + " " * width, end="\r", file=sys.stderr, flush=True)
