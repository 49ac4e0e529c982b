"""rocprofv3's JSON and CSV files as users save them, with one message for each way in which they break."""

from __future__ import annotations

import csv
import functools
import io
import re
from collections.abc import Iterator
from typing import Any

from waitsim.base.documents import brief, parse_json_text, whole
from waitsim.base.errors import WaitsimError
from waitsim.base.files import decode

AGAIN = "copy it again or, if the disk filled up or rocprofv3 was stopped, record again"
AS_WRITTEN = "use the CSV as rocprofv3 wrote it"


def text_of(data: bytes, path: str) -> str:
    text = decode(data, path)
    if not text.strip():
        raise WaitsimError(f"the file is empty; {AGAIN}", path)
    if text.startswith("version https://git-lfs"):
        raise WaitsimError("this is a Git LFS pointer, not the file; run `git lfs pull`", path)
    return text


def parse_json(data: bytes, path: str, remedy: str = AGAIN) -> Any:
    return parse_json_text(text_of(data, path), path, remedy)


@functools.lru_cache(maxsize=256)
def column_key(name: str) -> str:
    """rocprofv3's versions differ in a column's case and spacing: LDS_Block_Size, Lds_Block_Size."""
    return re.sub(r"[^a-z0-9]", "", name.lower())


class Table:
    """A CSV file whose header has the column `landmark`. Iterating gives each line's number and cells."""

    def __init__(self, data: bytes, path: str, landmark: str) -> None:
        self.path = path
        self._text = text_of(data, path)
        header = find_header(self._text, landmark)
        if header is None:
            raise WaitsimError(f"no header with the column {landmark}; {AS_WRITTEN}", path, 1)
        self._header_line, self._delimiter, self.columns = header
        repeated = [name for name in self.columns if name and self.columns.count(name) > 1]
        if repeated:
            raise WaitsimError(f"the column '{repeated[0]}' is there twice", path, self._header_line)

    def require(self, *names: str) -> None:
        for name in names:
            if column_key(name) not in self.columns:
                cause = f"the column {name} is missing; {AS_WRITTEN}"
                raise WaitsimError(cause, self.path, self._header_line)

    def __iter__(self) -> Iterator[tuple[int, dict[str, str]]]:
        lines = io.StringIO(self._text)
        for _ in range(self._header_line):
            lines.readline()
        reader = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True, strict=True)
        width = max(index for index, name in enumerate(self.columns) if name) + 1
        try:
            for raw in reader:
                line, cells = self._header_line + reader.line_num, [cell.strip() for cell in raw]
                if not any(cells) or cells[0].startswith("# "):
                    continue
                if len(cells) < width or any(cells[len(self.columns) :]):
                    cause = f"{len(cells)} cells where the header has {width}: the line is cut off or damaged"
                    raise WaitsimError(f"{cause}; {AGAIN}", self.path, line)
                yield line, dict(zip(self.columns, cells, strict=False))
        except csv.Error as error:
            cause = f"the file is cut off or damaged ({error}); {AGAIN}"
            raise WaitsimError(cause, self.path, self._header_line + reader.line_num) from None

    def number(self, line: int, cells: dict[str, str], name: str) -> int | None:
        """The whole number in a column; None if the table has no such column."""
        cell = cells.get(column_key(name))
        if cell is None:
            return None
        if (value := whole(cell)) is None:
            raise WaitsimError(f"{name} is {brief(cell)}, not a whole number", self.path, line)
        return value


def find_header(text: str, landmark: str) -> tuple[int, str, list[str]] | None:
    """The header's line number, delimiter and column keys. A title or a `sep=` line may come before it."""
    for number, line in enumerate(text[:65536].split("\n")[:20], 1):
        for delimiter in ",;\t|":
            columns = [column_key(cell) for cell in line.split(delimiter)]
            if len(columns) > 1 and column_key(landmark) in columns:
                return number, delimiter, columns
    return None
