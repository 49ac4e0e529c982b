"""Sums across a few work-items through LDS, as a tree or with every work-item reading every partial value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from waitsim.models.addresses import PerLane
from waitsim.models.builder import WAVES, ScheduleBuilder
from waitsim.models.draft import DS_OFFSET_MAX, LOADS, ArrayWindow, RegisterRange, offset
from waitsim.models.parameters import Choice, IntRange, parameter
from waitsim.models.schedule import Schedule, TimedPoint, contrasts
from waitsim.sim.target.machine import Machine

_READS_IN_FLIGHT = 8


class ReductionForm(StrEnum):
    TREE = "tree"
    BRANCHLESS = "branchless"


@dataclass(frozen=True, kw_only=True)
class Reduction(Schedule):
    NAME = "reduction"
    SUMMARY = "f32 sums across a few work-items through LDS"
    PROBLEM = ("threads", "values", "waves", "rounds", "workgroups")

    form: ReductionForm = parameter(
        ReductionForm.TREE, Choice(ReductionForm), "a barrier a level, or one barrier and every partial read"
    )
    threads: int = parameter(4, IntRange(2, 64, power_of_two=True), "work-items that share a sum")
    values: int = parameter(4, IntRange(1, 16, power_of_two=True), "sums that each work-item takes part in")
    waves: int = parameter(4, WAVES, "of a workgroup")
    rounds: int = parameter(32, IntRange(1, 2**20), "reductions in a row; each needs the one before")
    workgroups: int = parameter(4096, IntRange(1, 2**20), "in the launch")

    def build(self, machine: Machine) -> ScheduleBuilder:
        builder = ScheduleBuilder(
            self.NAME, gpu=machine, waves=self.waves, trips=self.rounds, grid=(self.workgroups, 1)
        )
        _ReductionKernel(self, builder).write()
        return builder

    @classmethod
    def findings(cls, timings: Sequence[TimedPoint]) -> list[str]:
        sentences = []
        for label, group in contrasts(timings, "form", "threads"):
            times = {
                (timing.parameters["threads"], timing.parameters["form"]): timing.launch_us
                for timing in group
            }
            winners: dict[ReductionForm, list[str]] = {}
            for threads in sorted({int(str(threads)) for threads, _ in times}):
                if all((threads, form) in times for form in ReductionForm):
                    best = min(ReductionForm, key=lambda form: times[threads, form])
                    winners.setdefault(best, []).append(str(threads))
            if winners:
                parts = [
                    f"{form} is faster across {', '.join(counts)} threads" for form, counts in winners.items()
                ]
                sentences.append(f"{label}: {'; '.join(parts)}.")
        return sentences


class _ReductionKernel:
    """The work-items of a sum lie evenly apart, so mostly in different waves.

    Rounds use two areas of LDS in turn, so no form needs a barrier to free one.
    """

    def __init__(self, reduction: Reduction, builder: ScheduleBuilder) -> None:
        self._reduction, self._builder = reduction, builder
        self._program = program = builder.program
        self._dwords = min(4, reduction.values)
        self._sums = program.threads // reduction.threads
        self._plane_bytes = program.threads * 4 * self._dwords  # one vector of each work-item
        self._area_bytes = program.threads * 4 * reduction.values
        builder.lds_bytes = 2 * self._area_bytes
        self._inputs, self._totals = self._vectors(), self._vectors()
        in_flight = (
            min(_READS_IN_FLIGHT, reduction.threads) if reduction.form is ReductionForm.BRANCHLESS else 0
        )
        self._arrivals = self._vectors(in_flight)
        self._mine, self._first = program.allocate("v"), program.allocate("v")
        assert self._area_bytes <= DS_OFFSET_MAX + 1

    def _vectors(self, count: int = 0) -> list[RegisterRange]:
        count = count or self._reduction.values // self._dwords
        return [self._program.allocate("v", self._dwords) for _ in range(count)]

    def _address(self, thread: PerLane) -> RegisterRange:
        return self._program.hold(thread * (4 * self._dwords))

    def _transfer(self, verb: str, name: str, vectors: Sequence[RegisterRange]) -> None:
        program, size = self._program, self._area_bytes
        descriptor = program.descriptor(ArrayWindow(name, size * self._reduction.workgroups, size, (size, 0)))
        for index, vector in enumerate(vectors):
            program.emit(
                f"s_mov_b32 {program.temporary[0]}, {index * self._plane_bytes}",
                f"buffer_{verb}_{LOADS[4 * self._dwords]} {vector}, {self._address(program.thread)}, "
                f"{descriptor}, {program.temporary[0]} offen",
            )

    def write(self) -> None:
        program, share = self._program, self._program.allocate("s")
        lanes = [
            (x[d], total[d])
            for x, total in zip(self._inputs, self._totals, strict=True)
            for d in range(x.count)
        ]
        self._transfer("load", "partials", self._inputs)
        program.emit(f"s_mov_b32 {share}, {1 / self._reduction.threads}")
        program.emit(*(f"v_mov_b32 {total}, {x}" for x, total in lanes))
        for i in self._builder.loop():
            area = self._builder.trips.slot_offset(i, 2, self._area_bytes)
            program.emit(
                f"v_add_u32 {self._mine}, {area}, {self._address(program.thread)}",
                f"v_add_u32 {self._first}, {area}, {self._address(program.thread % self._sums)}",
                *(f"v_fma_f32 {total}, {total}, {share}, {x}" for x, total in lanes),
            )
            self._publish()
            self._sync()
            if self._reduction.form is ReductionForm.TREE:
                self._tree()
            else:
                self._branchless()
        self._transfer("store", "sums", self._totals)

    def _sync(self) -> None:
        self._builder.wait("lgkmcnt")
        self._builder.barrier()

    def _publish(self) -> None:
        for index, total in enumerate(self._totals):
            place = offset(index * self._plane_bytes)
            self._program.emit(f"ds_write_b{32 * self._dwords} {self._mine}, {total}{place}")

    def _read(self, into: RegisterRange, address: RegisterRange, index: int, part: int) -> None:
        place = offset(index * self._plane_bytes + part * self._sums * 4 * self._dwords)
        self._program.emit(f"ds_read_b{32 * self._dwords} {into}, {address}{place}")

    def _add(self, total: RegisterRange, other: RegisterRange) -> None:
        self._program.emit(*(f"v_add_f32 {total[d]}, {total[d]}, {other[d]}" for d in range(total.count)))

    def _tree(self) -> None:
        program, saved = self._program, self._program.allocate("s", 2)
        half = self._reduction.threads // 2
        while half:
            idle = program.label("idle")
            program.emit(
                f"v_cmp_gt_u32 vcc, {half * self._sums}, v0",
                f"s_and_saveexec_b64 {saved}, vcc",
                f"s_cbranch_execz {idle}",
            )
            for index, arrival in enumerate(self._arrivals):
                self._read(arrival, self._mine, index, half)
            for total, arrival in zip(self._totals, self._arrivals, strict=True):
                self._add(total, arrival)
            self._publish()
            program.emit(f"{idle}:", f"s_or_b64 exec, exec, {saved}")
            self._sync()
            half //= 2
        for index, total in enumerate(self._totals):
            self._read(total, self._first, index, 0)

    def _branchless(self) -> None:
        batch = len(self._arrivals)
        for index, total in enumerate(self._totals):
            for start in range(0, self._reduction.threads, batch):
                parts = list(enumerate(self._arrivals, start))
                for part, arrival in parts:
                    self._read(arrival if part else total, self._first, index, part)
                for part, arrival in parts:
                    if part:
                        self._add(total, arrival)
