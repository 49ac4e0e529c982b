/* A stand-in for libamdhip64, loaded by the real hip-python. It runs no GPU code and measures nothing.
 *
 * It appends each call to $STANDIN_LOG as a line of JSON, and rejects stale handles and copies out of bounds.
 *   STANDIN_TARGET, STANDIN_DEVICES   what it claims to be
 *   STANDIN_WALL_KHZ                  the rate of its constant clock; by default that of the target
 *   STANDIN_MEMORY                    the bytes that can be allocated
 *   STANDIN_FAIL=FUNCTION:STATUS      that function returns that status
 *   STANDIN_KERNEL                    what a launch does; see `perform`
 *   STANDIN_ONLY=WORD                 those two apply only in a process with WORD in its command line
 *
 * Its made-up times have the real runtime's pitfalls: events recorded apart from a launch include the host's delay,
 * an event with a system fence adds a cache flush, and a launch is cold only if its first buffer was evicted.
 */
#define _GNU_SOURCE
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SUCCESS = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NO_DEVICE = 100, INVALID_DEVICE = 101,
       INVALID_IMAGE = 200, NO_BINARY = 209, INVALID_HANDLE = 400, NOT_FOUND = 500 };
enum { HOST_TO_DEVICE = 1, DEVICE_TO_HOST = 2, DEVICE_TO_DEVICE = 3, CUS = 4, MAX_BLOCKS = 1024 };
enum { LAUNCH_US = 125, COLD_US = 50, HOST_DELAY_US = 20, FLUSH_US = 5, CLOCK_MHZ = 1800, CACHE_BYTES = 8 << 20 };
enum { NO_SYSTEM_FENCE = 0x20000000, WALL_CLOCK_RATE = 10017 };
enum { TOTAL_MEMORY_AT = 288, CLOCK_KHZ_AT = 348, CUS_AT = 388, TARGET_AT = 1160 }; /* in hipDeviceProp_tR0600 */

typedef struct { char *start; size_t size; int is_evicted; } Block;
typedef struct { const char *image; size_t size; char kernel[256]; } Module;
typedef struct { long time_us; unsigned flags; } Event;

static Block blocks[MAX_BLOCKS];
static long launches, now_us;

static const char *env(const char *name, const char *otherwise) { return getenv(name) ? getenv(name) : otherwise; }

static const char *misbehaviour(const char *name) {
  char words[8192] = "";
  FILE *file = fopen("/proc/self/cmdline", "r");
  size_t size = fread(words, 1, sizeof words, file);
  fclose(file);
  const char *only = env("STANDIN_ONLY", "");
  return memmem(words, size, only, strlen(only)) ? env(name, "") : "";
}

/* Logs a call, and gives the status that it is set to fail with. */
static int enter(const char *function, const char *format, ...) {
  FILE *log = fopen(env("STANDIN_LOG", "/dev/null"), "a");
  va_list values;
  va_start(values, format);
  fprintf(log, "{\"pid\": %d, \"call\": \"%s\"%s", getpid(), function, *format ? ", " : "");
  vfprintf(log, format, values);
  fputs("}\n", log);
  va_end(values);
  fclose(log);
  const char *fail = misbehaviour("STANDIN_FAIL");
  size_t length = strlen(function);
  return strncmp(fail, function, length) == 0 && fail[length] == ':' ? atoi(fail + length + 1) : SUCCESS;
}
#define ENTER(...) for (int status = enter(__func__, __VA_ARGS__); status;) return status

static Block *block_holding(const void *pointer, size_t size) {
  for (Block *block = blocks; block < blocks + MAX_BLOCKS; ++block)
    if (block->start && (char *)pointer >= block->start && (char *)pointer + size <= block->start + block->size)
      return block;
  return NULL;
}

static void to_hex(const void *data, size_t size, char *text) {
  *text = 0;
  for (size_t k = 0; k < size; ++k) sprintf(text + 2 * k, "%02x", ((const unsigned char *)data)[k]);
}

static const char *target(void) { return env("STANDIN_TARGET", "gfx950:sramecc+:xnack-"); }
static int wall_khz(void) { return strstr(target(), "gfx90a") ? 25000 : 100000; }

int hipRuntimeGetVersion(int *version) {
  *version = 70051831;
  return SUCCESS;
}

int hipGetDeviceCount(int *count) {
  ENTER("");
  *count = atoi(env("STANDIN_DEVICES", "1"));
  return *count ? SUCCESS : NO_DEVICE;
}

int hipGetDevicePropertiesR0600(char *properties, int device) {
  ENTER("\"device\": %d", device);
  strcpy(properties, "Stand-in");
  strcpy(properties + TARGET_AT, target());
  *(size_t *)(properties + TOTAL_MEMORY_AT) = (size_t)64 << 30;
  *(int *)(properties + CLOCK_KHZ_AT) = 2200000;
  *(int *)(properties + CUS_AT) = CUS;
  return SUCCESS;
}

int hipDeviceGetAttribute(int *value, int attribute, int device) {
  ENTER("\"attribute\": %d", attribute);
  *value = getenv("STANDIN_WALL_KHZ") ? atoi(getenv("STANDIN_WALL_KHZ")) : wall_khz();
  return attribute == WALL_CLOCK_RATE ? SUCCESS : INVALID_VALUE;
}

int hipSetDevice(int device) {
  ENTER("\"device\": %d", device);
  return device < atoi(env("STANDIN_DEVICES", "1")) ? SUCCESS : INVALID_DEVICE;
}

int hipMalloc(void **pointer, size_t size) {
  ENTER("\"size\": %zu", size);
  size_t in_use = size;
  Block *block = blocks;
  while (block->start) in_use += block++->size;
  if (in_use > strtoull(env("STANDIN_MEMORY", "68719476736"), NULL, 10)) return OUT_OF_MEMORY;
  *pointer = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (*pointer == MAP_FAILED) return OUT_OF_MEMORY;
  *block = (Block){*pointer, size};
  memset(*pointer, 0xAB, size < 4096 ? size : 4096); /* new device memory is not zero */
  return enter("allocated", "\"address\": %zu, \"size\": %zu", (size_t)*pointer, size);
}

int hipFree(void *pointer) {
  ENTER("\"address\": %zu", (size_t)pointer);
  Block *block = block_holding(pointer, 1);
  if (!block || block->start != pointer) return INVALID_VALUE;
  munmap(block->start, block->size);
  block->start = NULL;
  return SUCCESS;
}

int hipMemset(void *pointer, int value, size_t size) {
  ENTER("\"address\": %zu, \"size\": %zu", (size_t)pointer, size);
  if (!block_holding(pointer, size)) return INVALID_VALUE;
  if (value || madvise(pointer, size, MADV_DONTNEED)) memset(pointer, value, size); /* dropped pages read as 0 */
  for (Block *block = blocks; block < blocks + MAX_BLOCKS; ++block) block->is_evicted |= size > CACHE_BYTES;
  return SUCCESS;
}

int hipMemcpy(void *to, const void *from, size_t size, int kind) {
  const void *device = kind == HOST_TO_DEVICE ? to : from;
  char head[65];
  to_hex(from, size < 32 ? size : 32, head);
  ENTER("\"address\": %zu, \"size\": %zu, \"kind\": %d, \"head\": \"%s\"", (size_t)device, size, kind, head);
  if (kind < HOST_TO_DEVICE || kind > DEVICE_TO_DEVICE || !block_holding(device, size)) return INVALID_VALUE;
  if (kind == DEVICE_TO_DEVICE && !block_holding(to, size)) return INVALID_VALUE;
  memcpy(to, from, size);
  return SUCCESS;
}

int hipModuleLoadData(Module **module, const char *image) {
  ENTER("");
  if (memcmp(image, "\177ELF", 4) || image[16] != 3 /* linked */ || image[18] != (char)224 /* AMDGPU */)
    return INVALID_IMAGE;
  unsigned xnack = *(uint32_t *)(image + 48) >> 8 & 3, sramecc = *(uint32_t *)(image + 48) >> 10 & 3;
  if ((xnack > 1 && strstr(target(), xnack == 3 ? "xnack-" : "xnack+")) ||
      (sramecc > 1 && strstr(target(), sramecc == 3 ? "sramecc-" : "sramecc+")))
    return NO_BINARY;
  *module = calloc(1, sizeof **module);
  (*module)->image = image;
  (*module)->size = *(uint64_t *)(image + 40) + 64 * *(uint16_t *)(image + 60); /* to the section table's end */
  return SUCCESS;
}

int hipModuleGetFunction(Module **function, Module *module, const char *name) {
  ENTER("");
  char symbol[260];
  snprintf(symbol, sizeof symbol, "%s.kd", name);
  if (!memmem(module->image, module->size, symbol, strlen(symbol) + 1)) return NOT_FOUND;
  snprintf(module->kernel, sizeof module->kernel, "%s", name);
  *function = module;
  return SUCCESS;
}

int hipModuleUnload(Module *module) {
  ENTER("");
  free(module);
  return SUCCESS;
}

/* Fills a microbenchmark's records from the line "KERNEL GRID SCALARS CYCLES TICKS WRONG" of $STANDIN_RECORDS. */
static void write_records(Block *records, const char *kernel, unsigned grid, const char *scalars) {
  char name[256], hex[256];
  uint32_t groups, record[4] = {0, 0, 0, 1};
  FILE *file = fopen(getenv("STANDIN_RECORDS"), "r");
  while (fscanf(file, "%255s %u %255s %u %u %u", name, &groups, hex, record, record + 1, record + 2) == 6)
    if (!strcmp(name, kernel) && groups == grid && !strcmp(hex, scalars))
      for (size_t at = 0; at < records->size; at += sizeof record) memcpy(records->start + at, record, sizeof record);
  fclose(file);
}

/* By default a launch adds 1 to the first byte of the first buffer. */
static void perform(const char *kernel, unsigned grid, char *kernarg, size_t size) {
  Block *first = NULL;
  for (size_t at = 0; at + 8 <= size; at += 8) {
    Block *block = block_holding(*(void **)(kernarg + at), 1);
    if (block) memset(kernarg + at, 0, 8);
    if (!first) first = block;
  }
  now_us += LAUNCH_US + (first && first->is_evicted ? COLD_US : 0);
  if (first) first->is_evicted = 0;
  if (!strcmp(kernel, "clock_probe")) {
    memcpy(first->start, (uint32_t[]){CLOCK_MHZ * 40, wall_khz() * 40 / 1000, 0, 1}, 16);
    return;
  }
  const char *kind = misbehaviour("STANDIN_KERNEL");
  if (!strcmp(kind, "fault")) {
    fputs("Memory access fault by GPU node-2 on address 0x7f0000000000. Reason: Unknown.\n", stderr);
    abort();
  }
  while (!strcmp(kind, "hang")) pause();
  if (!first || !strcmp(kind, "idle")) return;
  if (!strcmp(kind, "records")) {
    char scalars[256];
    to_hex(kernarg, size, scalars);
    write_records(first, kernel, grid, scalars);
  } else {
    *first->start += !strcmp(kind, "wrong") ? 2 : !strcmp(kind, "erratic") ? 3 + launches : 1;
  }
}

/* The grid is in work-items. The log has it in workgroups. */
int hipExtModuleLaunchKernel(Module *function, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                             unsigned bz, size_t lds, void *stream, void **parameters, void **extra, Event *start,
                             Event *stop, unsigned flags) {
  if (gx % bx || gy % by || gz % bz || flags) return INVALID_VALUE;
  gx /= bx, gy /= by, gz /= bz;
  if (stream || parameters) return INVALID_VALUE;
  if (extra && (extra[0] != (void *)1 || extra[2] != (void *)2 || extra[4] != (void *)3)) return INVALID_VALUE;
  _Alignas(8) char kernarg[4096];
  char hex[2 * sizeof kernarg + 1];
  size_t size = extra ? *(size_t *)extra[3] : 0;
  if (size) memcpy(kernarg, extra[1], size);
  to_hex(kernarg, size, hex);
  ENTER("\"kernel\": \"%s\", \"grid\": [%u, %u, %u], \"workgroup\": [%u, %u, %u], \"lds\": %zu, \"kernarg\": \"%s\"",
        function->kernel, gx, gy, gz, bx, by, bz, lds, hex);
  now_us += HOST_DELAY_US;
  if (start) start->time_us = now_us;
  if (stop && !(stop->flags & NO_SYSTEM_FENCE)) now_us += FLUSH_US;
  perform(function->kernel, gx, kernarg, size);
  if (stop) stop->time_us = now_us;
  ++launches;
  return SUCCESS;
}

int hipDeviceSynchronize(void) { return enter(__func__, ""); }

int hipEventCreateWithFlags(Event **event, unsigned flags) {
  ENTER("");
  *event = malloc(sizeof **event);
  **event = (Event){-1, flags};
  return SUCCESS;
}

int hipEventRecord(Event *event, void *stream) {
  ENTER("");
  event->time_us = now_us;
  return stream ? INVALID_HANDLE : SUCCESS;
}

int hipEventSynchronize(Event *event) {
  ENTER("");
  return event->time_us < 0 ? INVALID_HANDLE : SUCCESS;
}

int hipEventElapsedTime(float *milliseconds, Event *start, Event *stop) {
  ENTER("");
  *milliseconds = (stop->time_us - start->time_us) / 1000.0f;
  return start->time_us < 0 || stop->time_us < 0 ? INVALID_HANDLE : SUCCESS;
}

int hipEventDestroy(Event *event) {
  ENTER("");
  free(event);
  return SUCCESS;
}
