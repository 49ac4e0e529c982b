"""The shipped schedule families, and the way from a family's name and values to a kernel."""

from __future__ import annotations

from collections.abc import Mapping

from waitsim.base.errors import WaitsimError, suggest
from waitsim.models.attention import Attention
from waitsim.models.embedding import Embedding
from waitsim.models.gemm import Gemm
from waitsim.models.parameters import parse_values, spelling, values_of
from waitsim.models.reduction import Reduction
from waitsim.models.schedule import Schedule
from waitsim.models.source import KernelSource
from waitsim.sim.target.machine import Machine

FAMILIES: dict[str, type[Schedule]] = {
    family.NAME: family for family in (Gemm, Attention, Reduction, Embedding)
}


def hint(name: str) -> str:
    """The end of the error message for an unknown schedule name."""
    return "it writes no kernel, so use 'waitsim budget'" if name == "budget" else suggest(name, FAMILIES)


def find_family(name: str) -> type[Schedule]:
    if name.lower() not in FAMILIES:
        raise WaitsimError(f"unknown schedule '{name}'; {hint(name)}")
    return FAMILIES[name.lower()]


def choose(family: type[Schedule], given: Mapping[str, object], machine: Machine) -> Schedule:
    return family.create(parse_values(family, family.NAME, given), machine)


def build(schedule: Schedule, machine: Machine) -> KernelSource:
    """The schedule's kernel, with a remark that says how to make the same kernel again."""
    builder = schedule.build(machine)
    words = [f"{name}={spelling(value)}" for name, value in values_of(schedule).items() if value is not None]
    builder.remarks.append(f"Written by: waitsim emit {schedule.NAME} {' '.join(words)} --gpu {machine.arch}")
    return builder.source()
