"""What tests share: their data, external programs, and running the command line."""

import contextlib
import io
import json
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import fetch_captures
import pytest

from waitsim.cli.main import main

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
CAPTURES = fetch_captures.FOLDER
CAPTURE_LIST = json.loads(fetch_captures.LIST.read_text())


def unavailable(reason):
    """Skip the test, except in CI, where nothing may skip."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def data_file(relative):
    return DATA / relative


def data_index(relative):
    return json.loads(data_file(relative).read_text())


def public_capture(name):
    assert name in CAPTURE_LIST, f"{name} is not in tests/data/captures.json"
    if not (CAPTURES / name).exists():
        unavailable(f"needs the capture {name}: run `make captures`, or set WAITSIM_CAPTURES")
    return CAPTURES / name


def public_captures():
    """The folder that holds them all."""
    for name in CAPTURE_LIST:
        public_capture(name)
    return CAPTURES


def link_captures(code, folder):
    """Give `folder` the captures that an example's `code` names, where `make captures` would put them."""
    for name in set(re.findall(r"\bcaptures/([\w-]+)", code)):
        (folder / "captures").mkdir(exist_ok=True)
        (folder / "captures" / name).symlink_to(public_capture(name))


def program(name):
    path = shutil.which(name)
    if path is None:
        unavailable(f"needs {name} on PATH")
    return path


def kernel_options(name):
    """The launch that data/kernels/index.json gives for a file, as keyword arguments."""
    entry = data_index("kernels/index.json")[name]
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
