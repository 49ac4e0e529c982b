"""Where pasted code meets the code around it, which may have operations in flight or rely on its waits."""

from __future__ import annotations

from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.records import FLAT_SCRATCH, V0, Instruction, Kernel, Kind
from waitsim.sim.target.counters import COUNTERS, Counter

BEFORE = "the code before this excerpt may need it; paste that too, or add a full wait at each end"
AFTER = "the code after this excerpt may need it; paste that too, or add a full wait at each end"


def is_open_end(kernel: Kernel, instruction: Instruction) -> bool:
    """Whether it is the `s_endpgm` that stands where pasted code stops."""
    return instruction.kind is Kind.END and instruction.expanded and not kernel.has_descriptor


def open_ends(cfg: ControlFlowGraph) -> list[Block]:
    return [block for block in cfg.order if block.indices and is_open_end(cfg.kernel, block.last)]


def is_excerpt(cfg: ControlFlowGraph) -> bool:
    """Whether it has no end, or no descriptor and reads a register that no launch sets."""
    if cfg.kernel.has_descriptor:
        return False
    unset = {*range(cfg.kernel.abi.uniform_sgprs, FLAT_SCRATCH), *range(V0 + 1, V0 + 512)}
    for instruction in (cfg.instructions[index] for block in cfg.order for index in block.indices):
        if not unset.isdisjoint(instruction.reads):
            return True
        unset.difference_update(instruction.writes)
    return bool(open_ends(cfg))


def edge_waits(cfg: ControlFlowGraph) -> dict[tuple[int, Counter], str]:
    """The counts with no drain of their counter between them and the start or an open end, and which."""
    found: dict[tuple[int, Counter], str] = {}
    for counter in COUNTERS:
        found |= dict.fromkeys(_up_to_a_drain(cfg, counter, [cfg.entry], forward=True), BEFORE)
        found |= dict.fromkeys(_up_to_a_drain(cfg, counter, open_ends(cfg), forward=False), AFTER)
    return found


def _up_to_a_drain(
    cfg: ControlFlowGraph, counter: Counter, starts: list[Block], forward: bool
) -> list[tuple[int, Counter]]:
    found = []

    def onward(block: Block) -> list[Block]:
        for index in block.indices if forward else reversed(block.indices):
            if (wait := cfg.instructions[index].wait) is not None and wait[counter] < counter.capacity:
                found.append((index, counter))
                if wait[counter] == 0:
                    return []
        return list(block.successors if forward else block.predecessors)

    reachable(starts, onward)
    return found
