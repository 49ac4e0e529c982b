"""The last stage of `relax`: makes the moves that were asked for or found, and writes them into the file."""

from __future__ import annotations

from typing import NamedTuple

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.writer import write_edit
from waitsim.sim.ir.edit import Edit, MadeMove, MoveRequests
from waitsim.sim.ir.wait_states import shortfalls
from waitsim.sim.proof.prover import Prover
from waitsim.sim.timing.subject import Subject
from waitsim.sim.timing.workload import Run
from waitsim.sim.transform.move_search import best_moves
from waitsim.sim.transform.moves import apply_moves, new_finding, with_moved


class MovedFile(NamedTuple):
    data: bytes
    moves: tuple[MadeMove, ...]
    run: Run | None


def write_moves(
    data: bytes,
    prover: Prover,
    subject: Subject | None,
    run: Run | None,
    requests: MoveRequests,
    search: bool,
) -> MovedFile:
    """`prover` and `run` are of the kernel in `data`. Without a subject to time, nothing is searched."""
    steps, moved = apply_moves(prover, requests)
    if subject is not None and run is not None:
        run = with_moved(subject, moved.kernel).run() if steps else run
        for found in best_moves(subject, moved, run) if search else ():
            steps, run = [*steps, *found.steps], found.run
    if not steps:
        return MovedFile(data, (), run)
    edit = Edit(prover.kernel)
    for step in steps:
        step.apply_to(edit)
    data, written = write_edit(edit, data)
    if (
        new_finding(prover, Prover(written, prover.launch))
        or prover.reordering.lost_order(written)
        or len(shortfalls(written)) > len(shortfalls(prover.kernel))
    ):
        cause = "the moved code did not pass the proof when read back, so nothing was written"
        raise WaitsimError(cause, written.path)
    return MovedFile(data, tuple(step.made for step in steps), run)
