// Kernels in which LLVM's hazard pass has work to do, also across branches and round loops.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef float f4 __attribute__((ext_vector_type(4)));
typedef float f16 __attribute__((ext_vector_type(16)));
typedef double d4 __attribute__((ext_vector_type(4)));
typedef half h4 __attribute__((ext_vector_type(4)));
typedef half h2 __attribute__((ext_vector_type(2)));
#define LANE __builtin_amdgcn_workitem_id_x()

kernel void scaled_products(global h4 *a, global f4 *out, int n) {
  f4 sum = 0;
  for (int i = 0; i < n; i++) {
    sum = __builtin_amdgcn_mfma_f32_16x16x16f16(a[LANE + 64 * i], a[i], sum, 0, 0, 0);
    if (i & 2) sum *= __builtin_amdgcn_rcpf(sum.x);
  }
  out[LANE] = sum;
}

kernel void two_products(global h4 *a, global float *b, global f16 *out, int n) {
  f16 sum = out[LANE];
  for (int i = 0; i < n; i++) {
    f16 score = __builtin_amdgcn_mfma_f32_32x32x8f16(a[LANE], a[i], sum, 0, 0, 0);
    sum = __builtin_amdgcn_mfma_f32_32x32x2f32(score.s3, b[i], score, 0, 0, 0);
  }
  out[LANE] = sum;
}

kernel void doubles(global double *a, global d4 *out, int n) {
  d4 sum = 0;
  double small = 0;
  for (int i = 0; i < n; i++) {
    sum = __builtin_amdgcn_mfma_f64_16x16x4f64(a[LANE], small, sum, 0, 0, 0);
    small = __builtin_amdgcn_mfma_f64_4x4x4f64(sum.y, a[i], small, 0, 0, 0);
  }
  out[LANE] = sum / small;
}

kernel void lanes(global int *data, global f4 *out, int n) {
  int value = data[LANE];
  for (int i = 0; i < n; i++) {
    value += __builtin_amdgcn_update_dpp(0, value, 0x111, 15, 15, true);
    value ^= __builtin_amdgcn_update_dpp(value, value * 3, 0x142, 10, 15, false);
    int first = __builtin_amdgcn_readfirstlane(value + LANE);
    value += __builtin_amdgcn_readlane(value, first) + (data + first)[LANE];
    if (value > i) out[LANE + i] = (f4)(value, 1.0f / value, i, n);
  }
  data[LANE] = value;
}

kernel void halves(global h2 *a, global float *out, global long *wide, int n) {
  float sum = 0;
  h2 last = a[LANE];
  for (int i = 0; i < n; i++) {
    last = last * a[i] + last.yx;
    last.y = (half)__builtin_amdgcn_sqrtf(last.x);
    sum = __builtin_amdgcn_fdot2(last, a[i], sum, false);
    wide[LANE] += (long)sum;
  }
  out[LANE] = sum / out[0];
}
