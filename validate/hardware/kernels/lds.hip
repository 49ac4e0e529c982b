// LDS latency, and the cost of a read as its lanes move `stride_bytes` apart and begin to share banks.
#include "bench.h"

constexpr int MAX_STRIDE_BYTES = 512, UNROLL = 16;

KERNEL(64) lds_latency(Word4 *records, Word steps) {
  IN_LDS Word cells[64];
  cells[item()] = item();
  Word value = 0;
  Clock start = now();
#pragma nounroll
  for (Word step = 0; step < steps; step += UNROLL)
    asm volatile(".rept %2\n\tds_read_b32 %0, %1\n\ts_waitcnt lgkmcnt(0)\n\t.endr"
                 : "=&v"(value)
                 : "v"(lds_address(cells + item())), "n"(UNROLL)
                 : "memory");
  report<64>(records, start, now(), value != item());
}

// Four waves, one on each SIMD, read as fast as they can. What they read does not matter.
#define LDS_READ(BITS, Value)                                                                                \
  KERNEL(256) lds_read_b##BITS(Word4 *records, Word steps, Word stride_bytes) {                              \
    IN_LDS char cells[64 * MAX_STRIDE_BYTES];                                                                \
    Word address = lds_address(cells) + item() % 64 * stride_bytes;                                          \
    Value unused = 0;                                                                                        \
    barrier();                                                                                               \
    Clock start = now();                                                                                     \
    _Pragma("nounroll") for (Word step = 0; step < steps; step += UNROLL)                                    \
        asm volatile(".rept %2\n\tds_read_b" #BITS " %0, %1\n\t.endr"                                        \
                     : "+&v"(unused)                                                                         \
                     : "v"(address), "n"(UNROLL)                                                             \
                     : "memory");                                                                            \
    asm volatile("s_waitcnt lgkmcnt(0)" : "+v"(unused));                                                     \
    report<256>(records, start, now(), 0);                                                                   \
  }

LDS_READ(32, Word)
LDS_READ(64, Word2)
LDS_READ(128, Word4)
