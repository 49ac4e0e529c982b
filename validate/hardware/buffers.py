"""What a pointer argument points at: `SIZE[:DTYPE[:FILL]]`, or a NumPy file."""

from __future__ import annotations

import io
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from waitsim.base.errors import WaitsimError, suggest
from waitsim.base.files import write_atomic

Bytes = NDArray[np.uint8]

# NumPy has no bfloat16: it is made as the upper half of a float32.
DTYPES = {
    **{f"{kind}{bits}": np.dtype(f"<{kind}{bits // 8}") for kind in "iu" for bits in (8, 16, 32, 64)},
    **{f"f{bits}": np.dtype(f"<f{bits // 8}") for bits in (16, 32, 64)},
    "bf16": np.dtype("<u2"),
}
_SPELLINGS = {"bfloat": "bf", "float": "f", "fp": "f", "uint": "u", "int": "i"}
_UNITS = {"b": 1, "kb": 10**3, "mb": 10**6, "gb": 10**9, "kib": 2**10, "mib": 2**20, "gib": 2**30}
_NAMED_FILLS = {"zeros": "0", "ones": "1"}
_MAX_BYTES = 2**40
# Random data repeats after this many elements. It is prime, so that no two tiles or rows hold the same.
_CHUNK_ELEMENTS = 1_048_573


@dataclass(frozen=True)
class FilledBuffer:
    """A buffer whose content is made at launch, the same each time."""

    count: int
    dtype: str = "f32"
    fill: str = "random"  # `random`, `iota`, a number, or `LOW..HIGH`

    @property
    def size_bytes(self) -> int:
        return self.count * DTYPES[self.dtype].itemsize

    @property
    def is_zero(self) -> bool:
        return self.fill == "0"

    def __str__(self) -> str:
        size = f"{self.size_bytes >> 20}MiB" if self.size_bytes % 2**20 == 0 else str(self.count)
        return f"{size}:{self.dtype}:{'zeros' if self.is_zero else self.fill}"

    def chunks(self, seed: int) -> Iterator[Bytes]:
        block = None if self.fill == "iota" else self._block(min(self.count, _CHUNK_ELEMENTS), seed)
        for start in range(0, self.count, _CHUNK_ELEMENTS):
            length = min(_CHUNK_ELEMENTS, self.count - start)
            values = self._cast(np.arange(start, start + length)) if block is None else block[:length]
            yield values.view(np.uint8)

    def _block(self, length: int, seed: int) -> NDArray[Any]:
        low, high = _bounds(self.fill, self.dtype)
        random = np.random.default_rng(seed)
        if "f" in self.dtype:
            share = random.random(length)
            return self._cast(np.full(length, low) if low == high else low * (1 - share) + high * share)
        return random.integers(int(low), int(high), length, DTYPES[self.dtype], endpoint=True)

    def _cast(self, values: NDArray[Any]) -> NDArray[Any]:
        with np.errstate(over="ignore"):
            if self.dtype == "bf16":
                values = values.astype("<f4").view("<u4") >> 16
            return values.astype(DTYPES[self.dtype])


@dataclass(frozen=True)
class FileBuffer:
    """A buffer whose content is a `.npy` file."""

    path: Path
    is_zero = False

    def load(self) -> NDArray[Any]:
        try:
            array = np.lib.format.open_memmap(self.path, mode="r")
        except OSError as error:
            raise WaitsimError(f"cannot read it: {error.strerror}", self.path) from None
        except (ValueError, EOFError):
            raise WaitsimError("not an array of numbers as numpy.save writes it", self.path) from None
        return device_order(array, str(self.path))

    @property
    def size_bytes(self) -> int:
        return self.load().nbytes

    def __str__(self) -> str:
        return str(self.path)

    def chunks(self, seed: int) -> Iterator[Bytes]:
        yield self.load().reshape(-1).view(np.uint8)


DeviceBuffer = FilledBuffer | FileBuffer


def device_order(array: NDArray[Any], name: str) -> NDArray[Any]:
    """The array as the kernel sees it: row by row, little-endian."""
    if array.dtype.hasobject or array.dtype.kind in "SU":
        raise WaitsimError(f"{name} must hold numbers, not {array.dtype}")
    if not array.size:
        raise WaitsimError(f"{name} is empty; give null for a pointer that the kernel does not use")
    return np.ascontiguousarray(
        array, array.dtype.newbyteorder("<") if array.dtype.byteorder == ">" else None
    )


def write_array(path: Path, array: NDArray[Any], inputs: Iterable[Path] = ()) -> None:
    content = io.BytesIO()
    np.save(content, array, allow_pickle=False)
    write_atomic(path, content.getvalue(), inputs)


def parse_buffer(text: str, folder: Path = Path()) -> DeviceBuffer | None:
    """The buffer that `text` describes, or None for a null pointer. A file is sought from `folder`."""
    text = text.strip()
    if text.lower() == "null":
        return None
    if text.lower().endswith(".npy"):
        stored = FileBuffer(folder / text)
        stored.load()
        return stored
    size, *rest = (part.strip().lower() for part in text.split(":"))
    if len(rest) > 2:
        raise WaitsimError(f"'{text}' is not SIZE[:DTYPE[:FILL]], FILE.npy or null")
    dtype = _dtype(rest[0] if rest else "f32")
    fill = _NAMED_FILLS.get(rest[1], rest[1]) if len(rest) == 2 else "random"
    if fill != "iota":
        _bounds(fill, dtype)
    return FilledBuffer(_count(size, dtype), dtype, fill)


def _dtype(text: str) -> str:
    name = re.sub(r"^[a-z]+", lambda kind: _SPELLINGS.get(kind[0], kind[0]), text)
    if name not in DTYPES:
        raise WaitsimError(f"unknown dtype '{text}'; {suggest(text, DTYPES)}")
    return name


def _count(size: str, dtype: str) -> int:
    element_bytes = DTYPES[dtype].itemsize
    digits = re.sub(r"[ _]", "", size)
    if (match := re.fullmatch(r"([0-9]{1,15})([a-z]+)", digits)) and match[2] in _UNITS:
        count, rest = divmod(int(match[1]) * _UNITS[match[2]], element_bytes)
        if rest:
            raise WaitsimError(f"{size} is not a whole number of {dtype} elements")
    elif re.fullmatch(r"[0-9]{1,15}(x[0-9]{1,15}){0,7}", digits):
        count = math.prod(map(int, digits.split("x")))
    else:
        raise WaitsimError(f"'{size}' is not a size: give elements (4096, 512x64) or bytes (64MiB)")
    if not 0 < count * element_bytes <= _MAX_BYTES:
        raise WaitsimError(f"a buffer holds from one element to 1 TiB, not {size}")
    return count


def _bounds(fill: str, dtype: str) -> tuple[float, float]:
    """The least and greatest value of a fill."""
    is_float = "f" in dtype
    if fill == "random":
        return (-1, 1) if is_float else (0, 100)
    first, dots, last = fill.partition("..")
    try:
        low, high = (_number(word, is_float) for word in (first, last if dots else first))
    except ValueError:
        if re.search(r"\d", fill):
            raise WaitsimError(f"'{fill}' is not a value of {dtype}, nor a range like 0..99") from None
        hint = suggest(fill, ["random", "iota", *_NAMED_FILLS])
        raise WaitsimError(f"unknown fill '{fill}'; {hint} (or a number, or LOW..HIGH)") from None
    info = np.finfo(DTYPES[dtype.replace("bf16", "f32")]) if is_float else np.iinfo(DTYPES[dtype])
    least, most = (float(info.min), float(info.max)) if is_float else (int(info.min), int(info.max))
    if not least <= low <= high <= most:
        raise WaitsimError(f"the fill {fill} must rise, and lie within {dtype}: {least:g} to {most:g}")
    return low, high


def _number(word: str, is_float: bool) -> float:
    return float(word) if is_float else int(word, 16 if "x" in word else 10)
