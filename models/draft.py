"""A kernel being written: its registers, arguments and lines."""

from __future__ import annotations

from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.models.addresses import PerLane, work_item
from waitsim.sim.target.counters import WAVE_SIZE

DS_OFFSET_MAX = 0xFFFF
_RAW_BUFFER = 0x20000  # the last word of a descriptor: 32-bit data, no stride, no swizzle
LOADS = {4: "dword", 8: "dwordx2", 16: "dwordx4"}


@dataclass(frozen=True)
class RegisterRange:
    file: str  # s, v or a
    first: int
    count: int = 1

    def __getitem__(self, index: int) -> RegisterRange:
        return self.part(index, 1)

    def part(self, start: int, count: int) -> RegisterRange:
        assert 0 <= start <= start + count <= self.count
        return RegisterRange(self.file, self.first + start, count)

    def __str__(self) -> str:
        if self.count == 1:
            return f"{self.file}{self.first}"
        return f"{self.file}[{self.first}:{self.first + self.count - 1}]"


@dataclass(frozen=True)
class KernelArgument:
    name: str
    offset: int
    array_bytes: int | None  # None for a 32-bit integer


@dataclass(frozen=True)
class ArrayWindow:
    """The part of a global array that one workgroup may touch."""

    name: str
    array_bytes: int
    size_bytes: int
    strides_bytes: tuple[int, int]  # how far it moves with the workgroup's x and y


def offset(size_bytes: int) -> str:
    """The `offset:` modifier of a memory instruction."""
    return f" offset:{size_bytes}" if size_bytes else ""


class KernelDraft:
    """Registers are never freed. Setup lines run once before the body, whenever they were asked for."""

    workgroup_id = (RegisterRange("s", 2), RegisterRange("s", 3))

    def __init__(self, arch: str, waves: int) -> None:
        self.arch = arch
        self.threads = waves * WAVE_SIZE
        self.thread = work_item(self.threads)
        self.lane = self.thread % WAVE_SIZE
        self.wave = self.thread // WAVE_SIZE
        self.used = {"s": 4, "v": 1, "a": 0}
        self.arguments: list[KernelArgument] = []
        self.kernarg_bytes = 0
        self.uses_y = False
        # Three parts, so that the lanes' addresses are worked out while the arguments load.
        self._argument_loads: list[str] = []
        self._lane_setup: list[str] = []
        self._scalar_setup: list[str] = []
        self._body: list[str] = []
        self._labels = 0
        self._held: list[tuple[RegisterRange, PerLane]] = []
        self._wave_id: RegisterRange | None = None
        self._scratch: list[RegisterRange] = []
        self.temporary = self.allocate("s", 2)

    def allocate(self, file: str, count: int = 1) -> RegisterRange:
        alignment = 1 if count == 1 else 4 if file == "s" and count > 2 else 2
        first = -(-self.used[file] // alignment) * alignment
        self.used[file] = first + count
        return RegisterRange(file, first, count)

    def scratch(self, index: int = 0) -> RegisterRange:
        """A VGPR that holds nothing from one operation of the builder to the next."""
        while len(self._scratch) <= index:
            self._scratch.append(self.allocate("v"))
        return self._scratch[index]

    def emit(self, *lines: str) -> None:
        self._body.extend(lines)

    def comment(self, text: str) -> None:
        self._body.append(f"; {text}")

    def setup(self, *lines: str) -> None:
        self._scalar_setup.extend(lines)

    def label(self, stem: str) -> str:
        self._labels += 1
        return f".L{stem}{self._labels}"

    def lines(self) -> list[str]:
        return [*self._argument_loads, *self._lane_setup, *self._scalar_setup, *self._body, "s_endpgm"]

    def argument(self, name: str, array_bytes: int | None, into: RegisterRange) -> RegisterRange:
        """Add a kernel argument, a pointer or else an integer, and load it."""
        if any(argument.name == name for argument in self.arguments):
            raise WaitsimError(f"the name '{name}' is taken; give each buffer and accumulator its own")
        size = 4 * into.count
        place = -(-self.kernarg_bytes // size) * size
        self.arguments.append(KernelArgument(name, place, array_bytes))
        self.kernarg_bytes = place + size
        self._argument_loads.append(f"s_load_{LOADS[size]} {into}, s[0:1], {place:#x}")
        return into

    def descriptor(self, window: ArrayWindow) -> RegisterRange:
        """A buffer descriptor for the workgroup's window on an array, which becomes an argument."""
        if max(window.size_bytes, *window.strides_bytes) >= 2**31:
            raise WaitsimError(
                f"a workgroup would span over 2 GiB of '{window.name}'; make the problem smaller"
            )
        self.uses_y |= window.strides_bytes[1] > 0
        words = self.allocate("s", 4)
        low, high = self.temporary[0], self.temporary[1]
        self.argument(window.name, window.array_bytes, words.part(0, 2))
        for index, stride in zip(self.workgroup_id, window.strides_bytes, strict=True):
            if stride:
                self.setup(
                    f"s_mul_i32 {low}, {index}, {stride:#x}",
                    f"s_mul_hi_u32 {high}, {index}, {stride:#x}",
                    f"s_add_u32 {words[0]}, {words[0]}, {low}",
                    f"s_addc_u32 {words[1]}, {words[1]}, {high}",
                )
        self.setup(f"s_mov_b32 {words[2]}, {window.size_bytes:#x}", f"s_mov_b32 {words[3]}, {_RAW_BUFFER:#x}")
        return words

    def wave_id(self) -> RegisterRange:
        if self._wave_id is None:
            self._wave_id = self.allocate("s")
            self._lane_setup += [
                f"v_readfirstlane_b32 {self._wave_id}, v0",
                f"s_lshr_b32 {self._wave_id}, {self._wave_id}, 6",
            ]
        return self._wave_id

    def locate(self, address: PerLane, reach: int = 0) -> tuple[RegisterRange, int]:
        """A VGPR, shared if it can be, and a constant of at most `reach` that add up to `address`."""
        for register, held in self._held:
            distance = int(address.values[0] - held.values[0])
            if 0 <= distance <= reach and (address.values - held.values == distance).all():
                return register, distance
        register = self.allocate("v")
        if (source := self._compute(self._from_held(address), register, 0)) != str(register):
            self._lane_setup.append(f"v_mov_b32 {register}, {source}")
        self._held.append((register, address))
        return register, 0

    def hold(self, value: PerLane) -> RegisterRange:
        return self.locate(value)[0]

    def _from_held(self, address: PerLane) -> PerLane:
        """Swizzled addresses mostly differ by one xor, which is cheaper than computing each afresh."""
        for _, held in self._held:
            mask = int(address.values[0] ^ held.values[0])
            if (address.values ^ held.values == mask).all():
                return held ^ mask
        return address

    def _compute(self, value: PerLane | int, into: RegisterRange, depth: int) -> str:
        """An operand that holds `value`: a constant, a register that has it already, or `into`."""
        if isinstance(value, int):
            return str(value)
        if (constant := value.constant) is not None:
            return str(constant)
        for register, held in self._held:
            if held is value:
                return str(register)
        value = value.simplified()
        if value.left is None:
            return "v0"
        left = self._compute(value.left, into, depth)
        spare = self.scratch(depth) if isinstance(value.right, PerLane) else into
        right = self._compute(value.right, spare, depth + 1)
        # A constant must be the first source. Only the shifts do not commute, and they take theirs first.
        first, second = (left, right) if left.isdigit() else (right, left)
        self._lane_setup.append(f"{value.opcode} {into}, {first}, {second}")
        return str(into)
