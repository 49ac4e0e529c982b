"""The file format that machines and memory profiles share: numbers, each with its basis and source."""

from __future__ import annotations

import dataclasses
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath
from waitsim.base.formats import Document, FileFormat

_FORMAT = FileFormat("machine file or memory profile", "toml")
BASES = ("documented", "measured", "fitted", "assumed")


@dataclass(frozen=True)
class Provenance:
    basis: str = "assumed"
    source: str = ""

    @classmethod
    def of(cls, entry: Mapping[str, Any], where: str) -> Provenance:
        basis = str(entry.get("basis", "assumed")).strip().lower()
        if basis not in BASES:
            raise WaitsimError(f"unknown basis '{basis}' in {where}; {suggest(basis, BASES)}")
        return cls(basis, str(entry.get("source", "")))

    def to_toml(self) -> str:
        return f"basis = {quoted(self.basis)}, source = {quoted(self.source)}"


def number(low: float, high: float, meaning: str, is_optional: bool = False) -> Any:
    """A field that a file can set, with the range that it must lie in.

    A complete file may lack an optional one, as those of earlier releases do: see `Sourced.defaults`.
    """
    return field(metadata={"range": (low, high), "meaning": meaning, "is_optional": is_optional})


def retired(low: float, high: float, successor: str) -> Any:
    """A field that earlier releases used. Files may still set it, to no effect."""
    return field(
        default=0, metadata={"range": (low, high), "meaning": f"Retired, and without effect: {successor}"}
    )


@dataclass(frozen=True, kw_only=True)
class Sourced:
    WHAT: ClassVar[str]
    TEXT_KEYS: ClassVar[tuple[str, ...]]

    name: str
    provenance: Mapping[str, Provenance] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def number_fields(cls) -> dict[str, dataclasses.Field[Any]]:
        return {entry.name: entry for entry in dataclasses.fields(cls) if "range" in entry.metadata}

    def values(self) -> dict[str, int | float]:
        return {key: getattr(self, key) for key in self.number_fields()}

    def with_values(self, values: Mapping[str, Any], basis: str = "assumed", source: str = "") -> Self:
        checked: dict[str, Any] = {key: self.checked(key, value) for key, value in values.items()}
        provenance = {**self.provenance, **dict.fromkeys(checked, Provenance(basis, source))}
        return dataclasses.replace(self, provenance=provenance, **checked)

    @classmethod
    def checked(cls, key: str, value: object) -> int | float:
        fields = cls.number_fields()
        if key not in fields:
            raise WaitsimError(f"unknown key '{key}' for a {cls.WHAT}; {suggest(key, fields)}")
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise WaitsimError(f"{key} must be a number, not {value!r}")
        low, high = fields[key].metadata["range"]
        if not low <= value <= high:
            raise WaitsimError(f"{key} must be between {low:,} and {high:,}, not {value}")
        if fields[key].type != "int":
            return float(value)
        if value != math.floor(value):
            raise WaitsimError(f"{key} must be a whole number, not {value}")
        return int(value)

    def to_toml(self) -> str:
        """A complete file, which reads back as this object."""
        lines = [f"# A waitsim {self.WHAT}.", f"format_version = {_FORMAT.version}"]
        lines += [f"{key} = {quoted(getattr(self, key))}" for key in self.TEXT_KEYS]
        for key, declared in self.number_fields().items():
            origin = self.provenance.get(key, Provenance())
            lines += ["", f"# {declared.metadata['meaning']}"]
            lines.append(f"{key} = {{ value = {getattr(self, key)}, {origin.to_toml()} }}")
        return "\n".join(lines) + "\n"

    @classmethod
    def defaults(cls, values: Mapping[str, Any]) -> Self | None:
        """The shipped one that gives the optional fields to a file with these values."""
        return None

    @classmethod
    def from_table(cls, table: Mapping[str, Any], path: StrPath, parent: Self | None) -> Self:
        """As `from_document`, for content that is already parsed."""
        content = {key: entry for key, entry in table.items() if key != "format_version"}
        return cls.from_document(Document(path, "", content), parent)

    @classmethod
    def from_document(cls, document: Document, parent: Self | None) -> Self:
        """From a file's content. What it leaves out comes from `parent`, the one that it is `based_on`."""
        values: dict[str, Any] = {} if parent is None else vars(parent).copy()
        provenance = dict(values.pop("provenance", {}))
        values["name"] = Path(document.path).stem
        for key, entry in document.table.items():
            try:
                if key in cls.TEXT_KEYS:
                    if not isinstance(entry, str):
                        raise WaitsimError(f"{key} must be text in quotes")
                    values[key] = entry.strip() or values.get(key, "")
                elif key != "based_on":
                    known = [*cls.number_fields(), *cls.TEXT_KEYS, "format_version", "based_on"]
                    if key not in known:
                        raise WaitsimError(f"unknown key '{key}' for a {cls.WHAT}; {suggest(key, known)}")
                    value, provenance[key] = _entry(key, entry)
                    values[key] = cls.checked(key, value)
            except WaitsimError as error:
                raise document.error(error.cause, key) from None
        for key, declared in cls.number_fields().items():
            if declared.default is not dataclasses.MISSING:
                values.setdefault(key, declared.default)
                provenance.setdefault(key, Provenance("assumed", "retired"))
            elif key not in values and declared.metadata["is_optional"] and (donor := cls.defaults(values)):
                values[key], provenance[key] = getattr(donor, key), donor.provenance[key]
        required = [
            key for key, declared in cls.number_fields().items() if not declared.metadata.get("is_optional")
        ]
        if missing := [key for key in (*cls.TEXT_KEYS, *required) if key not in values]:
            listed = ", ".join(missing[:4]) + (", ..." if len(missing) > 4 else "")
            raise document.error(f'this {cls.WHAT} lacks {listed}; set each, or add based_on = "NAME"')
        return cls(provenance=provenance, **values)


def quoted(text: str) -> str:
    return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False).replace("\x7f", "\\u007f")


def _entry(key: str, entry: object) -> tuple[object, Provenance]:
    if not isinstance(entry, dict):
        return entry, Provenance()
    parts = ("value", "basis", "source")
    for part in entry:
        if part not in parts:
            raise WaitsimError(f"unknown key '{part}' in {key}; {suggest(part, parts)}")
    if "value" not in entry:
        raise WaitsimError(f"{key} has no value")
    return entry["value"], Provenance.of(entry, key)


def read_document(path: StrPath) -> Document:
    document = _FORMAT.read(path)
    if not document.table:
        raise document.error("the file is empty; `waitsim describe` writes one to start from")
    return document


def looks_like_file(name: StrPath) -> bool:
    return Path(name).is_file() or str(name).lower().endswith(".toml") or len(Path(name).parts) > 1
