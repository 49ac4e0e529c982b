"""Finds where `s_setpc_b64` and `s_swappc_b64` go, by following code addresses through the registers."""

from __future__ import annotations

import re
from typing import NamedTuple

from waitsim.base.errors import Malformed
from waitsim.sim.asm.expressions import NAME, evaluate
from waitsim.sim.asm.reachable import INDIRECT, DecodedCode
from waitsim.sim.asm.statements import InputFormat
from waitsim.sim.ir.dataflow import reachable, solve
from waitsim.sim.ir.records import Kind, Operand, OperandKind, Unit

_SYMBOL = re.compile(rf"(?<![@\w]){NAME}")
_EVERY_LANE = -1
_MOST_TARGETS = 32


class AddressValue(NamedTuple):
    """What the low half of an SGPR pair holds on its way to an indirect jump."""

    number: int = 0
    relative_to: int | None = None  # the position of the s_getpc_b64 whose result `number` is added to
    label: int | None = None  # the position of a label: its distance, or with `relative_to` its address
    in_table: bool = False  # the address of the label's entry in the global offset table
    alternatives: frozenset[AddressValue] = frozenset()  # if it is one of a few, by the path taken


_MIXED = AddressValue(relative_to=-1)  # a code address, but not the same one on every path
_LINK = AddressValue(relative_to=-2)  # a return address

_KnownAddresses = dict[
    tuple[int, int], AddressValue
]  # by register and lane: a spilled SGPR lives in one lane of a VGPR


def resolve(code: DecodedCode, start: int) -> None:
    """Fills in `code.targets` and `code.returns`, and decodes the functions that are called."""
    if not any(instruction.opcode in INDIRECT for instruction in code.instructions.values()):
        return
    states = _propagate(code, start, {})
    if replaced := _replaced_by_calls(code, states):
        states = _propagate(code, start, replaced)
    links = {
        instruction.operands[0].register
        for instruction in code.instructions.values()
        if instruction.kind is Kind.CALL
    }
    unresolved = False
    for position, instruction in code.instructions.items():
        if instruction.opcode in INDIRECT and position not in code.targets and position not in code.choices:
            register = instruction.operands[-1].register
            # A return address that went through memory is no longer followed, but is back in its register.
            held = states.get(position, {}).get((register, _EVERY_LANE), _LINK if register in links else None)
            if held == _LINK and instruction.kind is Kind.JUMP:
                code.returns.add(position)
            else:
                unresolved = True
    if unresolved and code.parsed.format is InputFormat.CAPTURE:  # its waves may have run any row
        for span in code.parsed.spans():
            code.include(span.start)


def _replaced_by_calls(code: DecodedCode, states: dict[int, _KnownAddresses]) -> dict[int, _KnownAddresses]:
    """By call, the registers in which the callee returns a code address of its own making."""
    by_callees: dict[tuple[int, ...], _KnownAddresses] = {}
    replaced = {}
    for position in (position for position in states if code.instructions[position].kind is Kind.CALL):
        callees = tuple(after for after in code.successors(position) if after != position + 1)
        if callees not in by_callees:
            body = reachable(callees, code.successors)
            by_callees[callees] = {
                key: _MIXED
                for last in body
                if code.instructions[last].opcode == "s_setpc_b64" and not code.successors(last)
                for key, value in states.get(last, {}).items()
                if any(option.relative_to in body for option in _options(value))
            }
        if by_callees[callees]:
            replaced[position] = by_callees[callees]
    return replaced


def _propagate(
    code: DecodedCode, start: int, replaced: dict[int, _KnownAddresses]
) -> dict[int, _KnownAddresses]:
    """Calls preserve the code addresses not in `replaced`: no code jumps through a clobbered register."""

    def transfer(position: int, state: _KnownAddresses) -> _KnownAddresses:
        instruction = code.instructions[position]
        if instruction.opcode in INDIRECT:
            code.targets.pop(position, None)
            code.choices.pop(position, None)
            options = _options(state.get((instruction.operands[-1].register, _EVERY_LANE), _MIXED))
            choices = [
                (option.relative_to or 0, target)
                for option in options
                if (target := _target(code, option)) is not None and target < len(code.parsed.statements)
            ]
            if len(choices) == len(options):
                if len(targets := {target for _, target in choices}) == 1:
                    code.targets[position] = choices[0][1]
                else:
                    code.choices[position] = sorted(choices)
                for target in sorted(targets):
                    code.include(target)
        return _step(code, position, state | replaced[position] if position in replaced else state)

    return solve({start: {}}, transfer, code.successors, _merge, lambda position: position)


def _options(value: AddressValue) -> frozenset[AddressValue]:
    return value.alternatives or frozenset((value,))


def _either(first: AddressValue | None, second: AddressValue | None) -> AddressValue | None:
    if first == second:
        return first
    if not any(value and value != _LINK and value.relative_to is not None for value in (first, second)):
        return None
    options = _options(first or _MIXED) | _options(second or _MIXED)
    are_addresses = all(option.relative_to is not None and option.relative_to >= 0 for option in options)
    return (
        _MIXED._replace(alternatives=options) if are_addresses and len(options) <= _MOST_TARGETS else _MIXED
    )


def _target(code: DecodedCode, value: AddressValue | None) -> int | None:
    if value is None or value.relative_to is None or value in (_MIXED, _LINK) or value.in_table:
        return None
    if value.label is not None or not value.number:  # an offset of 0 is a relocation not yet applied
        return value.label
    offset = (value.number + 2**31) % 2**32 - 2**31
    return code.at_address(code.address_after(value.relative_to) + offset, value.relative_to)


def _step(code: DecodedCode, position: int, state: _KnownAddresses) -> _KnownAddresses:
    instruction = code.instructions[position]
    opcode, operands, writes = instruction.opcode, instruction.operands, instruction.writes
    value, lane = None, _EVERY_LANE
    if opcode == "s_getpc_b64":
        value = AddressValue(relative_to=position)
    elif instruction.kind is Kind.CALL:
        value = _LINK
    elif opcode == "v_writelane_b32" and operands[2].kind is OperandKind.CONSTANT:
        value, lane = state.get((operands[1].register, _EVERY_LANE)), operands[2].value % 64
    elif opcode == "v_readlane_b32" and operands[2].kind is OperandKind.CONSTANT:
        value = state.get((operands[1].register, operands[2].value % 64))
    elif instruction.unit in (Unit.SALU, Unit.SMEM) and writes:
        value = _compute(opcode, [_value(code, operand, position, state) for operand in operands[1:]])
    lost = [key for key in state if key[0] in writes and lane in (key[1], _EVERY_LANE)]
    if value is None and not lost:
        return state
    after = {key: held for key, held in state.items() if key not in lost}
    if value is not None:
        after[writes[0], lane] = value
    return after


def _value(code: DecodedCode, operand: Operand, position: int, state: _KnownAddresses) -> AddressValue | None:
    if operand.kind is OperandKind.REGISTER:
        return state.get((operand.register, _EVERY_LANE))
    if operand.kind is OperandKind.CONSTANT:
        return AddressValue(operand.value % 2**32)
    places = [code.parsed.find_label(name, position) for name in _SYMBOL.findall(operand.text)]
    labels = [place for place in places if place is not None]
    if not labels:
        return None
    # Of `target - here`, in either order, the target is the label that is further off.
    label = max(labels, key=lambda place: abs(place - position))
    if len(labels) == 2 and _misses_target(code, operand.text, sum(labels) - label):
        return _MIXED
    return AddressValue(label=label, in_table="@gotpcrel" in operand.text.lower())


def _misses_target(code: DecodedCode, difference: str, here: int) -> bool:
    """Whether `target - here + N` leads to some other place than `target`, from the s_getpc_b64 at `here`."""
    try:
        addend = evaluate(difference, lambda name: 0)
    except Malformed:
        return False
    before, after = (code.instructions.get(place) for place in (here - 1, here))
    if before is not None and before.opcode == "s_getpc_b64":
        return addend != 0
    return after is not None and after.opcode == "s_getpc_b64" and abs((addend + 2**31) % 2**32 - 2**31) != 4


def _merge(old: _KnownAddresses, new: _KnownAddresses) -> _KnownAddresses:
    if old == new:
        return old
    merged = {}
    for key in old.keys() | new.keys():
        if (value := _either(old.get(key), new.get(key))) is not None:
            merged[key] = value
    return merged


def _compute(opcode: str, sources: list[AddressValue | None]) -> AddressValue | None:
    """The few operations that compilers and Tensile build a jump's address with."""
    known = [source for source in sources if source is not None]
    if opcode == "s_load_dwordx2":  # of the function's address from the global offset table
        return known[0]._replace(in_table=False) if known and known[0].in_table else None
    if opcode in ("s_cselect_b32", "s_cselect_b64"):
        return _either(*sources)
    if any(source.alternatives for source in known):
        return known[0] if opcode in ("s_mov_b32", "s_mov_b64") else _MIXED
    if _MIXED in known or (_LINK in known and not opcode.startswith("s_mov_")):
        return _MIXED
    if not known or len(known) < len(sources):
        return _MIXED if any(source.relative_to is not None for source in known) else None
    first, last = known[0], known[-1]
    if opcode in ("s_mov_b32", "s_mov_b64"):
        return first
    if opcode == "s_abs_i32" and first.relative_to is None:
        return first._replace(number=min(first.number, -first.number % 2**32))
    if opcode not in ("s_add_u32", "s_add_i32", "s_sub_u32", "s_sub_i32"):
        return _MIXED if any(source.relative_to is not None for source in known) else None
    base = first if first.relative_to is not None else last
    labelled = first if first.label is not None else last
    if labelled.label is not None and labelled.relative_to is not None:
        return _MIXED  # an offset from a label, such as an entry of a jump table
    number = first.number + last.number if "add" in opcode else first.number - last.number
    return AddressValue(number % 2**32, base.relative_to, labelled.label, labelled.in_table)
