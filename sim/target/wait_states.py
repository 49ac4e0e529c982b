"""The wait states that gfx90a, gfx942 and gfx950 need between two instructions.

The hardware does not check these dependences. The figures are those of AMD's MI200, MI300 and CDNA4 ISA
guides ("Manually Inserted Wait States" and "Dependency Resolution"), and of LLVM 22's GCNHazardRecognizer.
`safe` rests on them, so no machine file can change them. docs/wait-states.md lists the rows left out.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple


class First(Enum):
    """What the earlier instruction does, and so which of its registers count."""

    VALU_WRITE = auto()  # a vector register; also by a dot product or a transcendental, but not by an MFMA
    VALU_WRITE_SGPR = auto()  # also VCC, EXEC and M0
    NON_DOT_WRITE = auto()
    DOT_WRITE = auto()
    TRANS_WRITE = auto()
    SHIFTED_WRITE = auto()  # SDWA's dst_sel or op_sel puts the result in other bits than the lowest
    PACKED_WRITE = auto()  # VOP3P with op_sel_hi[0] set, which LLVM takes for a shifted write; sr_pk_fp4
    LOAD_WRITE = auto()  # a vector register
    SALU_WRITE_M0 = auto()
    WIDE_STORE_DATA = auto()  # over 64 bits, unless a buffer store has an SGPR offset
    SETREG = auto()
    SETVSKIP = auto()
    SETREG_VSKIP = auto()
    XDL_WRITE = auto()  # an MFMA or SMFMAC with inputs narrower than f32; on gfx90a also f32
    XDL_READ_C = auto()
    SGEMM_WRITE = auto()  # an MFMA with f32 inputs
    DGEMM_4X4_WRITE = auto()  # an MFMA with f64 inputs
    DGEMM_16X16_WRITE = auto()
    DGEMM = auto()  # whatever its registers


class Second(Enum):
    """What the later instruction does with those registers. VALU is without MFMA, unless it says so."""

    VALU_READ = auto()
    VALU_WRITE = auto()
    VALU_OR_MFMA_READ = auto()
    VALU_OR_MFMA_WRITE = auto()
    NON_TRANS_READ = auto()
    VALU_KEEP = auto()  # it writes part of the register, and so reads the rest
    NON_TRANS_KEEP = auto()
    DOT_READ_AB = auto()
    CONSTANT = auto()  # an SGPR as a VALU's data
    CARRY_IN = auto()  # also v_cndmask's mask
    LANE_SELECT = auto()
    LANE_ACCESS_EXEC = auto()  # v_readlane, v_readfirstlane, v_writelane
    LANE_READ = auto()  # the guides name v_readlane; v_readfirstlane differs only in how it picks the lane
    DIV_FMAS_VCC = auto()
    ZERO_FLAG = auto()  # VCCZ or EXECZ as a VALU's data
    DPP_READ = auto()  # the source whose lanes it permutes
    DPP_OTHER = auto()  # the second source, and the destination, which disabled lanes keep
    DPP_EXEC = auto()
    PERMLANE_READ = auto()
    PERMLANE_EXEC = auto()
    FMA_F64 = auto()
    VMEM_SGPR = auto()
    VMEM_EXEC = auto()
    MEMORY_READ = auto()  # VMEM or LDS: address or data
    MEMORY_WRITE = auto()
    M0_USE = auto()  # s_sendmsg, s_movrel, GDS, add-TID, buffer_store_lds, a global or scratch load to LDS
    M0_OTHER_USE = auto()  # a buffer load to LDS, s_ttracedata
    HARDWARE_REGISTER = auto()  # s_getreg, s_setreg
    RETURN_FROM_TRAP = auto()
    GETREG = auto()
    VECTOR = auto()  # any vector instruction
    MFMA_EXEC = auto()
    MFMA_READ = auto()
    MFMA_READ_AB = auto()  # also an SMFMAC's index and the scales
    XDL_READ_C = auto()
    SGEMM_READ_C = auto()
    DGEMM_READ_C = auto()


class When(Enum):
    ALWAYS = auto()
    OTHER_OPCODE = auto()
    SAME_ACCUMULATOR = auto()  # SrcC is exactly the first one's destination
    OTHER_ACCUMULATOR = auto()
    DGEMM_BETWEEN = auto()


LONGEST_WAIT = 20  # of all rules
PASSES = (2, 4, 8, 16)
Count = int | tuple[int, int, int, int]  # a tuple goes by the first instruction's `PASSES`


class Counts(NamedTuple):
    gfx90a: Count
    gfx942: Count
    gfx950: Count


class Spacing(NamedTuple):
    first: First
    second: tuple[Second, ...]
    counts: Counts
    what: str  # completes "N wait states are needed between ..."
    when: When = When.ALWAYS


def _all(count: Count) -> Counts:
    return Counts(count, count, count)


def _cdna3(count: Count) -> Counts:
    return Counts(0, count, count)


_XDL_RESULT = Counts((5, 7, 11, 19), (5, 7, 11, 19), (5, 8, 12, 20))
_SGEMM_RESULT = _cdna3((4, 6, 10, 18))
_ACCUMULATOR_READ = _all((1, 3, 7, 15))  # the MI200 guide has 11 and 19; LLVM and the later guides have these
_USE = (Second.VALU_READ, Second.VALU_WRITE, Second.MFMA_READ_AB)
_ANY_C = (Second.XDL_READ_C, Second.SGEMM_READ_C, Second.DGEMM_READ_C)
_WIDE_C = (Second.SGEMM_READ_C, Second.DGEMM_READ_C)
_RESULT = "an MFMA and a use of its result"
_OVERLAP = "an MFMA and one whose SrcC overlaps its result without being the same registers"
_CHAIN = "a 4x4 MFMA and one that accumulates on its result"
_OVERWRITE = "an MFMA and a load to its destination"

# fmt: off
ISA_RULES = (
    Spacing(First.SETREG, (Second.HARDWARE_REGISTER,), _all(2),
            "s_setreg and a use of that hardware register"),
    Spacing(First.SETREG, (Second.RETURN_FROM_TRAP,), _all(1), "s_setreg of TRAPSTS and s_rfe"),
    Spacing(First.SETVSKIP, (Second.GETREG,), _all(2), "s_setvskip and s_getreg of MODE"),
    Spacing(First.SETREG_VSKIP, (Second.VECTOR,), _all(2), "s_setreg of MODE.vskip and a vector instruction"),
    Spacing(First.SALU_WRITE_M0, (Second.M0_USE,), _all(1), "a scalar write of M0 and this use of it"),
    Spacing(First.WIDE_STORE_DATA, (Second.VALU_OR_MFMA_WRITE,), Counts(1, 2, 2),
            "a store of more than 64 bits and a VALU write of its data"),

    Spacing(First.VALU_WRITE_SGPR, (Second.VMEM_SGPR,), _all(5),
            "a VALU write of an SGPR and a vector memory instruction that reads it"),
    Spacing(First.VALU_WRITE_SGPR, (Second.ZERO_FLAG,), _all(5),
            "a VALU write of VCC or EXEC and a VALU read of VCCZ or EXECZ"),
    Spacing(First.VALU_WRITE_SGPR, (Second.LANE_SELECT,), _all(4),
            "a VALU write of an SGPR and its use as a lane select"),
    Spacing(First.VALU_WRITE_SGPR, (Second.DIV_FMAS_VCC,), _all(4), "a VALU write of VCC and v_div_fmas"),
    Spacing(First.VALU_WRITE_SGPR, (Second.CONSTANT,), _cdna3(2),
            "a VALU write of an SGPR and a VALU read of it"),
    Spacing(First.VALU_WRITE_SGPR, (Second.DPP_EXEC,), _all(5), "a VALU write of EXEC and a DPP instruction"),
    Spacing(First.VALU_WRITE_SGPR, (Second.LANE_ACCESS_EXEC,), _cdna3(4),
            "a VALU write of EXEC and v_readlane, v_readfirstlane or v_writelane"),
    Spacing(First.VALU_WRITE_SGPR, (Second.PERMLANE_EXEC,), _all(4), "a VALU write of EXEC and v_permlane"),
    Spacing(First.VALU_WRITE_SGPR, (Second.MFMA_EXEC,), _all(4), "a VALU write of EXEC and an MFMA"),

    Spacing(First.VALU_WRITE, (Second.DPP_READ,), _all(2), "a VALU write and a DPP read"),
    Spacing(First.VALU_WRITE, (Second.PERMLANE_READ,), _all(2), "a VALU write and a read by v_permlane"),
    Spacing(First.VALU_WRITE, (Second.LANE_READ,), _cdna3(1),
            "a VALU write and a read of one lane"),
    Spacing(First.TRANS_WRITE, (Second.NON_TRANS_READ,), _cdna3(1),
            "a transcendental and a plain VALU read of its result"),
    Spacing(First.SHIFTED_WRITE, (Second.VALU_OR_MFMA_READ, Second.VALU_KEEP), _cdna3(1),
            "a write that dst_sel or op_sel shifts and a VALU read of the register"),
    Spacing(First.NON_DOT_WRITE, (Second.MFMA_READ,), _all(2), "a VALU write and an MFMA that reads it"),
    Spacing(First.DOT_WRITE, (Second.DOT_READ_AB,), _all(3),
            "a dot product and one that multiplies its result"),
    Spacing(First.DOT_WRITE, (Second.VALU_OR_MFMA_READ, Second.VALU_WRITE, Second.MEMORY_READ), _all(3),
            "a dot product and a use of its result by another opcode", When.OTHER_OPCODE),

    Spacing(First.XDL_WRITE, (*_USE, Second.MEMORY_READ), _XDL_RESULT, _RESULT),
    Spacing(First.XDL_WRITE, _ANY_C, _cdna3((2, 0, 0, 0)), _CHAIN, When.SAME_ACCUMULATOR),
    Spacing(First.XDL_WRITE, (Second.XDL_READ_C,), Counts((2, 4, 8, 16), (3, 5, 9, 17), (4, 6, 10, 18)),
            _OVERLAP, When.OTHER_ACCUMULATOR),
    Spacing(First.XDL_WRITE, _WIDE_C, Counts((3, 5, 9, 17), (3, 5, 9, 17), (3, 6, 10, 18)),
            _OVERLAP, When.OTHER_ACCUMULATOR),
    Spacing(First.XDL_READ_C, (Second.VALU_WRITE,), _ACCUMULATOR_READ,
            "an MFMA and a VALU write of its SrcC"),

    Spacing(First.SGEMM_WRITE, (*_USE, Second.MEMORY_READ), _SGEMM_RESULT, _RESULT),
    Spacing(First.SGEMM_WRITE, _WIDE_C, _cdna3((2, 0, 0, 0)), _CHAIN, When.SAME_ACCUMULATOR),
    Spacing(First.SGEMM_WRITE, _WIDE_C, _cdna3((2, 4, 8, 16)), _OVERLAP, When.OTHER_ACCUMULATOR),

    Spacing(First.DGEMM_4X4_WRITE, _USE, _all(6), _RESULT),
    Spacing(First.DGEMM_4X4_WRITE, (Second.MEMORY_READ,), _all(9), _RESULT),
    Spacing(First.DGEMM_4X4_WRITE, _WIDE_C, _all(4), _CHAIN),
    Spacing(First.DGEMM_16X16_WRITE, _USE, Counts(11, 11, 19), _RESULT),
    Spacing(First.DGEMM_16X16_WRITE, (Second.MEMORY_READ,), _all(18), _RESULT),
    Spacing(First.DGEMM_16X16_WRITE, _WIDE_C, Counts(9, 9, 17), _OVERLAP, When.OTHER_ACCUMULATOR),
)

# Where LLVM pads and the ISA guides do not ask for it.
LLVM_RULES = (
    Spacing(First.SALU_WRITE_M0, (Second.M0_OTHER_USE,), _all(1), "a scalar write of M0 and this use of it"),
    Spacing(First.VALU_WRITE_SGPR, (Second.VMEM_EXEC,), _all(5),
            "a VALU write of EXEC and a vector memory instruction"),
    Spacing(First.VALU_WRITE_SGPR, (Second.CARRY_IN,), _cdna3(2),
            "a VALU write of an SGPR and its use as a carry or mask"),
    Spacing(First.VALU_WRITE, (Second.DPP_OTHER,), _all(2),
            "a VALU write and a DPP use that is not permuted"),
    Spacing(First.LOAD_WRITE, (Second.DPP_READ, Second.DPP_OTHER), _all(2),
            "a load and a DPP use of its data"),
    Spacing(First.TRANS_WRITE, (Second.NON_TRANS_KEEP,), _cdna3(1),
            "a transcendental and a write of part of its result"),
    Spacing(First.SHIFTED_WRITE, (Second.VALU_OR_MFMA_WRITE,), _cdna3(1),
            "a write that dst_sel or op_sel shifts and another write of the register"),
    Spacing(First.PACKED_WRITE, (Second.VALU_OR_MFMA_READ, Second.VALU_OR_MFMA_WRITE), _cdna3(1),
            "a packed instruction and a VALU use of its destination"),
    Spacing(First.DOT_WRITE, (Second.MEMORY_WRITE,), _all(3), "a dot product and a load to its destination"),
    Spacing(First.XDL_WRITE, (Second.MEMORY_WRITE,), _XDL_RESULT, _OVERWRITE),
    Spacing(First.XDL_READ_C, (Second.MEMORY_WRITE,), _ACCUMULATOR_READ, "an MFMA and a load to its SrcC"),
    Spacing(First.SGEMM_WRITE, (Second.MEMORY_WRITE,), _SGEMM_RESULT, _OVERWRITE),
    Spacing(First.SGEMM_WRITE, (Second.XDL_READ_C,), _cdna3((2, 0, 0, 0)), _CHAIN, When.SAME_ACCUMULATOR),
    Spacing(First.DGEMM_4X4_WRITE, (Second.MEMORY_WRITE,), _all(6), _OVERWRITE),
    Spacing(First.DGEMM_16X16_WRITE, (Second.MEMORY_WRITE,), _all(11), _OVERWRITE),
    Spacing(First.DGEMM, (Second.FMA_F64,), _all(2), "an f64 MFMA and any v_fma_f64"),
    Spacing(First.VALU_WRITE, (Second.MEMORY_READ,), Counts(2, 0, 0),
            "a VALU write and a memory instruction that reads it, with an f64 MFMA between",
            When.DGEMM_BETWEEN),
)
# fmt: on

# How many passes of 4 cycles a matrix opcode takes. The first pattern that matches counts.
MATRIX_PASSES = {
    "*_f64_4x4x*": Counts(4, 4, 4),
    "*_f64_16x16x*": Counts(8, 8, 16),
    "*_4x4x*": Counts(2, 2, 2),
    "*_16x16x128_f8f6f4": Counts(8, 8, 8),  # half as many if both inputs have 6 or 4 bits
    "*_32x32x64_f8f6f4": Counts(16, 16, 16),  # likewise
    "*_16x16x[124][_bfi]*": Counts(8, 8, 8),
    "*_16x16x*": Counts(8, 4, 4),
    "*_32x32x4_xf32": Counts(8, 8, 8),
    "*_32x32x[124][_bfi]*": Counts(16, 16, 16),
    "*_32x32x*": Counts(16, 8, 8),
}
