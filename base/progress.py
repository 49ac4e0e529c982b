"""How long work reports its progress, and the adapters to the two kinds of callback that users pass."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol


class Progress(Protocol):
    def __call__(self, step: str, done: int = 0, total: int = 0) -> None:
        """`step` says what is being done. `total` is 0 if the steps are not counted."""


def silent(step: str, done: int = 0, total: int = 0) -> None:
    pass


def as_messages(callback: Callable[[str], None] | None) -> Progress:
    def report(step: str, done: int = 0, total: int = 0) -> None:
        if callback is not None:
            callback(f"[{done + 1}/{total}] {step}" if total else step)

    return report


def as_counts(callback: Callable[[int, int], None]) -> Progress:
    return lambda step, done=0, total=0: callback(done, total)
