"""A software-pipelined GEMM: C[m, n] = A[m, k] times B, one tile of C for each workgroup."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from waitsim.base.errors import WaitsimError, suggest
from waitsim.models.buffers import Buffer
from waitsim.models.builder import MFMA_SIZE, PAD, RING, WAVES, ScheduleBuilder
from waitsim.models.layout import LAYOUT, LOAD, Layout, Load, Rhs
from waitsim.models.matrix import MFMA_DTYPE, DType
from waitsim.models.parameters import Choice, Extents, IntRange, Switch, parameter
from waitsim.models.schedule import Schedule
from waitsim.sim.target.machine import Machine

_SIDE = IntRange(1, 2**20)


class Epilogue(StrEnum):
    PEELED = "peeled"
    PREDICATED = "predicated"


class TripCount(StrEnum):
    FIXED = "fixed"
    RUNTIME = "runtime"


class Preset(StrEnum):
    TRIPLE_BUFFER = "triple_buffer"


class GemmStep(StrEnum):
    LOAD = "load"
    WRITE = "write"
    READ = "read"
    MFMA = "mfma"
    SYNC = "sync"  # a wait for everything that touches LDS, then a barrier
    FREE = "free"  # the same for the wave's ds instructions alone
    READY = "ready"  # the same for its direct loads alone


class StepOrder:
    """The steps of a trip, joined by hyphens."""

    def parse(self, given: object) -> str:
        words = re.split("[-+/ ]+", str(given).lower())
        for word in words:
            if word not in tuple(GemmStep):
                raise ValueError(f"has no step '{word}'; {suggest(word, GemmStep)}")
        if (
            any(words.count(step) != 1 for step in (GemmStep.LOAD, GemmStep.READ, GemmStep.MFMA))
            or words.count(GemmStep.WRITE) > 1
        ):
            raise ValueError("needs load, read and mfma once each, and write at most once")
        return "-".join(words)

    def __str__(self) -> str:
        return "STEP-STEP-..."


def lds_buffers(load: Load, stages: int) -> int:
    return stages if load is Load.DIRECT and stages > 0 else 1


@dataclass(frozen=True, kw_only=True)
class Gemm(Schedule):
    NAME = "gemm"
    SUMMARY = "a software-pipelined matrix product"
    PROBLEM = ("m", "n", "k")

    tile: tuple[int, ...] = parameter(
        (128, 128, 32), Extents("MNK"), "what a workgroup multiplies in one trip"
    )
    dtype: DType = parameter(DType.F16, MFMA_DTYPE, "of A and B; C has 32-bit sums")
    m: int = parameter(4096, _SIDE, "the problem, rounded up to whole tiles")
    n: int = parameter(4096, _SIDE, "")
    k: int = parameter(4096, _SIDE, "")
    waves: int | None = parameter(None, WAVES, "of a workgroup; auto is 4, or 8 with ping_pong")
    stages: int = parameter(2, RING, "a trip loads tile i+stages-1 and multiplies tile i; 1 is no pipelining")
    load: Load = parameter(Load.DIRECT, LOAD, "global memory straight to LDS, or through VGPRs")
    buffers: int | None = parameter(
        None, RING, "in LDS; auto is stages for direct loads, else 1. Other stages go into registers"
    )
    ping_pong: bool = parameter(False, Switch(), "half the waves multiply while the others move data")
    lds: Layout = parameter(Layout.SWIZZLED, LAYOUT, "the layout of a tile in LDS")
    pad: int = parameter(16, PAD, "with lds=padded: bytes after each row, or after each direct load")
    share_lds: bool = parameter(False, Switch(), "with 1 stage through registers: A and B take turns in LDS")
    rhs: Rhs = parameter(Rhs.NK, Choice(Rhs), "B as [n, k], or as [k, n] with transposing LDS reads")
    mfma: int | None = parameter(None, MFMA_SIZE, "16x16 or 32x32 blocks; auto is the larger that fits")
    hoist: bool = parameter(False, Switch(), "issue the global loads before the trip's wait for its own tile")
    prefetch: bool = parameter(False, Switch(), "read the next tile's first fragments before the last MFMAs")
    epilogue: Epilogue = parameter(
        Epilogue.PEELED,
        Choice(Epilogue, {"peel": "peeled", "predicate": "predicated"}),
        "write the last trips out, or mask their loads in the loop",
    )
    trip_count: TripCount = parameter(
        TripCount.FIXED, Choice(TripCount), "runtime makes it the argument 'trips', from 0 to k over K"
    )
    order: str | None = parameter(None, StepOrder(), "your own trip, from load, write, read, mfma and sync")
    preset: Preset | None = parameter(
        None, Choice(Preset), "other defaults: three loads a tile, two tiles ahead"
    )

    @classmethod
    def create(cls, values: Mapping[str, Any], machine: Machine) -> Gemm:
        if values.get("preset") is Preset.TRIPLE_BUFFER:
            # One load of A and two of B fill a tile. gfx942's direct loads are a quarter as wide.
            tile, waves = ((128, 256, 32), 8) if machine.arch == "gfx950" else ((32, 64, 16), 4)
            values = {"tile": tile, "waves": waves, "stages": 3, "epilogue": Epilogue.PREDICATED, **values}
        return cls(**values)

    @property
    def slots(self) -> int:
        return self.buffers or lds_buffers(self.load, self.stages)

    @property
    def load_distance(self) -> int:
        """Trip i loads tile i + this."""
        return self.stages - 1

    @property
    def write_distance(self) -> int:
        """Trip i writes tile i + this from registers to LDS."""
        return min(self.load_distance, max(1, self.slots - 1))

    def trip(self) -> list[GemmStep]:
        if self.order is not None:
            return [GemmStep(word) for word in self.order.split("-")]
        return [GemmStep(word) for word in self._usual_order().split("-")]

    def _usual_order(self) -> str:
        if self.load is Load.DIRECT:
            if not self.hoist and self.stages > 1:
                return "sync-load-read-mfma"
            return "load-sync-read-mfma" if self.slots > self.stages else "free-load-ready-read-mfma"
        if self.stages == 1:
            return "load-write-sync-read-mfma" if self.slots > 1 else "load-sync-write-sync-read-mfma"
        if 1 < self.slots < self.stages:
            return "load-sync-write-read-mfma" if self.hoist else "sync-write-load-read-mfma"
        start = "load-sync" if self.hoist else "sync-load"
        if self.slots > 1:
            return f"{start}-read-mfma-write"
        # A tile that was loaded in this same trip is written last, to give its loads the most time.
        return f"{start}-read-sync-mfma-write" if self.stages == 2 else f"{start}-read-sync-write-mfma"

    @property
    def staging_sets(self) -> int:
        trip = self.trip()
        load_first = GemmStep.WRITE in trip[trip.index(GemmStep.LOAD) :]
        return max(1, self.load_distance - self.write_distance + load_first)

    def _check(self) -> None:
        if self.order is not None and (self.hoist or self.prefetch or self.ping_pong):
            raise WaitsimError("order spells out the trip, so hoist, prefetch and ping_pong must be off")
        if (GemmStep.WRITE in self.trip()) != (self.load is Load.REGISTERS):
            raise WaitsimError("an order has a write step with load=registers, and none with load=direct")
        if self.ping_pong and (self.stages == 1 or self.prefetch or self.waves == 1):
            raise WaitsimError("ping_pong needs 2 or more stages and waves, and prefetch=off")
        unpipelined = self.load is Load.REGISTERS and self.stages == self.slots == 1
        if self.share_lds and (not unpipelined or self.prefetch or self.order):
            raise WaitsimError(
                "share_lds needs load=registers and stages=1, with no buffers, prefetch or order"
            )

    def build(self, machine: Machine) -> ScheduleBuilder:
        self._check()
        rows, columns, depth = self.tile
        builder = ScheduleBuilder(
            self.NAME,
            gpu=machine,
            waves=self.waves or (8 if self.ping_pong else 4),
            trips=-(-self.k // depth),
            runtime_trips=self.trip_count is TripCount.RUNTIME,
            grid=(-(-self.m // rows), -(-self.n // columns)),
        )
        common: dict[str, Any] = {"dtype": self.dtype, "load": self.load, "lds": self.lds, "pad": self.pad}
        common |= {"slots": self.slots, "staging": self.staging_sets}
        a = builder.buffer("a", rows, depth, **common)
        over = a if self.share_lds else None
        b = builder.buffer("b", columns, depth, transposed=self.rhs is Rhs.KN, over=over, **common)
        c = builder.accumulator("c", a, b, mfma=self.mfma)
        if self.share_lds:
            _take_turns(builder, a, b, c.steps)
        else:
            _Pipeline(self, builder, (a, b), c.steps).write()
        builder.store(c)
        return builder


def _take_turns(builder: ScheduleBuilder, a: Buffer, b: Buffer, steps: int) -> None:
    """All of A's fragments go to registers before B takes its place in LDS, as in Triton with one stage."""

    def sync() -> None:
        builder.wait("lgkmcnt")
        builder.barrier()

    builder.hold(1, b)
    for i in builder.loop():
        builder.load(i)
        for buffer in (a, b):
            sync()
            builder.write(i, buffer)
            sync()
            if buffer is a:
                builder.read(i, a)
        for k in range(steps):
            builder.read(i, b, step=k)
            builder.mfma(i, step=k)


class _Pipeline:
    def __init__(self, gemm: Gemm, builder: ScheduleBuilder, buffers: Sequence[Buffer], steps: int) -> None:
        self._gemm, self._builder, self._buffers, self._steps = gemm, builder, buffers, steps
        self._trip = gemm.trip()
        read = self._trip.index(GemmStep.READ)
        self._before, self._after = self._trip[:read], self._trip[read + 1 :]
        self._peel = gemm.load_distance + gemm.prefetch if gemm.epilogue is Epilogue.PEELED else 0

    def write(self) -> None:
        self._fill()
        if self._gemm.ping_pong:
            self._ping_pong()
        elif self._gemm.prefetch:
            self._prefetching()
        elif self._gemm.order is not None:
            for i in self._builder.loop(peel=self._peel):
                self._run(self._trip, i)
        else:
            self._plain()

    def _fill(self) -> None:
        """The prologue. A tile is written to LDS as late as its registers allow."""
        gemm, written = self._gemm, 0
        for tile in range(gemm.load_distance):
            if tile >= gemm.staging_sets:
                self._builder.write(written)
                written += 1
            self._builder.load(tile)
        for tile in range(written, gemm.write_distance):
            self._builder.write(tile)

    def _run(self, steps: Sequence[GemmStep], i: int, k: int | None = None) -> None:
        gemm, builder = self._gemm, self._builder
        for step in steps:
            if step is GemmStep.LOAD:
                builder.load(i + gemm.load_distance)
            elif step is GemmStep.WRITE:
                builder.write(i + gemm.write_distance)
            elif step is GemmStep.READ:
                builder.read(i, step=k)
            elif step is GemmStep.MFMA:
                builder.mfma(i, step=k)
            else:
                if step is GemmStep.FREE or gemm.load is Load.REGISTERS:
                    builder.wait("lgkmcnt")
                else:
                    builder.wait(*(["vmcnt"] if step is GemmStep.READY else []))
                builder.barrier()

    def _all_but_last_mfma(self, i: int) -> None:
        """With step 0 read: the other reads, each one step ahead of the MFMAs."""
        for k in range(1, self._steps):
            self._builder.read(i, step=k)
            self._builder.mfma(i, step=k - 1)

    def _plain(self) -> None:
        self._builder.hold(min(2, self._steps))
        for i in self._builder.loop(peel=self._peel):
            self._run([*self._before, GemmStep.READ], i, 0)
            self._all_but_last_mfma(i)
            self._run(self._after, i, self._steps - 1)

    def _prefetching(self) -> None:
        """The plain trip, turned so that the next tile's first reads run under this tile's last MFMAs."""
        self._builder.hold(2)
        self._run([*self._before, GemmStep.READ], 0, 0)
        for i in self._builder.loop(peel=self._peel):
            self._all_but_last_mfma(i)
            if self._builder.trips.may_exist(i + 1):
                self._run([step for step in self._after if step is not GemmStep.MFMA], i)
                self._run([*self._before, GemmStep.READ], i + 1, 0)
            self._builder.mfma(i, step=self._steps - 1)

    def _ping_pong(self) -> None:
        """Memory and MFMA clusters alternate. Two barriers lie between memory clusters, so they stay in order
        although half the waves are one behind."""
        builder, gemm = self._builder, self._gemm
        # With one buffer, the last cluster overwrites it, so the one before must finish the reads.
        overwrites = gemm.slots == 1
        count = max(2, min(self._steps, 4)) if overwrites else min(self._steps, 2)
        multiplied = [range(c * self._steps // count, (c + 1) * self._steps // count) for c in range(count)]
        reads = [[*pair] for pair in multiplied]
        if overwrites:
            reads[-2:] = [reads[-2] + reads[-1], []]
        builder.hold(max(map(len, reads)))
        self._run([GemmStep.SYNC], 0)
        for i in builder.loop(peel=self._peel, stagger=True):
            for cluster in range(count):
                last = cluster == count - 1
                if count > 2 and cluster < 2:  # there is time to spread the loads, which fill the queue
                    builder.load(i + gemm.load_distance, self._buffers[cluster])
                elif cluster == 0:
                    self._run([step for step in self._before if step in (GemmStep.LOAD, GemmStep.WRITE)], i)
                for k in reads[cluster]:
                    builder.read(i, step=k)
                if last and GemmStep.WRITE in self._after:
                    builder.write(i + gemm.write_distance)
                self._run([GemmStep.SYNC if last else GemmStep.FREE], i)
                builder.priority(1)
                for k in multiplied[cluster]:
                    builder.mfma(i, step=k)
                builder.priority(0)
                builder.barrier()
