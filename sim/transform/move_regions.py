"""Whole `if`s, which a hoisted load may pass: it then still runs as often, and in the same lanes."""

from __future__ import annotations

from waitsim.sim.ir.edit import CONTROL_TRANSFERS
from waitsim.sim.ir.records import EXEC, Instruction, Kernel, Kind


def has_one_way_through(kernel: Kernel, region: range) -> bool:
    """Whether a wave enters only at its start, and goes forward to its end whatever the branches do."""
    inside = range(region.start + 1, region.stop + 1)
    for index, instruction in enumerate(kernel.instructions):
        if index not in region:
            if any(target in inside for target in instruction.targets):
                return False
        elif instruction.kind in CONTROL_TRANSFERS:
            is_branch = instruction.kind in (Kind.BRANCH, Kind.JUMP) and not instruction.doubt
            if not is_branch or instruction.target is None or not index < instruction.target <= region.stop:
                return False
    return kernel.entry not in inside


def restores_exec(kernel: Kernel, region: range) -> bool:
    """Whether each write of EXEC in it narrows and saves EXEC, or puts the last saved one back.

    The region must have one way through.
    """
    code = kernel.instructions
    saves: tuple[int, ...] = ()  # the indices of those that are not yet put back
    saves_at = {}
    for index in region:
        instruction, saves_at[index] = code[index], saves
        written = set(instruction.writes)
        if any(not written.isdisjoint(_saved_in(code[save])) for save in saves):
            return False
        if instruction.opcode == "s_and_saveexec_b64" and EXEC not in _saved_in(instruction):
            saves = (*saves, index)
        elif saves and _puts_back(instruction, code[saves[-1]]):
            saves = saves[:-1]
        elif EXEC in written or EXEC + 1 in written:
            return False
    saves_at[region.stop] = saves
    branches = ((index, target) for index in region if (target := code[index].target) is not None)
    return not saves and all(saves_at[index] == saves_at[target] for index, target in branches)


def _saved_in(save: Instruction) -> tuple[int, int]:
    first = save.operands[0].register
    return first, first + 1


def _puts_back(instruction: Instruction, save: Instruction) -> bool:
    saved = _saved_in(save)[0]
    operands = instruction.opcode, *(operand.register for operand in instruction.operands)
    return operands in (("s_or_b64", EXEC, EXEC, saved), ("s_mov_b64", EXEC, saved))
