// What the microbenchmarks share. They include no ROCm header, so a plain clang can build them.
//
// What is timed is inline assembly: a compiler neither counts its loads nor adds waits for them, so the
// waits here are the ones that run. `capture --suite` proves each kernel safe before it launches it.
#pragma once

#define KERNEL(threads) extern "C" __attribute__((global, amdgpu_flat_work_group_size(threads, threads))) void
#define INLINE static inline __attribute__((device, always_inline))
#define IN_LDS __attribute__((shared, aligned(16)))

typedef unsigned Word;
typedef Word Word2 __attribute__((ext_vector_type(2)));
typedef Word Word4 __attribute__((ext_vector_type(4)));
typedef __attribute__((address_space(1))) void *GlobalPointer;
typedef __attribute__((address_space(3))) void *LdsPointer;

INLINE Word item() { return __builtin_amdgcn_workitem_id_x(); }
INLINE Word wave() { return __builtin_amdgcn_readfirstlane(item() / 64); }
INLINE Word group() { return __builtin_amdgcn_workgroup_id_x(); }
INLINE Word lds_address(const void *pointer) { return (Word)(unsigned long)(LdsPointer)pointer; }

template <int COUNT> INLINE void wait_vmcnt() { asm volatile("s_waitcnt vmcnt(%0)" ::"n"(COUNT) : "memory"); }
INLINE void barrier() { asm volatile("s_barrier" ::: "memory"); }

// Each lane's BYTES go to `to` + lane * BYTES.
template <int BYTES> INLINE void load_to_lds(const Word *data, Word offset_bytes, Word *to) {
  GlobalPointer from = (GlobalPointer)((const char *)data + offset_bytes);
#ifdef __gfx950__
  if constexpr (BYTES == 16) __builtin_amdgcn_global_load_lds(from, (LdsPointer)to, 16, 0, 0);
#endif
  if constexpr (BYTES == 4) __builtin_amdgcn_global_load_lds(from, (LdsPointer)to, 4, 0, 0);
}

INLINE Word read_lds(Word address) {
  Word value;
  asm volatile("ds_read_b32 %0, %1\n\ts_waitcnt lgkmcnt(0)" : "=v"(value) : "v"(address) : "memory");
  return value;
}

struct Clock {
  unsigned long cycles; // of the shader
  unsigned long ticks;  // of the constant clock, whose rate the device tells
};

// The time at which all earlier memory operations are done.
INLINE Clock now() {
  Clock time;
  asm volatile("s_waitcnt vmcnt(0) lgkmcnt(0)\n\ts_memtime %0\n\ts_memrealtime %1\n\ts_waitcnt lgkmcnt(0)"
               : "=s"(time.cycles), "=s"(time.ticks)::"memory");
  return time;
}

// Every work-item ends with one record: cycles, ticks, wrong values seen, and 1 to show that it ran.
template <int THREADS> INLINE void report(Word4 *records, Clock start, Clock stop, Word wrong) {
  records[group() * THREADS + item()] =
      Word4{Word(stop.cycles - start.cycles), Word(stop.ticks - start.ticks), wrong, 1};
}
