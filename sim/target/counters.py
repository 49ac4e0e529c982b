"""The wave size and the wait counters of gfx90a, gfx942 and gfx950 (CDNA ISA 4.4).

They belong to the instruction set, and `safe` rests on them, so no machine file can change them.
"""

from __future__ import annotations

from enum import Enum, StrEnum, auto

WAVE_SIZE = 64


class Space(Enum):
    """The classes of memory operation."""

    GLOBAL = auto()
    BUFFER = auto()  # also tbuffer
    SCRATCH = auto()
    FLAT = auto()
    LDS = auto()
    CROSS_LANE = auto()  # ds_bpermute, ds_permute, ds_swizzle: counted like LDS operations, but no memory
    SCALAR = auto()  # s_load, s_buffer_load, s_store, s_atomic, s_memtime, s_dcache_*
    MESSAGE = auto()
    WRITE_BACK = auto()  # buffer_wbl2
    # buffer_inv, buffer_wbinvl1*. Whether it counts is not settled; leaving it out makes a proof stricter.
    INVALIDATE = auto()


class Counter(StrEnum):
    """A counter's name, and the bits of `s_waitcnt`'s operand that hold its count, lowest first."""

    VMCNT = "vmcnt", (0, 1, 2, 3, 14, 15)
    LGKMCNT = "lgkmcnt", (8, 9, 10, 11)
    EXPCNT = "expcnt", (4, 5, 6)  # nothing in a compute kernel counts on it

    bits: tuple[int, ...]
    capacity: int  # with this many operations in flight the next must wait; as a count, it waits for nothing

    def __new__(cls, name: str, bits: tuple[int, ...] = ()) -> Counter:
        counter = str.__new__(cls, name)
        counter._value_, counter.bits, counter.capacity = name, bits, 2 ** len(bits) - 1
        return counter


_VECTOR_MEMORY = (Space.GLOBAL, Space.BUFFER, Space.SCRATCH, Space.WRITE_BACK)


class Queue(Enum):
    """Operations that share a counter, and whether they complete in the order of their issue."""

    VMEM = Counter.VMCNT, _VECTOR_MEMORY, True
    DS = Counter.LGKMCNT, (Space.LDS, Space.CROSS_LANE), True
    UNORDERED_VM = Counter.VMCNT, (Space.FLAT,), False
    UNORDERED_LGKM = Counter.LGKMCNT, (Space.FLAT, Space.SCALAR, Space.MESSAGE), False
    # Not the hardware's: how LLVM counts a flat operation that it knows to be global.
    FLAT_AS_GLOBAL = Counter.VMCNT, (*_VECTOR_MEMORY, Space.FLAT), True

    def __init__(self, counter: Counter, members: tuple[Space, ...], in_order: bool) -> None:
        self.counter, self.members, self.in_order = counter, members, in_order


# An operation is complete once it is complete in each of its queues.
QUEUES_OF = {
    space: tuple(queue for queue in Queue if space in queue.members and queue is not Queue.FLAT_AS_GLOBAL)
    for space in Space
}
# The counters that operations count on. The proof, the simulator and the reports cover these.
COUNTERS = tuple(counter for counter in Counter if any(queue.counter is counter for queue in Queue))
