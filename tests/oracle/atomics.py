"""Generates HIP kernels around each atomic ordering, scope and fence, and holds `relax` against `orders`."""

import itertools
import random
import re
import subprocess
from collections import Counter
from unittest import mock

import waitsim
from oracle import orders
from support import program
from waitsim.sim.transform import relax

TARGETS = ("gfx90a", "gfx942", "gfx950")
SCOPES = {"WAVEFRONT": "wavefront", "WORKGROUP": "workgroup", "AGENT": "agent", "SYSTEM": ""}
ORDERINGS = {
    "load": ("RELAXED", "ACQUIRE", "SEQ_CST"),
    "poll": ("RELAXED", "ACQUIRE"),
    "store": ("RELAXED", "RELEASE", "SEQ_CST"),
    "add": ("RELAXED", "ACQUIRE", "RELEASE", "ACQ_REL", "SEQ_CST"),
    "exchange": ("RELAXED", "ACQUIRE", "RELEASE", "ACQ_REL", "SEQ_CST"),
    "fence": ("ACQUIRE", "RELEASE", "ACQ_REL", "SEQ_CST"),
    "lds": ("RELAXED", "ACQ_REL"),
}
SYNCHRONISATIONS = [
    *((kind, ordering, scope) for kind in ORDERINGS for ordering in ORDERINGS[kind] for scope in SCOPES),
    *((kind, "", "SYSTEM") for kind in ("volatile", "nontemporal", "barrier")),
]
POINTERS = {
    "arguments": ("int* in, int* out, int* flag", ""),
    "struct": ("Pointers p", "int *in = p.in, *out = p.out, *flag = p.flag;"),
    "loaded": ("Global* const* table", "Global *in = table[0], *out = table[1], *flag = table[2];"),
}
HEADER = """\
#define KERNEL extern "C" __attribute__((global, amdgpu_flat_work_group_size(256, 256))) void
#define FENCE __builtin_amdgcn_fence
#define BARRIER __builtin_amdgcn_s_barrier()
#define SYNC FENCE(__ATOMIC_RELEASE, "workgroup"); BARRIER; FENCE(__ATOMIC_ACQUIRE, "workgroup");
typedef __attribute__((address_space(1))) int Global;
struct Pointers { int *in, *out, *flag; };"""
PLAIN, ACQUIRES, RELEASES, BOTH = (False, False), (True, False), (False, True), (True, True)


def synchronisation(kind, ordering, scope):
    """Its statements, each with its purpose. Within one CU, an acquire asks nothing of vector accesses."""
    how, relaxed = (f"__ATOMIC_{name}, __HIP_MEMORY_SCOPE_{scope}" for name in (ordering, "RELAXED"))
    reads = ACQUIRES if scope in ("AGENT", "SYSTEM") else PLAIN
    writes = PLAIN if scope == "WAVEFRONT" else RELEASES
    return {
        "load": [(f"f += __hip_atomic_load(flag + t, {how});", reads)],
        "poll": [(f"while (!__hip_atomic_load(flag + t, {how})) __builtin_amdgcn_s_sleep(1);", reads)],
        "store": [(f"__hip_atomic_store(flag + t, 1, {how});", writes)],
        "add": [(f"__hip_atomic_fetch_add(flag + t, 1, {how});", BOTH)],
        "exchange": [(f"f += __hip_atomic_exchange(flag + t, 1, {how});", BOTH)],
        "fence": [
            (f"f += __hip_atomic_load(flag + t + 256, {relaxed});", reads),
            (f'FENCE(__ATOMIC_{ordering}, "{SCOPES[scope]}");', PLAIN),
            (f"__hip_atomic_store(flag + t, 1, {relaxed});", writes),
        ],
        "lds": [(f"f += __hip_atomic_fetch_add(&turn[t & 63], 1, {how});", BOTH)],
        "volatile": [
            ("f += ((volatile Global*)flag)[t];", ACQUIRES),
            ("((volatile Global*)flag)[t + 256] = 1;", RELEASES),
        ],
        "nontemporal": [
            (
                'while (!__builtin_nontemporal_load(flag + t)) asm volatile("s_sleep 1" ::: "memory");',
                ACQUIRES,
            )
        ],
        "barrier": [("SYNC", PLAIN)],
    }[kind]


def surroundings(rng, slots):
    for slot in itertools.islice(slots, rng.randint(1, 4)):
        at, value = 4096 * slot, rng.choice(("t", "t", "x"))
        yield from rng.choice(
            (
                [f"x += in[t + {at}];"],
                [f"y ^= in[t + {at}];"],
                [f"y ^= in[b + {at}];"],
                [f"out[t + {at}] = {value};"],
                [f"in[255 - t + {at}] = {value};"],
                [f"y ^= out[b + {at}];", f"out[b + {at}] = 0;"],
                [f"tile[{slot}][t] = {value};", "SYNC", f"y ^= tile[{slot}][255 - t];"],
                ["SYNC"],
            )
        )


def source(cases, seed):
    """The text, and the purposes by line."""
    lines, purposes = HEADER.split("\n"), {}
    for number, (kind, pointers) in enumerate(cases):
        rng, slots = random.Random(f"{seed} {kind} {pointers}"), itertools.count()
        parameters, setup = POINTERS[pointers]
        lines += [
            f"KERNEL k{number}({parameters}) {{ __attribute__((shared)) int tile[8][256], turn[64]; {setup}",
            "int t = __builtin_amdgcn_workitem_id_x(), b = __builtin_amdgcn_workgroup_id_x();",
            "int f = 0, x = 1, y = 2;",
            *surroundings(rng, slots),
        ]
        for statement, purpose in synchronisation(*kind):
            lines.append(statement)
            purposes[len(lines)] = purpose
        lines += [*surroundings(rng, slots), "out[t] = f + x * y; }"]
    return "\n".join(lines), purposes


def compiled(text, target):
    flags = [
        "-x",
        "hip",
        f"--offload-arch={target}",
        "--offload-device-only",
        "-nogpuinc",
        "-nogpulib",
        "-O2",
    ]
    words = [program("clang-22"), *flags, "-gline-tables-only", "-S", "-o", "-", "-"]
    return subprocess.run(words, input=text, check=True, capture_output=True, text=True).stdout


def drained(text):
    """With a full wait after each access. A compiler's own waits leave little to loosen."""
    return re.sub(r"(?m)^\t(global_|ds_|s_load).*", r"\g<0>\n\ts_waitcnt vmcnt(0) lgkmcnt(0)", text)


def trial(cases, target, seed=0):
    """The counts, and a message for each lost order."""
    text, purposes = source(cases, seed)
    assembly, counts, faults = compiled(text, target), Counter(), []
    # With no simulation every allowed change is made, and none is hidden for being slower.
    with mock.patch.object(relax, "_simulable", lambda subject: (None, None)):
        for before, (number, case) in itertools.product((assembly, drained(assembly)), enumerate(cases)):
            result = waitsim.relax(waitsim.Assembly(before), kernel=f"k{number}", barriers=True)
            found, lost = orders.compare(before, result.text, f"k{number}", purposes)
            barriers = sum(change.before == "s_barrier" for change in result.changes)
            counts.update(
                found, rewrites=1, waits=len(result.changes) - barriers, barriers=barriers, lost=len(lost)
            )
            faults += [f"{target}, seed {seed}, {case}: lost {order}" for order in lost]
    return counts, faults
