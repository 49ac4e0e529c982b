"""Collects everything that is wrong or in doubt, once for each pair of instructions."""

from __future__ import annotations

import re
from collections import defaultdict
from typing import Any

from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.slicing import address_registers
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.graph import ExecutionGraph
from waitsim.sim.proof.ordering.obligations import Obligation, Obligations
from waitsim.sim.proof.records import Finding, Problem, Severity
from waitsim.sim.proof.report import wording

# All that a loop holds if it does nothing but test a flag.
_POLLING = re.compile(
    r"ds_read|v_(cmp|mov|readfirstlane|and|cndmask)|s_(c?branch|cmp|bitcmp|cselect|and|or|xor|mov|waitcnt|nop|sleep)"
)


def collect(
    cfg: ControlFlowGraph, graph: ExecutionGraph, obligations: Obligations, launch: Launch
) -> list[Finding]:
    findings = [
        *_conflicts(cfg, obligations),
        *out_of_range(cfg, graph, launch),
        *_deadlocks(cfg, graph),
        *_spins(cfg, graph),
    ]
    instructions = cfg.instructions
    unfollowed = [
        Finding(Severity.DOUBT, Problem.UNFOLLOWED, i, instructions[i].line, why)
        for i, why in sorted(graph.doubts.items())
    ]
    return unfollowed + sorted(
        findings, key=lambda finding: (finding.index, finding.other_index or 0, finding.kind)
    )


def _conflicts(cfg: ControlFlowGraph, obligations: Obligations) -> list[Finding]:
    groups: dict[Any, list[Obligation]] = defaultdict(list)
    for obligation in obligations.unmet.values():
        conflict = obligation.conflict
        if not obligation.repeats:
            unordered = conflict.between_waves and obligation.barrier is None
            groups[conflict.consumer, conflict.producer, conflict.kind, conflict.severity, unordered].append(
                obligation
            )
    findings: dict[tuple[int, int], Finding] = {}
    unseparated = set()
    # Each pair is reported at its worst: a hazard before a doubt, a missing barrier before a late wait.
    for key in sorted(groups, key=lambda key: (list(Severity).index(key[3]), not key[4], -key[0])):
        consumer, producer, *_, unordered = key
        if (consumer, producer) not in findings and not (unordered and (producer, consumer) in unseparated):
            findings[consumer, producer] = wording.finding(groups[key], cfg.instructions)
            unseparated |= {(consumer, producer)} if unordered else set()
    return list(
        {(finding.index, finding.other_index): finding for finding in reversed(findings.values())}.values()
    )


def out_of_range(cfg: ControlFlowGraph, graph: ExecutionGraph, launch: Launch) -> list[Finding]:
    accesses = [
        access for run in dict.fromkeys(v.run for v in graph.vertices) if run for access in run.accesses
    ]
    # An address that grows with a count that is not known stays in range by the kernel's own contract.
    unbounded = {index for index, footprint in accesses if not footprint.exact}
    limit = (
        f"the {launch.lds_bytes:,} bytes allocated (--lds-bytes)"
        if launch.lds_bytes
        else f"the GPU's {launch.lds_capacity_bytes:,} bytes"
    )
    findings: dict[int, Finding] = {}
    for index, footprint in accesses:
        if (
            footprint.out_of_range
            and footprint.guard is None
            and index not in unbounded
            and (index not in findings or findings[index].severity is Severity.WARNING)
        ):
            instruction, (wave, byte) = cfg.instructions[index], footprint.out_of_range
            message = f"{instruction.opcode} in wave {wave} touches LDS byte {byte:#x}, beyond {limit}"
            message += ", and so reads zero" * footprint.is_harmless
            findings[index] = Finding(
                Severity.WARNING if footprint.is_harmless else Severity.HAZARD,
                Problem.OUT_OF_RANGE,
                index,
                instruction.line,
                message,
                waves=(wave,),
                lds_bytes=(byte, byte),
            )
    return list(findings.values())


def _deadlocks(cfg: ControlFlowGraph, graph: ExecutionGraph) -> list[Finding]:
    instructions = cfg.instructions
    return [
        Finding(
            Severity.HAZARD,
            Problem.DEADLOCK,
            barrier,
            instructions[barrier].line,
            "waves wait at this barrier forever, since others neither reach a barrier nor end",
            branch,
            instructions[branch].line,
            "they stay in this loop",
        )
        for branch, barrier in graph.deadlocks.items()
    ]


def _spins(cfg: ControlFlowGraph, graph: ExecutionGraph) -> list[Finding]:
    """Loops that poll LDS ahead of a barrier. A write that could end one in time would be a race."""
    instructions, findings = cfg.instructions, []
    reached = {vertex.run.block for vertex in graph.vertices if vertex.run}
    for header in (block for block in cfg.blocks.values() if block.latches):
        body = cfg.body(header)
        ahead = reachable([header], lambda block: block.successors if block.barrier is None else ())
        barriers = [block.barrier for block in ahead if block.barrier is not None]
        if header not in reached or not barriers or any(block.barrier is not None for block in body):
            continue
        code = {index: instructions[index] for block in body for index in block.indices}
        polls = [index for index, instruction in code.items() if instruction.opcode.startswith("ds_read")]
        written = {register for instruction in code.values() for register in instruction.writes}
        if polls and all(_POLLING.match(instruction.opcode) for instruction in code.values()):
            addresses = {register for index in polls for register in address_registers(instructions[index])}
            if all(
                instruction.opcode.startswith("v_mov")
                for instruction in code.values()
                if addresses & written & set(instruction.writes)
            ):
                barrier, poll = min(barriers), min(polls)
                message = "waves may wait at this barrier forever, while others poll LDS for a later write"
                note = "they poll here, and whether the value is already there is not known"
                first, second = (barrier, instructions[barrier].line), (poll, instructions[poll].line)
                findings.append(Finding(Severity.DOUBT, Problem.DEADLOCK, *first, message, *second, note))
    return findings
