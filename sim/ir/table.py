"""The instruction table: unit, kind and registers of every opcode, by family, with the exceptions listed.

`opcodes` says what exists, so these rules only ever see real opcodes. Memory families are in `memory_table`.
"""

from __future__ import annotations

import functools
import re
from typing import NamedTuple

from waitsim.sim.ir import records
from waitsim.sim.ir.records import Kind, Unit

EXEC = (records.EXEC, records.EXEC + 1)
VCC = (records.VCC, records.VCC + 1)
SCC = (records.SCC,)
M0 = (records.M0,)


class Rule(NamedTuple):
    unit: Unit
    kind: Kind = Kind.COMPUTE
    destinations: int = 1  # how many of the first operands are written
    accumulates: bool = False  # the destinations are read too
    reads: tuple[int, ...] = ()  # besides the operands
    writes: tuple[int, ...] = ()
    doubt: str | None = None


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives))


_DOUBTS = {
    r"s_set_gpr_idx_.*": "makes M0 choose the registers of later instructions",
    r"s_movrel.*": "lets M0 choose its register",
    r"ds_gws_.*": "synchronises with other workgroups",
    r"s_setvskip": "can switch off later vector instructions",
    r"s_cbranch_(._fork|join)": "branches through a stack kept in registers",
    r"s_rfe.*": "returns from a trap handler",
    r"s_setkill|s_sethalt|s_sendmsghalt": "stops the wave until something outside the kernel acts",
    r"buffer_store_lds_dword": "reads LDS in an order that is not documented",
}

_CONTROL = {
    "s_waitcnt": Rule(Unit.NONE, Kind.WAIT, 0),
    "s_barrier": Rule(Unit.NONE, Kind.BARRIER, 0),
    "s_branch": Rule(Unit.BRANCH, Kind.JUMP, 0),
    "s_setpc_b64": Rule(Unit.BRANCH, Kind.JUMP, 0),  # `asm.indirect` finds those that are returns
    "s_swappc_b64": Rule(Unit.BRANCH, Kind.CALL),
    "s_call_b64": Rule(Unit.BRANCH, Kind.CALL),
    "s_ttracedata": Rule(Unit.NONE, destinations=0, reads=M0),
    "ds_nop": Rule(Unit.NONE, destinations=0),
}
_ENDS = _pattern("s_endpgm.*", "s_trap")
DEBUG_TRAPS = (1, 3)  # after these the wave goes on
_NO_UNIT = _pattern("s_(nop|sleep|wakeup|setprio|icache_inv|incperflevel|decperflevel)")
_BRANCH_CONDITIONS = {"scc": SCC, "vcc": VCC, "exe": EXEC}

_SCALAR_NO_DESTINATION = _pattern("s_(cmpk?|bitcmp.|setreg)_.*")
_SCALAR_ACCUMULATES = _pattern("s_(cmovk?|addk|mulk|bitset.)_.*")
_SCALAR_READS_SCC = _pattern("s_(addc|subb|cselect|cmovk?)_.*")
_SCALAR_KEEPS_SCC = _pattern(
    "s_(movk?|cmovk?|cselect|mulk?|bfm|pack|brev|ff.|flbit|sext|bitset.|bitreplicate|getpc|getreg|setreg)_.*"
)

CARRY_OUT = _pattern("v_(add|sub|subrev|addc|subb|subbrev)_co_u32")
_TWO_DESTINATIONS = _pattern(CARRY_OUT.pattern, "v_div_scale_.*", "v_mad_[iu]64_[iu]32")
_SWAPS = _pattern("v_swap_b32", "v_permlane.._swap_b32")
_VECTOR_NO_DESTINATION = _pattern("v_nop", "v_clrexcp", "v_mfma_ld_scale_b32")
_IGNORES_EXEC = _pattern("v_readlane_b32", "v_writelane_b32")
_VECTOR_ACCUMULATES = _pattern(
    "v_(pk_)?f?mac_.*",
    r"v_dot\dc_.*",
    "v_smfmac_.*",
    "v_writelane_b32",
    "v_cvt_pkaccum_u8_f32",
    # These write part of a register and keep the rest.
    "v_fma_mix(lo|hi)_f16",
    "v_(mad|fma|div_fixup)_[fiu]16",
    "v_cvt_(pk|sr)_(fp8|bf8)_f32",
    "v_cvt_sr_b?f16_f32",
    "v_cvt_scalef32_(pk_|sr_|sr_pk_)(fp8|bf8|fp4)_.*",
    "v_cvt_scalef32_f16_.*",
    "v_ashr_pk_.*",
)
_MEMORY_UNITS = {
    Unit.LDS: _pattern("ds_.*"),
    Unit.VMEM: _pattern("(t?buffer|global|scratch|flat)_.*"),
    Unit.SMEM: _pattern("s_(load|store|buffer|scratch|atomic|dcache|atc)_.*", "s_mem(real)?time"),
    Unit.NONE: _pattern("s_sendmsg"),
}


@functools.cache
def rule_of(opcode: str) -> Rule:
    """The rule of a real opcode. For a memory instruction, `memory_table` gives the registers."""
    for pattern, doubt in _DOUBTS.items():
        if re.fullmatch(pattern, opcode):
            return Rule(Unit.NONE, Kind.UNKNOWN, 0, doubt=doubt)
    if opcode in _CONTROL:
        return _CONTROL[opcode]
    for unit, family in _MEMORY_UNITS.items():
        if family.fullmatch(opcode):
            return Rule(unit, Kind.MEMORY, 0)
    return _vector_rule(opcode) if opcode.startswith("v_") else _scalar_rule(opcode)


def _scalar_rule(opcode: str) -> Rule:
    if _ENDS.fullmatch(opcode):
        return Rule(Unit.NONE, Kind.END, 0)
    if _NO_UNIT.fullmatch(opcode):
        return Rule(Unit.NONE, destinations=0)
    if opcode.startswith("s_cbranch_"):
        condition = _BRANCH_CONDITIONS.get(opcode.removeprefix("s_cbranch_")[:3], ())
        return Rule(Unit.BRANCH, Kind.BRANCH, 0, reads=condition)
    if "exec_" in opcode:
        return Rule(Unit.SALU, reads=EXEC, writes=EXEC + SCC)
    return Rule(
        Unit.SALU,
        destinations=0 if _SCALAR_NO_DESTINATION.fullmatch(opcode) else 1,
        accumulates=bool(_SCALAR_ACCUMULATES.fullmatch(opcode)),
        reads=SCC if _SCALAR_READS_SCC.fullmatch(opcode) else (),
        writes=() if _SCALAR_KEEPS_SCC.fullmatch(opcode) else SCC,
    )


def _vector_rule(opcode: str) -> Rule:
    if _VECTOR_NO_DESTINATION.fullmatch(opcode):
        return Rule(Unit.VALU, destinations=0)
    if _SWAPS.fullmatch(opcode):
        return Rule(Unit.VALU, destinations=2, accumulates=True, reads=EXEC)
    reads = () if _IGNORES_EXEC.fullmatch(opcode) else EXEC
    return Rule(
        Unit.MATRIX if opcode.startswith(("v_mfma_", "v_smfmac_")) else Unit.VALU,
        destinations=2 if _TWO_DESTINATIONS.fullmatch(opcode) else 1,
        accumulates=bool(_VECTOR_ACCUMULATES.fullmatch(opcode)),
        reads=reads + VCC if opcode.startswith("v_div_fmas_") else reads,
        writes=EXEC if opcode.startswith("v_cmpx_") else (),
    )
