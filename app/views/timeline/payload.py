"""The data of a scene as the page's script reads it: JSON, then the arrays that it points to, compressed.

Every instruction that ran is in it, so zooming has no floor. Loops make it compress well.
"""

from __future__ import annotations

import base64
import json
import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.files import printable
from waitsim.sim.ir.records import Instruction, Kernel
from waitsim.sim.target.machine import TURN_CYCLES
from waitsim.sim.timing.account import CAUSES
from waitsim.views.colours import PHASE_COLOURS
from waitsim.views.simulate import MEANINGS
from waitsim.views.text import shorten
from waitsim.views.timeline.alignment import rows_of_listing
from waitsim.views.timeline.model import Listing, Panel, Scene
from waitsim.views.timeline.tracks import UNCOVERED, Track

_MOST_CHARACTERS = 300  # of a comment


def packed(scene: Scene) -> str:
    """Base64, which no text of a user's can break out of."""
    arrays = bytearray()

    def store(array: NDArray[Any]) -> dict[str, int]:
        place = {"arrayAt": len(arrays), "length": array.size}
        words = np.clip(array.astype(np.int64), 0, 2**32 - 1).astype("<u4")
        # All lowest bytes, then the next: the upper ones are mostly zero, and compress to nothing.
        arrays.extend(words.view(np.uint8).reshape(-1, 4).T.tobytes())
        return place

    head = json.dumps(_scene(scene), default=store, separators=(",", ":"), allow_nan=False).encode()
    return base64.b64encode(zlib.compress(len(head).to_bytes(4, "little") + head + arrays)).decode()


def _scene(scene: Scene) -> dict[str, Any]:
    shown_panels = [panel for panel in scene.panels if panel.tracks]
    kernels = [listing.kernel for listing in scene.listings]
    pairs = scene.pairs or [(index,) for kernel in kernels for index in range(len(kernel.instructions))]
    return {
        "layout": rows_of_listing(kernels, pairs),
        "causes": [{"name": cause, "meaning": MEANINGS[cause]} for cause in CAUSES],
        "phases": [{"name": name} for name in PHASE_COLOURS],
        "turn": TURN_CYCLES,
        "end": scene.end,
        "closeUp": scene.close_up,
        "panels": [_panel(wait, scene.listings[wait.listing].kernel) for wait in shown_panels],
        "listings": [_listing(listing) for listing in scene.listings],
    }


def _panel(panel: Panel, listed: Kernel) -> dict[str, Any]:
    assert panel.kernel is not None
    code, flags = panel.kernel.instructions, panel.tracks[0].flags
    return {
        "name": printable(panel.name or f"the {panel.basis} waves"),
        "listing": panel.listing,
        "basis": panel.basis,
        "otherWaits": {i: code[i].text for i, wait in listed.waits().items() if code[i].wait != wait},
        "covered": panel.covered,
        "isLoad": flags.is_load,
        "tracks": [_track(track, row) for track, row in zip(panel.tracks, panel.rows, strict=True)],
        "slots": [
            {
                "low": slot.low_bytes,
                "high": slot.high_bytes,
                "phases": [np.diff(times.ravel(), prepend=0) for times in slot.phases.values()],
            }
            for slot in panel.slots
        ],
    }


def _track(track: Track, row: int) -> dict[str, Any]:
    operations = track.operations
    return {
        "row": row,
        "name": str(track.place),
        "workgroup": track.place.workgroup,
        "wave": track.place.wave,
        "begin": track.begin,
        "end": track.end,
        "indices": track.indices,
        "running": np.diff(track.issued, prepend=track.begin) - track.stalled,
        "stalled": track.stalled,
        "causes": track.causes,
        "operationSteps": np.diff(operations, prepend=0),
        "toWait": np.where(track.waited_at == UNCOVERED, 0, track.waited_at - operations),
        "latencies": None if track.completed is None else track.completed - track.issued[operations],
    }


def _listing(listing: Listing) -> dict[str, Any]:
    kernel = listing.kernel
    code, lines = kernel.instructions, (kernel.text or "").split("\n")
    return {
        "name": printable(listing.name),
        "lines": [instruction.line for instruction in code],
        "texts": [printable(instruction.text) for instruction in code],
        "comments": [printable(_comment(instruction, lines)) for instruction in code],
        "sources": [printable(str(instruction.source or "")) for instruction in code],
        "isWait": [int(instruction.wait is not None) for instruction in code],
        "hits": listing.hits.round(2).tolist(),
        "columns": [
            {"name": name, "cycles": cycles.round(1).tolist()} for name, cycles in listing.cycles.items()
        ],
        "loops": listing.loops,
        "costliest": [{"index": index, "share": share} for index, share in listing.costliest.items()],
        "loosest": listing.loosest,
        "remarks": {index: list(map(printable, remarks)) for index, remarks in listing.remarks.items()},
        "findings": listing.findings,
        "needs": listing.needs,
        "partners": listing.partners,
        "changes": listing.changes,
        "opensAt": listing.opens_at,
    }


def _comment(instruction: Instruction, lines: list[str]) -> str:
    """What follows `;` on its line. `//` is left out, as a disassembler puts the encoding there."""
    if instruction.expanded or not 0 < instruction.line <= len(lines):
        return ""
    return shorten(lines[instruction.line - 1].partition(";")[2].strip(), _MOST_CHARACTERS)
