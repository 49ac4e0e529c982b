"""How many workgroups fit on a CU."""

from __future__ import annotations

from dataclasses import dataclass

from waitsim.sim.target.machine import SIMDS, Machine

_VGPR_GRANULE = 8
_MOST_SGPRS = 112  # that a wave can be given
_SGPRS_FOR_EIGHT_WAVES = 100  # LLVM's bound; with more, seven waves fit on a SIMD


@dataclass(frozen=True)
class Occupancy:
    workgroups_per_cu: int  # 0 if the workgroup does not fit at all
    limit: str  # what binds: "LDS", "VGPRs", "SGPRs" or "wave slots"
    waves_per_simd: int  # what the registers alone allow


def _round_up(amount: int, granule: int) -> int:
    return -(-amount // granule) * granule


def occupancy(machine: Machine, waves: int, vgprs: int, sgprs: int, lds_bytes: int) -> Occupancy:
    """For a workgroup of `waves` waves; `vgprs` includes the AGPRs."""
    per_simd = {
        "wave slots": machine.waves_per_simd,
        "VGPRs": machine.vgprs_per_simd // _round_up(max(vgprs, 1), _VGPR_GRANULE),
        "SGPRs": machine.waves_per_simd if sgprs <= _SGPRS_FOR_EIGHT_WAVES else 7,
    }
    fitting = {limit: SIMDS * count // waves for limit, count in per_simd.items()}
    if lds_bytes:
        fitting["LDS"] = machine.lds_bytes // _round_up(lds_bytes, machine.lds_granule_bytes)
    limit = min(fitting, key=fitting.__getitem__)
    return Occupancy(fitting[limit], limit, min(per_simd.values()))


def allowance(machine: Machine, waves: int, workgroups: int) -> dict[str, int] | None:
    """The most VGPRs, SGPRs and LDS with which this many workgroups fit; None for too few wave slots."""
    per_simd = -(-workgroups * waves // SIMDS)
    if per_simd > machine.waves_per_simd:
        return None
    return {
        "VGPRs": machine.vgprs_per_simd // per_simd // _VGPR_GRANULE * _VGPR_GRANULE,
        "SGPRs": _SGPRS_FOR_EIGHT_WAVES if per_simd > 7 else _MOST_SGPRS,
        "LDS": machine.lds_bytes // workgroups // machine.lds_granule_bytes * machine.lds_granule_bytes,
    }
