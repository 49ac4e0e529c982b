"""Edits to a kernel's instructions. Whether an edit keeps the kernel right is for the caller to prove."""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from waitsim.base.errors import WaitsimError
from waitsim.sim.ir.records import (
    Instruction,
    InstructionId,
    Kernel,
    Kind,
    Operand,
    OperandKind,
    Unit,
    Wait,
)

NOP_TEXT = "s_nop 0"
_NO_FALLTHROUGH = (Kind.JUMP, Kind.RETURN, Kind.END)
CONTROL_TRANSFERS = (Kind.BRANCH, Kind.CALL, *_NO_FALLTHROUGH)

# "144:23", (144, 23) or {144: 23} puts line 144 after line 23. A label's name may stand for the 23.
MoveRequests = str | Iterable[str | tuple[int, int | str]] | Mapping[int, int | str]


@dataclasses.dataclass(frozen=True)
class MadeMove:
    """A move as the reports show it. Lines are the input's."""

    line: int
    after_line: int
    instruction: str  # as it stands afterwards
    source: str | None
    waits: dict[int, str]  # by line, the other waits whose counts changed


class Edit:
    """A sequence of changes to one kernel, which name instructions by id. The kernel itself is not modified.

    Each instruction of the kernel has a slot, which holds what stands in its place after the changes. Labels
    stay between the slots: what is put before a branch target runs when the branch is taken, and what is put
    after the instruction above it does not.
    """

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self._edited: dict[int, list[Instruction]] = {}  # by index in `kernel`
        self._slot_of = {instruction.id: index for index, instruction in enumerate(kernel.instructions)}
        self.next_id = max(kernel.next_id, max(self._slot_of) + 1)  # what the next new instruction gets

    @classmethod
    def of_waits(cls, kernel: Kernel, waits: Mapping[int, Wait]) -> Self:
        """Sets the counts of these waits, which are given by index, as the proof reports them."""
        edit = cls(kernel)
        for index, wait in waits.items():
            edit.set_wait(kernel.instructions[index].id, wait)
        return edit

    def set_wait(self, id: InstructionId, wait: Wait) -> Self:
        slot, position = self._find(id)
        if slot[position].kind is not Kind.WAIT:
            raise self.error(slot[position], "is not a wait, so it has no counts to set")
        slot[position] = slot[position].with_wait(wait)
        return self

    def remove(self, id: InstructionId, *, leave_nop: bool = True) -> Self:
        """By default each dword becomes an `s_nop 0`, of which the first keeps the id.

        That preserves branch offsets and alignment. The instruction may also have been the wait state
        between two others, such as a write of M0 and its load.
        """
        slot, position = self._find(id)
        removed = self._relocatable(slot[position], "removed")
        del slot[position]
        index = self._slot_of.pop(id)
        if leave_nop:
            ids = [id, *(self._new_id() for _ in range(removed.size_bytes // 4 - 1))]
            slot[position:position] = [_nop_for(removed, nop_id) for nop_id in ids]
            self._slot_of.update(dict.fromkeys(ids, index))
        return self

    def insert(self, instruction: Instruction, anchor: InstructionId, *, after: bool = False) -> Self:
        """Puts a new instruction before or after `anchor`, whose line it is given."""
        slot, position = self._find_anchor(anchor, after)
        line, source = slot[position].line, slot[position].source
        new = dataclasses.replace(instruction, id=self._new_id(), line=line, source=source, expanded=False)
        slot.insert(position + after, self._relocatable(new, "inserted"))
        self._slot_of[new.id] = self._slot_of[anchor]
        return self

    def move(self, id: InstructionId, anchor: InstructionId, *, after: bool = False) -> Self:
        """Puts an instruction before or after `anchor`. It keeps its id, line and counts."""
        slot, position = self._find(id)
        moved = self._relocatable(slot[position], "moved")
        if id != anchor:
            self._find_anchor(anchor, after)  # a refusal must leave the edit as it was
            del slot[position]
            slot, position = self._find(anchor)
            slot.insert(position + after, moved)
            self._slot_of[id] = self._slot_of[anchor]
        return self

    def slots(self) -> list[Sequence[Instruction]]:
        return [self._edited.get(index, (old,)) for index, old in enumerate(self.kernel.instructions)]

    def changed_slots(self) -> dict[int, list[Instruction]]:
        """By index in `kernel`, in order."""
        code = self.kernel.instructions
        return {index: slot for index, slot in sorted(self._edited.items()) if slot != [code[index]]}

    def apply(self) -> Kernel:
        """The edited kernel. Its `text`, register counts and lines are still those of the input."""
        slots = self.slots()
        starts = list(itertools.accumulate(map(len, slots), initial=0))
        instructions = tuple(_retargeted(old, starts) for old in itertools.chain.from_iterable(slots))
        entry = starts[self.kernel.entry]
        return dataclasses.replace(self.kernel, instructions=instructions, entry=entry, next_id=self.next_id)

    def error(self, instruction: Instruction, cause: str) -> WaitsimError:
        return WaitsimError(f"this {instruction.opcode} {cause}", self.kernel.path, instruction.line)

    def _new_id(self) -> InstructionId:
        self.next_id += 1
        return InstructionId(self.next_id - 1)

    def _find(self, id: InstructionId) -> tuple[list[Instruction], int]:
        index = self._slot_of[id]
        slot = self._edited.setdefault(index, [self.kernel.instructions[index]])
        return slot, [instruction.id for instruction in slot].index(id)

    def _find_anchor(self, id: InstructionId, after: bool) -> tuple[list[Instruction], int]:
        slot, position = self._find(id)
        if after and slot[position].kind in _NO_FALLTHROUGH:
            raise self.error(slot[position], "does not fall through, so nothing after it would run")
        return slot, position

    def _relocatable(self, instruction: Instruction, verb: str) -> Instruction:
        if instruction.kind in CONTROL_TRANSFERS:
            raise self.error(instruction, f"transfers control, so it cannot be {verb}")
        return instruction


def _retargeted(instruction: Instruction, starts: Sequence[int]) -> Instruction:
    if instruction.choices:
        choices = tuple((starts[origin], starts[target]) for origin, target in instruction.choices)
        return dataclasses.replace(instruction, choices=choices)
    if instruction.target is None or starts[instruction.target] == instruction.target:
        return instruction
    return dataclasses.replace(instruction, target=starts[instruction.target])


def _nop_for(removed: Instruction, id: InstructionId) -> Instruction:
    zero = Operand(OperandKind.CONSTANT, "0")
    return Instruction(
        removed.line, NOP_TEXT, "s_nop", (zero,), {}, Unit.NONE, Kind.COMPUTE, reads=(), writes=(),
        source=removed.source, expanded=removed.expanded, id=id, arch=removed.arch,
    )  # fmt: skip
