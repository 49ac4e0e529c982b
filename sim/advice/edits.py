"""The changes that waitsim can prove and write: looser waits, moves, and barriers that can go."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping

from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.trials import Removal, Suspect, Trials, Wording, show_lines
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kind, Wait
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.launch.settled import ShapeOrigin, show_shape
from waitsim.sim.proof.prover import Prover
from waitsim.sim.proof.records import Proof, Verdict
from waitsim.sim.timing.account import Cause
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform.move_search import worthwhile_moves
from waitsim.sim.transform.wait_modes import costliest_first

_NO_SYNC = "--assume-no-global-sync"
_MOST_MOVES = 3  # that are tried
_MOST_FLAGS = 2  # `--move`s that a message spells out


def suspects(trials: Trials, prover: Prover, proof: Proof, counted: Run) -> Iterator[Suspect]:
    """An unsafe kernel has none: what it needs is the fix that `check` gives."""
    if proof.verdict is Verdict.UNSAFE:
        return
    written = trials.kernel.waits()
    looser = {index: wait for index, wait in counted.kernel.waits().items() if wait != written[index]}
    if looser:
        yield _waits(trials, proof, looser, counted)
    yield from _kept_waits(trials, prover, proof, looser)
    if proof.verdict is Verdict.SAFE:
        yield from _barriers(trials, prover)
        if not trials.subject.recorded:  # a moved kernel cannot run on a capture's paths
            yield from _moves(trials, prover)


def stalling_waits(trials: Trials, prover: Prover) -> Iterator[Suspect]:
    """Counted waits alone, and only if those that can be loosened stall for long enough to be worth a run."""
    stalls, written = trials.account.stall_cycles, trials.kernel.waits()
    if trials.stall_share(written) <= trials.noise:
        return
    looser = prover.counted_waits(sorted(written, key=lambda index: -stalls[index]))
    if trials.stall_share(looser) > trials.noise and trials.may_gain(Removal(looser)):
        run = trials.subject.run(Edit.of_waits(trials.kernel, looser).apply())
        yield _waits(trials, prover.prove(), looser, run)


def _costliest(trials: Trials, waits: Mapping[int, Wait]) -> tuple[int, ...]:
    stalls = trials.account.stall_cycles
    ordered = sorted(waits, key=lambda index: -stalls[index])
    return (ordered[0], *(index for index in ordered[1:] if stalls[index] >= 1))


def _stall(trials: Trials, indices: tuple[int, ...]) -> str:
    first = trials.code[indices[0]]
    what = f"The {first.wait} at line {first.line}"
    if len(indices) > 1:
        what += f", with the wait{'s' * (len(indices) > 2)} at {trials.place(indices[1:])},"
    return f"{what} stalls for {trials.stall_share(indices):.0%} of a wave's life"


def _new_form(wait: Wait) -> str:
    return f"can be {wait}" if wait.counters else "can go"


def _waits(trials: Trials, proof: Proof, looser: dict[int, Wait], run: Run) -> Suspect:
    indices = _costliest(trials, looser)
    line, report = trials.code[indices[0]].line, proof.waits.get(indices[0])
    reason = f": {report.reason}" if report else ""
    wording = Wording(
        f"loosen the wait{'s' * (len(indices) > 1)} at {trials.place(indices)}",
        f"{_stall(trials, indices)}.",
        f"Line {line} {_new_form(looser[indices[0]])}{reason}. `waitsim relax` writes it.",
    )
    return Suspect(AdviceKind.WAIT, indices, 1, Removal(looser), wording, is_edit=True, run=run)


def _kept_waits(trials: Trials, prover: Prover, proof: Proof, looser: dict[int, Wait]) -> Iterator[Suspect]:
    """Waits that a flag would free. Only the user knows whether the flag is true, so this is no edit."""
    subject = trials.subject
    kept = {index: report.kept for index, report in proof.waits.items() if report.kept}
    if trials.stall_share(kept) <= trials.noise:
        return
    order = costliest_first(subject)
    by_flags: dict[tuple[str, ...], dict[int, Wait]] = {
        (_NO_SYNC,): prover.counted_waits(order, keep_global_sync=False)
    }
    if any("--workgroup" in reason for reason in kept.values()):
        launch = dataclasses.replace(subject.launch, workgroup_origin=ShapeOrigin.STATED)
        stated, shape = Prover(trials.kernel, launch), f"--workgroup {show_shape(launch.workgroup)}"
        by_flags[shape,] = stated.counted_waits(order)
        by_flags[shape, _NO_SYNC] = stated.counted_waits(order, keep_global_sync=False)
    most = list(by_flags.values())[-1]
    flags, freed = next((flags, waits) for flags, waits in by_flags.items() if waits == most)
    further = {index: wait for index, wait in freed.items() if wait != looser.get(index) and index in kept}
    if further and trials.stall_share(further) > trials.noise:
        indices = _costliest(trials, further)
        conditions = " and ".join(
            "no wave signals another through global memory here"
            if flag == _NO_SYNC
            else "the workgroup's shape is as guessed"
            for flag in flags
        )
        wording = Wording(
            f"loosen the wait{'s' * (len(indices) > 1)} at {trials.place(indices)}, with {' '.join(flags)}",
            f"{_stall(trials, indices)}, and is kept only for what the assembly cannot tell.",
            f"If {conditions}, it {_new_form(further[indices[0]])}: "
            f"`waitsim relax {' '.join(flags)}` writes that.",
        )
        run = subject.run(Edit.of_waits(trials.kernel, freed).apply())
        yield Suspect(AdviceKind.WAIT, indices, 1, Removal(freed), wording, run=run)


def _barriers(trials: Trials, prover: Prover) -> Iterator[Suspect]:
    if trials.cause_share(Cause.BARRIER) <= trials.noise:
        return
    code, stalls = trials.code, trials.account.stall_cycles
    reports = prover.barriers()
    removable = (i for i, report in reports.items() if report.removable and not code[i].expanded)
    indices = tuple(sorted((i for i in removable if code[i].kind is Kind.BARRIER), key=lambda i: -stalls[i]))
    if indices and (share := trials.stall_share(indices)) > trials.noise:
        several = len(indices) > 1
        wording = Wording(
            f"remove the barrier{'s' * several} at {trials.place(indices)}",
            f"Waves wait there for {share:.0%} of their life.",
            f"Line {code[indices[0]].line} can go: {reports[indices[0]].reason}. "
            "`waitsim relax --barriers` writes it.",
        )
        removal = Removal(what_if=WhatIf(free=frozenset(indices)))
        yield Suspect(AdviceKind.BARRIER, indices, share, removal, wording, is_edit=True)


def _moves(trials: Trials, prover: Prover) -> Iterator[Suspect]:
    """For each wait the better of hoisting its loads and sinking it."""
    index_at = {trials.code[index].line: index for index in reversed(range(len(trials.code)))}
    moves = worthwhile_moves(trials.subject, prover, trials.run, _MOST_MOVES)
    for found in {found.wait_line: found for found in reversed(moves)}.values():
        first, indices = found.moves[0], tuple(index_at[move.line] for move in found.moves)
        moved = f"the {trials.code[indices[0]].opcode} at {show_lines(move.line for move in found.moves)}"
        verb = "sink" if first.after_line > first.line else "hoist"
        flags = found.flags if len(found.moves) <= _MOST_FLAGS else "--moves"
        wording = Wording(
            f"{verb} {moved}",
            f"{_stall(trials, (index_at[found.wait_line],))}.",
            f"{verb.title()} {moved} to after line {first.after_line}. `waitsim relax {flags}` writes that.",
        )
        yield Suspect(AdviceKind.MOVE, indices, 1, Removal(), wording, is_edit=True, run=found.run)
