"""A capture as DataFrames. Imported on first use, because pandas is slow to import."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError
from waitsim.traces.records import Capture, ListingRow, Wave

_WAVE_COLUMNS = ("engine", "cu", "simd", "slot", "begin", "end", "cycles")
_RESOURCES = ("lds_bytes", "scratch_bytes", "vgprs", "agprs", "sgprs", "duration_ns")


def listing_frame(capture: Capture) -> pd.DataFrame:
    columns: dict[str, Any] = {
        field.name: [getattr(row, field.name) for row in capture.listing]
        for field in dataclasses.fields(ListingRow)
    }
    for name in ("address", "stall_cycles", "idle_cycles"):
        columns[name] = pd.array(columns[name], dtype="Int64")
    unread = [None] * len(capture.listing)
    columns["wave_hits"] = pd.array(capture.row_hits().tolist() if capture.waves else unread, dtype="Int64")
    columns["wave_cycles"] = pd.array(
        capture.row_cycles().tolist() if capture.waves else unread, dtype="Int64"
    )
    return pd.DataFrame(columns)


def waves_frame(capture: Capture) -> pd.DataFrame:
    waves = capture.waves
    columns: dict[str, NDArray[Any]] = {"wave": np.arange(len(waves))}
    columns |= {name: np.array([getattr(wave, name) for wave in waves], np.int64) for name in _WAVE_COLUMNS}
    columns["instructions"] = np.array([len(wave.rows) for wave in waves], np.int64)
    columns["complete"] = np.array([wave.complete for wave in waves], bool)
    return pd.DataFrame(columns)


def instructions_frame(capture: Capture, only: int | None) -> pd.DataFrame:
    if only is not None and not 0 <= only < len(capture.waves):
        raise WaitsimError(
            f"there is no wave {only}: it has {len(capture.waves)}, counted from 0", capture.path
        )
    indices = range(len(capture.waves)) if only is None else [only]
    waves = [capture.waves[index] for index in indices]
    rows = _joined(waves, "rows")
    columns = {
        "wave": np.repeat(np.array(indices, np.int32), [len(wave.rows) for wave in waves]),
        "row": rows,
        "opcode": pd.Categorical([row.opcode for row in capture.listing])[rows],
        "text": pd.Categorical([row.text for row in capture.listing])[rows],
        "offered": _joined(waves, "offered"),
        "issued": _joined(waves, "issued"),
        "stall_cycles": _joined(waves, "stall"),
        "duration_cycles": _joined(waves, "duration"),
        "cycles": _joined(waves, "gaps"),
    }
    return pd.DataFrame(columns, copy=False)


def _joined(waves: list[Wave], name: str) -> NDArray[Any]:
    return np.concatenate([getattr(wave, name) for wave in waves]) if waves else np.empty(0, np.int64)


def dispatch_frame(capture: Capture) -> pd.DataFrame:
    shape = [f"{name}_{axis}" for name in ("workgroup", "grid") for axis in "xyz"]
    columns = ["dispatch", "kernel", *shape, *_RESOURCES]
    if (launch := capture.dispatch) is None:
        return pd.DataFrame(columns=columns)
    unknown = (None, None, None)
    values = [launch.id, launch.kernel, *(launch.workgroup or unknown), *(launch.grid or unknown)]
    values += [getattr(launch, name) for name in _RESOURCES]
    frame = pd.DataFrame([{**launch.counters, **dict(zip(columns, values, strict=True))}])
    frame = frame.astype({name: "Int64" for name in columns if name != "kernel"})
    return frame[list(dict.fromkeys([*columns, *launch.counters]))]
