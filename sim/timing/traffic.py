"""What a workgroup's memory instructions move, and which caches their lines miss in this launch."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from waitsim.base.arrays import Floats
from waitsim.sim.execute.footprints import LdsUse, LinePattern, Request
from waitsim.sim.execute.grid import GridWalk
from waitsim.sim.execute.reuse import Transfer
from waitsim.sim.execute.wave_programs import WaveProgram
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import GatherTable
from waitsim.sim.target.machine import Machine
from waitsim.sim.timing.gather import gather_misses
from waitsim.sim.timing.launch_plan import are_unequal
from waitsim.sim.timing.sharing import TICKS, LineStream, Misses, share

# A wave, the position in its uses, the pattern, and the lines that are new to the workgroup.
NewLines = tuple[int, int, LinePattern, list[int]]
_MOST_STREAMS = 24  # the lightest others are taken to hit as the heaviest of their buffer does


@dataclass(frozen=True, eq=False)
class Traffic:
    """The arrays are by instruction index, and are means for one run of the instruction."""

    patterns: dict[int, LinePattern]  # of each vector-memory instruction that runs
    bank_cycles: Floats
    address_cycles: Floats
    lines: Floats
    l2_lines: Floats
    new_lines: Floats
    resident: int  # workgroups on a CU
    # The rest needs the launch's size. Misses are for the first round and the later ones, from empty caches.
    misses: dict[int, tuple[Misses, Misses]] = field(default_factory=dict)
    in_place: dict[int, float] = field(default_factory=dict)  # of a store's lines, the share that was loaded
    footprint_bytes: float = 0  # all that the launch touches
    stored_bytes: float = math.inf
    first_round_share: float = 0  # of the workgroups

    @property
    def unknown(self) -> list[int]:
        """The instructions whose hits the addresses do not tell."""
        return [index for index in self.patterns if self.new_lines[index] and index not in self.misses]


def traffic_of(
    kernel: Kernel,
    machine: Machine,
    programs: Sequence[WaveProgram],
    new_lines: Sequence[NewLines],
    resident: int,
    workgroups: int | None,
    walk: GridWalk | None,
    table: GatherTable | None,
) -> Traffic:
    """`programs` and `new_lines` are one workgroup's. A capture may give a size but no grid to walk."""
    size = len(kernel.instructions)
    sums, weights = np.zeros((7, size)), []
    for program in programs:
        positions = program.memory_positions(kernel)
        weights.append(np.ones(len(positions)) if program.weights is None else program.weights[positions])
        amounts = np.array([_amounts(use) for use in program.uses]).reshape(-1, len(sums))
        for row, column in zip(sums, amounts.T, strict=True):
            row += np.bincount(program.indices[positions], column * weights[-1], size)
    patterns = _patterns(new_lines, weights)
    banks, address, lines, l2_lines, new = sums[1:6] / np.maximum(sums[0], 1e-9)
    traffic = Traffic(patterns, banks, address, lines, l2_lines, new, resident)
    if workgroups is None:
        return traffic

    concurrent = min(resident * machine.cus, workgroups)
    members, streams = (
        _streams(patterns, new_lines, weights, walk, workgroups, machine.line_bytes) if walk else ([], [])
    )
    # Lines that crowd into one set turn it over as fast as if they filled all the others too.
    kept = [index for index, pattern in patterns.items() if pattern.stays_in_l1]
    into_l1 = machine.line_bytes * (sums[4, kept].sum() + (machine.l1_sets - 1) * sums[6, kept].sum())
    if any(pattern.empties_l1 for pattern in patterns.values()):
        into_l1 = math.inf
    sharing = share(streams[:_MOST_STREAMS], machine, concurrent, workgroups, into_l1)
    misses: dict[int, tuple[Misses, Misses]] = {}
    footprints, in_place = np.zeros((2, size))
    for number, indices in enumerate(members):
        if number >= _MOST_STREAMS:
            number = next(
                (k for k in range(_MOST_STREAMS) if streams[k].buffer == streams[number].buffer), -1
            )
        if number >= 0:
            misses |= dict.fromkeys(indices, sharing.misses[number])
            in_place[indices] = sharing.in_place[number]
            footprints[indices] = (
                sharing.footprints[number] * sums[5, indices] / streams[number].weights.sum()
            )
    if walk and are_unequal(walk):
        for indices, stream in zip(members, streams, strict=True):
            looped = [index for index in indices if sums[0, index] > len(programs)]
            copies = _work_apart(stream, walk) / programs[0].instructions * workgroups / walk.leading
            footprints[looped] = np.minimum(footprints[looped], sums[5, looped] * machine.line_bytes * copies)
    gathers = [index for index, pattern in patterns.items() if pattern.is_gathered and sums[5, index]]
    if table is not None and gathers:
        asked = sums[5, gathers].sum()
        missed, distinct_bytes = gather_misses(
            table, machine, asked * workgroups, asked / sums[0, gathers].sum()
        )
        misses |= dict.fromkeys(gathers, (missed, missed))
        footprints[gathers] = distinct_bytes / len(gathers)
    for index, pattern in patterns.items():
        if index not in misses:  # workgroups that tile a plane share a line with the root of their number
            distinct = math.sqrt(workgroups) if pattern.is_shared else workgroups
            footprints[index] = sums[5, index] * machine.line_bytes * distinct
    stored = sum(footprints[index] for index, pattern in patterns.items() if pattern.request is Request.STORE)
    return replace(
        traffic,
        misses=misses,
        in_place={index: float(in_place[index]) for index in np.flatnonzero(in_place).tolist()},
        footprint_bytes=float(footprints @ (1 - in_place)),
        stored_bytes=float(stored),
        first_round_share=concurrent / workgroups,
    )


def _work_apart(stream: LineStream, walk: GridWalk) -> float:
    """The leading workgroups' instructions, counting only the longest of those that start at one address.

    A loop is taken to touch lines in proportion, which is too few if its own trips are the same in all.
    """
    _, start_of = np.unique(stream.shifts, return_inverse=True)
    longest = np.zeros(walk.leading)
    np.maximum.at(longest, start_of, walk.instructions[: walk.leading] * stream.runs)
    return float(longest.sum())


def _patterns(new_lines: Sequence[NewLines], weights: Sequence[Floats]) -> dict[int, LinePattern]:
    """One for each instruction.

    The grid walk sees only an instruction's first run. If most of its lines come after its address has begun
    or ceased to depend on the workgroup id, the walk does not tell where they lie.
    """
    first: dict[int, LinePattern] = {}
    last: dict[int, LinePattern] = {}
    changed: dict[int, LinePattern] = {}
    surplus: dict[int, float] = defaultdict(float)  # lines after such a change, less the others
    for wave, position, pattern, lines in new_lines:
        index, count = pattern.index, len(lines) * weights[wave][position]
        last[index] = pattern
        if pattern.offsets and first.setdefault(index, pattern).uses_id != pattern.uses_id:
            changed[index] = pattern
            surplus[index] += count
        else:
            surplus[index] -= count
    return last | {i: replace(pattern, is_placed=False) for i, pattern in changed.items() if surplus[i] > 0}


def _amounts(use: object) -> tuple[float, ...]:
    if type(use) is Transfer:
        return 1, 0, use.address_cycles, use.lines, use.l2_lines, use.new_lines, use.l2_lines * use.crowding
    return 1, use.cycles if type(use) is LdsUse else 0, 0, 0, 0, 0, 0


def _streams(
    patterns: dict[int, LinePattern],
    new_lines: Sequence[NewLines],
    weights: Sequence[Floats],
    walk: GridWalk,
    workgroups: int,
    line_bytes: int,
) -> tuple[list[list[int]], list[LineStream]]:
    """Each stream's instructions, and the streams, the heaviest first."""
    counts = np.array([len(lines) for *_, lines in new_lines], np.int64)
    runs = np.array([weights[wave][position] for wave, position, *_ in new_lines])
    index_of = np.repeat(np.array([pattern.index for _, _, pattern, _ in new_lines], np.int64), counts)
    ticks = np.repeat((np.cumsum(runs) - runs) / max(runs.sum(), 1) * (TICKS - 1), counts).astype(np.int64)
    lines = np.fromiter((line for *_, lines in new_lines for line in lines), np.int64)
    line_weights = np.repeat(runs, counts)

    walked = {pattern.buffer: index for index, pattern in patterns.items() if index in walk.offsets}
    groups: dict[tuple[object, ...], list[int]] = defaultdict(list)
    for index in np.unique(index_of).tolist():
        pattern = patterns[index]
        # An instruction that the walk did not reach moves as the rest of its buffer does.
        like = index if index in walk.offsets else walked.get(pattern.buffer)
        if like is None or not pattern.is_placed:
            continue
        shifts = (walk.offsets[like][: walk.leading] + patterns[like].first_byte) // line_bytes
        if pattern.is_scratch:
            shifts = np.arange(walk.leading) << 20
        key = pattern.buffer, pattern.request, shifts.tobytes()
        groups[*key, walk.runs[like].tobytes()].append(index)
    streams = []
    for (*_, shift_bytes, run_bytes), indices in groups.items():
        assert isinstance(shift_bytes, bytes) and isinstance(run_bytes, bytes)
        own, pattern = np.isin(index_of, indices), patterns[indices[0]]
        leading, sampled = np.split(np.frombuffer(run_bytes, bool), [walk.leading])
        running = leading.sum() + (workgroups - walk.leading) * (sampled if len(sampled) else leading).mean()
        by_workgroup = np.frombuffer(shift_bytes, np.int64), leading, float(running / workgroups)
        in_buffer = lines[own] - pattern.buffer
        streams.append(
            LineStream(pattern.buffer, in_buffer, ticks[own], line_weights[own], *by_workgroup, pattern)
        )
    heaviest = sorted(zip(groups.values(), streams, strict=True), key=lambda pair: -pair[1].weights.sum())
    return [indices for indices, _ in heaviest], [stream for _, stream in heaviest]
