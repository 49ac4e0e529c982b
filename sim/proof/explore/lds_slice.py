"""The slice that the proof executes: what can reach an LDS address, EXEC at an LDS access, or a branch."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from waitsim.sim.ir import spills
from waitsim.sim.ir.alu.expr import Assignment, Expr, Op
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of, reachable
from waitsim.sim.ir.records import EXEC, M0, Instruction, Kind, Space, Unit
from waitsim.sim.ir.slicing import (
    EXEC_BITS,
    VECTOR_BITS,
    Live,
    Slice,
    address_registers,
    branch_inputs,
    under_full_exec,
)
from waitsim.sim.proof.explore.idle import IdleRegion, without_effects
from waitsim.sim.proof.modes import VectorModes

# Their results can differ between lanes or waves even where their operands do not.
_IMPURE = ("lane", "mbcnt", "getreg", "getpc", "swap", "prng", "mfma", "smfmac")
_APERTURE = re.compile(r"(?i)shared_(base|limit)|sh_mem_bases|^s_getreg_b32 \w+, (hwreg\(15\b|\d)")
_LANE_MODIFIERS = ("quad_perm", "row_", "wave_", "bank_mask")
NOTHING = Live()
_reads_aperture: WeakKeyDictionary[ControlFlowGraph, bool] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class SliceStep:
    index: int
    instruction: Instruction
    assignments: tuple[Assignment, ...]  # only those that matter
    touches_lds: bool


def may_touch_lds(instruction: Instruction) -> bool:
    access = instruction.access
    return access is not None and (access.to_lds or access.space in (Space.LDS, Space.FLAT))


def reads_aperture(cfg: ControlFlowGraph) -> bool:
    """Whether the kernel can know where LDS lies among the flat addresses."""
    if cfg not in _reads_aperture:
        texts = {op.text for op in cfg.instructions if "sh" in op.text.lower() or op.opcode == "s_getreg_b32"}
        _reads_aperture[cfg] = any(map(_APERTURE.search, texts))
    return _reads_aperture[cfg]


def lds_accesses(cfg: ControlFlowGraph) -> set[int]:
    """The instructions that may touch LDS."""
    spaces = (Space.LDS, Space.FLAT) if reads_aperture(cfg) else (Space.LDS,)
    return {
        i
        for i, op in enumerate(cfg.instructions)
        if op.access and (op.access.to_lds or op.access.space in spaces)
    }


def only_reads_lds(instruction: Instruction) -> bool:
    access = instruction.access
    return access is not None and access.space is Space.LDS and not access.writes


def is_pure(instruction: Instruction) -> bool:
    """Whether equal operands give equal results in every lane and wave."""
    return (
        instruction.kind is Kind.COMPUTE
        and instruction.unit in (Unit.SALU, Unit.VALU)
        and not any(word in instruction.opcode for word in _IMPURE)
        and not any(name.startswith(_LANE_MODIFIERS) for name in instruction.modifiers)
    )


def is_plain_load(instruction: Instruction) -> bool:
    """Whether lanes that load from one address get one value. A coherent load is there to see a change."""
    access = instruction.access
    return (
        access is not None
        and access.space in (Space.SCALAR, Space.GLOBAL, Space.BUFFER, Space.LDS)
        and (access.reads and not access.writes)
        # A buffer load without a vector offset is how registers come back from their lane's scratch.
        and (access.address is not None or (access.base is not None and access.space is not Space.BUFFER))
        and not instruction.modifiers.keys() & {"glc", "sc0", "sc1", "scc"}
        and "_tr_" not in instruction.opcode
    )


class LdsSlice:
    """`idle` are the branches that may go unevaluated. One whose arms assign something is evaluated."""

    def __init__(
        self,
        cfg: ControlFlowGraph,
        idle: Mapping[Block, IdleRegion],
        has_whole_waves: bool = False,
        with_reads: bool = True,
        partial_writes: Container[int] | None = None,
    ) -> None:
        code, through_spills = cfg.instructions, partial_writes is None and only_spills_write_scratch(cfg)
        in_lds = lds_accesses(cfg)
        accesses = {id(code[index]) for index in in_lds}

        def criterion(instruction: Instruction) -> Live:
            if id(instruction) in accesses and (with_reads or not only_reads_lds(instruction)):
                return in_active_lanes((*lds_address_registers(instruction), EXEC, EXEC + 1))
            if id(instruction) in evaluated and instruction.kind is Kind.BRANCH:
                return in_active_lanes(branch_inputs(instruction))
            return in_active_lanes([M0]) if VectorModes.is_indexed(instruction) else NOTHING

        last = set().union(*(region.blocks for region in idle.values() if region.stop is None))
        with_all_lanes = under_full_exec(cfg) if has_whole_waves and idle else set()
        while True:
            evaluated = {id(block.last) for block in cfg.order if block not in idle}
            sliced = Slice(
                cfg, criterion, _inputs_and_exec, 0, through_spills, last, has_whole_waves, partial_writes
            )
            self.idle = without_effects(idle, sliced, with_all_lanes)
            if len(self.idle) == len(idle):
                break
            idle = self.idle
        indexed = {index for index in cfg.indices if VectorModes.is_indexed(code[index])}
        # Every state has an EXEC. Where it is not live, it may be an earlier one.
        self.live = {block: live | EXEC_BITS for block, live in sliced.live.items()}
        self.steps = {
            block: [
                SliceStep(index, code[index], tuple(kept.get(index, ())), index in in_lds)
                for index in block.indices
                if kept.get(index) or index in in_lds or index in indexed
            ]
            for block, kept in sliced.assignments.items()
        }
        loading = (
            b for b, steps in self.steps.items() if any(s.instruction.unit is Unit.SMEM for s in steps)
        )
        self.loads_ahead = reachable(loading, lambda block: block.predecessors)


def lds_address_registers(instruction: Instruction) -> Iterable[int]:
    access = instruction.access
    assert access is not None
    return [M0] if access.to_lds or not access.address else access.address.registers


def addressing_registers(cfg: ControlFlowGraph) -> dict[Block, int]:
    """For each block, the registers that LDS addresses depend on, whatever the branches and masks are."""
    accesses = {id(cfg.instructions[index]) for index in lds_accesses(cfg)}

    def criterion(instruction: Instruction) -> Live:
        return in_active_lanes(lds_address_registers(instruction)) if id(instruction) in accesses else NOTHING

    def inputs(instruction: Instruction, assignment: Assignment) -> Live:
        return (
            Live()
            if instruction.access and assignment.value.op is Op.UNKNOWN
            else _inputs(instruction, assignment)
        )

    return Slice(cfg, criterion, inputs, 0, only_spills_write_scratch(cfg)).live


def _inputs_and_exec(instruction: Instruction, assignment: Assignment) -> Live:
    is_scalar = instruction.unit in (Unit.SALU, Unit.SMEM)
    return _inputs(instruction, assignment).union(Live(0 if is_scalar else EXEC_BITS))


def in_active_lanes(registers: Iterable[int]) -> Live:
    bits = bits_of(registers)
    return Live(bits & ~VECTOR_BITS, bits & VECTOR_BITS)


def _inputs(instruction: Instruction, assignment: Assignment) -> Live:
    """A result whose semantics are not modelled is still as uniform as its operands, so it needs them."""
    if VectorModes.is_indexed(instruction):
        return Live(bits_of((M0, assignment.register)))
    nodes = _nodes(assignment.value, {})
    registers = [node.number for node in nodes if node.op is Op.REGISTER]
    if any(node.op is Op.UNKNOWN for node in nodes):
        if is_pure(instruction):
            registers += instruction.reads
        elif is_plain_load(instruction):
            registers += address_registers(instruction)
    if assignment.every_lane or assignment.value.op in (Op.READ_LANE, Op.FIRST_LANE):
        return Live(bits_of(registers))
    return in_active_lanes(registers)


def only_spills_write_scratch(cfg: ControlFlowGraph) -> bool:
    return all(
        spills.moves(cfg.instructions[index])
        for index in cfg.memory_indices
        if (access := cfg.instructions[index].access)
        and access.writes
        and access.space in (Space.SCRATCH, Space.FLAT)
    )


def _nodes(expression: Expr, seen: dict[int, Expr]) -> Iterable[Expr]:
    if id(expression) not in seen:
        seen[id(expression)] = expression
        for argument in expression.args:
            _nodes(argument, seen)
    return seen.values()
