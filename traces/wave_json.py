"""Parses a wave's JSON without making a Python object of each number.

A pattern checks the records' syntax, a batch at a time, and NumPy converts them; `json` parses what is left.
Whatever the pattern does not accept goes to `json` whole, which either reads it or finds the fault.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.documents import brief, whole
from waitsim.base.errors import WaitsimError
from waitsim.base.files import encoding_of
from waitsim.traces.documents import AGAIN, parse_json, text_of

Records = NDArray[np.int64]  # a line for each instruction: time, category, stall, duration, row
ByteRange = tuple[int, int]

_FIELDS = 5
_BATCH = 8192
_REMEDY = f"{AGAIN}; or delete this file to go on without its wave"
_SPACE = rb"[ \t\r\n]*+"
_NUMBER = rb"(?!0[0-9])[0-9]{1,18}+"


def _batch_pattern(space: bytes) -> re.Pattern[bytes]:
    record = _SPACE + rb"\[" + b",".join([space + _NUMBER + space] * _FIELDS) + rb"\]" + space
    return re.compile(rb"%s(?:,%s){0,%d}%s([,\]])" % (record, record, _BATCH - 1, _SPACE))


_COMPACT, _SPACED = _batch_pattern(b""), _batch_pattern(_SPACE)
_INSTRUCTIONS = re.compile(rb'"instructions"\s*:\s*\[')
_UNUSED = re.compile(rb'("(?:timeline|waitcnt)"\s*:\s*)(\[[-0-9 \t\r\n,\[\]]*\])')
_BRACKETS_TO_SPACES = bytes.maketrans(b"[]", b"  ")
_PLACEHOLDER = "(records)"


def parse_wave(data: bytes, path: str) -> tuple[dict[str, Any], Iterable[Records]]:
    """The document, which has a "wave" table, and that wave's records in batches, none of them empty."""
    if not encoding_of(data[:400]).startswith("utf-8"):
        data = text_of(data, path).encode()
    if data[:64].lstrip().startswith(b"{") and b"}" not in data[-4096:] and data[-4096:].strip(b" \t\r\n\0"):
        raise WaitsimError(f"the file is cut off; {_REMEDY}", path, data.count(b"\n") + 1)
    return _parse_quickly(data, path) or _parse_slowly(data, path)


def _parse_quickly(data: bytes, path: str) -> tuple[dict[str, Any], Iterator[Records]] | None:
    key = _INSTRUCTIONS.search(data)
    spans = _record_spans(data, key.end()) if key else None
    if key is None or spans is None:
        return None
    rest = b'%s"%s"%s' % (data[: key.end() - 1], _PLACEHOLDER.encode(), data[spans[-1][1] + 1 :])
    try:
        document = parse_json(_UNUSED.sub(_emptied, rest), path)
        if document["wave"]["instructions"] != _PLACEHOLDER:
            return None
    except (WaitsimError, KeyError, TypeError):
        return None
    return document, (_converted(data[start:end]) for start, end in spans)


def _record_spans(data: bytes, position: int) -> list[ByteRange] | None:
    """Batches that cover the array which opens just before `position`; None unless all of it is regular."""
    spans = []
    while batch := _COMPACT.match(data, position) or _SPACED.match(data, position):
        spans.append((position, batch.start(1)))
        if batch.group(1) == b"]":
            return spans
        position = batch.end()
    return None


def _emptied(found: re.Match[bytes]) -> bytes:
    """The decoder's wave states and its own replay of the waits: a third of a file, and of no use here."""
    key, array = found.groups()
    return key + b"[]" if array.count(b"[") == array.count(b"]") else found.group()


def _converted(text: bytes) -> Records:
    return np.fromstring(text.translate(_BRACKETS_TO_SPACES), np.int64, sep=",").reshape(-1, _FIELDS)


def _parse_slowly(data: bytes, path: str) -> tuple[dict[str, Any], list[Records]]:
    document = parse_json(data, path, _REMEDY)
    wave = document.get("wave") if isinstance(document, dict) else None
    if not isinstance(wave, dict) or not isinstance(wave.get("instructions", 0), list | None):
        raise WaitsimError(f'this is not a wave: it has no "wave" with "instructions"; {_REMEDY}', path)
    records = np.empty((len(wave["instructions"] or ()), _FIELDS), np.int64)
    for index, record in enumerate(wave["instructions"] or ()):
        numbers = [whole(value) for value in record] if isinstance(record, list) else []
        if len(numbers) != _FIELDS or None in numbers:
            expected = "five whole numbers [time, category, stall, duration, row]"
            raise WaitsimError(f"instruction {index} is {brief(record)}, not {expected}; {_REMEDY}", path)
        records[index] = np.array(numbers, np.int64)
    return document, [records] if len(records) else []
