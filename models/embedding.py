"""The row gather of a table-batched embedding bag: each wave sums the f16 rows of a few bags, through LDS."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from waitsim.base.errors import WaitsimError
from waitsim.models.addresses import PerLane
from waitsim.models.builder import WAVES, ScheduleBuilder
from waitsim.models.draft import DS_OFFSET_MAX, ArrayWindow, RegisterRange, offset
from waitsim.models.parameters import Choice, IntRange, RealRange, Switch, parameter
from waitsim.models.schedule import Schedule, TimedPoint, contrasts
from waitsim.sim.launch.settled import GatherTable
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import Machine

_PIECE_BYTES = 16  # of a row, for each lane
_LOAD_BYTES = WAVE_SIZE * _PIECE_BYTES
_WORDS_BYTES = WAVE_SIZE * 4  # what a wave sums at once
_MASKED = 2**21  # a place in the bag that no bag has


class Gather(StrEnum):
    REGISTERS = "registers"
    DIRECT = "direct"
    DIRECT16 = "direct16"
    DIRECT4 = "direct4"


class Destinations(StrEnum):
    CONTIGUOUS = "contiguous"
    STRIDED = "strided"


# From the description of pytorch/FBGEMM pull request 5348. Nothing here is tuned to them.
_REPORTED = {
    Gather.DIRECT16: "about 10% for 16 bytes on MI350",
    Gather.DIRECT4: "no gain for 4 bytes on MI300",
}


@dataclass(frozen=True, kw_only=True)
class Embedding(Schedule):
    NAME = "embedding"
    SUMMARY = "the row gather of an embedding bag"
    PROBLEM = ("weighted", "row_bytes", "pooling", "batch")

    load: Gather = parameter(
        Gather.REGISTERS, Choice(Gather), "direct to LDS at 16 or 4 bytes a lane; direct is the GPU's widest"
    )
    weighted: bool = parameter(False, Switch(), "each row has a weight")
    row_bytes: int = parameter(256, IntRange(16, 1024), "a multiple of 16")
    pooling: int = parameter(64, IntRange(1, 2**16), "rows in a bag")
    rows: int = parameter(4, IntRange(1, 32, power_of_two=True), "of each bag in one trip")
    bags: int = parameter(4, IntRange(1, 16, power_of_two=True), "that a wave sums together")
    waves: int = parameter(4, WAVES, "of a workgroup")
    batch: int = parameter(65536, IntRange(1, 2**20), "bags in the launch: samples times tables")
    table_rows: int = parameter(2**20, IntRange(1, 2**31, power_of_two=True), "rows that an index can name")
    skew: float = parameter(0.0, RealRange(0, 4), "Zipf exponent of the rows' popularity; 0 is uniform")
    lds: Destinations = parameter(
        Destinations.CONTIGUOUS, Choice(Destinations), "strided leaves a gap after each lane's 16 bytes"
    )
    own_wait: bool = parameter(
        True, Switch(), "off is a direct load in inline assembly, for which the compiler adds no wait"
    )

    def build(self, machine: Machine) -> ScheduleBuilder:
        if self.row_bytes % _PIECE_BYTES:
            raise WaitsimError(f"row_bytes={self.row_bytes} must be a multiple of {_PIECE_BYTES}")
        if self.load is Gather.DIRECT16 and machine.arch != "gfx950":
            raise WaitsimError(
                f"only gfx950 loads 16 bytes a lane directly to LDS; on {machine.arch} use load=direct4"
            )
        if self.load is not Gather.REGISTERS and self.lds is Destinations.STRIDED:
            raise WaitsimError(
                "a direct load cannot have strided LDS destinations: the hardware writes lane after lane "
                "from one base. Use lds=contiguous or load=registers"
            )
        builder = ScheduleBuilder(
            self.NAME,
            gpu=machine,
            waves=self.waves,
            trips=-(-self.pooling // self.rows),
            grid=(-(-self.batch // (self.bags * self.waves)), 1),
        )
        builder.gather_table = GatherTable(self.table_rows, self.row_bytes, self.skew)
        _EmbeddingKernel(self, builder).write()
        return builder

    @classmethod
    def findings(cls, timings: Sequence[TimedPoint]) -> list[str]:
        sentences = []
        for label, group in contrasts(timings, "load"):
            times = {_resolved(Gather(str(t.parameters["load"])), t.arch): t.launch_us for t in group}
            for load, reported in _REPORTED.items():
                if load in times and Gather.REGISTERS in times:
                    gain = times[Gather.REGISTERS] / times[load] - 1
                    sentences.append(
                        f"{label}: predicted speed of {load} over registers {gain:+.1%}; "
                        f"FBGEMM's authors report {reported}."
                    )
        return sentences


def _resolved(load: Gather, arch: str) -> Gather:
    if load is not Gather.DIRECT:
        return load
    return Gather.DIRECT16 if arch == "gfx950" else Gather.DIRECT4


@dataclass(frozen=True)
class _Batch:
    """One 16-byte load of the whole wave: as many rows as fit in 1 KiB."""

    start_bytes: int  # in the wave's rows, laid end to end
    slot: PerLane  # the row that a lane loads, counted through the wave's bags
    index: RegisterRange
    address: RegisterRange


class _EmbeddingKernel:
    """A row takes a power of two of bytes in LDS. Lanes past the row or the bag read a tile of zeros."""

    def __init__(self, embedding: Embedding, builder: ScheduleBuilder) -> None:
        self._embedding, self._builder = embedding, builder
        self._program = program = builder.program
        self._load = _resolved(embedding.load, program.arch)
        self._pitch = 1 << (embedding.row_bytes - 1).bit_length()
        self._spread = 2 if embedding.lds is Destinations.STRIDED else 1
        rows_bytes = max(_LOAD_BYTES, embedding.bags * embedding.rows * self._pitch)
        self._weights_start = rows_bytes * self._spread
        weights_bytes = max(16, rows_bytes // self._pitch * 4) * embedding.weighted
        self._wave_bytes = self._weights_start + weights_bytes
        builder.lds_bytes = embedding.waves * self._wave_bytes
        self._column = program.lane * _PIECE_BYTES % self._pitch
        self._batches = [
            _Batch(
                start,
                (program.lane * _PIECE_BYTES + start) // self._pitch,
                program.allocate("v"),
                program.allocate("v", 2),
            )
            for start in range(0, rows_bytes, _LOAD_BYTES)
        ]
        self._words = max(1, self._pitch // _WORDS_BYTES)
        self._sums = [[program.allocate("v", 2) for _ in range(self._words)] for _ in range(embedding.bags)]
        self._table, self._zeros = program.allocate("v", 2), program.allocate("v", 2)
        self._row_bytes, self._place = program.allocate("s"), program.allocate("s")
        self._bag_bytes = 4 * builder.trips.total * embedding.rows  # of indices, padded to whole trips
        self._set_up_pointers()
        self._indices = self._per_bag("indices", self._bag_bytes)
        self._weights = self._per_bag("weights", self._bag_bytes) if embedding.weighted else None

    def _per_bag(self, name: str, bag_bytes: int) -> RegisterRange:
        size = self._embedding.waves * self._embedding.bags * bag_bytes
        return self._program.descriptor(ArrayWindow(name, size * self._builder.grid[0], size, (size, 0)))

    def _set_up_pointers(self) -> None:
        program, embedding = self._program, self._embedding
        table = program.argument(
            "table", embedding.table_rows * embedding.row_bytes, program.allocate("s", 2)
        )
        zeros = program.argument("zeros", _PIECE_BYTES, program.allocate("s", 2))
        program.setup(
            f"v_mov_b32 {self._table[1]}, {table[1]}",
            f"v_add_co_u32 {self._table[0]}, vcc, {table[0]}, {program.hold(self._column)}",
            *(f"v_mov_b32 {self._zeros[half]}, {zeros[half]}" for half in range(2)),
            f"v_addc_co_u32 {self._table[1]}, vcc, 0, {self._table[1]}, vcc",
            f"s_mov_b32 {self._row_bytes}, {embedding.row_bytes}",
            *(f"v_mov_b32 {pair[half]}, 0" for bag in self._sums for pair in bag for half in range(2)),
        )

    def write(self) -> None:
        program = self._program
        for _ in self._builder.loop():
            program.emit(
                f"s_mul_i32 {self._place}, {self._builder.trips.counter}, {4 * self._embedding.rows}"
            )
            weights = [program.allocate("v") for _ in self._batches] if self._weights else []
            if self._weights:
                self._load_per_row(self._weights, weights)
            self._load_per_row(self._indices, [batch.index for batch in self._batches])
            self._find_rows()
            for batch, weight in zip(self._batches, weights, strict=False):
                address, place = self._in_lds(batch.slot * 4 + self._weights_start)
                program.emit(f"ds_write_b32 {address}, {weight}{place}")
            if self._load is Gather.REGISTERS:
                self._gather_through_registers()
            else:
                self._gather_directly()
                if self._embedding.own_wait:
                    self._builder.wait("vmcnt")
            self._sum_rows()
        self._store()

    def _in_lds(self, address: PerLane) -> tuple[RegisterRange, str]:
        register, distance = self._program.locate(
            self._program.wave * self._wave_bytes + address, DS_OFFSET_MAX
        )
        return register, offset(distance)

    def _load_per_row(self, descriptor: RegisterRange, into: Sequence[RegisterRange]) -> None:
        program, rows, bags = self._program, self._embedding.rows, self._embedding.bags
        for batch, register in zip(self._batches, into, strict=True):
            bag = program.wave * bags + batch.slot // rows % bags
            address, distance = program.locate(bag * self._bag_bytes + batch.slot % rows * 4, 4095)
            place = f"{address}, {descriptor}, {self._place} offen{offset(distance)}"
            program.emit(f"buffer_load_dword {register}, {place}")

    def _find_rows(self) -> None:
        program, embedding = self._program, self._embedding
        left, valid, carry = program.allocate("s"), program.allocate("s", 2), program.allocate("s", 2)
        program.emit(
            f"s_mul_i32 {left}, {self._builder.trips.counter}, {-embedding.rows}",
            f"s_add_i32 {left}, {left}, {embedding.pooling}",
        )
        past_row = (self._column + (self._pitch - embedding.row_bytes)) // self._pitch
        compared = None
        for batch in self._batches:
            past_bags = batch.slot // (embedding.rows * embedding.bags)
            rank = program.hold(batch.slot % embedding.rows + (past_row + past_bags) * _MASKED)
            if rank != compared:
                program.emit(f"v_cmp_gt_u32 {valid}, {left}, {rank}")
                compared = rank
            address = batch.address
            program.emit(
                f"v_and_b32 {batch.index}, {embedding.table_rows - 1:#x}, {batch.index}",
                f"v_mad_u64_u32 {address}, {carry}, {batch.index}, {self._row_bytes}, {self._table}",
                *(f"v_cndmask_b32 {address[h]}, {self._zeros[h]}, {address[h]}, {valid}" for h in range(2)),
            )

    def _gather_through_registers(self) -> None:
        program = self._program
        pieces = [program.allocate("v", 4) for _ in self._batches]
        for batch, piece in zip(self._batches, pieces, strict=True):
            program.emit(f"global_load_dwordx4 {piece}, {batch.address}, off")
        for batch, piece in zip(self._batches, pieces, strict=True):
            address, place = self._in_lds((program.lane * _PIECE_BYTES + batch.start_bytes) * self._spread)
            program.emit(f"ds_write_b128 {address}, {piece}{place}")

    def _gather_directly(self) -> None:
        program, base = self._program, self._program.allocate("s")
        program.setup(f"s_mul_i32 {base}, {program.wave_id()}, {self._wave_bytes}")
        if self._load is Gather.DIRECT16:
            for batch in self._batches:
                program.emit(f"s_add_u32 m0, {base}, {batch.start_bytes}")
                program.emit(f"global_load_lds_dwordx4 {batch.address}, off")
            return
        # Lane l of quarter q fills dword l % 4 of the piece whose address is in lane 16 * q + l // 4.
        quarters = [program.allocate("v", 2) for _ in range(4)]
        owner, dword = program.hold(program.lane // 4 * 4), program.hold(program.lane % 4 * 4)
        for batch in self._batches:
            for q, address in enumerate(quarters):
                for half in range(2):
                    program.emit(
                        f"ds_bpermute_b32 {address[half]}, {owner}, {batch.address[half]}{offset(64 * q)}"
                    )
            for q, address in enumerate(quarters):
                program.emit(
                    f"s_add_u32 m0, {base}, {batch.start_bytes + q * _WORDS_BYTES}",
                    f"v_add_u32 {address[0]}, {dword}, {address[0]}",  # aligned, so it cannot carry
                    f"global_load_lds_dword {address}, off",
                )

    def _sum_rows(self) -> None:
        """Row by row, the bags together. With rows under 256 bytes, the spare lanes repeat the others."""
        program, rows = self._program, self._embedding.rows
        words = [[program.allocate("v") for _ in bag] for bag in self._sums]
        weights = [program.allocate("v") for _ in self._sums] if self._weights else []
        for row in range(rows):
            for bag, held in enumerate(words):
                slot = bag * rows + row
                for word, register in enumerate(held):
                    byte = program.lane * 4 % self._pitch + (slot * self._pitch + word * _WORDS_BYTES)
                    address, place = self._in_lds(byte // 16 * (16 * self._spread) + byte % 16)
                    program.emit(f"ds_read_b32 {register}, {address}{place}")
                if weights:
                    address, place = self._in_lds(program.lane * 0 + (self._weights_start + 4 * slot))
                    program.emit(f"ds_read_b32 {weights[bag]}, {address}{place}")
            for bag, held in enumerate(words):
                for register, pair in zip(held, self._sums[bag], strict=True):
                    for half in range(2):
                        program.emit(
                            f"v_fma_mix_f32 {pair[half]}, {register}, {weights[bag] if weights else 1.0}, "
                            f"{pair[half]} op_sel:[{half},0,0] op_sel_hi:[1,0,0]"
                        )

    def _store(self) -> None:
        program, bag_bytes = self._program, 2 * self._words * _WORDS_BYTES
        descriptor = self._per_bag("sums", bag_bytes)
        address = program.hold(program.wave * (self._embedding.bags * bag_bytes) + program.lane * 8)
        for bag, pairs in enumerate(self._sums):
            program.emit(f"s_mov_b32 {self._place}, {bag * bag_bytes}")
            for word, pair in enumerate(pairs):
                place = offset(2 * word * _WORDS_BYTES)
                program.emit(
                    f"buffer_store_dwordx2 {pair}, {address}, {descriptor}, {self._place} offen{place}"
                )
