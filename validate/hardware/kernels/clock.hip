// The shader clock right now: one wave sleeps for some microseconds between two readings of both clocks.
#include "bench.h"

KERNEL(64) clock_probe(Word4 *records) {
  Clock start = now();
#pragma nounroll
  for (int step = 0; step < 128; ++step) asm volatile("s_sleep 8");
  report<64>(records, start, now(), 0);
}
