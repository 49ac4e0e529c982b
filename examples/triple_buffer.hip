// Sums a stream of tiles through three LDS buffers, with direct-to-LDS loads two tiles ahead.
//
// The source waits with vmcnt(2), which leaves the newest tile in flight. The compiler cannot tell the
// buffers apart, and adds a vmcnt(0) before the LDS reads, which undoes the buffering.
//
// `make examples/triple_buffer.s` builds it with plain clang; no ROCm headers are needed.

#define SHARED __attribute__((shared, aligned(16)))
#define DEVICE __attribute__((device))

constexpr int kThreads = 256, kLoadsPerTile = 2, kFloatsPerLoad = 4 * kThreads;
constexpr int kTileFloats = kLoadsPerTile * kFloatsPerLoad, kBuffers = 3;

static inline DEVICE void fetch(const float *tile, float *buffer, unsigned thread) {
  unsigned wave = __builtin_amdgcn_readfirstlane(thread / 64);
  for (int part = 0; part < kLoadsPerTile; ++part) {
    // Each lane names 16 bytes of memory; the hardware lays a wave's lanes side by side in LDS.
    auto *from = (__attribute__((address_space(1))) void *)(tile + part * kFloatsPerLoad + 4 * thread);
    auto *to = (__attribute__((address_space(3))) void *)(buffer + part * kFloatsPerLoad + 256 * wave);
    __builtin_amdgcn_global_load_lds(from, to, 16, 0, 0);
  }
}

// `in` holds tiles + 2 tiles for each workgroup, and `out` a float for each work-item.
extern "C" __attribute__((global, amdgpu_flat_work_group_size(kThreads, kThreads))) void
triple_buffer(const float *in, float *out, int tiles) {
  SHARED float ring[kBuffers][kTileFloats];
  unsigned thread = __builtin_amdgcn_workitem_id_x(), workgroup = __builtin_amdgcn_workgroup_id_x();
  const float *next = in + (unsigned long)workgroup * (tiles + 2) * kTileFloats;

  fetch(next, ring[0], thread);
  fetch(next + kTileFloats, ring[1], thread);
  next += 2 * kTileFloats;

  float sum = 0;
  int current = 0, spare = 2;
#pragma nounroll
  for (int tile = 0; tile < tiles; ++tile, next += kTileFloats) {
    __builtin_amdgcn_s_waitcnt(0x0F72);  // vmcnt(2): this wave's part of the current tile has landed
    __builtin_amdgcn_s_barrier();        // and so has every other wave's
    fetch(next, ring[spare], thread);
    for (int k = 0; k < kTileFloats; k += kThreads) sum += ring[current][k + (thread ^ 64)];
    spare = current;
    current = current == kBuffers - 1 ? 0 : current + 1;
  }
  out[workgroup * kThreads + thread] = sum;
}
