"""Whether a capture shows the kernel at work."""

from __future__ import annotations

import numpy as np

from waitsim.traces.records import Capture


def left_early(capture: Capture) -> bool:
    ran = capture.row_hits() if capture.waves else np.array([row.hits for row in capture.listing])
    return 0 < np.count_nonzero(ran) < 0.02 * len(ran)
