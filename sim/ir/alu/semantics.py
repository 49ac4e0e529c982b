"""What an instruction does to registers, and when a branch is taken, as expressions."""

from __future__ import annotations

from waitsim.sim.ir.alu import salu, valu
from waitsim.sim.ir.alu.arithmetic import pair_is_zero
from waitsim.sim.ir.alu.expr import UNKNOWN, Assignment, Expr, register
from waitsim.sim.ir.records import EXEC, SCC, VCC, Instruction, Kind, Unit

_VCC_IS_ZERO = pair_is_zero((register(VCC), register(VCC + 1)))
_EXEC_IS_ZERO = pair_is_zero((register(EXEC), register(EXEC + 1)))
_TAKEN = {
    "s_cbranch_scc0": register(SCC) ^ 1,
    "s_cbranch_scc1": register(SCC),
    "s_cbranch_vccz": _VCC_IS_ZERO,
    "s_cbranch_vccnz": _VCC_IS_ZERO ^ 1,
    "s_cbranch_execz": _EXEC_IS_ZERO,
    "s_cbranch_execnz": _EXEC_IS_ZERO ^ 1,
}
_MOST_KEPT = 32768
_lowered: dict[
    object, tuple[object, tuple[Assignment, ...]]
] = {}  # with the operands, so their id stays theirs


def lower(instruction: Instruction) -> tuple[Assignment, ...]:
    """One assignment for each register in `instruction.writes`; they all read the values from before it.

    A value that is loaded from memory, or is not stated in `salu` or `valu`, is `UNKNOWN`.
    """
    # Instructions of the same text share their operands, and unrolled code repeats most of its lines.
    key = (id(instruction.operands), instruction.text, instruction.kind, instruction.writes)
    if key not in _lowered:
        if len(_lowered) > _MOST_KEPT:
            _lowered.clear()
        _lowered[key] = instruction.operands, _lower(instruction)
    return _lowered[key][1]


def _lower(instruction: Instruction) -> tuple[Assignment, ...]:
    results: dict[int, Expr] = {}
    if instruction.kind is Kind.COMPUTE and instruction.writes:
        if instruction.unit is Unit.SALU:
            results = salu.results(instruction)
        elif instruction.unit is Unit.VALU:
            results = valu.results(instruction)
    every_lane = instruction.opcode == "v_writelane_b32"
    return tuple(Assignment(each, results.get(each, UNKNOWN), every_lane) for each in instruction.writes)


def branch_taken(instruction: Instruction) -> Expr:
    """1 if a conditional branch is taken, else 0."""
    return _TAKEN.get(instruction.opcode, UNKNOWN)
