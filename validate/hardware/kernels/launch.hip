// What a launch costs beyond its waves' own time. This one is timed from outside, by events.
#include "bench.h"

KERNEL(64) empty_launch(Word4 *records, Word) {
  Clock start = now();
  report<64>(records, start, now(), 0);
}
