"""Splits assembly text into statements, labels, symbols, descriptors and metadata."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from waitsim.base.errors import WaitsimError
from waitsim.sim.isa import metadata
from waitsim.sim.isa.expressions import NAME, Malformed, Undefined, evaluate
from waitsim.sim.isa.program import Origin, Program, Statement
from waitsim.sim.isa.records import SourceLine

_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*")|/\*[\s\S]*?(?:\*/|\Z)|(?:;|//|#).*')
_METADATA = re.compile(r"(?ims)^[ \t]*\.amdgpu_metadata\b[^\n]*\n(.*?)(^[ \t]*\.end_amdgpu_metadata\b|\Z)")
LABEL = re.compile(rf'({NAME}|[0-9]+|"[^"]+") ?: ?')
_ASSIGNMENT = re.compile(rf"({NAME}) ?=(?!=) ?(.*)")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
_DATA_SECTIONS = (".rodata", ".data", ".bss", ".debug", ".note", ".amdgpu.", ".comment", ".eh_frame")


class Line(NamedTuple):
    number: int
    text: str  # not empty, without comment, spaces folded
    expanded: bool = False


def split_metadata(text: str, program: Program) -> str:
    """Read the metadata blocks into `program`, and give the text with blank lines in their place."""

    def take(match: re.Match[str]) -> str:
        line = text.count("\n", 0, match.start()) + 1
        if not match[2]:
            cause = "the metadata has no .end_amdgpu_metadata; is the file cut short?"
            raise WaitsimError(cause, program.path, line)
        document = metadata.parse_yaml(match[1], program.path, line)
        program.metadata.update(metadata.kernels_of(document, program.path, line))
        if program.arch is None and (target := metadata.target_of(document)):
            program.arch = metadata.supported_arch(target, program.path, line)
        return "\n" * match[0].count("\n")

    return _METADATA.sub(take, text)


def code_lines(text: str, path: str) -> Iterator[Line]:
    def blank(match: re.Match[str]) -> str:
        if match[0].startswith("/*") and not match[0].endswith("*/"):
            raise WaitsimError("this comment is never closed", path, text.count("\n", 0, match.start()) + 1)
        return match[1] or " " + "\n" * match[0].count("\n")

    for number, line in enumerate(_COMMENT.sub(blank, text).split("\n"), 1):
        if words := line.split():
            yield Line(number, " ".join(words))


def read_assembly(text: str, path: str, arch: str | None) -> Program:
    """`arch` is the target to assemble macros for if the text names none."""
    program = Program(path, Origin.ASSEMBLY, text)
    lines = list(code_lines(split_metadata(text, program), path))
    for line in lines:
        if line.text[:14].lower() == ".amdgcn_target":
            program.arch = metadata.supported_arch(line.text[14:].strip(' "'), path, line.number)
    _Scanner(program).scan(lines)
    return program


class _Scanner:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.in_code = True
        self.source: SourceLine | None = None
        self.files: dict[str, str] = {}
        self.typed: set[str] = set()
        self.exported: set[str] = set()
        self.descriptor: dict[str, tuple[str, int, int]] | None = None  # expression, position and line
        self.descriptors: dict[str, dict[str, tuple[str, int, int]]] = {}
        self.descriptor_line = 0

    @property
    def position(self) -> int:
        return len(self.program.statements)

    def scan(self, lines: Iterable[Line]) -> None:
        program = self.program
        for number, text, expanded in lines:
            while ":" in text and (label := LABEL.match(text)):
                self.label(label[1].strip('"'), number)
                text = text[label.end() :]
            if "=" in text and (assignment := _ASSIGNMENT.fullmatch(text)):
                program.symbols.define(assignment[1], assignment[2], self.position)
            elif text.startswith("."):
                name, _, rest = text.partition(" ")
                self.directive(name.lower(), rest, number)
            elif text:
                program.statements.append(Statement(number, text, None, self.source, expanded))
        self.finish()

    def label(self, name: str, line: int) -> None:
        if name.isdecimal():
            self.program.numbered_labels.setdefault(name, []).append(self.position)
        elif name in self.program.labels:
            raise WaitsimError(f"the label '{name}' is defined twice", self.program.path, line)
        else:
            self.program.labels[name] = self.position
            if not self.in_code:
                self.exported.discard(name)

    def directive(self, name: str, rest: str, line: int) -> None:
        first, _, second = (part.strip(' "') for part in rest.partition(","))
        if name == ".loc":
            self.locate(rest.split())
        elif name == ".amdhsa_kernel":
            self.descriptor = self.descriptors[first] = {}
            self.descriptor_line = line
        elif name == ".end_amdhsa_kernel":
            self.descriptor = None
        elif name.startswith(".amdhsa_") and self.descriptor is not None:
            self.descriptor[name.removeprefix(".amdhsa_")] = (rest, self.position, line)
        elif name in (".set", ".equ", ".equiv"):
            self.program.symbols.define(first, second, self.position)
        elif name == ".file" and (names := _STRING.findall(rest)):
            self.files[rest.partition(" ")[0]] = names[:2][-1]
        elif name == ".type" and "function" in second.lower():
            self.typed.add(first)
        elif name in (".globl", ".global"):
            self.exported.add(first)
        elif name in (".text", ".section", *_DATA_SECTIONS):
            self.in_code = not (first.lower() if name == ".section" else name).startswith(_DATA_SECTIONS)
        elif name in (".p2align", ".p2alignl", ".align", ".balign") and self.in_code and first.isdecimal():
            amount = int(first[:9])
            size_bytes = 1 << min(amount, 16) if name.startswith(".p2") else max(amount, 1)
            alignments = self.program.alignments
            alignments[self.position] = max(size_bytes, alignments.get(self.position, 1))

    def locate(self, words: list[str]) -> None:
        known = len(words) > 1 and words[0] in self.files and re.fullmatch("[1-9][0-9]{0,8}", words[1])
        self.source = SourceLine(self.files[words[0]], int(words[1])) if known else None

    def finish(self) -> None:
        program = self.program
        if self.descriptor is not None:
            cause = "this .amdhsa_kernel has no .end_amdhsa_kernel; is the file cut short?"
            raise WaitsimError(cause, program.path, self.descriptor_line)
        for name, fields in self.descriptors.items():
            values = {key: self.descriptor_value(key, *field) for key, field in fields.items()}
            program.descriptors[name] = {key: value for key, value in values.items() if value is not None}
        names = (self.typed | self.descriptors.keys() | program.metadata.keys()) or self.exported
        program.functions = {name: place for name, place in program.labels.items() if name in names}

    def descriptor_value(self, key: str, expression: str, position: int, line: int) -> int | None:
        try:
            value = evaluate(expression, self.program.symbols.at(position))
            if not 0 <= value < (33 if key.startswith("user_sgpr") and "offset" not in key else 2**32):
                raise Malformed(f"{value} is out of range")
        except Malformed as error:
            # Register counts may come from the assembler's own symbols or from other files: count them.
            if isinstance(error, Undefined) and not key.startswith(("user_", "system_", "group_")):
                return None
            raise WaitsimError(f".amdhsa_{key}: {error}", self.program.path, line) from None
        return value
