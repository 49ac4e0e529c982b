"""Triton and Gluon kernels whose constants switch one fault on and off. Sizes are multiples of the tile."""
import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd.cdna3 import mfma


@triton.jit
def gemm(A, B, C, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, GROUP: tl.constexpr):
    # C[M,N] = A[M,K] * B[N,K]^T. With GROUP, each XCD takes a block of tiles, GROUP rows at a time.
    tile, across = tl.program_id(0), N // BN
    if GROUP:
        tile = tile % 8 * (M // BM * across // 8) + tile // 8
        m, n = tile // (GROUP * across) * GROUP + tile % GROUP, tile % (GROUP * across) // GROUP
    else:
        m, n = tile // across, tile % across
    rows, cols, ks = m * BM + tl.arange(0, BM), n * BN + tl.arange(0, BN), tl.arange(0, BK)
    a_off = rows[:, None] * K + ks[None, :]
    b_off = cols[None, :] * K + ks[:, None]
    total = tl.zeros((BM, BN), tl.float32)
    for _ in range(K // BK):
        a = tl.load(A + a_off)
        b = tl.load(B + b_off)
        total = tl.dot(a, b, total)
        A += BK
        B += BK
    tl.store(C + rows[:, None] * N + cols[None, :], total.to(tl.float16))


@triton.jit
def attention(Q, K, V, O, seq, BM: tl.constexpr, BN: tl.constexpr, D: tl.constexpr, EARLY_V: tl.constexpr):
    # Non-causal forward pass; tensors are [head, seq, D].
    head = tl.program_id(1) * seq * D
    d, keys = tl.arange(0, D), tl.arange(0, BN)
    q_off = head + (tl.program_id(0) * BM + tl.arange(0, BM))[:, None] * D + d[None, :]
    q = tl.load(Q + q_off)
    K += head
    V += head
    peak = tl.full((BM,), -1e30, tl.float32)
    mass = tl.zeros((BM,), tl.float32)
    out = tl.zeros((BM, D), tl.float32)
    for _ in range(seq // BN):
        k = tl.load(K + keys[None, :] * D + d[:, None])
        if EARLY_V:
            v = tl.load(V + keys[:, None] * D + d[None, :])
        score = tl.dot(q, k)
        new_peak = tl.maximum(peak, tl.max(score, 1))
        weight = tl.exp2(score - new_peak[:, None])
        shrink = tl.exp2(peak - new_peak)
        mass = mass * shrink + tl.sum(weight, 1)
        if not EARLY_V:
            v = tl.load(V + keys[:, None] * D + d[None, :])
        out = tl.dot(weight.to(tl.float16), v, out * shrink[:, None])
        peak = new_peak
        K += BN * D
        V += BN * D
    tl.store(O + q_off, (out / mass[:, None]).to(tl.float16))


@gluon.jit
def staged_gemm(A, B, C, N, K, PHASES: gl.constexpr):
    # 128x128x64 tiles through LDS, whose rows are swizzled over PHASES phases.
    a_lay: gl.constexpr = gl.BlockedLayout([1, 8], [8, 8], [4, 1], [1, 0])
    b_lay: gl.constexpr = gl.BlockedLayout([8, 1], [8, 8], [1, 4], [0, 1])
    acc_lay: gl.constexpr = gl.amd.AMDMFMALayout(3, [32, 32, 8], True, [2, 2])
    a_tile = gl.allocate_shared_memory(gl.float16, [128, 64], gl.SwizzledSharedLayout(8, 1, PHASES, [1, 0]))
    b_tile = gl.allocate_shared_memory(gl.float16, [64, 128], gl.SwizzledSharedLayout(8, 1, PHASES, [0, 1]))
    m0, n0 = gl.program_id(1) * 128, gl.program_id(0) * 128
    a_off = ((m0 + gl.arange(0, 128, gl.SliceLayout(1, a_lay)))[:, None] * K
             + gl.arange(0, 64, gl.SliceLayout(0, a_lay))[None, :])
    b_off = ((n0 + gl.arange(0, 128, gl.SliceLayout(0, b_lay)))[None, :] * K
             + gl.arange(0, 64, gl.SliceLayout(1, b_lay))[:, None])
    total = gl.zeros((128, 128), gl.float32, acc_lay)
    for k in range(0, K, 64):
        a_tile.store(gl.load(A + k + a_off))
        b_tile.store(gl.load(B + k + b_off))
        a = a_tile.load(gl.DotOperandLayout(0, acc_lay, 8))
        b = b_tile.load(gl.DotOperandLayout(1, acc_lay, 8))
        total = mfma(a, b, total)
    c_off = ((m0 + gl.arange(0, 128, gl.SliceLayout(1, acc_lay)))[:, None] * N
             + (n0 + gl.arange(0, 128, gl.SliceLayout(0, acc_lay)))[None, :])
    gl.store(C + c_off, total.to(gl.float16))
