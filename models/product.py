"""From LDS to the matrix pipe: a wave's fragments of each operand, and the sums that they are added to."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from waitsim.base.errors import WaitsimError
from waitsim.models.addresses import PerLane
from waitsim.models.buffers import Buffer, LdsAddress
from waitsim.models.draft import ArrayWindow, KernelDraft, RegisterRange, offset
from waitsim.models.layout import CHUNK_BYTES
from waitsim.models.ledger import Ring
from waitsim.models.matrix import Mfma, choose_mfma, split_waves


def extents(buffer: Buffer) -> tuple[int, int]:
    """A tile's elements across (M or N), and along K."""
    rows, columns = buffer.layout.rows, buffer.layout.row_bytes * 8 // buffer.dtype.bits
    return (columns, rows) if buffer.layout.transposed else (rows, columns)


class Fragments:
    """What a wave reads of a buffer. A step is the part of K that one read of each block covers."""

    def __init__(self, program: KernelDraft, buffer: Buffer, mfma: Mfma, first: PerLane, blocks: int) -> None:
        self._program, self.buffer, self._mfma = program, buffer, mfma
        self._first, self._blocks = first, blocks
        share_bytes = extents(buffer)[1] * buffer.dtype.bits // 8 // mfma.lane_groups
        self.lane_bytes = max(mfma.lane_bytes, min(CHUNK_BYTES, share_bytes & -share_bytes))
        self.steps = share_bytes // self.lane_bytes
        self.sets = self.steps
        # Without a transposing read, 16-bit elements come one to a register and are packed in pairs.
        self._packs = buffer.layout.transposed and program.arch != "gfx950"
        self._registers: dict[int, list[RegisterRange]] = {}
        self._places: dict[int, list[LdsAddress]] = {}

    def hold(self, sets: int) -> None:
        if self._registers:
            raise WaitsimError("hold comes before the first read")
        self.sets = sets

    @property
    def ring(self) -> Ring:
        return Ring(f"fragments of {self.buffer.name}", self.sets, self.steps)

    def _set(self, tile: int, step: int) -> list[RegisterRange]:
        index = (tile * self.steps + step) % self.sets
        if index not in self._registers:
            dwords = self.lane_bytes // (2 if self._packs else 4)
            self._registers[index] = [self._program.allocate("v", dwords) for _ in range(self._blocks)]
        return self._registers[index]

    def _reads(self) -> tuple[str, int]:
        """The instruction that reads a fragment, and the bytes that it gives a lane."""
        if self.buffer.layout.transposed:
            return ("ds_read_u16", 2) if self._packs else ("ds_read_b64_tr_b16", 8)
        width = min(self.lane_bytes, self.buffer.layout.alignment_bytes)
        return f"ds_read_b{8 * width}", width

    def _place(self, step: int, block: int, byte: int) -> LdsAddress:
        """Where the lanes find the bytes of a fragment from `byte` on."""
        lane, size, groups = self._program.lane, self._mfma.size, self._mfma.lane_groups
        piece = min(self.lane_bytes, CHUNK_BYTES)
        # Any order of K will do if both operands share it. This one gives each lane whole chunks.
        along = (
            lane // size * piece + (step * self.lane_bytes + byte // piece * piece) * groups + byte % piece
        )
        first = self._first + block * size
        if not self.buffer.layout.transposed:
            return self.buffer.place(first + lane % size, along)
        if self._packs:
            return self.buffer.place(along // 2, (first + lane % size) * 2)
        # Sixteen lanes read 4 rows of 16 elements, and each receives a column.
        return self.buffer.place(
            along // 2 + lane // 4 % 4, (first + lane % size // 16 * 16 + lane % 4 * 4) * 2
        )

    def read(self, tile: int, step: int) -> None:
        opcode, width = self._reads()
        parts = [(block, byte) for block in range(self._blocks) for byte in range(0, self.lane_bytes, width)]
        if step not in self._places:
            self._places[step] = [self._place(step, block, byte) for block, byte in parts]
        places = self.buffer.in_slot(tile, self._places[step])
        for (block, byte), (register, distance) in zip(parts, places, strict=True):
            high_half = byte % 4 // 2 * self.lane_bytes // 4
            into = self._set(tile, step)[block].part(byte // 4 + high_half, max(1, width // 4))
            self._program.emit(f"{opcode} {into}, {register}{offset(distance)}")

    def operands(self, tile: int, step: int) -> list[RegisterRange]:
        """A step's fragment of each block, ready to multiply."""
        dwords = self.lane_bytes // 4
        for held in self._set(tile, step) if self._packs else ():
            for low in reversed(range(dwords)):  # the last read first, so that one wait covers the fragment
                self._program.emit(f"v_lshl_or_b32 {held[low]}, {held[dwords + low]}, 16, {held[low]}")
        return [held.part(0, dwords) for held in self._set(tile, step)]


class Sums:
    """A wave's blocks of a product. A lane holds a part of one column of each, in runs of 4 rows.

    The registers of a column of blocks lie together.
    """

    def __init__(self, program: KernelDraft, mfma: Mfma, rows: int, columns: int, file: str) -> None:
        self._program, self._mfma = program, mfma
        self._rows, self._columns = rows, columns
        self.registers = program.allocate(file, rows * columns * mfma.sums_per_lane)

    def clear(self) -> list[str]:
        opcode = "v_accvgpr_write_b32" if self.registers.file == "a" else "v_mov_b32"
        return [f"{opcode} {self.registers[index]}, 0" for index in range(self.registers.count)]

    def _block(self, row: int, column: int) -> RegisterRange:
        count = self._mfma.sums_per_lane
        return self.registers.part((column * self._rows + row) * count, count)

    def multiply(
        self,
        lhs: Sequence[RegisterRange],
        rhs: Sequence[RegisterRange],
        first_row: int = 0,
        afresh: bool = False,
    ) -> None:
        """Add the products of a fragment for each row of blocks and one for each column."""
        mfma, dwords = self._mfma, self._mfma.lane_bytes // 4
        for start in range(0, lhs[0].count, dwords):
            for row, left in enumerate(lhs, first_row):
                for column, right in enumerate(rhs):
                    sums = self._block(row, column)
                    sources = f"{left.part(start, dwords)}, {right.part(start, dwords)}"
                    previous = 0 if afresh and start == 0 else sums
                    self._program.emit(f"{mfma.opcode} {sums}, {sources}, {previous}{mfma.modifiers}")

    def store(self, window: ArrayWindow, pitch_bytes: int, first_row: PerLane, first_column: PerLane) -> None:
        program, size, groups = self._program, self._mfma.size, self._mfma.lane_groups
        descriptor, row_start = program.descriptor(window), program.temporary[0]
        corner = program.hold(
            (first_row + program.lane // size * 4) * pitch_bytes + (first_column + program.lane % size) * 4
        )
        for block_row, index in itertools.product(range(self._rows), range(self._mfma.sums_per_lane)):
            row = block_row * size + index // 4 * 4 * groups + index % 4
            program.emit(f"s_mov_b32 {row_start}, {row * pitch_bytes}")
            for column in range(self._columns):
                place = f"{corner}, {descriptor}, {row_start} offen{offset(column * size * 4)}"
                program.emit(f"buffer_store_dword {self._block(block_row, column)[index]}, {place}")


def _choose(
    program: KernelDraft, lhs: Buffer, rhs: Buffer, size: int | None, sharers: Sequence[Accumulator]
) -> tuple[Mfma, tuple[int, int]]:
    """The instruction, and the waves down and across the tile."""
    (rows, depth), (columns, rhs_depth) = extents(lhs), extents(rhs)
    if (lhs.dtype, depth) != (rhs.dtype, rhs_depth):
        raise WaitsimError(f"{lhs.name} and {rhs.name} must have the same dtype and the same depth")
    waves = program.threads // 64
    for other in sharers:  # a wave multiplies the fragments that it has already
        side, (down, across) = other.mfma.size, other.split
        is_alike = size in (None, side) and (other.mfma, other.split) == (sharers[0].mfma, sharers[0].split)
        if not is_alike or rows % (down * side) or columns % (across * side):
            raise WaitsimError(
                f"to share an operand with {other.name}, a {rows}x{columns} tile must be split as that is: "
                f"among {down}x{across} waves, in blocks of {side}x{side}"
            )
    if sharers:
        return sharers[0].mfma, sharers[0].split
    for side in [size] if size else [32, 16]:
        if split := split_waves(rows, columns, waves, side):
            return choose_mfma(program.arch, lhs.dtype, side, depth), split
    raise WaitsimError(
        f"a {rows}x{columns} tile cannot be split among {waves} waves in blocks of {side}x{side}"
    )


class Accumulator:
    """The workgroup's tile of `lhs` times `rhs` transposed, shared out among the waves."""

    def __init__(
        self,
        program: KernelDraft,
        name: str,
        lhs: Buffer,
        rhs: Buffer,
        size: int | None,
        earlier: Sequence[Accumulator],
    ) -> None:
        """An operand that one of the `earlier` accumulators has is read once for both."""
        if lhs is rhs or any(lhs is other.rhs.buffer or rhs is other.lhs.buffer for other in earlier):
            raise WaitsimError("a buffer is either the lhs or the rhs of all its accumulators, not both")
        self.name = name
        self.rows, self.columns = extents(lhs)[0], extents(rhs)[0]
        sharers = [other for other in earlier if lhs is other.lhs.buffer or rhs is other.rhs.buffer]
        self.mfma, self.split = _choose(program, lhs, rhs, size, sharers)
        down, across = self.split
        self._first_row = program.wave // across * (self.rows // down)
        self._first_column = program.wave % across * (self.columns // across)
        blocks = self.rows // down // self.mfma.size, self.columns // across // self.mfma.size
        held = {side.buffer: side for other in sharers for side in (other.lhs, other.rhs)}
        self.lhs: Fragments = held.get(lhs) or Fragments(program, lhs, self.mfma, self._first_row, blocks[0])
        self.rhs: Fragments = held.get(rhs) or Fragments(
            program, rhs, self.mfma, self._first_column, blocks[1]
        )
        self.sums = Sums(program, self.mfma, *blocks, "a")

    @property
    def steps(self) -> int:
        """How many steps along K a tile takes."""
        return self.lhs.steps

    def store(self, grid: tuple[int, int]) -> None:
        pitch = grid[1] * self.columns * 4
        span = (self.rows - 1) * pitch + self.columns * 4
        window = ArrayWindow(
            self.name, grid[0] * self.rows * pitch, span, (self.rows * pitch, self.columns * 4)
        )
        self.sums.store(window, pitch, self._first_row, self._first_column)
