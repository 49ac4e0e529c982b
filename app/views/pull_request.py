"""Findings in the forms that annotate a pull request: GitHub's workflow commands, and SARIF 2.1.0."""

from __future__ import annotations

import os
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from waitsim.base.files import printable
from waitsim.sim.proof.records import Finding, Problem, Severity
from waitsim.sim.proof.report.checks import CheckRecord, KernelCheck

_RULES = {
    Problem.REGISTER_RAW: "A register is read before its load is proved done.",
    Problem.REGISTER_WAW: "A register is overwritten before its load is proved done.",
    Problem.LDS_RAW: "LDS bytes are read before their write is proved done.",
    Problem.LDS_WAR: "LDS bytes are overwritten before their read is proved done.",
    Problem.LDS_WAW: "Two writes to the same LDS bytes are not ordered.",
    Problem.OUT_OF_RANGE: "An LDS address lies beyond the workgroup's allocation.",
    Problem.DEADLOCK: "Waves wait at a barrier that the others never reach.",
    Problem.UNFOLLOWED: "The proof cannot follow an instruction, a branch or a loop.",
    Problem.WAIT_STATE: "Two instructions need more wait states between them, such as an s_nop.",
    Problem.REPLICATED_STORE: "Several waves run one store to the same LDS bytes.",
    Problem.DS_THEN_DIRECT_LOAD: "A direct-to-LDS load may overtake the same wave's DS operation.",
    Problem.FLAT_AS_GLOBAL: "A flat operation is waited for as if its address were global.",
}


def github(checks: Iterable[CheckRecord], strict: bool = False) -> str:
    lines = []
    for check in checks:
        if check.error is not None:
            lines.append(
                _command("error", check.error, file=_relative(check.input), title="waitsim: not checked")
            )
        for kernel_check in check.kernels:
            for finding in kernel_check.findings:
                # A capture's rows and a code object's lines are not lines of a file in the repository.
                place = {"line": str(finding.line)} if _has_lines(kernel_check) else {}
                title = f"waitsim: {finding.kind}" + (
                    " (unknown)" if finding.severity is Severity.DOUBT else ""
                )
                lines.append(
                    _command(
                        _level(finding, strict),
                        _text(kernel_check, finding),
                        file=_relative(check.input),
                        **place,
                        title=title,
                    )
                )
        # The line must not start with a user's text, which could be a command itself.
        name = _escape(check.input).replace("##[", "## [")
        lines.append(f"waitsim: {name}: {'not checked' if check.error else check.verdict}")
    return "\n".join(lines)


def sarif(checks: Iterable[CheckRecord], strict: bool = False) -> dict[str, Any]:
    checks = list(checks)
    rules = [{"id": kind.value, "shortDescription": {"text": text}} for kind, text in _RULES.items()]
    errors = [
        {"level": "error", "message": {"text": _braces(check.error)}} for check in checks if check.error
    ]
    run = {
        "tool": {"driver": {"name": "waitsim", "version": version("waitsim"), "rules": rules}},
        "invocations": [{"executionSuccessful": not errors, "toolExecutionNotifications": errors}],
        "results": [
            _result(kernel_check, f, strict)
            for check in checks
            for kernel_check in check.kernels
            for f in kernel_check.findings
        ],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _result(check: KernelCheck, finding: Finding, strict: bool) -> dict[str, Any]:
    related = [(finding.other_index, finding.other_message), (finding.fix_index, finding.fix)]
    return {
        "ruleId": finding.kind.value,
        "ruleIndex": list(_RULES).index(finding.kind),
        "level": _level(finding, strict),
        "message": {"text": _braces(_text(check, finding))},
        "locations": [_location(check, finding.index)],
        "relatedLocations": [
            {"id": number, **_location(check, index), "message": {"text": _braces(text)}}
            for number, (index, text) in enumerate(related)
            if index is not None and text
        ],
        "properties": {"kernel": check.kernel.name, "severity": finding.severity.value},
    }


def _location(check: KernelCheck, index: int) -> dict[str, Any]:
    path, instruction = _relative(check.kernel.path), check.kernel.instructions[index]
    uri = Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))
    region = {"region": {"startLine": max(instruction.line, 1), "snippet": {"text": instruction.text}}}
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, **(region if _has_lines(check) else {})}}


def _has_lines(check: KernelCheck) -> bool:
    return check.kernel.text is not None and not check.kernel.path.lower().endswith(
        (".hsaco", ".co", ".o", ".out")
    )


def _level(finding: Finding, strict: bool) -> str:
    return "error" if strict or finding.severity is Severity.HAZARD else "warning"


def _text(check: KernelCheck, finding: Finding) -> str:
    def place(line: int | None, index: int | None) -> str:
        source = check.source(index)
        return f"Line {line}" + (f" ({source})" if source else "")

    parts = [f"{place(finding.line, finding.index)}: {finding.message}."]
    if finding.other_index not in (None, finding.index):
        parts.append(f"{place(finding.other_line, finding.other_index)}: {finding.other_message}.")
    if finding.fix:
        parts.append(f"Line {finding.fix_line}: {finding.fix}.")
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
