"""The layouts that the solver names, against ones worked out by hand and the simulator's own count."""

import numpy as np
import pytest

from waitsim.sim.advice.lds_layout import LaneAccess, LayoutSearch, Padding, Swizzle
from waitsim.sim.execute import banks, values

LANES = np.arange(64)
DWORD = banks.Phases(tuple(LANES // 32), 32, 1)
FOUR_DWORDS = banks.Phases(tuple(LANES // 8), 32, 4)


def access(offsets, phases):
    return LaneAccess(np.asarray(offsets, np.int64), LANES, phases, 1.0)


def simulated_conflicts(offsets, phases):
    first, pattern, *_ = values.from_lanes(offsets.astype(np.uint32))
    return banks.conflict_cycles(phases, first & 3, pattern, values.ALL_LANES)


def test_a_column_of_floats_needs_one_more_float_in_each_row():
    search = LayoutSearch([access(LANES % 32 * 128 + LANES // 32 * 4, DWORD), access(LANES * 4, DWORD)])
    assert search.conflict_cycles == 2 * 31
    assert search.padding() == (Padding(128, 4), 0)
    assert search.swizzle() == (Swizzle(128, 4, 1, 32), 0)


def test_padding_keeps_the_widest_access_aligned():
    search = LayoutSearch(
        [access(LANES % 32 * 128 + LANES // 32 * 4, DWORD), access(LANES * 16, FOUR_DWORDS)]
    )
    padding, left = search.padding()
    assert padding == Padding(128, 16)
    assert left == pytest.approx(3 / 31)  # 32 rows start in 8 banks


def test_rows_shorter_than_the_banks_are_swizzled_in_pairs():
    search = LayoutSearch([access(LANES * 64, FOUR_DWORDS)])
    assert search.swizzle() == (Swizzle(64, 16, 2, 4), 0)


def test_padding_stays_out_of_a_direct_load():
    rows = [access(LANES * 512, FOUR_DWORDS)]
    assert LayoutSearch(rows).padding() == (Padding(512, 16), 0)
    assert LayoutSearch(rows, unbroken_bytes=1024).padding() == (Padding(1024, 16), pytest.approx(1 / 7))


def test_a_broadcast_is_no_conflict():
    search = LayoutSearch([access(LANES // 32 * 128, DWORD)])
    assert (search.conflict_cycles, search.padding(), search.swizzle()) == (0, None, None)


@pytest.mark.parametrize("seed", range(12))
def test_what_a_layout_leaves_is_what_the_simulator_counts(seed):
    random = np.random.default_rng(seed)
    phases, pitch = (DWORD, FOUR_DWORDS)[seed % 2], int(random.choice([64, 128, 192, 256, 384, 1024]))
    rows = int(random.choice([8, 16, 32]))
    width = 4 * phases.dwords
    patterns = [LANES % rows * pitch + LANES // rows * width % pitch, LANES * width]
    search = LayoutSearch([access(offsets, phases) for offsets in patterns])
    assert search.conflict_cycles == sum(simulated_conflicts(offsets, phases) for offsets in patterns) > 0
    found = list(filter(None, (search.padding(), search.swizzle())))
    assert found
    for layout, left in found:
        counted = sum(simulated_conflicts(layout.apply(offsets), phases) for offsets in patterns)
        assert counted == pytest.approx(left * search.conflict_cycles)
        moved = layout.apply(np.arange(0, 32 * pitch, width))
        assert len(set(moved)) == len(moved) and not (moved % width).any()
