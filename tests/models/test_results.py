"""Generated kernels compute the right numbers, within their arrays, when emulated."""

import re

import numpy as np
import pytest
from schedule_emulator import launch

from waitsim.models import catalog
from waitsim.models.source import Waits
from waitsim.sim.target.machine import load_machine

GPUS = ["gfx942", "gfx950"]


def text_of(family, gpu, words):
    machine = load_machine(gpu)
    schedule = catalog.choose(catalog.find_family(family), dict(w.split("=") for w in words.split()), machine)
    source = catalog.build(schedule, machine)
    assert not source.mistakes
    return schedule, source.text(Waits.CONSERVATIVE)


def encode(values, dtype):
    if dtype == "bf16":
        return (values.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16)
    if dtype == "fp4":
        return (values[:, ::2] | values[:, 1::2] << 4).astype(np.uint8)
    return np.ascontiguousarray(values, {"f16": np.float16, "f32": np.float32}.get(dtype, np.int8))


def check_gemm(gpu, words, trips=(None,)):
    gemm, text = text_of("gemm", gpu, words)
    random = np.random.default_rng(0)
    a, b = random.integers(0, 8, (gemm.m, gemm.k)), random.integers(0, 8, (gemm.n, gemm.k))
    for count in trips:
        c = np.full((gemm.m, gemm.n), -1, np.int32 if gemm.dtype == "i8" else np.float32)
        arrays = {"a": encode(a, gemm.dtype), "b": encode(b.T if gemm.rhs == "kn" else b, gemm.dtype), "c": c}
        launch(text, **arrays, **({} if count is None else {"trips": count}))
        k = gemm.k if count is None else count * gemm.tile[2]
        np.testing.assert_array_equal(c, a[:, :k] @ b[:, :k].T, f"{count} trips")


SMALL = "tile=32x32x32 m=32 n=32 waves=2"
PIPELINES = [
    "load=direct stages=1",
    "load=direct stages=2 hoist=on",
    "load=direct stages=3",
    "load=direct stages=4 prefetch=on",
    "load=direct stages=2 buffers=3 hoist=on",
    "load=direct stages=3 ping_pong=on",
    "load=registers stages=1",
    "load=registers stages=1 prefetch=on",
    "load=registers stages=1 share_lds=on",
    "load=registers stages=2",
    "load=registers stages=2 buffers=2",
    "load=registers stages=2 ping_pong=on",
    "load=registers stages=3 prefetch=on",
    "load=registers stages=3 buffers=2",
    "load=registers stages=4 hoist=on",
    "load=registers stages=4 buffers=3 hoist=on",
    "load=registers stages=4 buffers=2 ping_pong=on",
]


@pytest.mark.parametrize("epilogue", ["peeled", "predicated"])
@pytest.mark.parametrize("pipeline", PIPELINES)
def test_every_trip_count_is_right_when_known_only_at_run_time(pipeline, epilogue):
    check_gemm(
        "gfx950", f"{SMALL} k=224 trip_count=runtime epilogue={epilogue} {pipeline}", (0, 1, 2, 3, 4, 7)
    )


@pytest.mark.parametrize("epilogue", ["peeled", "predicated"])
@pytest.mark.parametrize("pipeline", PIPELINES)
def test_fixed_trip_counts_shorter_and_longer_than_the_pipeline(pipeline, epilogue):
    for k in (32, 64, 256):
        check_gemm("gfx942", f"{SMALL} k={k} epilogue={epilogue} {pipeline}")


@pytest.mark.parametrize("gpu", GPUS)
@pytest.mark.parametrize(
    "words",
    [
        "tile=64x64x64 m=128 n=192",
        "tile=96x64x32 m=96 n=64 load=registers",
        "tile=64x64x64 m=64 n=64 lds=padded",
        "tile=64x64x32 m=64 n=64 lds=padded pad=8 load=registers mfma=16",
        "tile=64x64x16 m=64 n=64 lds=plain mfma=16",
        "tile=64x128x32 m=64 n=256 rhs=kn",
        "tile=64x128x32 m=64 n=128 rhs=kn mfma=16 load=registers lds=padded pad=8 prefetch=on",
        "tile=64x64x128 m=64 n=64 load=registers ping_pong=on waves=4",
        "tile=64x64x64 m=64 n=64 ping_pong=on",
        "tile=64x64x32 m=64 n=64 dtype=bf16",
        "tile=64x64x16 m=64 n=64 dtype=f32",
        "tile=64x64x64 m=64 n=64 dtype=i8",
        "tile=64x64x128 m=64 n=64 dtype=fp8 mfma=16",
        "tile=64x64x32 m=64 n=64 dtype=bf8",
        "tile=64x64x32 m=64 n=64 load=registers stages=3 buffers=2 order=sync-load-write-read-mfma",
    ],
)
def test_gemm_shapes_layouts_and_types(gpu, words):
    check_gemm(gpu, f"k=256 {words}")


def test_the_triple_buffer():
    check_gemm("gfx942", "preset=triple_buffer m=32 n=64 k=80")
    check_gemm("gfx950", "preset=triple_buffer m=128 n=256 k=128")


def test_the_emulator_sees_a_slot_that_does_not_rotate():
    _, text = text_of("gemm", "gfx950", f"{SMALL} k=256 stages=3")
    a, c = (
        np.random.default_rng(0).integers(0, 8, (32, 256)).astype(np.float16),
        np.zeros((32, 32), np.float32),
    )
    launch(re.sub(r"s_min_u32 (s\d+), .*", r"s_mov_b32 \1, 0", text), a=a, b=a, c=c)
    assert not np.array_equal(c, a.astype(float) @ a.T)


def test_gemm_in_fp4_and_past_the_reach_of_a_ds_offset():
    check_gemm("gfx950", "tile=64x64x128 m=64 n=64 k=256 dtype=fp4")
    check_gemm("gfx950", "tile=128x128x64 m=128 n=128 k=384 stages=5 buffers=5 load=registers")


@pytest.mark.parametrize("gpu", GPUS)
@pytest.mark.parametrize(
    "words",
    [
        "v=in_place",
        "v=phased heads=2 seq=128 head_dim=64 v_tile=32 tile=64x32",
        "v=phased sink=on barriers=back_to_back tile=128x64 seq=128 head_dim=32",
        "v=phased scratch=65536",
    ],
)
def test_attention(gpu, words):
    attention, text = text_of("attention", gpu, f"tile=64x32 waves=2 seq=64 heads=1 {words}")
    shape = (attention.heads, attention.seq, attention.head_dim)
    q, k, v = np.random.default_rng(0).normal(size=(3, *shape)).astype(np.float16)
    o = np.zeros(shape, np.float32).swapaxes(1, 2).copy()
    launch(text, q=q, k=k, v=np.ascontiguousarray(v.swapaxes(1, 2)), o=o)
    weights = np.exp(q.astype(float) @ k.astype(float).swapaxes(1, 2) / attention.head_dim**0.5)
    np.testing.assert_allclose(o.swapaxes(1, 2), weights @ v / weights.sum(2, keepdims=True), atol=2e-3)


@pytest.mark.parametrize("form", ["tree", "branchless"])
@pytest.mark.parametrize(("threads", "values"), [(2, 1), (4, 2), (8, 4), (16, 8), (64, 4)])
def test_reduction(form, threads, values):
    _, text = text_of(
        "reduction", "gfx942", f"form={form} threads={threads} values={values} rounds=3 workgroups=2"
    )
    vector = min(4, values)
    partials = np.random.default_rng(0).integers(0, 9, (2, values // vector, threads, 256 // threads, vector))
    sums = np.zeros(partials.shape, np.float32)
    launch(text, partials=partials.astype(np.float32), sums=sums)
    # Each round adds the partial values to the round before, which starts as their mean.
    np.testing.assert_array_equal(
        sums, np.broadcast_to(partials.sum(2, keepdims=True) * (3 + 1 / threads), sums.shape)
    )


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("load", ["registers", "registers lds=strided", "direct16", "direct4"])
@pytest.mark.parametrize("row_bytes", [16, 48, 256, 784])
def test_embedding_with_short_rows_and_a_ragged_last_trip(load, row_bytes, weighted):
    words = f"load={load} row_bytes={row_bytes} weighted={weighted}"
    _, text = text_of("embedding", "gfx950", f"{words} pooling=6 bags=2 waves=2 batch=8 table_rows=32")
    random = np.random.default_rng(0)
    table = random.integers(1, 9, (32, row_bytes // 2)).astype(np.float16)
    indices = random.integers(0, 32, (8, 8), np.int32)
    weights = random.integers(1, 4, (8, 8)).astype(np.float32) if weighted else np.ones((8, 8))
    sums = np.zeros((8, 128 if row_bytes <= 256 else 512), np.float32)
    arrays = {"table": table, "zeros": np.zeros(16, np.uint8), "indices": indices, "sums": sums}
    launch(text, **arrays, **({"weights": weights} if weighted else {}))
    expected = (table[indices[:, :6]] * weights[:, :6, None]).sum(1)
    np.testing.assert_array_equal(sums[:, : row_bytes // 2], expected)
