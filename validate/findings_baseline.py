"""The findings that a library has accepted, so that `check` fails only on new ones.

A finding is known by its file's key, its kernel, its kind and the text of its two instructions, and not by a
line, so code may move. Findings that agree in all of these are counted.
"""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, read_bytes
from waitsim.base.formats import FileFormat, KeyType
from waitsim.sim.ir.records import Kernel, Unit
from waitsim.sim.proof.records import Finding, Severity
from waitsim.sim.proof.report.checks import CheckRecord

_FORMAT = FileFormat("findings baseline", "json", "write one with waitsim check --write-baseline")


class Fingerprint(NamedTuple):
    severity: str
    kind: str
    instruction: str = ""
    other_instruction: str = ""


NOT_CHECKED = Fingerprint(Severity.DOUBT.value, "not-checked")
KnownInFile = Mapping[str, Mapping[Fingerprint, int]]  # by kernel
KnownFindings = Mapping[str, KnownInFile]  # by a file's key


@dataclass(frozen=True)
class _StoredFinding:
    severity: Severity
    kind: str
    instruction: str = ""
    other_instruction: str = ""
    count: Annotated[int, Meta(ge=1)] = 1


def _stem(path: str) -> str:
    """Without folder, suffix or version, since builds change those."""
    name = os.path.basename(os.path.abspath(path))
    return name.partition(".so.")[0] if ".so." in name else os.path.splitext(name)[0]


def _keys(paths: Iterable[str]) -> dict[str, str]:
    """A file's key is its stem. Namesakes in several folders have their paths below the common one."""
    folders: dict[str, dict[str, str]] = {}
    for path in paths:
        folders.setdefault(_stem(path), {})[path] = os.path.dirname(os.path.abspath(path))
    keys: dict[str, str] = {}
    for stem, namesakes in folders.items():
        common = os.path.commonpath(namesakes.values())
        keys |= {
            path: Path(folder, stem).relative_to(common).as_posix() for path, folder in namesakes.items()
        }
    return keys


def known_in(known: KnownFindings, path: str) -> KnownInFile:
    return known.get(_key_in(known, path), {})


def _key_in(known: KnownFindings, path: str) -> str:
    """The longest key that ends the path."""
    parts = (*Path(os.path.abspath(path)).parent.parts[1:], _stem(path))
    tails = ("/".join(parts[first:]) for first in range(len(parts)))
    return next((tail for tail in tails if tail in known), parts[-1])


def fingerprint(kernel: Kernel, finding: Finding) -> Fingerprint:
    def text(index: int | None) -> str:
        if index is None:
            return ""
        instruction = kernel.instructions[index]
        # A branch's label or offset changes when other code does.
        return instruction.opcode if instruction.unit is Unit.BRANCH else instruction.text

    return Fingerprint(
        finding.severity.value, finding.kind.value, text(finding.index), text(finding.other_index)
    )


def split(
    kernel: Kernel, findings: Iterable[Finding], known: Mapping[Fingerprint, int]
) -> tuple[list[Finding], list[Finding]]:
    """The new findings, and the accepted ones. One that was accepted stays so if it becomes less severe."""
    left, severities = Counter(known), list(Severity)
    new: list[Finding] = []
    accepted: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: severities.index(finding.severity)):
        own = fingerprint(kernel, finding)
        as_severe = severities[severities.index(finding.severity) :: -1]
        candidates = (own._replace(severity=severity.value) for severity in as_severe)
        if match := next((candidate for candidate in candidates if left[candidate]), None):
            left[match] -= 1
        (accepted if match else new).append(finding)
    return new, accepted


def findings_in(checks: Sequence[CheckRecord]) -> KnownFindings:
    keys = _keys(check.input for check in checks)
    known = _by_key(checks, keys)
    # A namesake with no finding is listed too, or it would be taken for the one with a shorter key.
    stems = {key.rpartition("/")[2] for key in known}
    return {key: {} for key in keys.values() if key.rpartition("/")[2] in stems} | known


def _by_key(checks: Iterable[CheckRecord], keys: Mapping[str, str]) -> dict[str, KnownInFile]:
    known: dict[str, dict[str, Counter[Fingerprint]]] = {}
    for check in checks:
        found = [(unchecked.name, [NOT_CHECKED]) for unchecked in check.unchecked]
        found += [
            (own.kernel.name, [fingerprint(own.kernel, f) for f in own.findings]) for own in check.kernels
        ]
        for name, fingerprints in found:
            if fingerprints:  # a kernel that is there as assembly and as a code object has one entry
                kernels = known.setdefault(keys[check.input], {})
                kernels[name] = kernels.get(name, Counter()) | Counter(fingerprints)
    return dict(known)


def count_fixed(known: KnownFindings, checks: Iterable[CheckRecord]) -> int:
    """How many accepted findings are gone from the kernels that were checked."""
    checks = list(checks)
    keys = {check.input: _key_in(known, check.input) for check in checks}
    found = _by_key(checks, keys)
    checked = {(keys[check.input], own.kernel.name) for check in checks for own in check.kernels}
    return sum(
        (Counter(known.get(file, {}).get(name, {})) - Counter(found.get(file, {}).get(name, {}))).total()
        for file, name in checked
    )


def findings_baseline_text(known: KnownFindings) -> str:
    """One line for each finding, sorted, so that a change reads well in a diff."""

    def block(brackets: str, items: Iterable[str], depth: int) -> str:
        lines = ",\n".join("  " * (depth + 1) + item for item in items)
        return f"{brackets[0]}\n{lines}\n{'  ' * depth}{brackets[1]}" if lines else brackets

    def findings(counts: Mapping[Fingerprint, int]) -> str:
        stored = (
            _StoredFinding(Severity(key.severity), *key[1:], count) for key, count in sorted(counts.items())
        )
        return block("[]", (json.dumps(asdict(finding)) for finding in stored), 3)

    def kernels(own: KnownInFile) -> str:
        return block("{}", (f"{json.dumps(name)}: {findings(own[name])}" for name in sorted(own)), 2)

    files = block("{}", (f"{json.dumps(file)}: {kernels(known[file])}" for file in sorted(known)), 1)
    return block("{}", [f'"format_version": {_FORMAT.version}', f'"findings": {files}'], 0) + "\n"


def check_replaceable(path: StrPath) -> None:
    """Only a baseline, even a damaged one, is written over. A run reads files that it was not given."""
    if os.path.isfile(path):
        text = "".join(read_bytes(path).replace(b"\0", b"").decode("ascii", "ignore").split())
        if '"findings":{' not in text and not '{"format_version":1,"findings":'.startswith(text):
            raise WaitsimError(
                "this is not a findings baseline, so it is not replaced; name another file", path
            )


def read_findings_baseline(path: StrPath) -> KnownFindings:
    document = _FORMAT.read(path)
    files = document.table.get("findings")
    if not isinstance(files, dict):
        whose = "this is a baseline of validate" if "captures" in document.table else 'this has no "findings"'
        raise document.error(f"{whose}; {_FORMAT.remedy}")
    listed = KeyType(list[_StoredFinding], "a list of findings, each with a severity and a kind")
    known: dict[str, dict[str, Counter[Fingerprint]]] = {}
    for file, kernels in files.items():
        known[file] = {}
        for name, stored in document.value(
            KeyType(dict, "a table of kernels"), kernels, "findings", file
        ).items():
            counts = known[file][name] = Counter()
            for row in document.value(listed, stored, "findings", file, name):
                counts[Fingerprint(row.severity.value, row.kind, row.instruction, row.other_instruction)] += (
                    row.count
                )
    return known
