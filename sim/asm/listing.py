"""Reads disassembly: `llvm-objdump` listings, and the rows of a capture's listing."""

from __future__ import annotations

import bisect
import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from waitsim.base.garbage import collection_paused
from waitsim.sim.asm.lines import looks_amd, require_amd
from waitsim.sim.asm.statements import (
    InputFormat,
    ParsedFile,
    Statement,
    branch_dwords,
    is_padding,
    last_non_padding,
    never_falls_through,
)
from waitsim.sim.ir.records import SourceLine

_SYMBOL = re.compile(r"(?:[0-9a-f]{8,16} )?<(.+)>:", re.I)
_LABEL = re.compile(r"([\w.$]+): ?(?:(?://|;).*)?")
_ENCODING = re.compile(r"// ?([0-9a-f]{8,16}):(?: ([0-9a-f]{8})\b)?", re.I)
_PLAIN_ROW = re.compile(r"\t([a-z]+_[\w ,:\[\]().|+-]*)// ([0-9A-F]{12}):", re.A)
_NAMED_BRANCH = re.compile(r"(s_c?branch\w* |s_call_b64 [^,]+, ?)([^\d\s-]\S*)", re.I)
_HEADING = re.compile(r".*: file format \S+|Disassembly of section .*:", re.I)
_GAP = re.compile(r"(?://|;|#)? ?[\[(<]?(?:\.{3,}|(?:\. ){2,}\.|\u2026)[\])>]?")
_DATA_ROW = re.compile(r"[0-9a-f]+:(?: [0-9a-f]{2})+(?: \S.*)?")  # of an object symbol among the code
_SOURCE = re.compile(r"(.+?):([0-9]{1,9})(?::[0-9]+)?(?: .*)?")
_LOCAL_LABEL = re.compile(r"label_.*|\.L.*|L[0-9]+|L?BB[0-9]+_[0-9]+", re.I)
_LISTING_HEADING = re.compile(r"(?im)^[ \t]*(?:[0-9a-f]{8,16}[ \t]+<.+>:|Disassembly of section )")
_LISTING_COMMENT = re.compile(r"(?i)//[ \t]*[0-9a-f]{12}:[ \t]+[0-9a-f]{8}\b")
_METADATA_START = re.compile(r"---|\.amdgpu_metadata|amdhsa\.\w+:.*")
_METADATA_ROW = re.compile(r"-(?: .*)?|\.\.\.|\.end_amdgpu_metadata|(?:amdhsa)?\.[a-z_]+:(?: .*)?")
_DIRECTIVE = re.compile(r"(?im)^[ \t]*\.(?:amdgcn_target|amdhsa_kernel|text|globl|set|macro|rept)\b")


class Row(NamedTuple):
    """One row of a capture's listing. A row whose text starts with `;` names a symbol."""

    line: int
    text: str
    address: int | None = None
    source: str | None = None  # `file:line`


def is_listing(text: str) -> bool:
    """Disassembly that was turned back into source has encoding comments too, but also directives."""
    if _LISTING_HEADING.search(text):
        return True
    return bool(_LISTING_COMMENT.search(text)) and not _DIRECTIVE.search(text)


@collection_paused()
def read_listing(text: str, path: str, may_be_edited: bool = True) -> ParsedFile:
    parsed = ParsedFile(path, InputFormat.LISTING, text)
    source = None
    started = False
    in_code = True
    offsets: dict[int, int] = {}  # by position: what a branch's encoding holds
    has_symbols = re.search(r"(?m)>:[ \t]*$", text) is not None
    for number, raw in enumerate(text.split("\n"), 1):
        if not raw:
            continue
        if in_code and (plain := _PLAIN_ROW.match(raw)):  # nearly every row, so it takes the short way
            code = plain[1].rstrip()
            if "  " not in code and not code.startswith(("s_branch", "s_cbranch", "s_call")):
                parsed.statements.append(Statement(number, code, int(plain[2], 16), source))
                started = True
                continue
        line = " ".join(raw.split())
        encoding = _ENCODING.search(line)
        if _GAP.fullmatch(line) or (parsed.statements and _DATA_ROW.fullmatch(line) and "\t" not in raw):
            parsed.gaps.add(len(parsed.statements))
        elif line.startswith(";"):
            source = _source_line(line[1:].strip()) or source
        elif _HEADING.fullmatch(line):
            in_code = "section" not in line.lower() or "text" in line.lower()
        elif not in_code or re.match(r"[0-9a-f]{8,16}: R_AMDGPU", line, re.I):
            continue
        elif not encoding and (symbol := _SYMBOL.fullmatch(line) or _LABEL.fullmatch(line)):
            _add_label(parsed, symbol[1])
            started = True
        elif (started or encoding or not has_symbols) and (code := _without_comment(line)):
            address = int(encoding[1], 16) if encoding else None
            if encoding and encoding[2] and code.startswith(("s_branch", "s_cbranch", "s_call")):
                offsets[len(parsed.statements)] = int(encoding[2], 16) & 0xFFFF
            parsed.statements.append(Statement(number, code, address, source))
            started = True
    others = [
        statement
        for statement in parsed.statements
        if not looks_amd(statement.text) and statement.text[0] != "."
    ]
    if others:
        require_amd(text, len(parsed.statements) - len(others), others[0].line, len(others), path)
    parsed.functions = _functions(parsed, _branch_by_address(parsed, offsets, may_be_edited))
    return parsed


def _branch_by_address(parsed: ParsedFile, offsets: dict[int, int], may_be_edited: bool) -> set[int]:
    """Puts a branch's offset for a label that is not its target. Returns the addresses so reached.

    Of several symbols at one address, llvm-objdump shows one as the label and may show another in the branch.
    The kernels of one file may also have local labels of the same name. Only within a function is a label
    that disagrees with the offset taken as the user's edit.
    """
    repeated = {name.rpartition("#")[0] for name in parsed.labels if "#" in name}
    statements, reached = parsed.statements, set()
    starts = sorted(_functions(parsed, ()).values()) if may_be_edited and offsets else []
    for position, offset in offsets.items():
        statement = statements[position]
        match = _NAMED_BRANCH.fullmatch(statement.text)
        if not match or statement.address is None:
            continue
        address = statement.address + 4 + 4 * branch_dwords(offset)
        if match[2] not in repeated and (place := parsed.labels.get(match[2])) is not None:
            is_edit = may_be_edited and bisect.bisect(starts, place) == bisect.bisect(starts, position)
            if is_edit or (place < len(statements) and statements[place].address == address):
                continue
        statements[position] = statement._replace(text=f"{match[1]}{offset}")
        reached.add(address)
    return reached


def read_rows(rows: Sequence[Row], path: str) -> ParsedFile:
    parsed = ParsedFile(path, InputFormat.CAPTURE)
    in_metadata = False  # rocprofv2 lists the whole assembly file, with the YAML that follows the code
    for row in rows:
        text = " ".join(row.text.split())
        in_metadata = bool(_METADATA_START.fullmatch(text) or (in_metadata and _METADATA_ROW.fullmatch(text)))
        if in_metadata:
            continue
        if text.startswith(";"):
            if text[1:].strip() and not text.endswith("ATT ASM"):
                _add_label(parsed, text[1:].strip())
        elif text.endswith(":"):
            _add_label(parsed, text[:-1].strip("<>"))
        elif code := _without_comment(text):
            parsed.statements.append(Statement(row.line, code, row.address, _source_line(row.source or "")))
    # rocprofv2 has no addresses, and what stands in their column is not a multiple of 4.
    addresses = [statement.address for statement in parsed.statements]
    if (
        any(address is None or address % 4 for address in addresses)
        or len(set(addresses)) <= len(addresses) // 2
    ):
        parsed.statements = [statement._replace(address=None) for statement in parsed.statements]
    elif not parsed.labels:  # a kernel with no symbol has only the rows that ran, in the order of first runs
        first = addresses[0] or 0
        parsed.statements.sort(key=lambda statement: ((statement.address or 0) < first, statement.address))
    parsed.functions = _functions(parsed, ())
    return parsed


def _without_comment(line: str) -> str:
    return re.split(r"//|;|#| <\S+>$", line, maxsplit=1)[0].strip()


def _source_line(text: str) -> SourceLine | None:
    match = _SOURCE.fullmatch(text.partition(" -> ")[0])
    return SourceLine(match[1], int(match[2])) if match and int(match[2]) else None


def _add_label(parsed: ParsedFile, name: str) -> None:
    """Code objects of one capture may share a symbol's name; a later one gets a number."""
    unique = name if name not in parsed.labels else f"{name}#{len(parsed.labels)}"
    parsed.labels[unique] = len(parsed.statements)


def _may_begin_function(parsed: ParsedFile, position: int) -> bool:
    """The one before may also end in a call that never returns, or in code that cannot be reached."""
    last = last_non_padding(parsed, position)
    before = [statement.text for statement in parsed.statements[max(position - 2, 0) : position]]
    may_have_ended = last.startswith("s_swappc") or all(map(is_padding, before))
    return never_falls_through(last) or (may_have_ended and parsed.is_aligned_as_kernel(position))


def _functions(parsed: ParsedFile, reached: Container[int | None]) -> dict[str, int]:
    """Hand-written kernels keep their labels as symbols, so not every symbol starts a function."""
    statements = parsed.statements
    branched_to = {
        statement.text.rpartition(" ")[2] for statement in statements if "branch" in statement.text.lower()
    }
    functions, starts = {}, set()
    for name, position in parsed.labels.items():
        if position == len(statements) or position in starts:
            continue
        local = name in branched_to or statements[position].address in reached or _LOCAL_LABEL.fullmatch(name)
        if position == 0 or (not local and _may_begin_function(parsed, position)):
            functions[name] = position
            starts.add(position)
    return functions
