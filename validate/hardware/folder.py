"""Picks the folder that a run writes into. Measurements and users' own files are never overwritten."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, read_bytes
from waitsim.validation.hardware.job import Task

REPORT_NAME = "waitsim-report.json"


def choose_folder(named: StrPath | None, stem: str, entries: Sequence[str]) -> Path:
    """The folder `named`, else the first free one after `stem`. `entries` are to be written in it."""
    if named is None:
        base = re.sub(r"[^\w.-]+", "_", stem, flags=re.ASCII).lstrip(".-")[:100]
        candidates = (Path(base if number == 1 else f"{base}-{number}") for number in itertools.count(1))
        return next(folder for folder in candidates if _obstacle(folder, entries) is None)
    if obstacle := _obstacle(Path(named), entries):
        raise WaitsimError(f"{obstacle}; name another folder, or delete this one", named)
    return Path(named)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WaitsimError(f"cannot make this folder: {error.strerror}", folder) from None


def _obstacle(folder: Path, entries: Sequence[str]) -> str | None:
    if folder.exists() and not folder.is_dir():
        return "the output is a file, not a folder"
    if not (folder / REPORT_NAME).exists():
        taken = next((entry for entry in entries if (folder / entry).exists()), None)
        return taken and f"it holds '{taken}', which capture would overwrite"
    # A dry run, or one that measured nothing, can be done over.
    timed = any(b'"times_us"' in read_bytes(reply) for reply in folder.glob(f"*/{Task.TIME}.json"))
    return (
        "it holds the measurements of an earlier run"
        if timed or any(folder.glob("*/trace/ui_output_*"))
        else None
    )
