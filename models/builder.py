"""The schedule builder: say what happens in which order, and get a complete kernel."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Iterator, Sequence

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.models.buffers import Buffer, Stream
from waitsim.models.draft import ArrayWindow, KernelDraft
from waitsim.models.layout import LAYOUT, LOAD, TileLayout
from waitsim.models.ledger import SlotTracker
from waitsim.models.matrix import MFMA_DTYPE
from waitsim.models.parameters import Extents, IntRange, checked
from waitsim.models.product import Accumulator, Fragments
from waitsim.models.source import KernelSource
from waitsim.models.trips import LoopPhase, TileLoop
from waitsim.sim.ir.records import Wait
from waitsim.sim.launch.settled import GatherTable
from waitsim.sim.target.counters import COUNTERS, WAVE_SIZE
from waitsim.sim.target.machine import Machine, load_machine

DEFAULT_GPU = "gfx950"
WAVES = IntRange(1, 16, power_of_two=True)
RING = IntRange(1, 128)
MFMA_SIZE = IntRange(16, 32, power_of_two=True)
PAD = IntRange(0, 1024)
_EXTENT = IntRange(1, 4096)
_MOST = 2**20  # trips, or workgroups along one side


def _identifier(name: str) -> str:
    if not isinstance(name, str) or not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise WaitsimError(f"'{name}' cannot be a name in assembly; use letters, digits and underscores")
    return name


class ScheduleBuilder:
    """Writes a tiled kernel from its schedule. `waitsim.emit(builder)` finishes it.

        s = waitsim.ScheduleBuilder(trips=64)
        a, b = s.buffer("a", 128, 32, slots=2), s.buffer("b", 128, 32, slots=2)
        c = s.accumulator("c", a, b)
        s.load(0)
        for i in s.loop(peel=1):
            s.wait()
            s.barrier()
            s.load(i + 1)
            s.read(i)
            s.mfma(i)
        s.store(c)

    Tile t of a buffer lives in slot `t % slots`. The builder does registers, addresses, wait states and the
    waits for loaded registers. You place the waits and barriers that order LDS; the proof picks their counts.

    `trips` is the number of tiles. With `runtime_trips` the kernel takes it as its argument `trips`, from 0
    up to the value given here.
    """

    def __init__(
        self,
        name: str = "schedule",
        *,
        gpu: StrPath | Machine = DEFAULT_GPU,
        waves: int = 4,
        trips: int = 64,
        runtime_trips: bool = False,
        grid: str | Sequence[int] = (32, 32),
    ) -> None:
        self.name = _identifier(name)
        self.machine = load_machine(gpu)
        if self.machine.arch not in ("gfx942", "gfx950"):
            raise WaitsimError(f"schedules are written for gfx942 and gfx950, not {self.machine.arch}")
        self.grid: tuple[int, int] = checked("grid", Extents("XY", _MOST), grid)
        self.program = KernelDraft(self.machine.arch, checked("waves", WAVES, waves))
        self.trips = TileLoop(self.program, checked("trips", IntRange(1, _MOST), trips), runtime_trips)
        self.lds_bytes = 0
        self.gather_table: GatherTable | None = None
        self.remarks: list[str] = []
        self._slots = SlotTracker(self.trips)
        self._buffers: list[Buffer] = []
        self._fragments: dict[Buffer, Fragments] = {}
        self._accumulators: list[Accumulator] = []

    def buffer(
        self,
        name: str,
        rows: int,
        depth: int,
        *,
        dtype: str = "f16",
        slots: int = 1,
        load: str = "direct",
        staging: int = 1,
        lds: str = "swizzled",
        pad: int = 16,
        transposed: bool = False,
        over: Buffer | None = None,
        axis: str | None = None,
    ) -> Buffer:
        """An operand whose tiles of `rows` x `depth` pass through a ring of `slots` in LDS.

        Its rows follow the workgroup's id along `axis`: by default "x" for the first buffer, and "y" for the
        others. `load="registers"` goes through `staging` sets of VGPRs. `transposed` stores the operand with
        `rows` contiguous, not `depth`. `over` puts it in the same LDS as an earlier buffer.
        """
        element = checked("dtype", MFMA_DTYPE, dtype)
        rows, depth = checked("rows", _EXTENT, rows), checked("depth", _EXTENT, depth)
        if transposed and element.bits != 16:
            raise WaitsimError(f"only 16-bit operands can be stored transposed, not {element}")
        if axis not in (None, "x", "y"):
            raise WaitsimError(f"axis is 'x' or 'y', not {axis!r}")
        follows_y = axis == "y" if axis else bool(self._buffers)
        height, width = (depth, rows) if transposed else (rows, depth)
        layout = TileLayout(
            self.machine.arch,
            height,
            width * element.bits // 8,
            self.program.threads,
            checked("load", LOAD, load),
            checked("lds", LAYOUT, lds),
            checked("pad", PAD, pad),
            transposed,
        )
        buffer = Buffer(
            self.program,
            self.trips,
            self._stream(_identifier(name), layout, int(follows_y)),
            layout,
            element,
            lds_start=self.lds_bytes if over is None else self._own([over])[0].lds_start,
            slots=checked("slots", RING, slots),
            staging=checked("staging", RING, staging),
        )
        return self.adopt(buffer)

    def _stream(self, name: str, layout: TileLayout, axis: int) -> Stream:
        array_bytes = self.grid[axis] * self.trips.total * layout.data_bytes
        if layout.transposed:
            pitch = self.grid[axis] * layout.row_bytes
            span, tile_stride, stride = (
                array_bytes - pitch + layout.row_bytes,
                layout.rows * pitch,
                layout.row_bytes,
            )
        else:
            pitch = self.trips.total * layout.row_bytes
            span, tile_stride, stride = layout.rows * pitch, layout.row_bytes, layout.rows * pitch
        return Stream(
            ArrayWindow(name, array_bytes, span, (0, stride) if axis else (stride, 0)), pitch, tile_stride
        )

    def adopt(self, buffer: Buffer, fragments: Fragments | None = None) -> Buffer:
        """For the shipped generators: take a buffer that was laid out by other rules."""
        self._buffers.append(buffer)
        self.lds_bytes = max(self.lds_bytes, buffer.lds_end)
        if fragments is not None:
            self._fragments[buffer] = fragments
        return buffer

    def accumulator(self, name: str, lhs: Buffer, rhs: Buffer, *, mfma: int | None = None) -> Accumulator:
        """The sums of `lhs` times `rhs`, in MFMA blocks of 16 or 32 (default: the larger that fits).

        Its `steps` is the number of steps along K that `read` and `mfma` can take a tile in. Accumulators may
        share their `lhs` or their `rhs`, as in a gated GEMM. A wave then reads its fragments once for all.
        """
        self._own((lhs, rhs))
        size = None if mfma is None else checked("mfma", MFMA_SIZE, mfma)
        accumulator = Accumulator(self.program, _identifier(name), lhs, rhs, size, self._accumulators)
        # The right-hand operand is read first, so that each left-hand fragment frees a whole row of MFMAs.
        self._fragments |= {rhs: accumulator.rhs, lhs: accumulator.lhs}
        self._accumulators.append(accumulator)
        self.program.setup(*accumulator.sums.clear())
        return accumulator

    def hold(self, steps: int, *buffers: Buffer) -> None:
        """Keep the fragments of this many steps in registers, not one tile's. Call it before any `read`."""
        for buffer in self._readable(buffers):
            self._fragments[buffer].hold(checked("steps", IntRange(1, 256), steps))

    def load(self, tile: int, *buffers: Buffer) -> None:
        """Start a tile's global loads, for the given buffers or all. Tiles past the end are left out."""
        for buffer in self._own(buffers) if self._exists(tile) else ():
            self.program.comment(f"load {self.trips.name(tile)} of {buffer.name}")
            buffer.load(tile)
            self._slots.put(buffer.staging or buffer.slots, tile)

    def write(self, tile: int, *buffers: Buffer) -> None:
        """Store a loaded tile from registers to its LDS slot. A direct buffer has nothing to write."""
        for buffer in self._own(buffers) if self._exists(tile) else ():
            if buffer.staging is not None:
                self.program.comment(f"write {self.trips.name(tile)} of {buffer.name}")
                buffer.write(tile)
                self._slots.use("write", buffer.staging, tile)
                self._slots.put(buffer.slots, tile)

    def read(self, tile: int, *buffers: Buffer, step: int | None = None) -> None:
        """Read a tile's fragments from LDS: those of one step along K, or of all."""
        chosen = self._readable(buffers)
        steps = max(self._fragments[buffer].steps for buffer in chosen)
        for k_step in self._steps(step, steps) if self._exists(tile) else ():
            self.program.comment(f"read {self.trips.name(tile)}, step {k_step}")
            for buffer in chosen:
                if k_step < self._fragments[buffer].steps:
                    self._fragments[buffer].read(tile, k_step)
                    self._slots.use("read", buffer.slots, tile)
                    self._slots.put(self._fragments[buffer].ring, tile, k_step)

    def mfma(self, tile: int, *accumulators: Accumulator, step: int | None = None) -> None:
        """Multiply fragments that were read: those of one step along K, or of all."""
        if not self._accumulators or not set(accumulators) <= set(self._accumulators):
            raise WaitsimError("mfma takes a tile, then accumulators of this builder")
        operands = functools.cache(Fragments.operands)  # shared ones are packed once
        for accumulator in (accumulators or self._accumulators) if self._exists(tile) else ():
            for k in self._steps(step, accumulator.steps):
                accumulator.sums.multiply(
                    operands(accumulator.lhs, tile, k), operands(accumulator.rhs, tile, k)
                )
                for fragments in (accumulator.lhs, accumulator.rhs):
                    self._slots.use("mfma", fragments.ring, tile, k)

    def valu(self, count: int) -> None:
        """Stand in for other work with this many plain VALU instructions."""
        scratch = self.program.scratch()
        self.program.emit(
            *[f"v_add_f32 {scratch}, 1.0, {scratch}"] * checked("count", IntRange(0, 10_000), count)
        )

    def wait(self, *counters: str) -> None:
        """Wait on "vmcnt", "lgkmcnt" or both (the default). It drains them, until the proof loosens it."""
        known = [counter.value for counter in COUNTERS]
        for counter in counters:
            if counter not in known:
                raise WaitsimError(f"unknown counter '{counter}'; {suggest(str(counter), known)}")
        self.program.emit(f"s_waitcnt {Wait(**dict.fromkeys(counters or known, 0))}")

    def barrier(self) -> None:
        """A bare `s_barrier`: it waits for the other waves, and for no counter."""
        self.program.emit("s_barrier")

    def priority(self, level: int) -> None:
        self.program.emit(f"s_setprio {checked('level', IntRange(0, 3), level)}")

    def loop(self, *, peel: int = 0, stagger: bool = False) -> Iterator[int]:
        """The loop over tiles. Use what it yields only as `i`, `i + 1` and so on: the loop stays rolled.

        The last `peel` trips are written out after the loop, without their loads of tiles past the end. Where
        such loads remain they are predicated. `stagger` runs half the waves one barrier behind (ping-pong).
        """
        if self.trips.phase is not LoopPhase.PROLOGUE:
            raise WaitsimError("a schedule has one loop")
        # Registers cannot be indexed, so a pass has as many trips as their sets take to come round.
        rings = [buffer.staging for buffer in self._buffers] + [
            fragments.ring for fragments in self._fragments.values()
        ]
        unroll = math.lcm(*(ring.size // math.gcd(ring.size, ring.items_per_tile) for ring in rings if ring))
        if stagger:
            self._barrier_unless("lt")
        yield from self.trips.run(unroll, checked("peel", IntRange(0, 256), peel))
        if stagger:
            self._barrier_unless("ge")

    def _barrier_unless(self, comparison: str) -> None:
        skip, half = self.program.label("in_step"), self.program.threads // WAVE_SIZE // 2
        test = f"s_cmp_{comparison}_u32 {self.program.wave_id()}, {half}"
        self.program.emit(test, f"s_cbranch_scc1 {skip}", "s_barrier", f"{skip}:")

    def store(self, accumulator: Accumulator) -> None:
        """Write the sums to global memory, 32 bits each."""
        if accumulator not in self._accumulators:
            raise WaitsimError("store takes an accumulator of this builder")
        self.program.comment(f"store {accumulator.name}")
        accumulator.store(self.grid)

    def source(self) -> KernelSource:
        """What has been written so far, as a whole kernel."""
        if self.trips.phase in (LoopPhase.LOOP, LoopPhase.TAIL):
            raise WaitsimError("the loop was left early; let it run to its end")
        self.trips.declare_argument()
        return KernelSource(
            self.name,
            self.program,
            self.machine,
            self.grid,
            self.lds_bytes,
            {"trips": self.trips.total} if self.trips.at_run_time else {},
            tuple(self.remarks),
            tuple(self._slots.mistakes()),
            self.gather_table,
        )

    def _own(self, buffers: Sequence[Buffer]) -> Sequence[Buffer]:
        if not all(buffer in self._buffers for buffer in buffers):
            raise WaitsimError("expected a tile, then buffers of this builder")
        return buffers or self._buffers

    def _readable(self, buffers: Sequence[Buffer]) -> list[Buffer]:
        chosen = [buffer for buffer in self._fragments if buffer in self._own(buffers)]
        if not chosen or len(chosen) < len(set(buffers)):
            raise WaitsimError("a buffer is read for an accumulator; declare that first")
        return chosen

    def _exists(self, tile: int) -> bool:
        if self.trips.phase is LoopPhase.DONE:
            raise WaitsimError("no tile is left after the loop; to finish the last ones, use loop(peel=N)")
        return self.trips.may_exist(checked("tile", IntRange(0, 1024), tile))

    @staticmethod
    def _steps(step: int | None, steps: int) -> Sequence[int]:
        return range(steps) if step is None else [checked("step", IntRange(0, steps - 1), step)]
