"""Splits assembly into one label or statement per line, without comments. Other languages are refused."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from waitsim.base.errors import ForeignCodeError, WaitsimError
from waitsim.sim.ir.opcodes import ARCHES

_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.){0,4000}")|/\*[\s\S]*?(?:\*/|\Z)|(?:;|//|#|```).*')
_LABEL = re.compile(r'((?:[\w.$]|\\\(\)|\\@?)+|"[^"]+") ?: ?')
_PREPROCESSOR = re.compile(r'(?m)^[ \t]*#(?:[ \t]*endif[ \t]*(?:$|/)|define[ \t]+\w|include[ \t]*["<])')
_BUNDLE_PART = re.compile(
    r"(?s)__CLANG_OFFLOAD_BUNDLE____START__ (\S+)(.*?)(?=__CLANG_OFFLOAD_BUNDLE____END__|\Z)"
)
_AMD_MNEMONIC = re.compile(r"_?(?:[sv]|ds|t?buffer|global|flat|scratch|image)_\w*(?: |$)", re.I)
_OTHER_LANGUAGES = {
    "NVIDIA PTX": r"(?m)^\s*(\.target\s+sm_|\.visible\s+\.entry|(ld|st)\.(global|param|shared)\.)",
    "NVIDIA SASS": r"\b(LDG|STG|IMAD|S2R)\b.* U?R\d+",
    "x86 assembly": r"(?i)%[re][a-ds][xpi]\b|\b[re][a-d]x\b|\b[xyz]mm\d",
    "LLVM IR; compile it with llc": r"(?m)^(target triple|define .*@.*\{)",
    "MLIR; compile it to assembly first": r"\b(func\.func|tt\.func|hal\.executable)\b",
    "HIP or C++ source; compile it with hipcc -S --offload-device-only": r"__global__|#include\s*<",
    "Python source; Triton's assembly is the .amdgcn file in its cache": r"(?m)^(import \w|def \w+\()",
}


class Line(NamedTuple):
    number: int
    text: str  # not empty, spaces folded; a label is a line of its own that ends in a colon
    expanded: bool = False
    unreadable: bool = False  # data that control reaches and that is no instruction


def device_part(text: str, arch: str | None) -> str:
    """`hipcc -S` bundles each target's assembly with the host's. Blank out all but one target's."""
    parts = [part for part in _BUNDLE_PART.finditer(text) if "gfx" in part[1]]
    if not parts:
        return text
    ranked = (arch, *reversed(ARCHES), "gfx")
    part = next(part for wanted in ranked for part in parts if wanted and wanted in part[1])
    return "\n" * text.count("\n", 0, part.start(2)) + part[2]


def code_lines(text: str, path: str) -> list[Line]:
    def blank(match: re.Match[str]) -> str:
        if match[0].startswith("/*") and not match[0][2:].endswith("*/"):
            raise WaitsimError("this comment is never closed", path, text.count("\n", 0, match.start()) + 1)
        return match[1] or " " + "\n" * match[0].count("\n")

    lines: list[Line] = []
    for number, line in enumerate(_COMMENT.sub(blank, text).split("\n"), 1):
        if line and not line.isspace():
            lines += split_labels(number, line)
    _refuse_other_languages(text, lines, path)
    if directive := _PREPROCESSOR.search(text):
        cause = "this is for the C preprocessor; run it through `clang -E -x assembler-with-cpp` first"
        raise WaitsimError(cause, path, text.count("\n", 0, directive.start()) + 1)
    return lines


def split_labels(number: int, line: str, expanded: bool = False) -> list[Line]:
    text, start = " ".join(line.split()), 0
    lines = []
    while ":" in text and (label := _LABEL.match(text, start)):
        lines.append(Line(number, f"{label[1]}:", expanded))
        start = label.end()
    if start < len(text):
        lines.append(Line(number, text[start:], expanded))
    return lines


def _refuse_other_languages(text: str, lines: Sequence[Line], path: str) -> None:
    statements = [
        line for line in lines if line.text[0] != "." and line.text[-1] != ":" and "=" not in line.text
    ]
    others = [line for line in statements if not _AMD_MNEMONIC.match(line.text)]
    if others and not any(line.text.lower().startswith((".macro ", ".amdgcn_target ")) for line in lines):
        require_amd(text, len(statements) - len(others), others[0].number, len(others), path)


def require_amd(text: str, amd_count: int, first_other_line: int, other_count: int, path: str) -> None:
    """Refuse text in which AMD's mnemonics are the exception."""
    if other_count > 2 * amd_count:
        sample = "\n".join(line[:300] for line in text[:200_000].split("\n") if line.strip())
        language = next((name for name, sign in _OTHER_LANGUAGES.items() if re.search(sign, sample)), None)
        cause = "this is not AMD GPU assembly" + (f": it looks like {language}" if language else "")
        raise ForeignCodeError(cause, path, first_other_line)


def looks_amd(text: str) -> bool:
    return _AMD_MNEMONIC.match(text) is not None
