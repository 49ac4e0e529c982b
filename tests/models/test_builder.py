import re

import numpy as np
import pytest
from schedule_emulator import launch

import waitsim
from waitsim import ScheduleBuilder, WaitsimError
from waitsim.models.interlocks import missing_wait_states, register_waits
from waitsim.sim.asm.reader import parse_kernel


def operands(slots, **options):
    s = ScheduleBuilder("ring", trips=7, grid=(1, 2), **options)
    a, b = s.buffer("a", 64, 32, slots=slots), s.buffer("b", 64, 32, slots=slots)
    return s, s.accumulator("c", a, b)


def ring(order="wait barrier load read mfma", slots=3, ahead=2):
    s, c = operands(slots)
    for tile in range(ahead):
        s.load(tile)
    for i in s.loop(peel=ahead):
        for step in order.split():
            arguments = {"load": [i + ahead], "read": [i], "mfma": [i]}.get(step, [])
            getattr(s, step)(*arguments)
    s.store(c)
    return s


def vmcnts(kernel):
    return [int(count) for count in re.findall(r"s_waitcnt.*vmcnt\((\d+)\)", kernel.text)]


def test_the_proof_picks_the_counts_and_the_kernel_multiplies():
    builder = ring()
    counted = waitsim.emit(builder)
    # A tile is one load of each operand. The last trip has none after its own.
    assert (counted.verdict, vmcnts(counted)) == ("safe", [2, 2, 0])
    assert set(vmcnts(waitsim.emit(builder, waits="conservative"))) == {0}
    a, b = np.random.default_rng(0).integers(0, 8, (2, 128, 7 * 32)).astype(np.float16)
    c = np.zeros((64, 128), np.float32)
    launch(counted.text, a=a[:64], b=b, c=c)
    np.testing.assert_array_equal(c, a[:64].astype(float) @ b.T)
    assert waitsim.simulate(counted).cycles > 0


def gated(gpu="gfx950", shared="lhs", rows=64, **second):
    """Two products of one operand: the first buffer's for "lhs", and else the last's."""
    s = ScheduleBuilder("gated", gpu=gpu, trips=3, grid=(2, 2))
    if shared == "lhs":
        a, b, other = s.buffer("a", 64, 32), s.buffer("b", 64, 32), s.buffer("other", rows, 32)
        products = s.accumulator("c", a, b), s.accumulator("d", a, other, **second)
    else:
        a, other = s.buffer("a", 64, 32), s.buffer("other", rows, 32, axis="x")
        b = s.buffer("b", 64, 32, load="registers", transposed=True)
        products = s.accumulator("c", a, b), s.accumulator("d", other, b, **second)
    for i in s.loop():
        s.barrier()
        s.load(i)
        s.write(i)
        s.wait()
        s.barrier()
        s.read(i)
        s.mfma(i)
    for product in products:
        s.store(product)
    return s


@pytest.mark.parametrize(("gpu", "shared"), [("gfx950", "lhs"), ("gfx942", "rhs")])
def test_two_accumulators_share_an_operand(gpu, shared):
    kernel = waitsim.emit(gated(gpu, shared, rows=128))
    assert kernel.verdict == "safe"
    random = np.random.default_rng(0)
    a, b, other = (random.integers(0, 8, (rows, 96)).astype(np.float16) for rows in (128, 128, 256))
    lhs, rhs = (a, other) if shared == "lhs" else (other, b)
    c, d = np.zeros((128, 128), np.float32), np.zeros((len(lhs), len(rhs)), np.float32)
    launch(kernel.text, a=a, b=b if shared == "lhs" else b.T.copy(), other=other, c=c, d=d)
    np.testing.assert_array_equal(c, a.astype(float) @ b.T)
    np.testing.assert_array_equal(d, lhs.astype(float) @ rhs.T)


def test_a_shared_operand_is_read_once():
    text = waitsim.emit(gated()).text
    # A wave has one 32x32 block of each product, and a tile is two steps of one read for each operand.
    assert (text.count("ds_read"), text.count("v_mfma")) == (3 * 2, 2 * 2)


@pytest.mark.parametrize("second", [{"mfma": 16}, {"rows": 32}])
def test_accumulators_that_share_are_split_alike(second):
    with pytest.raises(WaitsimError, match="among 2x2 waves, in blocks of 32x32"):
        gated(**second)


@pytest.mark.parametrize(
    ("order", "kind"),
    [
        ("barrier wait load read mfma", "lds-raw"),  # the wait covers only the wave's own part
        ("wait load read mfma", "lds-"),
        ("load wait barrier read mfma", "lds-war"),  # the slot of tile i-1 may still be read
    ],
)
def test_a_race_is_unsafe(order, kind):
    kernel = waitsim.emit(ring(order))
    assert kernel.verdict == "unsafe"
    assert kind in kernel.reason


@pytest.mark.parametrize(
    ("builder", "reason"),
    [
        (
            lambda: ring("wait barrier read mfma barrier load", 1, 0),
            "read of tile 0 comes before it is in the LDS slot",
        ),
        (
            lambda: ring("barrier load wait barrier read mfma", 2, 2),
            "tile 2 refills the LDS slot of b before",
        ),
        (lambda: ring("wait barrier load mfma read"), "mfma of tile 0 comes before it is in the fragments"),
    ],
)
def test_the_wrong_tile_is_unsafe_even_without_a_race(builder, reason):
    kernel = waitsim.emit(builder())
    assert kernel.verdict == "unsafe"
    assert reason in kernel.reason
    assert "Wrong order" in kernel.text


def test_other_work_takes_time():
    def cycles(count):
        s = ScheduleBuilder(waves=1, trips=10)
        for _ in s.loop():
            s.valu(count)
        return waitsim.simulate(waitsim.emit(s), workgroups_per_cu=1).cycles

    assert cycles(30) - cycles(10) == 10 * 20 * 4


def loop_twice(s, c):
    list(s.loop())
    list(s.loop())


def leave_early(s, c):
    next(s.loop())
    waitsim.emit(s)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (loop_twice, "one loop"),
        (leave_early, "left early"),
        (lambda s, c: [s.mfma(i) for i in list(s.loop())], "no tile is left"),
        (lambda s, c: s.buffer("a", 64, 32), "'a' is taken"),
        (lambda s, c: s.buffer("x\n\ts_trap", 64, 32), "cannot be a name"),
        (lambda s, c: s.buffer("x", 64, 24), "power of two"),
        (lambda s, c: s.buffer("x", 64, 32, load="register_"), "did you mean 'registers'"),
        (lambda s, c: s.read(0, s.buffer("x", 64, 32)), "for an accumulator"),
        (lambda s, c: s.read(0, step=2), "step=2 must be from 0 to 1"),
        (lambda s, c: s.load(c), "is not a whole number"),
        (lambda s, c: s.load(0, c), "buffers of this builder"),
        (lambda s, c: s.wait("vmcount"), "did you mean 'vmcnt'"),
        (lambda s, c: waitsim.emit(s, stages=3), "only waits and output"),
        (lambda s, c: ScheduleBuilder(gpu="gfx90a"), "gfx942 and gfx950"),
    ],
)
def test_misuse_is_explained(misuse, message):
    with pytest.raises(WaitsimError, match=message):
        misuse(*operands(2))


def code_of(*lines):
    return parse_kernel("\n".join([*lines, "s_endpgm"]), "snippet", arch="gfx950").instructions


MFMA = "v_mfma_f32_32x32x16_f16 v[0:15], v[16:19], v[20:23], v[0:15]"


@pytest.mark.parametrize(
    ("lines", "missing"),
    [
        (["s_mov_b32 m0, s4", "global_load_lds_dword v[0:1], off"], {2: 1}),
        (["s_mov_b32 m0, s4", "s_waitcnt lgkmcnt(0)", "global_load_lds_dword v[0:1], off"], {3: 1}),
        (["s_mov_b32 m0, s4", "s_nop 0", "global_load_lds_dword v[0:1], off"], {}),
        (["v_readfirstlane_b32 s4, v0", "s_nop 1", "buffer_load_dword v1, v0, s[0:3], s4 offen"], {3: 3}),
        (["v_cmp_gt_u32 vcc, 4, v0", "v_cndmask_b32 v1, v1, v2, vcc"], {2: 2}),
        (["v_exp_f32 v1, v1", "v_add_f32 v2, v1, v1"], {2: 1}),
        (["v_mov_b32 v16, 0", MFMA], {2: 2}),
        ([MFMA, MFMA], {}),
        ([MFMA, "v_mul_f32 v30, v0, v0"], {2: 12}),
        (["top:", "v_mul_f32 v30, v0, v0", "s_nop 1", MFMA, "s_cbranch_scc1 top"], {2: 11}),
        (["global_store_dwordx4 v[0:1], v[4:7], off", "v_mov_b32 v4, 0"], {2: 2}),
    ],
)
def test_wait_states(lines, missing):
    assert (
        missing_wait_states(parse_kernel("\n".join([*lines, "s_endpgm"]), "test", arch="gfx950")) == missing
    )


def test_a_load_from_the_trip_before_gets_its_wait():
    code = code_of("top:", "v_add_f32 v2, v1, v2", "ds_read_b32 v1, v0", "s_cbranch_scc1 top")
    assert {line: str(wait) for line, wait in register_waits(code).items()} == {2: "lgkmcnt(0)"}
