"""Reads a sweep's `NAME=V1,V2,...` into axes, and applies those that change the machine."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, cast

from waitsim.base import limits
from waitsim.base.errors import WaitsimError
from waitsim.models.parameters import Domain, Extents, IntRange, checked, find_name, unknown_name
from waitsim.sim.launch.options import Options
from waitsim.sim.target.machine import Machine, load_machine
from waitsim.sim.target.profile import Profile, load_profile

# Axis: the keys of a machine or profile that it sets. A row's own `lds_bytes` is the kernel's.
MACHINE_AXES = {("cu_lds_bytes" if key == "lds_bytes" else key): (key,) for key in Machine.number_fields()}
PROFILE_AXES = {
    "latency": ("hit_latency_cycles", "miss_latency_cycles"),
    "bandwidth": ("bandwidth_share",),
    **{key: (key,) for key in Profile.number_fields()},
}
LAUNCH_AXES = ("gpu", "memory", "workgroups_per_cu")
COMMON_AXES = (*LAUNCH_AXES, *PROFILE_AXES, *MACHINE_AXES)


def _listed(name: str, given: object, domain: Domain | None) -> list[Any]:
    if isinstance(given, str):
        return [value for word in given.split(",") if word.strip() for value in _spanned(name, word.strip())]
    if not isinstance(given, Iterable) or isinstance(given, Mapping):
        return [given]
    values = list(itertools.islice(given, limits.current().max_points + 1))
    one_shape = isinstance(domain, Extents) and all(isinstance(value, int) for value in values)
    return [tuple(values)] if one_shape else values


def _spanned(name: str, word: str) -> Iterable[object]:
    """`2..5` is 2, 3, 4 and 5."""
    span = re.fullmatch(r"([0-9]{1,12})\.\.([0-9]{1,12})", word)
    if not span:
        return [word]
    if int(span[1]) > int(span[2]):
        raise WaitsimError(f"{name}={word} runs backwards")
    limits.enforce("max_points", int(span[2]) - int(span[1]) + 1)
    return range(int(span[1]), int(span[2]) + 1)


def _number(name: str, given: Any) -> int | float:
    kind: type[Machine | Profile] = Machine if name in MACHINE_AXES else Profile
    try:
        value = float(given)
    except (TypeError, ValueError):
        raise WaitsimError(f"{name}={given} is not a number") from None
    return kind.checked((MACHINE_AXES | PROFILE_AXES)[name][0], value)


def _common(name: str, given: Any) -> Any:
    if name == "workgroups_per_cu":
        return checked(name, IntRange(1, 1024), given)
    if name == "gpu":
        load_machine(given)
    elif name == "memory":
        load_profile(given, "gfx942")
    return str(given) if name in LAUNCH_AXES else _number(name, given)


def read_axes(
    given: Mapping[str, object], own: Mapping[str, Domain | None], owner: str
) -> dict[str, list[Any]]:
    """Each axis's values, checked and without repeats. An axis of `own` with no domain takes anything."""
    axes: dict[str, list[Any]] = {}
    for word, listed in given.items():
        name = find_name(word, [*own, *COMMON_AXES])
        if name is None:
            raise unknown_name(word, owner, [*own, *LAUNCH_AXES, "latency", "bandwidth"], COMMON_AXES)
        if name in axes:
            raise WaitsimError(f"'{name}' is given twice")
        domain = own.get(name)
        values = [
            _common(name, value) if name not in own else checked(name, domain, value) if domain else value
            for value in _listed(name, listed, domain)
        ]
        if not values:
            raise WaitsimError(f"'{name}' has no values")
        axes[name] = list({repr(value): value for value in values}.values())
    return axes


def points(axes: Mapping[str, list[Any]], copies: int = 1) -> Iterator[dict[str, Any]]:
    limits.enforce("max_points", copies * math.prod(map(len, axes.values())))
    return (dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values()))


def launch_options(point: Mapping[str, Any], options: Options) -> Options:
    return cast(Options, {**options, **{name: point[name] for name in LAUNCH_AXES if name in point}})


def _changes(point: Mapping[str, Any], axes: Mapping[str, tuple[str, ...]]) -> dict[str, Any]:
    return {key: point[name] for name, keys in axes.items() if name in point for key in keys}


def tuned_machine(machine: Machine, point: Mapping[str, Any]) -> Machine:
    changes = _changes(point, MACHINE_AXES)
    if changes.get("lds_banks", 32) not in (32, 64):
        raise WaitsimError("lds_banks must be 32 or 64")
    return machine.with_values(changes) if changes else machine


def tuned_profile(profile: Profile, point: Mapping[str, Any]) -> Profile:
    changes = _changes(point, PROFILE_AXES)
    return profile.with_values(changes) if changes else profile
