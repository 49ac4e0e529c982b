"""realtime.json: the shader clock against a counter of constant rate."""

from __future__ import annotations

import statistics

from waitsim.base.documents import whole
from waitsim.base.errors import WaitsimError
from waitsim.traces.documents import parse_json

REALTIME = "realtime.json"
# Some files give the counter's rate as 0. It is 100 MHz on gfx942 and gfx950 and 25 MHz on gfx90a, and a
# working GPU's clock is plausible with only one of the two.
_COUNTER_HZ = (100_000_000, 25_000_000)
_PLAUSIBLE_MHZ = (100, 3000)
_FEWEST_TICKS = 200  # the counter moves in steps of 4, so a shorter span errs by over 2%


def parse_clock_mhz(data: bytes, path: str) -> float:
    """The mean shader clock from the trace's start to its end, idle time included: the engines' median."""
    document = parse_json(data, path, "record again")
    tables = document if isinstance(document, dict) else {}
    ratios = [ratio for key, pairs in tables.items() if key != "metadata" and (ratio := _ratio(pairs))]
    metadata = tables.get("metadata")
    stated = whole(metadata.get("frequency")) if isinstance(metadata, dict) else None
    for hertz in ((stated,) if stated else _COUNTER_HZ) if ratios else ():
        if _PLAUSIBLE_MHZ[0] <= (mhz := statistics.median(ratios) * hertz / 1e6) <= _PLAUSIBLE_MHZ[1]:
            return round(mhz, 1)
    raise WaitsimError("its pairs of clock readings give no plausible clock", path)


def _ratio(pairs: object) -> float | None:
    """Shader cycles for each tick of the counter. A reading of 0 was not taken."""
    readings = sorted(
        (cycles, ticks)
        for pair in (pairs if isinstance(pairs, list) else ())
        if isinstance(pair, list) and len(pair) == 2
        if (cycles := whole(pair[0])) is not None and (ticks := whole(pair[1]))
    )
    if not readings or (span := readings[-1][1] - readings[0][1]) < _FEWEST_TICKS:
        return None
    return (readings[-1][0] - readings[0][0]) / span
