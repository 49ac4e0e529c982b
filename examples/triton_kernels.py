"""A matmul and causal attention in Triton, each with twenty configurations and a problem to rank them on."""

import itertools

import triton
import triton.language as tl

MATMUL_CONFIGS = [
    triton.Config({"BM": bm, "BN": bn, "BK": bk}, num_warps=warps, num_stages=stages)
    for (bm, bn, warps), bk, stages in itertools.product(
        [(64, 64, 4), (128, 64, 4), (128, 128, 4), (256, 128, 8), (256, 256, 8)], [32, 64], [2, 3]
    )
]
MATMUL_ARGS = {"a": "*fp16", "b": "*fp16", "c": "*fp16", "M": 4096, "N": 4096, "K": 4096}


def matmul_grid(meta):
    return (triton.cdiv(meta["M"], meta["BM"]) * triton.cdiv(meta["N"], meta["BN"]),)


@triton.autotune(MATMUL_CONFIGS, key=["M", "N", "K"])
@triton.jit
def matmul(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    """c[M, N] = a[M, K] @ b[N, K].T, for sizes that are multiples of the tile."""
    tiles_across = N // BN
    rows = tl.program_id(0) // tiles_across * BM + tl.arange(0, BM)
    columns = tl.program_id(0) % tiles_across * BN + tl.arange(0, BN)
    depth = tl.arange(0, BK)
    a_offsets = rows[:, None] * K + depth[None, :]
    b_offsets = columns[None, :] * K + depth[:, None]
    total = tl.zeros((BM, BN), tl.float32)
    for _ in range(K // BK):
        total = tl.dot(tl.load(a + a_offsets), tl.load(b + b_offsets), total)
        a += BK
        b += BK
    tl.store(c + rows[:, None] * N + columns[None, :], total.to(tl.float16))


ATTENTION_CONFIGS = [
    triton.Config({"BM": bm, "BN": bn}, num_warps=warps, num_stages=stages)
    for (bm, warps), bn, stages in itertools.product(
        [(64, 2), (64, 4), (128, 4), (128, 8), (256, 8)], [32, 64], [1, 2]
    )
]
ATTENTION_ARGS = {
    **dict.fromkeys(["q", "k", "v", "out"], "*fp16"),
    "heads": 32,
    "length": 2048,
    "scale": 0.18,
    "D": 64,
}


def attention_grid(meta):
    return (triton.cdiv(meta["length"], meta["BM"]), meta["heads"])


@triton.autotune(ATTENTION_CONFIGS, key=["length", "D"])
@triton.jit
def attention(q, k, v, out, heads, length, scale, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
    """Tensors are [heads, length, D]. A query sees the keys up to its own, so later blocks take longer."""
    head = tl.program_id(1) * length * D
    queries = tl.program_id(0) * BM + tl.arange(0, BM)
    width = tl.arange(0, D)
    own = head + queries[:, None] * D + width[None, :]
    query = tl.load(q + own)
    peak = tl.full((BM,), -1e30, tl.float32)
    mass = tl.zeros((BM,), tl.float32)
    total = tl.zeros((BM, D), tl.float32)
    for start in range(0, (tl.program_id(0) + 1) * BM, BN):
        keys = start + tl.arange(0, BN)
        score = tl.dot(query, tl.load(k + head + keys[None, :] * D + width[:, None])) * scale
        score = tl.where(keys[None, :] <= queries[:, None], score, -1e30)
        new_peak = tl.maximum(peak, tl.max(score, 1))
        weight = tl.exp2(score - new_peak[:, None])
        shrink = tl.exp2(peak - new_peak)
        mass = mass * shrink + tl.sum(weight, 1)
        value = tl.load(v + head + keys[:, None] * D + width[None, :])
        total = tl.dot(weight.to(tl.float16), value, total * shrink[:, None])
        peak = new_peak
    tl.store(out + own, (total / mass[:, None]).to(tl.float16))
