// The latency of one load with nothing else in flight: each load's result is the next one's address.
//
// `chain` is a ring of byte offsets, one in every 128 bytes. It is read once to bring it into every cache.
// Reading `evict_bytes` of other data then pushes it out of the caches smaller than that.
#include "bench.h"

constexpr int UNROLL = 16;

INLINE void touch(const Word *data, Word size_bytes) {
  Word unused = 0;
  for (Word start = 0; start < size_bytes; start += 64 * 64)
    asm volatile("global_load_dword %0, %1, %2" : "+&v"(unused) : "v"(start + item() * 64), "s"(data));
  asm volatile("s_waitcnt vmcnt(0)" : "+v"(unused));
}

// UNROLL loads as one statement, or the compiler would put a nop after each.
#define CHASE(LOAD, WAIT) ".rept 8\n\t" LOAD(1, 0) "\n\t" WAIT "\n\t" LOAD(0, 1) "\n\t" WAIT "\n\t.endr"
#define VECTOR_LOAD(TO, AT) "global_load_dword %" #TO ", %" #AT ", %2"
#define SCALAR_LOAD(TO, AT) "s_load_dword %" #TO ", %2, %" #AT

// After `steps` loads the walk must be back at offset 0.
KERNEL(64) load_latency(Word4 *records, const Word *chain, const Word *evict, Word steps, Word chain_bytes,
                        Word evict_bytes) {
  touch(chain, chain_bytes);
  touch(evict, evict_bytes);
  Word at = 0, next;
  Clock start = now();
#pragma nounroll
  for (Word step = 0; step < steps; step += UNROLL)
    asm volatile(CHASE(VECTOR_LOAD, "s_waitcnt vmcnt(0)") : "+&v"(at), "=&v"(next) : "s"(chain));
  report<64>(records, start, now(), at != 0);
}

// The first time round fills the scalar cache, and the second is timed.
KERNEL(64) scalar_latency(Word4 *records, const Word *chain, Word steps) {
  Word at = 0, next;
  Clock start;
#pragma unroll
  for (int pass = 0; pass < 2; ++pass) {
    start = now();
#pragma nounroll
    for (Word step = 0; step < steps; step += UNROLL)
      asm volatile(CHASE(SCALAR_LOAD, "s_waitcnt lgkmcnt(0)") : "+&s"(at), "=&s"(next) : "s"(chain));
  }
  report<64>(records, start, now(), at != 0);
}
