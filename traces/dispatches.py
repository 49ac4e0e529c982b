"""The traced launch's shape, resources and counters, from the kernel-trace and counter CSVs."""

from __future__ import annotations

import dataclasses
import math
import re
import weakref
from collections import defaultdict
from dataclasses import dataclass

from waitsim.base.documents import brief, whole
from waitsim.base.errors import WaitsimError
from waitsim.base.shapes import Dim3
from waitsim.traces.documents import AS_WRITTEN, Table
from waitsim.traces.layout import CaptureLocation
from waitsim.traces.records import Dispatch
from waitsim.traces.store import Store, StorePath

_KERNEL_TRACE, _COUNTERS = "kernel_trace.csv", "counter_collection.csv"
_BY_HAND = "give --workgroup, --grid and --lds-bytes, or record each run into a folder of its own"
# The captures of one tree share their CSVs, which can hold a line for each of a million launches.
_parsed: weakref.WeakKeyDictionary[Store, dict[StorePath, list[Dispatch]]] = weakref.WeakKeyDictionary()


@dataclass(frozen=True)
class _Found:
    file: StorePath
    launch: Dispatch


def find_dispatch(location: CaptureLocation, kernel: str | None) -> tuple[Dispatch | None, list[str]]:
    """The launch that was traced, and notes. The CSVs are optional, so a bad one is a note and no error."""
    everything, notes = _launches_near(location)
    named = [found for found in everything if kernel is None or same_kernel(kernel, found.launch.kernel)]
    matches = [found for found in named if found.launch.id == location.dispatch]
    if not matches and kernel is not None:  # a renamed folder, or a pass that numbered its launches otherwise
        matches = named
    if not _agree(matches):
        prefixes = _run_prefixes(location)
        matches = [found for found in matches if found.file.name.startswith(prefixes)] or matches
    if not matches:
        if everything:
            notes.append(f"{everything[0].file.name} does not have the traced launch; {_BY_HAND}")
        return None, notes
    if not _agree(matches):
        files = ", ".join(list(dict.fromkeys(found.file.name for found in matches))[:3])
        return None, [*notes, f"launches of different sizes in {files} could be the traced one; {_BY_HAND}"]
    if location.dispatch not in (None, matches[0].launch.id):
        notes.append(
            f"{matches[0].file.name} lacks dispatch {location.dispatch}; it is matched by kernel name"
        )
    return _merged([found.launch for found in matches]), notes


def same_kernel(symbol: str, name: str) -> bool:
    """Whether a listing's symbol, which is mangled, can be the kernel that a CSV names, demangled or not."""
    symbol, name = symbol.removesuffix(".kd"), name.removesuffix(".kd").removesuffix(" [clone .kd]")
    qualified = re.split(r"[<(]", name.replace("(anonymous namespace)", ""), maxsplit=1)[0]
    function = re.split(r"[: ]", qualified.strip())[-1]
    mangled = symbol.startswith("_Z") and function != "" and f"{len(function)}{function}" in symbol
    return mangled or symbol in (name, function)


def _launches_near(location: CaptureLocation) -> tuple[list[_Found], list[str]]:
    """Kernel traces come first, because only they give a size in each dimension."""
    store, nearby = location.store, location.companions()
    parsed = _parsed.setdefault(store, {})
    found, notes = [], []
    for file in (file for kind in (_KERNEL_TRACE, _COUNTERS) for file in nearby if file.name.endswith(kind)):
        try:
            if file not in parsed:
                parsed[file] = parse_dispatches(store.read(file), store.shown(file))
        except WaitsimError as error:
            notes.append(f"not used: {error}")
        found += [_Found(file, launch) for launch in parsed.get(file, ())]
    return found, notes


def _run_prefixes(location: CaptureLocation) -> tuple[str, ...]:
    """How the names of this run's files start. The raw trace's name has it, with the agent and dispatch."""
    raw = re.compile(rf"(.*_){location.agent}_shader_engine_\d+_{location.dispatch}\.att")
    return tuple(found.group(1) for file in location.companions() if (found := raw.fullmatch(file.name)))


def _agree(matches: list[_Found]) -> bool:
    launches = [found.launch for found in matches]
    return all(
        len({size for size in sizes if size is not None}) <= 1
        for sizes in (
            (launch.workgroup and math.prod(launch.workgroup) for launch in launches),
            (launch.grid and math.prod(launch.grid) for launch in launches),
            (launch.lds_bytes for launch in launches),
        )
    )


def _merged(launches: list[Dispatch]) -> Dispatch:
    """One launch seen by several passes. Of several launches, only what they have in common."""
    values = {
        field.name: next((value for one in launches if (value := getattr(one, field.name)) is not None), None)
        for field in dataclasses.fields(Dispatch)
    }
    values["counters"] = {name: value for one in reversed(launches) for name, value in one.counters.items()}
    if len({launch.id for launch in launches}) > 1:
        values |= {"id": None, "duration_ns": None, "counters": {}}
    return dataclasses.replace(launches[0], **values)  # type: ignore[arg-type]


def parse_dispatches(data: bytes, path: str) -> list[Dispatch]:
    """Every launch of a kernel-trace or counter CSV."""
    table = Table(data, path, "Kernel_Name")
    table.require("Dispatch_Id")
    if "countername" in table.columns:
        table.require("Counter_Value")
    launches: dict[tuple[str, str], Dispatch] = {}
    counters: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for line, cells in table:
        key = cells.get("processid", cells.get("guid", "")), cells["dispatchid"]
        if key not in launches:
            launches[key] = _launch(table, line, cells, counters[key])
        if name := cells.get("countername"):  # a counter has a line for each unit that counts it
            counters[key][name] = counters[key].get(name, 0.0) + _counter_value(cells, path, line)
    return list(launches.values())


def _counter_value(cells: dict[str, str], path: str, line: int) -> float:
    try:
        return float(cells["countervalue"])
    except ValueError:
        cause = f"Counter_Value is {brief(cells['countervalue'])}, not a number"
        raise WaitsimError(f"{cause}; {AS_WRITTEN}", path, line) from None


def _launch(table: Table, line: int, cells: dict[str, str], counters: dict[str, float]) -> Dispatch:
    def number(*names: str) -> int | None:
        return next((value for name in names if (value := table.number(line, cells, name)) is not None), None)

    def sizes(name: str) -> Dim3 | None:
        x, y, z = number(f"{name}_X", name), number(f"{name}_Y"), number(f"{name}_Z")
        return (x, y or 1, z or 1) if x else None

    workgroup, items, grid = sizes("Workgroup_Size"), sizes("Grid_Size"), None
    if workgroup and items:  # rocprofv3 counts the grid in work-items
        x, y, z = (-(-total // size) for total, size in zip(items, workgroup, strict=True))
        grid = x, y, z
    # A spreadsheet rounds the timestamps, and the rest of the line is good without them.
    start, end = whole(cells.get("starttimestamp")), whole(cells.get("endtimestamp"))
    return Dispatch(
        id=number("Dispatch_Id"),
        kernel=cells["kernelname"],
        workgroup=workgroup,
        grid=grid,
        lds_bytes=number("LDS_Block_Size", "Group_Segment_Size"),
        scratch_bytes=number("Scratch_Size", "Private_Segment_Size"),
        vgprs=number("VGPR_Count"),
        agprs=number("Accum_VGPR_Count"),
        sgprs=number("SGPR_Count"),
        duration_ns=None if start is None or end is None else end - start,
        counters=counters,
        has_shapes=number("Workgroup_Size_Y") is not None,
    )
