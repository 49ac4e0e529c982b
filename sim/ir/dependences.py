"""Register dependences between instructions. EXEC, M0, VCC and SCC count like any other register."""

from __future__ import annotations

from enum import StrEnum

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import solve
from waitsim.sim.ir.records import FLAT_SCRATCH, VCC, Instruction, Kind

ENTRY = -1  # in place of an instruction's index: the value that a register has when the wave starts

_Definitions = dict[int, frozenset[int]]  # by register; one that is absent is only defined on entry
_ON_ENTRY = frozenset({ENTRY})


class Dependence(StrEnum):
    RAW = "read-after-write"
    WAR = "write-after-read"
    WAW = "write-after-write"


def dependences(earlier: Instruction, later: Instruction) -> dict[Dependence, set[int]]:
    """The registers through which `later` depends on `earlier`, for each kind of dependence that it has."""
    written = set(earlier.writes)
    registers = {
        Dependence.RAW: written.intersection(later.reads),
        Dependence.WAR: set(earlier.reads).intersection(later.writes),
        Dependence.WAW: written.intersection(later.writes),
    }
    return {kind: shared for kind, shared in registers.items() if shared}


def may_swap(earlier: Instruction, later: Instruction) -> bool:
    """Whether two adjacent instructions are known to compute the same values in either order.

    Two memory operations are not, since they may alias or synchronise. The swap can still shorten the
    distance to a third instruction, so the caller must check the wait states.
    """
    if not (has_only_listed_effects(earlier) and has_only_listed_effects(later)):
        return False
    return not (earlier.access and later.access) and not dependences(earlier, later)


def has_only_listed_effects(instruction: Instruction) -> bool:
    """False for control flow, waits, barriers, cache operations, clocks, modes and FLAT_SCRATCH."""
    if instruction.doubt or any(FLAT_SCRATCH <= register < VCC for register in instruction.writes):
        return False
    if instruction.access is not None:
        return bool(instruction.access.reads or instruction.access.writes)
    reads_hidden_state = instruction.opcode.startswith(("s_getreg", "s_getpc"))
    return instruction.kind is Kind.COMPUTE and bool(instruction.writes) and not reads_hidden_state


def reaching_definitions(cfg: ControlFlowGraph) -> dict[tuple[int, int], frozenset[int]]:
    """For each reachable instruction's index and each register that it reads, the possible last writers.

    A vector write counts as a definition of the whole register, whatever EXEC is, and an unknown opcode
    writes nothing. Unless `cfg` inlines calls, a definition may also seem to bypass a call.
    """
    code = cfg.instructions
    reaching: dict[tuple[int, int], frozenset[int]] = {}

    def transfer(block: Block, on_entry: _Definitions) -> _Definitions:
        definitions = dict(on_entry)
        for index in block.indices:
            for register in code[index].reads:
                writers = definitions.get(register, _ON_ENTRY)
                reaching[index, register] = writers.union(reaching.get((index, register), ()))
            definitions.update(dict.fromkeys(code[index].writes, frozenset({index})))
        return definitions

    def join(old: _Definitions, new: _Definitions) -> _Definitions:
        return {
            register: old.get(register, _ON_ENTRY) | new.get(register, _ON_ENTRY) for register in old | new
        }

    initial: dict[Block, _Definitions] = {cfg.entry: {}}
    solve(initial, transfer, cfg.interprocedural_successors.__getitem__, join, lambda block: block.order)
    return reaching
