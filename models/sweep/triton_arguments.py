"""Stands in for a Triton launch's arguments, so that Triton specialises on them with no GPU and no torch."""

from __future__ import annotations

import copy
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np

from waitsim.base.errors import WaitsimError, suggest

_UNKNOWN_SIZE_BYTES = 1 << 62  # Triton assumes that a buffer is large unless it can tell
_SHORT_FLOATS = {"f16": "fp16", "f32": "fp32", "f64": "fp64"}  # as the IR and waitsim's schedules spell them


@dataclass(frozen=True)
class PointerStandIn:
    """All that Triton asks of a tensor."""

    dtype: str
    address: int = 0
    size_bytes: int = 0  # of its whole allocation. Under 2 GB, Triton uses buffer loads.

    def data_ptr(self) -> int:
        return self.address

    def ptr_range(self) -> int:
        return self.size_bytes


@dataclass(frozen=True)
class UnknownScalar:
    type: str


def stand_in(name: str, given: Any) -> Any:
    """For an argument that is not a constexpr."""
    if isinstance(given, str):
        text = given.strip()
        if text.startswith("*"):
            return PointerStandIn(_element_type(name, text[1:]))
        return UnknownScalar(_element_type(name, text))
    if isinstance(given, tuple):
        items = [item if _is_literal(item) else stand_in(name, item) for item in given]
        return type(given)(*items) if hasattr(given, "_fields") else tuple(items)
    if isinstance(given, np.generic):
        return given.item()
    if isinstance(given, np.ndarray):
        whole = given.base if isinstance(given.base, np.ndarray) else given
        return PointerStandIn(_element_type(name, given.dtype), given.ctypes.data, whole.nbytes)
    if hasattr(given, "data_ptr") and hasattr(given, "dtype"):
        return PointerStandIn(_element_type(name, given.dtype), _address(given), _size_bytes(given))
    if isinstance(given, np.dtype) or (isinstance(given, type) and issubclass(given, np.generic)):
        return PointerStandIn(_element_type(name, np.dtype(given)))
    if type(given).__name__ == "dtype":  # torch's or Triton's, as `warmup` takes them
        return PointerStandIn(_element_type(name, given))
    return given


def _is_literal(item: object) -> bool:
    return isinstance(item, str) and not item.startswith("*")


def _element_type(name: str, dtype: object) -> str:
    from triton._utils import type_canonicalisation_dict as known

    spelt = re.sub(r".*\.", "", str(dtype))
    spelt = _SHORT_FLOATS.get(spelt, spelt)
    if spelt not in known:
        hint = suggest(spelt, known.values())
        raise WaitsimError(f"argument {name}: Triton has no type '{spelt}'; {hint}")
    return str(known[spelt])


def _address(tensor: Any) -> int:
    try:
        return int(tensor.data_ptr())
    except RuntimeError:  # a fake tensor has no memory, and a real one would be aligned
        return 0


def _size_bytes(tensor: Any) -> int:
    if hasattr(tensor, "ptr_range"):
        return int(tensor.ptr_range())
    if hasattr(tensor, "untyped_storage"):
        storage = tensor.untyped_storage()
        return int(storage.nbytes() if hasattr(storage, "nbytes") else storage.size())
    if hasattr(tensor, "numel") and hasattr(tensor, "element_size"):
        return int(tensor.numel() * tensor.element_size())
    return _UNKNOWN_SIZE_BYTES


def with_block_shapes(
    args: Mapping[str, Any], meta: Mapping[str, Any], hook: Callable[..., Any]
) -> dict[str, Any]:
    """`args` with the tensor descriptors as a `pre_hook` sets them. The hook gets only copies."""
    descriptors = {name: copy.copy(value) for name, value in args.items() if hasattr(value, "block_shape")}
    if descriptors:
        for descriptor in descriptors.values():
            descriptor.block_shape = list(descriptor.block_shape)
        tensors = {name: stand_in(name, value) for name, value in args.items() if hasattr(value, "data_ptr")}
        try:
            hook({**args, **meta, **tensors, **descriptors})
        except Exception as error:
            raise WaitsimError(f"its pre_hook raised {type(error).__name__}: {error}") from None
    return {**args, **descriptors}


def numbers_in(name: str, value: Any) -> Iterator[tuple[str, int | float]]:
    """The numbers that an argument passes, under the names that Triton's IR gives them."""
    if isinstance(value, Real):
        yield name, int(value) if isinstance(value, Integral) else float(value)
    elif isinstance(value, tuple | list):
        for key, item in zip(getattr(value, "_fields", range(len(value))), value, strict=True):
            yield from numbers_in(f"{name}.{key}", item)
    elif hasattr(value, "block_shape"):  # a tensor descriptor
        yield from numbers_in(f"{name}.shape", list(value.shape))
        yield from numbers_in(f"{name}.stride", list(value.strides))
