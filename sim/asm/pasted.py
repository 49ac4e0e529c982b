"""Text that was copied from a web page or a review: some forms are read, and others are named and refused."""

from __future__ import annotations

import itertools
import re

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.statements import ParsedFile, last_non_padding, never_falls_through

_DIFF = re.compile(
    r"(?m)^(?:@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@|diff --git "
    r"|[-+][ \t]*(?:; *[\w-]+: *)?(?:[sv]|ds|buffer|global|flat|scratch)_\w+(?:[ \t]+[\w\[]|$))"
)
_MIR = re.compile(
    r"(?m)^(?:body: *\||# Machine code for function |[ \t]*(?:\w+ )*[$%][\w.:$]+ = [A-Z]+_[A-Z])"
)
_FILECHECK = re.compile(r"(?m)^[ \t]*(?:;|//) *[\w-]+-NEXT: +[sv]_\w+")
_INSTRUCTION = re.compile(r"(?im)^[ \t]*[sv]_\w+")
_REFUSALS = {
    _DIFF: "this is a diff, and a hunk is not a whole kernel; apply it, and give the assembly that results "
    "(for an LLVM test, the output of its llc command)",
    _MIR: "this is MIR, not assembly; convert it with llc -mtriple=amdgcn-amd-amdhsa -mcpu=GPU "
    "-start-after=PASS FILE.mir, where PASS is the one that printed it, such as si-insert-waitcnts",
}
_LINE_NUMBER = re.compile(r"[ \t]*([0-9]{1,7})(?:[ \t]*[|│→]|[:.](?!\S)|:(?=[^\W\d]|\.)|(?!\S))")
# A C++ name with its parameters, as a label: `void scale<4>(float*, int):`.
_DEMANGLED_LABEL = re.compile(
    r'(?m)^[ \t]*"?((?:[A-Za-z_]|\(anonymous )[^;"\n]{0,2000}\)(?: const)?(?: \[clone [^\]\n]*\])?)"?:'
    r"[ \t]*(?:(?:;|//|# ).*)?$"
)
_METADATA_START = re.compile(
    r"(?m)^[ \t]*(?:amdhsa\.(?:kernels|target):|---[ \t]*$|- \.(?:agpr_count|args):)"
)
_METADATA_TARGET = re.compile(r"(?m)^[ \t]*amdhsa\.target: +'?(amdgcn-[\w:+-]+)'?[ \t]*$")
_METADATA_LINE = re.compile(r"(?m)^[ \t]*(?:(?:amdhsa\.\w+:|- |\.\w+: +\S).*|---|\.\.\.|\.args:)[ \t]*$")
_NOT_A_NAME = re.compile(r"//|/\*|\\|^(?:[sv]|ds|buffer|global|flat)_\w+ ")


def refuse_other_forms(text: str, path: str) -> None:
    """Forms that hold AMD instructions, and would otherwise fail on some line with a puzzling error."""
    code = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", lambda comment: "\n" * comment[0].count("\n"), text[:200_000])
    for sign, cause in _REFUSALS.items():
        if found := sign.search(code):
            raise WaitsimError(cause, path, code.count("\n", 0, found.start()) + 1)
    if (found := _FILECHECK.search(code)) and not _INSTRUCTION.search(text):
        cause = "this is a FileCheck test, whose assembly is in comments; give the output of its llc command"
        raise WaitsimError(cause, path, code.count("\n", 0, found.start()) + 1)


def without_line_numbers(text: str) -> str:
    """Removes rising numbers that start the lines, or that stand on lines of their own between them."""
    if not any(map(_LINE_NUMBER.match, text.lstrip()[:2000].split("\n")[:3])):
        return text
    if re.search(r"(?i)branch\w* +[0-9]+[bf]\b", text):  # they are the assembler's numbered labels
        return text
    lines = text.split("\n")
    found = [_LINE_NUMBER.match(line) for line in lines]
    numbers = [int(number[1]) for number in found if number]
    rises = sum(later == earlier + 1 for earlier, later in itertools.pairwise(numbers))
    is_dense = 2 * len(numbers) >= sum(bool(line.strip()) for line in lines) - 1
    if rises < max(2, len(numbers) // 2) or not is_dense or numbers != sorted(set(numbers)):
        return text
    return "\n".join(
        line[number.end() :] if number else line for line, number in zip(lines, found, strict=True)
    )


def without_loose_metadata(text: str) -> str:
    """Compiler Explorer hides directives, which leaves scraps of the metadata after the code."""
    if ".amdgpu_metadata" in text or not (first := _METADATA_START.search(text)):
        return text
    code, scraps = text[: first.start()], text[first.start() :]
    if "amdhsa." not in scraps or _METADATA_LINE.sub("", scraps).strip():  # code follows, and must stay whole
        return text
    return code + _METADATA_LINE.sub("", _METADATA_TARGET.sub(r'.amdgcn_target "\1"', scraps))


def with_plain_labels(text: str) -> tuple[str, dict[str, str]]:
    """The text with a symbol in place of each demangled name, and the name that each symbol stands for."""
    names = [name for name in _DEMANGLED_LABEL.findall(text) if not _NOT_A_NAME.search(name)]
    if not names:
        return text, {}
    symbols = {name: re.sub(r"\W+", "_", name)[:60] + f"_{number}" for number, name in enumerate(names)}
    anywhere = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)))
    plain = re.sub(rf'(?<![\w:])("?)({anywhere})\1', lambda name: symbols[name[2]], text)
    return plain, {symbol: name for name, symbol in symbols.items()}


def name_functions(parsed: ParsedFile, demangled: dict[str, str]) -> None:
    """Compiler Explorer hides the directives that declare functions, so a C++ name must do."""
    if not parsed.descriptors and not parsed.functions:
        parsed.functions = {
            label: place
            for label, place in parsed.labels.items()
            if (label in demangled or label.startswith("_Z"))
            and never_falls_through(last_non_padding(parsed, place) or "s_endpgm")
        }
    parsed.functions = {demangled.get(name, name): place for name, place in parsed.functions.items()}
    parsed.descriptors = {demangled.get(name, name): fields for name, fields in parsed.descriptors.items()}
    parsed.metadata = {demangled.get(name, name): about for name, about in parsed.metadata.items()}
