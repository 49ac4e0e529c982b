"""What a capture holds, in our own words. rocprofv3's field names stop at the readers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.base.shapes import Dim3
from waitsim.traces import diagnosis

if TYPE_CHECKING:
    import pandas as pd  # slow to import, so each method that makes a frame imports it

    from waitsim.traces.manifest import Manifest

_WAVE_COLUMNS = ("engine", "cu", "simd", "slot", "begin", "end", "cycles")
_RESOURCES = ("lds_bytes", "scratch_bytes", "vgprs", "agprs", "sgprs", "duration_ns")

ISSUE_CYCLES = 4


@dataclass(frozen=True, slots=True)
class ListingRow:
    """One row of the listing. The sums cover every traced wave, whether or not its file was read."""

    row: int
    text: str
    address: int | None = None  # rocprofv2 records none
    source: str = ""
    hits: int = 0
    latency_cycles: int = 0
    stall_cycles: int | None = None  # 8-column listings record neither this nor the next
    idle_cycles: int | None = None

    @property
    def is_instruction(self) -> bool:
        return bool(self.text) and not self.text.startswith(";") and not self.text.endswith(":")

    @property
    def opcode(self) -> str:
        return self.text.split(maxsplit=1)[0] if self.is_instruction else ""

    @property
    def symbol(self) -> str | None:
        """The function that starts here."""
        name = self.text.removeprefix(";").strip()
        return name if self.text.startswith(";") and name and name != "Begin ATT ASM" else None


@dataclass(frozen=True, slots=True)
class WaveOrder:
    """A wave's place among all that ran on its CU, whether or not their files were kept. It holds no time."""

    launch: int  # an index into `Capture.launches`
    waves_before: int  # of that launch, on this CU
    waves_on_cu: int  # of that launch, in all
    workgroup_id: int | None = None  # from ROCm 7.14; it tells a CU's workgroups apart, and is no grid index


@dataclass(frozen=True)
class TracedLaunch:
    """One launch as the traced shader engines saw it. The sizes are recorded from ROCm 7.14, else None."""

    kernel: str | None
    engines: tuple[int, ...]  # all that were traced, even if they got no wave
    waves_by_cu: Mapping[tuple[int, int], int]  # by engine and CU
    is_recorded: bool = False  # False if its bounds are inferred from the order of the waves
    workgroup: Dim3 | None = None  # work-items
    lds_bytes: int | None = None  # static and dynamic, in granules that the decoder may size wrongly
    vgprs: int | None = None  # as allocated, AGPRs included
    sgprs: int | None = None

    @property
    def waves(self) -> int:
        return sum(self.waves_by_cu.values())


@dataclass(frozen=True, eq=False, repr=False)
class Wave:
    """One traced wave. The arrays have an entry for each instruction, in the order run; times are cycles."""

    engine: int
    cu: int
    simd: int
    slot: int
    begin: int
    end: int
    rows: NDArray[np.int32]  # indices into `Capture.listing`
    offered: NDArray[np.int64]
    stall: NDArray[np.int32]
    duration: NDArray[np.int32]
    held: NDArray[np.bool_]  # the wave itself holds it and no unit runs it: a wait, barrier, s_nop, s_setprio
    complete: bool = True  # False if the trace stops before the wave does
    order: WaveOrder | None = None  # None if occupancy.json does not have the wave

    @property
    def issued(self) -> NDArray[np.int64]:
        """When each instruction issued or, if it is `held`, was released."""
        return self.offered + np.where(self.held, np.maximum(self.duration - ISSUE_CYCLES, 0), self.stall)

    @property
    def gaps(self) -> NDArray[np.int64]:
        """Each instruction's cycles: from the previous issue, or the wave's begin, to its own."""
        return np.diff(self.issued, prepend=self.begin)

    @property
    def cycles(self) -> int:
        return self.end - self.begin

    def __repr__(self) -> str:
        place = f"engine {self.engine}, CU {self.cu}, SIMD {self.simd}, slot {self.slot}"
        return f"<Wave on {place}: {len(self.rows):,} instructions in {self.cycles:,} cycles>"


@dataclass(frozen=True)
class Dispatch:
    """One launch, from the kernel-trace and counter CSVs. What they do not give is None."""

    id: int | None  # None if several launches of the kernel agree, and any could be the traced one
    kernel: str
    workgroup: Dim3 | None = None  # work-items; a counter CSV gives only the product, which is put in x
    grid: Dim3 | None = None  # workgroups; likewise
    lds_bytes: int | None = None  # static only, rounded up: rocprofv3 leaves out what the launch adds
    scratch_bytes: int | None = None
    vgprs: int | None = None
    agprs: int | None = None
    sgprs: int | None = None
    duration_ns: int | None = None
    counters: Mapping[str, float] = field(default_factory=dict)
    has_shapes: bool = True  # False if `workgroup` and `grid` are only products


@dataclass(frozen=True, eq=False, repr=False)
class Capture:
    """One thread trace: mostly of one launch."""

    path: str
    name: str
    arch: str | None
    listing: tuple[ListingRow, ...]
    waves: tuple[Wave, ...] = ()  # by engine, then by begin
    dispatch: Dispatch | None = None
    manifest: Manifest | None = None
    notes: tuple[str, ...] = ()  # what is missing or odd, each with its remedy
    gpu: str | None = None  # the product name
    launches: tuple[TracedLaunch, ...] = ()  # in the order of their start; empty without occupancy.json
    clock_mhz: float | None = None  # the mean shader clock while tracing; None without realtime.json

    @property
    def engines(self) -> tuple[int, ...]:
        return tuple(sorted({wave.engine for wave in self.waves}))

    @property
    def instructions(self) -> int:
        return sum(len(wave.rows) for wave in self.waves)

    @property
    def kernel(self) -> str | None:
        """The symbol above the first row that ran."""
        ran = (row.row for row in self.listing if row.hits)
        first = int(self.waves[0].rows[0]) if self.waves else next(ran, 1)
        return next((row.symbol for row in reversed(self.listing[: first + 1]) if row.symbol), None)

    def row_hits(self) -> NDArray[np.int64]:
        """How often the waves that were read ran each row."""
        hits = np.zeros(len(self.listing), np.int64)
        for wave in self.waves:
            hits += np.bincount(wave.rows, minlength=len(hits))
        return hits

    def row_cycles(self) -> NDArray[np.int64]:
        """Each row's `Wave.gaps`, summed over waves. The drain after `s_endpgm` issues is in no row."""
        cycles = np.zeros(len(self.listing), np.int64)
        for wave in self.waves:
            cycles += np.bincount(wave.rows, wave.gaps, minlength=len(cycles)).astype(np.int64)
        return cycles

    def left_early(self) -> bool:
        """Whether every traced wave ended without doing the kernel's work."""
        if not all(wave.complete for wave in self.waves):
            return False
        ran = (self.row_hits() if self.waves else np.array([row.hits for row in self.listing])) > 0
        if not ran.any():
            return False
        function = np.cumsum([row.symbol is not None for row in self.listing])
        entered = np.isin(function, function[ran]) & [row.is_instruction for row in self.listing]
        return diagnosis.left_early([row.text for row in self.listing], ran, entered)

    def to_frame(self) -> pd.DataFrame:
        """The listing: one line for each row."""
        import pandas as pd

        columns: dict[str, Any] = {
            column.name: [getattr(row, column.name) for row in self.listing] for column in fields(ListingRow)
        }
        for name in ("address", "stall_cycles", "idle_cycles"):
            columns[name] = pd.array(columns[name], dtype="Int64")
        unread = [None] * len(self.listing)
        columns["wave_hits"] = pd.array(self.row_hits().tolist() if self.waves else unread, dtype="Int64")
        columns["wave_cycles"] = pd.array(self.row_cycles().tolist() if self.waves else unread, dtype="Int64")
        return pd.DataFrame(columns)

    def waves_frame(self) -> pd.DataFrame:
        """One line for each wave."""
        import pandas as pd

        waves = self.waves
        columns: dict[str, NDArray[Any]] = {"wave": np.arange(len(waves))}
        columns |= {
            name: np.array([getattr(wave, name) for wave in waves], np.int64) for name in _WAVE_COLUMNS
        }
        columns["instructions"] = np.array([len(wave.rows) for wave in waves], np.int64)
        columns["complete"] = np.array([wave.complete for wave in waves], bool)
        frame = pd.DataFrame(columns)
        for name in ("launch", "waves_before", "workgroup_id"):
            frame[name] = pd.Series([getattr(wave.order, name, None) for wave in waves], dtype="Int64")
        return frame

    def instructions_frame(self, wave: int | None = None) -> pd.DataFrame:
        """One line for each instruction run, by all waves or by the one with this index."""
        import pandas as pd

        if wave is not None and not 0 <= wave < len(self.waves):
            raise WaitsimError(
                f"there is no wave {wave}: it has {len(self.waves)}, counted from 0", self.path
            )
        indices = range(len(self.waves)) if wave is None else [wave]
        waves = [self.waves[index] for index in indices]
        rows = _joined(waves, "rows")
        columns = {
            "wave": np.repeat(np.array(indices, np.int32), [len(chosen.rows) for chosen in waves]),
            "row": rows,
            "opcode": pd.Categorical([row.opcode for row in self.listing])[rows],
            "text": pd.Categorical([row.text for row in self.listing])[rows],
            "offered": _joined(waves, "offered"),
            "issued": _joined(waves, "issued"),
            "stall_cycles": _joined(waves, "stall"),
            "duration_cycles": _joined(waves, "duration"),
            "cycles": _joined(waves, "gaps"),
        }
        return pd.DataFrame(columns, copy=False)

    def dispatch_frame(self) -> pd.DataFrame:
        """The launch in one line, with a column for each counter. Empty without rocprofv3's CSVs."""
        import pandas as pd

        shape = [f"{name}_{axis}" for name in ("workgroup", "grid") for axis in "xyz"]
        columns = ["dispatch", "kernel", *shape, *_RESOURCES]
        if (launch := self.dispatch) is None:
            return pd.DataFrame(columns=columns)
        unknown = (None, None, None)
        values = [launch.id, launch.kernel, *(launch.workgroup or unknown), *(launch.grid or unknown)]
        values += [getattr(launch, name) for name in _RESOURCES]
        frame = pd.DataFrame([{**launch.counters, **dict(zip(columns, values, strict=True))}])
        frame = frame.astype({name: "Int64" for name in columns if name != "kernel"})
        return frame[list(dict.fromkeys([*columns, *launch.counters]))]

    def __repr__(self) -> str:
        waves = f"{len(self.waves):,} waves, {self.instructions:,} instructions" if self.waves else "no waves"
        notes = f"; {len(self.notes)} in .notes" if self.notes else ""
        arch = self.arch or "arch unknown"
        return f"<Capture {self.name}: {arch}, {len(self.listing):,} rows, {waves}{notes}>"


def _joined(waves: list[Wave], name: str) -> NDArray[Any]:
    return np.concatenate([getattr(wave, name) for wave in waves]) if waves else np.empty(0, np.int64)
