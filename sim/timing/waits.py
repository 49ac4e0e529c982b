"""What is known of one wait instruction after a run."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from waitsim.sim.ir.records import Kernel, Wait
from waitsim.sim.ir.wait import counter_fields
from waitsim.sim.target.counters import COUNTERS, Counter
from waitsim.sim.timing.account import Account

# Counts are attributes, JSON keys and frame columns under their counter's name, as in `loosest_vmcnt`.
_COUNTS = {
    field: {f"{prefix}{counter}": counter for counter in COUNTERS}
    for field, prefix in (("written", ""), ("loosest", "loosest_"), ("counted", "counted_"))
}
STALL_KEYS = ("line", *_COUNTS["written"], "stall_cycles", "hits", "source", "held_by")
ADVICE_KEYS = (
    *STALL_KEYS, *_COUNTS["loosest"], "reason", "kept", "gain_cycles", *_COUNTS["counted"], "gain_percent",
)  # fmt: skip


@dataclass(frozen=True)
class Holder:
    """An operation that was the last to complete of those that a wait covers."""

    line: int
    text: str
    source: str | None
    cycles: float


@dataclass(frozen=True)
@counter_fields(name for names in _COUNTS.values() for name in names)
class WaitRecord:
    """Cycles and hits are means for one wave. `analyze` fills in the fields from `loosest` on."""

    index: int
    line: int
    written: Wait
    stall_cycles: float
    hits: float
    source: str | None
    held_by: list[Holder]  # the longest first
    held_on: Counter | None  # the counter of the first of `held_by`
    loosest: Wait | None = None  # with all other waits as written
    reason: str | None = None  # why it can be no looser
    kept: str | None = None  # why it must stay tighter all the same
    gain_cycles: float | None = None  # of a wave's life, from loosening it alone; None if not simulated
    counted: Wait | None = None  # in the counted variant, where the other waits change too
    gain_percent: float | None = None  # as `gain_cycles`, but of the time

    def __post_init__(self) -> None:
        for field, counters in _COUNTS.items():
            wait = getattr(self, field)
            for name, counter in counters.items():
                object.__setattr__(self, name, None if wait is None else wait[counter])

    def to_json(self) -> dict[str, Any]:
        values = {key: getattr(self, key) for key in (STALL_KEYS if self.loosest is None else ADVICE_KEYS)}
        return values | {"held_by": [asdict(holder) for holder in self.held_by]}


def wait_records(kernel: Kernel, account: Account) -> dict[int, WaitRecord]:
    """By instruction index."""
    code, records = kernel.instructions, {}
    for index, wait in kernel.waits().items():
        held_by = account.held_by.get(index, {})
        access = next((code[holder].access for holder in held_by), None)
        records[index] = WaitRecord(
            index,
            code[index].line,
            wait,
            float(account.stall_cycles[index]),
            float(account.hits[index]),
            kernel.source_of(index),
            [Holder(code[i].line, code[i].text, kernel.source_of(i), n) for i, n in held_by.items()],
            next(iter(access.increments), None) if access else None,
        )
    return records
