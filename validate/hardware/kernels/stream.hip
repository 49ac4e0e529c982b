// Streaming bandwidth, and how it grows with the loads in flight.
//
// Four waves each keep DEPTH loads of 1 KiB in flight. A workgroup starts `spacing_bytes` after the one before
// it, and all wrap round at `window_bytes`, a power of two, which decides the cache that the data comes from.
#include "bench.h"

constexpr int THREADS = 256, UNROLL = 8;

template <int DEPTH>
INLINE void stream(Word4 *records, const Word *data, Word steps, Word window_bytes, Word spacing_bytes) {
  Word at = group() * spacing_bytes + item() * 16;
  Word4 unused = 0; // loads land in order, so all can share one destination
  barrier();
  Clock start = now();
#pragma nounroll
  for (Word step = 0; step < steps; step += UNROLL) {
#pragma unroll
    for (int k = 0; k < UNROLL; ++k, at += THREADS * 16) {
      asm volatile("global_load_dwordx4 %0, %1, %2" : "+&v"(unused) : "v"(at & (window_bytes - 1)), "s"(data));
      wait_vmcnt<DEPTH - 1>();
    }
  }
  asm volatile("s_waitcnt vmcnt(0)" : "+v"(unused));
  report<THREADS>(records, start, now(), 0);
}

#define STREAM(DEPTH)                                                                                        \
  KERNEL(THREADS)                                                                                            \
  stream_##DEPTH(Word4 *records, const Word *data, Word steps, Word window_bytes, Word spacing_bytes) {      \
    stream<DEPTH>(records, data, steps, window_bytes, spacing_bytes);                                        \
  }

STREAM(1)
STREAM(2)
STREAM(4)
STREAM(8)
STREAM(16)
STREAM(32)
