"""Attention with a running softmax: for each tile of keys, a first GEMM, the softmax and a second GEMM."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from waitsim.base.errors import WaitsimError
from waitsim.models.addresses import PerLane, is_power_of_two
from waitsim.models.buffers import Buffer, Stream
from waitsim.models.builder import WAVES, ScheduleBuilder
from waitsim.models.draft import ArrayWindow, RegisterRange, offset
from waitsim.models.layout import Layout, Load, TileLayout
from waitsim.models.matrix import DType, choose_mfma
from waitsim.models.parameters import Choice, Extents, IntRange, Switch, parameter
from waitsim.models.product import Fragments, Sums
from waitsim.models.schedule import Schedule
from waitsim.sim.target.machine import Machine

_BLOCK = 32  # of the MFMAs
_HALF_BYTES = 2


class VLoad(StrEnum):
    IN_PLACE = "in_place"
    PHASED = "phased"


class BarrierPlacement(StrEnum):
    MERGED = "merged"
    BACK_TO_BACK = "back_to_back"


@dataclass(frozen=True, kw_only=True)
class Attention(Schedule):
    NAME = "attention"
    SUMMARY = "first GEMM, softmax, second GEMM, in f16"
    PROBLEM = ("head_dim", "seq", "heads")

    tile: tuple[int, ...] = parameter((128, 64), Extents("MN"), "queries of a workgroup, and keys of a trip")
    head_dim: int = parameter(128, IntRange(32, 256, power_of_two=True), "elements in a row of Q, K and V")
    seq: int = parameter(4096, IntRange(1, 2**20), "queries and keys, rounded up to whole tiles")
    heads: int = parameter(32, IntRange(1, 2**16), "heads times batch")
    waves: int = parameter(4, WAVES, "of a workgroup; each takes 32 queries or a multiple")
    v: VLoad = parameter(
        VLoad.PHASED,
        Choice(VLoad, {"three_phase": "phased", "inplace": "in_place"}),
        "load V's first tile in the second GEMM, or start before the softmax",
    )
    v_tile: int = parameter(
        64, IntRange(32, 256, power_of_two=True), "of head_dim, in one trip of the second GEMM"
    )
    sink: bool = parameter(False, Switch(), "the compiler sinks the phased loads below the softmax")
    barriers: BarrierPlacement = parameter(
        BarrierPlacement.MERGED,
        Choice(BarrierPlacement),
        "back_to_back ends each use of LDS with a barrier of its own",
    )
    scratch: int | None = parameter(
        None, IntRange(0, 2**20), "bytes of LDS kept for the softmax's reductions; auto is what they use"
    )

    def build(self, machine: Machine) -> ScheduleBuilder:
        queries, keys = self.tile
        if queries % (_BLOCK * self.waves) or keys < _BLOCK or not is_power_of_two(keys):
            raise WaitsimError(
                f"with {self.waves} waves, tile=MxN needs M a multiple of {_BLOCK * self.waves} "
                f"and N a power of two from {_BLOCK}"
            )
        builder = ScheduleBuilder(
            self.NAME,
            gpu=machine,
            waves=self.waves,
            trips=-(-self.seq // keys),
            grid=(-(-self.seq // queries), self.heads),
        )
        _AttentionKernel(self, builder).write()
        return builder


def _float(value: float) -> str:
    return "0x" + struct.pack(">f", value).hex()


def _key_of(row: PerLane) -> PerLane:
    """K's rows go into LDS with bits 2 and 3 swapped, so that a lane's scores come out 8 keys in a row."""
    return row ^ (row // 4 ^ row // 8) % 2 * 12


class _Softmax:
    """A lane and its partner, 32 lanes on, each hold half of a query's scores. They reduce through LDS."""

    def __init__(self, builder: ScheduleBuilder, scores: Sums, blocks: int, head_dim: int) -> None:
        self._builder = builder
        self._program = program = builder.program
        count = scores.registers.count // blocks
        self._scores = [scores.registers.part(block * count, count) for block in range(blocks)]
        self._peak, self._mass, self._shrink, self._own, self._other = (
            program.allocate("v", blocks) for _ in range(5)
        )
        self.weights = [program.allocate("v", count // 2) for _ in range(blocks)]
        self.lds_bytes = 4 * program.threads * blocks
        self._scale = program.allocate("s")
        program.setup(f"s_mov_b32 {self._scale}, {_float(math.log2(math.e) / math.sqrt(head_dim))}")
        for block in range(blocks):
            program.setup(
                f"v_mov_b32 {self._peak[block]}, {_float(-1e30)}", f"v_mov_b32 {self._mass[block]}, 0"
            )

    def find_peaks(self) -> None:
        self._program.comment("softmax: the largest score")
        for block, scores in enumerate(self._scores):
            own = self._own[block]
            for at in range(0, scores.count, 2):
                so_far = own if at else self._peak[block]
                self._program.emit(f"v_max3_f32 {own}, {so_far}, {scores[at]}, {scores[at + 1]}")

    def exchange(self, sync: Callable[[], None]) -> None:
        program = self._program
        mine, partner = program.hold(program.thread * 4), program.hold((program.thread ^ 32) * 4)
        offsets = [offset(4 * program.threads * block) for block in range(self._own.count)]
        sync()
        program.emit(*(f"ds_write_b32 {mine}, {self._own[block]}{at}" for block, at in enumerate(offsets)))
        sync()
        program.emit(
            *(f"ds_read_b32 {self._other[block]}, {partner}{at}" for block, at in enumerate(offsets))
        )

    def exponentiate(self) -> None:
        self._program.comment("softmax: the weights and their sum")
        emit, bias = self._program.emit, self._program.scratch()
        for block, scores in enumerate(self._scores):
            peak, own, shrink = self._peak[block], self._own[block], self._shrink[block]
            lane = [scores[at] for at in range(scores.count)]
            emit(f"v_max_f32 {own}, {own}, {self._other[block]}", f"v_mul_f32 {bias}, -{self._scale}, {own}")
            emit(f"v_fma_f32 {shrink}, {peak}, {self._scale}, {bias}", f"v_mov_b32 {peak}, {own}")
            emit(*(f"v_fma_f32 {score}, {score}, {self._scale}, {bias}" for score in lane))
            emit(*(f"v_exp_f32 {score}, {score}" for score in (*lane, shrink)))
            emit(
                *(f"v_add_f32 {own}, {own if at else lane[0]}, {score}" for at, score in enumerate(lane[1:]))
            )
            for pair in range(scores.count // 2):
                emit(
                    f"v_cvt_pkrtz_f16_f32 {self.weights[block][pair]}, {lane[2 * pair]}, {lane[2 * pair + 1]}"
                )

    def rescale(self, output: Sums) -> None:
        self._program.comment("softmax: scale what is summed so far")
        for block in range(self._own.count):
            own, mass = self._own[block], self._mass[block]
            self._program.emit(
                f"v_add_f32 {own}, {own}, {self._other[block]}",
                f"v_fma_f32 {mass}, {mass}, {self._shrink[block]}, {own}",
            )
        self._scale_rows(output, self._shrink)

    def normalise(self, output: Sums) -> None:
        self._program.emit(*(f"v_rcp_f32 {self._mass[b]}, {self._mass[b]}" for b in range(self._mass.count)))
        self._scale_rows(output, self._mass)

    def _scale_rows(self, output: Sums, factors: RegisterRange) -> None:
        sums = output.registers
        for at in range(sums.count):
            self._program.emit(
                f"v_mul_f32 {sums[at]}, {factors[at * factors.count // sums.count]}, {sums[at]}"
            )


class _AttentionKernel:
    """Q stays in registers. K, the reductions and V take turns in one area of LDS.

    Both products are transposed, so that a lane follows one query. V and O are stored as [head_dim, seq].
    """

    def __init__(self, attention: Attention, builder: ScheduleBuilder) -> None:
        self._attention, self._builder = attention, builder
        self._program = program = builder.program
        queries, keys = attention.tile
        head_dim, blocks = attention.head_dim, queries // attention.waves // _BLOCK
        self._v_rows = min(attention.v_tile, head_dim)
        self._first_query = program.wave * (blocks * _BLOCK)
        self._mfma = choose_mfma(program.arch, DType.F16, _BLOCK, head_dim)
        self._scores = Sums(program, self._mfma, keys // _BLOCK, blocks, "v")
        self._output = Sums(program, self._mfma, head_dim // _BLOCK, blocks, "v")
        self._softmax = _Softmax(builder, self._scores, blocks, head_dim)
        self._q = self._load_queries(blocks)

        row_bytes = head_dim * _HALF_BYTES
        self._k = self._buffer(
            Stream(self._head("k"), row_bytes, keys * row_bytes, _key_of), keys, row_bytes, 0
        )
        self._k_fragments = self._fragments(self._k)
        builder.adopt(self._k, self._k_fragments)

        scratch_bytes = -(-max(attention.scratch or 0, self._softmax.lds_bytes) // 16) * 16
        together = scratch_bytes + self._v_rows * keys * _HALF_BYTES
        self._phased = attention.v is VLoad.PHASED
        self._write_early = self._phased and together <= builder.machine.lds_bytes
        self._v_pitch = builder.trips.total * keys * _HALF_BYTES
        stream = Stream(self._head("v"), self._v_pitch, keys * _HALF_BYTES)
        self._v = self._buffer(stream, self._v_rows, keys * _HALF_BYTES, scratch_bytes * self._write_early)
        self._v_fragments = self._fragments(self._v)
        builder.adopt(self._v)
        builder.lds_bytes = max(builder.lds_bytes, scratch_bytes)

    def _head(self, name: str) -> ArrayWindow:
        size = self._builder.trips.total * self._attention.tile[1] * self._attention.head_dim * _HALF_BYTES
        return ArrayWindow(name, size * self._attention.heads, size, (0, size))

    def _buffer(self, stream: Stream, rows: int, row_bytes: int, lds_start: int) -> Buffer:
        program = self._program
        layout = TileLayout(
            program.arch, rows, row_bytes, program.threads, Load.REGISTERS, Layout.SWIZZLED, 0
        )
        return Buffer(program, self._builder.trips, stream, layout, DType.F16, lds_start=lds_start)

    def _fragments(self, buffer: Buffer) -> Fragments:
        fragments = Fragments(
            self._program, buffer, self._mfma, self._program.lane * 0, buffer.layout.rows // _BLOCK
        )
        fragments.hold(2)
        return fragments

    def _load_queries(self, blocks: int) -> list[list[RegisterRange]]:
        """Load Q's fragments, indexed by K step and then by block."""
        program, row_bytes = self._program, self._attention.head_dim * _HALF_BYTES
        size, (tiles, heads) = self._attention.tile[0] * row_bytes, self._builder.grid
        descriptor = program.descriptor(ArrayWindow("q", size * tiles * heads, size, (size, size * tiles)))
        fragments = [[program.allocate("v", 4) for _ in range(blocks)] for _ in range(row_bytes // 32)]
        for block in range(blocks):
            row = self._first_query + program.lane % _BLOCK + block * _BLOCK
            address = program.hold(row * row_bytes + program.lane // _BLOCK * 16)
            for step, held in enumerate(fragments):
                program.emit(
                    f"buffer_load_dwordx4 {held[block]}, {address}, {descriptor}, 0 offen{offset(32 * step)}"
                )
        return fragments

    def write(self) -> None:
        self._program.setup(*self._output.clear())
        for i in self._builder.loop():
            self._first_gemm(i)
            self._run_softmax(i)
            self._second_gemm(i)
        self._softmax.normalise(self._output)
        tiles, heads = self._builder.grid
        tile_bytes = self._attention.tile[0] * 4
        pitch = tiles * tile_bytes
        head_bytes = self._attention.head_dim * pitch
        window = ArrayWindow(
            "o", heads * head_bytes, head_bytes - pitch + tile_bytes, (tile_bytes, head_bytes)
        )
        self._output.store(window, pitch, self._program.lane * 0, self._first_query)

    def _sync(self) -> None:
        self._builder.wait("lgkmcnt")
        self._builder.barrier()

    def _close(self) -> None:
        """A compiler may end each use of LDS with a barrier, though the next one starts with another."""
        if self._attention.barriers is BarrierPlacement.BACK_TO_BACK:
            self._sync()

    def _multiply(self, steps: int, read: Callable[[int], None], multiply: Callable[[int], None]) -> None:
        read(0)
        for step in range(steps):
            if step + 1 < steps:
                read(step + 1)
            multiply(step)
        self._close()

    def _first_gemm(self, i: int) -> None:
        builder, fragments = self._builder, self._k_fragments
        builder.load(i, self._k)
        self._sync()
        builder.write(i, self._k)
        self._sync()
        self._multiply(
            fragments.steps,
            lambda step: builder.read(i, self._k, step=step),
            lambda step: self._scores.multiply(fragments.operands(i, step), self._q[step], afresh=step == 0),
        )

    def _run_softmax(self, i: int) -> None:
        softmax, sunk = self._softmax, self._attention.sink
        if self._phased and not sunk:
            self._load_v(i, 0)
        softmax.find_peaks()
        softmax.exchange(self._sync)
        self._close()
        softmax.exponentiate()
        if self._write_early:
            if sunk:
                self._load_v(i, 0)
            self._v.write(i)
        softmax.exchange(self._sync)
        self._close()
        softmax.rescale(self._output)

    def _load_v(self, i: int, first_row: int) -> None:
        self._program.comment(f"load V from row {first_row}")
        self._v.load(i, first_row * self._v_pitch)

    def _second_gemm(self, i: int) -> None:
        for first_row in range(0, self._attention.head_dim, self._v_rows):
            peeled = self._phased and first_row == 0
            if peeled and self._write_early:
                self._close()
            else:
                if not peeled or self._attention.sink:
                    self._load_v(i, first_row)
                self._sync()
                self._v.write(i)
                self._sync()
            self._multiply_v(i, first_row // _BLOCK)

    def _multiply_v(self, i: int, first_block: int) -> None:
        fragments = self._v_fragments

        def weights(step: int) -> Sequence[RegisterRange]:
            return [block.part(4 * step, 4) for block in self._softmax.weights]

        self._multiply(
            fragments.steps,
            lambda step: fragments.read(i, step),
            lambda step: self._output.multiply(fragments.operands(i, step), weights(step), first_block),
        )
