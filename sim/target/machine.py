"""A GPU as the model sees it. The shipped ones are the TOML files in `gpus/`."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, cast

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.base.formats import Document
from waitsim.sim.target.levels import HBM, L1, L2, MALL, Level, with_added
from waitsim.sim.target.sourced import Sourced, looks_like_file, number, read_document, retired
from waitsim.sim.target.tables import FORMATS, TableRow, toml_lines, with_rows

SIMDS = 4
TURN_CYCLES = 4  # each SIMD gets one issue turn in this many cycles
DEFAULT_MACHINES = {"gfx90a": "mi250x", "gfx942": "mi300x", "gfx950": "mi355x"}
_FOLDER = Path(__file__).parent / "gpus"
_CYCLES = (0, 1_000_000)


def _optional(low: float, high: float, meaning: str) -> Any:
    return number(low, high, meaning, is_optional=True)


@dataclass(frozen=True, kw_only=True)
class Machine(Sourced):
    WHAT = "machine file"
    TEXT_KEYS = ("name", "arch")

    arch: str
    cus: int = number(1, 100_000, "Compute units that one launch can use.")
    clock_mhz: float = number(1, 100_000, "Peak shader clock. Latencies beyond the L2 are in cycles of it.")
    hbm_gb_per_s: float = number(1, 1e9, "Peak HBM bandwidth of the whole GPU.")

    waves_per_simd: int = number(1, 64, "Wave slots.")
    vgprs_per_simd: int = number(8, 65536, "Vector registers for each lane, AGPRs included.")
    wave_launch_cycles: int = number(*_CYCLES, "From a wave's begin to its first instruction.")
    workgroup_launch_cycles: int = number(*_CYCLES, "Between the starts of two workgroups on one CU.")
    branch_cycles: int = number(4, 1_000_000, "From a taken branch to the next issue.")
    barrier_cycles: int = number(*_CYCLES, "From the last wave's arrival at a barrier to the release.")
    valu_to_memory_cycles: int = number(
        *_CYCLES, "After a VALU instruction, before a wave's LDS or VMEM one."
    )
    valu_to_scalar_cycles: int = number(*_CYCLES, "From a VALU write of an SGPR to the next scalar issue.")
    scalar_hit_cycles: int = number(*_CYCLES, "Latency of a scalar load that hits the scalar cache.")
    scalar_cold_cycles: int = number(*_CYCLES, "Latency of a CU's first read of a line of kernel arguments.")

    lds_bytes: int = number(1, 2**24, "LDS of one CU, and the most that a workgroup can have.")
    lds_granule_bytes: int = number(1, 2**24, "The unit that LDS is allocated in.")
    lds_banks: int = number(32, 64, "32 or 64 banks of 4 bytes. It selects the rows of lds_phases too.")
    lds_port_bytes_per_cycle: int = number(1, 4096, "What the LDS returns to one pair of SIMDs.")
    lds_queue_entries: int = number(1, 4096, "LDS instructions that a pair of SIMDs can have waiting.")
    lds_latency_cycles: int = number(
        *_CYCLES, "Latency of an LDS instruction, without its time in the banks."
    )

    line_bytes: int = number(16, 4096, "Cache line.")
    l1_bytes: int = number(0, 2**30, "Vector L1 cache of one CU.")
    l2_bytes_per_cu: int = number(0, 2**30, "One CU's share of its L2.")
    l1_bytes_per_cycle: int = number(1, 4096, "What the address unit and L1 move for all four SIMDs.")
    l2_bytes_per_cycle: float = number(0.01, 4096, "What the L2 delivers to one CU while all are busy.")
    l1_latency_cycles: int = number(*_CYCLES, "Latency of a load that hits the L1.")
    store_latency_cycles: int = number(*_CYCLES, "Until the L2 acknowledges a store.")
    vmem_queue_entries: int = number(1, 4096, "Instructions that can wait for the address unit.")
    vmem_queue_by_rank: int = _optional(
        0, 1, "1 if a full one next takes the oldest wave, 0 if the first to come."
    )
    lds_queue_by_rank: int = _optional(0, 1, "The same for the LDS's queues.")
    vmem_pool_bytes: int = number(1, 2**30, "Bytes that the L1 can have in flight.")
    l1_sets: int = _optional(1, 1024, "Sets of the L1.")
    l1_set_span_bytes: int = _optional(
        16, 2**20, "Lines a multiple of this apart fall into one set of the L1."
    )
    l2_dirty_share: float = _optional(
        0, 1, "The part of the L2 that can hold stores back until the launch ends."
    )
    l2_conflict_cycles: int = _optional(*_CYCLES, "What a load waits more if all its lines are in one set.")
    l2_flush_cycles: int = _optional(*_CYCLES, "How long one write-back or invalidate holds an L2.")

    xcds: int = _optional(1, 1024, "Dies with an L2 of their own. Workgroups go to them in turn.")
    mall_bytes: int = _optional(0, 2**40, "The last-level cache of the whole GPU; 0 if there is none.")
    fabric_write_share: float = _optional(0.01, 100, "Bandwidth out of the L2s, over that into them.")
    atomic_gb_per_s: float = _optional(1, 1e9, "Throughput of global atomics, counting 64 bytes a request.")
    hbm_efficiency: float = _optional(
        0.01, 1, "The part of the bandwidth beyond the L2 that MALL misses get."
    )
    hbm_streaming_gain: float = _optional(0.1, 10, "How many times as much nt accesses get.")
    hbm_scatter_cost: float = _optional(
        0, 100, "What a line with no neighbour costs HBM more, as a multiple."
    )
    hbm_latency_cycles: int = _optional(
        *_CYCLES, "What HBM adds to the latency of a line that misses the MALL."
    )
    hbm_tail_cycles: int = _optional(*_CYCLES, "What the slowest of many lines from HBM adds to that.")
    hbm_burst_cycles: int = number(
        *_CYCLES, "The unused time beyond the L2 that a CU can save up for a burst."
    )
    loaded_latency_growth: float = number(0, 100, "What full load adds to a level's latency, as a multiple.")
    l2_growth_factor: float = _optional(0, 100, "How many times as much it adds at the L2.")
    latency_spread: float = number(0, 1, "How much latency varies from trip to trip, relative to its mean.")
    in_step_share: float = _optional(0, 1, "The part of a miss that the line's other users wait for too.")

    launch_overhead_us: float = _optional(0, 1e6, "What a profiler's kernel time has beyond the waves' own.")
    instruction_miss_cycles: int = _optional(
        *_CYCLES, "How long a cold launch's first waves wait for their code."
    )
    power_watts: float = _optional(1, 1e9, "The power limit. The clock falls until a kernel stays within it.")
    idle_watts: float = _optional(0, 1e9, "Drawn whatever runs.")
    memory_watts: float = _optional(0, 1e9, "Drawn beyond the L2, at full bandwidth.")
    matrix_watts: float = _optional(
        0, 1e6, "Drawn by one CU's matrix pipes, always busy at 2 GHz on random data."
    )
    valu_watts: float = _optional(0, 1e6, "The same for its VALUs.")
    lds_watts: float = _optional(0, 1e6, "The same for its LDS banks, without conflicts.")
    l2_watts: float = _optional(
        0, 1e6, "The same for moving 64 bytes a cycle from the L2 to registers or LDS."
    )
    cu_power_scale: float = _optional(0, 1e6, "Multiplies those four, for this chip's process and voltage.")
    power_exponent: float = _optional(1, 10, "A CU's power goes with this power of the clock.")

    l2_retained_bytes: int = retired(
        0, 2**30, "the L2 starts empty, and a warm launch's data is in the MALL."
    )
    l2_warming_cycles: int = retired(*_CYCLES, "see in_step_share.")

    tables: tuple[TableRow, ...] = field(default=(), repr=False)

    def table(self, name: str) -> dict[str, Mapping[str, Any]]:
        """The cells of each row of one of `tables.FORMATS`."""
        return {row.key: row.cells for row in self.tables if row.table == name}

    @classmethod
    def defaults(cls, values: Mapping[str, Any]) -> Self:
        # An unknown arch is reported once the whole file is read.
        return cast(Self, _shipped(DEFAULT_MACHINES.get(str(values.get("arch")), "mi300x")))

    @classmethod
    def from_document(cls, document: Document, parent: Self | None) -> Self:
        values = dict(document.table)
        tables = {name: values.pop(name) for name in FORMATS if name in values}
        if isinstance(values.get("arch"), str):
            values["arch"] = values["arch"].lower()
        machine = super().from_document(dataclasses.replace(document, table=values), parent)
        if machine.arch not in DEFAULT_MACHINES:
            cause = f"unknown arch '{machine.arch}'; {suggest(machine.arch, DEFAULT_MACHINES)}"
            raise document.error(cause, "arch")
        if machine.lds_banks not in (32, 64):
            raise document.error("lds_banks must be 32 or 64", "lds_banks")
        inherited = parent.tables if parent else ()
        # Costs go with the instruction set, so a user's file takes them from a shipped GPU of its own arch.
        if Path(document.path).parent != _FOLDER and (parent is None or parent.arch != machine.arch):
            inherited = _shipped(DEFAULT_MACHINES[machine.arch]).tables
        machine = dataclasses.replace(machine, tables=with_rows(inherited, tables, document))
        machine.levels()  # raises for a row that does not fit the chain
        return machine

    def to_toml(self) -> str:
        return super().to_toml() + "".join(f"{line}\n" for line in toml_lines(self.tables))

    def levels(self) -> tuple[Level, ...]:
        """From the CU outwards. A memory profile completes the speeds of the built-in ones."""
        cus = self.cus / self.xcds
        built_in = (
            Level(L1, self.cus, self.l1_bytes, shader_clock=True, is_before_l2=True),
            Level(
                L2, self.xcds, self.l2_bytes_per_cu * cus, 0, self.l2_bytes_per_cycle * cus, shader_clock=True
            ),
            Level(MALL, 1, self.mall_bytes, keeps_data=True),
            Level(HBM, 1, latency_cycles=self.hbm_latency_cycles),
        )
        return with_added(built_in, (row for row in self.tables if row.table == "levels"), self.cus)

    @property
    def hbm_bytes_per_cu_cycle(self) -> float:
        return self.hbm_gb_per_s * 1000 / self.clock_mhz / self.cus


def machine_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.toml"))


def load_machine(gpu: StrPath | Machine) -> Machine:
    """A machine by product name, by target, or from a file."""
    if isinstance(gpu, Machine):
        return gpu
    name = re.sub(r"^(amd)?(instinct)?|:.*", "", re.sub(r"[\s_-]", "", str(gpu).lower()))
    name = DEFAULT_MACHINES.get(name, name)
    if name in machine_names():
        return _shipped(name)
    if looks_like_file(gpu):
        return _read(gpu)
    choices = [*machine_names(), *DEFAULT_MACHINES]
    if re.fullmatch(r"gfx(1\d{3}|[6-8]\d\d|90[0-9c])", name):
        raise WaitsimError(f"{name} is not CDNA 2, 3 or 4; waitsim models {', '.join(DEFAULT_MACHINES)}")
    raise WaitsimError(f"unknown GPU '{gpu}'; {suggest(name, choices)}")


@functools.cache
def _shipped(name: str) -> Machine:
    return _read(_FOLDER / f"{name}.toml")


def _read(path: StrPath) -> Machine:
    document, parent = read_document(path), None
    if "based_on" in document.table:
        name = str(document.table["based_on"]).strip().lower()
        name = DEFAULT_MACHINES.get(name, name)
        if name not in machine_names():
            cause = f"based_on names no shipped GPU; {suggest(name, machine_names())}"
            raise document.error(cause, "based_on")
        parent = _shipped(name)
    return Machine.from_document(document, parent)
