"""Loosens the waits of an assembly file as far as the proof allows, and proves the new text again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.writer import write_text
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Proof, Verdict
from waitsim.sim.proof.report.checks import KernelCheck
from waitsim.sim.timing.setup import Setup, setup_of
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform.moves import sink_wait
from waitsim.sim.transform.wait_modes import costliest_first

_MOST_MOVES = 3  # each takes a simulation
_LEAST_STALL = 0.01  # of a wave's life, for a wait to be worth moving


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
    gain_cycles: float


@dataclass(frozen=True, repr=False)
class RelaxationRecord:
    text: str  # the relaxed assembly
    output: str | None  # where it was written
    setup: Setup
    check: KernelCheck  # of the input; the output has no finding that this lacks
    cycles_before: float
    cycles_after: float
    changes: tuple[Change, ...]
    kept: tuple[Kept, ...]
    moves: tuple[Move, ...]

    @property
    def verdict(self) -> Verdict:
        return self.check.proof.verdict


def relax_assembly(subject: Subject, data: bytes, barriers: bool = False) -> tuple[bytes, RelaxationRecord]:
    """The new file, in the encoding of `data`, which the subject's kernel was read from; and its report.

    With `barriers`, needless barriers are removed too.
    """
    kernel, launch = subject.kernel, subject.launch
    prover = Prover(kernel, launch)
    proof, before = prover.prove(barriers), subject.run()
    fixed = {index for index, instruction in enumerate(kernel.instructions) if instruction.expanded}
    removed = [
        index
        for index, barrier in proof.barriers.items()
        if barrier.removable and index not in fixed and proof.verdict is Verdict.SAFE
    ]
    edit = Edit(kernel)
    for index in removed:
        edit.remove(kernel.instructions[index].id)
    # Barriers go first: without them the waits have earlier deadlines to meet.
    without_barriers = Prover(edit.apply(), launch) if removed else prover
    for index, wait in without_barriers.counted_waits(costliest_first(subject), fixed=fixed).items():
        if wait == Wait():
            edit.remove(kernel.instructions[index].id)
        else:
            edit.set_wait(kernel.instructions[index].id, wait)
    output_prover, after = prover, before
    if edit.changed_slots():
        # What is proved is the text as read back, so no fault in the editing can reach the user's file.
        data, relaxed = write_text(edit, data)
        output_prover = Prover(relaxed, launch)
        if not output_prover.finds_no_more_than(prover):
            cause = "the relaxed assembly did not pass the proof when read back, so nothing was written"
            raise WaitsimError(cause, kernel.path)
        after = subject.run(relaxed)
    output_proof = output_prover.prove()
    return data, RelaxationRecord(
        files.decode(data, kernel.path),
        None,
        setup_of(subject),
        KernelCheck(kernel, launch, proof),
        before.cycles,
        after.cycles,
        tuple(_changes(edit, proof, output_proof)),
        _kept(kernel, proof, output_proof, fixed, removed),
        _moves(subject, output_prover, output_proof, after),
    )


def _changes(edit: Edit, proof: Proof, output_proof: Proof) -> Iterator[Change]:
    for index, (new,) in edit.changed_slots().items():
        old = edit.kernel.instructions[index]
        report = proof.barriers.get(index) or output_proof.waits.get(index) or proof.waits[index]
        yield Change(old.line, old.text, new.text, report.reason, str(old.source) if old.source else None)


def _kept(
    kernel: Kernel, proof: Proof, output_proof: Proof, fixed: set[int], removed: list[int]
) -> tuple[Kept, ...]:
    in_macro = "it comes from a macro or a data word, which is left alone"
    reasons = {
        index: wait.kept or in_macro
        for index, wait in output_proof.waits.items()
        if wait.kept or (index in fixed and wait.allowed != wait.written)
    }
    for index, barrier in proof.barriers.items():
        if not barrier.needed and index not in removed:
            unsafe = f"the kernel is {proof.verdict}" if proof.verdict is not Verdict.SAFE else in_macro
            reasons[index] = unsafe if barrier.removable else barrier.reason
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
    moves = []
    for wait in sorted(early, key=lambda wait: -stalls[wait.index])[:_MOST_MOVES]:
        assert wait.later_index is not None and wait.later_line is not None
        moved = sink_wait(prover.kernel, wait.index, wait.later_index).apply()
        if len(Prover(moved, subject.launch).findings) <= len(prover.findings):
            gain = run.cycles - subject.run(moved).cycles
            moves.append(
                Move(wait.line, wait.later_line, moved.instructions[wait.later_index - 1].text, gain)
            )
    return tuple(sorted(moves, key=lambda move: -move.gain_cycles))
