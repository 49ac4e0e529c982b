"""Looks for runs in which suspected hazards occur: from usual inputs, it changes one decision at a time."""

from __future__ import annotations

import dataclasses
import heapq
import itertools
from collections import Counter
from collections.abc import Sequence
from typing import Any

from waitsim.sim.ir.alu.expr import MASK32, signed
from waitsim.sim.ir.cfg import Block, ControlFlowGraph
from waitsim.sim.ir.dataflow import reachable
from waitsim.sim.ir.records import Kernel, register_name
from waitsim.sim.launch.kernarg import POINTER
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.explore.footprints import FootprintCache
from waitsim.sim.proof.explore.graph import ExecutionGraph
from waitsim.sim.proof.modes import VectorModes
from waitsim.sim.proof.records import Finding, Severity, Witness
from waitsim.sim.proof.witness.memory import InputChoice
from waitsim.sim.proof.witness.program import Program
from waitsim.sim.proof.witness.run import ConcreteRun, Decision, Occurrence
from waitsim.sim.proof.witness.values import Input, Source
from waitsim.sim.proof.witness.variation import Variation

# A step is an instruction or an operation on all trials, some 5 microseconds. Once the verdict is settled
# by one witness, the search for the others has only the smaller budget.
_FURTHER_STEPS = 30_000
_VARYING_STEPS = 15_000  # for all the inputs of one run, in the order of their first use
_RUN_STEPS = 50
_LONG_BOUND = 2**20  # for a hazard on a late trip; larger values are tried last
_UNCONFIRMED = "no run was found in which the two meet; --arg may settle it"


def confirmed(
    findings: Sequence[Finding],
    cfg: ControlFlowGraph,
    modes: VectorModes,
    graph: ExecutionGraph,
    launch: Launch,
    footprints: FootprintCache,
    budget_steps: int,
) -> list[Finding]:
    """The findings, with a witness for each hazard. One that has none becomes a doubt."""
    suspects = [finding for finding in findings if finding.severity is Severity.HAZARD]
    if not suspects:
        return list(findings)
    program = Program(cfg, modes, suspects, graph.lds_accesses())
    witnesses = _WitnessSearch(program, launch, footprints, suspects).run(budget_steps)

    def judged(finding: Finding) -> Finding:
        if witness := witnesses.get(id(finding)):
            return dataclasses.replace(finding, witness=witness)
        why = (
            _UNCONFIRMED
            if finding.other_index is not None
            else _UNCONFIRMED.replace("the two meet", "it does")
        )
        return dataclasses.replace(finding, severity=Severity.DOUBT, message=f"{finding.message} ({why})")

    return [judged(finding) if finding.severity is Severity.HAZARD else finding for finding in findings]


class _WitnessSearch:
    def __init__(self, program: Program, launch: Launch, footprints: FootprintCache, suspects: list[Finding]):
        self._program, self._launch, self._footprints, self._suspects = program, launch, footprints, suspects
        self._witnesses: dict[int, Witness] = {}
        self._edges: set[tuple[Block, int]] = set()
        self._tries: Counter[Any] = Counter()
        self._seen = {InputChoice()}
        self._order = itertools.count()
        # By rank: a choice to run, with the decision that it changes; or a run whose decisions to vary.
        self._queue: list[tuple[int, int, InputChoice | ConcreteRun, Decision | None]] = []
        self._ahead: set[Block] = set()
        self._steps = 0

    def run(self, budget_steps: int) -> dict[int, Witness]:
        self._aim()
        self._push(0, InputChoice(), None)
        while self._queue and len(self._witnesses) < len(self._suspects) and self._steps < budget_steps:
            rank, _, item, decision = heapq.heappop(self._queue)
            if isinstance(item, ConcreteRun):
                self._vary(item)
            elif decision is not None and self._rank(decision) > rank:
                self._push(self._rank(decision), item, decision)
            elif self._try(item, decision):
                budget_steps = min(budget_steps, self._steps + _FURTHER_STEPS)
        return self._witnesses

    def _push(self, rank: int, item: InputChoice | ConcreteRun, decision: Decision | None) -> None:
        heapq.heappush(self._queue, (rank, next(self._order), item, decision))

    def _aim(self) -> None:
        """Notes the blocks from which a suspect without a witness can be reached."""
        indices = {
            i for f in self._suspects if id(f) not in self._witnesses for i in (f.index, f.other_index)
        }
        blocks = (b for b in self._program.cfg.blocks.values() if not indices.isdisjoint(b.indices))
        self._ahead = reachable(blocks, lambda block: block.predecessors)

    def _rank(self, decision: Decision) -> int:
        """First the branches that no run has taken, then the changes that were tried least."""
        block, way = decision.block, decision.way
        if way is not None and block.successors[1 - way] not in self._ahead:
            return 50 + self._tries[block, way, decision.repeats]
        if way is not None and (block, 1 - way) not in self._edges:
            return self._tries[block, way]
        return 2 + 2 * self._tries[block, way, decision.repeats] + decision.repeats.bit_length() // 2

    def _try(self, choice: InputChoice, decision: Decision | None) -> bool:
        """Returns whether the run gave a new witness."""
        rank = 0
        if decision is not None:
            rank = self._rank(decision)
            self._tries.update(
                [(decision.block, decision.way), (decision.block, decision.way, decision.repeats)]
            )
        run = ConcreteRun(self._program, self._launch, self._footprints, choice, self._witnesses)
        self._steps += _RUN_STEPS + run.steps
        for finding, occurrence in run.occurred.items():
            self._witnesses[finding] = _witness(run, occurrence, self._program.cfg.kernel, self._launch)
        if run.occurred:
            self._aim()
        self._push(rank + 2 if run.edges <= self._edges and decision else 1, run, None)
        self._edges |= run.edges
        return bool(run.occurred)

    def _vary(self, run: ConcreteRun) -> None:
        relied_on = 0
        for decision in run.decisions:
            relied_on |= decision.value.inputs
        inputs = [input for input, leaf in run.inputs.used.items() if leaf.inputs & relied_on]
        if any(input.source is Source.LOAD for input in inputs):
            self._offer(1, run.choice._replace(is_scattered=True), None)
        if not run.choice.is_long:
            bounds = {
                made.value.inputs for made in run.decisions if made.way is not None and made.repeats > 2
            }
            for input in inputs:
                if any(run.inputs.used[input].inputs & bound for bound in bounds):
                    longer = run.choice.changing({input: min(_LONG_BOUND, self._largest(input))})
                    self._offer(5 + self._tries[input], longer._replace(is_long=True), None)
                    self._tries[input] += 4
        # The halves of a 64-bit argument often have to change together.
        pairs = [[low, high] for low in inputs if (high := _next_dword(low)) in inputs]
        most_steps = self._steps + _VARYING_STEPS
        for together in (*([input] for input in inputs), *pairs):
            if self._steps > most_steps:
                break
            leaves = [run.inputs.used[input] for input in together]
            variation = Variation(run.decisions, leaves, self._largest(together[0]))
            for position, values in variation.departures():
                decision = run.decisions[position]
                for later, value in enumerate(values):
                    choice = run.choice.changing(dict.fromkeys(together, value))
                    self._offer(
                        self._rank(decision) + 2 * later + 4 * (value > _LONG_BOUND), choice, decision
                    )
            self._steps += variation.steps

    def _offer(self, rank: int, choice: InputChoice, decision: Decision | None) -> None:
        if choice not in self._seen:
            self._seen.add(choice)
            self._push(rank, choice, decision)

    def _largest(self, input: Input) -> int:
        if input.source is not Source.WORKGROUP_ID:
            return MASK32
        return self._launch.grid[input.place] - 1 if self._launch.grid else _LONG_BOUND


def _next_dword(input: Input) -> Input | None:
    if input.source is Source.ARGUMENT:
        return None if input.place % 8 else input._replace(place=input.place + 4)
    return input._replace(dword=input.dword + 1) if input.source is Source.LOAD else None


def _witness(run: ConcreteRun, occurrence: Occurrence, kernel: Kernel, launch: Launch) -> Witness:
    code = kernel.instructions
    pointers = {argument.offset + 4 for argument in kernel.arguments if argument.value_kind == POINTER}
    arguments, workgroup_id, data = {}, [0, 0, 0], {}
    for (source, place, dword), leaf in sorted(run.inputs.used.items(), key=lambda used: used[0][1:]):
        value = signed(int(leaf.number))
        if not leaf.inputs & occurrence.inputs:
            continue
        if source is Source.ARGUMENT:
            if place not in pointers or not value:
                arguments[place] = value
        elif source is Source.WORKGROUP_ID:
            workgroup_id[place] = value
        elif source is Source.REGISTER:
            data[f"{register_name(place)} on entry"] = value
        elif source is Source.PACKET:
            data[f"byte {place} of the dispatch packet"] = value
        else:
            what = "load" if source is Source.LOAD else "unmodelled result"
            data[f"{f'dword {dword} of ' * bool(dword)}the {what} at line {code[place].line}"] = value
    paths = tuple(
        (wave, tuple((code[index].line, count) for index, count in taken.items()))
        for wave, taken in occurrence.taken.items()
    )
    x, y, z = workgroup_id
    return Witness(
        launch.workgroup,
        (x, y, z),
        tuple(arguments.items()),
        tuple(data.items()),
        run.choice.is_scattered,
        paths,
    )
