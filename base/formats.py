"""Loads waitsim's versioned files: syntax, version, keys and types, with errors that name a line."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from waitsim.base.documents import brief, parse_json_text, parse_toml, whole
from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import StrPath, decode, read_bytes


class KeyType(NamedTuple):
    """What the value of a key must be."""

    type: Any  # as `msgspec.convert` takes it
    expected: str  # completes "KEY must be ..."
    normalise: Callable[[Any], Any] = lambda value: value  # runs first, and may raise a WaitsimError


TEXT = KeyType(str, "text in quotes")


@dataclass(frozen=True)
class FileFormat:
    """JSON files must state their version. TOML files, which are written by hand, may leave it out."""

    name: str
    syntax: Literal["toml", "json"]
    remedy: str = ""  # for a JSON file that cannot be read at all
    version: int = 1

    def read(self, path: StrPath) -> Document:
        try:
            data = read_bytes(path)
        except WaitsimError as error:
            raise type(error)("; ".join(filter(None, (error.cause, self.remedy))), path) from None
        return self.parse(data, path)

    def parse(self, data: bytes, path: StrPath) -> Document:
        text = decode(data, path)
        if self.syntax == "toml":
            table = parse_toml(text, path)
            version = table.pop("format_version", self.version)
        else:
            table = parse_json_text(text, str(path), self.remedy)
            if not isinstance(table, dict) or (version := table.pop("format_version", None)) is None:
                cause = (
                    f'this has no format_version, and a {self.name} needs "format_version": {self.version}'
                )
                raise WaitsimError(f"{cause}; {self.remedy}", path)
            version = whole(version) or version
        document = Document(path, text, table)
        if version != self.version or (self.syntax == "json" and isinstance(version, bool)):
            remedy = "upgrade waitsim" if type(version) is int else "write it as a number without quotes"
            cause = f"format_version is {brief(version)}, and this waitsim reads {self.version}; {remedy}"
            raise document.error(cause, "format_version")
        return document


@dataclass(frozen=True)
class Document:
    path: StrPath
    text: str
    table: dict[str, Any]  # without format_version

    def error(self, cause: str, *keys: str) -> WaitsimError:
        """An error at the line of a key, given after those of the tables that hold it."""
        position, line = 0, None
        for key in keys:
            name = re.escape(key)
            pattern = re.compile(rf"""(?m)(?:^[ \t]*\[*|[{{,.])[ \t]*["']?{name}["']?[ \t]*[=:\].]""")
            if found := pattern.search(self.text, position):
                position, line = found.end() - 1, self.text.count("\n", 0, found.end()) + 1
        return WaitsimError(cause, self.path, line)

    def convert(self, types: Mapping[str, KeyType], table: Mapping[str, Any], *under: str) -> dict[str, Any]:
        """The checked values of `table`, which lies `under` these keys. A null counts as left out."""
        values = {}
        for key, value in table.items():
            if key not in types:
                hint = suggest(key, [*types, *(() if under else ["format_version"])])
                raise self.error(f"unknown key {brief(key)}; {hint}", *under, key)
            if value is not None:
                values[key] = self.value(types[key], value, *under, key)
        return values

    def value(self, kind: KeyType, value: object, *keys: str) -> Any:
        import msgspec  # here, since most commands read only the shipped machines

        try:
            return msgspec.convert(kind.normalise(value), kind.type)
        except (msgspec.ValidationError, UnicodeError):
            raise self.error(f"{keys[-1]} must be {kind.expected}, not {brief(value)}", *keys) from None
        except WaitsimError as error:
            raise self.error(str(error), *keys) from None
