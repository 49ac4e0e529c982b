"""Where each byte of a tile lies in LDS."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from waitsim.models.addresses import PerLane
from waitsim.models.parameters import Choice
from waitsim.sim.target.counters import WAVE_SIZE

CHUNK_BYTES = 16  # what a lane reads at once, and so the unit that a swizzle moves


class Load(StrEnum):
    DIRECT = "direct"
    REGISTERS = "registers"


class Layout(StrEnum):
    SWIZZLED = "swizzled"
    PADDED = "padded"
    PLAIN = "plain"


class Rhs(StrEnum):
    """How the right-hand operand is stored, in global memory and in LDS."""

    NK = "nk"  # contiguous along K, like the left-hand one
    KN = "kn"


LOAD = Choice(Load, {"async": "direct", "register": "registers"})
LAYOUT = Choice(Layout, {"swizzle": "swizzled", "pad": "padded"})


def load_widths(arch: str, load: Load) -> tuple[int, ...]:
    """The bytes that a lane can load at once, widest first."""
    if load is Load.REGISTERS:
        return (16, 8, 4)
    return (16, 4) if arch == "gfx950" else (4,)


@dataclass(frozen=True)
class TileLayout:
    arch: str
    rows: int
    row_bytes: int
    threads: int
    load: Load
    layout: Layout
    pad_bytes: int
    transposed: bool = False  # a row runs along M or N, not along K

    @property
    def data_bytes(self) -> int:
        return self.rows * self.row_bytes

    @property
    def lane_bytes(self) -> int:
        """The widest load with which all work-items share the tile evenly, else the narrowest."""
        widths = load_widths(self.arch, self.load)
        return next((width for width in widths if self.data_bytes % (self.threads * width) == 0), widths[-1])

    @property
    def run_bytes(self) -> int:
        """What lies between two pads. A direct load writes lane after lane, so no pad can fall inside one."""
        return WAVE_SIZE * self.lane_bytes if self.load is Load.DIRECT else self.row_bytes

    @property
    def gap_bytes(self) -> int:
        return self.pad_bytes if self.layout is Layout.PADDED else 0

    @property
    def padding_bytes(self) -> int:
        return -(-self.data_bytes // self.run_bytes) * self.gap_bytes

    @property
    def size_bytes(self) -> int:
        return self.data_bytes + self.padding_bytes

    @property
    def alignment_bytes(self) -> int:
        return 8 if self.gap_bytes % CHUNK_BYTES else CHUNK_BYTES

    def address(self, row: PerLane, column_bytes: PerLane) -> PerLane:
        linear = row * self.row_bytes + (column_bytes ^ self.swizzle(row))
        return linear + linear // self.run_bytes * self.gap_bytes

    def swizzle(self, row: PerLane) -> PerLane | int:
        """What a row's byte columns are xor-ed with, so that the lanes of one phase read different banks."""
        if self.layout is not Layout.SWIZZLED:
            return 0
        bank_bytes = 256 if self.arch == "gfx950" else 128
        chunks = min(self.row_bytes, bank_bytes) // CHUNK_BYTES
        if self.transposed:
            # A phase reads rows 8 apart, and with gfx950's transposing read also 4 neighbouring ones.
            pattern = (row // 8 % 2 * 2) ^ (row % 4 * 4 if self.arch == "gfx950" else 0)
        else:
            pattern = row // max(1, bank_bytes // self.row_bytes)
            if self.arch == "gfx950" and chunks == 4:
                # A phase of 16x16 fragments has rows 0-3 and 12-15 at one chunk and rows 4-11 at the next.
                # The order 0, 1, 2, 3 would pair them up; 0, 3, 2, 1 does not.
                pattern = pattern * 3
        return pattern % chunks * CHUNK_BYTES
