"""What tests share: the shared data, external programs, and running the command line."""

import contextlib
import io
import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from waitsim.cli.main import main

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def unavailable(reason):
    """Skip the test, except in CI, where nothing may skip."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def shared(relative):
    path = SHARED / relative
    if not path.exists():
        unavailable(f"needs ../shared/{relative}")
    return path


def shared_index(relative):
    """A JSON index of the shared data, for `parametrize`. Without it, one entry whose test then skips."""
    path = SHARED / relative
    return json.loads(path.read_text()) if path.exists() else {"absent": {}}


def program(name):
    path = shutil.which(name)
    if path is None:
        unavailable(f"needs {name} on PATH")
    return path


def kernel_options(name):
    """The launch that ../shared/kernels/index.json gives for a file, as keyword arguments."""
    entry = json.loads(shared("kernels/index.json").read_text())[name]
    return {
        "kernel": entry["kernel"],
        "workgroup": 64 * entry["waves"],
        "lds_bytes": entry["lds_bytes"],
        "args": {arg["offset"]: arg["value"] for arg in entry["args"] if "value" in arg},
    }


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def cli(*words):
    """Run `waitsim WORDS...` in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(word) for word in words])
    return Outcome(status, out.getvalue(), err.getvalue())
