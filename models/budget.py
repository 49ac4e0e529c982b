"""What a GEMM tile takes of a CU, worked out without writing the kernel."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from waitsim.base.errors import WaitsimError
from waitsim.models.builder import PAD, RING, WAVES
from waitsim.models.gemm import lds_buffers
from waitsim.models.layout import LAYOUT, LOAD, Layout, Load, Rhs, TileLayout
from waitsim.models.matrix import ANY_DTYPE, DType, split_waves
from waitsim.models.parameters import Choice, Extents, IntRange, parameter
from waitsim.models.source import FILE_VGPRS, shortage, total_vgprs
from waitsim.sim.target.counters import WAVE_SIZE
from waitsim.sim.target.machine import Machine
from waitsim.sim.target.occupancy import occupancy

_ADDRESS_VGPRS = 16  # about what the gemm schedule and compilers keep for addresses
_FRAGMENT_BYTES = 64  # of each row of a wave's operands, held at once: two steps of 32x32 blocks


class Policy(StrEnum):
    NONE = "none"
    IREE = "iree"


class ScaledType(StrEnum):
    """Microscaling formats: an element type with an 8-bit scale for each 32 elements."""

    MXFP4 = "mxfp4"
    MXFP6 = "mxfp6"
    MXFP8 = "mxfp8"


_ELEMENT = Choice((*DType, *ScaledType), ANY_DTYPE.aliases)


@dataclass(frozen=True, kw_only=True)
class Tile:
    tile: tuple[int, ...] = parameter(
        (128, 128, 32), Extents("MNK"), "what a workgroup multiplies in one trip"
    )
    dtype: DType | ScaledType = parameter(DType.F16, _ELEMENT, "of the left-hand operand")
    rhs_dtype: DType | ScaledType | None = parameter(None, _ELEMENT, "of the right-hand ones; auto is dtype")
    rhs_operands: int = parameter(1, IntRange(1, 16), "right-hand operands that share the left-hand one")
    scale_bits: int | None = parameter(
        None, IntRange(0, 32), "of each scale; auto is 8 for the mx types, else 0"
    )
    scale_block: int = parameter(32, IntRange(1, 4096), "elements along K that share a scale")
    waves: int = parameter(4, WAVES, "of a workgroup")
    stages: int = parameter(2, IntRange(0, RING.most), "of the pipeline; 0 and 1 are none")
    load: Load = parameter(Load.DIRECT, LOAD, "global memory straight to LDS, or through VGPRs")
    lds: Layout = parameter(Layout.SWIZZLED, LAYOUT, "the layout of a tile in LDS")
    pad: int = parameter(16, PAD, "with lds=padded: bytes after each row, or after each direct load")
    rhs: Rhs = parameter(Rhs.NK, Choice(Rhs), "a right-hand tile has N rows of K, or K rows of N")
    policy: Policy = parameter(Policy.NONE, Choice(Policy), "iree turns direct loads off for scaled operands")


@dataclass(frozen=True)
class OperandBytes:
    """The LDS of one operand's tile in one buffer. Several right-hand operands are summed."""

    data_bytes: int
    scale_bytes: int
    padding_bytes: int


@dataclass(frozen=True)
class TileUsage:
    load: Load  # after the policy
    buffers: int
    lhs: OperandBytes
    rhs: OperandBytes
    accumulator_vgprs: int
    fragment_vgprs: int
    staging_vgprs: int
    address_vgprs: int
    vgprs: int
    workgroups_per_cu: int
    limit: str  # what bounds that
    reason: str | None  # why it does not fit

    @property
    def padding_bytes(self) -> int:
        return self.buffers * (self.lhs.padding_bytes + self.rhs.padding_bytes)

    @property
    def lds_bytes(self) -> int:
        return self.buffers * _tile_bytes(self.lhs, self.rhs) + self.padding_bytes


def _tile_bytes(*operands: OperandBytes) -> int:
    return sum(operand.data_bytes + operand.scale_bytes for operand in operands)


def _bits(tile: Tile, dtype: DType | ScaledType) -> tuple[int, int]:
    """The bits of an element and of a scale."""
    scaled = isinstance(dtype, ScaledType)
    return DType(dtype.removeprefix("mx")).bits, 8 * scaled if tile.scale_bits is None else tile.scale_bits


def _operand(tile: Tile, machine: Machine, load: Load, right: bool) -> OperandBytes:
    across, depth = tile.tile[right], tile.tile[2]
    bits, scale_bits = _bits(tile, (tile.rhs_dtype if right else None) or tile.dtype)
    if scale_bits and depth % tile.scale_block:
        raise WaitsimError(f"a scaled tile's K must be a multiple of scale_block={tile.scale_block}")
    rows, width = (depth, across) if right and tile.rhs is Rhs.KN else (across, depth)
    threads = tile.waves * WAVE_SIZE
    layout = TileLayout(machine.arch, rows, math.ceil(width * bits / 8), threads, load, tile.lds, tile.pad)
    scale_bytes = math.ceil(across * (depth // tile.scale_block) * scale_bits / 8)
    count = tile.rhs_operands if right else 1
    return OperandBytes(count * layout.data_bytes, count * scale_bytes, count * layout.padding_bytes)


def effective_load(tile: Tile) -> Load:
    scaled = any(_bits(tile, dtype)[1] for dtype in (tile.dtype, tile.rhs_dtype or tile.dtype))
    return Load.REGISTERS if tile.policy is Policy.IREE and scaled else tile.load


def _fragment_vgprs(tile: Tile, lhs: OperandBytes, rhs: OperandBytes) -> int:
    rows, columns, _ = tile.tile
    down, across = split_waves(rows, columns, tile.waves, 16) or (tile.waves, 1)
    held_bytes = min(lhs.data_bytes, rows * _FRAGMENT_BYTES) / down
    held_bytes += min(rhs.data_bytes, tile.rhs_operands * columns * _FRAGMENT_BYTES) / across
    return math.ceil(held_bytes / WAVE_SIZE / 4)


def footprint(tile: Tile, machine: Machine) -> TileUsage:
    """LDS is exact. Registers are an estimate: a compiler's allocation can differ by tens."""
    load, threads = effective_load(tile), tile.waves * WAVE_SIZE
    lhs, rhs = _operand(tile, machine, load, right=False), _operand(tile, machine, load, right=True)
    buffers = lds_buffers(load, tile.stages)
    sum_dwords = 2 if tile.dtype is DType.F64 else 1
    sums = math.ceil(tile.rhs_operands * tile.tile[0] * tile.tile[1] / threads) * sum_dwords
    fragments = _fragment_vgprs(tile, lhs, rhs)
    sets = max(1, tile.stages - 1) if load is Load.REGISTERS else 0
    staging = sets * math.ceil(_tile_bytes(lhs, rhs) / threads / 4)
    vgprs = _ADDRESS_VGPRS + fragments + staging
    total = total_vgprs(vgprs, sums)
    draft = TileUsage(load, buffers, lhs, rhs, sums, fragments, staging, _ADDRESS_VGPRS, total, 0, "", None)
    fitting = occupancy(machine, tile.waves, total, 0, draft.lds_bytes)
    agprs = min(sums, FILE_VGPRS)  # a compiler can keep further sums in VGPRs
    reason = shortage(machine, tile.waves, draft.lds_bytes, vgprs + sums - agprs, agprs)
    return dataclasses.replace(
        draft,
        workgroups_per_cu=0 if reason else fitting.workgroups_per_cu,
        limit=fitting.limit,
        reason=reason,
    )


def by_depth(tile: Tile, machine: Machine) -> dict[int, TileUsage]:
    """Pipelines from 1 stage up to the first that does not fit."""
    footprints = {}
    for stages in range(1, RING.most + 1):
        footprints[stages] = footprint(dataclasses.replace(tile, stages=stages), machine)
        if footprints[stages].reason:
            break
    return footprints


@dataclass(frozen=True)
class BudgetRecord:
    tile: Tile
    machine: Machine
    footprint: TileUsage
    depths: Mapping[int, TileUsage]  # by stages, up to the first that does not fit

    @property
    def lds_bytes(self) -> int:
        """Padding included."""
        return self.footprint.lds_bytes

    @property
    def fits(self) -> bool:
        return self.footprint.reason is None

    @property
    def max_stages(self) -> int:
        """The deepest pipeline that fits; 0 if none does."""
        return max((stages for stages, usage in self.depths.items() if usage.reason is None), default=0)

    @property
    def warnings(self) -> list[str]:
        if self.footprint.load is self.tile.load:
            return []
        return [
            "direct loads are turned off, as IREE does for a scaled matmul; the tile goes through registers"
        ]
