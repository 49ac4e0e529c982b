"""Sorts an instruction's registers into the roles that the rules of `target.wait_states` name."""

from __future__ import annotations

import fnmatch
import functools
import re
from collections.abc import Iterable
from typing import NamedTuple

from waitsim.sim.ir import records
from waitsim.sim.ir.dataflow import bits_of
from waitsim.sim.ir.records import Instruction, Operand, OperandKind, Space, Unit
from waitsim.sim.ir.table import rule_of
from waitsim.sim.target.wait_states import MATRIX_PASSES, First, Second

# Sets of registers are bit sets. The hardware registers follow the numbered ones.
_EXEC, _VCC, _M0 = 3 << records.EXEC, 3 << records.VCC, 1 << records.M0
_SCALAR = (1 << records.SCC) - 1
_VECTOR = (1 << records.REGISTER_COUNT) - (1 << records.V0)
_ANY = 1 << records.REGISTER_COUNT  # for a rule that holds whatever the registers are
_HARDWARE_IDS = {
    "MODE": 1, "STATUS": 2, "TRAPSTS": 3, "HW_ID": 4, "GPR_ALLOC": 5, "LDS_ALLOC": 6, "IB_STS": 7,
    "SH_MEM_BASES": 15, "TBA_LO": 16, "TBA_HI": 17, "TMA_LO": 18, "TMA_HI": 19, "XCC_ID": 20,
}  # fmt: skip
_VSKIP_BIT = 28

_HWREG = re.compile(r"hwreg\((?:HW_REG_)?(\w+)(?:,(\d{1,2}),(\d{1,2}))?\)", re.I)
_DPP = re.compile("quad_perm|row_|wave_")
_TRANS = re.compile(r"v_(exp|log|rcp|rsq|sqrt|sin|cos)_.*")
_READS_DESTINATION = re.compile(r"v_((pk_)?f?mac|dot\dc|smfmac|swap|permlane.._swap|cvt_pkaccum)_.*")
_CARRY_IN = re.compile(r"v_(cndmask|addc_co|subb_co|subbrev_co)_.*")
_BYTE_SELECT = re.compile(r"v_cvt_(scalef32_)?sr_(fp8|bf8)_.*")
_TO_FP4 = re.compile(r"v_cvt_scalef32_(sr_)?pk_fp4_.*")
_M0_USE = re.compile(r"s_sendmsg.*|s_movrel.*|ds_gws_.*|ds_.*addtid.*|buffer_store_lds_dword")
_ZERO_FLAGS = {"src_vccz": _VCC, "src_execz": _EXEC}


class Roles(NamedTuple):
    first: dict[First, int]  # as the earlier of two instructions
    second: dict[Second, int]
    passes: int = 0  # of a matrix instruction
    accumulator: int = 0  # its SrcC


def roles_of(instruction: Instruction, arch: str) -> Roles:
    if instruction.unit is Unit.MATRIX:
        roles = _matrix(instruction, arch)
    elif instruction.unit is Unit.VALU:
        roles = _valu(instruction)
    elif instruction.unit in (Unit.VMEM, Unit.LDS):
        roles = _memory(instruction)
    else:
        roles = _scalar(instruction)
    if instruction.unit in (Unit.MATRIX, Unit.VALU, Unit.VMEM, Unit.LDS):
        roles.second[Second.VECTOR] = _ANY
    if _M0_USE.fullmatch(instruction.opcode):
        roles.second[Second.M0_USE] = _M0
    elif instruction.opcode == "s_ttracedata":
        roles.second[Second.M0_OTHER_USE] = _M0
    return roles


def _bits(operands: Iterable[Operand | None]) -> int:
    bits = 0
    for operand in operands:
        if operand is not None and operand.count:
            bits |= (1 << operand.count) - 1 << operand.register
    return bits


@functools.cache
def _passes(opcode: str, arch: str) -> int:
    counts = next(row for pattern, row in MATRIX_PASSES.items() if fnmatch.fnmatchcase(opcode, pattern))
    return int(getattr(counts, arch))


def _matrix(instruction: Instruction, arch: str) -> Roles:
    opcode, operands = instruction.opcode, instruction.operands
    position = 0 if opcode.startswith("v_smfmac") else 3
    result, accumulator = _bits(operands[:1]), _bits([operands[position]])
    inputs = _bits(operand for k, operand in enumerate(operands) if k not in (0, position))
    passes = _passes(opcode, arch)
    if opcode.endswith("f8f6f4") and all(int(instruction.modifiers.get(k, 0)) >= 2 for k in ("cbsz", "blgp")):
        passes //= 2
    if opcode.endswith("f64"):
        writes = First.DGEMM_4X4_WRITE if "4x4x4" in opcode else First.DGEMM_16X16_WRITE
        first, reads_c = {writes: result, First.DGEMM: _ANY}, Second.DGEMM_READ_C
    elif arch != "gfx90a" and opcode.endswith("f32") and not opcode.endswith("xf32"):
        first, reads_c = {First.SGEMM_WRITE: result}, Second.SGEMM_READ_C
    else:
        first, reads_c = {First.XDL_WRITE: result, First.XDL_READ_C: accumulator}, Second.XDL_READ_C
    read = (inputs | accumulator) & _VECTOR
    second = {
        reads_c: accumulator,
        Second.MFMA_READ_AB: inputs,
        Second.MFMA_READ: read,
        Second.MFMA_EXEC: _EXEC,
        Second.CONSTANT: inputs & _SCALAR,
        Second.VALU_OR_MFMA_READ: read,
        Second.VALU_OR_MFMA_WRITE: result,
    }
    return Roles(first, second, passes, accumulator)


def _valu(instruction: Instruction) -> Roles:
    opcode, operands = instruction.opcode, instruction.operands
    if instruction.doubt and not instruction.writes:
        return Roles({}, {})
    sources = operands[rule_of(opcode).destinations :]
    writes = bits_of(instruction.writes)
    result, read = writes & _VECTOR, _bits(sources) & _VECTOR
    if _READS_DESTINATION.fullmatch(opcode):
        read |= result
    if records.INDEXED in instruction.modifiers:
        read |= bits_of(instruction.reads) & _VECTOR
    is_dot, is_trans = opcode.startswith("v_dot"), _TRANS.fullmatch(opcode)
    first = {
        First.VALU_WRITE: result,
        First.VALU_WRITE_SGPR: writes & _SCALAR,
        First.DOT_WRITE if is_dot else First.NON_DOT_WRITE: result,
    }
    second = {
        Second.VALU_READ: read,
        Second.VALU_OR_MFMA_READ: read,
        Second.VALU_WRITE: result,
        Second.VALU_OR_MFMA_WRITE: result,
        Second.CONSTANT: _bits(sources) & _SCALAR,
    }
    if is_trans:
        first[First.TRANS_WRITE] = result
    else:
        second[Second.NON_TRANS_READ] = read
    if result and not set(instruction.reads).isdisjoint(instruction.writes[:1]):
        second[Second.VALU_KEEP] = result
        if not is_trans and _has_tied_destination(instruction):
            second[Second.NON_TRANS_KEEP] = result
    if partial := _partial_write(instruction):
        first[partial] = result
    if is_dot:
        second[Second.DOT_READ_AB] = _bits(sources[:2])
    if any(map(_DPP.match, instruction.modifiers)):
        second |= {
            Second.DPP_READ: read if records.INDEXED in instruction.modifiers else _bits(sources[:1]),
            Second.DPP_OTHER: read | result,
            Second.DPP_EXEC: _EXEC,
        }
    for source in sources:
        if source.text in _ZERO_FLAGS:
            second[Second.ZERO_FLAG] = second.get(Second.ZERO_FLAG, 0) | _ZERO_FLAGS[source.text]
    return Roles(first, second | _special_sources(opcode, sources, read))


def _has_tied_destination(instruction: Instruction) -> bool:
    """Whether LLVM lists the old value of the destination among the sources."""
    return instruction.opcode.startswith(("v_writelane", "v_fma_mix", "v_cvt_")) and (
        "dst_sel" not in instruction.modifiers
    )


def _special_sources(opcode: str, sources: tuple[Operand, ...], read: int) -> dict[Second, int]:
    if _CARRY_IN.fullmatch(opcode):
        return {Second.CONSTANT: _bits(sources[:-1]) & _SCALAR, Second.CARRY_IN: _bits(sources[-1:])}
    if opcode in ("v_readlane_b32", "v_readfirstlane_b32", "v_writelane_b32"):
        lane = {Second.LANE_SELECT: _bits(sources[1:]), Second.LANE_ACCESS_EXEC: _EXEC}
        return lane if opcode == "v_writelane_b32" else lane | {Second.LANE_READ: read}
    if opcode.startswith("v_permlane"):
        return {Second.PERMLANE_READ: read, Second.PERMLANE_EXEC: _EXEC}
    if opcode.startswith("v_div_fmas"):
        return {Second.DIV_FMAS_VCC: _VCC}
    return {Second.FMA_F64: _ANY} if opcode in ("v_fma_f64", "v_fmac_f64") else {}


def _partial_write(instruction: Instruction) -> First | None:
    opcode, modifiers = instruction.opcode, instruction.modifiers
    if opcode.startswith(("v_pk_", "v_fma_mix", "v_dot2_")):
        default = "[0" if opcode.startswith("v_fma_mix") else "[1"
        is_packed = modifiers.get("op_sel_hi", default).startswith("[1") and opcode != "v_pk_fmac_f16"
        return First.PACKED_WRITE if is_packed else None
    if modifiers.get("dst_sel", "DWORD") != "DWORD":
        return First.SHIFTED_WRITE
    if "op_sel" in modifiers:  # a bit for each source, then those of the destination
        selects = modifiers["op_sel"].strip("[]").split(",")
        sources = 2 if _BYTE_SELECT.fullmatch(opcode) or _TO_FP4.fullmatch(opcode) else None
        if "1" in selects[sources or len(instruction.operands) - 1 :]:
            return First.SHIFTED_WRITE
    return First.PACKED_WRITE if opcode.startswith("v_cvt_scalef32_sr_pk_fp4") else None


def _memory(instruction: Instruction) -> Roles:
    reads, writes, access = bits_of(instruction.reads), bits_of(instruction.writes), instruction.access
    first = {First.LOAD_WRITE: writes}
    second = {Second.MEMORY_READ: reads & _VECTOR, Second.MEMORY_WRITE: writes}
    if instruction.unit is Unit.VMEM and access is not None:
        second |= {Second.VMEM_SGPR: reads & _SCALAR & ~_EXEC, Second.VMEM_EXEC: _EXEC}
        if access.to_lds:
            second[Second.M0_OTHER_USE if access.space is Space.BUFFER else Second.M0_USE] = _M0
        if access.writes and not _bits([access.scalar_offset]):
            wide = (operand for operand in instruction.operands if operand.count > 2)
            first[First.WIDE_STORE_DATA] = _bits(wide) & reads & _VECTOR
    return Roles(first, second)


def _scalar(instruction: Instruction) -> Roles:
    opcode = instruction.opcode
    first: dict[First, int] = {}
    second: dict[Second, int] = {}
    if records.M0 in instruction.writes and instruction.unit is Unit.SALU:
        first[First.SALU_WRITE_M0] = _M0
    if opcode.startswith(("s_setreg", "s_getreg")):
        number, field = _hardware_field(instruction)
        second[Second.HARDWARE_REGISTER] = register = _hardware_register(number)
        if opcode.startswith("s_getreg"):
            second[Second.GETREG] = register
        else:
            first[First.SETREG] = register
            # A write of the whole register nearly always keeps the bit as it was, and LLVM does not pad it.
            if number == _HARDWARE_IDS["MODE"] and _VSKIP_BIT in field and len(field) < 32:
                first[First.SETREG_VSKIP] = _ANY
    elif opcode == "s_setvskip":
        first[First.SETVSKIP] = _hardware_register(_HARDWARE_IDS["MODE"])
    elif opcode.startswith("s_rfe"):
        second[Second.RETURN_FROM_TRAP] = _hardware_register(_HARDWARE_IDS["TRAPSTS"])
    return Roles(first, second)


def _hardware_register(number: int) -> int:
    return _ANY << 1 + number


def _hardware_field(instruction: Instruction) -> tuple[int, range]:
    """The number of the hardware register, or 0 if its name is not known; and the bits of it."""
    if match := _HWREG.search(instruction.text.replace(" ", "")):
        number = int(match[1]) % 64 if match[1].isdecimal() else _HARDWARE_IDS.get(match[1].upper(), 0)
        offset, size = int(match[2] or 0), int(match[3] or 32)
    else:
        constants = (operand for operand in instruction.operands if operand.kind is OperandKind.CONSTANT)
        code = next((operand.value for operand in constants), 0)
        number, offset, size = code & 63, code >> 6 & 31, (code >> 11 & 31) + 1
    return number, range(offset, offset + size)
