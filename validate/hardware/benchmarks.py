"""The launches of the microbenchmarks in `kernels/`: which kernel, on how much data, and what it shows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import Machine
from waitsim.validation.hardware.buffers import DeviceBuffer, FilledBuffer

KERNELS = Path(__file__).parent / "kernels"
KIB, MIB, GIB = 2**10, 2**20, 2**30
STREAM_STEP_BYTES = 4 * KIB  # one load of 16 bytes by each of 256 work-items
STREAM_DEPTHS = (1, 2, 4, 8, 16, 32)
TRIPLE_BUFFER_COUNTS = range(5)
MALL_EVICTIONS_MIB = (48, 96, 192, 384)  # each lies between two likely capacities
OUT_OF_RANGE_RACES = ("order-out-of-range-buffer", "order-out-of-range-lds")
RACES = ("order-load-load", "order-load-store", "order-direct-load", *OUT_OF_RANGE_RACES)
_CHAIN_STRIDE_BYTES = 128


class BenchmarkSource(StrEnum):
    """The files in `kernels/`."""

    LATENCY = "latency"
    STREAM = "stream"
    LDS = "lds"
    DIRECT_TO_LDS = "direct_to_lds"
    TRIPLE_BUFFER = "triple_buffer"
    LOAD_ORDER = "load_order"
    LAUNCH = "launch"
    MATRIX = "matrix"

    @property
    def path(self) -> Path:
        return KERNELS / f"{self}.hip"


@dataclass(frozen=True)
class Benchmark:
    """A kernel's arguments are its records, then `buffers`, then `steps`, then `scalars`."""

    name: str
    source: BenchmarkSource
    kernel: str
    steps: int
    buffers: tuple[DeviceBuffer | NDArray[Any], ...] = ()
    scalars: tuple[int, ...] = ()
    grid: int = 1
    step_bytes: int = 0  # what one workgroup moves in a step, where the rate is of interest
    alone: bool = False  # its workgroups must each have a CU to themselves
    repeats: int = 1  # of the launch that events time
    leaves_lds: bool = False  # it aims a load beyond the LDS on purpose, which the proof would report


def benchmarks(arch: str, cus: int) -> list[Benchmark]:
    has_mall = arch != "gfx90a"  # the last-level cache
    return [
        *_latencies(has_mall),
        *_streams(has_mall, cus),
        *_lds(),
        *_direct_to_lds((4, 16) if arch == "gfx950" else (4,)),
        *_triple_buffers(cus),
        *_load_order(cus),
        Benchmark("launch-overhead", BenchmarkSource.LAUNCH, "empty_launch", 1, repeats=200),
        # Last, since it heats the GPU. A launch takes about a second, and the second launch is read.
        Benchmark(
            "sustained-mfma",
            BenchmarkSource.MATRIX,
            "sustained_mfma",
            2**22,
            (FilledBuffer(16 * KIB, "f16", "random"),),
            grid=cus,
            alone=True,
        ),
    ]


def eviction_bytes(machine: Machine) -> int:
    """What must be written to push everything else out of the caches."""
    return 4 * (machine.mall_bytes + machine.l2_bytes_per_cu * machine.cus)


def mall_eviction_name(evict_mib: int) -> str:
    return f"latency-after-{evict_mib}MiB"


def chain(links: int) -> NDArray[np.uint32]:
    """A ring of byte offsets through `links` cache lines, in an order that no prefetcher can follow."""
    order = np.random.default_rng(links).permutation(links) * _CHAIN_STRIDE_BYTES
    words = np.zeros(links * _CHAIN_STRIDE_BYTES // 4, np.uint32)
    words[order // 4] = np.roll(order, -1)
    return words


def _zeros(size_bytes: int) -> FilledBuffer:
    return FilledBuffer(max(size_bytes // 4, 1), "u32", "0")


def _iota(size_bytes: int) -> FilledBuffer:
    return FilledBuffer(size_bytes // 4, "u32", "iota")


def _latencies(has_mall: bool) -> Iterator[Benchmark]:
    # Each amount evicted is at least four times the cache above, and a small part of the cache to be hit.
    levels = {"l1": (64, 0), "l2": (4096, 256 * KIB), "mall": (4096, 32 * MIB), "hbm": (4096, GIB)}
    walks = {f"latency-{level}": walk for level, walk in levels.items() if has_mall or level != "mall"}
    walks |= {mall_eviction_name(size): (4096, size * MIB) for size in MALL_EVICTIONS_MIB if has_mall}
    for name, (links, evict_bytes) in walks.items():
        ring = chain(links)
        buffers, scalars = (ring, _zeros(evict_bytes)), (ring.nbytes, evict_bytes)
        yield Benchmark(name, BenchmarkSource.LATENCY, "load_latency", 4096, buffers, scalars)
    yield Benchmark("latency-scalar", BenchmarkSource.LATENCY, "scalar_latency", 4096, (chain(16),))


def _stream(name: str, depth: int, grid: int, window_bytes: int, span_bytes: int, steps: int) -> Benchmark:
    """The workgroups start evenly over `span_bytes`, an odd number of steps apart to use all channels."""
    spacing_bytes = (max(span_bytes // grid // STREAM_STEP_BYTES, 1) | 1) * STREAM_STEP_BYTES
    buffers, scalars = (_zeros(window_bytes),), (window_bytes, spacing_bytes)
    kernel = f"stream_{depth}"
    return Benchmark(
        name, BenchmarkSource.STREAM, kernel, steps, buffers, scalars, grid, STREAM_STEP_BYTES, alone=True
    )


def _streams(has_mall: bool, cus: int) -> Iterator[Benchmark]:
    # For HBM only the first half of the window is read, once. Clearing the second has just evicted it.
    hbm_steps = min(GIB // cus // STREAM_STEP_BYTES, 8192) // 8 * 8
    yield _stream("bandwidth-l1", 16, 1, 8 * KIB, 8 * KIB, 4096)
    yield _stream("bandwidth-l2", 16, cus, MIB, MIB, 8192)
    if has_mall:
        yield _stream("bandwidth-mall", 16, cus, 128 * MIB, 128 * MIB, 4096)
    yield _stream("bandwidth-hbm", 16, cus, 2 * GIB, GIB, hbm_steps)
    yield _stream("busy-latency-l2", 1, cus, MIB, MIB, 8192)
    yield _stream("busy-latency-hbm", 1, cus, 2 * GIB, GIB, hbm_steps)
    for depth in STREAM_DEPTHS:
        yield _stream(in_flight_name(depth), depth, 1, 2 * GIB, GIB, 4096)


def in_flight_name(depth: int) -> str:
    return f"in-flight-{depth * STREAM_STEP_BYTES // KIB}KiB"


def _lds() -> Iterator[Benchmark]:
    yield Benchmark("latency-lds", BenchmarkSource.LDS, "lds_latency", 4096)
    for bits, strides in {32: (4, 32, 128, 256), 64: (8, 256), 128: (16, 32, 256)}.items():
        for stride in strides:
            name, kernel = f"lds-b{bits}-stride{stride}", f"lds_read_b{bits}"
            yield Benchmark(
                name, BenchmarkSource.LDS, kernel, 4096, (), (stride,), step_bytes=4 * WAVE_SIZE * bits // 8
            )


def _direct_to_lds(sizes: tuple[int, ...]) -> Iterator[Benchmark]:
    for size in sizes:
        # The window is larger than a step, so that a load that lands in the wrong place is seen.
        for level, window_bytes in {"l1": 16 * KIB, "l2": MIB}.items():
            name, kernel = f"direct-to-lds-{size}B-{level}", f"direct_to_lds_{size}"
            data = (_iota(window_bytes),)
            yield Benchmark(
                name,
                BenchmarkSource.DIRECT_TO_LDS,
                kernel,
                4096,
                data,
                (window_bytes,),
                step_bytes=512 * size,
            )


def _triple_buffers(cus: int) -> Iterator[Benchmark]:
    steps, tile_bytes = 255, 4 * KIB
    data = (_iota(cus * (steps + 2) * tile_bytes),)
    for count in TRIPLE_BUFFER_COUNTS:
        name, kernel = f"triple-buffer-vmcnt{count}", f"triple_buffer_vmcnt{count}"
        yield Benchmark(
            name, BenchmarkSource.TRIPLE_BUFFER, kernel, steps, data, (), cus, tile_bytes, alone=True
        )


def _load_order(cus: int) -> Iterator[Benchmark]:
    steps, grid = 1024, 4 * cus
    data = (_iota(grid * (steps + 1) * WAVE_SIZE * 4),)
    for name in RACES:
        kernel, leaves_lds = name.replace("-", "_"), name == "order-out-of-range-lds"
        yield Benchmark(
            name, BenchmarkSource.LOAD_ORDER, kernel, steps, data, grid=grid, leaves_lds=leaves_lds
        )
