"""Progress on standard error."""

from __future__ import annotations

import sys
import time
from typing import Self

_LOG_EVERY_SECONDS = 10


class ProgressLine:
    """On a terminal, one line that is rewritten and then wiped. In a log, a line now and then."""

    def __init__(self, what: str, enabled: bool = True) -> None:
        self._what, self._enabled = what, enabled
        self._start = self._logged = time.monotonic()
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.wipe()

    def wipe(self) -> None:
        """Makes room for other output."""
        if self._width:
            print("\r" + " " * self._width, end="\r", file=sys.stderr, flush=True)
            self._width = 0

    def update(self, done: int, total: int) -> None:
        if not self._enabled:
            return
        now = time.monotonic()
        text = f"{self._what}: {done:,}/{total:,}"
        if 0 < done < total:
            text += f", about {(now - self._start) * (total - done) / done:.0f} s left"
        if sys.stderr.isatty():
            print(f"\r{text:<{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = max(self._width, len(text))
        elif done == total or now - self._logged >= _LOG_EVERY_SECONDS:
            print(text, file=sys.stderr, flush=True)
            self._logged = now
