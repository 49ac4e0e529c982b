"""Limits on the size of an input, well above real use, so that a runaway one is refused quickly."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from os import PathLike

from waitsim.base.errors import LimitError, WaitsimError, suggest


@dataclass(frozen=True)
class Limits:
    """Each field is also a flag: `max_file_mb` is `--max-file-mb`."""

    max_file_mb: int = field(default=256, metadata={"what": "MB in one input file"})
    max_macro_lines: int = field(default=2_000_000, metadata={"what": "lines after macro expansion"})
    max_archive_mb: int = field(default=8192, metadata={"what": "MB unpacked from an archive"})
    max_archive_files: int = field(default=200_000, metadata={"what": "files in an archive"})
    max_instructions: int = field(default=100_000_000, metadata={"what": "simulated instructions"})
    max_points: int = field(default=10_000, metadata={"what": "points in a sweep"})


DESCRIPTIONS: dict[str, str] = {f.name: f.metadata["what"] for f in dataclasses.fields(Limits)}
_current: ContextVar[Limits] = ContextVar("limits", default=Limits())  # noqa: B039 (frozen)


def current() -> Limits:
    return _current.get()


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


@contextmanager
def limits(**raised: int) -> Iterator[None]:
    """Change limits inside a `with` block, e.g. `with waitsim.limits(max_points=50_000): ...`."""
    for name in raised:
        if name not in DESCRIPTIONS:
            raise WaitsimError(f"unknown limit '{name}'; {suggest(name, DESCRIPTIONS)}")
    token = _current.set(dataclasses.replace(current(), **raised))
    try:
        yield
    finally:
        _current.reset(token)


def exceeded(
    name: str, path: str | PathLike[str] | None = None, line: int | None = None, why: str = ""
) -> LimitError:
    """The error for going past the limit called `name`; `why` is the likely cause."""
    cause = f"more than {getattr(current(), name):,} {DESCRIPTIONS[name]}"
    return LimitError(f"{cause}{f' ({why})' if why else ''}; raise the limit with {flag(name)}", path, line)


def enforce(
    name: str, amount: float, path: str | PathLike[str] | None = None, line: int | None = None
) -> None:
    if amount > getattr(current(), name):
        raise exceeded(name, path, line)
