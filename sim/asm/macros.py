"""Has LLVM expand `.macro`, `.rept`, `.irp` and `.if`, and keeps the user's line numbers.

LLVM is only the macro processor here. Each line that is not macro language is handed over inside a
`.print` string, where arguments are still substituted, and comes back in order. So a file with macros may
hold whatever one without them may, such as an opcode that this LLVM does not know.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from waitsim.base import limits
from waitsim.base.errors import Malformed
from waitsim.sim.asm import llvm
from waitsim.sim.asm.expressions import Symbols, evaluate
from waitsim.sim.asm.lines import Line, split_labels

_MACRO_LANGUAGE = re.compile(
    r"\.(macro|endm|endmacro|exitm|purgem|(?:no)?altmacro|rept?|irpc?|endr|if\w*|else|elseif|endif|err|error)\b",
    re.I,
)
_ASSIGNMENT = re.compile(r"(?:\.(?:set|equ|equiv) ([^ ,]+) ?,|([^ =]+) ?=(?!=))(.*)", re.I)
_REPEATS = (".rept", ".rep", ".irp", ".irpc")
_PARAMETER = re.compile(r"\\(?:\(\)|@|\w+)")
_IS_CALL = ".Lwaitsim_is_call"


def first_use(lines: Sequence[Line]) -> Line | None:
    """The first line that needs expanding."""
    return next((line for line in lines if line.text[0] == "." and _MACRO_LANGUAGE.match(line.text)), None)


def without_unused(lines: list[Line]) -> list[Line]:
    """The lines outside macro definitions if none of them calls a macro, so that they need no LLVM."""
    macros = {name.lower() for name in _defined(lines)}
    if not macros:
        return lines
    outside, depth = [], 0
    for line in lines:
        directive = _directive(line)[0]
        depth += directive == ".macro"
        if depth == 0:
            outside.append(line)
        depth -= depth > 0 and directive in (".endm", ".endmacro")
    needed = depth or first_use(outside) or any(_head(line).lower() in macros for line in outside)
    return lines if needed else outside


def _defined(lines: Sequence[Line]) -> set[str]:
    return {re.split("[ ,]", line.text)[1] for line in lines if line.text[:7].lower() == ".macro "}


def _head(line: Line) -> str:
    """The word that may name a macro."""
    return "" if line.text.endswith(":") else re.split(r"[ ,]|(?<!\\)\(", line.text, maxsplit=1)[0]


def expand(lines: Sequence[Line], arch: str | None, path: str, first_line: int) -> list[Line]:
    _refuse_huge_repeats(lines, path)
    llvm_input = list(_for_llvm(lines))
    finished = llvm.expand("".join(f"{text}\n" for _, text in llvm_input), arch, path, first_line)
    if (
        finished.status is None
        or finished.status < 0
        or re.search("out of memory|too large", finished.errors)
    ):
        raise limits.exceeded("max_macro_lines", path, first_line, "LLVM was stopped while expanding")
    if finished.status:
        raise llvm.failure(finished, "expand", path, [number for number, _ in llvm_input])
    limits.enforce("max_macro_lines", finished.output.count(b"\n+"), path, first_line)
    return list(_from_llvm(finished.output.decode(errors="replace"), lines))


def _directive(line: Line) -> tuple[str, str]:
    match = _MACRO_LANGUAGE.match(line.text)
    return (match[0].lower(), line.text[match.end() :]) if match else ("", line.text)


def _refuse_huge_repeats(lines: Sequence[Line], path: str) -> None:
    """Refuses a huge `.rept` before LLVM spends time and memory on it. The check ends at the first `.if`."""
    symbols = Symbols(lambda _: False)
    copies, total, macro_depth = [1], 0, 0
    for position, line in enumerate(lines):
        directive, rest = _directive(line)
        macro_depth += (directive == ".macro") - (directive in (".endm", ".endmacro"))
        if macro_depth:
            continue
        if directive.startswith(".if"):
            return
        if assignment := _ASSIGNMENT.fullmatch(line.text):
            symbols.define(assignment[1] or assignment[2], assignment[3], position)
        elif directive in _REPEATS:
            try:
                copies.append(copies[-1] * max(evaluate(rest.strip(), symbols.at(position)), 0))
            except Malformed:
                copies.append(copies[-1])
        elif directive == ".endr":
            copies = copies[:-1] or [1]
        else:
            total += copies[-1]
            limits.enforce("max_macro_lines", total, path, line.number)


def _for_llvm(lines: Sequence[Line]) -> Iterator[tuple[int, str]]:
    """LLVM's input, with the user's line for each line of it.

    Of what it prints, `=N` stands for the Nth line as it is, `@N` says that what follows comes from that
    line, and `+` is followed by a line with its arguments substituted.
    """
    macros = _defined(lines)
    macro_depth = repeat_depth = 0
    for index, line in enumerate(lines):
        directive, rest = _directive(line)
        head = _head(line)
        printed = '.print "+{}"'.format(line.text.replace('"', "`"))
        origin = [] if macro_depth else [f'.print "@{index}"']
        if directive:
            macro_depth += (directive == ".macro") - (directive in (".endm", ".endmacro"))
            repeat_depth += (directive in _REPEATS) - (directive == ".endr")
            llvm_input = [directive + rest]
        elif assignment := _ASSIGNMENT.fullmatch(line.text):
            llvm_input = [*origin, f".set {assignment[1] or assignment[2]},{assignment[3]}", printed]
        elif head in macros:
            llvm_input = [*origin, line.text]
        elif macro_depth or repeat_depth:
            llvm_input = [*origin, *_call_or_print(line.text, head, macros, printed)]
        else:
            llvm_input = [f'.print "={index}"']
        yield from ((line.number, text) for text in llvm_input)


def _call_or_print(text: str, head: str, macros: set[str], printed: str) -> list[str]:
    """Where arguments make up a mnemonic, only LLVM can tell whether the result names a macro."""
    pattern = ".*".join(map(re.escape, _PARAMETER.split(head)[:4]))
    candidates = sorted(name for name in macros if "\\" in head and re.match(pattern, name))
    if not candidates:
        return [printed]
    tests = [test for name in candidates for test in (f".ifc {head},{name}", f".set {_IS_CALL},1", ".endif")]
    return [f".set {_IS_CALL},0", *tests, f".if {_IS_CALL}", text, ".else", printed, ".endif"]


def _from_llvm(output: str, lines: Sequence[Line]) -> Iterator[Line]:
    number = lines[0].number
    for printed in output.split("\n"):
        mark, text = printed[:1], printed[1:]
        if mark == "+":
            yield from split_labels(number, text.replace("`", '"'), expanded=True)
        elif mark in ("@", "=") and re.fullmatch("[0-9]{1,9}", text) and int(text) < len(lines):
            number = lines[int(text)].number
            if mark == "=":
                yield lines[int(text)]
