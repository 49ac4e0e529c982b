// The clock that the power limit allows while every matrix pipe is busy, on random half floats.
//
// Power depends on how many bits change, so no two successive MFMAs share an operand. Each product is added
// and later taken away again, which keeps the sums from growing until they no longer change.
#include "bench.h"

constexpr int THREADS = 256, CHAINS = 4;

#ifdef __gfx950__
typedef _Float16 Operand __attribute__((ext_vector_type(8)));
#define MFMA __builtin_amdgcn_mfma_f32_32x32x16_f16
#else
typedef _Float16 Operand __attribute__((ext_vector_type(4)));
#define MFMA __builtin_amdgcn_mfma_f32_32x32x8f16
#endif
typedef float Sum __attribute__((ext_vector_type(16)));

// `data` holds 2 * CHAINS operands for each work-item of a workgroup.
KERNEL(THREADS) sustained_mfma(Word4 *records, const Operand *data, Word steps) {
  Operand a[2][CHAINS], b[CHAINS];
  Sum sums[CHAINS] = {};
#pragma unroll
  for (int k = 0; k < CHAINS; ++k) {
    a[0][k] = data[2 * k * THREADS + item()];
    a[1][k] = -a[0][k];
    b[k] = data[(2 * k + 1) * THREADS + item()];
  }
  Clock start = now();
#pragma nounroll
  for (Word step = 0; step < steps; ++step) {
#pragma unroll
    for (int k = 0; k < 2 * CHAINS; ++k)
      sums[k % CHAINS] = MFMA(a[k / CHAINS][k % CHAINS], b[k % CHAINS], sums[k % CHAINS], 0, 0, 0);
    asm volatile(""); // keeps the loop between the two readings of the clock
  }
  Clock stop = now();
  float total = sums[0][0] + sums[1][0] + sums[2][0] + sums[3][0];
  report<THREADS>(records, start, stop, total != total);
}
