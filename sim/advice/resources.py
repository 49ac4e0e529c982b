"""Occupancy and the grid: how many workgroups share a CU, and how evenly they fill the GPU."""

from __future__ import annotations

import math
from collections.abc import Iterator

from waitsim.base.shapes import Dim3
from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.trials import Removal, Suspect, Trials, Wording
from waitsim.sim.ir.records import A0, V0
from waitsim.sim.target.machine import SIMDS
from waitsim.sim.target.occupancy import allowance, occupancy
from waitsim.sim.timing.subject import Subject


def used_vgprs(subject: Subject) -> int:
    """As the code names them. LLVM allocates more where LDS or waves_per_eu limit the occupancy anyway."""
    named = {register for op in subject.kernel.instructions for register in (*op.reads, *op.writes)}
    vector = max((register + 1 - V0 for register in named if V0 <= register < A0), default=0)
    accumulators = max((register + 1 - A0 for register in named if register >= A0), default=0)
    return min(-(-vector // 4) * 4 + accumulators if accumulators else vector, subject.kernel.vgprs)


def room_for(subject: Subject, vgprs: int, lds_bytes: int) -> str:
    """A sentence on whether the CU has room for this many more registers and bytes of LDS."""
    machine, kernel = subject.machine, subject.kernel
    total_vgprs, total_lds = used_vgprs(subject) + vgprs, subject.lds_bytes + lds_bytes
    needs = [f"{lds_bytes:,} more bytes of LDS ({total_lds:,} in all)"] * bool(lds_bytes)
    needs += [f"about {vgprs} more VGPR{'s' * (vgprs > 1)} ({total_vgprs} in all)"] * bool(vgprs)
    fitting = occupancy(machine, subject.launch.waves, total_vgprs, kernel.sgprs, total_lds)
    if not fitting.workgroups_per_cu:
        outcome = f"which does not fit ({fitting.limit}): shrink the tile first"
    elif fitting.workgroups_per_cu < subject.resident:
        outcome = (
            f"which cuts the workgroups on a CU from {subject.resident} to {fitting.workgroups_per_cu} "
            f"({fitting.limit}) and may cost more than it gains"
        )
    else:
        outcome = "for which there is room"
    return f"That takes {' and '.join(needs) or 'no more registers'}, {outcome}."


def suspects(trials: Trials) -> Iterator[Suspect]:
    yield from _occupancy(trials)
    if not trials.subject.recorded:
        yield from _tail(trials)


def _occupancy(trials: Trials) -> Iterator[Suspect]:
    """The next step up, if the kernel's resources are what holds it back."""
    subject, kernel = trials.subject, trials.kernel
    machine, launch, resident = subject.machine, subject.launch, subject.resident
    if resident != subject.occupancy.workgroups_per_cu or not kernel.has_descriptor:
        return
    allowed = allowance(machine, launch.waves, resident + 1)
    if allowed is None or (launch.grid and math.prod(launch.grid) <= resident * machine.cus):
        return
    used = used_vgprs(subject)
    vgprs = kernel.vgprs if subject.lds_bytes <= allowed["LDS"] else used
    taken = {"VGPRs": vgprs, "SGPRs": kernel.sgprs, "LDS": subject.lds_bytes}
    left = taken | {name: min(amount, allowed[name]) for name, amount in taken.items()}
    target = occupancy(machine, launch.waves, left["VGPRs"], left["SGPRs"], left["LDS"]).workgroups_per_cu
    excess = [name for name in taken if taken[name] > allowed[name]]
    units = {name: "bytes of LDS" if name == "LDS" else name for name in excess}
    cuts = [f"{taken[n] - allowed[n]:,} {units[n]} ({taken[n]:,} to {allowed[n]:,})" for n in excess]
    padded = ""
    if used <= allowed["VGPRs"] < kernel.vgprs:
        cap = "the LDS" if "LDS" in excess else "waves_per_eu"
        padded = f" The code uses {used} of its {kernel.vgprs} VGPRs: the compiler rounded up to match {cap}."
    busiest = max(trials.run.utilisation.values())
    wording = Wording(
        f"fit {target} workgroups on a CU",
        f"Only {resident} fit{'s' * (resident == 1)} on a CU ({resident * launch.waves / SIMDS:g} waves a "
        f"SIMD), limited by {' and '.join(excess)}, and no unit is busier than {busiest:.0%}.{padded}",
        f"For {target}, give up {' and '.join(cuts)}.",
    )
    removal = Removal(resident=target)
    yield Suspect(AdviceKind.OCCUPANCY, (), 1 - busiest, removal, wording, is_symptom=True)


def _tail(trials: Trials) -> Iterator[Suspect]:
    """The trial has whole rounds, and its time is scaled to the real launch's work."""
    subject = trials.subject
    grid, cus = subject.launch.grid, subject.machine.cus
    if grid is None:
        return
    count, round_size = math.prod(grid), subject.resident * cus
    step = round_size if count > round_size else cus
    whole, rest = max(count // step, 1) * step, count % step
    if not rest or not (even := _grid_near(grid, whole)):
        return
    idle = 1 - count / (-(-count // step) * step)
    if count < cus:
        wording = Wording(
            "use every CU",
            f"A grid of {count:,} leaves {cus - count} of the {cus} CUs idle.",
            f"Divide the work among {cus} workgroups or a multiple, with smaller tiles or split-K.",
        )
        idle = min(idle, 1 - trials.run.utilisation["hbm"])
    else:
        spread = f"run {step:,} at a time on {cus} CUs, so the last round has only {rest:,}"
        if count < round_size:
            spread = (
                f"give {rest} of the {cus} CUs {count // cus + 1} each, and the others only {count // cus}"
            )
        wording = Wording(
            "fill the last round",
            f"{count:,} workgroups {spread}.",
            f"Choose tiles that give at most {whole:,} workgroups or nearly {whole + step:,}, or share "
            "out the last tiles with split-K or stream-K.",
        )
    removal = Removal(grid=even, work_scale=count / whole)
    yield Suspect(AdviceKind.TAIL, (), idle, removal, wording, is_symptom=True)


def _grid_near(grid: Dim3, count: int) -> Dim3 | None:
    """The largest grid of at most `count` workgroups that differs from this one along one axis."""
    resized = []
    for axis, size in enumerate(grid):
        if size > 1 or not axis:
            sizes = list(grid)
            sizes[axis] = count // (math.prod(grid) // size)
            resized.append((sizes[0], sizes[1], sizes[2]))
    best = max(reversed(resized), key=math.prod)
    return best if math.prod(best) and best != grid else None
