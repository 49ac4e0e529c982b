"""The stored scores of a set of captures, which later runs must not fall behind."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from waitsim.base.files import StrPath
from waitsim.base.formats import FileFormat, KeyType

_FORMAT = FileFormat("baseline", "json", "write one with --write-baseline")


@dataclass(frozen=True)
class Score:
    error_percent: Annotated[float, Meta(ge=-100, le=1e15)] | None  # None for a capture without waves
    profile_overlap: Annotated[float, Meta(ge=0, le=1)]


def baseline_text(scores: Mapping[str, Score]) -> str:
    """One line for each capture, sorted, so that a change reads well in a diff."""
    lines = []
    for name, score in sorted(scores.items()):
        error = None if score.error_percent is None else round(score.error_percent, 2)
        entry = {"error_percent": error, "profile_overlap": round(score.profile_overlap, 4)}
        lines.append(f"    {json.dumps(name)}: {json.dumps(entry)}")
    captures = ",\n".join(lines)
    return f'{{\n  "format_version": {_FORMAT.version},\n  "captures": {{\n{captures}\n  }}\n}}\n'


def read_baseline(path: StrPath) -> dict[str, Score]:
    document = _FORMAT.read(path)
    captures = document.table.get("captures")
    if not isinstance(captures, dict) or not captures:
        raise document.error(f"this baseline lists no captures; {_FORMAT.remedy}", "captures")
    score = KeyType(Score, "an error_percent with a profile_overlap from 0 to 1")
    return {name: document.value(score, entry, "captures", name) for name, entry in captures.items()}
