"""Moves a load, an LDS read or a wait, re-derives the counts and proves the result."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.sim.ir.cfg import ControlFlowGraph
from waitsim.sim.ir.edit import Edit, MadeMove, MoveRequests
from waitsim.sim.ir.records import Instruction, InstructionId, Kernel, Wait
from waitsim.sim.ir.wait_states import Shortfall, shortfalls
from waitsim.sim.launch.settled import ShapeOrigin
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Finding, Problem, Severity
from waitsim.sim.proof.report.wait_states import describe
from waitsim.sim.target.counters import COUNTERS
from waitsim.sim.target.wait_states import LONGEST_WAIT
from waitsim.sim.timing.subject import Subject
from waitsim.sim.transform.move_counts import is_in_order
from waitsim.sim.transform.move_rules import STAYS_IN_BLOCK, MoveRules, Obstacle, why_immovable


@dataclass(frozen=True)
class MoveStep:
    """A move with its counts, in terms of ids, so that it can be replayed on the edit that is written."""

    id: InstructionId
    anchor: InstructionId
    after: bool
    waits: dict[InstructionId, Wait]
    made: MadeMove

    def apply_to(self, edit: Edit) -> Edit:
        for wait, counts in self.waits.items():
            edit.set_wait(wait, counts)
        return edit.move(self.id, self.anchor, after=self.after)


def passed_by(index: int, position: int) -> range:
    """What an instruction passes, in that order, to end up at the index `position`."""
    return range(index + 1, position + 1) if position > index else range(index - 1, position - 1, -1)


def step_to(kernel: Kernel, rules: MoveRules, index: int, position: int, after_line: int) -> MoveStep:
    """The move with the counts that keep every wait's work. Whether it is legal is not checked."""
    code, passed = kernel.instructions, passed_by(index, position)
    waits = rules.completions.counts_after_move(index, passed) if passed else {}
    return _step(kernel, index, code[position].id, position > index, waits, after_line)


def _step(
    kernel: Kernel, index: int, anchor: InstructionId, after: bool, waits: Mapping[int, Wait], after_line: int
) -> MoveStep:
    code, moved = kernel.instructions, kernel.instructions[index]
    texts = {at: code[at].with_wait(wait).text for at, wait in sorted(waits.items())}
    text = texts.pop(index, moved.text)
    made = MadeMove(
        moved.line, after_line, text, kernel.source_of(index), {code[k].line: t for k, t in texts.items()}
    )
    return MoveStep(moved.id, anchor, after, {code[at].id: wait for at, wait in waits.items()}, made)


def lost_wait_states(before: Kernel, after: Kernel, index: int, position: int) -> Shortfall | None:
    """The first pair of `after` that a move has brought too close, or closer."""
    near = {k for at in (index, position) for k in range(at - LONGEST_WAIT - 1, at + 2)}
    # Through a branch target, the end of any other block can be near.
    for at, branch in enumerate(after.instructions):
        if branch.target is not None or branch.opcode == "s_setpc_b64":
            near.update(
                range(at - LONGEST_WAIT, at + 1) if branch.target in near or branch.target is None else ()
            )
            near.update(range(at - LONGEST_WAIT, at + 1) if _is_short_block(after, branch.target) else ())
    firsts = sorted(k for k in near if 0 <= k < len(after.instructions))

    def by_pair(kernel: Kernel, found: Iterable[Shortfall]) -> dict[object, Shortfall]:
        code = kernel.instructions
        return {(code[s.first].id, code[s.second].id, s.authority): s for s in found}

    if not (now := by_pair(after, shortfalls(after, firsts))):
        return None
    known = by_pair(before, shortfalls(before))
    return next((s for pair, s in now.items() if pair not in known or s.missing > known[pair].missing), None)


def _is_short_block(kernel: Kernel, start: int | None) -> bool:
    """Whether a path can pass through it, and still be within reach of a rule."""
    window = () if start is None else kernel.instructions[start : start + LONGEST_WAIT]
    return any(
        instruction.target is not None or instruction.opcode == "s_setpc_b64" for instruction in window
    )


def new_finding(before: Prover, after: Prover) -> Finding | None:
    """A hazard, doubt or warning of an edited kernel that the original lacks. Wait states are left out."""

    def identities(prover: Prover) -> Iterator[tuple[object, Finding]]:
        code = prover.kernel.instructions
        for finding in prover.findings:
            other = None if finding.other_index is None else code[finding.other_index].id
            if finding.kind is not Problem.WAIT_STATE:
                yield (finding.severity, finding.kind, code[finding.index].id, other), finding

    known = dict(identities(before))
    return next((finding for identity, finding in identities(after) if identity not in known), None)


def is_safe(prover: Prover) -> bool:
    return all(finding.severity is Severity.WARNING for finding in prover.findings)


def with_moved(subject: Subject, kernel: Kernel) -> Subject:
    """The subject with its kernel after moves. A capture's paths hold only if those kept the blocks."""
    if subject.recorded is None:
        return dataclasses.replace(subject, kernel=kernel)
    if [new.target for new in kernel.instructions] != [old.target for old in subject.kernel.instructions]:
        raise WaitsimError(
            "in a capture a move must stay within its basic block; use the assembly", kernel.path
        )
    cfg, schedules = subject.recorded
    moved = ControlFlowGraph(kernel, leaders=[block.start for block in cfg.order])
    return dataclasses.replace(subject, kernel=kernel, recorded=(moved, schedules))


def apply_moves(prover: Prover, requests: MoveRequests) -> tuple[list[MoveStep], Prover]:
    """Makes the moves one after the other, and gives the proof of the result. An illegal one is an error."""
    original, steps = prover.kernel, []
    for line, after in parse_moves(requests):
        id = _instruction_at(original, line).id
        index = next(k for k, instruction in enumerate(prover.kernel.instructions) if instruction.id == id)
        after_line = _line_of_label(original, after) if isinstance(after, str) else after
        place = _position(original, prover.kernel, index, after_line, is_label=isinstance(after, str))
        step, prover = _checked(prover, index, place, after_line)
        steps.append(step)
    return steps, prover


def _checked(
    prover: Prover, index: int, place: tuple[int, int | None], after_line: int
) -> tuple[MoveStep, Prover]:
    kernel, (position, label) = prover.kernel, place
    code = kernel.instructions

    def refusal(cause: str) -> WaitsimError:
        cause = f"this {code[index].opcode} cannot go after line {after_line}: {cause}"
        return WaitsimError(cause, kernel.path, code[index].line)

    def in_the_way(obstacle: Obstacle) -> str:
        return f"it cannot pass line {code[obstacle.at].line} ({code[obstacle.at].text}), {obstacle.why}"

    if unfollowed := next((f for f in prover.findings if f.kind is Problem.UNFOLLOWED), None):
        raise refusal(f"the proof cannot follow line {unfollowed.line}: {unfollowed.message}")
    if index not in prover.pairs.cfg.indices:
        raise refusal("no wave can reach it")
    rules, doubted = MoveRules(prover), None
    for obstacle in rules.obstacles(index, passed_by(index, position), over_ifs=True):
        if not obstacle.proof_decides:
            raise refusal(in_the_way(obstacle))
        if not is_safe(prover):
            raise refusal(
                f"{in_the_way(obstacle)}; only in a kernel that is safe could the proof rule that out"
            )
        if prover.launch.workgroup_origin is ShapeOrigin.GUESSED:
            raise refusal(f"{in_the_way(obstacle)}; with --workgroup the proof may rule that out")
        doubted = doubted or obstacle
    if label is not None:
        raise refusal(f"it cannot pass the branch target at line {label}, since {STAYS_IN_BLOCK}")
    step = step_to(kernel, rules, index, position, after_line)
    moved = step.apply_to(Edit(kernel)).apply()
    if shortfall := lost_wait_states(kernel, moved, index, position):
        line = moved.instructions[shortfall.second].line
        raise refusal(f"wait states would be missing at line {line}: {describe(moved, shortfall)}")
    proved = Prover(moved, prover.launch)
    if finding := new_finding(prover, proved):
        other = "" if finding.other_line is None else f" (with line {finding.other_line})"
        outcome = f"at line {finding.line}, {finding.message}{other}"
        raise refusal(outcome if doubted is None else f"{in_the_way(doubted)}: {outcome}")
    if lost := prover.reordering.lost_order(moved):
        raise refusal(f"as written, {lost.reason}")
    return _rederived(step, rules, index, position, proved)


def _rederived(
    step: MoveStep, rules: MoveRules, index: int, position: int, proved: Prover
) -> tuple[MoveStep, Prover]:
    """Loosens the waits for reordered operations, by no more than the move itself can account for."""
    moved, code = proved.kernel, rules.code
    slack = {
        (code[wait].id, counter): overtaken
        for counter in COUNTERS
        if is_in_order(code[index], counter)
        and (overtaken := rules.completions.younger(passed_by(index, position), counter))
        for wait in rules.completions.first_waits_for(index, counter)
        if not code[wait].expanded and not rules.completions.must_drain(wait, counter)
    }
    written, ids = moved.waits(), [instruction.id for instruction in moved.instructions]
    fixed = {at for at in written if not any((ids[at], counter) in slack for counter in COUNTERS)}
    looser = {
        at: written[at].with_counts(
            {c: min(wait[c], written[at][c] + slack.get((ids[at], c), 0)) for c in COUNTERS}
        )
        for at, wait in (proved.counted_waits(fixed=fixed) if slack else {}).items()
    }
    if not (looser := {at: wait for at, wait in looser.items() if wait != written[at] and wait.counters}):
        return step, proved
    again = Prover(Edit.of_waits(moved, looser).apply(), proved.launch)
    if new_finding(proved, again):
        return step, proved
    by_id = step.waits | {ids[at]: wait for at, wait in looser.items()}
    waits = {k: by_id[old.id] for k, old in enumerate(code) if by_id.get(old.id, old.wait) != old.wait}
    return _step(
        rules.completions.cfg.kernel, index, step.anchor, step.after, waits, step.made.after_line
    ), again


def parse_moves(requests: MoveRequests) -> Iterator[tuple[int, int | str]]:
    """Each line to move, with the line or the label to put it after."""
    items = (
        [requests]
        if isinstance(requests, str)
        else requests.items()
        if isinstance(requests, Mapping)
        else requests
    )
    for item in items:
        text = ":".join(map(str, item)) if isinstance(item, tuple | list) else str(item)
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*:\s*(?:([0-9]{1,9})|([A-Za-z_.$][\w.$]*):?)\s*", text)
        if not match:
            raise WaitsimError(f"'{text}' is not LINE:AFTER, such as 144:23 or 144:.LBB0_1")
        yield int(match[1]), match[3] or int(match[2])


def _instruction_at(kernel: Kernel, line: int) -> Instruction:
    found = next((instruction for instruction in kernel.instructions if instruction.line == line), None)
    if found is None:
        movable = (other.line for other in kernel.instructions if why_immovable(other) is None)
        nearest = min(movable, key=lambda other: abs(other - line), default=None)
        hint = "" if nearest is None else f"; the nearest load or wait is at line {nearest}"
        raise WaitsimError(f"{kernel.name} has no instruction to move here{hint}", kernel.path, line)
    if why := why_immovable(found):
        raise WaitsimError(f"this {found.opcode} {why}", kernel.path, line)
    return found


def _label_lines(kernel: Kernel, name: str) -> list[int]:
    defines = re.compile(rf"\s*(?:[0-9a-f]+ <)?{re.escape(name)}>?:")
    return [k for k, line in enumerate((kernel.text or "").split("\n"), 1) if defines.match(line)]


def _line_of_label(kernel: Kernel, name: str) -> int:
    if not (lines := _label_lines(kernel, name)):
        raise WaitsimError(f"there is no label '{name}' to move an instruction after", kernel.path)
    return min(lines, key=lambda line: min(abs(line - other.line) for other in kernel.instructions))


def _position(
    original: Kernel, kernel: Kernel, index: int, after_line: int, is_label: bool
) -> tuple[int, int | None]:
    """The index that the instruction is to have, and the line of a branch target that it would pass last.

    `kernel` is `original` after the earlier moves. What is put after a label comes before an instruction on
    the label's own line.
    """
    code = original.instructions
    lines = [instruction.line for instruction in code]
    first_line = after_line if is_label else after_line + 1
    following = min(
        (k for k in range(len(code)) if lines[k] >= first_line), key=lines.__getitem__, default=None
    )
    if following is None or (lines[following] == min(lines) and _is_before_kernel(original, after_line)):
        span = f"lines {min(lines)} to {max(lines)}"
        cause = f"line {after_line} is not inside {original.name}, whose code is at {span}"
        raise WaitsimError(cause, original.path)
    branches = [branch for branch in code if branch.target == following]
    names = {branch.operands[-1].text for branch in branches if branch.operands}
    label = max(
        (line for name in names for line in _label_lines(original, name) if line <= lines[following]),
        default=lines[following] if after_line in lines else after_line,
    )
    index_of = {instruction.id: k for k, instruction in enumerate(kernel.instructions)}
    target = kernel.instructions[index_of[branches[0].id]].target if branches else None
    if target is not None and label <= after_line:
        gap, is_passed = target, index < target
    else:
        gap = 1 + index_of[code[following - 1].id] if following else 0
        is_passed = target is not None and index >= target
    return gap - (gap > index), label if is_passed else None


def _is_before_kernel(kernel: Kernel, line: int) -> bool:
    return line < min(_label_lines(kernel, kernel.name), default=0)
