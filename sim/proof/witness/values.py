"""Concrete values that remember how they follow from a run's inputs, so that the search can try others."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import SCALAR_RULES, Op
from waitsim.sim.ir.alu.vector_rules import VECTOR_RULES
from waitsim.sim.proof.symbolic.algebra import mask_bits
from waitsim.sim.target.counters import WAVE_SIZE

# Waves by lanes, where an axis of length 1 stands for all. The search puts an axis of trials in front.
Array = NDArray[np.uint32]
Number = int | Array
Rule = Op | Callable[..., NDArray[Any]]
_serials = itertools.count()
_BIT_WEIGHTS = np.uint32(1) << np.arange(32, dtype=np.uint32)


class Source(Enum):
    ARGUMENT = auto()  # `place` is its byte offset
    PACKET = auto()  # a byte offset in the dispatch packet
    WORKGROUP_ID = auto()  # an axis
    REGISTER = auto()  # one that nothing sets
    LOAD = auto()  # an instruction's index
    RESULT = auto()  # of an instruction that computes on data, and whose semantics are not modelled


class Input(NamedTuple):
    """A dword that the search may choose."""

    source: Source
    place: int
    dword: int = 0


class Tracked:
    """A value that depends on inputs. One without a rule is an input, or has come through LDS."""

    __slots__ = ("args", "inputs", "number", "rule", "serial")

    def __init__(self, number: Number, inputs: int, rule: Rule | None = None, args: Sequence[Value] = ()):
        self.number, self.rule, self.args = number, rule, args
        self.inputs = inputs  # a bit for each
        self.serial = next(_serials)


Value = int | Array | Tracked | None
UNDEFINED: Final = None  # fixed by the hardware, but not modelled: no run may guess it


def number_of(value: Value) -> Number:
    assert value is not UNDEFINED
    return value.number if isinstance(value, Tracked) else value


def inputs_of(value: Value) -> int:
    return value.inputs if isinstance(value, Tracked) else 0


def array_of(number: Number) -> Array:
    return np.array([[number]], np.uint32) if isinstance(number, int) else number


def apply(rule: Rule, *args: Value) -> Value:
    if rule is Op.SELECT and isinstance(args[0], int):
        return args[1] if args[0] else args[2]
    inputs, numbers = 0, []
    for arg in args:
        if arg is UNDEFINED:
            return UNDEFINED
        if isinstance(arg, Tracked):
            inputs |= arg.inputs
            arg = arg.number
        numbers.append(arg)
    number = compute(rule, numbers)
    if not isinstance(number, int) and number.size == 1:
        number = int(number.item())
    return Tracked(number, inputs, rule, args) if inputs else number


def compute(rule: Rule, numbers: Sequence[Number]) -> Number:
    if all(isinstance(number, int) for number in numbers) and rule in SCALAR_RULES:
        return SCALAR_RULES[rule](*numbers)
    arrays = [array_of(number) for number in numbers]
    result: NDArray[Any]
    if not isinstance(rule, Op):
        result = rule(*arrays)
    elif rule is Op.MASK_BIT:
        result = mask_bits(*arrays)
    elif rule in (Op.BALLOT_LOW, Op.BALLOT_HIGH):
        flags = _all_lanes(arrays[0]) != 0
        half = flags[..., :32] if rule is Op.BALLOT_LOW else flags[..., 32:]
        result = (half * _BIT_WEIGHTS).sum(axis=-1, keepdims=True)
    elif rule in (Op.READ_LANE, Op.FIRST_LANE):
        lane = arrays[1] if rule is Op.READ_LANE else mask_bits(*arrays[1:]).argmax(axis=-1, keepdims=True)
        result = (arrays[0] * (np.arange(WAVE_SIZE) == lane)).sum(axis=-1, keepdims=True)
    elif len(arrays) == 1:
        result = VECTOR_RULES[rule](arrays[0].ravel()).reshape(arrays[0].shape)
    else:
        result = VECTOR_RULES[rule](*arrays)
    return result.astype(np.uint32, copy=False)


def _all_lanes(array: Array) -> Array:
    return np.broadcast_to(array, (*array.shape[:-1], WAVE_SIZE))
