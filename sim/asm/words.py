"""Instructions that are written as data, such as `.long 0xBF8C0F70`."""

from __future__ import annotations

import bisect
import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

from waitsim.base import limits
from waitsim.base.errors import Malformed
from waitsim.sim.asm import listing, llvm
from waitsim.sim.asm.expressions import NAME, Lookup, evaluate
from waitsim.sim.asm.lines import Line
from waitsim.sim.asm.statements import ParsedFile, last_non_padding, never_falls_through

_SIZES = {".byte": 1, ".short": 2, ".2byte": 2, ".long": 4, ".int": 4, ".4byte": 4, ".quad": 8, ".8byte": 8}
DIRECTIVES = frozenset(
    (*_SIZES, ".fill", ".zero", ".space", ".skip", ".inst", ".word", ".dword", ".ascii", ".asciz")
)
NOP = (0xBF800000).to_bytes(4, "little")
_NUMERIC_BRANCH = re.compile(r"s_c?branch\w* -?(0x[0-9a-f]+|[0-9]+)", re.I)


class DataDirective(NamedTuple):
    line_index: int
    position: int  # of the statement after it
    content: bytes | None  # None if it is not constant


def content_of(directive: str, operands: str, lookup: Lookup, path: str, line: int) -> bytes | None:
    try:
        values = [evaluate(operand.strip(), lookup) for operand in operands.split(",")]
    except Malformed:
        return None
    if directive in _SIZES:
        size = _SIZES[directive]
        return b"".join((value % 256**size).to_bytes(size, "little") for value in values)
    if directive == ".fill":
        count, size, value = [*values, *[1, 0][len(values) - 1 :]][:3]
        if count >= 0 and 0 < size <= 4:
            limits.enforce("max_macro_lines", count, path, line)
            return (value % (1 << 8 * size)).to_bytes(size, "little") * count
    return None


def runs_of_code(data: Sequence[DataDirective], parsed: ParsedFile) -> list[list[DataDirective]]:
    """The runs of adjacent data that control can reach. The others are tables."""
    if not data:
        return []
    jumps = [
        statement.text
        for statement in parsed.statements
        if re.match(r"s_(c?branch|call)", statement.text, re.I)
    ]
    named = {name for text in jumps for name in re.findall(NAME, text)}
    entered = {*parsed.functions.values(), *(parsed.labels[name] for name in named & parsed.labels.keys())}
    entered.update(*parsed.numbered_labels.values())
    anywhere = any(map(_NUMERIC_BRANCH.fullmatch, jumps))
    return [
        list(run)
        for position, run in itertools.groupby(data, key=lambda directive: directive.position)
        if anywhere
        or position == 0
        or position in entered
        or not never_falls_through(last_non_padding(parsed, position))
    ]


def with_instructions(
    lines: Sequence[Line], runs: Sequence[Sequence[DataDirective]], arch: str, path: str
) -> list[Line]:
    """The lines with these runs disassembled. What cannot be stays as data, to become an unknown opcode."""
    replaced: dict[int, list[str]] = {directive.line_index: [] for run in runs for directive in run}
    codes: list[bytes] = []
    pieces: list[DataDirective] = []
    for run in runs:
        code = b"".join(directive.content or b"" for directive in run)
        if len(code) % 4 or any(directive.content is None for directive in run):
            replaced.update({directive.line_index: [lines[directive.line_index].text] for directive in run})
        elif code:
            codes.append(code)
            pieces += run
    if codes:
        ends = list(itertools.accumulate(len(directive.content or b"") for directive in pieces))
        limits.enforce("max_macro_lines", ends[-1] // 4, path, lines[pieces[0].line_index].number)
        text = llvm.disassemble_words(codes, arch, path, lines[pieces[0].line_index].number)
        for statement in listing.read_listing(text, path).statements:
            piece = pieces[bisect.bisect_right(ends, statement.address or 0)]
            replaced[piece.line_index].append(statement.text)
    return [
        new_line
        for index, line in enumerate(lines)
        for new_line in (
            [Line(line.number, text, True, text[0] == ".") for text in replaced[index]]
            if index in replaced
            else [line]
        )
    ]
