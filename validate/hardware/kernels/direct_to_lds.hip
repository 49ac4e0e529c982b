// The rate of direct-to-LDS loads of 4 and 16 bytes a lane, and whether they land where the proof assumes.
//
// data[i] must be i. Addresses wrap round at `window_bytes`, a power of two.
#include "bench.h"

constexpr int THREADS = 512, SLOTS = 8;

template <int BYTES> INLINE void copy(Word4 *records, const Word *data, Word steps, Word window_bytes) {
  constexpr int WORDS = BYTES / 4;
  IN_LDS Word slots[SLOTS][THREADS * WORDS];
  Word at = item() * BYTES;
  barrier();
  Clock start = now();
#pragma nounroll
  for (Word step = 0; step < steps; step += SLOTS) {
#pragma unroll
    for (int slot = 0; slot < SLOTS; ++slot, at += THREADS * BYTES) {
      wait_vmcnt<SLOTS - 1>();
      load_to_lds<BYTES>(data, at & (window_bytes - 1), slots[slot] + wave() * 64 * WORDS);
    }
  }
  Clock stop = now();
  Word last = (at - THREADS * BYTES) & (window_bytes - 1), wrong = 0;
#pragma unroll
  for (int k = 0; k < WORDS; ++k)
    wrong += read_lds(lds_address(slots[SLOTS - 1] + item() * WORDS + k)) != last / 4 + k;
  report<THREADS>(records, start, stop, wrong);
}

KERNEL(THREADS) direct_to_lds_4(Word4 *records, const Word *data, Word steps, Word window_bytes) {
  copy<4>(records, data, steps, window_bytes);
}

#ifdef __gfx950__
KERNEL(THREADS) direct_to_lds_16(Word4 *records, const Word *data, Word steps, Word window_bytes) {
  copy<16>(records, data, steps, window_bytes);
}
#endif
