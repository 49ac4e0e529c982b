"""Bank conflicts, by LDS buffer, each with the padding and the swizzle that remove them."""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from waitsim.sim.advice.lds_layout import LaneAccess, LayoutSearch, Padding, Swizzle
from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.trials import Removal, Suspect, Trials, Wording
from waitsim.sim.execute import banks, values
from waitsim.sim.execute.footprints import LdsUse, ScalarUse
from waitsim.sim.execute.reuse import Transfer
from waitsim.sim.ir.alu.expr import MASK32
from waitsim.sim.ir.alu.vector_rules import mask_lanes
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.target.occupancy import occupancy

_MOST_ACCESSES = 96  # that a layout is tried on
_LEAST_RELIEF = 0.25  # of the conflicts, for a layout to be named


@dataclass(eq=False)
class _Buffer:
    """Accesses whose bytes overlap, with how often a workgroup makes each."""

    uses: Counter[tuple[int, LdsUse | Transfer]] = field(default_factory=Counter)
    conflicts: Counter[int] = field(default_factory=Counter)  # cycles, by instruction

    @property
    def span(self) -> tuple[int, int] | None:
        spans = [use.span for _, use in self.uses if use.span]
        return (min(span[0] for span in spans), max(span[1] for span in spans)) if spans else None


def suspects(trials: Trials) -> Iterator[Suspect]:
    """Buffers with the same remedy make one suspect, since one change to the source mends them all."""
    if not trials.run.lds_conflict_cycles:
        return
    buffers = [buffer for buffer in _buffers(trials) if buffer.conflicts.total()]
    bank_cycles = trials.run.cycles_per_workgroup
    if 2 * sum(buffer.conflicts.total() for buffer in buffers) < trials.noise * bank_cycles:
        return
    alike: dict[tuple[Padding | Swizzle | None, ...], list[tuple[_Buffer, _Remedy]]] = defaultdict(list)
    for buffer in sorted(buffers, key=lambda buffer: -buffer.conflicts.total()):
        if 20 * buffer.conflicts.total() >= trials.noise * bank_cycles:
            remedy = _remedy(trials, buffer)
            alike[remedy.padding, remedy.swizzle].append((buffer, remedy))
    for group in alike.values():
        conflicts = sum((buffer.conflicts for buffer, _ in group), Counter[int]())
        indices = tuple(index for index, _ in conflicts.most_common())
        yield Suspect(
            AdviceKind.BANK_CONFLICT,
            indices,
            min(2 * conflicts.total() / bank_cycles, 1),  # other waves wait for the one that conflicts
            Removal(what_if=WhatIf(conflict_free=frozenset(indices))),
            functools.partial(_wording, trials, [buffer for buffer, _ in group], group[0][1], indices),
        )


def _buffers(trials: Trials) -> list[_Buffer]:
    uses: Counter[tuple[int, LdsUse | Transfer]] = Counter()
    for program in trials.programs:
        executed = program.indices[program.memory_positions(trials.kernel)].tolist()
        runs = Counter(executed)
        for (index, use), count in Counter(zip(executed, program.uses, strict=True)).items():
            if not isinstance(use, ScalarUse) and (use.span or (isinstance(use, LdsUse) and use.address)):
                uses[index, use] += round(count * trials.account.hits[index] / runs[index]) or 1
    buffers: list[_Buffer] = []
    unplaced: dict[str | None, _Buffer] = defaultdict(_Buffer)  # their lanes' pattern alone is known
    reached = 0
    for (index, use), count in sorted(uses.items(), key=lambda item: item[0][1].span or (0, 0)):
        if use.span is None or use.span[1] > trials.subject.machine.lds_bytes:
            buffer = unplaced[trials.kernel.source_of(index)]
        else:
            if use.span[0] >= reached or not buffers:
                buffers.append(_Buffer())
            buffer, reached = buffers[-1], max(reached, use.span[1])
        buffer.uses[index, use] += count
        if isinstance(use, LdsUse) and use.conflict_cycles:
            buffer.conflicts[index] += count * use.conflict_cycles
    return [*buffers, *unplaced.values()]


@dataclass(frozen=True)
class _Remedy:
    """Each layout comes with the share of the conflicts that it leaves."""

    padding: Padding | None = None
    left_by_padding: float = 1.0
    swizzle: Swizzle | None = None
    left_by_swizzle: float = 1.0
    pitch_bytes: int | None = None
    has_direct_loads: bool = False


def _remedy(trials: Trials, buffer: _Buffer) -> _Remedy:
    direct = [use.span[1] - use.span[0] for _, use in buffer.uses if isinstance(use, Transfer) and use.span]
    # Two adjacent writes are one misaligned store of the source, which no layout may split.
    pairs = [_joined_bytes(trials, index) for index, _ in buffer.uses if not trials.code[index].writes]
    search = LayoutSearch(_lane_accesses(trials, buffer), max(direct, default=0), max(pairs, default=0))
    padding, swizzle = (
        found if found and found[1] <= 1 - _LEAST_RELIEF else (None, 1.0)
        for found in (search.padding(), search.swizzle())
    )
    assert not isinstance(padding[0], Swizzle) and not isinstance(swizzle[0], Padding)
    pitch = next(iter(search.pitches), None)
    return _Remedy(padding[0], padding[1], swizzle[0], swizzle[1], pitch, bool(direct))


def _joined_bytes(trials: Trials, index: int) -> int:
    """Of a read2 or write2 whose two parts are adjacent; else 0."""
    access = trials.code[index].access
    assert access is not None
    is_adjacent = max(access.offsets) - min(access.offsets) == access.size_bytes
    return 2 * access.size_bytes * is_adjacent


def _lane_accesses(trials: Trials, buffer: _Buffer) -> list[LaneAccess]:
    """An even sample that has every instruction's accesses, as far as there is room."""
    by_instruction: dict[int, list[LdsUse]] = defaultdict(list)
    runs: Counter[int] = Counter()
    for (index, use), count in buffer.uses.items():
        if isinstance(use, LdsUse) and use.address and use.address[1]:
            by_instruction[index].append(use)
            runs[index] += count
    start, kept = (buffer.span or (0, 0))[0], max(_MOST_ACCESSES // len(by_instruction), 1)
    accesses = []
    for index, uses in by_instruction.items():
        access, sample = trials.code[index].access, uses[:: -(-len(uses) // kept)]
        assert access is not None
        phases = banks.phases_of(access, trials.subject.machine)
        for use in sample:
            assert use.address is not None
            lanes = np.flatnonzero(mask_lanes(use.address[1]))
            addresses = values.to_lanes(use.address[0])[lanes].astype(np.int64)
            accesses += [
                LaneAccess(addresses + offset - start & MASK32, lanes, phases, runs[index] / len(sample))
                for offset in access.offsets
            ]
    return accesses


def _wording(trials: Trials, buffers: list[_Buffer], remedy: _Remedy, indices: tuple[int, ...]) -> Wording:
    own = [
        (use, count)
        for buffer in buffers
        for (index, use), count in buffer.uses.items()
        if index == indices[0] and isinstance(use, LdsUse)
    ]
    cycles = sum(use.cycles * count for use, count in own)
    ways = cycles / (cycles - sum(use.conflict_cycles * count for use, count in own))
    opcode = trials.code[indices[0]].opcode
    alike = [index for index in indices if trials.code[index].opcode == opcode]
    apart = f", with lanes {remedy.pitch_bytes:,} bytes apart" if remedy.pitch_bytes else ""
    spans = [span for buffer in buffers if (span := buffer.span)]
    size = sum(high - low for low, high in spans)
    where = f" in LDS bytes {min(spans)[0]:,}-{max(spans)[1] - 1:,}" if spans else ""
    share = sum(buffer.conflicts.total() for buffer in buffers) / trials.run.cycles_per_workgroup
    evidence = (
        f"The {opcode} at {trials.place(alike)} conflicts {ways:.2g}-way{where}{apart}. "
        f"Conflicts hold the banks for {min(share, 1):.0%} of the CU's time."
    )
    options = []  # by what they leave, then by whether they cost occupancy
    if remedy.padding:
        text, costs_occupancy = _padding(trials, remedy.padding, remedy.left_by_padding, size)
        title = f"pad every {remedy.padding.every_bytes:,} bytes of LDS by {remedy.padding.added_bytes}"
        options.append((remedy.left_by_padding, costs_occupancy, title, text))
    if remedy.swizzle:
        title = f"swizzle the {remedy.swizzle.row_bytes:,}-byte rows in LDS"
        options.append((remedy.left_by_swizzle, False, title, _swizzle(remedy.swizzle, remedy)))
    if not options and (joined := _joined_bytes(trials, indices[0])):
        change = f"Align the rows to {joined} bytes, so that one {8 * joined}-bit access replaces the two."
        return Wording(f"align the LDS rows to {joined} bytes", evidence, change)
    if not options:
        change = (
            "No padding or XOR swizzle helps: change which lane takes which element, or the access width."
        )
        return Wording("remove the bank conflicts", evidence, change)
    options.sort(key=lambda option: option[:2])
    change = ". Or ".join(option[3] for option in options)
    return Wording(options[0][2], evidence, f"{change[0].upper()}{change[1:]}.")


def _effect(left: float) -> str:
    return f"removes {1 - left:.0%} of them" if left >= 0.005 else "removes them all"


def _padding(trials: Trials, padding: Padding, left: float, size: int) -> tuple[str, bool]:
    """Also whether fewer workgroups would then fit."""
    subject, kernel = trials.subject, trials.kernel
    text = f"add {padding.added_bytes} bytes after every {padding.every_bytes:,}, which {_effect(left)}"
    grown = subject.lds_bytes + size // padding.every_bytes * padding.added_bytes
    fitting = occupancy(subject.machine, subject.launch.waves, kernel.vgprs, kernel.sgprs, grown)
    if fitting.workgroups_per_cu >= subject.resident or fitting.limit != "LDS":
        return text, False
    outcome = f"fit {fitting.workgroups_per_cu} to a CU, not {subject.resident}"
    return (
        f"{text}, but {grown:,} bytes {outcome if fitting.workgroups_per_cu else 'do not fit the LDS'}",
        True,
    )


def _swizzle(swizzle: Swizzle, remedy: _Remedy) -> str:
    row = "row" if swizzle.rows_per_phase == 1 else f"row / {swizzle.rows_per_phase}"
    side = " (permute the direct loads' global addresses to match)" * remedy.has_direct_loads
    return (
        f"in rows of {swizzle.row_bytes:,} bytes, XOR each {swizzle.chunk_bytes}-byte chunk's number with "
        f"{row} % {swizzle.phases}{side}, which {_effect(remedy.left_by_swizzle)}"
    )
