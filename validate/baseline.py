"""The stored scores of a set of captures, which later runs must not fall behind."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, read_text

FORMAT_VERSION = 1
_REMEDY = "write one with --write-baseline"
_LARGEST = 1e15


@dataclass(frozen=True)
class Score:
    error_percent: float | None  # None for a capture without waves
    profile_overlap: float


def baseline_text(scores: Mapping[str, Score]) -> str:
    """One line for each capture, sorted, so that a change reads well in a diff."""
    lines = []
    for name, score in sorted(scores.items()):
        error = None if score.error_percent is None else round(score.error_percent, 2)
        entry = {"error_percent": error, "profile_overlap": round(score.profile_overlap, 4)}
        lines.append(f"    {json.dumps(name)}: {json.dumps(entry)}")
    captures = ",\n".join(lines)
    return f'{{\n  "format_version": {FORMAT_VERSION},\n  "captures": {{\n{captures}\n  }}\n}}\n'


def read_baseline(path: StrPath) -> dict[str, Score]:
    try:
        document = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise WaitsimError(f"not valid JSON: {error.msg}; {_REMEDY}", path, error.lineno) from None
    except (RecursionError, ValueError):
        raise WaitsimError("not valid JSON: a value is too long or too deeply nested", path) from None
    except WaitsimError as error:
        raise WaitsimError(f"{error.cause}; {_REMEDY}", path) from None
    if not isinstance(document, dict) or "format_version" not in document:
        raise WaitsimError(f"this is no baseline, as it has no format_version; {_REMEDY}", path)
    if (version := document["format_version"]) != FORMAT_VERSION:
        cause = f"format_version is {version!r}, and this waitsim reads {FORMAT_VERSION}; upgrade waitsim"
        raise WaitsimError(cause, path)
    captures = document.get("captures")
    if not isinstance(captures, dict) or not captures:
        raise WaitsimError(f"this baseline lists no captures; {_REMEDY}", path)
    return {name: _score(name, entry, path) for name, entry in captures.items()}


def _score(name: str, entry: Any, path: StrPath) -> Score:
    if isinstance(entry, dict) and "error_percent" in entry:
        error, overlap = entry["error_percent"], entry.get("profile_overlap")
        if (error is None or _within(error, -100, _LARGEST)) and _within(overlap, 0, 1):
            return Score(error, entry["profile_overlap"])
    raise WaitsimError(f"'{name}' needs an error_percent, and a profile_overlap from 0 to 1; {_REMEDY}", path)


def _within(value: Any, low: float, high: float) -> bool:
    return type(value) in (int, float) and bool(low <= value <= high)
