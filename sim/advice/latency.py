"""Exposed latency: waits for loads that could have been issued earlier.

A trial leaves the loads where they are and loosens the waits by as many operations as the loads would move
past, which takes the same time.
"""

from __future__ import annotations

import functools
from collections import Counter as Tally
from collections.abc import Iterator, Sequence

from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.resources import room_for
from waitsim.sim.advice.spills import scratch_accesses
from waitsim.sim.advice.trials import Removal, Suspect, Trials, Wording
from waitsim.sim.ir.records import V0, Instruction, Space, Unit, Wait
from waitsim.sim.ir.slicing import address_registers
from waitsim.sim.target.counters import WAVE_SIZE, Counter
from waitsim.sim.timing.account import Cause

_LEAST_TRIPS = 3  # with fewer there is no steady state to pipeline


def suspects(trials: Trials) -> Iterator[Suspect]:
    cfg, hits = trials.subject.workload.cfg, trials.account.hits
    loops: dict[int | None, list[int]] = {}
    for start, block in sorted(cfg.blocks.items()):
        if hits[start]:
            headers = (header for header in reversed(block.loops) if _trips(trials, header) >= _LEAST_TRIPS)
            loops.setdefault(next(headers, None), []).extend(block.indices)
    for header, indices in loops.items():
        if header is None:
            yield from _serial_loads(trials, indices)
        else:
            body = _one_trip(trials, header, indices)
            yield from _late_loads(trials, header, body)
            yield from _late_reads(trials, body)


def _trips(trials: Trials, header: int) -> float:
    cfg, hits = trials.subject.workload.cfg, trials.account.hits
    entries = [hits[block.start] for block in cfg.blocks[header].predecessors if header not in block.loops]
    return float(hits[header] / max(sum(entries), 1e-9))


def _one_trip(trials: Trials, header: int, indices: list[int]) -> list[int]:
    """The loop's instructions in the order in which a wave first runs them."""
    members = set(indices)
    return [index for index in dict.fromkeys(trials.path) if index in members] or [header]


def _held(trials: Trials, waits: Sequence[int], loads: set[int]) -> tuple[Tally[int], Tally[int]]:
    """The cycles for which these loads hold these waits: by load, and by wait."""
    by_load, by_wait = Tally[int](), Tally[int]()
    for wait in waits:
        for holder, cycles in trials.account.held_by.get(wait, {}).items():
            if holder in loads:
                by_load[holder] += round(cycles)
                by_wait[wait] += round(cycles)
    return +by_load, +by_wait


def _users(code: Sequence[Instruction], body: list[int], load: int) -> dict[int, set[int]]:
    """Over the next two trips, the instructions that read what comes from a load, and in which registers."""
    start = body.index(load) + 1
    derived, users = set(code[load].writes), {}
    for index in (body[start:] + body[:start]) * 2:
        if read := derived.intersection(code[index].reads):
            users[index] = read
            derived.update(code[index].writes)
        elif index != load:
            derived.difference_update(code[index].writes)
    return users


def _feeds_address(code: Sequence[Instruction], users: dict[int, set[int]], index: int) -> bool:
    return not users.get(index, set()).isdisjoint(address_registers(code[index]))


def _is_load(instruction: Instruction, unit: Unit) -> bool:
    access = instruction.access
    is_read = access is not None and access.reads and not access.writes
    return (
        is_read and instruction.unit is unit and access is not None and access.space is not Space.CROSS_LANE
    )


def _late_loads(trials: Trials, header: int, body: list[int]) -> Iterator[Suspect]:
    code, hits, written = trials.code, trials.account.hits, trials.kernel.waits()
    waits = [index for index in body if index in written and Counter.VMCNT in written[index].counters]
    loads = {index for index in body if _is_load(code[index], Unit.VMEM)} - {*scratch_accesses(trials.kernel)}
    by_load, by_wait = _held(trials, waits, loads)
    if not by_load:
        return
    costliest = [index for index, _ in by_load.most_common()]
    users = _users(code, body, costliest[0])
    if _feeds_address(code, users, costliest[0]):  # it chases pointers, so it cannot run ahead
        return
    counted = [i for i in body if (access := code[i].access) and Counter.VMCNT in access.increments]
    ahead, most = round(hits[counted].sum() / hits[header]), Counter.VMCNT.capacity - 1
    looser = {
        index: written[index].with_counts({Counter.VMCNT: min(written[index][Counter.VMCNT] + ahead, most)})
        for index in waits
    }

    def wording() -> Wording:
        accesses = [access for index in loads if (access := code[index].access)]
        vgprs = sum(len(code[index].writes) for index in loads)
        lds = sum(16 if access.size_bytes > 4 else 4 for access in accesses if access.to_lds)
        lds *= WAVE_SIZE * trials.subject.launch.waves
        is_staged = lds or any(code[index].unit is Unit.LDS for index in users)
        title = "add a pipeline stage" if is_staged else "load a trip earlier"
        lead = "Add a stage, so that the loads are" if is_staged else "Prefetch, so that the loads are"
        return Wording(
            title,
            _evidence(trials, by_load, by_wait) + f", {by_load.total() / hits[header]:,.0f} cycles a trip.",
            f"{lead} issued a trip earlier. {room_for(trials.subject, vgprs, lds)}",
        )

    share = by_load.total() / trials.run.cycles + trials.cause_share(Cause.BARRIER)
    yield Suspect(AdviceKind.LATENCY, tuple(costliest), share, Removal(looser), wording, is_symptom=True)
    yield from _second_round_trip(trials, body, loads, looser)


def _second_round_trip(
    trials: Trials, body: list[int], loads: set[int], looser: dict[int, Wait]
) -> Iterator[Suspect]:
    """Loads that a trip issues only after it has waited for others, and could issue with them."""
    code, position = trials.code, {index: number for number, index in enumerate(body)}
    exposed = [
        wait
        for wait in looser
        for holder in trials.account.held_by.get(wait, {})
        if holder in loads and position[holder] < position[wait]
    ]
    if not exposed:
        return
    first = min(exposed, key=position.__getitem__)
    early = sorted((load for load in loads if position[load] < position[first]), key=position.__getitem__)
    # The compiler may have interleaved one source line's loads and waits.
    sources = {code[load].source for load in early} - {None}
    users = _users(code, body, early[0])
    late = {
        load
        for load in loads.difference(early)
        if code[load].source not in sources and not _feeds_address(code, users, load)
    }
    by_load, by_wait = _held(trials, list(looser), late)
    if by_load:
        start = min(map(position.__getitem__, late))
        vgprs = sum(len(code[index].writes) for index in late)
        yield Suspect(
            AdviceKind.LATENCY,
            tuple(index for index, _ in by_load.most_common()),
            by_load.total() / trials.run.cycles + trials.cause_share(Cause.BARRIER),
            Removal({wait: count for wait, count in looser.items() if position[wait] > start}),
            lambda: Wording(
                "load earlier in the trip",
                f"{_evidence(trials, by_load, by_wait)}, the trip's second wait for memory.",
                f"Issue it with the load at {trials.place(early[:1])}. {room_for(trials.subject, vgprs, 0)}",
            ),
            is_symptom=True,
        )


def _late_reads(trials: Trials, body: list[int]) -> Iterator[Suspect]:
    """LDS reads and scalar loads, unless they feed themselves or, as in a reduction, the LDS again."""
    code, written = trials.code, trials.kernel.waits()
    waits = [index for index in body if index in written and Counter.LGKMCNT in written[index].counters]
    for unit in Unit.LDS, Unit.SMEM:
        by_load, by_wait = _held(trials, waits, {index for index in body if _is_load(code[index], unit)})
        if not by_load:
            continue
        costliest = [index for index, _ in by_load.most_common()]
        users = _users(code, body, costliest[0])
        feeds_lds = any(
            code[i].unit is Unit.LDS and (access := code[i].access) and access.writes for i in users
        )
        if _feeds_address(code, users, costliest[0]) or (unit is Unit.LDS and feeds_lds):
            continue
        looser = {
            index: written[index].with_counts({Counter.LGKMCNT: Counter.LGKMCNT.capacity})
            for index in by_wait
        }
        wording = functools.partial(_read_wording, trials, unit, by_load, by_wait, len(looser))
        share = by_load.total() / trials.run.cycles
        yield Suspect(AdviceKind.LATENCY, tuple(costliest), share, Removal(looser), wording, is_symptom=True)


def _read_wording(
    trials: Trials, unit: Unit, by_load: Tally[int], by_wait: Tally[int], steps: int
) -> Wording:
    evidence = f"{_evidence(trials, by_load, by_wait)}."
    if unit is Unit.SMEM:
        change = "Issue the scalar loads a trip earlier, or before the loop."
        return Wording("load the scalars earlier", evidence, change)
    registers = {r for index in by_load for r in trials.code[index].writes if r >= V0}
    vgprs = min(len(registers), -(-sum(len(trials.code[index].writes) for index in by_load) * 2 // steps))
    return Wording(
        "read from LDS a step earlier",
        evidence,
        "Read the next step's operands into a second set of registers while this step computes. "
        + room_for(trials.subject, vgprs, 0),
    )


def _serial_loads(trials: Trials, indices: list[int]) -> Iterator[Suspect]:
    """Outside loops: waits between loads that do not depend on each other, each of which costs a latency."""
    code, written, members = trials.code, trials.kernel.waits(), set(indices)
    scratch = set(scratch_accesses(trials.kernel))
    needless: list[int] = []
    since_load: list[int] = []
    derived: set[int] = set()
    loads: set[int] = set()
    for index in dict.fromkeys(trials.path):
        instruction = code[index]
        if index not in members:
            since_load, derived = [], set()
        elif index in written:
            since_load += [index] * (Counter.VMCNT in written[index].counters)
        elif _is_load(instruction, Unit.VMEM) and index not in scratch:
            if derived.isdisjoint(instruction.reads):
                needless += since_load
            else:
                derived = set()
            since_load = []
            derived.update(instruction.writes)
            loads.add(index)
        elif derived.isdisjoint(instruction.reads):
            derived.difference_update(instruction.writes)
        else:
            derived.update(instruction.writes)
    by_load, by_wait = _held(trials, needless, loads)
    if by_load:
        looser = {i: written[i].with_counts({Counter.VMCNT: Counter.VMCNT.capacity}) for i in needless}
        vgprs = sum(len(code[index].writes) for index in by_load)
        yield Suspect(
            AdviceKind.LATENCY,
            tuple(index for index, _ in by_load.most_common()),
            by_load.total() / trials.run.cycles + trials.cause_share(Cause.BARRIER),
            Removal(looser),
            lambda: Wording(
                "issue the loads together",
                f"{_evidence(trials, by_load, by_wait)}, before later loads that do not depend on it.",
                "Issue them all before the first use; stores between them may need __restrict. "
                + room_for(trials.subject, vgprs, 0),
            ),
            is_symptom=True,
        )


def _evidence(trials: Trials, by_load: Tally[int], by_wait: Tally[int]) -> str:
    loads, waits = ([index for index, _ in tally.most_common()] for tally in (by_load, by_wait))
    return (
        f"A wave spends {by_load.total() / trials.run.cycles:.0%} of its life at {trials.place(waits)}, "
        f"waiting for the {trials.code[loads[0]].opcode} at {trials.place(loads)}"
    )
