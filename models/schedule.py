"""What every schedule family's parameters have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from waitsim.models.builder import ScheduleBuilder
from waitsim.models.parameters import ParameterValue, parameter, spelling
from waitsim.models.source import WAITS, Waits
from waitsim.sim.target.machine import Machine


@dataclass(frozen=True)
class TimedPoint:
    """A simulated point of a sweep."""

    parameters: Mapping[str, ParameterValue]
    gpu: str
    arch: str
    launch_us: float


@dataclass(frozen=True, kw_only=True)
class Schedule(ABC):
    """One point of a family. The fields are its parameters, and each has a default."""

    NAME: ClassVar[str]
    SUMMARY: ClassVar[str]
    PROBLEM: ClassVar[tuple[str, ...]]  # the parameters that change the work, not how it is done

    waits: Waits = parameter(
        Waits.COUNTED, WAITS, "drain every counter, or loosen each as far as is proved safe"
    )

    @classmethod
    def create(cls, values: Mapping[str, Any], machine: Machine) -> Schedule:
        return cls(**values)

    @abstractmethod
    def build(self, machine: Machine) -> ScheduleBuilder: ...

    @classmethod
    def findings(cls, timings: Sequence[TimedPoint]) -> list[str]:
        """Sentences that answer the family's question from a sweep's points."""
        return []


def contrasts(timings: Sequence[TimedPoint], *apart: str) -> list[tuple[str, list[TimedPoint]]]:
    """Groups of points that differ only in the parameters `apart`, each with a label."""
    groups: dict[tuple[object, ...], list[TimedPoint]] = {}
    for timing in timings:
        shared = tuple(item for item in timing.parameters.items() if item[0] not in apart)
        groups.setdefault((timing.gpu, shared), []).append(timing)
    varied = [
        name
        for name in (timings[0].parameters if timings else ())
        if name not in (*apart, "gpu") and len({timing.parameters[name] for timing in timings}) > 1
    ]
    return [
        (
            " ".join([group[0].gpu, *(f"{name}={spelling(group[0].parameters[name])}" for name in varied)]),
            group,
        )
        for group in groups.values()
    ]
