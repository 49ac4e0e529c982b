// Correct kernels in the styles that people write. With -DBROKEN each lacks one barrier that it needs.
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) void
#define DEVICE __attribute__((device))
#define SHARED __attribute__((shared, aligned(16)))
#define TID ((int)__builtin_amdgcn_workitem_id_x())
#define GROUP ((int)__builtin_amdgcn_workgroup_id_x())

static inline DEVICE void sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

static inline DEVICE void needed_sync() {
#ifndef BROKEN
  sync();
#else
  asm volatile("" ::: "memory");
#endif
}

KERNEL tiled_product(const float *a, const float *b, float *c, int n) {
  SHARED float left[16][17], right[16][17];
  int x = TID % 16, y = TID / 16;
  float sum = 0;
  for (int k = 0; k < n; k += 16) {
    left[y][x] = k + x < n ? a[(GROUP * 16 + y) * n + k + x] : 0;
    right[y][x] = k + y < n ? b[(k + y) * n + x] : 0;
    sync();
    for (int j = 0; j < 16; ++j) sum += left[y][j] * right[j][x];
    needed_sync();
  }
  c[GROUP * 256 + TID] = sum;
}

KERNEL halving_sum(const float *in, float *out, int n) {
  SHARED float part[256];
  float sum = 0;
  for (int i = TID; i < n; i += 256) sum += in[i];
  part[TID] = sum;
  sync();
#pragma nounroll
  for (int half = 128; half; half >>= 1) {
    if (TID < half) part[TID] += part[TID + half];
    needed_sync();
  }
  if (!TID) out[GROUP] = part[0];
}

KERNEL doubling_scan(float *data) {
  SHARED float both[2][256];
  int from = 0;
  both[0][TID] = data[TID];
  sync();
#pragma nounroll
  for (int step = 1; step < 256; step *= 2, from ^= 1) {
    both[from ^ 1][TID] = both[from][TID] + (TID >= step ? both[from][TID - step] : 0);
    needed_sync();
  }
  data[TID] = both[from][TID];
}

KERNEL bitonic_sort(int *data) {
  SHARED int keys[256];
  keys[TID] = data[TID];
  sync();
#pragma nounroll
  for (int k = 2; k <= 256; k *= 2)
#pragma nounroll
    for (int j = k / 2; j; j /= 2) {
      int other = TID ^ j;
      if (other > TID) {
        int mine = keys[TID], theirs = keys[other];
        if ((mine > theirs) == !(TID & k)) keys[TID] = theirs, keys[other] = mine;
      }
      needed_sync();
    }
  data[TID] = keys[TID];
}

KERNEL histogram(const unsigned char *in, int *out, int n) {
  SHARED int bins[256];
  bins[TID] = 0;
  sync();
  for (int i = TID; i < n; i += 256)
    __hip_atomic_fetch_add(&bins[in[i]], 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  needed_sync();
  __hip_atomic_fetch_add(&out[TID], bins[TID], __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

KERNEL stencil(float *data, int steps) {
  SHARED float row[258];
  row[TID + 1] = data[TID + 1];
  if (TID < 2) row[TID * 257] = data[TID * 257];
  for (int t = 0; t < steps; ++t) {
    sync();
    float next = row[TID] + row[TID + 2];
    needed_sync();
    row[TID + 1] = next;
  }
  data[TID + 1] = row[TID + 1];
}

KERNEL modulo_ring(const float *in, float *out, int tiles) {
  SHARED float ring[3][256];
  float sum = 0;
  ring[0][TID] = in[TID];
  for (int t = 0; t < tiles; ++t) {
    ring[(t + 1) % 3][TID] = in[(t + 1) * 256 + TID];
    needed_sync();
    sum += ring[t % 3][255 - TID];
  }
  out[TID] = sum;
}

KERNEL work_queue(int *next, float *data, int items) {
  SHARED int item;
  for (;;) {
    if (!TID) item = __hip_atomic_fetch_add(next, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    sync();
    int mine = item;
    if (mine >= items) return;
    data[mine * 256 + TID] *= 2;
    needed_sync();
  }
}

KERNEL cooperative_copy(const float *in, float *out, int n) {
  SHARED float table[2048];
  for (int i = TID; i < n; i += 256) table[i] = in[i];
  needed_sync();
  float sum = 0;
  for (int i = 0; i < n; ++i) sum += table[i] * TID;
  out[TID] = sum;
}

KERNEL early_return(const float *in, float *out, int n) {
  SHARED float part[256];
  if (GROUP * 256 + TID >= n) return;
  part[TID] = in[GROUP * 256 + TID];
  needed_sync();
  out[GROUP * 256 + TID] = part[TID ^ 64];
}

KERNEL own_rows(const float *in, float *out, int n) {
  SHARED float rows[4][64], totals[4];
  int wave = TID / 64, lane = TID % 64;
  float sum = 0;
  for (int row = wave; row < n; row += 4) {
    rows[wave][lane] = in[row * 64 + lane];
    __builtin_amdgcn_wave_barrier();
    sum += rows[wave][63 - lane];
  }
  if (!lane) totals[wave] = sum;
  needed_sync();
  out[TID] = totals[0] + totals[1] + totals[2] + totals[3];
}

static __attribute__((noinline)) DEVICE float exchanged(float *buffer, int from, int to, float value) {
  buffer[from] = value;
  needed_sync();
  return buffer[to];
}

KERNEL through_a_call(float *data, int in_lds) {
  SHARED float buffer[256];
  data[TID] = exchanged(in_lds ? buffer : data + 256, TID, 255 - TID, data[TID]);
}
