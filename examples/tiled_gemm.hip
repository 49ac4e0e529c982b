// C[M,N] = A[M,K] * B[N,K]^T in fp16 on MI300X: 128x128 tiles, four waves, one tile of A and of B in LDS.
// `make examples` compiles it twice, with SWIZZLE=0 and with SWIZZLE=1. It needs no ROCm headers.
typedef _Float16 half4 __attribute__((ext_vector_type(4)));
typedef _Float16 half8 __attribute__((ext_vector_type(8)));
typedef float float16 __attribute__((ext_vector_type(16)));
constexpr int TILE = 128, BK = 64;

static inline __attribute__((device)) void syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// The 8 values from column k of a row of tile t. The swizzle XORs the 16-byte chunk's number with row % 8.
#define AT(t, row, k) (*(half8 *)&tile[t][row][(k) ^ SWIZZLE * ((row) % 8 * 8)])

extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) void
tiled_gemm(const _Float16 *__restrict A, const _Float16 *__restrict B, _Float16 *__restrict C, int N, int K) {
  __attribute__((shared, aligned(16))) _Float16 tile[2][TILE][BK];
  unsigned thread = __builtin_amdgcn_workitem_id_x(), lane = thread % 64, wave = thread / 64;
  unsigned m0 = __builtin_amdgcn_workgroup_id_y() * TILE, n0 = __builtin_amdgcn_workgroup_id_x() * TILE;
  unsigned row = thread / 8, column = thread % 8 * 8;
  float16 sum[2][2] = {};
  half8 next[2][4];
  auto fetch = [&](int k) {
    for (int i = 0; i < 4; i++) {
      next[0][i] = *(const half8 *)(A + ((m0 + row + 32 * i) * K + k + column));
      next[1][i] = *(const half8 *)(B + ((n0 + row + 32 * i) * K + k + column));
    }
  };
  fetch(0);
  for (int k = 0; k < K; k += BK) {
    for (int i = 0; i < 8; i++) AT(i % 2, row + 32 * (i / 2), column) = next[i % 2][i / 2];
    syncthreads();
    fetch(k + BK < K ? k + BK : k);
    for (int step = 0; step < BK; step += 16) {
      half8 a[2], b[2];
      for (int i = 0; i < 2; i++) a[i] = AT(0, wave / 2 * 64 + 32 * i + lane % 32, step + lane / 32 * 8);
      for (int i = 0; i < 2; i++) b[i] = AT(1, wave % 2 * 64 + 32 * i + lane % 32, step + lane / 32 * 8);
      for (int i = 0; i < 4; i++) {
        float16 &part = sum[i / 2][i % 2];
        part = __builtin_amdgcn_mfma_f32_32x32x8f16(b[i % 2].lo, a[i / 2].lo, part, 0, 0, 0);
        part = __builtin_amdgcn_mfma_f32_32x32x8f16(b[i % 2].hi, a[i / 2].hi, part, 0, 0, 0);
      }
    }
    syncthreads();
  }
  for (int i = 0; i < 16; i++) {
    float16 part = sum[i / 8][i / 4 % 2];
    unsigned m = m0 + wave / 2 * 64 + i / 8 * 32 + lane % 32;
    unsigned n = n0 + wave % 2 * 64 + i / 4 % 2 * 32 + i % 4 * 8 + lane / 32 * 4;
    half4 out;
    for (int j = 0; j < 4; j++) out[j] = part[i % 4 * 4 + j];
    *(half4 *)(C + (m * N + n)) = out;
  }
}
