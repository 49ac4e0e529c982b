"""Whether a capture shows the kernel at work."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_MATRIX = re.compile(r"v_(mfma|smfmac)")
_OUTPUT = re.compile(r"(global|buffer|tbuffer|flat|s|s_buffer)_(store|atomic)")
LEFT_EARLY = (
    "every traced wave left early, without doing the kernel's work: the workgroups on the traced CU had "
    "nothing to do; use a larger problem, another CU (--att-target-cu) or more shader engines "
    "(--att-shader-engine-mask 0x11111111)"
)


def left_early(texts: Sequence[str], ran: NDArray[np.bool_], entered: NDArray[np.bool_]) -> bool:
    """No matrix instruction ran, and the waves skipped most rows and every store, or nearly all of a GEMM.

    A small share of rows alone says nothing: library GEMMs are mostly code for edge cases.
    The arguments are by row; `entered` marks the instructions of the functions in which a row ran.
    """
    share = np.count_nonzero(ran) / np.count_nonzero(entered | ran)
    matrix, output = _rows_of(texts, _MATRIX) & entered, _rows_of(texts, _OUTPUT) & entered
    if (matrix & ran).any():
        return False
    return bool((share < 0.5 and not (output & ran).any()) or (share < 0.1 and matrix.any()))


def _rows_of(texts: Sequence[str], kind: re.Pattern[str]) -> NDArray[np.bool_]:
    return np.array([kind.match(text) is not None for text in texts])
