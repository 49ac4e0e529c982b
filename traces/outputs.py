"""Keeps a command's outputs from replacing a capture's files."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, check_output
from waitsim.traces.manifest import MANIFEST_NAME
from waitsim.traces.reader import is_capture

_PROFILER_FILE = re.compile(
    rf".*(kernel_trace|counter_collection|agent_info)\.csv|{re.escape(MANIFEST_NAME)}"
)


def check_outputs(
    outputs: Iterable[StrPath | None], captures: Sequence[StrPath], inputs: Sequence[StrPath | None]
) -> None:
    """Refuses, before the long work, an output that would replace an input, a capture's file or another."""
    taken: set[Path] = set()
    for output in (path for path in outputs if path is not None):
        check_output(output, [*captures, *filter(None, inputs)])
        target = Path(output).resolve()
        if target.is_file() and (is_capture(target) or _PROFILER_FILE.fullmatch(target.name)):
            raise WaitsimError("the output would overwrite a capture's file; name another file", output)
        if target in taken:
            raise WaitsimError("two outputs have this name; give each its own", output)
        taken.add(target)
