"""Finds rocprofv3 and its trace decoder, and tells whether they go with the HIP runtime."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from waitsim.validation.hardware import process
from waitsim.validation.hardware.process import RunError

DECODER = "librocprof-trace-decoder.so"
INSTALL_ROCPROF = "install ROCm 7.0 or later (its package rocprofiler-sdk), and put its bin folder on PATH"
INSTALL_DECODER = (
    f"ROCm 7.13 and later ship {DECODER}; for an older one, build projects/rocprof-trace-decoder of "
    "ROCm/rocm-systems, and put it in ROCm's lib folder or name its folder with --att-library-path"
)
_PIP_FOLDERS = "lib/python*/*-packages/_rocm_sdk_*/lib"  # where pip puts ROCm, from the environment's root


@dataclass(frozen=True)
class Versions:
    rocprofv3: str | None
    rocm: str | None


def _rocm_root(program: str | None = None) -> Path:
    if program is not None:
        return Path(program).resolve().parent.parent
    return Path(os.environ.get("ROCM_PATH") or os.environ.get("ROCM_HOME") or "/opt/rocm")


def find_rocprof() -> str | None:
    return shutil.which("rocprofv3") or shutil.which("rocprofv3", path=_rocm_root() / "bin")


def versions(program: str) -> Versions:
    with tempfile.TemporaryDirectory(prefix="waitsim-") as folder:
        try:
            output = process.run([program, "--version"], Path(folder, "log"), 30).output
        except RunError:
            output = ""
    stated = dict(re.findall(r"^\s*(\w+): (\d\S*)", output, re.MULTILINE))
    return Versions(stated.get("version"), stated.get("rocm_version"))


def _library_folders(program: str | None) -> list[Path]:
    """Those of the ROCm that `program` is part of. pip's rocprofv3 is a script that starts the real one."""
    root, head = _rocm_root(program), b""
    if program is not None:
        with contextlib.suppress(OSError), open(program, "rb") as file:
            head = file.read(1024)
    return (sorted(root.glob(_PIP_FOLDERS)) if b"rocm_sdk" in head else []) or [root / "lib", root / "lib64"]


def find_decoder(program: str | None) -> Path | None:
    """In the folders that the environment names, then in ROCm's own and one level below those."""
    named = [os.environ.get(name, "") for name in ("ROCPROF_ATT_LIBRARY_PATH", "LD_LIBRARY_PATH")]
    folders = [Path(folder) for paths in named for folder in paths.split(os.pathsep) if folder]
    for folder in [*folders, *_library_folders(program)]:
        for pattern in (f"{DECODER}*", f"*/{DECODER}*"):
            with contextlib.suppress(OSError):
                if found := sorted(folder.glob(pattern)):
                    return found[0]
    return None


def decoder_folder(program: str | None) -> Path:
    """Where the decoder is or, if there is none, where it belongs."""
    decoder = find_decoder(program)
    return _library_folders(program)[0] if decoder is None else decoder.parent


def mismatch(program: str, runtime_path: str | None) -> str | None:
    """A warning if hip-python loads its runtime from another ROCm than rocprofv3's."""
    if runtime_path is None:
        return None
    for folder in _library_folders(program):
        for library in (*folder.glob("libamdhip64.so*"), *folder.glob("*/libamdhip64.so*")):
            with contextlib.suppress(OSError):
                if library.samefile(runtime_path):
                    return None
    remedy = (
        "hip-python prefers a pip-installed ROCm to ROCM_PATH, so put that one's rocprofv3 first on PATH, "
        "or uninstall it"
        if "_rocm_sdk" in runtime_path
        else f"set ROCM_PATH to {_rocm_root(program)}, or put the other's rocprofv3 first on PATH"
    )
    return (
        f"hip-python's runtime ({runtime_path}) and rocprofv3 ({program}) come from different installations "
        f"of ROCm, so a trace may fail or be empty; {remedy}"
    )
