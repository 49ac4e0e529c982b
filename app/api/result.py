"""What every result can do."""

from __future__ import annotations

import html
from abc import ABC, abstractmethod
from dataclasses import fields
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    import pandas as pd


class Result(ABC):
    """A public result is an engine's record with these methods: `class Simulation(Result, SimulationRecord)`.

    `Result` comes first, so that a result prints as its report. The views are given the record.
    """

    @classmethod
    def of(cls, record: Any, **replaced: Any) -> Self:
        return cls(**{field.name: getattr(record, field.name) for field in fields(record)} | replaced)

    @abstractmethod
    def to_json(self) -> Any:
        """What `--json` prints, as plain dicts and lists."""

    @abstractmethod
    def to_frame(self) -> pd.DataFrame:
        """The result's main table."""

    @abstractmethod
    def __str__(self) -> str:
        """The terminal report."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return f'<pre style="line-height:1.3">{html.escape(str(self))}</pre>'


def frame(rows: list[dict[str, Any]], columns: list[str] | None = None) -> pd.DataFrame:
    """A DataFrame of `rows`. pandas is slow to import, so only a caller who wants a frame pays for it."""
    import pandas as pd

    return pd.DataFrame(rows, columns=columns)
