"""Element types, and the MFMA instructions that multiply them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from waitsim.base.errors import WaitsimError
from waitsim.models.parameters import Choice
from waitsim.sim.target.counters import WAVE_SIZE


class DType(StrEnum):
    F16 = "f16"
    BF16 = "bf16"
    F32 = "f32"
    FP8 = "fp8"
    BF8 = "bf8"
    I8 = "i8"
    FP4 = "fp4"
    FP6 = "fp6"
    F64 = "f64"

    @property
    def bits(self) -> int:
        return int(self.value.lstrip("bfpi"))


DTYPE_ALIASES = {
    **dict.fromkeys(("fp16", "float16", "half"), "f16"),
    **dict.fromkeys(("fp32", "float32", "float"), "f32"),
    **dict.fromkeys(("fp64", "float64", "double"), "f64"),
    **dict.fromkeys(("f8", "f8e4m3", "f8e4m3fn", "f8e4m3fnuz"), "fp8"),
    **dict.fromkeys(("f8e5m2", "f8e5m2fnuz"), "bf8"),
    **dict.fromkeys(("f4", "f4e2m1fn"), "fp4"),
    "f6": "fp6",
    "bfloat16": "bf16",
    "int8": "i8",
}


@dataclass(frozen=True)
class Mfma:
    """An instruction that adds (size x k) times (k x size) to a square block of 32-bit sums.

    Lane l holds row `l % size` of each operand, and the `l // size`-th share of its k.
    """

    dtype: DType
    size: int
    k: int
    suffix: str
    gfx950_only: bool = False
    modifiers: str = ""

    @property
    def opcode(self) -> str:
        sums = "i32" if self.dtype is DType.I8 else "f32"
        return f"v_mfma_{sums}_{self.size}x{self.size}x{self.k}_{self.suffix}"

    @property
    def lane_groups(self) -> int:
        return WAVE_SIZE // self.size

    @property
    def lane_bytes(self) -> int:
        return self.k * self.dtype.bits // 8 // self.lane_groups

    @property
    def sums_per_lane(self) -> int:
        return self.size**2 // WAVE_SIZE


# Each has a 32x32 twin with half the k.
_SIZE_16 = (
    Mfma(DType.F16, 16, 16, "f16"),
    Mfma(DType.F16, 16, 32, "f16", gfx950_only=True),
    Mfma(DType.BF16, 16, 16, "bf16"),
    Mfma(DType.BF16, 16, 32, "bf16", gfx950_only=True),
    Mfma(DType.F32, 16, 4, "f32"),
    Mfma(DType.I8, 16, 32, "i8"),
    Mfma(DType.I8, 16, 64, "i8", gfx950_only=True),
    Mfma(DType.FP8, 16, 32, "fp8_fp8"),
    Mfma(DType.FP8, 16, 128, "f8f6f4", gfx950_only=True),
    Mfma(DType.BF8, 16, 32, "bf8_bf8"),
    Mfma(DType.BF8, 16, 128, "f8f6f4", gfx950_only=True, modifiers=" cbsz:1 blgp:1"),
    Mfma(DType.FP4, 16, 128, "f8f6f4", gfx950_only=True, modifiers=" cbsz:4 blgp:4"),
)
_ALL = (*_SIZE_16, *(Mfma(m.dtype, 32, m.k // 2, m.suffix, m.gfx950_only, m.modifiers) for m in _SIZE_16))

ANY_DTYPE = Choice(DType, DTYPE_ALIASES)
MFMA_DTYPE = Choice(tuple(dict.fromkeys(mfma.dtype for mfma in _ALL)), DTYPE_ALIASES)


def choose_mfma(arch: str, dtype: DType, size: int, depth: int) -> Mfma:
    """The deepest instruction of this size whose k divides a tile's `depth`."""
    present = [
        m for m in _ALL if (m.dtype, m.size) == (dtype, size) and (arch == "gfx950" or not m.gfx950_only)
    ]
    if not present:
        raise WaitsimError(f"{arch} has no MFMA for {dtype}")
    fitting = [mfma for mfma in present if depth % mfma.k == 0]
    if not fitting:
        raise WaitsimError(f"a tile's K must be a multiple of {present[0].k} for {size}x{size} {dtype} MFMAs")
    return fitting[-1]


def split_waves(rows: int, columns: int, waves: int, size: int) -> tuple[int, int] | None:
    """Waves down and across a tile, each with whole blocks of `size`, so that they read the least LDS."""
    splits = [
        (down, waves // down)
        for down in range(1, waves + 1)
        if waves % down == 0 and rows % (down * size) == 0 and columns % (waves // down * size) == 0
    ]
    return min(splits, key=lambda split: rows // split[0] + columns // split[1], default=None)
