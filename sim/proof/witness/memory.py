"""What a concrete run reads: its inputs, global memory and LDS."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from waitsim.sim.ir.alu.expr import MASK32, Op
from waitsim.sim.ir.records import Instruction, Kernel
from waitsim.sim.launch.entry import dispatch_packet
from waitsim.sim.launch.kernarg import POINTER
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.witness.values import (
    UNDEFINED,
    Array,
    Input,
    Source,
    Tracked,
    Value,
    apply,
    inputs_of,
    number_of,
)

# The high halves of addresses. Each pointer argument has a buffer of its own, from `_BUFFERS` on.
KERNARG, DISPATCH, APERTURE, _BUFFERS = 0x7E00, 0x7E01, 0x1_0000, 0x7000
USUAL = 64  # what an input is until the search changes it
_UPDATES: dict[str, Callable[[int, int], int]] = {
    "add_u32": lambda old, new: old + new & MASK32,
    "sub_u32": lambda old, new: old - new & MASK32,
    "or_b32": int.__or__,
    "and_b32": int.__and__,
    "xor_b32": int.__xor__,
    "min_u32": min,
    "max_u32": max,
}
_PLAIN_ACCESS = re.compile(r"ds_(read|write)(2|2st64)?_[bu]\d+")


class InputChoice(NamedTuple):
    """All that sets one run apart from another."""

    values: frozenset[tuple[Input, int]] = frozenset()
    is_scattered: bool = False  # vector loads give a hash of their address, and not one value in all lanes
    is_long: bool = False  # loops go on for as long as the inputs say

    def changing(self, values: Mapping[Input, int]) -> InputChoice:
        return self._replace(values=frozenset({**dict(self.values), **values}.items()))


class Inputs:
    """A run's inputs, and global memory. A dword keeps the value that its first load gave it."""

    def __init__(self, kernel: Kernel, launch: Launch, choice: InputChoice) -> None:
        self.used: dict[Input, Tracked] = {}  # in the order of their bits
        self._launch, self._chosen, self._is_scattered = launch, dict(choice.values), choice.is_scattered
        self._pointers = {a.offset for a in kernel.arguments if a.value_kind == POINTER}
        self._dwords: dict[int, Value] = {}

    def read(self, input: Input) -> Tracked:
        if input not in self.used:
            usual = 0 if input.source in (Source.WORKGROUP_ID, Source.RESULT) else USUAL
            self.used[input] = Tracked(self._chosen.get(input, usual), 1 << len(self.used))
        return self.used[input]

    def argument(self, offset: int) -> Value:
        stated = {k: self._launch.kernarg[offset + k] for k in range(4) if offset + k in self._launch.kernarg}
        known = sum(byte << 8 * k for k, byte in stated.items())
        if len(stated) == 4:
            return known
        if offset in self._pointers or offset - 4 in self._pointers:
            if offset in self._pointers:  # it can be null only if its high half is chosen to be 0
                return 0
            input = Input(Source.ARGUMENT, offset)
            self._chosen.setdefault(input, _BUFFERS + offset)
        value = self.read(Input(Source.ARGUMENT, offset))
        free = MASK32 ^ sum(0xFF << 8 * k for k in stated)
        return apply(Op.OR, apply(Op.AND, value, free), known) if stated else value

    def dword(self, address: int, load: Input) -> Value:
        """The dword at one aligned address."""
        region, offset = divmod(address, 2**32)
        if region == KERNARG:
            return self.argument(offset)
        if region == DISPATCH:
            known = dispatch_packet(self._launch).get(offset)
            return self.read(Input(Source.PACKET, offset)) if known is None else known
        if address not in self._dwords:
            self._dwords[address] = self.read(load)
        return self._dwords[address]

    def gather(self, addresses: NDArray[np.uint64], active: NDArray[np.bool_], load: Input) -> Value:
        """The dword at each active lane's aligned address."""
        wanted = addresses[active].tolist()
        if len(set(wanted)) < 2:
            return self.dword(wanted[0], load) if wanted else 0
        if {wanted[0] >> 32, wanted[-1] >> 32} & {KERNARG, DISPATCH}:
            values = [self.dword(address, load) for address in wanted]
        else:
            fill = self.read(load)
            values = [
                self._dwords.setdefault(address, _hash(address) if self._is_scattered else fill)
                for address in wanted
            ]
        if all(value is values[0] for value in values):
            return values[0]
        numbers = np.zeros(addresses.shape, np.uint32)
        numbers[active] = [number_of(value) for value in values]
        inputs = self.read(load).inputs
        for value in values:
            inputs |= inputs_of(value)
        return Tracked(numbers, inputs)


def _hash(address: int) -> int:
    mixed = (address + 1) * 0x9E3779B97F4A7C15 % 2**64
    return (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 % 2**64 >> 32


class LdsContents:
    """Kept only for a kernel whose branches or addresses depend on what it reads from LDS."""

    def __init__(self, capacity_bytes: int) -> None:
        self._bytes = np.zeros(capacity_bytes + 16, np.uint8)  # what lies beyond the end reads as 0
        self._is_undefined = np.zeros(capacity_bytes + 16, np.bool_)
        self._is_written = np.zeros(capacity_bytes + 16, np.bool_)
        self._capacity = capacity_bytes
        self._inputs = 0  # of all that was written

    def read(self, starts: Array, active: NDArray[np.bool_], size: int, leftover: Tracked) -> Value:
        """Up to a dword from each start. Bytes that the kernel has not written hold `leftover`."""
        places = self._places(starts, size)
        if self._is_undefined[places[active]].any():
            return UNDEFINED
        is_fresh = ~self._is_written[places] & (places < self._capacity) & active[..., None]
        if is_fresh.any():
            self._store(places[is_fresh], int(number_of(leftover)) >> 8 * (places[is_fresh] % 4) & 0xFF)
            self._inputs |= leftover.inputs
        shifted = self._bytes[places].astype(np.uint32) << 8 * np.arange(size, dtype=np.uint32)
        numbers: Array = shifted.sum(axis=-1, dtype=np.uint32)
        return Tracked(numbers, self._inputs) if self._inputs else numbers

    def write(self, starts: Array, active: NDArray[np.bool_], size: int, value: Value) -> None:
        places = self._places(starts, size)[active]
        if value is UNDEFINED:
            self._is_undefined[places] = True
        else:
            numbers = np.broadcast_to(number_of(value), active.shape)[active]
            self._store(places, numbers[:, None] >> 8 * np.arange(size) & 0xFF)
            self._inputs |= inputs_of(value)
        self._bytes[self._capacity :] = self._is_undefined[self._capacity :] = 0

    def update(
        self, opcode: str, starts: Array, active: NDArray[np.bool_], value: Value, leftover: Tracked
    ) -> Value:
        """Runs an atomic of one dword, lane by lane, and returns what each lane found."""
        rule = _UPDATES.get(opcode.removeprefix("ds_").replace("rtn_", ""))
        before = self.read(starts, active, 4, leftover)
        if rule is None or value is UNDEFINED or before is UNDEFINED:
            self.write(starts, active, 8 if opcode.endswith("64") else 4, UNDEFINED)
            return UNDEFINED
        found, held = np.array(number_of(before)), dict[int, int]()
        operands = np.broadcast_to(number_of(value), active.shape)
        for lane in zip(*np.nonzero(active), strict=True):
            found[lane] = old = held.get(int(starts[lane]), int(found[lane]))
            held[int(starts[lane])] = rule(old, int(operands[lane]))
        after = np.array([[held.get(start, 0) for start in row] for row in starts.tolist()], np.uint32)
        self.write(starts, active, 4, Tracked(after, inputs_of(value)))
        return Tracked(found, self._inputs) if self._inputs else found

    def forget(self) -> None:
        self._is_undefined[: self._capacity] = True

    def _places(self, starts: Array, size: int) -> NDArray[np.int64]:
        return np.minimum(starts.astype(np.int64), self._capacity)[..., None] + np.arange(size)

    def _store(self, places: NDArray[np.int64], data: NDArray[Any]) -> None:
        self._bytes[places], self._is_written[places], self._is_undefined[places] = data, True, False


def is_plain_lds_access(instruction: Instruction) -> bool:
    return _PLAIN_ACCESS.fullmatch(instruction.opcode) is not None
