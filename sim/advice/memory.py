"""Global memory: accesses whose lanes are scattered, and lines that miss the L2 a second time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.tile_order import better_order
from waitsim.sim.advice.trials import Removal, Suspect, Trials, Wording
from waitsim.sim.execute.footprints import LinePattern, Request, coalesced
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.target.levels import L2, MALL
from waitsim.sim.timing.account import Cause

_MEMORY_STALLS = (Cause.VMCNT, Cause.VMEM_QUEUE, Cause.DRAIN, Cause.BARRIER)
_LEAST_AVOIDABLE = 0.05  # of the lines that a workgroup asks the L2 for


def suspects(trials: Trials) -> Iterator[Suspect]:
    yield from _coalescing(trials)
    yield from _locality(trials)


def _coalescing(trials: Trials) -> Iterator[Suspect]:
    """One suspect for the loads and one for the stores."""
    machine, patterns = trials.subject.machine, trials.subject.traffic().patterns
    hits = trials.account.hits
    excess: dict[Request, dict[int, float]] = defaultdict(dict)
    for index, pattern in patterns.items():
        access = trials.code[index].access
        if access and pattern.offsets and not pattern.follows_data and not pattern.is_scratch:
            ideal = coalesced(pattern, access.size_bytes, machine)
            if (
                len(pattern.offsets) >= 2 * len(ideal.offsets)
                or pattern.address_cycles > ideal.address_cycles
            ):
                saved = (
                    len(pattern.offsets) - len(ideal.offsets) + pattern.address_cycles - ideal.address_cycles
                )
                excess[pattern.request][index] = hits[index] * saved
    all_lines = sum(hits[index] * len(pattern.offsets) for index, pattern in patterns.items())
    for wasted in excess.values():
        indices = tuple(sorted(wasted, key=lambda index: -wasted[index]))
        yield Suspect(
            AdviceKind.COALESCING,
            indices,
            trials.cause_share(*_MEMORY_STALLS) * min(2 * sum(wasted.values()) / max(all_lines, 1e-9), 1),
            Removal(what_if=WhatIf(coalesced=frozenset(indices))),
            partial(_coalescing_wording, trials, indices, patterns[indices[0]]),
        )


def _coalescing_wording(trials: Trials, indices: tuple[int, ...], pattern: LinePattern) -> Wording:
    machine, instruction = trials.subject.machine, trials.code[indices[0]]
    assert instruction.access is not None
    ideal = coalesced(pattern, instruction.access.size_bytes, machine)
    touched, needed = len(pattern.offsets), len(ideal.offsets)
    what = f"The {instruction.opcode} at {trials.place(indices)}"
    title = f"coalesce the {pattern.request.name.lower()}s"
    if touched == needed:
        return Wording(
            title,
            f"{what} takes {pattern.address_cycles} cycles in the address unit, not {ideal.address_cycles}, "
            "because neighbouring lanes use different cache lines.",
            "Give neighbouring lanes neighbouring addresses.",
        )
    stride = int(np.median(np.diff(pattern.offsets))) * machine.line_bytes
    apart = f", {stride:,} bytes apart" * (stride > machine.line_bytes and pattern.has_known_stride)
    used = machine.line_bytes * needed // touched
    change = (
        "Run the lanes along the contiguous dimension, split fields into arrays, or transpose through LDS."
    )
    if (
        apart and used >= 2 * instruction.access.size_bytes
    ):  # the lanes already run along rows, which are too short
        change = (
            f"Have each row's lanes cover {machine.line_bytes} bytes: widen the tile along the contiguous "
        )
        change += (
            "dimension (BK in a GEMM)."
            if pattern.request is Request.LOAD
            else "dimension, or go through LDS."
        )
    return Wording(
        title, f"{what} touches {touched} cache lines{apart}, and uses {used} bytes of each.", change
    )


def _locality(trials: Trials) -> Iterator[Suspect]:
    subject, traffic = trials.subject, trials.subject.traffic()
    fetched = trials.account.hits * traffic.new_lines
    loads = [index for index in traffic.misses if traffic.patterns[index].request is Request.LOAD]
    # What misses the L2 though some workgroup fetched it before, or fetches it in another XCD.
    avoidable = {
        index: fetched[index]
        * max(misses[L2].fetched - misses[MALL].fetched for misses in traffic.misses[index])
        for index in loads
        if not traffic.patterns[index].follows_data
    }
    indices = tuple(sorted((i for i in avoidable if avoidable[i] > 0), key=lambda index: -avoidable[index]))
    if not indices or sum(avoidable.values()) < _LEAST_AVOIDABLE * fetched[loads].sum():
        return
    machine, order = subject.machine, None
    if not traffic.patterns[indices[0]].is_streaming and subject.grid_walk:
        lines = {index: float(fetched[index]) for index in avoidable}
        order = better_order(subject.grid_walk, lines, machine.xcds, subject.resident * machine.cus)
        if order is None:
            return
    removal = Removal(tile_order=order, ideal_reuse=order is None)

    def wording() -> Wording:
        now, then = (run.hit_rates["l2"] for run in (trials.run, trials.simulate(removal)))
        evidence = (
            f"{now:.0%} of requests hit the L2, and {then:.0%} would after this change. The misses that it "
            f"saves are mostly those of the {trials.code[indices[0]].opcode} at {trials.place(indices)}."
        )
        if order is None:
            return Wording(
                "drop nt", evidence, "Drop `nt` from these loads: other workgroups read the same lines."
            )
        steps = [f"take the tiles {order.group_size} rows at a time (GROUP_SIZE_M)"] * (order.group_size > 1)
        if machine.xcds > 1:
            remap = f"n % {machine.xcds} * (tiles / {machine.xcds}) + n / {machine.xcds}"
            steps.insert(0, f"give workgroup n tile {remap}, since it runs on XCD n % {machine.xcds}")
        how = f": {', and '.join(steps)}" * bool(steps)
        return Wording(
            "reorder the tiles for the L2", evidence, f"Run workgroups that share data together{how}."
        )

    yield Suspect(AdviceKind.LOCALITY, indices, trials.cause_share(*_MEMORY_STALLS), removal, wording)
