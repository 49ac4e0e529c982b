"""Decodes the functions that one kernel reaches, and resolves its direct branches."""

from __future__ import annotations

import bisect

from waitsim.base.errors import Malformed, suggest
from waitsim.sim.asm.decode import decode
from waitsim.sim.asm.statements import InputFormat, ParsedFile, branch_dwords
from waitsim.sim.ir.records import Instruction, Kind, OperandKind, Unit

FALLS_THROUGH = frozenset(Kind) - {Kind.JUMP, Kind.RETURN, Kind.END}
INDIRECT = ("s_setpc_b64", "s_swappc_b64")


class DecodedCode:
    """The decoded statements of the spans that one kernel needs, by position in the file."""

    def __init__(self, parsed: ParsedFile, arch: str, start: int) -> None:
        self.parsed = parsed
        self.arch = arch
        self.instructions: dict[int, Instruction] = {}
        self.addresses: dict[int, int] = {}
        self.targets: dict[int, int] = {}
        self.choices: dict[int, list[tuple[int, int]]] = {}  # as in `Instruction.choices`
        self.returns: set[int] = set()
        self.leaving: set[int] = set()  # branches to the end of their span, where no code is known to follow
        self.spans: list[range] = []
        self._by_address: dict[range, dict[int, int]] = {}  # positions, for each span
        self.include(start)

    def _span_of(self, position: int) -> range:
        edges = self.parsed.function_edges
        following = min(bisect.bisect_right(edges, position), len(edges) - 1)
        return range(edges[following - 1], edges[following])

    def include(self, position: int) -> None:
        """Decodes the span that holds `position`, and those that it branches to."""
        pending = [position]
        while pending:
            span = self._span_of(pending.pop())
            if span in self.spans:
                continue
            self.spans.append(span)
            self._decode(span)
            by_address = {self.addresses[member]: member for member in span}
            self._by_address[span] = by_address.copy()
            if self.parsed.format is not InputFormat.CAPTURE:
                by_address.setdefault(self.address_after(span[-1]), span.stop)
            for member in span:
                instruction = self.instructions[member]
                if instruction.unit is Unit.BRANCH and instruction.opcode not in INDIRECT:
                    target = self._direct_target(member, by_address)
                    if target is None:
                        continue
                    self.targets[member] = target
                    if target == span.stop and not self._reaches_next_span(member, span):
                        self.leaving.add(member)
                    else:
                        pending.append(target)

    def _decode(self, span: range) -> None:
        parsed = self.parsed
        address = 0
        for position in span:
            statement = parsed.statements[position]
            try:
                instruction = decode(statement.text, self.arch, parsed.symbols.at(position))
            except Malformed as error:
                raise parsed.error(f"{statement.text.partition(' ')[0][:60]}: {error}", position) from None
            if position in parsed.alignments:
                address += -address % parsed.alignments[position]
            address = address if statement.address is None else statement.address
            self.instructions[position] = instruction
            self.addresses[position] = address
            address += instruction.size_bytes

    def address_after(self, position: int) -> int:
        return self.addresses[position] + self.instructions[position].size_bytes

    def _direct_target(self, position: int, by_address: dict[int, int]) -> int | None:
        operand = self.instructions[position].operands[-1]
        if operand.kind is OperandKind.CONSTANT:
            dwords = branch_dwords(operand.value)
            address = self.address_after(position) + 4 * dwords
            target = by_address.get(address)
            if target is None:
                target = self.at_address(address, position)
            if (
                target is None and self.parsed.format is not InputFormat.CAPTURE
            ):  # which may omit rows never run
                cause = f"the branch goes {dwords} dwords on, where no instruction starts; is code missing?"
                raise self.parsed.error(cause, position)
            return target
        target = self.parsed.find_label(operand.text, position)
        if target is None:
            hint = f"; {suggest(operand.text, self.parsed.labels)}" if self.parsed.labels else ""
            raise self.parsed.error(f"the label '{operand.text}' is not defined{hint}", position)
        return target

    def at_address(self, address: int, near: int) -> int | None:
        """Computed addresses are relative to their span. Listed ones can repeat, so the nearest is taken."""
        span = self._span_of(near)
        if len(known := self._by_address[span]) == len(span) and address in known:
            return known[address]
        found = [position for position in span if self.addresses[position] == address]
        found = found or [
            k for k, statement in enumerate(self.parsed.statements) if statement.address == address
        ]
        return min(found, key=lambda position: abs(position - near), default=None)

    def successors(self, position: int) -> list[int]:
        """Where control goes next; after a call, that is both the callee and the next instruction."""
        following = [self.targets[position]] if position in self.targets else []
        following += [target for _, target in self.choices.get(position, ())]
        if self.instructions[position].kind in FALLS_THROUGH and position + 1 in self._span_of(position):
            following.append(position + 1)
        return [successor for successor in following if successor in self.instructions]

    def _reaches_next_span(self, branch: int, span: range) -> bool:
        """For a branch to where `span` ends. A label there may just as well close the code before it."""
        parsed, operand = self.parsed, self.instructions[branch].operands[-1]
        if span.stop == len(parsed.statements):
            return False
        if operand.kind is not OperandKind.CONSTANT:
            return span.stop not in parsed.kernel_edges or operand.text.strip('"') in parsed.functions
        address = parsed.statements[span.stop].address
        if address is None:
            return span.stop not in parsed.kernel_edges
        return address == self.address_after(branch) + 4 * branch_dwords(operand.value)
