"""Whether a capture shows the kernel at work."""

from __future__ import annotations

import re

import numpy as np
from numpy.typing import NDArray

from waitsim.traces.records import Capture

_MATRIX = re.compile(r"v_(mfma|smfmac)")
_OUTPUT = re.compile(r"(global|buffer|tbuffer|flat|s|s_buffer)_(store|atomic)")
LEFT_EARLY = (
    "every traced wave left early, without doing the kernel's work: the workgroups on the traced CU had "
    "nothing to do; use a larger problem, another CU (--att-target-cu) or more shader engines "
    "(--att-shader-engine-mask 0x11111111)"
)


def left_early(capture: Capture) -> bool:
    """No matrix instruction ran, and the waves skipped most rows and every store, or nearly all of a GEMM.

    A small share of rows alone says nothing: library GEMMs are mostly code for edge cases.
    """
    if not all(wave.complete for wave in capture.waves):
        return False
    ran = (capture.row_hits() if capture.waves else np.array([row.hits for row in capture.listing])) > 0
    if not ran.any():
        return False
    function = np.cumsum([row.symbol is not None for row in capture.listing])
    entered = np.isin(function, function[ran]) & [row.is_instruction for row in capture.listing]
    share = np.count_nonzero(ran) / np.count_nonzero(entered | ran)
    matrix, output = _rows_of(capture, _MATRIX) & entered, _rows_of(capture, _OUTPUT) & entered
    if (matrix & ran).any():
        return False
    return bool((share < 0.5 and not (output & ran).any()) or (share < 0.1 and matrix.any()))


def _rows_of(capture: Capture, kind: re.Pattern[str]) -> NDArray[np.bool_]:
    return np.array([kind.match(row.text) is not None for row in capture.listing])
