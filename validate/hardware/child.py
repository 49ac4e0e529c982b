"""The process that touches the GPU, so that a fault, a hang or a crashing compiler takes down only itself.

usage: python -m waitsim.validation.hardware.child TASK JOB...

Each job's reply is written beside it as soon as it is done.
"""

from __future__ import annotations

import ctypes
import dataclasses
import os
import signal
import sys
from importlib import metadata
from pathlib import Path
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.base.files import write_atomic
from waitsim.validation.hardware.job import (
    HipError,
    Task,
    read_json,
    reply_path,
    write_json,
)

_PR_SET_PDEATHSIG = 1

Reply = dict[str, Any]


def _probe() -> Reply:
    """Each key is present only if that step worked; `stopped` says why the next did not."""
    reply: Reply = {}
    try:
        from waitsim.validation.hardware import runtime

        reply["hip_python"] = metadata.version("hip-python")
    except ImportError as error:
        return {"stopped": str(error)}
    try:
        try:
            reply["runtime"] = runtime.runtime_version()
        except HipError:  # some runtimes tell their version only when they have a device
            reply["runtime"] = "of unknown version"
        reply["runtime_path"] = runtime.library_path()
        reply["devices"] = [dataclasses.asdict(device) for device in runtime.devices()]
    except (HipError, RuntimeError) as error:
        reply["stopped"] = str(error)
    return reply


def _compile(path: Path) -> Reply:
    from waitsim.validation.hardware import runtime

    job = read_json(path)
    options = [os.fsencode(option) for option in job["options"]]
    code = runtime.compile_source(job["source"].encode(), os.fsencode(job["name"]), options)
    write_atomic(path.parent / job["code_object"], code)
    return {}


def _perform(task: Task, path: Path) -> Reply:
    if task is Task.PROBE:
        return _probe()
    if task is Task.COMPILE:
        return _compile(path)
    from waitsim.validation.hardware import resident

    return resident.time(path) if task is Task.TIME else resident.warm(path)


def _leave_nothing_behind() -> None:
    if sys.platform == "linux":
        import resource

        # A GPU fault would dump the device's buffers, and a hung kernel would outlive a killed waitsim.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def main(task: Task, paths: list[Path]) -> int:
    _leave_nothing_behind()
    for path in paths:
        try:
            reply = _perform(task, path)
        except (WaitsimError, ImportError, RuntimeError, HipError) as error:
            details = vars(error) if isinstance(error, HipError) else {}
            write_json(reply_path(path, task), {"error": str(error), **details})
            print(error, file=sys.stderr)
            return 1
        write_json(reply_path(path, task), reply)
    return 0


if __name__ == "__main__":
    sys.exit(main(Task(sys.argv[1]), [Path(word) for word in sys.argv[2:]]))
