"""What the proof reports."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from waitsim.sim.ir.records import Wait
from waitsim.sim.ir.wait import counter_fields
from waitsim.sim.target.counters import COUNTERS, Counter


class Verdict(StrEnum):
    SAFE = "safe"
    UNSAFE = "unsafe"
    UNKNOWN = "unknown"


class Severity(StrEnum):
    HAZARD = "hazard"
    DOUBT = "doubt"
    WARNING = "warning"


class Problem(StrEnum):
    REGISTER_RAW = "register-raw"
    REGISTER_WAW = "register-waw"
    LDS_RAW = "lds-raw"
    LDS_WAR = "lds-war"
    LDS_WAW = "lds-waw"
    OUT_OF_RANGE = "lds-out-of-range"
    WAIT_STATE = "wait-state"
    DEADLOCK = "barrier-deadlock"
    UNFOLLOWED = "not-followed"  # an instruction, a branch or a loop that the proof cannot see past
    REPLICATED_STORE = "replicated-store"
    DS_THEN_DIRECT_LOAD = "ds-then-direct-load"
    FLAT_AS_GLOBAL = "flat-as-global"


@dataclass(frozen=True)
class Finding:
    """Indices count instructions; lines are the input's."""

    severity: Severity
    kind: Problem
    index: int  # the instruction that comes too early
    line: int
    message: str
    other_index: int | None = None  # the operation that it conflicts with
    other_line: int | None = None
    other_message: str | None = None
    waves: tuple[int, ...] = ()
    other_waves: tuple[int, ...] = ()
    register: str | None = None
    lds_bytes: tuple[int, int] | None = None  # the first and the last that both touch
    fix: str | None = None
    fix_index: int | None = None
    fix_line: int | None = None
    fix_count: tuple[Counter, int] = (Counter.VMCNT, 0)  # what the fix asks for


@dataclass(frozen=True)
class Limit:
    """How loose one counter of one wait can be, and why."""

    count: int
    reason: str


@dataclass(frozen=True)
@counter_fields(COUNTERS)
class WaitReport:
    index: int
    line: int
    written: Wait
    limits: dict[Counter, Limit] = field(hash=False)  # each with all other waits as written
    allowed: Wait  # `loosest`, but never tighter than written, and as written where the wait is kept
    kept: str | None  # why `allowed` stays tighter than `loosest`: it may order what the proof does not model
    later_index: int | None  # it could stand just before this instruction instead
    later_line: int | None

    def __post_init__(self) -> None:
        for counter in COUNTERS:
            object.__setattr__(self, str(counter), self.limits[counter])

    @property
    def loosest(self) -> Wait:
        return self.written.with_counts({counter: limit.count for counter, limit in self.limits.items()})

    @property
    def needless(self) -> bool:
        """Whether it can go altogether."""
        return not self.allowed.counters

    @property
    def reason(self) -> str:
        """One sentence about the counters that the wait names, or that it should name."""
        relevant = (*self.written.counters, *self.loosest.counters)
        named = {counter: limit for counter, limit in self.limits.items() if counter in relevant}
        if len({limit.reason for limit in named.values()}) > 1:
            return ". ".join(f"{counter}: {limit.reason}" for counter, limit in named.items())
        return next(iter(named.values())).reason if named else "it waits for nothing"


@dataclass(frozen=True)
class BarrierReport:
    index: int
    line: int
    needed: bool  # with all other barriers in place; also True where that could not be ruled out
    removable: bool  # one of a set that can all go together
    reason: str


@dataclass(frozen=True)
class Proof:
    hazards: tuple[Finding, ...]
    doubts: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    waits: dict[int, WaitReport]  # by instruction index
    barriers: dict[int, BarrierReport]  # empty unless asked for
    assumptions: tuple[str, ...]
    instructions: int  # how many can run, and so were checked

    @property
    def verdict(self) -> Verdict:
        return Verdict.UNSAFE if self.hazards else Verdict.UNKNOWN if self.doubts else Verdict.SAFE
