"""Moved kernels compute the same values, and do not race. bench/moves.py runs more of them."""

from collections import Counter

from oracle.moves import trial


def test_no_allowed_move_changes_what_a_kernel_computes():
    results = [trial(seed) for seed in range(1, 16)]
    assert [fault for faults, _ in results for fault in faults] == []
    tally = sum((tally for _, tally in results), Counter())
    assert tally["allowed"] > 30 and tally["with new counts"] > 5 and tally["refused and broken"] > 4
