"""Moves instructions within a basic block, and adjusts the wait counts to match."""

from __future__ import annotations

from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kernel


def sink_wait(kernel: Kernel, index: int, before: int) -> Edit:
    """Moves a wait down to just above `before`. Its counts rise by the in-order operations that it passes."""
    code = kernel.instructions
    wait = code[index].wait
    assert wait is not None
    for passed in code[index + 1 : before]:
        for queue in passed.access.queues if passed.access else ():
            if queue.in_order:
                wait = wait.with_counts({queue.counter: min(wait[queue.counter] + 1, queue.counter.capacity)})
    return Edit(kernel).set_wait(code[index].id, wait).move(code[index].id, code[before - 1].id, after=True)
