"""An operand's way into LDS: its global loads, staging registers and ring of slots."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from waitsim.base.errors import WaitsimError
from waitsim.models.addresses import PerLane, is_power_of_two
from waitsim.models.draft import DS_OFFSET_MAX, LOADS, ArrayWindow, KernelDraft, RegisterRange, offset
from waitsim.models.layout import CHUNK_BYTES, Load, TileLayout
from waitsim.models.ledger import Ring
from waitsim.models.matrix import DType
from waitsim.models.trips import LoopPhase, TileLoop
from waitsim.sim.target.counters import WAVE_SIZE

LdsAddress = tuple[RegisterRange, int]  # a VGPR and a constant to add to it


@dataclass(frozen=True)
class Stream:
    """Where a buffer's tiles lie in global memory."""

    window: ArrayWindow
    pitch_bytes: int  # from row to row
    tile_stride_bytes: int
    source_row: Callable[[PerLane], PerLane] = lambda row: row  # which of a tile's rows a row of LDS takes


class Buffer:
    def __init__(
        self,
        program: KernelDraft,
        trips: TileLoop,
        stream: Stream,
        layout: TileLayout,
        dtype: DType,
        *,
        lds_start: int,
        slots: int = 1,
        staging: int = 1,
    ) -> None:
        self.name = stream.window.name
        self.layout = layout
        self.dtype = dtype
        self.lds_start = lds_start
        self.slots = Ring(f"LDS slot of {self.name}", slots)
        self.staging = None if layout.load is Load.DIRECT else Ring(f"registers of {self.name}", staging)
        self._program, self._trips, self._stream = program, trips, stream
        self._check()
        self._descriptor = program.descriptor(stream.window)
        self._load_bytes = program.threads * layout.lane_bytes
        self._loads = layout.data_bytes // self._load_bytes
        sets = staging if self.staging else 0
        self._staged = [program.allocate("v", layout.data_bytes // program.threads // 4) for _ in range(sets)]

    def _check(self) -> None:
        layout = self.layout
        if layout.row_bytes < CHUNK_BYTES or not is_power_of_two(layout.row_bytes):
            raise WaitsimError(
                f"a row of {self.name}'s tile has {layout.row_bytes} bytes; it must be a power of two from 16"
            )
        if layout.data_bytes % (layout.threads * layout.lane_bytes):
            raise WaitsimError(
                f"{self.name}'s tile of {layout.data_bytes:,} bytes cannot be shared evenly among "
                f"{layout.threads} work-items at 4 bytes or more each; use fewer waves or a larger tile"
            )
        unit = CHUNK_BYTES if layout.load is Load.DIRECT else 8
        if layout.gap_bytes % unit:
            raise WaitsimError(f"with load={layout.load}, pad must be a multiple of {unit} bytes")

    @property
    def lds_end(self) -> int:
        return self.lds_start + self.slots.size * self.layout.size_bytes

    def _pieces(self) -> Iterator[tuple[PerLane, PerLane]]:
        """For each load of a tile, the row and the byte column that each lane fills."""
        for load in range(self._loads):
            position = self._program.thread * self.layout.lane_bytes + load * self._load_bytes
            yield position // self.layout.row_bytes, position % self.layout.row_bytes

    @cached_property
    def _sources(self) -> list[LdsAddress]:
        places = []
        for row, column in self._pieces():
            # A direct load cannot scatter in LDS, so it takes the swizzle on the memory side.
            source = column if self.staging else column ^ self.layout.swizzle(row)
            address = self._stream.source_row(row) * self._stream.pitch_bytes + source
            places.append(self._program.locate(address, self._stream.window.size_bytes))
        return places

    @cached_property
    def _wave_start(self) -> RegisterRange:
        register = self._program.allocate("s")
        run = WAVE_SIZE * self.layout.lane_bytes + self.layout.gap_bytes
        self._program.setup(f"s_mul_i32 {register}, {self._program.wave_id()}, {run}")
        return register

    def load(self, tile: int, skip_bytes: int = 0) -> None:
        """Load a tile. One that may lie past the end gets an empty descriptor: the loads then give zeros and
        still count, so the same wait counts hold on every trip."""
        program, size = self._program, self._descriptor[2]
        predicated = not self._trips.must_exist(tile)
        if predicated:
            self._trips.test_exists(tile)
            program.emit(f"s_cselect_b32 {size}, {self._stream.window.size_bytes:#x}, 0")
        destinations = None if self.staging else self._direct_destinations(tile)
        tile_start, source = program.temporary[1], self._source_offset
        if self._trips.phase is not LoopPhase.PROLOGUE:
            program.emit(f"s_mul_i32 {tile_start}, {self._trips.counter}, {self._stream.tile_stride_bytes}")
        opcode, dwords = f"buffer_load_{LOADS[self.layout.lane_bytes]}", self.layout.lane_bytes // 4
        for load, (register, distance) in enumerate(self._sources):
            if destinations:
                program.emit(destinations[load])
            start = tile * self._stream.tile_stride_bytes + skip_bytes + distance
            if self._trips.phase is LoopPhase.PROLOGUE:
                program.emit(f"s_mov_b32 {source}, {start}")
            else:
                program.emit(f"s_add_u32 {source}, {tile_start}, {start}")
            operands = f"{register}, {self._descriptor}, {source} offen"
            if destinations:
                program.emit(f"{opcode} {operands} lds")
            else:
                program.emit(f"{opcode} {self._staging_set(tile).part(load * dwords, dwords)}, {operands}")
        if predicated:
            program.emit(f"s_mov_b32 {size}, {self._stream.window.size_bytes:#x}")

    @cached_property
    def _source_offset(self) -> RegisterRange:
        return self._program.allocate("s")

    def _staging_set(self, tile: int) -> RegisterRange:
        return self._staged[tile % len(self._staged)]

    def _direct_destinations(self, tile: int) -> list[str]:
        """For each load, the instruction that points M0 at this wave's part of the slot."""
        slot = self._trips.slot_offset(tile, self.slots.size, self.layout.size_bytes)
        base = self._wave_start
        if isinstance(slot, RegisterRange):
            base = self._program.temporary[0]
            self._program.emit(f"s_add_u32 {base}, {slot}, {self._wave_start}")
            slot = 0
        stride = self.layout.size_bytes // self._loads
        return [f"s_add_u32 m0, {base}, {self.lds_start + slot + n * stride}" for n in range(self._loads)]

    @property
    def _write_bytes(self) -> int:
        return min(self.layout.lane_bytes, self.layout.alignment_bytes)

    @cached_property
    def _write_places(self) -> list[LdsAddress]:
        return [
            self.place(row, column + part)
            for row, column in self._pieces()
            for part in range(0, self.layout.lane_bytes, self._write_bytes)
        ]

    def write(self, tile: int) -> None:
        dwords = self._write_bytes // 4
        for index, (register, distance) in enumerate(self.in_slot(tile, self._write_places)):
            data = self._staging_set(tile).part(index * dwords, dwords)
            self._program.emit(f"ds_write_b{32 * dwords} {register}, {data}{offset(distance)}")

    def place(self, row: PerLane, column_bytes: PerLane) -> LdsAddress:
        """Where these elements lie in the first slot."""
        return self._program.locate(self.layout.address(row, column_bytes) + self.lds_start, DS_OFFSET_MAX)

    def in_slot(self, tile: int, places: Sequence[LdsAddress]) -> Iterator[LdsAddress]:
        """Places of the first slot, moved to a tile's. Each is good until the next is taken."""
        slot = self._trips.slot_offset(tile, self.slots.size, self.layout.size_bytes)
        moved = None
        for register, distance in places:
            if isinstance(slot, int) and slot + distance <= DS_OFFSET_MAX:
                yield register, slot + distance
                continue
            if register != moved:
                self._program.emit(f"v_add_u32 {self._program.scratch()}, {slot}, {register}")
                moved = register
            yield self._program.scratch(), distance
