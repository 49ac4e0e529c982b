"""Pauses Python's search for reference cycles, where it costs much and finds little."""

from __future__ import annotations

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def collection_paused() -> Iterator[None]:
    """Scanning the objects that they make took a tenth of a simulation's time, and a fifth of a proof's."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
