"""Validations as JUnit XML: a test case for each capture."""

from __future__ import annotations

import re
from collections.abc import Sequence
from xml.etree import ElementTree

from waitsim.validation.gates import CaptureStatus
from waitsim.validation.records import CaptureEntry, ValidationRecord
from waitsim.views.validate import report

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_COUNTS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_xml(entries: Sequence[CaptureEntry]) -> str:
    cases = [_case(entry) for entry in entries]
    counts = {key: str(sum(case.find(tag) is not None for case in cases)) for key, tag in _COUNTS.items()}
    attributes = {"name": "waitsim validate", "tests": str(len(cases)), **counts}
    root = ElementTree.Element("testsuites", attributes)
    ElementTree.SubElement(root, "testsuite", attributes).extend(cases)
    ElementTree.indent(root)
    text = ElementTree.tostring(root, "unicode")
    return '<?xml version="1.0" encoding="utf-8"?>\n' + _NOT_XML.sub("\ufffd", text) + "\n"


def _case(entry: CaptureEntry) -> ElementTree.Element:
    case = ElementTree.Element("testcase", classname="waitsim.validate", name=entry.name)
    if entry.status is CaptureStatus.BROKEN:
        ElementTree.SubElement(case, "error", message=entry.reason or "")
    elif entry.failures:
        ElementTree.SubElement(case, "failure", message=entry.failures[0]).text = "\n".join(entry.failures)
    elif entry.reason:
        ElementTree.SubElement(case, "skipped", message=entry.reason)
    if isinstance(entry, ValidationRecord):
        ElementTree.SubElement(case, "system-out").text = report(entry)
    return case
