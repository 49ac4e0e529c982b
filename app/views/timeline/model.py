"""What a picture shows, whichever way it is drawn."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from waitsim.base.arrays import Floats, Integers
from waitsim.sim.ir.records import Kernel
from waitsim.sim.timing.account import CAUSES
from waitsim.views.text import count
from waitsim.views.timeline.lds import Slot, slots_of
from waitsim.views.timeline.tracks import Track, covered_by_wait, rows_of

_CLOSE_UP_TRIPS = 3.5
_LEAST_SHARE = 0.001  # of a wave's life, for a place in the legend


class Basis(StrEnum):
    PREDICTED = "predicted"
    MEASURED = "measured"


@dataclass(frozen=True, eq=False)
class Panel:
    """The waves of one CU in one run. Its numbers are of the whole run, however much of it is drawn."""

    name: str  # may be empty where the basis says it all
    basis: Basis
    stalls: Mapping[str, float]
    tracks: tuple[Track, ...] = ()
    kernel: Kernel | None = None  # None only without tracks
    listing: int = 0  # which of the scene's has its instructions
    lds_bytes: int = 0
    trip_cycles: float | None = None  # of the costliest loop
    omissions: tuple[str, ...] = ()  # what is not drawn, as phrases

    @property
    def title(self) -> str:
        return f"{self.name} ({self.basis})" if self.name else str(self.basis)

    @property
    def cycles(self) -> float:
        return sum(self.stalls.values())

    @property
    def end(self) -> int:
        return max((track.end for track in self.tracks), default=0)

    @cached_property
    def rows(self) -> list[int]:
        return rows_of(self.tracks)

    @cached_property
    def covered(self) -> dict[int, list[int]]:
        return covered_by_wait(self.tracks)

    @cached_property
    def loads_in_flight(self) -> tuple[Integers, Integers]:
        """As `Track.loads_in_flight`, for the waves of the top row."""
        steps = [
            track.loads_in_flight() for track, row in zip(self.tracks, self.rows, strict=True) if row == 0
        ]
        return np.concatenate([times for times, _ in steps]), np.concatenate([counts for _, counts in steps])

    @cached_property
    def slots(self) -> list[Slot]:
        """Of the first workgroup."""
        if not self.tracks or self.basis is Basis.MEASURED:
            return []
        first = self.tracks[0].place.workgroup
        return slots_of([track for track in self.tracks if track.place.workgroup == first], self.lds_bytes)

    @property
    def instructions(self) -> int:
        return sum(len(track.issued) for track in self.tracks)

    def within(self, instructions: int) -> Panel:
        """This panel, stopped at the time when about so many instructions have issued."""
        if self.instructions <= instructions:
            return self
        time = int(np.partition(np.concatenate([t.issued for t in self.tracks]), instructions)[instructions])
        tracks = tuple(track.until(time + 1) for track in self.tracks if track.issued[0] <= time)
        omission = (
            f"drawn only as far as cycle {time:,} of {self.end:,} ({count(instructions, 'instruction')})"
        )
        return dataclasses.replace(self, tracks=tracks, omissions=(*self.omissions, omission))


@dataclass(frozen=True, eq=False)
class Listing:
    """A kernel's instructions with what is known of each. Arrays and keys are instruction indices."""

    name: str
    kernel: Kernel
    hits: Floats
    cycles: Mapping[str, Floats]  # by column heading; means for one wave
    loops: tuple[tuple[int, int], ...]
    costliest: Mapping[int, float]  # waits, with their stall's share of a wave's life in the first column
    loosest: Mapping[int, str] = field(default_factory=dict)  # only where it is not as written
    remarks: Mapping[int, list[str]] = field(default_factory=dict)
    findings: Mapping[int, str] = field(default_factory=dict)  # "hazard", "doubt", "warning" or "fix"
    needs: Mapping[int, str] = field(default_factory=dict)  # the change that a finding asks for there
    partners: Mapping[int, list[int]] = field(default_factory=dict)  # the other lines of its findings
    changes: Mapping[int, str] = field(default_factory=dict)  # "changed", "added" or "removed"
    opens_at: int | None = None  # None for the costliest wait


@dataclass(frozen=True)
class Place:
    index: int
    listing: int = 0


@dataclass(frozen=True)
class Quote:
    role: str
    place: Place
    note: str = ""


@dataclass(frozen=True)
class CardEntry:
    badge: str
    tone: str  # the badge's style
    heading: str
    text: str
    quotes: tuple[Quote, ...] = ()
    places: tuple[Place, ...] = ()


@dataclass(frozen=True)
class EntryCard:
    title: str
    hint: str
    entries: tuple[CardEntry, ...]
    is_always_shown: bool = False


@dataclass(frozen=True)
class BarRow:
    name: str
    numbers: tuple[str, ...]
    parts: Mapping[str, float]  # by stall cause, or one with no name
    place: Place | None = None


@dataclass(frozen=True)
class BarCard:
    title: str
    hint: str
    columns: tuple[str, ...]
    rows: tuple[BarRow, ...]
    longest: float


@dataclass(frozen=True, eq=False)
class Scene:
    title: str
    answer: str
    conditions: tuple[str, ...]  # the GPU and the launch, as lines
    panels: tuple[Panel, ...]
    listings: tuple[Listing, ...]
    report: str  # as the terminal shows it
    inputs: tuple[str, ...]  # paths, which no picture may replace
    verdict: str | None = None
    lead: tuple[tuple[str, str], ...] = ()  # the answer in parts, each with its label
    caution: str = ""  # what the page does not show, and a reader might assume
    cards: tuple[EntryCard | BarCard, ...] = ()
    pairs: tuple[
        tuple[int | None, int | None], ...
    ] = ()  # of two listings, the instructions that face each other

    @property
    def end(self) -> int:
        return max(panel.end for panel in self.panels)

    @property
    def causes(self) -> list[str]:
        """Those that are worth a place in the legend."""
        return [
            str(cause)
            for cause in CAUSES
            if any(panel.stalls[cause] > _LEAST_SHARE * panel.cycles for panel in self.panels)
        ]

    @property
    def close_up(self) -> tuple[float, float] | None:
        """A few trips at a time when every panel's first wave is likely to be in its loop."""
        shown_panels = [panel for panel in self.panels if panel.tracks]
        length = _CLOSE_UP_TRIPS * max((wait.trip_cycles or 0 for wait in shown_panels), default=0)
        if not length or length > self.end / 2:
            return None
        middle = min(wait.tracks[0].begin + wait.tracks[0].end for wait in shown_panels) / 2
        start = max(middle - length / 2, 0)
        return start, start + length

    def within(self, instructions: int) -> Scene:
        """With at most about so many instructions in each panel."""
        return dataclasses.replace(self, panels=tuple(panel.within(instructions) for panel in self.panels))
