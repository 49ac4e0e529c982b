"""The workgroups that wait for a CU, and which of them are simulated.

The first round and the last workgroups always are. Those between go in batches, each a fair sample in
dispatch order. Once the CU's pace is steady from batch to batch, the rest are taken to keep that pace.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence

from waitsim.base.sampling import GOLDEN
from waitsim.sim.timing.schedule import CuSchedule
from waitsim.sim.timing.steady import Effort, Mark, pace, steady_since

_LEAST_MIXED_BATCH = 6  # workgroups, if their lengths differ
_LEAST_BATCHES = 4  # of such a mix, for sampling to be worth its error


class Backlog:
    def __init__(self, schedule: CuSchedule, lengths: Sequence[int], effort: Effort | None) -> None:
        """`lengths` has each listed workgroup's instructions. With no `effort`, all are simulated."""
        self.schedule = schedule
        self.remaining = schedule.workgroups
        self.taken: list[int] = []  # positions in the schedule
        self.stands_for: list[float] = []  # how many workgroups each of those does
        self.skipped_instructions = 0
        self.skipped_cycles = 0.0
        self._lengths, self._effort = lengths, effort

    def positions(self, mark: Callable[[], Mark]) -> Iterator[int]:
        """Each is asked for when the CU has room for it."""
        middle = self.schedule.middle
        parts = range(middle.start), self._middle(mark), range(middle.stop, len(self.schedule.placements))
        for part in parts:
            for position in part:
                self.taken.append(position)
                self.stands_for.append(1.0)
                self.remaining -= 1
                yield position

    def _middle(self, mark: Callable[[], Mark]) -> Iterator[int]:
        schedule, effort, lengths = self.schedule, self._effort, self._lengths
        middle, count, resident = schedule.middle, schedule.middle_count, schedule.resident
        is_mixed = len({lengths[position] for position in middle}) > 1
        size = resident * (math.ceil(_LEAST_MIXED_BATCH / resident) if is_mixed else 1)
        if effort is None or count < size * (_LEAST_BATCHES if is_mixed else 2):
            yield from (middle[number % len(middle)] for number in range(count))
            return

        by_length, marks, since = sorted(middle, key=lengths.__getitem__), [mark()], None
        while since is None and len(marks) <= count // size:
            offset = (0.5 + (len(marks) - 1) * GOLDEN) % 1
            yield from sorted(by_length[int((k + offset) * len(middle) / size)] for k in range(size))
            marks.append(mark())
            # Workgroups that share the CU take some rounds to settle, which cheap ones are given.
            is_cheap = resident > 1 and marks[1].simulated < effort.most
            since = steady_since(marks, 1, 2 if is_cheap else 1, effort)
            # A workgroup that has the CU to itself inherits nothing from the one before it.
            if resident == 1 and not is_mixed and marks[-1].simulated - marks[0].simulated >= effort.least:
                since = since or 0
        for k in range(count % size):
            yield by_length[(2 * k + 1) * len(middle) // (2 * (count % size))]

        since = since or 0
        if resident > 1 and since == 0 and len(marks) > 2:  # the first round is still ending then
            since = 1
        skipped = self.remaining - (len(lengths) - middle.stop)
        self.remaining -= skipped
        outside = sum(lengths[middle.stop :]) + sum(lengths[position] for position in self.taken)
        self.skipped_instructions = schedule.total(lengths) - outside
        self.skipped_cycles = self.skipped_instructions * pace(marks[since], marks[-1])
        # The last batch outlives the measurement, and so may have the CU partly to itself.
        outlives = resident > 1 and len(marks) > 2 and len(lengths) - middle.stop < resident
        first, last = min(since, len(marks) - 2 - outlives), len(marks) - 1 - outlives
        measured = range(middle.start + first * size, middle.start + last * size)
        for number in measured:
            self.stands_for[number] += skipped / len(measured)
