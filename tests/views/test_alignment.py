"""The rows of the page's listing."""

import random

from waitsim.sim.asm.reader import parse_kernel
from waitsim.views.timeline.alignment import aligned, is_changed, labels_of


def kernel(lines):
    return parse_kernel("\n".join([*lines, "s_endpgm"]), "k.s")


def test_every_instruction_of_both_sides_is_listed_once_and_in_order():
    chance = random.Random(0)
    choices = ["s_nop 0", "s_nop 1", "v_mov_b32 v1, v0", "v_mov_b32 v2, v0", "s_barrier"]
    for _ in range(200):
        sides = [kernel(chance.choices(choices, k=chance.randrange(8))) for _ in "ab"]
        for side, listed in zip(sides, zip(*aligned(*sides), strict=True), strict=True):
            assert [index for index in listed if index is not None] == list(range(len(side.instructions)))


def test_other_registers_face_each_other_and_other_labels_are_no_change():
    a = kernel(["top:", "v_mov_b32 v1, v0", "s_cbranch_scc1 top"])
    b = kernel(["again:", "s_nop 0", "v_mov_b32 v2, v0", "s_cbranch_scc1 again"])
    pairs = aligned(a, b)
    assert pairs == [(None, 0), (0, 1), (1, 2), (2, 3)]
    assert [is_changed(a, b, pair) for pair in pairs] == [True, True, False, False]


def test_labels_are_kept_but_not_the_debuggers():
    lines = ["s_nop 0", ".Ltmp3:", "s_nop 0", ".LBB0_1: ; the loop", "s_cbranch_scc1 .LBB0_1", "s_branch 0"]
    assert labels_of(kernel(lines)) == {2: ".LBB0_1:", 4: "(from line 6)"}
