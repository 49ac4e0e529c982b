"""A scene in the Trace Event Format, the JSON that Perfetto opens. One microsecond stands for one cycle.

Each panel is a process and each wave a thread. An arrow runs from each memory instruction to its wait.
"""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator
from typing import Any

import numpy as np

from waitsim.base.files import printable
from waitsim.sim.ir.records import Instruction
from waitsim.sim.target.machine import TURN_CYCLES
from waitsim.sim.timing.account import CAUSES, Cause
from waitsim.views.timeline.lds import Slot
from waitsim.views.timeline.model import Basis, Panel, Scene
from waitsim.views.timeline.tracks import UNCOVERED, Track

Event = dict[str, Any]

_MOST_INSTRUCTIONS = 160_000  # in a panel; it keeps a trace within what a browser loads


def trace_of(scene: Scene) -> str:
    scene, arrows = scene.within(_MOST_INSTRUCTIONS), itertools.count(1)
    shown_panels = [panel for panel in scene.panels if panel.tracks]
    processes = itertools.count(1)
    threads = itertools.count(len(shown_panels) + 1)  # apart from the processes' numbers, as on Linux
    events = (event for panel in shown_panels for event in _process(panel, next(processes), threads, arrows))
    encode = json.JSONEncoder(separators=(",", ":")).encode
    about = {"kernel": scene.title, "answer": scene.answer, "conditions": scene.conditions}
    return '{"traceEvents":[\n' + ",\n".join(map(encode, events)) + f'\n],"otherData":{encode(about)}}}\n'


def _process(panel: Panel, pid: int, threads: Iterator[int], arrows: Iterator[int]) -> Iterator[Event]:
    assert panel.kernel is not None
    name = "; ".join([printable(panel.title), "1 us is 1 cycle", *panel.omissions])
    yield {"ph": "M", "pid": pid, "name": "process_name", "args": {"name": name}}
    yield {"ph": "M", "pid": pid, "name": "process_sort_index", "args": {"sort_index": pid}}
    code = panel.kernel.instructions
    own: list[tuple[str, Iterator[Event]]] = [
        (str(track.place), itertools.chain(_wave(track, code), _arrows(track, arrows)))
        for track in panel.tracks
    ]
    own += [(f"LDS bytes {slot.low_bytes}-{slot.high_bytes - 1}", _slot(slot)) for slot in panel.slots]
    for (thread, events), tid in zip(own, threads, strict=False):
        yield {"ph": "M", "pid": pid, "tid": tid, "name": "thread_name", "args": {"name": thread}}
        for event in events:
            yield event | {"pid": pid, "tid": tid}
    if panel.basis is Basis.PREDICTED:
        for time, loads in np.column_stack(panel.loads_in_flight).tolist():
            yield {
                "ph": "C",
                "pid": pid,
                "ts": time,
                "name": "top wave's loads",
                "args": {"in flight": loads},
            }


def _slice(name: str, category: str, start: int, stop: int, **args: object) -> Event:
    event = {"ph": "X", "name": name, "cat": category, "ts": start, "dur": stop - start}
    return event | {"args": args} if args else event


def _about(instruction: Instruction) -> dict[str, Any]:
    about = {"line": instruction.line, "instruction": printable(instruction.text)}
    return about | {"source": printable(str(instruction.source))} if instruction.source else about


def _wave(track: Track, code: tuple[Instruction, ...]) -> Iterator[Event]:
    """Slices that fill the wave's life. Instructions that neither stall, wait nor touch memory share one."""
    flags, indices = track.flags, track.indices
    is_named = flags.is_memory[indices] | flags.is_wait[indices]
    firsts = np.flatnonzero(is_named | (track.stalled > 0) | np.r_[True, is_named[:-1]])
    starts, last = (track.issued - track.stalled)[firsts], int(track.issued[-1]) + TURN_CYCLES
    done = [] if track.completed is None else track.completed.tolist()
    completions = iter(done)  # the slices of memory instructions come in the same order
    columns = indices[firsts], track.causes[firsts], starts, track.issued[firsts], np.r_[starts[1:], last]
    abouts = {index: _about(code[index]) for index in np.unique(indices[firsts]).tolist()}
    if starts[0] > track.begin:
        yield _slice("launch", Cause.ISSUE, track.begin, int(starts[0]))
    for index, cause, start, issue, stop in np.column_stack(columns).tolist():
        instruction, about = code[index], abouts[index]
        if instruction.wait is not None:
            category = CAUSES[cause] if issue > start else Cause.ISSUE
            yield _slice(instruction.text, category, start, stop, stall_cycles=issue - start, **about)
            continue
        if issue > start:
            yield _slice(
                CAUSES[cause], CAUSES[cause], start, issue, stall_cycles=issue - start, line=instruction.line
            )
        if instruction.access is not None:
            latency = {"latency_cycles": next(completions) - issue} if done else {}
            yield _slice(instruction.opcode, Cause.ISSUE, issue, stop, **about, **latency)
        else:
            yield _slice(Cause.ISSUE, Cause.ISSUE, issue, stop, from_line=instruction.line)
    if track.end > last:
        yield _slice(Cause.DRAIN, Cause.DRAIN, last, track.end, stall_cycles=track.end - last)


def _arrows(track: Track, numbers: Iterator[int]) -> Iterator[Event]:
    """Each end lies a cycle inside its slice, so that no reader can take it for the neighbour's."""
    is_covered = track.waited_at != UNCOVERED
    ends = (track.issued[positions[is_covered]] + 1 for positions in (track.operations, track.waited_at))
    for (start, stop), number in zip(np.column_stack(list(ends)).tolist(), numbers, strict=False):
        arrow = {"name": "waited for", "cat": "wait", "id": number}
        yield arrow | {"ph": "s", "ts": start}
        yield arrow | {"ph": "f", "bp": "e", "ts": stop}


def _slot(slot: Slot) -> Iterator[Event]:
    """A thread's slices may not overlap, so where phases do, the one that a picture draws on top wins."""
    edges = np.unique(np.concatenate([intervals.ravel() for intervals in slot.phases.values()]))
    shown = np.full(len(edges), -1)
    for number, intervals in enumerate(slot.phases.values()):
        shown[np.searchsorted(intervals.ravel(), edges, "right") % 2 == 1] = number
    changes, names = np.flatnonzero(np.diff(shown, prepend=-1)), list(slot.phases)
    for here, following in itertools.pairwise(changes.tolist()):
        if shown[here] >= 0:
            yield _slice(names[shown[here]], "lds", int(edges[here]), int(edges[following]))
