import numpy as np

from waitsim.sim.advice.tile_order import better_order
from waitsim.sim.execute.grid import GridWalk

LINES = {0: 1.0, 1: 1.0}


def gemm(rows, columns):
    ids = np.arange(rows * columns)
    offsets = {0: ids // columns * 4096, 1: ids % columns * 4096}
    everyone = ids >= 0
    runs = dict.fromkeys(offsets, everyone)
    return GridWalk(ids, len(ids), np.ones(len(ids)), offsets, runs, everyone, np.zeros_like(ids))


def test_each_xcd_gets_a_square_of_tiles_and_that_is_not_improved_on():
    order = better_order(gemm(8, 128), LINES, xcds=8, concurrent=128)
    assert sorted(order.tiles) == list(range(1024))
    reordered = order.applied_to(gemm(8, 128))
    first_on_xcd = slice(0, 128, 8)
    assert [len(set(reordered.offsets[load][first_on_xcd])) for load in LINES] == [4, 4]
    assert better_order(reordered, LINES, xcds=8, concurrent=128) is None
