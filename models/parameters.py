"""Named parameters: declared as dataclass fields, read from a command line's words or from Python values."""

from __future__ import annotations

import dataclasses
import operator
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Protocol, TypeVar

from waitsim.base.errors import WaitsimError, suggest

T = TypeVar("T")
ParameterValue = int | float | str | bool | None


class Domain(Protocol):
    def parse(self, given: object) -> Any:
        """The value that `given` spells. A ValueError's message completes "NAME=VALUE ..."."""

    def __str__(self) -> str:
        """The accepted values, for help."""


@dataclass(frozen=True)
class IntRange:
    least: int
    most: int
    power_of_two: bool = False

    def parse(self, given: Any) -> int:
        try:
            value = int(given) if isinstance(given, str) else operator.index(given)
        except (TypeError, ValueError):
            raise ValueError("is not a whole number") from None
        if not self.least <= value <= self.most or (self.power_of_two and value & (value - 1)):
            kind = "a power of two " if self.power_of_two else ""
            raise ValueError(f"must be {kind}from {self.least} to {self.most}")
        return value

    def __str__(self) -> str:
        return f"{self.least},{2 * self.least}..{self.most}" if self.power_of_two else "N"


@dataclass(frozen=True)
class RealRange:
    least: float
    most: float

    def parse(self, given: Any) -> float:
        try:
            value = float(given)
        except (TypeError, ValueError):
            raise ValueError("is not a number") from None
        if not self.least <= value <= self.most:
            raise ValueError(f"must be from {self.least} to {self.most}")
        return value

    def __str__(self) -> str:
        return "X"


class Switch:
    def parse(self, given: object) -> bool:
        word = str(given).lower()
        if word not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
            raise ValueError("must be on or off")
        return word in ("on", "true", "yes", "1")

    def __str__(self) -> str:
        return "on|off"


@dataclass(frozen=True)
class Choice:
    among: Iterable[StrEnum]
    aliases: Mapping[str, str] = field(default_factory=dict)

    def parse(self, given: object) -> StrEnum:
        word = str(given).lower().replace("-", "_")
        by_value = {choice.value: choice for choice in self.among}
        word = self.aliases.get(word, word)
        if word not in by_value:
            raise ValueError(f"is not known; {suggest(word, by_value)}")
        return by_value[word]

    def __str__(self) -> str:
        return "|".join(self.among)


@dataclass(frozen=True)
class Extents:
    """Sizes joined by x, such as a tile's."""

    names: str  # a letter for each
    most: int = 4096

    def parse(self, given: object) -> tuple[int, ...]:
        parts = given if isinstance(given, tuple | list) else re.split("[xX\u00d7]", str(given))
        try:
            if len(parts) == len(self.names):
                return tuple(IntRange(1, self.most).parse(part) for part in parts)
        except ValueError:
            pass
        raise ValueError(f"must be {self}, each from 1 to {self.most}")

    def __str__(self) -> str:
        return "x".join(self.names)


@dataclass(frozen=True)
class OrAuto:
    """Another domain, or None for a value that follows from the others."""

    domain: Domain

    def parse(self, given: object) -> Any:
        return None if str(given).lower() in ("auto", "none") else self.domain.parse(given)

    def __str__(self) -> str:
        return str(self.domain)


def parameter(default: T, domain: Domain, meaning: str) -> T:
    """A field of a parameter class. A default of None reads `auto`."""
    domain = OrAuto(domain) if default is None else domain
    return field(default=default, metadata={"domain": domain, "meaning": meaning})


def checked(name: str, domain: Domain, given: object) -> Any:
    try:
        return domain.parse(given.strip() if isinstance(given, str) else given)
    except ValueError as error:
        raise WaitsimError(f"{name}={spelling(given)} {error}") from None


def find_name(word: str, names: Iterable[str]) -> str | None:
    """The name that `word` spells, whatever its case, hyphens and underscores."""
    folded = re.sub("[-_]", "", word.lower())
    return next((name for name in names if name.replace("_", "") == folded), None)


def domains(kind: type[Any]) -> dict[str, Domain]:
    return {field.name: field.metadata["domain"] for field in dataclasses.fields(kind)}


def unknown_name(word: str, owner: str, known: Iterable[str], also: Iterable[str] = ()) -> WaitsimError:
    known = list(known)
    hint = suggest(word, [*known, *also])
    hint = f"; {hint}" if hint.endswith("?") else "."
    return WaitsimError(f"{owner} has no parameter '{word}'{hint} It takes {', '.join(known)}")


def parse_values(kind: type[Any], owner: str, given: Mapping[str, object]) -> dict[str, Any]:
    """`given` as keyword arguments for the parameter class `kind`."""
    fields = domains(kind)
    values: dict[str, Any] = {}
    for word, value in given.items():
        name = find_name(word, fields)
        if name is None:
            raise unknown_name(word, owner, fields)
        if name in values:
            raise WaitsimError(f"'{name}' is given twice")
        values[name] = checked(name, fields[name], value)
    return values


def plain(value: object) -> ParameterValue:
    """A parameter's value as JSON and tables hold it."""
    if isinstance(value, tuple | list):
        return "x".join(map(str, value))
    if value is None or isinstance(value, bool | int | float):
        return value
    return str(value)


def values_of(parameters: Any) -> dict[str, ParameterValue]:
    return {name: plain(getattr(parameters, name)) for name in domains(type(parameters))}


def spelling(value: object) -> str:
    """A parameter's value as a command line spells it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return "auto" if value is None else str(plain(value))


def describe(kind: type[Any]) -> list[tuple[str, str, str]]:
    """For each parameter: `name=default`, its values and its meaning."""
    return [
        (f"{field.name}={spelling(field.default)}", str(field.metadata["domain"]), field.metadata["meaning"])
        for field in dataclasses.fields(kind)
    ]
