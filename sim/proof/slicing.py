"""Finds the few instructions whose results can reach an LDS address, EXEC at an LDS access, or a branch."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from waitsim.sim.ir import spills
from waitsim.sim.ir.alu.expr import Assignment, Expr, Op
from waitsim.sim.ir.alu.semantics import branch_taken, lower
from waitsim.sim.ir.records import EXEC, M0, V0, Instruction, Kind, OperandKind, Space, Unit
from waitsim.sim.proof.cfg import Block, Program, reachable

_EXEC_BITS = 3 << EXEC
_VECTOR_BITS = -1 << V0
# Their results can differ between lanes or waves even where their operands do not.
_NOT_FUNCTIONS = ("lane", "mbcnt", "getreg", "getpc", "swap", "prng", "mfma", "smfmac")
_LANE_MODIFIERS = ("quad_perm", "row_", "wave_", "bank_mask")


@dataclass(frozen=True, slots=True)
class Step:
    index: int
    instruction: Instruction
    assignments: tuple[Assignment, ...]  # only those that matter
    touches_lds: bool


def bits_of(registers: Iterable[int]) -> int:
    return sum(1 << each for each in set(registers))


def may_touch_lds(instruction: Instruction) -> bool:
    access = instruction.access
    return access is not None and (access.to_lds or access.space in (Space.LDS, Space.FLAT))


def is_function(instruction: Instruction) -> bool:
    """Whether equal operands give equal results in every lane and wave."""
    return (
        instruction.kind is Kind.COMPUTE
        and instruction.unit in (Unit.SALU, Unit.VALU)
        and not any(word in instruction.opcode for word in _NOT_FUNCTIONS)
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


def address_registers(instruction: Instruction) -> list[int]:
    access = instruction.access
    assert access is not None
    operands = (access.address, access.base, access.scalar_offset)
    return [register for each in operands if each is not None for register in each.registers]


class Slice:
    def __init__(self, program: Program, with_branches: bool = True) -> None:
        self._with_branches = with_branches
        self._program = program
        self._lowered: dict[int, list[tuple[Assignment, int, bool]]] = {}
        self._writes = {i: bits_of(program.instructions[i].writes) for b in program.blocks for i in b.indices}
        self._spills = _spills({index: program.instructions[index] for index in self._writes})
        self._writes |= {i: bits_of(each.register for each in moves) for i, moves in self._spills.items()}
        self._all_lanes = self._find_whole_exec()
        self.steps: dict[Block, list[Step]] = {}
        # Registers needed in every lane, and those needed only in the lanes that are active now.
        self._needed = dict.fromkeys(program.blocks, (0, 0))
        pending = dict.fromkeys(program.order)
        while pending:
            block, _ = pending.popitem()
            before = self._sweep(block)
            if before != self._needed[block]:
                self._needed[block] = before
                pending.update(dict.fromkeys(block.predecessors))
        self.live = {block: every | active for block, (every, active) in self._needed.items()}
        loading = (
            b for b, steps in self.steps.items() if any(s.instruction.unit is Unit.SMEM for s in steps)
        )
        self.loads_ahead = reachable(loading, lambda block: block.predecessors)

    def _sweep(self, block: Block) -> tuple[int, int]:
        every, active = _EXEC_BITS, 0
        for after in block.successors:
            every, active = every | self._needed[after][0], active | self._needed[after][1]
        steps = []
        for index in reversed(block.indices):
            instruction, writes = self._program.instructions[index], self._writes[index]
            used = []
            if writes & _EXEC_BITS:
                every, active = every | active, 0
            if live := writes & (every | active):
                used = [each for each in self._lower(index) if live >> each[0].register & 1]
                active &= ~writes
                every &= ~writes if index in self._all_lanes else ~writes | _VECTOR_BITS
            reads = 0
            for _, registers, crosses_lanes in used:
                reads |= registers
                every |= registers if crosses_lanes else 0
            if touches_lds := may_touch_lds(instruction):
                reads |= _lds_inputs(instruction)
            elif instruction.kind is Kind.BRANCH and self._with_branches:
                reads |= bits_of(branch_taken(instruction).registers())
            if used or touches_lds:
                steps.append(Step(index, instruction, tuple(each[0] for each in used), touches_lds))
            every, active = every | reads & ~_VECTOR_BITS | _EXEC_BITS, active | reads & _VECTOR_BITS
        self.steps[block] = steps[::-1]
        return every, active

    def _lower(self, index: int) -> list[tuple[Assignment, int, bool]]:
        """Each assignment, the registers that it needs, and whether it needs their inactive lanes."""
        if index not in self._lowered:
            instruction = self._program.instructions[index]
            self._lowered[index] = []
            for assignment in self._spills.get(index) or lower(instruction):
                nodes = _nodes(assignment.value, {})
                needs = [node.number for node in nodes if node.op is Op.REGISTER]
                if any(node.op is Op.UNKNOWN for node in nodes):
                    if is_function(instruction):
                        needs += instruction.reads
                    elif is_plain_load(instruction):
                        needs += address_registers(instruction)
                crosses = assignment.every_lane or assignment.value.op in (Op.READ_LANE, Op.FIRST_LANE)
                self._lowered[index].append((assignment, bits_of(needs), crosses))
        return self._lowered[index]

    def _find_whole_exec(self) -> set[int]:
        """The instructions at which EXEC is surely as it was at the start, so that a write kills."""
        program, whole = self._program, {}
        copies = {program.blocks[0]: 1 << EXEC}  # the register pairs that hold the first EXEC
        pending = [program.blocks[0]]
        while pending:
            block = pending.pop()
            held = copies[block]
            for index in block.indices:
                whole[index] = bool(held >> EXEC & 1)
                if self._writes[index] & ~_VECTOR_BITS:
                    written = self._writes[index]
                    held = held & ~(written | written >> 1) | _copies_made(program.instructions[index], held)
            for after in block.successors:
                if (met := copies.get(after, held) & held) != copies.get(after):
                    copies[after] = met
                    pending.append(after)
        return {index for index, is_whole in whole.items() if is_whole}


def _spills(instructions: Mapping[int, Instruction]) -> dict[int, tuple[Assignment, ...]]:
    """What each spill and reload copies, provided that nothing else can write to scratch."""
    found = {index: moves for index, each in instructions.items() if (moves := spills.moves(each))}
    stores = {
        index
        for index, each in instructions.items()
        if each.access is not None and each.access.writes and each.access.space in (Space.SCRATCH, Space.FLAT)
    }
    return found if stores <= found.keys() else {}


def _copies_made(instruction: Instruction, held: int) -> int:
    if instruction.opcode.endswith("_saveexec_b64"):
        return (held >> EXEC & 1) << instruction.operands[0].register
    if instruction.opcode in ("s_mov_b64", "s_or_b64"):
        for source in instruction.operands[1:]:
            if source.value == -1 or (source.kind is OperandKind.REGISTER and held >> source.register & 1):
                return 1 << instruction.operands[0].register
    return 0


def _lds_inputs(instruction: Instruction) -> int:
    access = instruction.access
    assert access is not None
    return 1 << M0 if access.to_lds or access.address is None else bits_of(access.address.registers)


def _nodes(expression: Expr, seen: dict[int, Expr]) -> Iterable[Expr]:
    if id(expression) not in seen:
        seen[id(expression)] = expression
        for argument in expression.args:
            _nodes(argument, seen)
    return seen.values()
