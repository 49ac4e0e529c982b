// Kernels with one fault each, which -DFIXED=1 mends. -DONLY_name picks the kernel.
#include "../../../tests/data/kernels/src/device.h"

#ifdef ONLY_sgemm
// C = A * B^T on the VALU. The lanes read a column of b_tile, which lies in one bank unless it is padded.
KERNEL(256) sgemm(const float *__restrict A, const float *__restrict B, float *__restrict C, int n) {
  SHARED float a_tile[32][32], b_tile[32][32 + 4 * FIXED];
  unsigned x = TID % 32, y = TID / 32;
  float sum[4] = {};
  for (int k0 = 0; k0 < n; k0 += 32) {
    for (int r = 0; r < 32; r += 8) {
      a_tile[y + r][x] = A[(GROUP_Y * 32 + y + r) * n + k0 + x];
      b_tile[y + r][x] = B[(GROUP_X * 32 + y + r) * n + k0 + x];
    }
    sync_group();
    for (int k = 0; k < 32; k++)
      for (int r = 0; r < 4; r++) sum[r] += a_tile[y + 8 * r][k] * b_tile[x][k];
    sync_group();
  }
  for (int r = 0; r < 4; r++) C[(GROUP_Y * 32 + y + 8 * r) * n + GROUP_X * 32 + x] = sum[r];
}
#endif

#ifdef ONLY_moments
// 96 running sums for each work-item, which spill when eight waves a SIMD are asked for.
KERNEL(256) __attribute__((amdgpu_waves_per_eu(FIXED ? 1 : 8, 8)))
moments(const float *__restrict in, float *__restrict out, int n) {
  float sum[96] = {};
  for (int i = 0; i < n; i++) {
    float x = in[(GROUP_X * n + i) * 256 + TID], power = x;
#pragma unroll
    for (int k = 0; k < 96; k++) sum[k] += power, power *= x;
  }
#pragma unroll
  for (int k = 0; k < 96; k++) out[(GROUP_X * 96 + k) * 256 + TID] = sum[k];
}
#endif

#ifdef ONLY_horner
// A polynomial of each element. The fix loads the next element before it works on this one.
KERNEL(256) horner(const float4 *__restrict in, float4 *__restrict out, int n) {
  in += GROUP_X * (n + 1) * 256 + TID;
  float4 sum = 0, next = in[0];
#pragma nounroll
  for (int i = 0; i < n; i++) {
    float4 x = FIXED ? next : in[i * 256], y = x;
    if (FIXED) next = in[(i + 1) * 256];
    __builtin_amdgcn_sched_barrier(0);
#pragma unroll
    for (int k = 0; k < 64; k++) y = y * x + 0.5f;
    __builtin_amdgcn_sched_barrier(0);
    sum += y;
  }
  out[GROUP_X * 256 + TID] = sum;
}
#endif

#ifdef ONLY_particles
// One field of each particle. The fix stores the fields as separate arrays.
KERNEL(256) particles(const float *__restrict in, float *__restrict out, int n) {
  float sum = 0;
#pragma unroll 4
  for (int i = 0; i < n; i++) sum += in[((GROUP_X * n + i) * 256 + TID) * (FIXED ? 1 : 8)];
  out[GROUP_X * 256 + TID] = sum;
}
#endif

#ifdef ONLY_chase
// Follows a chain of indices, so only more waves can hide the latency. The fix halves an oversized table.
KERNEL(64) chase(const int *__restrict next, int *__restrict out, int n) {
  constexpr int SIZE = FIXED ? 8192 : 16384;
  SHARED int seen[SIZE];
  int at = GROUP_X;
  for (int i = 0; i < n; i++) seen[(i * 64 + TID) % SIZE] = at = next[__builtin_amdgcn_readfirstlane(at) * 64 + TID];
  out[GROUP_X * 64 + TID] = seen[(at & 63) * 64 + TID];
}
#endif

#ifdef ONLY_normalise
// Divides by a value that differs for each element. The fix takes the hardware's reciprocal.
KERNEL(256) normalise(const float *__restrict in, float *__restrict out, int n) {
  float x = in[GROUP_X * 256 + TID], sum = 0;
#pragma unroll 4
  for (int i = 0; i < n; i++) {
    x = x * 1.5f + 1;
    sum += FIXED ? __builtin_amdgcn_rcpf(x) : 1 / x;
  }
  out[GROUP_X * 256 + TID] = sum;
}
#endif
