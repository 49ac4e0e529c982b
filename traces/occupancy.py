"""occupancy.json: every wave's start and end on all CUs of the traced shader engines.

Only counts and order enter a capture, so that a replay can use all of it and stay blind to time.
"""

from __future__ import annotations

import bisect
import dataclasses
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from waitsim.base.documents import brief, whole
from waitsim.base.errors import WaitsimError
from waitsim.traces.documents import parse_json
from waitsim.traces.records import TracedLaunch, Wave, WaveOrder

OCCUPANCY = "occupancy.json"
_COLUMNS = ("time", "cu", "simd", "wave_id", "start", "kernel_id")  # unless "occupancy_fields" names them
_PACKED_TICK = 8  # cycles
_REPEAT_TOLERANCE = 0.15  # how much an engine's share of one grid varies from launch to launch
_MOST_WORK_ITEMS = 1024


class _Event(NamedTuple):
    time: int
    cu: int
    simd: int
    slot: int
    is_start: int
    kernel: int
    workgroup_id: int | None = None


class _Start(NamedTuple):
    event: _Event
    after_idle: bool  # every earlier wave of its kernel on this engine had ended


@dataclass(frozen=True)
class _EngineLaunch:
    """One engine's part of a launch."""

    kernel: int
    starts: list[_Event]
    time: int
    dispatch: Mapping[str, Any] | None = None


class WaveLog:
    """The launches in one occupancy.json, and each wave's place in them."""

    def __init__(self, data: bytes, path: str) -> None:
        document = parse_json(data, path, "record again")
        if not isinstance(document, dict):
            raise WaitsimError("it is not a table of shader engines", path)
        starts = {
            engine: _starts(events_of(rows, document.get("occupancy_fields"), path))
            for key, rows in document.items()
            if (engine := whole(key)) is not None
        }
        parts = _by_dispatch(starts, document.get("events")) or _by_repetition(starts)
        names = document.get("dispatches")
        self._slots: dict[tuple[int, int, int], dict[int, list[tuple[int, WaveOrder]]]] = defaultdict(dict)
        launches = []
        for index, by_engine in enumerate(_across_engines(parts)):
            launches.append(_launch(by_engine, list(starts), names if isinstance(names, dict) else {}))
            for engine, part in by_engine.items():
                self._enter(index, engine, part.starts)
        for slot in itertools.chain.from_iterable(cus.values() for cus in self._slots.values()):
            slot.sort(key=lambda entry: entry[0])
        self.launches = tuple(launches)

    def _enter(self, launch: int, engine: int, starts: Sequence[_Event]) -> None:
        times: dict[int, list[int]] = defaultdict(list)
        for start in starts:
            times[start.cu].append(start.time)
        for start in starts:
            before = bisect.bisect_left(times[start.cu], start.time)
            order = WaveOrder(launch, before, len(times[start.cu]), start.workgroup_id)
            cus = self._slots[engine, start.simd, start.slot]
            cus.setdefault(start.cu, []).append((start.time, order))

    def ordered(self, waves: Sequence[Wave], numbers: Sequence[int | None]) -> list[Wave]:
        """The waves, each with its `order` if it can be found. `numbers` count the waves of a slot."""
        orders = [self._by_begin(wave) for wave in waves]
        if None in orders:  # the files count from different origins
            counted = [self._by_number(wave, number) for wave, number in zip(waves, numbers, strict=True)]
            orders = min(orders, counted, key=lambda found: found.count(None))
        return [dataclasses.replace(wave, order=order) for wave, order in zip(waves, orders, strict=True)]

    def _slot(self, wave: Wave) -> list[tuple[int, WaveOrder]]:
        return self._slots.get((wave.engine, wave.simd, wave.slot), {}).get(wave.cu, [])

    def _by_begin(self, wave: Wave) -> WaveOrder | None:
        slot = self._slot(wave)
        at = bisect.bisect_right(slot, wave.begin, key=lambda entry: entry[0]) - 1
        return slot[at][1] if at >= 0 and wave.begin - slot[at][0] < _PACKED_TICK else None

    def _by_number(self, wave: Wave, number: int | None) -> WaveOrder | None:
        slot = self._slot(wave)
        return slot[number][1] if number is not None and number < len(slot) else None


def events_of(rows: object, names: object, path: str) -> list[_Event]:
    names = list(_COLUMNS) if names is None else names
    if not isinstance(names, list) or not all(name in names for name in _COLUMNS):
        raise WaitsimError(f'"occupancy_fields" is {brief(names)}, which lacks a column', path)
    if not isinstance(rows, list | None):
        raise WaitsimError(f"an engine has {brief(rows)} in place of a list", path)
    columns = [names.index(name) for name in (*_COLUMNS, "workgroup_id") if name in names]
    events, width = [], max(columns) + 1
    for row in rows or ():
        if isinstance(row, list) and len(row) >= width:
            cells: list[Any] = [
                cell if type(cell := row[column]) is int else int(cell) if type(cell) is bool else whole(cell)
                for column in columns
            ]
        else:
            cells = [None] if (packed := whole(row)) is None else _unpacked(packed)
        if None in cells:
            raise WaitsimError(f"{brief(row)} is not the start or end of a wave", path)
        events.append(_Event(*cells))
    return sorted(events, key=lambda event: event.time)


def _unpacked(row: int) -> list[int]:
    return [
        (row >> 23) * _PACKED_TICK,
        row >> 19 & 15,
        row >> 12 & 3,
        row >> 14 & 15,
        row >> 18 & 1,
        row & 4095,
    ]


def _starts(events: Sequence[_Event]) -> list[_Start]:
    """An end need not name its kernel, so it is matched by its slot."""
    starts, running, live = [], dict[tuple[int, int, int], int](), Counter[int]()
    for event in events:
        slot = event.cu, event.simd, event.slot
        was_idle = not live[event.kernel]
        if slot in running:
            live[running.pop(slot)] -= 1
        if event.is_start:
            starts.append(_Start(event, was_idle))
            running[slot] = event.kernel
            live[event.kernel] += 1
    return starts


def _by_dispatch(starts: Mapping[int, list[_Start]], events: object) -> dict[int, list[_EngineLaunch]]:
    """From version 3.1.0: a wave belongs to the latest dispatch of its kernel. Empty for older files."""
    parts: dict[int, list[_EngineLaunch]] = {}
    for engine, engine_starts in starts.items():
        of_kernel: dict[int, list[_EngineLaunch]] = defaultdict(list)
        for launch in sorted(_dispatches(events, engine), key=lambda launch: launch.time):
            of_kernel[launch.kernel].append(launch)
        for event, _ in engine_starts:
            launches = of_kernel[event.kernel]
            at = bisect.bisect_right(launches, event.time, key=lambda launch: launch.time)
            if not at:  # it was dispatched before the trace began
                launches.insert(0, _EngineLaunch(event.kernel, [], event.time))
            launches[max(at - 1, 0)].starts.append(event)
        parts[engine] = [launch for launches in of_kernel.values() for launch in launches]
    return parts if any(part.dispatch for engine in parts.values() for part in engine) else {}


def _dispatches(events: object, engine: int) -> Iterator[_EngineLaunch]:
    entries = events.get(str(engine)) if isinstance(events, dict) else None
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict) and entry.get("kind") == "dispatch":
            time, kernel = whole(entry.get("time")), whole(entry.get("kernel_id"))
            if time is not None and kernel is not None:
                yield _EngineLaunch(kernel, [], time, entry)


def _by_repetition(starts: Mapping[int, list[_Start]]) -> dict[int, list[_EngineLaunch]]:
    """Older files name only each wave's kernel.

    An engine also falls idle within a launch, while the dispatcher waits for room on another. So a kernel
    counts as launched N times only if idle moments cut its waves into N like parts on every engine.
    """
    of_kernel: dict[int, dict[int, list[_Start]]] = defaultdict(lambda: defaultdict(list))
    for engine, engine_starts in starts.items():
        for start in engine_starts:
            of_kernel[start.event.kernel][engine].append(start)
    parts: dict[int, list[_EngineLaunch]] = defaultdict(list)
    for kernel, engines in of_kernel.items():
        idle = {
            engine: [at for at, start in enumerate(own) if start.after_idle]
            for engine, own in engines.items()
        }
        for count in range(min(map(len, idle.values())), 0, -1):
            cuts = {engine: _like_parts(idle[engine], len(own), count) for engine, own in engines.items()}
            if all(cuts.values()):
                break
        for engine, own in engines.items():
            for first, stop in itertools.pairwise(cuts[engine]):
                events = [start.event for start in own[first:stop]]
                parts[engine].append(_EngineLaunch(kernel, events, events[0].time))
    return parts


def _like_parts(idle: Sequence[int], waves: int, count: int) -> list[int]:
    """The bounds of `count` parts of about one size, each of which starts at an idle moment; or none."""
    bounds, size = [0], waves / count
    for _ in range(count - 1):
        target = bounds[-1] + size
        at = bisect.bisect_left(idle, target)
        bound = min(idle[max(at - 1, 0) : at + 1], key=lambda cut: abs(cut - target))
        if abs(bound - target) > _REPEAT_TOLERANCE * size:
            return []
        bounds.append(bound)
    return [*bounds, waves] if abs(waves - bounds[-1] - size) <= _REPEAT_TOLERANCE * size else []


def _across_engines(parts: Mapping[int, list[_EngineLaunch]]) -> list[dict[int, _EngineLaunch]]:
    """A kernel's Nth launch on one engine is its Nth on the others."""
    launches: dict[tuple[int, int], dict[int, _EngineLaunch]] = defaultdict(dict)
    for engine, engine_parts in parts.items():
        seen = Counter[int]()
        for part in engine_parts:
            launches[part.kernel, seen[part.kernel]][engine] = part
            seen[part.kernel] += 1
    return sorted(launches.values(), key=lambda by_engine: min(part.time for part in by_engine.values()))


def _launch(parts: Mapping[int, _EngineLaunch], engines: list[int], names: Mapping[str, Any]) -> TracedLaunch:
    first = next(iter(parts.values()))
    dispatch = next((part.dispatch for part in parts.values() if part.dispatch), {})
    name = dispatch.get("kernel_name") or names.get(str(first.kernel))
    x, y, z = (whole(dispatch.get(f"thread_dim_{axis}")) or 0 for axis in "xyz")
    waves = Counter((engine, start.cu) for engine, part in parts.items() for start in part.starts)
    return TracedLaunch(
        kernel=name if isinstance(name, str) else None,
        engines=tuple(sorted(engines)),
        waves_by_cu=dict(sorted(waves.items())),
        is_recorded=bool(dispatch),
        workgroup=(x, y, z) if 0 < x * y * z <= _MOST_WORK_ITEMS else None,
        lds_bytes=whole(dispatch.get("lds_size")),
        vgprs=whole(dispatch.get("vgprs")) or None,
        sgprs=whole(dispatch.get("sgprs")) or None,
    )
