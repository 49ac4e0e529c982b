"""Finds the vector writes whose other lanes are used later. For the rest, EXEC need not be known.

It is a liveness analysis in which the needed lanes of a register are a union of masks, each named by the
register pair that holds it. Going backwards, a mask is replaced by those that it was made from.
"""

from __future__ import annotations

import re

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import bits_of, solve
from waitsim.sim.ir.records import EXEC, Instruction, Operand, OperandKind
from waitsim.sim.ir.slicing import VECTOR_BITS, under_full_exec

_ALL_LANES = -1
_LOGIC = re.compile(r"s_(mov|and|andn2|or|xor|cselect)(_saveexec)?_b64")
_Needs = dict[int, int]  # by mask, the vector registers that are needed in its lanes, as a bit set


def partial_writes(cfg: ControlFlowGraph) -> set[int]:
    """The instructions whose destination may later be read in a lane that they leave as it was."""
    full_exec, partial = under_full_exec(cfg), set[int]()

    def transfer(block: Block, at_exit: _Needs) -> _Needs:
        needs = dict(at_exit)
        for index in reversed(block.indices):
            instruction, written = cfg.instructions[index], cfg.written[index]
            if vectors := written & VECTOR_BITS:
                if instruction.opcode == "v_writelane_b32":
                    pass  # it ignores EXEC, and reads its destination
                elif index in full_exec:
                    needs = {mask: registers & ~vectors for mask, registers in needs.items()}
                else:
                    needs[EXEC] = needs.get(EXEC, 0) & ~vectors
                    if any(registers & vectors for registers in needs.values()):
                        partial.add(index)
            if written & ~VECTOR_BITS:
                changed = [mask for mask in needs if mask != _ALL_LANES and written >> mask & 3]
                for mask, registers in [(mask, needs.pop(mask)) for mask in changed]:
                    for source in _made_from(instruction, mask) if registers else ():
                        needs[source] = needs.get(source, 0) | registers
            if read := bits_of(instruction.reads) & VECTOR_BITS:
                lanes = _ALL_LANES if "lane" in instruction.opcode else EXEC
                needs[lanes] = needs.get(lanes, 0) | read
        return needs

    def join(old: _Needs, new: _Needs) -> _Needs:
        return old | {mask: registers | old.get(mask, 0) for mask, registers in new.items() if registers}

    at_exits: dict[Block, _Needs] = {block: {} for block in cfg.order}
    solve(at_exits, transfer, lambda block: block.predecessors, join, lambda block: -block.order)
    return partial


def _made_from(instruction: Instruction, mask: int) -> list[int]:
    """Masks from before an instruction that together have every lane of one that it writes."""
    is_destination = instruction.operands[0].register == mask if instruction.operands else False
    logic = _LOGIC.fullmatch(instruction.opcode)
    if not (logic or instruction.opcode.startswith("v_cmp")) or not (is_destination or mask == EXEC):
        return [_ALL_LANES]
    if not {mask, mask + 1} <= {*instruction.writes}:
        return [_ALL_LANES]
    if not logic or (logic[2] and mask != EXEC):
        return [EXEC]
    sources = [_named(operand) for operand in instruction.operands[1:]] + [[EXEC]] * bool(logic[2])
    if logic[1] == "and":
        return [EXEC] if [EXEC] in sources else sources[sources[0] == [_ALL_LANES]]
    return sources[0] if logic[1] == "andn2" else [source for named in sources for source in named]


def _named(operand: Operand) -> list[int]:
    if operand.kind is OperandKind.REGISTER and operand.count == 2:
        return [operand.register]
    return [] if operand.kind is OperandKind.CONSTANT and operand.value == 0 else [_ALL_LANES]
