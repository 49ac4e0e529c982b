"""How long an instruction holds its wave and its SIMD's pipes when nothing is in its way."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping

from waitsim.sim.ir.records import Cost

TURN_CYCLES = 4  # a SIMD issues once in four cycles; a wait state is one turn

_MATRIX = re.compile(r"v_(mfma|smfmac)_(?:scale_)?\w\d+_(\d+)x\d+x(\d+)_?(?:(\d+)b_)?(\w+)")
_TRANSCENDENTAL = re.compile(r"v_(exp|log|rcp|rsq|sqrt|sin|cos)_(?:legacy_|iflag_)?f(16|32|64)")
_LDS_DATA = re.compile(r"ds_(write2|wrxchg2|cmpst|mskor)?\w*?_b?[biuf](\d+)(?:_d16_hi)?")


def cost_of(opcode: str, modifiers: Mapping[str, str], arch: str, immediate: int = 0) -> Cost:
    """`immediate` is the operand of `s_nop` or `s_sleep`. A taken branch's extra time is the machine's."""
    if opcode == "s_nop":
        return Cost(TURN_CYCLES * ((immediate & 15) + 1))
    if opcode == "s_sleep":  # the hardware sleeps up to 63 cycles less
        return Cost(max(TURN_CYCLES, 64 * (immediate & 127)))
    narrow = opcode.endswith("f8f6f4") and all(int(modifiers.get(key, 0)) >= 2 for key in ("cbsz", "blgp"))
    return _cost(opcode, arch, narrow)


@functools.lru_cache(maxsize=4096)
def _cost(opcode: str, arch: str, narrow_formats: bool) -> Cost:
    if match := _MATRIX.fullmatch(opcode):
        return _matrix_cost(match, arch, narrow_formats)
    if match := _TRANSCENDENTAL.fullmatch(opcode):
        return Cost(8 if arch == "gfx950" and match[2] != "64" else 16)
    if arch == "gfx950" and re.fullmatch(r"v_pk_\w+_f32", opcode):
        return Cost(needs_idle_matrix=True)
    if opcode.startswith(("v_permlane", "v_swap")) or "saveexec" in opcode:
        return Cost(8)
    if not opcode.startswith(("ds_read", "ds_swizzle")) and (match := _LDS_DATA.fullmatch(opcode)):
        # The address and each dword of data cross the LDS port in turn.
        dwords = -(-int(match[2]) // 32) * (2 if match[1] else 1)
        return Cost(TURN_CYCLES * (1 + dwords))
    return Cost()


def _matrix_cost(match: re.Match[str], arch: str, narrow_formats: bool) -> Cost:
    rows, depth, inputs = int(match[2]), int(match[3]), match[5]
    if match[1] == "smfmac":
        return Cost(TURN_CYCLES, rows, 8)
    if inputs == "f64":
        cycles = (16 if rows == 4 else 32) * (2 if arch == "gfx950" else 1)
        return Cost(TURN_CYCLES, cycles, cycles)
    if inputs == "f32":
        return Cost(TURN_CYCLES, 2 * rows, TURN_CYCLES if arch == "gfx90a" else 2 * rows)
    if inputs == "f8f6f4":
        issue_cycles = 8 if "_scale_" in match[0] else TURN_CYCLES
        return Cost(issue_cycles, rows if narrow_formats else 2 * rows, issue_cycles + TURN_CYCLES)
    if arch == "gfx90a" or (depth <= 4 and inputs != "xf32"):  # the multi-block shapes are half as fast
        return Cost(TURN_CYCLES, 2 * rows, TURN_CYCLES)
    double_depth = rows * depth == (512 if inputs in ("f16", "bf16") else 1024)
    return Cost(TURN_CYCLES, rows, 8 if double_depth else TURN_CYCLES)
