"""Looks for moves that gain, by hoisting the loads of the costliest waits and sinking those waits."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.sim.ir.edit import Edit, MadeMove
from waitsim.sim.ir.records import Instruction, InstructionId, Kernel
from waitsim.sim.proof.ordering.excerpts import is_open_end
from waitsim.sim.proof.prover import Prover
from waitsim.sim.timing.noise import LEAST_NOISE_PERCENT
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform.move_rules import MoveRules, why_immovable
from waitsim.sim.transform.moves import (
    MoveStep,
    is_safe,
    lost_wait_states,
    new_finding,
    passed_by,
    step_to,
    with_moved,
)

_LEAST_STALL = 0.01  # of a wave's life, for a wait to be worth a trial
_MOST_LOADS = 16  # hoisted for one wait
_MOST_RETREATS = 6  # places tried short of the farthest, for the sake of wait states
_MOST_TRIALS = 12  # of `best_moves`; each takes a quick run


@dataclass(frozen=True, eq=False)
class FoundMove:
    """Moves that gain together: the loads of one wait, or the wait itself."""

    steps: tuple[MoveStep, ...]
    wait_line: int
    prover: Prover  # of the moved kernel
    run: Run  # a full one
    gain_percent: float

    @property
    def kernel(self) -> Kernel:
        return self.prover.kernel

    @property
    def moves(self) -> list[MadeMove]:
        return [step.made for step in self.steps]

    @property
    def flags(self) -> str:
        """What repeats them with `simulate` or `relax`."""
        return " ".join(f"--move {move.line}:{move.after_line}" for move in self.moves)


def worthwhile_moves(subject: Subject, prover: Prover, run: Run, most: int = 3) -> list[FoundMove]:
    """Of `most` trials, those that are proved and gain more than the noise, each alone; the best first.

    `run` is the full run of `prover.kernel`.
    """
    search = _Search(subject, prover, run)
    found = [search.confirmed(trial) for trial in itertools.islice(search.trials(set()), most)]
    return sorted(filter(None, found), key=lambda move: -move.gain_percent)


def best_moves(subject: Subject, prover: Prover, run: Run) -> list[FoundMove]:
    """Moves that each gain more than the noise on top of those before."""
    made: list[FoundMove] = []
    search, tried = _Search(subject, prover, run), set[tuple[InstructionId, str]]()
    for _ in range(_MOST_TRIALS):
        if (trial := next(search.trials(tried), None)) is None:
            break
        if found := search.confirmed(trial):
            made.append(found)
            search = _Search(subject, found.prover, found.run)
    return made


@dataclass(frozen=True)
class _Trial:
    steps: tuple[MoveStep, ...]
    kernel: Kernel
    wait_line: int


class _Search:
    def __init__(self, subject: Subject, prover: Prover, run: Run) -> None:
        self.subject, self.prover, self.run = subject, prover, run
        self._rules = MoveRules(prover)
        # The code around an excerpt may rely on the waits at its edges, and count its last operations.
        code = prover.kernel.instructions
        self._pinned = {code[index].id for index, _ in prover.waits_at_edges}
        self._has_open_end = any(is_open_end(prover.kernel, instruction) for instruction in code)

    def trials(self, tried: set[tuple[InstructionId, str]]) -> Iterator[_Trial]:
        """For the costliest waits first. It adds to `tried`."""
        kernel, stalls = self.prover.kernel, {k: wait.stall_cycles for k, wait in self.run.waits.items()}
        costly = [k for k in stalls if stalls[k] >= _LEAST_STALL * self.run.cycles and is_safe(self.prover)]
        for wait in sorted(costly, key=lambda k: -stalls[k]):
            loads = sorted(self._rules.completions.completed_by(wait))
            for kind, indices in (("hoist", loads[-_MOST_LOADS:]), ("sink", [wait])):
                if (key := (kernel.instructions[wait].id, kind)) not in tried:
                    tried.add(key)
                    if trial := self._trial(indices, wait, stalls[wait]):
                        yield trial

    def confirmed(self, trial: _Trial) -> FoundMove | None:
        run = with_moved(self.subject, trial.kernel).run()
        gain = 100 * (1 - run.time_us / self.run.time_us)
        if gain <= LEAST_NOISE_PERCENT or gain <= self.run.noise_percent:
            return None
        prover = Prover(trial.kernel, self.prover.launch)
        if new_finding(self.prover, prover) or self.prover.reordering.lost_order(trial.kernel):
            return None
        return FoundMove(trial.steps, trial.wait_line, prover, run, gain)

    def _trial(self, indices: list[int], wait: int, stall_cycles: float) -> _Trial | None:
        kernel, rules, steps = self.prover.kernel, self._rules, list[MoveStep]()
        original, hidden_cycles, floor = kernel.instructions, 0.0, 0
        for index in indices:  # a hoist leaves the later ones at their indices
            if why_immovable(original[index]) or not self.run.account.hits[index]:
                continue
            if rules.code is not kernel.instructions:
                rules = MoveRules(self.prover, kernel)
            if farthest := self._farthest(kernel, rules, index, floor):
                step, moved, position = farthest
                passed = passed_by(index, position)
                hidden_cycles = max(hidden_cycles, float(self.run.account.row_cycles[list(passed)].sum()))
                steps.append(step)
                kernel, floor = moved, position + 1  # the loads of one wait keep their order
            else:
                floor = index + 1
        # No more of the stall can be hidden than the time of what was passed.
        if min(hidden_cycles, stall_cycles) < _LEAST_STALL * self.run.cycles:
            return None
        return _Trial(tuple(steps), kernel, original[wait].line)

    def _is_pinned(self, instruction: Instruction) -> bool:
        return instruction.id in self._pinned or (self._has_open_end and instruction.access is not None)

    def _farthest(
        self, kernel: Kernel, rules: MoveRules, index: int, floor: int
    ) -> tuple[MoveStep, Kernel, int] | None:
        code, block = kernel.instructions, rules.completions.block_of(index)
        way = passed_by(index, block.stop - 1 if code[index].wait is not None else max(block.start, floor))
        obstacle = next(rules.obstacles(index, way), None)
        free = way if obstacle is None else way[: way.index(obstacle.at)] if obstacle.at in way else ()
        if code[index].id in self._pinned:
            return None
        unpinned = list(itertools.takewhile(lambda other: not self._is_pinned(code[other]), free))
        for position in unpinned[::-1][:_MOST_RETREATS]:
            if position > index:
                after_line = code[position].line
            elif (
                position == block.start
            ):  # the line above the block's first, which is its label or follows that
                after_line = min(code[k].line for k in block.indices) - 1
            else:
                after_line = code[position - 1].line
            step = step_to(kernel, rules, index, position, after_line)
            touched = [other for other in code if other.id == step.anchor or other.id in step.waits]
            if not any(other.expanded for other in touched):
                moved = step.apply_to(Edit(kernel)).apply()
                if lost_wait_states(kernel, moved, index, position) is None:
                    return step, moved, position
        return None
