"""Loosens the waits of an assembly file as far as the proof allows, and proves the new text again."""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.writer import text_of, write_edit
from waitsim.sim.ir.edit import Edit, MadeMove, MoveRequests
from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.proof.ordering.harmless import GLOBAL_SYNC_FLAG
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Proof, Verdict
from waitsim.sim.proof.report.checks import KernelCheck
from waitsim.sim.timing.setup import Setup, setup_of
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform.move_rules import MoveRules
from waitsim.sim.transform.move_writing import write_moves
from waitsim.sim.transform.moves import (
    apply_moves,
    is_safe,
    lost_wait_states,
    new_finding,
    parse_moves,
    passed_by,
    step_to,
)
from waitsim.sim.transform.selection import not_slower
from waitsim.sim.transform.wait_modes import costliest_first

_FEWER_TRIPS = 4  # for nested loops of unknown bound, which are too long to simulate with the default
_IN_MACRO = "it comes from a macro or a data word, which is left alone"
_MOST_MOVES = 3  # each takes a simulation
_LEAST_STALL = 0.01  # of a wave's life, for a wait to be worth moving
_NO_FASTER = "it could change, but the kernel is predicted to be no faster that way"
_BLOCKS_MOVE = "it could change, but the moves asked for need the code as written; relax the output again"


@dataclass(frozen=True)
class Change:
    line: int
    before: str
    after: str
    reason: str
    source: str | None


@dataclass(frozen=True)
class Kept:
    """A wait or barrier that the ordering rules alone would let go."""

    line: int
    instruction: str
    reason: str


@dataclass(frozen=True)
class Move:
    """A wait that stands earlier than its first use. It is reported, not moved."""

    line: int
    before_line: int
    instruction: str  # as it would then be
    gain_cycles: float  # of a wave's life
    gain_percent: float = 0.0  # of the time


@dataclass(frozen=True, repr=False)
class RelaxationRecord:
    text: str  # the relaxed assembly, or the listing of the relaxed code object
    output: str | None  # where it was written
    setup: Setup
    check: KernelCheck  # of the input; the output has no finding that this lacks
    cycles_before: float | None  # None if the kernel cannot be simulated; `setup.assumptions` says why
    cycles_after: float | None
    changes: tuple[Change, ...]
    kept: tuple[Kept, ...]
    moves: tuple[Move, ...]
    moved: tuple[MadeMove, ...] = ()
    move_gain_percent: float | None = None  # of the time after the other changes
    why_none_moved: str | None = None  # if moves were searched for
    companions: tuple[str, ...] = ()  # the files that were written beside the output
    gain_percent: float | None = None  # the share of the time that all the changes save

    @property
    def verdict(self) -> Verdict:
        return self.check.proof.verdict

    @property
    def lacks_only_the_shape(self) -> bool:
        """Whether `--workgroup` would settle every doubt. The changes hold for any shape all the same."""
        proof = self.check.proof
        return proof.verdict is Verdict.UNKNOWN and all(doubt.needs_shape for doubt in proof.doubts)


def relax_assembly(
    subject: Subject, data: bytes, barriers: bool = False, move: MoveRequests = (), search: bool = False
) -> tuple[bytes, RelaxationRecord]:
    """The new file, in the encoding of `data`, which the subject's kernel was read from; and its report.

    With `barriers`, needless barriers are removed too. Then come the moves asked for, and with `search` any
    that gain.
    """
    kernel, launch, requests = subject.kernel, subject.launch, list(parse_moves(move))
    prover = Prover(kernel, launch)
    proof = prover.prove(barriers)
    timed, setup = _simulable(subject)
    order = costliest_first(timed) if timed else []
    fixed = _left_alone(prover, proof)
    to_move = {index for index in kernel.waits() if kernel.instructions[index].line in dict(requests)}
    removed = [index for index, barrier in proof.barriers.items() if barrier.removable and index not in fixed]
    # Barriers go first: without them the waits have earlier deadlines to meet. Any subset is then right too.
    without_barriers = Prover(_edit(kernel, removed, {}).apply(), launch) if removed else prover
    waits = without_barriers.counted_waits(order, fixed={*fixed, *to_move})
    allowed = [*dict.fromkeys((*(index for index in order if index in waits), *waits)), *removed]
    chosen, before, after = frozenset(allowed), None, None
    if timed:
        before = timed.run()
        chosen, after = not_slower(
            allowed, lambda some: timed.run(_edit(kernel, some, waits).apply()) if some else before
        )
    left_out = dict.fromkeys(set(allowed) - chosen, _NO_FASTER)
    if requests and chosen and not _allows(Prover(_edit(kernel, chosen, waits).apply(), launch), requests):
        # A looser wait leaves more for a later one to complete, which a move may then be unable to pass.
        left_out |= dict.fromkeys(chosen, _BLOCKS_MOVE)
        chosen, after = frozenset(), before
    edit, output_prover = _edit(kernel, chosen, waits), prover
    if chosen:
        # What is proved is the text as read back, so no fault in the editing can reach the user's file.
        data, relaxed = write_edit(edit, data)
        output_prover = Prover(relaxed, launch)
        lost = chosen.issuperset(removed) and without_barriers.reordering.lost_order(relaxed)
        if lost or not output_prover.finds_no_more_than(prover):
            cause = "the relaxed assembly did not pass the proof when read back, so nothing was written"
            raise WaitsimError(cause, kernel.path)
    output_proof = output_prover.prove() if chosen else proof
    data, moved, final = write_moves(data, output_prover, timed, after, requests, search)
    return data, RelaxationRecord(
        text_of(data, kernel),
        None,
        setup,
        KernelCheck(kernel, launch, proof),
        before.cycles if before else None,
        final.cycles if final else None,
        tuple(_changes(edit, proof, output_proof)),
        _kept(kernel, proof, output_proof, fixed, chosen, left_out),
        _moves(timed, output_prover, output_proof, after) if timed and after and not moved else (),
        moved,
        100 * (1 - final.time_us / after.time_us) if moved and final and after else None,
        _why_none_moved(output_prover, timed) if search and not moved else None,
        gain_percent=100 * (1 - final.time_us / before.time_us) if before and final else None,
    )


def _allows(prover: Prover, requests: MoveRequests) -> bool:
    try:
        apply_moves(prover, requests)
    except WaitsimError:
        return False
    return True


def _left_alone(prover: Prover, proof: Proof) -> dict[int, str]:
    """The instructions that stay whatever the proof allows, with the reason."""
    found = {index: reason for (index, _), reason in prover.waits_at_edges.items()}
    if prover.is_excerpt:
        found |= dict.fromkeys(proof.barriers, "the code around this excerpt may need it")
    code = enumerate(prover.kernel.instructions)
    return found | {index: _IN_MACRO for index, instruction in code if instruction.expanded}


def _why_none_moved(prover: Prover, timed: Subject | None) -> str:
    if not is_safe(prover):
        return "moves are searched for only in a kernel that is safe"
    return "no legal move gains more than the noise" if timed else "the kernel could not be simulated"


def _simulable(subject: Subject) -> tuple[Subject | None, Setup]:
    """The subject to time the changes on, if any can be simulated. The proof needs none."""
    kernel, launch = subject.kernel, subject.launch
    shorter = dataclasses.replace(subject, launch=dataclasses.replace(launch, trips=_FEWER_TRIPS))
    for timed in (subject, shorter) if launch.trips > _FEWER_TRIPS else (subject,):
        try:
            timed.run(quick=True)
            return timed, setup_of(timed)
        except WaitsimError as error:
            note = f"no change is slower, which was not simulated: {error.cause}"
    machine, notes = subject.machine, (note, *launch.inferred, *kernel.inferred)
    return None, Setup(
        kernel.path, kernel.name, machine.name, machine.arch, subject.profile.name,
        launch.workgroup, launch.grid, launch.workgroup_id, subject.workgroups_per_cu or 1, "not simulated",
        launch.lds_bytes or 0, kernel.vgprs, notes, (),
    )  # fmt: skip


def _edit(kernel: Kernel, indices: Collection[int], waits: Mapping[int, Wait]) -> Edit:
    """Gives each of these instructions its new counts, or removes it if it has none."""
    edit = Edit(kernel)
    for index in sorted(indices):
        if waits.get(index, Wait()) == Wait():
            edit.remove(kernel.instructions[index].id)
        else:
            edit.set_wait(kernel.instructions[index].id, waits[index])
    return edit


def _changes(edit: Edit, proof: Proof, output_proof: Proof) -> Iterator[Change]:
    for index, (new,) in edit.changed_slots().items():
        old = edit.kernel.instructions[index]
        report = proof.barriers.get(index) or output_proof.waits.get(index) or proof.waits[index]
        yield Change(old.line, old.text, new.text, report.reason, str(old.source) if old.source else None)


def _kept(
    kernel: Kernel,
    proof: Proof,
    output_proof: Proof,
    fixed: Mapping[int, str],
    changed: Collection[int],
    left_out: Mapping[int, str],
) -> tuple[Kept, ...]:
    reasons = {
        index: wait.kept or fixed[index]
        for index, wait in output_proof.waits.items()
        if wait.kept or (index in fixed and wait.allowed != wait.written)
    }
    for index, barrier in proof.barriers.items():
        if not barrier.needed and index not in changed:
            unsafe = f"the kernel is {proof.verdict}" if proof.verdict is not Verdict.SAFE else barrier.reason
            reasons[index] = fixed.get(index, unsafe) if barrier.removable else unsafe
        elif barrier.needed and GLOBAL_SYNC_FLAG in barrier.reason:
            reasons[index] = barrier.reason
    reasons |= left_out
    kept = (
        Kept(kernel.instructions[i].line, kernel.instructions[i].text, why)
        for i, why in sorted(reasons.items())
    )
    return tuple(dict.fromkeys(kept))


def _moves(subject: Subject, prover: Prover, proof: Proof, run: Run) -> tuple[Move, ...]:
    stalls = {index: wait.stall_cycles for index, wait in run.waits.items()}
    early = [
        w
        for w in proof.waits.values()
        if w.later_index is not None and stalls[w.index] >= _LEAST_STALL * run.cycles
    ]
    moves, rules = [], MoveRules(prover)
    for wait in sorted(early, key=lambda wait: -stalls[wait.index])[:_MOST_MOVES]:
        assert wait.later_index is not None and wait.later_line is not None
        kernel, position = prover.kernel, wait.later_index - 1
        if any(rules.obstacles(wait.index, passed_by(wait.index, position))):
            continue
        step = step_to(kernel, rules, wait.index, position, kernel.instructions[position].line)
        moved = step.apply_to(Edit(kernel)).apply()
        if lost_wait_states(kernel, moved, wait.index, position) is None and not new_finding(
            prover, Prover(moved, subject.launch)
        ):
            after = subject.run(moved)
            gains = run.cycles - after.cycles, 100 * (1 - after.time_us / run.time_us)
            moves.append(Move(wait.line, wait.later_line, step.made.instruction, *gains))
    return tuple(sorted(moves, key=lambda move: -move.gain_percent))
