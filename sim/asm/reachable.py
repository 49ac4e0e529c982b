"""Decodes the parts of a program that one kernel reaches, and finds where its direct jumps go."""

from __future__ import annotations

import bisect

from waitsim.base.errors import Malformed, suggest
from waitsim.sim.asm.decode import decode
from waitsim.sim.asm.statements import Origin, Program
from waitsim.sim.ir.records import Instruction, Kind, OperandKind, Unit

FALLS_THROUGH = frozenset(Kind) - {Kind.JUMP, Kind.RETURN, Kind.END}
INDIRECT = ("s_setpc_b64", "s_swappc_b64")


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
        self.include(start)

    def _span_of(self, position: int) -> range:
        return self._all_spans[bisect.bisect_right(self._starts, position) - 1]

    def include(self, position: int) -> None:
        """Take in the span that holds `position`, and those that it jumps to."""
        pending = [position]
        while pending:
            span = self._span_of(pending.pop())
            if span in self.spans:
                continue
            self.spans.append(span)
            self._decode(span)
            by_address = {self.addresses[each]: each for each in span}
            if self.program.origin is not Origin.CAPTURE:
                by_address.setdefault(self.address_after(span[-1]), span.stop)
            for each in span:
                instruction = self.instructions[each]
                if instruction.unit is Unit.BRANCH and instruction.opcode not in INDIRECT:
                    target = self._direct_target(each, by_address)
                    if target is None:
                        continue
                    self.targets[each] = target
                    if not self.leaves(each, span):
                        pending.append(target)

    def _decode(self, span: range) -> None:
        program = self.program
        address = 0
        for position in span:
            statement = program.statements[position]
            try:
                instruction = decode(statement.text, self.arch, program.symbols.at(position))
            except Malformed as error:
                raise program.error(f"{statement.text.partition(' ')[0][:60]}: {error}", position) from None
            if position in program.alignments:
                address += -address % program.alignments[position]
            address = address if statement.address is None else statement.address
            self.instructions[position] = instruction
            self.addresses[position] = address
            address += instruction.size_bytes

    def address_after(self, position: int) -> int:
        return self.addresses[position] + self.instructions[position].size_bytes

    def _direct_target(self, position: int, by_address: dict[int, int]) -> int | None:
        operand = self.instructions[position].operands[-1]
        if operand.kind is OperandKind.CONSTANT:
            dwords = (operand.value + 2**15) % 2**16 - 2**15
            address = self.address_after(position) + 4 * dwords
            target = by_address.get(address)
            if target is None:
                target = self.at_address(address, position)
            if target is None and self.program.origin is not Origin.CAPTURE:  # which may omit rows never run
                cause = f"the branch goes {dwords} dwords on, where no instruction starts; is code missing?"
                raise self.program.error(cause, position)
            return target
        target = self.program.find_label(operand.text, position)
        if target is None:
            hint = f"; {suggest(operand.text, self.program.labels)}" if self.program.labels else ""
            raise self.program.error(f"the label '{operand.text}' is not defined{hint}", position)
        return target

    def at_address(self, address: int, near: int) -> int | None:
        """Addresses that we worked out count only within a span. Stated ones can repeat: take the nearest."""
        found = [each for each in self._span_of(near) if self.addresses[each] == address]
        found = found or [k for k, each in enumerate(self.program.statements) if each.address == address]
        return min(found, key=lambda position: abs(position - near), default=None)

    def successors(self, position: int) -> list[int]:
        """Where control goes next; after a call, that is both the callee and the next instruction."""
        following = [self.targets[position]] if position in self.targets else []
        if self.instructions[position].kind in FALLS_THROUGH and position + 1 in self._span_of(position):
            following.append(position + 1)
        return [each for each in following if each in self.instructions]

    def leaves(self, position: int, span: range) -> bool:
        """Whether this jump goes to a label that ends its span, with no code of this kernel after it."""
        return position in span and self.targets[position] == span.stop and span.stop in self._ends
