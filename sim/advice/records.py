"""What `analyze` and `compare` conclude, as plain records."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class AdviceKind(StrEnum):
    WAIT = "wait"
    MOVE = "move"
    BARRIER = "barrier"
    BANK_CONFLICT = "bank-conflict"
    SPILL = "spill"
    LATENCY = "latency"
    OCCUPANCY = "occupancy"
    COALESCING = "coalescing"
    LOCALITY = "locality"
    TAIL = "tail"
    ISSUE = "issue"


@dataclass(frozen=True)
class Advice:
    """One change, and the share of the time that a run without its cause saved."""

    kind: AdviceKind
    lines: tuple[int, ...]  # of the assembly, the costliest first; none if it is about the launch
    sources: tuple[str, ...]  # `file:line` of those, in the same order and each once
    gain_percent: float
    is_edit: bool  # waitsim has proved it and can write it; else the gain is an upper bound
    title: str  # the change in a few words, as an imperative without a full stop
    evidence: str  # whole sentences, as is `change`
    change: str

    @property
    def source(self) -> str | None:
        return self.sources[0] if self.sources else None

    @property
    def message(self) -> str:
        return f"{self.evidence} {self.change}"

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": str(self.kind),
            "lines": list(self.lines),
            "source": self.source,
            "sources": list(self.sources),
            "gain_percent": self.gain_percent,
            "is_edit": self.is_edit,
            "title": self.title,
            "message": self.message,
        }


@dataclass(frozen=True)
class SourceCycles:
    """The part of a wave's life that one source line's instructions take."""

    source: str | None  # None for the instructions that have no source line
    lines: tuple[int, ...]  # of the assembly, those that ran
    cycles: float
    stalls: dict[str, float]  # by cause, the largest first; they add up to `cycles`

    def to_json(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "lines": list(self.lines),
            "cycles": self.cycles,
            "stalls": self.stalls,
        }


@dataclass(frozen=True)
class Difference:
    """One way in which build B differs from build A."""

    kind: str  # lines, wait, spill, bank-conflict, occupancy or locality
    a_lines: tuple[int, ...]
    b_lines: tuple[int, ...]
    cost_percent: float | None  # what it adds to B, as a share of A's time; None if it cannot be run alone
    message: str

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"a_lines": list(self.a_lines), "b_lines": list(self.b_lines)}
