// A three-stage direct-to-LDS pipeline, once for every safe count of its one wait.
//
// A tile takes LOADS loads a wave, and two tiles are in flight. vmcnt(LOADS) waits for the older alone, and
// vmcnt(0) drains both. data[i] must be i, so that a value read too early is seen to be wrong.
#include "bench.h"

constexpr int THREADS = 256, LOADS = 4, STAGES = 3, TILE_WORDS = THREADS * LOADS;

INLINE void fetch(const Word *data, Word first_word, Word *stage) {
#pragma unroll
  for (int k = 0; k < LOADS; ++k)
    load_to_lds<4>(data, (first_word + k * THREADS + item()) * 4, stage + k * THREADS + wave() * 64);
}

// A workgroup fetches `steps` + 2 tiles and checks the first `steps`, a multiple of 3.
template <int COUNT> INLINE void pipeline(Word4 *records, const Word *data, Word steps) {
  IN_LDS Word stages[STAGES][TILE_WORDS];
  Word first_word = group() * (steps + 2) * TILE_WORDS, wrong = 0;
  Word checked = (item() + 64) % THREADS; // the next wave fetched these
  Clock start = now();
  fetch(data, first_word, stages[0]);
  fetch(data, first_word + TILE_WORDS, stages[1]);
#pragma nounroll
  for (Word step = 0; step < steps; step += STAGES) {
#pragma unroll
    for (int stage = 0; stage < STAGES; ++stage, first_word += TILE_WORDS) {
      wait_vmcnt<COUNT>();
      barrier();
      fetch(data, first_word + 2 * TILE_WORDS, stages[(stage + 2) % STAGES]);
#pragma unroll
      for (int k = 0; k < TILE_WORDS; k += THREADS)
        wrong += read_lds(lds_address(stages[stage] + k + checked)) != first_word + k + checked;
    }
  }
  report<THREADS>(records, start, now(), wrong);
}

#define TRIPLE_BUFFER(COUNT)                                                                                 \
  KERNEL(THREADS) triple_buffer_vmcnt##COUNT(Word4 *records, const Word *data, Word steps) {                 \
    pipeline<COUNT>(records, data, steps);                                                                   \
  }

TRIPLE_BUFFER(0)
TRIPLE_BUFFER(1)
TRIPLE_BUFFER(2)
TRIPLE_BUFFER(3)
TRIPLE_BUFFER(4)
