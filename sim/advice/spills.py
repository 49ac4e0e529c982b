"""Spills, with the waits that are there only for them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from waitsim.sim.advice.records import AdviceKind
from waitsim.sim.advice.trials import Removal, Suspect, Trials, Wording
from waitsim.sim.ir.records import V0, Instruction, Kernel, Kind, Space, Wait
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.target.counters import Counter
from waitsim.sim.timing.account import Cause

_MOST_FOLLOWED = 20_000  # instructions of a wave's path from each end


def scratch_accesses(kernel: Kernel) -> list[int]:
    """gfx90a reaches scratch through the buffer descriptor in s[0:3], which only such a kernel has there."""

    def is_scratch(instruction: Instruction) -> bool:
        access = instruction.access
        if access is None or access.space is not Space.BUFFER:
            return access is not None and access.space is Space.SCRATCH
        is_private = kernel.arch == "gfx90a" and kernel.scratch_bytes > 0
        return is_private and access.base is not None and access.base.register == 0

    return [index for index, instruction in enumerate(kernel.instructions) if is_scratch(instruction)]


def suspects(trials: Trials) -> Iterator[Suspect]:
    hits = trials.account.hits
    scratch = sorted((i for i in scratch_accesses(trials.kernel) if hits[i]), key=lambda i: -hits[i])
    if scratch:
        waits = _waits_without(trials, set(scratch))
        needless = [index for index, wait in waits.items() if not wait.counters]
        free = frozenset([*scratch, *needless, *_copies(trials, scratch)])
        own = float(trials.account.row_cycles[list(free)].sum()) / trials.run.cycles
        yield Suspect(
            AdviceKind.SPILL,
            tuple(scratch),
            own + trials.cause_share(Cause.VMCNT, Cause.VMEM_QUEUE, Cause.BARRIER, Cause.DRAIN),
            Removal(waits, WhatIf(free=free)),
            lambda: _wording(trials, scratch),
        )


def _is_private_array(trials: Trials, scratch: list[int]) -> bool:
    """A spill's address is a constant."""
    hits = trials.account.hits
    computed = [index for index in scratch if (access := trials.code[index].access) and access.address]
    return bool(hits[computed].sum() > hits[scratch].sum() / 2)


def _copies(trials: Trials, scratch: list[int]) -> list[int]:
    """Before it spills to scratch, the allocator parks values in AGPRs and splits ranges with copies."""
    if _is_private_array(trials, scratch):
        return []
    return [
        index
        for index in trials.executed()
        if trials.account.hits[index] > 1
        and (instruction := trials.code[index]).opcode.startswith(("v_accvgpr_", "v_mov_b"))
        and instruction.operands[1].register >= V0
        and not instruction.modifiers
    ]


@dataclass(eq=False)
class _Load:
    number: int  # among the operations that stay
    number_as_written: int
    latest_wait: tuple[int, int] | None = None  # that covers it: the index, and the count that still would


def _waits_without(trials: Trials, scratch: set[int]) -> dict[int, Wait]:
    """The counts that the compiler would have written without these accesses.

    Each other load keeps the last wait that covers it before its data is used. A direct-to-LDS load is taken
    to be used at the first barrier or LDS read after a wait covers it.
    """
    code = trials.code
    counts = {index: Counter.VMCNT.capacity for index in trials.kernel.waits() if trials.account.hits[index]}
    path = trials.path
    if len(path) > 2 * _MOST_FOLLOWED:
        path = path[:_MOST_FOLLOWED] + path[-_MOST_FOLLOWED:]
    by_register: dict[int, _Load] = {}
    direct: list[_Load] = []
    issued = issued_as_written = 0

    def use(load: _Load) -> None:
        if load.latest_wait is not None:
            wait, count = load.latest_wait
            counts[wait] = min(counts[wait], count)

    for index in path:
        instruction, access = code[index], code[index].access
        if instruction.wait is not None:
            for load in (*by_register.values(), *direct):
                if issued_as_written - load.number_as_written >= instruction.wait[Counter.VMCNT]:
                    load.latest_wait = index, issued - load.number
            continue
        for register in by_register.keys() & (*instruction.reads, *instruction.writes):
            use(by_register.pop(register))
        if instruction.kind is Kind.BARRIER or (access and access.space is Space.LDS and access.reads):
            for load in direct:
                use(load)
            direct = [load for load in direct if load.latest_wait is None]
        if access is not None and Counter.VMCNT in access.increments:
            issued_as_written += 1
            if index not in scratch:
                issued += 1
                load = _Load(issued, issued_as_written)
                by_register |= dict.fromkeys(instruction.writes, load)
                direct += [load] * access.to_lds
    written = trials.kernel.waits()
    return {
        index: written[index].with_counts({Counter.VMCNT: count})
        for index, count in counts.items()
        if Counter.VMCNT in written[index].counters
    }


def _wording(trials: Trials, scratch: list[int]) -> Wording:
    kernel, subject, hits = trials.kernel, trials.subject, trials.account.hits
    accesses = {index: access for index in scratch if (access := trials.code[index].access)}
    reloads = sum(hits[index] for index, access in accesses.items() if access.reads)
    traffic = (
        f"A wave makes {hits[scratch].sum() - reloads:,.0f} stores to scratch and {reloads:,.0f} loads, "
        f"most at {trials.place(scratch)}"
    )
    if _is_private_array(trials, scratch):
        return Wording(
            "keep the private array in registers",
            f"{traffic}. Their addresses are computed, so this is a private array.",
            "Index it with constants, by unrolling the loops over it, or move it to LDS.",
        )
    slots = {
        access.offsets[0] // 4 + dword
        for access in accesses.values()
        for dword in range(access.size_bytes // 4)
    }
    spilled = max(len(slots), 1)
    most = subject.machine.vgprs_per_simd // -(-subject.launch.waves // 4)
    change = f"Keep at least {spilled} fewer values live: a smaller tile for each wave, or less unrolling."
    if kernel.vgprs + 8 <= most:
        change = (
            f"The kernel is held to {kernel.vgprs} VGPRs, where its workgroup could have {most}: lower "
            f"waves_per_eu, or state the launch bounds. Or k{change[1:]}"
        )
    if copies := _copies(trials, scratch):
        traffic += f", and {hits[copies].sum():,.0f} copies between registers at {trials.place(copies)}"
    return Wording("stop spilling", f"{spilled} VGPRs are spilled to scratch. {traffic}.", change)
