"""Gathers a kernel's instructions with the functions that it calls, and finds where each jump goes."""

from __future__ import annotations

import bisect
import dataclasses
import re
from typing import NamedTuple

from waitsim.base.errors import suggest
from waitsim.sim.isa.decode import decode
from waitsim.sim.isa.expressions import NAME, Malformed
from waitsim.sim.isa.program import Origin, Program, is_padding
from waitsim.sim.isa.records import Instruction, Kind, Operand, OperandKind, Unit

_FALLS_THROUGH = frozenset(Kind) - {Kind.JUMP, Kind.RETURN, Kind.END}
_UNLISTED = "is followed by code that the capture omits"
_INDIRECT = ("s_setpc_b64", "s_swappc_b64")


class Value(NamedTuple):
    """What the low half of an SGPR pair holds on its way to an indirect jump."""

    number: int = 0
    relative_to: int | None = None  # the position of the s_getpc_b64 whose result `number` is added to
    label: int | None = None  # the position of a label: its distance, or with `relative_to` its address
    in_table: bool = False  # the address of the label's entry in the global offset table


_MIXED = Value(relative_to=-1)  # a code address, but not the same one on every path
_LINK = Value(relative_to=-2)  # a return address


class Code:
    """The decoded statements of the spans that one kernel needs, by position in the program."""

    def __init__(self, program: Program, arch: str, start: int) -> None:
        self.program = program
        self.arch = arch
        self.instructions: dict[int, Instruction] = {}
        self.addresses: dict[int, int] = {}
        self.targets: dict[int, int] = {}
        self.returns: set[int] = set()
        self._all_spans = program.spans()
        self._starts = [span.start for span in self._all_spans]
        self.spans: list[range] = []
        kernels = program.descriptors.keys() | program.metadata.keys()
        self._ends = {
            len(program.statements),
            *(at for name, at in program.functions.items() if name in kernels),
        }
        self._include(start)
        if any(each.opcode in _INDIRECT for each in self.instructions.values()):
            self._resolve_indirect(start)

    def _span_of(self, position: int) -> range:
        return self._all_spans[bisect.bisect_right(self._starts, position) - 1]

    def _include(self, position: int) -> None:
        pending = [position]
        while pending:
            span = self._span_of(pending.pop())
            if span in self.spans:
                continue
            self.spans.append(span)
            self._decode(span)
            by_address = {self.addresses[each]: each for each in span}
            by_address[self._address_after(span[-1])] = span.stop
            for each in span:
                instruction = self.instructions[each]
                if instruction.unit is Unit.BRANCH and instruction.opcode not in _INDIRECT:
                    target = self._direct_target(each, by_address)
                    if target is None:
                        continue
                    self.targets[each] = target
                    if not self._leaves(each, span):
                        pending.append(target)

    def _decode(self, span: range) -> None:
        program = self.program
        address = 0
        for position in span:
            statement = program.statements[position]
            try:
                instruction = decode(statement.text, self.arch, program.symbols.at(position))
            except Malformed as error:
                raise program.error(f"{statement.text.partition(' ')[0]}: {error}", position) from None
            if position in program.alignments:
                address += -address % program.alignments[position]
            address = address if statement.address is None else statement.address
            self.instructions[position] = instruction
            self.addresses[position] = address
            address += instruction.size_bytes

    def _address_after(self, position: int) -> int:
        return self.addresses[position] + self.instructions[position].size_bytes

    def _direct_target(self, position: int, by_address: dict[int, int]) -> int | None:
        operand = self.instructions[position].operands[-1]
        if operand.kind is OperandKind.CONSTANT:
            dwords = (operand.value + 2**15) % 2**16 - 2**15
            address = self._address_after(position) + 4 * dwords
            target = by_address.get(address)
            if target is None:
                target = self._at_address(address, position)
            if target is None and self.program.origin is not Origin.CAPTURE:  # which may omit rows never run
                cause = f"the branch goes {dwords} dwords on, where no instruction starts; is code missing?"
                raise self.program.error(cause, position)
            return target
        target = self.program.find_label(operand.text, position)
        if target is None:
            hint = f"; {suggest(operand.text, self.program.labels)}" if self.program.labels else ""
            raise self.program.error(f"the label '{operand.text}' is not defined{hint}", position)
        return target

    def _at_address(self, address: int, near: int) -> int | None:
        """Addresses that we worked out count only within a span. Stated ones can repeat: take the nearest."""
        found = [each for each in self._span_of(near) if self.addresses[each] == address]
        found = found or [k for k, each in enumerate(self.program.statements) if each.address == address]
        return min(found, key=lambda position: abs(position - near), default=None)

    def successors(self, position: int) -> list[int]:
        """Where control goes next; after a call, that is both the callee and the next instruction."""
        following = [self.targets[position]] if position in self.targets else []
        if self.instructions[position].kind in _FALLS_THROUGH and position + 1 in self._span_of(position):
            following.append(position + 1)
        return [each for each in following if each in self.instructions]

    def _resolve_indirect(self, start: int) -> None:
        """Follow code addresses through the scalar registers until nothing changes.

        A call is taken to keep the registers that hold one: code does not jump through a clobbered register.
        """
        states: dict[int, dict[int, Value]] = {start: {}}
        pending = [start]
        while pending:
            position = pending.pop()
            instruction, state = self.instructions[position], states[position]
            if instruction.opcode in _INDIRECT:
                self._jump_through(position, state.get(instruction.operands[-1].register))
            after = self._step(position, state)
            for successor in self.successors(position):
                before = states.get(successor)
                merged = after if before is None else _merge(before, after)
                if merged != before:
                    states[successor] = merged
                    pending.append(successor)
        links = {each.operands[0].register for each in self.instructions.values() if each.kind is Kind.CALL}
        for position, instruction in self.instructions.items():
            if instruction.opcode == "s_setpc_b64" and position not in self.targets:
                register = instruction.operands[0].register
                # A return address that was saved to a vector register or to memory is no longer followed.
                if states.get(position, {}).get(register, _LINK if register in links else None) == _LINK:
                    self.returns.add(position)
        unresolved = any(
            each.opcode in _INDIRECT and position not in self.targets and position not in self.returns
            for position, each in self.instructions.items()
        )
        if unresolved and self.program.origin is Origin.CAPTURE:  # its waves may have run any row
            for span in self._all_spans:
                self._include(span.start)

    def _jump_through(self, position: int, value: Value | None) -> None:
        self.targets.pop(position, None)
        if value is None or value.relative_to is None or value in (_MIXED, _LINK) or value.in_table:
            return
        target = value.label
        if target is None and value.number:  # an offset of 0 is a relocation that was never applied
            offset = (value.number + 2**31) % 2**32 - 2**31
            target = self._at_address(self._address_after(value.relative_to) + offset, value.relative_to)
        if target is not None and target < len(self.program.statements):
            self.targets[position] = target
            self._include(target)

    def _step(self, position: int, state: dict[int, Value]) -> dict[int, Value]:
        instruction = self.instructions[position]
        value = None
        if instruction.opcode == "s_getpc_b64":
            value = Value(relative_to=position)
        elif instruction.kind is Kind.CALL:
            value = _LINK
        elif instruction.unit in (Unit.SALU, Unit.SMEM) and instruction.writes:
            sources = [self._value(each, position, state) for each in instruction.operands[1:]]
            value = _compute(instruction.opcode, sources)
        if value is None and state.keys().isdisjoint(instruction.writes):
            return state
        after = {register: held for register, held in state.items() if register not in instruction.writes}
        if value is not None:
            after[instruction.writes[0]] = value
        return after

    def _value(self, operand: Operand, position: int, state: dict[int, Value]) -> Value | None:
        if operand.kind is OperandKind.REGISTER:
            return state.get(operand.register)
        if operand.kind is OperandKind.CONSTANT:
            return Value(operand.value % 2**32)
        # Of `target - here`, in either order, the target is the label that is further off.
        places = (
            self.program.find_label(name, position) for name in re.findall(rf"(?<![@\w]){NAME}", operand.text)
        )
        label = max(
            (each for each in places if each is not None), key=lambda at: abs(at - position), default=None
        )
        return None if label is None else Value(label=label, in_table="@gotpcrel" in operand.text.lower())

    def laid_out(self, keep: int) -> tuple[list[Instruction], dict[int, int]]:
        """The instructions with their lines and targets, and the index of each position among them.

        Padding that nothing runs is left out, except at `keep`. Where control can run off the end of a
        span, an `s_endpgm` is added.
        """
        statements = self.program.statements
        jumped_to = {keep, *self.targets.values()}
        index_of: dict[int, int] = {}
        end_of: dict[range, int] = {}
        order: list[tuple[int, bool]] = []  # the position, and whether this is the end added after it
        for span in self.spans:
            runs = True
            for position in span:
                runs = runs or position in jumped_to
                dropped = not runs and is_padding(statements[position].text)
                if not dropped or self.program.origin is Origin.CAPTURE:
                    index_of[position] = len(order)
                    order.append((position, False))
                if not dropped:
                    runs = self.instructions[position].kind in _FALLS_THROUGH
            if runs or any(self._leaves(position, span) for position in self.targets):
                end_of[span] = len(order)
                order.append((span[-1], True))
        laid_out = []
        for position, added in order:
            line, _, _, source, expanded = statements[position]
            if added:
                end = dataclasses.replace(decode("s_endpgm", self.arch), line=line, expanded=True)
                if self.program.origin is Origin.CAPTURE:  # where a row stands for one instruction only
                    unused = max(each.line for each in statements) + 1
                    end = dataclasses.replace(
                        end, line=unused, doubt="stands for code that the capture omits"
                    )
                laid_out.append(end)
                continue
            target = None
            if position in self.targets:
                span = self._span_of(position)
                leaves = self._leaves(position, span)
                target = end_of[span] if leaves else index_of.get(self.targets[position])
            each = self.instructions[position]
            kind = Kind.RETURN if position in self.returns else each.kind
            doubt = each.doubt
            if kind in _FALLS_THROUGH and self._unlisted_after(position):
                doubt = doubt or _UNLISTED
            laid_out.append(
                Instruction(
                    *(
                        line,
                        each.text,
                        each.opcode,
                        each.operands,
                        each.modifiers,
                        each.unit,
                        kind,
                        each.cost,
                    ),
                    *(each.reads, each.writes, each.access, each.wait, target, each.size_bytes),
                    *(source, expanded, doubt),
                )
            )
        return laid_out, index_of

    def _leaves(self, position: int, span: range) -> bool:
        """Whether this jump goes to a label that ends its span, with no code of this kernel after it."""
        return position in span and self.targets[position] == span.stop and span.stop in self._ends

    def _unlisted_after(self, position: int) -> bool:
        """Whether a capture omits the instruction that follows this one."""
        following = self.addresses.get(position + 1)
        stated = (
            self.program.origin is Origin.CAPTURE and self.program.statements[position].address is not None
        )
        return stated and following is not None and following > self._address_after(position)


def _merge(old: dict[int, Value], new: dict[int, Value]) -> dict[int, Value]:
    if old == new:
        return old
    merged = {}
    for register in old.keys() | new.keys():
        values = (old.get(register), new.get(register))
        if values[0] == values[1]:
            merged[register] = old[register]
        elif any(value and value != _LINK and value.relative_to is not None for value in values):
            merged[register] = _MIXED
    return merged


def _compute(opcode: str, sources: list[Value | None]) -> Value | None:
    """The few operations that compilers and Tensile build a jump's address with."""
    known = [source for source in sources if source is not None]
    if opcode == "s_load_dwordx2":  # of the function's address from the global offset table
        return known[0]._replace(in_table=False) if known and known[0].in_table else None
    if _MIXED in known or (_LINK in known and not opcode.startswith("s_mov_")):
        return _MIXED
    if not known or len(known) < len(sources):
        return _MIXED if any(each.relative_to is not None for each in known) else None
    first, last = known[0], known[-1]
    if opcode in ("s_mov_b32", "s_mov_b64"):
        return first
    if opcode == "s_abs_i32" and first.relative_to is None:
        return first._replace(number=min(first.number, -first.number % 2**32))
    if opcode not in ("s_add_u32", "s_add_i32", "s_sub_u32", "s_sub_i32"):
        return _MIXED if any(each.relative_to is not None for each in known) else None
    base = first if first.relative_to is not None else last
    labelled = first if first.label is not None else last
    if labelled.label is not None and labelled.relative_to is not None:
        return _MIXED  # an offset from a label, such as an entry of a jump table
    number = first.number + last.number if "add" in opcode else first.number - last.number
    return Value(number % 2**32, base.relative_to, labelled.label, labelled.in_table)
