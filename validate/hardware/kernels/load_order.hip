// Whether vmcnt really drops in order, on which every counted wait rests.
//
// A slow load, of a line that this CU has not read, is followed by a fast operation on a line that it keeps
// using, and then by vmcnt(1). If the fast one could lower the count first, the slow one's destination would
// still hold its old value. data[i] must be i, and a workgroup uses `steps` + 1 rows of 64 words.
//
// In the last two races the fast operation is a direct-to-LDS load that is wholly out of range, of its buffer
// or of the LDS, and so needs no memory at all. Kernels turn off the loads of an edge tile in these ways.
#include "bench.h"

constexpr Word STALE = ~0u, ROW_BYTES = 256, FAR = 0x7fffff00, RAW_BUFFER = 0x20000;
enum Pair { LOAD_LOAD, LOAD_STORE, DIRECT_LOAD, PAST_BUFFER, PAST_LDS };

template <Pair PAIR> INLINE void race(Word4 *records, const Word *data, Word steps) {
  IN_LDS Word row[2 * 64]; // the second half takes the zeros of a load past its buffer
  Word hot = group() * (steps + 1) * ROW_BYTES + item() * 4, cold = hot, wrong = 0;
  Word own_record = (group() * 64 + item()) * sizeof(Word4);
  Clock start = now();
#pragma nounroll
  for (Word step = 0; step < steps; ++step) {
    cold += ROW_BYTES;
    Word slow = STALE, fast, seen;
    if constexpr (PAIR == LOAD_LOAD) {
      asm volatile("global_load_dword %0, %3, %5\n\tglobal_load_dword %1, %4, %5\n\t"
                   "s_waitcnt vmcnt(1)\n\tv_mov_b32 %2, %0\n\ts_waitcnt vmcnt(0)"
                   : "+&v"(slow), "=&v"(fast), "=&v"(seen)
                   : "v"(cold), "v"(hot), "s"(data));
    } else if constexpr (PAIR == LOAD_STORE) {
      asm volatile("global_load_dword %0, %2, %4\n\tglobal_store_dword %3, %2, %5\n\t"
                   "s_waitcnt vmcnt(1)\n\tv_mov_b32 %1, %0\n\ts_waitcnt vmcnt(0)"
                   : "+&v"(slow), "=&v"(seen)
                   : "v"(cold), "v"(own_record), "s"(data), "s"(records)
                   : "memory");
    } else if constexpr (PAIR == PAST_BUFFER || PAIR == PAST_LDS) {
      unsigned long base = (unsigned long)data;
      Word4 buffer{Word(base), Word(base >> 32) & 0xffff, FAR, RAW_BUFFER};
      Word from = PAIR == PAST_BUFFER ? FAR + item() * 4 : hot;
      Word to = PAIR == PAST_LDS ? FAR : lds_address(row) + ROW_BYTES;
      asm volatile("s_mov_b32 m0, %4\n\ts_nop 4\n\tbuffer_load_dword %1, %3, 0 offen lds\n\t"
                   "s_mov_b32 m0, %5\n\ts_nop 0\n\tbuffer_load_dword %2, %3, 0 offen lds\n\t"
                   "s_waitcnt vmcnt(1)\n\tds_read_b32 %0, %6\n\ts_waitcnt vmcnt(0) lgkmcnt(0)"
                   : "=&v"(seen)
                   : "v"(cold), "v"(from), "s"(buffer), "s"(lds_address(row)), "s"(to),
                     "v"(lds_address(row + item()))
                   : "memory");
    } else {
      // The row still holds the last step's words, which are as wrong as STALE.
      load_to_lds<4>(data, cold, row);
      asm volatile("global_load_dword %0, %2, %3\n\ts_waitcnt vmcnt(1)\n\t"
                   "ds_read_b32 %1, %4\n\ts_waitcnt vmcnt(0) lgkmcnt(0)"
                   : "=&v"(fast), "=&v"(seen)
                   : "v"(hot), "s"(data), "v"(lds_address(row + item()))
                   : "memory");
    }
    wrong += seen != cold / 4;
  }
  report<64>(records, start, now(), wrong);
}

KERNEL(64) order_load_load(Word4 *records, const Word *data, Word steps) {
  race<LOAD_LOAD>(records, data, steps);
}
KERNEL(64) order_load_store(Word4 *records, const Word *data, Word steps) {
  race<LOAD_STORE>(records, data, steps);
}
KERNEL(64) order_direct_load(Word4 *records, const Word *data, Word steps) {
  race<DIRECT_LOAD>(records, data, steps);
}
KERNEL(64) order_out_of_range_buffer(Word4 *records, const Word *data, Word steps) {
  race<PAST_BUFFER>(records, data, steps);
}
KERNEL(64) order_out_of_range_lds(Word4 *records, const Word *data, Word steps) {
  race<PAST_LDS>(records, data, steps);
}
