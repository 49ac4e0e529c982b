"""Parses JSON and TOML as users save them, with one message for each way in which they break."""

from __future__ import annotations

import json
import re
import tomllib
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath

LARGEST = 2**63 - 1
_WHOLE = re.compile(r"\d{1,19}\.(0{0,2}|0{4,})", re.ASCII)  # 1.000 may be a thousand
_GROUPED = re.compile(r"[1-9]\d{0,2}([,' ]\d{3}){1,5}", re.ASCII)
_SCIENTIFIC = re.compile(r"(\d)\.?(\d{0,18})[eE]\+?(\d{1,2})", re.ASCII)
_HEX = re.compile(r"0[xX][0-9a-fA-F]{1,16}")


def parse_toml(text: str, path: StrPath) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r" \(at line (\d+), column \d+\)", str(error))
        cause = str(error).replace(place.group(0), "") if place else str(error)
        raise WaitsimError(f"not valid TOML: {cause}", path, int(place.group(1)) if place else None) from None
    except (RecursionError, ValueError):
        raise WaitsimError("not valid TOML: a value is too long or too deeply nested", path) from None


def parse_json_text(text: str, path: str, remedy: str) -> Any:
    text = text.rstrip()
    if not text:
        raise WaitsimError(f"the file is empty; {remedy}", path)
    try:
        return json.loads(text, object_pairs_hook=lambda pairs: _without_repeats(pairs, path))
    except json.JSONDecodeError as error:
        at_end = not re.search(r"[,\]}]", text[error.pos :]) or error.msg.startswith("Unterminated")
        if at_end and error.pos and error.msg != "Extra data":
            raise WaitsimError(f"the file is cut off; {remedy}", path, error.lineno) from None
        cause = f"not valid JSON at column {error.colno} ({error.msg}); {remedy}"
        raise WaitsimError(cause, path, error.lineno) from None
    except (RecursionError, ValueError):
        raise WaitsimError("not valid JSON: a value is too long or too deeply nested", path) from None


def _without_repeats(pairs: list[tuple[str, Any]], path: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise WaitsimError(f"the key {brief(key)} is given twice, with different values", path)
    return found


def brief(value: object) -> str:
    """A value from a file, short enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def whole(value: object) -> int | None:
    """A JSON value as a whole number from 0, however a tool re-saved it; None if it is not one."""
    if isinstance(value, str):
        return _whole_text(value.strip())
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if type(value) is int and 0 <= value <= LARGEST else None


def _whole_text(text: str) -> int | None:
    if text.isascii() and text.isdigit() and len(text) < 20:
        return whole(int(text))
    if _WHOLE.fullmatch(text):
        return whole(int(text.partition(".")[0]))
    if _GROUPED.fullmatch(text):
        return whole(int(re.sub(r"\D", "", text)))
    if _HEX.fullmatch(text):
        return whole(int(text, 16))
    if found := _SCIENTIFIC.fullmatch(text):  # only with every digit: a spreadsheet rounds long numbers
        first, rest, places = found.group(1), found.group(2), int(found.group(3))
        if len(rest) >= places and not rest[places:].strip("0"):
            return whole(int(first + rest[:places]))
    return None
