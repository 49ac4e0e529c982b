"""Loosens the waits of an assembly file as far as the proof allows, and proves the new text again."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.reader import parse_kernel
from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Proof, Verdict
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform import rewrite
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


@dataclass(frozen=True)
class RelaxedAssembly:
    data: bytes  # the new file, in the input's encoding
    proof: Proof  # of the input; the output has no finding that this lacks
    cycles_before: float
    cycles_after: float
    changes: tuple[Change, ...]
    kept: tuple[Kept, ...]
    moves: tuple[Move, ...]


def relax_assembly(subject: Subject, data: bytes, barriers: bool = False) -> RelaxedAssembly:
    """`data` is the file that the subject's kernel was read from. With `barriers`, needless ones go too."""
    kernel, launch = subject.kernel, subject.launch
    prover = Prover(kernel, launch)
    proof, before = prover.prove(barriers), subject.run()
    fixed = {index for index, each in enumerate(kernel.instructions) if each.expanded}
    removed = [
        i
        for i, each in proof.barriers.items()
        if each.removable and i not in fixed and proof.verdict is Verdict.SAFE
    ]
    # Barriers go first: without them the waits have earlier deadlines to meet.
    lighter = (
        Prover(_reread(subject, rewrite.rewrite_bytes(kernel, {}, removed, data)), launch)
        if removed
        else prover
    )
    waits = lighter.counted_waits(costliest_first(subject), fixed=fixed)
    relaxed = rewrite.rewrite_bytes(kernel, waits, removed, data)
    again = _proved_again(subject, relaxed, prover, waits, removed) if waits or removed else prover
    after, final = subject.run(again.kernel) if waits or removed else before, again.prove()
    return RelaxedAssembly(
        relaxed,
        proof,
        before.cycles,
        after.cycles,
        _changes(kernel, waits, removed, proof, final),
        _kept(kernel, proof, final, fixed, removed),
        _moves(subject, again, final, after),
    )


def _reread(subject: Subject, data: bytes) -> Kernel:
    kernel = subject.kernel
    return parse_kernel(files.decode(data, kernel.path), kernel.path, kernel.name, kernel.arch)


def _proved_again(
    subject: Subject, data: bytes, original: Prover, waits: Mapping[int, Wait], removed: Iterable[int]
) -> Prover:
    """Proves the text that will be written, so that no fault in the editing can reach the user's file."""
    kernel = _reread(subject, data)
    expected = [each.text for each in subject.kernel.instructions]
    for index, text in (
        dict.fromkeys(removed, rewrite.NOP) | {i: rewrite.wait_text(w) for i, w in waits.items()}
    ).items():
        expected[index] = text
    if [each.text for each in kernel.instructions] == expected:
        prover = Prover(kernel, subject.launch)
        if prover.finds_no_more_than(original):
            return prover
    raise WaitsimError(
        "the relaxed assembly did not pass the proof when read back, so nothing was written", kernel.path
    )


def _changes(
    kernel: Kernel, waits: Mapping[int, Wait], removed: Iterable[int], proof: Proof, final: Proof
) -> tuple[Change, ...]:
    edits = {index: (rewrite.NOP, proof.barriers[index].reason) for index in removed}
    for index, wait in waits.items():
        edits[index] = (rewrite.wait_text(wait), final.waits.get(index, proof.waits[index]).reason)
    changes = []
    for index, (after, reason) in sorted(edits.items()):
        each = kernel.instructions[index]
        changes.append(Change(each.line, each.text, after, reason, str(each.source) if each.source else None))
    return tuple(changes)


def _kept(
    kernel: Kernel, proof: Proof, final: Proof, fixed: set[int], removed: list[int]
) -> tuple[Kept, ...]:
    in_macro = "it comes from a macro or a data word, which is left alone"
    reasons = {
        index: wait.kept or in_macro
        for index, wait in final.waits.items()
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
    stalls = {index: each.stall_cycles for index, each in run.waits.items()}
    early = [
        w
        for w in proof.waits.values()
        if w.later_index is not None and stalls[w.index] >= _LEAST_STALL * run.cycles
    ]
    moves = []
    for wait in sorted(early, key=lambda each: -stalls[each.index])[:_MOST_MOVES]:
        assert wait.later_index is not None and wait.later_line is not None
        moved = rewrite.with_wait_moved(prover.kernel, wait.index, wait.later_index)
        if len(Prover(moved, subject.launch).findings) <= len(prover.findings):
            gain = run.cycles - subject.run(moved).cycles
            moves.append(
                Move(wait.line, wait.later_line, moved.instructions[wait.later_index - 1].text, gain)
            )
    return tuple(sorted(moves, key=lambda each: -each.gain_cycles))
