"""What a prediction rests on: the launch, and whatever had to be inferred or assumed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from waitsim.base.shapes import Dim3
from waitsim.sim.execute.typical import ASSUMED_IDS
from waitsim.sim.ir.records import Kind
from waitsim.sim.launch.settled import show_shape
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.timing.subject import Subject

_MOST_LISTED = 6


@dataclass(frozen=True)
class Setup:
    input: str
    kernel: str
    gpu: str
    arch: str
    memory: str
    workgroup: Dim3
    grid: Dim3 | None
    workgroup_id: Dim3
    workgroups_per_cu: int
    residency: str  # why that many
    lds_bytes: int
    vgprs: int
    assumptions: tuple[str, ...]
    unknown_opcodes: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()
        }


def setup_of(subject: Subject) -> Setup:
    kernel, launch = subject.kernel, subject.launch
    assumptions = [*_assumed(subject), *launch.inferred, *kernel.inferred]
    if not kernel.has_descriptor and not launch.vgprs_are_recorded:
        assumptions.append(
            f"{kernel.vgprs} vector and {kernel.sgprs} scalar registers, counted from the code"
        )
    return Setup(
        kernel.path,
        kernel.name,
        subject.machine.name,
        subject.machine.arch,
        subject.profile.name,
        launch.workgroup,
        launch.grid,
        subject.stand_in.launch.workgroup_id,
        subject.resident,
        _residency(subject),
        subject.lds_bytes,
        kernel.vgprs,
        tuple(assumptions),
        tuple(dict.fromkeys(op.opcode for op in kernel.instructions if op.kind is Kind.UNKNOWN)),
    )


def _residency(subject: Subject) -> str:
    if subject.recorded:
        return "as recorded" if subject.workgroups_per_cu is None else "assumed"
    if subject.workgroups_per_cu is not None:
        return "as asked"
    if subject.resident < subject.occupancy.workgroups_per_cu:
        return "limited by the grid"
    return f"limited by {subject.occupancy.limit}"


def _workgroup_notes(subject: Subject) -> list[str]:
    taken, plan = subject.stand_in.launch.workgroup_id, subject.plan()
    if plan.lengths is not None:
        shortest = plan.lengths.min() / plan.lengths.max()
        return [
            f"workgroups differ in length, down to {shortest:.0%} of the longest; {len(plan.length_of)} "
            "lengths are simulated, and a wave's figures are means over the launch"
        ]
    if taken == subject.launch.workgroup_id or subject.launch.grid is not None:
        return []
    return [
        f"workgroup {show_shape(taken, 0)} stands for the launch: its length is the median of the first "
        f"{ASSUMED_IDS}, and workgroup 0's is not typical (--grid, or --workgroup-id)"
    ]


def _assumed(subject: Subject) -> list[str]:
    code, assumed = subject.kernel.instructions, subject.assumptions

    def lines(indices: Iterable[int]) -> str:
        numbers = sorted({code[index].line for index in indices})
        listed = ", ".join(map(str, numbers[:_MOST_LISTED]))
        more = f" and {len(numbers) - _MOST_LISTED} more" if len(numbers) > _MOST_LISTED else ""
        return f"{'lines' if len(numbers) > 1 else 'line'} {listed}{more}"

    notes = []
    if assumed.loops:
        scalars = [arg for arg in subject.kernel.arguments if arg.value_kind == "by_value"]
        for trips in sorted(set(assumed.loops.values()), reverse=True):
            headers = [header for header, own in assumed.loops.items() if own == trips]
            bounds = set().union(*(assumed.bounds[header] for header in headers))
            flags = " ".join(f"--arg {arg.name or arg.offset}=N" for arg in scalars if arg.offset in bounds)
            is_main = trips == subject.launch.trips
            remedy = f"{flags or '--arg'}, or --trips" if is_main else flags or "--arg"
            notes.append(
                f"{trips} {'trip' if trips == 1 else 'trips'} of the loop at {lines(headers)}, "
                f"{'' if is_main else 'which is not the main loop and '}whose bound is unknown ({remedy})"
            )
    notes += _workgroup_notes(subject)
    for way, is_taken in (("taken", True), ("not taken", False)):
        if branches := [index for index, taken in assumed.branches.items() if taken == is_taken]:
            noun, verb = ("branches", "are") if len(branches) > 1 else ("branch", "is")
            notes.append(f"the {noun} at {lines(branches)} {verb} {way}, since that path does more work")
    if assumed.unresolved:
        notes.append(
            f"the target at {lines(assumed.unresolved)} is unknown: a call is skipped, a jump ends the wave"
        )
    if subject.profile.uses_addresses and (unplaced := subject.traffic().unknown):
        notes.append(
            "cache hits from the memory profile, since the grid is unknown (--grid)"
            if subject.launch.grid is None
            else f"cache hits from the memory profile at {lines(unplaced)}, where a stride is unknown "
            "(--arg) or the address changes its form in a later trip"
        )
    if unknown := subject.unknown_lds:
        notes.append(f"no bank conflicts at {lines(unknown)}, where the LDS address is unknown")
    if subject.launch.waves > SIMDS * subject.occupancy.waves_per_simd:
        notes.append(
            f"{subject.launch.waves} waves fit a CU, though the registers in use allow fewer (--workgroup)"
        )
    if subject.launch.lds_bytes is None and subject.lds_bytes:
        notes.append(f"{subject.lds_bytes:,} bytes of LDS, from the addresses (--lds-bytes)")
    return notes
