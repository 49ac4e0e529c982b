"""What the proof reports."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from waitsim.base.shapes import Dim3
from waitsim.sim.ir.records import Wait
from waitsim.sim.ir.wait import counter_fields
from waitsim.sim.launch.settled import show_shape
from waitsim.sim.target.counters import COUNTERS, Counter

_MOST_SHOWN = 8  # of a witness's values and branches, in words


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
    GUESSED_SHAPE = "guessed-shape"
    REPLICATED_STORE = "replicated-store"
    DS_THEN_DIRECT_LOAD = "ds-then-direct-load"
    FLAT_AS_GLOBAL = "flat-as-global"


@dataclass(frozen=True)
class Witness:
    """A run in which a hazard occurs. Its path does not depend on the inputs that are not listed."""

    workgroup: Dim3
    workgroup_id: Dim3
    arguments: tuple[tuple[int, int], ...]  # each dword's byte offset and value, besides those given
    data: tuple[tuple[str, int], ...]  # what else the path depends on, such as the load at some line
    is_scattered: bool  # vector loads give each address another, pseudo-random value
    # For the wave that comes too early, then for the other: the line of each branch taken, and how often.
    paths: tuple[tuple[int, tuple[tuple[int, int], ...]], ...]

    def __str__(self) -> str:
        flags = [f"--workgroup {show_shape(self.workgroup)}"]
        flags += [f"--arg {offset}={value}" for offset, value in self.arguments]
        inputs = [f"{' '.join(flags)} in workgroup {show_shape(self.workgroup_id, 0)}"]
        inputs += [f"{what} = {value}" for what, value in self.data[:_MOST_SHOWN]]
        inputs += [f"{len(self.data) - _MOST_SHOWN} more such values"] * (len(self.data) > _MOST_SHOWN)
        inputs += ["pseudo-random data where lanes load from different addresses"] * self.is_scattered
        paths = [f"wave {wave} {_show_path(taken)}" for wave, taken in self.paths]
        if len(self.paths) == 2 and self.paths[0][1] == self.paths[1][1]:
            paths = [f"{paths[0]}, like wave {self.paths[1][0]}"]
        return "; ".join((", ".join(inputs), *paths))

    def to_json(self) -> dict[str, Any]:
        return {
            "workgroup": list(self.workgroup),
            "workgroup_id": list(self.workgroup_id),
            "args": {str(offset): value for offset, value in self.arguments},
            "data": dict(self.data),
            "scattered_data": self.is_scattered,
            "paths": [
                {"wave": wave, "taken": [{"line": line, "times": times} for line, times in taken]}
                for wave, taken in self.paths
            ],
        }


def _show_path(taken: tuple[tuple[int, int], ...]) -> str:
    if not taken:
        return "takes no conditional branch"
    lines = [f"{line}{f' ({times} times)' * (times > 1)}" for line, times in taken[-_MOST_SHOWN:]]
    earlier = f"{len(taken) - _MOST_SHOWN} others and " * (len(taken) > _MOST_SHOWN)
    return f"branches at {earlier}line{'s' * (len(taken) > 1)} {', '.join(lines)}"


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
    needs_shape: bool = False  # a doubt that `--workgroup` would settle
    witness: Witness | None = None  # every hazard has one
    wait_states: int = 0  # that must lie between the two instructions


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
    kept: str | None  # why `allowed` stays tighter than `loosest`: a pair that is not known to be harmless
    later_index: int | None  # it could stand just before this instruction instead
    later_line: int | None
    allowed_without_global_sync: Wait = field(default_factory=Wait)  # `allowed` under --assume-no-global-sync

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
    has_guessed_tiles: bool = False  # it is about two-dimensional shapes, and not the launch's guess

    @property
    def verdict(self) -> Verdict:
        return Verdict.UNSAFE if self.hazards else Verdict.UNKNOWN if self.doubts else Verdict.SAFE
