"""Splits assembly text into statements, labels, symbols, descriptors and metadata."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import PurePath

from waitsim.base import limits
from waitsim.base.errors import Malformed, WaitsimError
from waitsim.sim.asm import llvm, macros, metadata, words
from waitsim.sim.asm.expressions import NAME, evaluate
from waitsim.sim.asm.lines import Line, code_lines, device_part
from waitsim.sim.asm.statements import (
    InputFormat,
    ParsedFile,
    Statement,
    last_non_padding,
    never_falls_through,
)
from waitsim.sim.ir.opcodes import ARCHES
from waitsim.sim.ir.records import SourceLine

_METADATA = re.compile(r"(?ims)^[ \t]*\.amdgpu_metadata\b[^\n]*\n(.*?)(^[ \t]*\.end_amdgpu_metadata\b|\Z)")
_ASSIGNMENT = re.compile(rf"({NAME}) ?=(?!=) ?(.*)")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')
_LIBRARY_FILE = re.compile(
    r"(^|/)(standard\.py|(amd_|__clang_)\w+\.h)$|triton/language/"
)  # Triton's and HIP's
_CALLER = re.compile(r"@\[ ([^\[\]]{1,1000}?):([1-9][0-9]{0,8}):[0-9]+")
_DATA_SECTIONS = (".rodata", ".data", ".bss", ".debug", ".note", ".amdgpu.", ".comment", ".eh_frame")
# Any other directive among instructions may be a macro whose definition was not pasted, such as `.v_clear`.
_DIRECTIVE = re.compile(
    r"\.(?:(?:amd|hsa_|end_amd|cfi_|cv_|p2align|balign|addrsig|loc_|llvm)\w*|loc|file|set|equ|equiv|type|size"
    r"|text|data|rodata|bss|(?:push|pop|sub)?section|previous|globa?l|local|weak|hidden|protected|internal"
    r"|extern|l?comm|align|ident|print|warning|symver|reloc|cg_profile|pseudoprobe|no_dead_strip|(?:no)?list)"
)

_Field = tuple[str, int, int]  # a descriptor's expression, with its position and line


def _split_metadata(text: str, parsed: ParsedFile) -> str:
    """Reads the metadata blocks into `parsed`, and returns the text with blank lines in their place."""

    def take(match: re.Match[str]) -> str:
        line = text.count("\n", 0, match.start()) + 1
        if not match[2]:
            cause = "the metadata has no .end_amdgpu_metadata; is the file cut short?"
            raise WaitsimError(cause, parsed.path, line)
        document = metadata.parse_yaml(match[1], parsed.path, line)
        parsed.metadata.update(metadata.kernels_of(document, parsed.path, line))
        if parsed.arch is None and (target := metadata.target_of(document)):
            parsed.arch = metadata.supported_arch(target, parsed.path, line)
        return "\n" * match[0].count("\n")

    return _METADATA.sub(take, text)


def read_assembly(text: str, path: str, arch: str | None) -> ParsedFile:
    """`arch` is the target that the user gave, for when the text names none or holds several."""
    header = ParsedFile(path, InputFormat.ASSEMBLY)
    lines = code_lines(_split_metadata(device_part(text, arch), header), path)
    modules = 0
    for index, line in enumerate(lines):
        lower = line.text.lower()
        if lower.startswith(".amdgcn_target"):
            modules += 1
            header.may_replay = "xnack-" not in lower
            header.arch = metadata.supported_arch(line.text[14:].strip(' "'), path, line.number)
        elif ".inc" in lower:
            llvm.refuse_includes(line.text, path, line.number)
        elif lower == ".end":
            del lines[index:]
    llvm_arch = header.arch or (arch if arch in ARCHES else None)
    lines = macros.without_unused(lines)
    if use := macros.first_use(lines):
        lines = macros.expand(lines, llvm_arch, path, use.number)

    def scanned(lines: list[Line]) -> _Scanner:
        scanner = _Scanner(
            ParsedFile(path, InputFormat.ASSEMBLY, text, header.arch, metadata=header.metadata), modules, text
        )
        scanner.parsed.may_replay = header.may_replay
        scanner.scan(lines)
        return scanner

    scanner = scanned(lines)
    if runs := words.runs_of_code(scanner.data, scanner.parsed):
        scanner = scanned(words.with_instructions(lines, runs, llvm_arch or ARCHES[-1], path))
    return scanner.parsed


class _Sections:
    """Which section the assembler is in. Code in a data section is an excerpt, and counts as `.text`."""

    def __init__(self) -> None:
        self._current = self._previous = self._of_last_instruction = ""
        self._pushed: list[str] = []

    def follow(self, directive: str, name: str) -> None:
        if directive == ".pushsection":
            self._pushed.append(self._current)
        if directive in (".section", ".pushsection"):
            following = name
        elif directive in (".text", ".subsection"):
            following = ".text" + name.removeprefix("0")
        elif directive == ".popsection":
            following = self._pushed.pop() if self._pushed else ""
        elif directive == ".previous":
            following = self._previous
        else:
            return
        self._previous, self._current = self._current, following

    def is_new(self) -> bool:
        """Called once per instruction: whether it is in a different section from the previous one."""
        current = "" if self._current.lower().startswith(_DATA_SECTIONS) else self._current
        last, self._of_last_instruction = self._of_last_instruction, current
        return (current or ".text") != (last or ".text")


class _Scanner:
    def __init__(self, parsed: ParsedFile, modules: int, text: str) -> None:
        self.parsed = parsed
        self.text = text  # with its comments
        self.modules = modules
        self.in_code = True
        self.sections = _Sections()
        self.source: SourceLine | None = None
        self.files: dict[str, str] = {}
        self.typed: set[str] = set()
        self.exported: set[str] = set()
        self.data: list[words.DataDirective] = []
        self.descriptor: dict[str, _Field] | None = None
        self.descriptors: dict[str, dict[str, _Field]] = {}
        self.descriptor_line = 0

    @property
    def position(self) -> int:
        return len(self.parsed.statements)

    def scan(self, lines: Iterable[Line]) -> None:
        parsed = self.parsed
        for index, (number, text, expanded, unreadable) in enumerate(lines):
            if text[-1] == ":" and (" " not in text or text[0] == '"'):
                self.label(text[:-1].strip('"'), number)
            elif "=" in text and (assignment := _ASSIGNMENT.fullmatch(text)):
                parsed.symbols.define(assignment[1], assignment[2], self.position)
            elif text[0] != "." or unreadable or not text[1:2].isalnum():
                if self.sections.is_new() and not never_falls_through(
                    last_non_padding(parsed, self.position) or "s_endpgm"
                ):
                    self.end_section(number)
                parsed.statements.append(Statement(number, text, None, self.source, expanded))
                self.in_code = True  # a pasted excerpt may lack the directive that went back to code
            else:
                name, _, rest = text.partition(" ")
                name = name.lower()
                if _DIRECTIVE.fullmatch(name):
                    self.directive(name, rest, number)
                elif self.in_code and name in words.DIRECTIVES:
                    self.add_data(name, rest, index, number)
                elif self.in_code:
                    parsed.statements.append(Statement(number, text, None, self.source, expanded))
        self.finish()

    def end_section(self, line: int) -> None:
        """Code cannot fall through into another section, so an unknown opcode blocks the proof there."""
        parsed = self.parsed
        for name in self.typed:  # a function that begins the new section comes after it
            if parsed.labels.get(name) == self.position:
                parsed.labels[name] += 1
        parsed.statements.append(Statement(line, ".section", None, self.source, True))

    def add_data(self, directive: str, operands: str, index: int, line: int) -> None:
        parsed = self.parsed
        content = words.content_of(directive, operands, parsed.symbols.at(self.position), parsed.path, line)
        nops = len(content or b"") // 4
        if directive == ".fill" and content == words.NOP * nops:  # compilers' padding must not need LLVM
            parsed.statements += [Statement(line, "s_nop 0", None, self.source, True)] * nops
            limits.enforce("max_macro_lines", self.position, parsed.path, line)
        else:
            self.data.append(words.DataDirective(index, self.position, content))

    def label(self, name: str, line: int) -> None:
        if name.isdecimal():
            self.parsed.numbered_labels.setdefault(name, []).append(self.position)
        elif name in self.parsed.labels:
            several = f"; the file holds {self.modules} compiler outputs, so split it at each .amdgcn_target"
            cause = f"the label '{name}' is defined twice{several if self.modules > 1 else ''}"
            raise WaitsimError(cause, self.parsed.path, line)
        else:
            self.parsed.labels[name] = self.position

    def directive(self, name: str, rest: str, line: int) -> None:
        first, _, second = (part.strip(' "') for part in rest.partition(","))
        self.sections.follow(name, first)
        if name == ".loc":
            self.locate(rest.split(), line)
        elif name == ".amdhsa_kernel":
            self.descriptor = self.descriptors[first] = {}
            self.descriptor_line = line
        elif name == ".end_amdhsa_kernel":
            self.descriptor = None
        elif name.startswith(".amdhsa_") and self.descriptor is not None:
            self.descriptor[name.removeprefix(".amdhsa_")] = (rest, self.position, line)
        elif name in (".set", ".equ", ".equiv"):
            self.parsed.symbols.define(first, second, self.position)
        elif name == ".file" and (names := _STRING.findall(rest)):
            self.files[rest.partition(" ")[0]] = names[:2][-1]
            self.parsed.source_paths[names[:2][-1]] = posixpath.join(*names[:2])
        elif name == ".type" and "function" in second.lower():
            self.typed.add(first)
        elif name in (".globl", ".global", ".amdgpu_hsa_kernel"):
            self.exported.add(first)
        elif name in (".text", ".section", ".pushsection", *_DATA_SECTIONS):
            self.in_code = not (first.lower() if "section" in name else name).startswith(_DATA_SECTIONS)
        elif name in (".popsection", ".previous"):
            self.in_code = True
        elif name in (".p2align", ".p2alignl", ".align", ".balign") and self.in_code and first.isdecimal():
            amount = int(first[:9])
            size_bytes = 1 << min(amount, 16) if name.startswith(".p2") else max(amount, 1)
            alignments = self.parsed.alignments
            alignments[self.position] = max(size_bytes, alignments.get(self.position, 1))

    def locate(self, words: list[str], line: int) -> None:
        known = len(words) > 1 and words[0] in self.files and re.fullmatch("[1-9][0-9]{0,8}", words[1])
        self.source = SourceLine(self.files[words[0]], int(words[1])) if known else None
        if self.source and _LIBRARY_FILE.search(self.source.file):
            self.source = self.inlined_at(line) or self.source

    def inlined_at(self, line: int) -> SourceLine | None:
        """The user's own line, from LLVM's comment: `; standard.py:196:12 @[ kernel.py:48:37 ]`."""
        comment = self.written_lines[line - 1] if line <= len(self.written_lines) else ""
        for path, number in _CALLER.findall(comment):
            named = (file for file in self.files.values() if PurePath(file).name == PurePath(path).name)
            if (file := next(named, None)) and not _LIBRARY_FILE.search(path):
                return SourceLine(file, int(number))
        return None

    @cached_property
    def written_lines(self) -> list[str]:
        return self.text.split("\n")

    def finish(self) -> None:
        parsed = self.parsed
        if self.descriptor is not None:
            cause = "this .amdhsa_kernel has no .end_amdhsa_kernel; is the file cut short?"
            raise WaitsimError(cause, parsed.path, self.descriptor_line)
        for name, fields in self.descriptors.items():
            values = {key: self.descriptor_value(key, *field) for key, field in fields.items()}
            parsed.descriptors[name] = {key: value for key, value in values.items() if value is not None}
        kernels = self.descriptors.keys() | parsed.metadata.keys()
        others = self.typed or self.exported
        # A label that control falls through to starts no function, whatever it is declared as.
        parsed.functions = {
            name: place
            for name, place in parsed.labels.items()
            if name in kernels
            or (name in others and never_falls_through(last_non_padding(parsed, place) or "s_endpgm"))
        }

    def descriptor_value(self, key: str, expression: str, position: int, line: int) -> int | None:
        path = self.parsed.path
        if intended := metadata.misspelt_field(key):
            raise WaitsimError(
                f".amdhsa_{key} is no directive; did you mean '.amdhsa_{intended}'?", path, line
            )
        try:
            value = evaluate(expression, self.parsed.symbols.at(position))
        except Malformed as error:
            if key.startswith(("user_", "system_", "group_")):
                raise WaitsimError(f".amdhsa_{key}: {error}", path, line) from None
            return None  # a register count may come from the assembler's own symbols or another file
        if not 0 <= value < (33 if key.startswith("user_sgpr") and "offset" not in key else 2**32):
            raise WaitsimError(f".amdhsa_{key}: {value} is out of range", path, line)
        return value
