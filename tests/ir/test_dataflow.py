"""The worklist solver, on graphs small enough to solve by hand."""

import operator

import pytest

from waitsim.sim.ir.dataflow import bits_of, members_of, reachable, solve

# A diamond inside a loop, and a node that nothing reaches.
EDGES = {0: [1], 1: [2, 3], 2: [4], 3: [4], 4: [1, 5], 5: [], 6: [5]}


def with_own_bit(node, bits):
    return bits | 1 << node


@pytest.mark.parametrize("priority", [None, int, operator.neg])
def test_a_union_goes_round_the_loop_and_an_intersection_gives_dominators(priority):
    may, must = (solve({0: 0}, with_own_bit, EDGES.get, op, priority) for op in (operator.or_, operator.and_))
    assert may == {0: 0} | dict.fromkeys(range(1, 6), bits_of(range(5)))
    dominators = {node: list(members_of(bits)) for node, bits in must.items()}
    assert dominators == {0: [], 1: [0], 2: [0, 1], 3: [0, 1], 4: [0, 1], 5: [0, 1, 4]}


def test_the_last_transfer_of_a_node_sees_its_final_state():
    seen = {}

    def transfer(node, bits):
        seen[node] = bits
        return with_own_bit(node, bits)

    assert solve({0: 0}, transfer, EDGES.get, operator.or_) == seen


def test_reachable():
    assert reachable([3], EDGES.get) == {1, 2, 3, 4, 5}
