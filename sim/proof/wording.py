"""Puts obligations into words: findings for those that are not met, reasons for those that are."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from waitsim.sim.isa.records import Instruction, Space, register_name
from waitsim.sim.proof.conflicts import lds_effect, lds_kind
from waitsim.sim.proof.footprints import comparable, lowest
from waitsim.sim.proof.obligations import Obligation
from waitsim.sim.proof.queues import Queue
from waitsim.sim.proof.records import Finding, Limit, Problem, Severity
from waitsim.sim.proof.states import waves_in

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
    trips = obligation.trips
    ago = (
        f" {_NUMBERS[trips] if trips < len(_NUMBERS) else trips} trip{'s' * (trips > 1)} ago" if trips else ""
    )
    if conflict.register is not None:
        verb = "reads" if conflict.register in consumer.reads else "overwrites"
        what = f"{verb} {register_name(conflict.register)}, which line {producer.line} loaded{ago}"
    else:
        assert producer.access is not None and consumer.access is not None
        before, after = lds_effect(producer.access), lds_effect(consumer.access)
        verb = "read" if after.reads else "overwrite"
        did = "loaded" if before.is_direct else "wrote" if before.writes else "read"
        what = f"{f'may {verb}' if conflict.severity is Severity.DOUBT else f'{verb}s'} what line {producer.line} {did}{ago}"
        if obligation.barrier is not None:
            what += f" in another wave, before the barrier at line {instructions[obligation.barrier].line}"
    return Limit(
        count,
        f"line {consumer.line} {what}; {_younger(obligation.queue, count, producer)}",
        producer.line,
        consumer.line,
    )


def covered(
    obligation: Obligation, count: int, other_wait: int, instructions: Sequence[Instruction]
) -> Limit:
    """For a counter that is not needed, since another wait meets even the closest obligation."""
    producer, consumer = (
        instructions[i].line for i in (obligation.conflict.producer, obligation.conflict.consumer)
    )
    reason = f"the wait at line {instructions[other_wait].line} also completes line {producer} in time for line {consumer}"
    return Limit(count, reason, producer, consumer)


def _younger(queue: Queue, count: int, producer: Instruction) -> str:
    if queue in (Queue.UNORDERED_VM, Queue.UNORDERED_LGKM):
        is_flat = producer.access is not None and producer.access.space is Space.FLAT
        return f"{'flat operations finish' if is_flat else 'scalar loads return'} in any order"
    one, many = (
        ("LDS operation", "LDS operations") if queue is Queue.DS else ("load or store", "loads or stores")
    )
    return f"{count} {many} are younger" if count > 1 else f"{count or 'no'} {one} is younger"


def finding(group: Sequence[Obligation], instructions: Sequence[Instruction]) -> Finding:
    """One finding for the unmet obligations of one pair of instructions."""
    worst = min(group, key=lambda each: (each.barrier is not None, len(each.clause), each.younger))
    conflict = worst.conflict
    fix_index, fix, fix_count = _fix(
        worst, [each for each in group if each.queue is worst.queue], instructions
    )
    consumer, producer, kind = conflict.consumer, conflict.producer, conflict.kind
    waves, other_waves, lds_bytes = waves_in(worst.producer_waves), waves_in(worst.producer_waves), None
    if conflict.register is not None:
        message, other_message = _about_register(worst, instructions)
    else:
        waves, other_waves, lds_bytes = _who_and_where(worst)
        if conflict.between_waves and worst.barrier is None and consumer < producer and not worst.trips:
            # No barrier parts them, so neither comes first; the later line is taken as too early.
            consumer, producer, waves, other_waves = producer, consumer, other_waves, waves
            kind = lds_kind(
                *(lds_effect(access) for i in (producer, consumer) if (access := instructions[i].access))
            )
            fix_index = consumer
        message, other_message = _about_lds(
            worst, instructions[producer], instructions[consumer], waves, other_waves, lds_bytes, instructions
        )
    if kind is Problem.REPLICATED_STORE:
        fix_index, fix = None, None
    return Finding(
        conflict.severity,
        kind,
        consumer,
        instructions[consumer].line,
        message,
        producer,
        instructions[producer].line,
        other_message,
        tuple(waves),
        tuple(other_waves),
        None if conflict.register is None else register_name(conflict.register),
        lds_bytes,
        fix,
        fix_index,
        None if fix_index is None else instructions[fix_index].line,
        (worst.queue.counter, fix_count),
    )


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


def _who_and_where(obligation: Obligation) -> tuple[list[int], list[int], tuple[int, int] | None]:
    """The consumer's waves, the producer's, and the span of the bytes that they share."""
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
    return sorted(consumers), producers, (lowest(common), common.bit_length() - 1) if is_absolute else None


def _about_lds(
    obligation: Obligation,
    producer: Instruction,
    consumer: Instruction,
    waves: list[int],
    other_waves: list[int],
    lds_bytes: tuple[int, int] | None,
    instructions: Sequence[Instruction],
) -> tuple[str, str]:
    conflict = obligation.conflict
    assert conflict.footprints is not None and producer.access is not None and consumer.access is not None
    before, after = lds_effect(producer.access), lds_effect(consumer.access)
    where = "LDS bytes" + (f" in {lds_bytes[0]:#x}..{lds_bytes[1]:#x}" if lds_bytes else "")
    if conflict.kind is Problem.REPLICATED_STORE:
        message = f"{name_waves({*waves, *other_waves})} run this store to the same {where}, which is harmless only if the values agree"
        return message, "the same instruction"
    verb = "update" if after.is_atomic else "read" if after.reads else "write"
    is_sure = conflict.severity is not Severity.DOUBT and all(
        f.exact for f in comparable(*conflict.footprints)
    )
    other = "another wave's" if conflict.between_waves else "the same wave's"
    noun = "direct-to-LDS load" if before.is_direct else "write" if before.writes else "read"
    message = f"{consumer.opcode} in {name_waves(waves)} {f'{verb}s' if is_sure else f'may {verb}'} {where} while {other} {noun} of them may be in flight"
    if not is_sure:
        message += f" ({_why_unsure(obligation, instructions)})"
    note = f"this {producer.opcode} in {name_waves(other_waves)}{', on an earlier trip,' if obligation.trips else ''}"
    if not conflict.between_waves:
        return message, f"{note} is not proved done by then"
    if obligation.barrier is None:
        return message, f"{note} is not parted from it by a barrier"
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
    if all(footprint.guard is not None for footprint in conflict.footprints):
        return "which lanes are active is not known"
    return "it depends on branches that the waves may take differently"


def _fix(
    worst: Obligation, group: Sequence[Obligation], instructions: Sequence[Instruction]
) -> tuple[int, str, int]:
    """Where to change what, for all these obligations to be met."""
    conflict, counter = worst.conflict, worst.queue.counter
    if conflict.between_waves and worst.barrier is None:
        return conflict.consumer, f"put s_waitcnt {counter}(0) and then s_barrier between the two", 0
    everywhere = [wait for wait, _ in worst.clause if all(wait in dict(each.clause) for each in group)]
    written = {index: wait for index in everywhere if (wait := instructions[index].wait) is not None}
    counts = {wait: min(dict(each.clause)[wait] for each in group) for wait in everywhere}
    if everywhere:
        wait = max(
            reversed(everywhere), key=lambda each: (counts[each], counter.of(written[each]) < counter.maximum)
        )
        return wait, f"change this wait to {counter.put(written[wait], counts[wait])}", counts[wait]
    count = min(each.younger for each in group if each.barrier == worst.barrier)
    if worst.barrier is not None:
        return worst.barrier, f"put s_waitcnt {counter}({count}) before this barrier", count
    return conflict.consumer, f"put s_waitcnt {counter}({count}) before this instruction", count
