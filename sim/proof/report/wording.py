"""Puts obligations into words: findings for those that are not met, reasons for those that are."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from waitsim.base.shapes import Dim3
from waitsim.sim.ir.records import Instruction, Space, register_name
from waitsim.sim.launch.settled import show_shape
from waitsim.sim.proof.explore.footprints import comparable, lowest
from waitsim.sim.proof.explore.states import waves_in
from waitsim.sim.proof.ordering.conflicts import Effect, lds_effect, lds_kind
from waitsim.sim.proof.ordering.obligations import Obligation
from waitsim.sim.proof.records import Finding, Limit, Problem, Severity
from waitsim.sim.target.counters import Queue

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def name_waves(waves: Iterable[int]) -> str:
    """For example `waves 0-3, 6`."""
    runs: list[list[int]] = []
    for wave in sorted(waves):
        if runs and runs[-1][-1] == wave - 1:
            runs[-1].append(wave)
        else:
            runs.append([wave])
    listed = ", ".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
    return f"wave{'s' * (sum(map(len, runs)) > 1)} {listed}"


def limit(obligation: Obligation, count: int, instructions: Sequence[Instruction]) -> Limit:
    conflict = obligation.conflict
    producer, consumer = instructions[conflict.producer], instructions[conflict.consumer]
    ago = _trips_ago(obligation.trips)
    if conflict.register is not None:
        verb = "reads" if conflict.register in consumer.reads else "overwrites"
        what = f"{verb} {register_name(conflict.register)}, which line {producer.line} loaded{ago}"
    else:
        before, after = _effect(producer), _effect(consumer)
        verb = _may("read" if after.reads else "overwrite", conflict.severity is Severity.DOUBT)
        did = "loaded" if before.is_direct else "wrote" if before.writes else "read"
        what = f"{verb} what line {producer.line} {did}{ago}"
        if obligation.barrier is not None:
            what += f" in another wave, before the barrier at line {instructions[obligation.barrier].line}"
    reason = f"line {consumer.line} {what}; {_younger(obligation.queue, count, producer)}"
    return Limit(count, reason)


def met_by_other_wait(
    obligation: Obligation, count: int, other_wait: int, instructions: Sequence[Instruction]
) -> Limit:
    """For a counter that is not needed, since another wait meets even the closest obligation."""
    producer = instructions[obligation.conflict.producer].line
    consumer = instructions[obligation.conflict.consumer].line
    other = instructions[other_wait].line
    reason = f"the wait at line {other} also completes line {producer} in time for line {consumer}"
    return Limit(count, reason)


def _trips_ago(trips: int) -> str:
    number = _NUMBERS[trips] if trips < len(_NUMBERS) else trips
    return f" {number} trip{'s' * (trips > 1)} ago" if trips else ""


def _may(verb: str, is_unsure: bool) -> str:
    return f"may {verb}" if is_unsure else f"{verb}s"


def _effect(instruction: Instruction) -> Effect:
    assert instruction.access is not None
    return lds_effect(instruction.access)


def _younger(queue: Queue, count: int, producer: Instruction) -> str:
    if not queue.in_order:
        is_flat = producer.access is not None and producer.access.space is Space.FLAT
        return f"{'flat operations finish' if is_flat else 'scalar loads return'} in any order"
    one, many = (
        ("LDS operation", "LDS operations") if queue is Queue.DS else ("load or store", "loads or stores")
    )
    return f"{count} {many} are younger" if count > 1 else f"{count or 'no'} {one} is younger"


class _AccessPair(NamedTuple):
    """Two LDS accesses: the one that comes too early, and the other."""

    consumer: int
    producer: int
    waves: list[int]
    other_waves: list[int]
    lds_bytes: tuple[int, int] | None

    def reversed(self) -> _AccessPair:
        return _AccessPair(self.producer, self.consumer, self.other_waves, self.waves, self.lds_bytes)


def finding(group: Sequence[Obligation], instructions: Sequence[Instruction]) -> Finding:
    """One finding for the unmet obligations of one pair of instructions."""
    # A wait before the barrier also serves the wave's own use, and a later one would not serve the others'.
    worst = min(
        group,
        key=lambda obligation: (
            not obligation.conflict.between_waves,
            len(obligation.clause),
            obligation.younger,
        ),
    )
    conflict, kind = worst.conflict, worst.conflict.kind
    fix_index, fix, fix_count = _fix(
        worst, [obligation for obligation in group if obligation.queue is worst.queue], instructions
    )
    if conflict.register is not None:
        waves = waves_in(worst.producer_waves)
        pair = _AccessPair(conflict.consumer, conflict.producer, waves, waves, None)
        message, other_message = _about_register(worst, instructions)
    else:
        pair = _who_and_where(worst)
        is_unseparated = conflict.between_waves and worst.barrier is None
        if is_unseparated and pair.consumer < pair.producer and not worst.trips:
            # No barrier separates them, so neither comes first; the later line is taken as too early.
            pair, fix_index = pair.reversed(), pair.producer
            kind = lds_kind(_effect(instructions[pair.producer]), _effect(instructions[pair.consumer]))
        message, other_message = _about_lds(worst, pair, instructions)
    found = Finding(
        conflict.severity,
        kind,
        pair.consumer,
        instructions[pair.consumer].line,
        message,
        other_index=pair.producer,
        other_line=instructions[pair.producer].line,
        other_message=other_message,
        waves=tuple(pair.waves),
        other_waves=tuple(pair.other_waves),
        register=None if conflict.register is None else register_name(conflict.register),
        lds_bytes=pair.lds_bytes,
    )
    if kind is Problem.REPLICATED_STORE:
        return found
    line, count = instructions[fix_index].line, (worst.queue.counter, fix_count)
    return dataclasses.replace(found, fix=fix, fix_index=fix_index, fix_line=line, fix_count=count)


def _about_register(obligation: Obligation, instructions: Sequence[Instruction]) -> tuple[str, str]:
    conflict = obligation.conflict
    assert conflict.register is not None
    consumer, register = instructions[conflict.consumer], register_name(conflict.register)
    what = f"{consumer.opcode} {'reads' if conflict.register in consumer.reads else 'overwrites'} {register}"
    earlier = " on an earlier trip" if obligation.trips else ""
    note = f"{register} is written by this {instructions[conflict.producer].opcode}{earlier}"
    if conflict.kind is Problem.FLAT_AS_GLOBAL:
        return f"{what} after a wait that is only enough if the flat address is not in LDS", note
    return f"{what} while its load may still be in flight", note


def _who_and_where(obligation: Obligation) -> _AccessPair:
    conflict = obligation.conflict
    assert conflict.footprints is not None
    first, second = comparable(*conflict.footprints)
    producers, consumers, common = waves_in(obligation.producer_waves), set(), 0
    for producer in producers:
        for consumer, theirs in enumerate(second.by_wave):
            if (consumer != producer) == conflict.between_waves and (
                both := first.by_wave[producer] & theirs
            ):
                consumers.add(consumer)
                common |= both
    is_absolute = first is conflict.footprints[0]
    lds_bytes = (lowest(common), common.bit_length() - 1) if is_absolute else None
    return _AccessPair(conflict.consumer, conflict.producer, sorted(consumers), producers, lds_bytes)


def _about_lds(
    obligation: Obligation, pair: _AccessPair, instructions: Sequence[Instruction]
) -> tuple[str, str]:
    conflict, producer, consumer = (
        obligation.conflict,
        instructions[pair.producer],
        instructions[pair.consumer],
    )
    assert conflict.footprints is not None
    before, after = _effect(producer), _effect(consumer)
    where = "LDS bytes" + (f" in {pair.lds_bytes[0]:#x}..{pair.lds_bytes[1]:#x}" if pair.lds_bytes else "")
    if conflict.kind is Problem.REPLICATED_STORE:
        who = name_waves({*pair.waves, *pair.other_waves})
        return f"{who} run this store to the same {where}, which is harmless only if the values agree", ""
    is_exact = all(footprint.exact for footprint in comparable(*conflict.footprints))
    is_unsure = conflict.severity is Severity.DOUBT or not is_exact
    verb = _may("update" if after.is_atomic else "read" if after.reads else "write", is_unsure)
    whose = "another wave's" if conflict.between_waves else "the same wave's"
    noun = "direct-to-LDS load" if before.is_direct else "write" if before.writes else "read"
    message = f"{consumer.opcode} in {name_waves(pair.waves)} {verb} {where}"
    message += f" while {whose} {noun} of them may be in flight"
    if is_unsure:
        message += f" ({_why_unsure(obligation, instructions)})"
    note = f"this {producer.opcode} in {name_waves(pair.other_waves)}"
    note += ", on an earlier trip," if obligation.trips else ""
    if not conflict.between_waves:
        return message, f"{note} is not proved done by then"
    if obligation.barrier is None:
        return message, f"{note} is not separated from it by a barrier"
    return (
        message,
        f"{note} is not proved done at the barrier at line {instructions[obligation.barrier].line}",
    )


def _why_unsure(obligation: Obligation, instructions: Sequence[Instruction]) -> str:
    conflict = obligation.conflict
    assert conflict.footprints is not None
    for index, footprint in zip(
        (conflict.producer, conflict.consumer), comparable(*conflict.footprints), strict=True
    ):
        if not footprint.exact:
            address = f"the address at line {instructions[index].line}"
            if footprint.cause is None:
                return f"{address} is not known; --arg or --workgroup may settle it"
            return f"{address} depends on the result of line {instructions[footprint.cause].line}"
    return "which lanes are active is not known"


def _fix(
    worst: Obligation, group: Sequence[Obligation], instructions: Sequence[Instruction]
) -> tuple[int, str, int]:
    """Where to change what, for all these obligations to be met."""
    conflict, counter = worst.conflict, worst.queue.counter
    if conflict.between_waves and worst.barrier is None:
        return conflict.consumer, f"put s_waitcnt {counter}(0) and then s_barrier between the two", 0
    everywhere = [
        wait for wait, _ in worst.clause if all(wait in dict(obligation.clause) for obligation in group)
    ]
    written = {index: given for index in everywhere if (given := instructions[index].wait) is not None}
    counts = {wait: min(dict(obligation.clause)[wait] for obligation in group) for wait in everywhere}
    if everywhere:
        wait = max(
            reversed(everywhere),
            key=lambda index: (counts[index], written[index][counter] < counter.capacity),
        )
        return wait, f"change this wait to {written[wait].with_counts({counter: counts[wait]})}", counts[wait]
    count = min(obligation.younger for obligation in group if obligation.barrier == worst.barrier)
    if worst.barrier is not None:
        return worst.barrier, f"put s_waitcnt {counter}({count}) before this barrier", count
    return conflict.consumer, f"put s_waitcnt {counter}({count}) before this instruction", count


def shapes(all_shapes: Iterable[Dim3]) -> str:
    """Those of one height whose widths follow on each other are given as a range."""
    runs: list[list[Dim3]] = []
    for x, y, z in sorted(all_shapes):
        if runs and runs[-1][-1] == (x - 1, y, z):
            runs[-1].append((x, y, z))
        else:
            runs.append([(x, y, z)])
    return ", ".join(" to ".join(map(show_shape, dict.fromkeys((run[0], run[-1])))) for run in runs)
