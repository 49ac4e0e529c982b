"""The control-flow graph and the slicer, on snippets worked out by hand. Numbers are instruction indices."""

import pytest

from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.slicing import address_inputs, slice_for
from waitsim.sim.proof.explore.lds_slice import LdsSlice


def graph(text, **options):
    return ControlFlowGraph(parse_kernel(text.replace(" | ", "\n"), "snippet.s", arch="gfx942"), **options)


@pytest.mark.parametrize("inline_calls", [False, True])
def test_nested_loops_and_a_diamond(inline_calls):
    cfg = graph(
        "outer: s_nop 0 | inner: s_cbranch_vccz skip | s_nop 0 | skip: s_cbranch_scc0 inner"
        " | s_cbranch_scc1 outer | s_endpgm",
        inline_calls=inline_calls,
    )
    assert cfg.loops == {0: {0, 1, 2, 3, 4}, 1: {1, 2, 3}}
    assert [block.id for block in cfg.blocks[1].successors] == [2, 3]
    assert cfg.blocks[2].loops == (0, 1)
    assert cfg.reconvergence(cfg.blocks[1]) is cfg.blocks[3]


def test_a_barrier_on_one_side_prevents_reconvergence():
    cfg = graph("s_cbranch_vccz skip | s_barrier | skip: s_barrier | s_endpgm", inline_calls=True)
    assert cfg.reconvergence(cfg.entry) is None


CALL = "s_call_b64 s[30:31], function"
FUNCTION = "s_endpgm | function: v_mov_b32 v1, 8 | s_setpc_b64 s[30:31]"


def test_inlining_copies_a_function_for_each_call():
    text = f"{CALL} | {CALL} | {FUNCTION}"
    assert [block.start for block in graph(text).blocks.values()] == [0, 1, 2, 3]
    inlined = graph(text, inline_calls=True).order
    assert [(block.start, block.calls) for block in inlined] == [
        (0, ()),
        (3, (0,)),
        (1, ()),
        (3, (1,)),
        (2, ()),
    ]


NARROW, RESTORE, READ = "s_and_saveexec_b64 s[2:3], vcc", "s_or_b64 exec, exec, s[2:3]", "ds_read_b32 v2, v1"


@pytest.mark.parametrize(
    ("between", "is_needed"),
    [
        (f"v_mov_b32 v1, 8 | {READ} | s_endpgm", False),
        (f"{NARROW} | v_mov_b32 v1, 8 | {RESTORE} | {READ} | s_endpgm", True),
        (f"{NARROW} | {RESTORE} | v_mov_b32 v1, 8 | {READ} | s_endpgm", False),
        (f"{NARROW} | s_or_b64 exec, exec, s[4:5] | v_mov_b32 v1, 8 | {RESTORE} | {READ} | s_endpgm", True),
        # The function's write is partial at one call, and full at the other.
        (f"{NARROW} | {CALL} | {RESTORE} | {READ} | {CALL} | {FUNCTION}", True),
    ],
)
def test_a_write_under_a_partial_exec_keeps_the_earlier_one_in_both_slices(between, is_needed):
    text = f"v_mov_b32 v1, 4 | {between}"
    inlined = graph(text, inline_calls=True)
    assert (0 in slice_for(graph(text), address_inputs)) == is_needed
    assert any(step.index == 0 for step in LdsSlice(inlined, {}).steps[inlined.entry]) == is_needed
