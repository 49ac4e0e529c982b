"""Findings in the forms that annotate a pull request: GitHub's workflow commands, and SARIF 2.1.0."""

from __future__ import annotations

import os
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from waitsim.base.files import printable
from waitsim.sim.proof.records import Problem, Severity
from waitsim.sim.proof.report.causes import RootCause
from waitsim.sim.proof.report.checks import CheckRecord, KernelCheck
from waitsim.views.check import distance_in_words, other_pairs

_RULES = {
    Problem.REGISTER_RAW: "A register is read before its load is proved done.",
    Problem.REGISTER_WAW: "A register is overwritten before its load is proved done.",
    Problem.LDS_RAW: "LDS bytes are read before their write is proved done.",
    Problem.LDS_WAR: "LDS bytes are overwritten before their read is proved done.",
    Problem.LDS_WAW: "Two writes to the same LDS bytes are not ordered.",
    Problem.OUT_OF_RANGE: "An LDS address lies beyond the workgroup's allocation.",
    Problem.DEADLOCK: "Waves wait at a barrier that the others never reach.",
    Problem.UNFOLLOWED: "The proof cannot follow an instruction, a branch or a loop.",
    Problem.GUESSED_SHAPE: "The verdict depends on the workgroup's shape, which was not given.",
    Problem.WAIT_STATE: "Two instructions need more wait states between them, such as an s_nop.",
    Problem.REPLICATED_STORE: "Several waves run one store to the same LDS bytes.",
    Problem.DS_THEN_DIRECT_LOAD: "A direct-to-LDS load may overtake the same wave's DS operation.",
    Problem.FLAT_AS_GLOBAL: "A flat operation is waited for as if its address were global.",
}


def github_commands(check: CheckRecord, strict: bool = False) -> list[str]:
    """An annotation for each cause that is new."""
    file, title = _relative(check.input), "waitsim: not checked"
    lines = [_command("error", f"{check.error}", file=file, title=title)] if check.is_bad_input else []
    for kernel_check in check.kernels:
        for cause in (cause for cause in kernel_check.causes if not cause.is_accepted):
            path, line = _place(kernel_check, cause.first.index)
            place = {"file": path} | ({} if line is None else {"line": str(line)})
            kind = f"waitsim: {cause.first.kind}" + " (unknown)" * (cause.severity is Severity.DOUBT)
            lines.append(_command(_level(cause, strict), _text(kernel_check, cause), **place, title=kind))
    return lines + [
        _command("error" if strict else "warning", f"{kernel.name}: {kernel.reason}", file=file, title=title)
        for kernel in check.unchecked
        if not kernel.is_accepted
    ]


def github_verdict(check: CheckRecord) -> str:
    # The line must not start with a user's text, which could be a command itself.
    name = _escape(check.input).replace("##[", "## [")
    return f"waitsim: {name}: {'not checked' if check.error else check.verdict}"


def sarif(checks: Iterable[CheckRecord], strict: bool = False) -> dict[str, Any]:
    checks = list(checks)
    rules = [{"id": kind.value, "shortDescription": {"text": text}} for kind, text in _RULES.items()]
    errors = [_notice("error", f"{check.error}") for check in checks if check.is_bad_input]
    unchecked = [_notice("warning", f"{k.name}: {k.reason}") for check in checks for k in check.unchecked]
    run = {
        "tool": {"driver": {"name": "waitsim", "version": version("waitsim"), "rules": rules}},
        "invocations": [
            {"executionSuccessful": not errors, "toolExecutionNotifications": errors + unchecked}
        ],
        "results": [
            _result(kernel_check, cause, strict)
            for check in checks
            for kernel_check in check.kernels
            for cause in kernel_check.causes
        ],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _notice(level: str, text: str) -> dict[str, Any]:
    return {"level": level, "message": {"text": _braces(text)}}


def _result(check: KernelCheck, cause: RootCause, strict: bool) -> dict[str, Any]:
    finding = cause.first
    related = [(finding.other_index, finding.other_message), (cause.fix_index, cause.fix)]
    return {
        "ruleId": finding.kind.value,
        "ruleIndex": list(_RULES).index(finding.kind),
        "level": _level(cause, strict),
        "message": {"text": _braces(_text(check, cause))},
        "locations": [_location(check, finding.index)],
        "relatedLocations": [
            {"id": number, **_location(check, index), "message": {"text": _braces(text)}}
            for number, (index, text) in enumerate(related)
            if index is not None and text
        ],
        **({"suppressions": [{"kind": "external", "status": "accepted"}]} if cause.is_accepted else {}),
        "properties": {
            "kernel": check.kernel.name,
            "severity": cause.severity.value,
            "findings": len(cause.findings),
            "distance_cycles": cause.distance_cycles,
        },
    }


def _location(check: KernelCheck, index: int) -> dict[str, Any]:
    (path, line), instruction = _place(check, index), check.kernel.instructions[index]
    uri = Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))
    snippet = {"snippet": {"text": instruction.text}} if _source_path(check, index) is None else {}
    region = {} if line is None else {"region": {"startLine": max(line, 1), **snippet}}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, **region}}


def _place(check: KernelCheck, index: int) -> tuple[str, int | None]:
    """The source line, else the assembly's. A capture's rows and a code object's lines are in no file."""
    instruction = check.kernel.instructions[index]
    if instruction.source is not None and (path := _source_path(check, index)) is not None:
        return path, instruction.source.line
    return _relative(check.kernel.path), instruction.line if check.is_text else None


def _source_path(check: KernelCheck, index: int) -> str | None:
    """The source file, from the repository's root. None for one outside it, such as a header of ROCm's."""
    source = check.kernel.instructions[index].source
    if source is None or source.file.startswith("<"):
        return None
    compiled = check.source_paths.get(source.file, source.file)
    parts = Path(compiled).parts
    # The build may have run in another checkout, so the end of its path is tried too.
    tails = (os.path.join(*parts[first:]) for first in range(1, len(parts)))
    for candidate in (compiled, *tails, os.path.join(os.path.dirname(check.kernel.path), source.file)):
        if os.path.isfile(candidate) and not os.path.isabs(path := _relative(candidate)):
            return path
    is_outside = os.path.isabs(_relative(source.file)) or os.path.isfile(compiled)
    return None if is_outside else _relative(source.file)


def _level(cause: RootCause, strict: bool) -> str:
    return "error" if strict or cause.severity is Severity.HAZARD else "warning"


def _text(check: KernelCheck, cause: RootCause) -> str:
    def place(line: int | None, index: int | None) -> str:
        source = check.source(index)
        return f"Line {line}" + (f" ({source})" if source else "")

    finding = cause.first
    parts = [f"{place(finding.line, finding.index)}: {finding.message}."]
    if finding.other_index not in (None, finding.index):
        parts.append(f"{place(finding.other_line, finding.other_index)}: {finding.other_message}.")
    if cause.fix:
        parts.append(f"{place(cause.fix_line, cause.fix_index)}: {cause.fix}.")
    if finding.witness is not None:
        parts.append(f"It happens with {finding.witness}.")
    if len(cause.findings) > 1:
        parts.append(f"The same cause has {other_pairs(cause)}.")
    if cause.distance_cycles is not None:
        parts.append(f"{distance_in_words(cause.distance_cycles).capitalize()}.")
    if not check.is_text or _source_path(check, finding.index):
        parts.append(f"The lines are those of {check.kernel.name} in {_relative(check.kernel.path)}.")
    return "\n".join(parts)


def _relative(path: str) -> str:
    """Annotations are matched to files by their path from the repository's root, where CI runs."""
    absolute = Path(os.path.abspath(path))
    return (
        absolute.relative_to(Path.cwd()).as_posix() if absolute.is_relative_to(Path.cwd()) else str(absolute)
    )


def _braces(text: str) -> str:
    """SARIF reads braces as placeholders and square brackets as links."""
    return text.replace("{", "{{").replace("}", "}}").replace("[", r"\[").replace("]", r"\]")


def _command(level: str, message: str, **properties: str) -> str:
    listed = ",".join(
        f"{k}={_escape(v).replace(':', '%3A').replace(',', '%2C')}" for k, v in properties.items()
    )
    return f"::{level} {listed}::{_escape(message)}"


def _escape(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
