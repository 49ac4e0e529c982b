"""The ROCm installations that the tests run against: stand-ins, a real runtime without a GPU, and none."""

import importlib.util
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from support import program, public_capture, unavailable

STANDINS = Path(__file__).parent / "standins"


def need_hip_python():
    if importlib.util.find_spec("hip") is None:
        unavailable("needs hip-python")


def select_rocm(monkeypatch, root):
    """Make `root` the only ROCm that can be found, even on a machine that has another."""
    if importlib.util.find_spec("rocm_sdk"):
        unavailable("hip-python prefers the installed rocm_sdk package to ROCM_PATH")
    others = [
        folder for folder in os.environ["PATH"].split(os.pathsep) if not Path(folder, "rocprofv3").exists()
    ]
    monkeypatch.setenv("PATH", os.pathsep.join(others))
    monkeypatch.setenv("ROCM_PATH", str(root))
    monkeypatch.delenv("ROCPROF_ATT_LIBRARY_PATH", raising=False)
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)


@dataclass
class StandIn:
    root: Path
    log: Path
    monkeypatch: pytest.MonkeyPatch

    def set(self, **settings):
        for name, value in settings.items():
            self.monkeypatch.setenv(f"STANDIN_{name.upper()}", str(value))

    def calls(self, name=None):
        calls = map(json.loads, self.log.read_text().splitlines())
        return [call for call in calls if name in (None, call["call"])]

    def launches(self):
        """All but the clock probe's."""
        return [call for call in self.calls("hipExtModuleLaunchKernel") if call["kernel"] != "clock_probe"]


@pytest.fixture(scope="session")
def standin_library(tmp_path_factory):
    library = tmp_path_factory.mktemp("standin") / "libamdhip64.so"
    flags = ["-shared", "-fPIC", "-Wall", "-Werror", "-o", library]
    subprocess.run([program("cc"), *flags, STANDINS / "amdhip64.c"], check=True)
    return library


@pytest.fixture
def standin(standin_library, tmp_path, monkeypatch):
    """The real hip-python on a stand-in gfx950, with a stand-in rocprofv3."""
    need_hip_python()
    root = tmp_path / "rocm"
    (root / "lib").mkdir(parents=True)
    (root / "bin").mkdir()
    (root / "lib/libamdhip64.so").symlink_to(standin_library)
    (root / "lib/librocprof-trace-decoder.so").touch()
    (root / "bin/rocprofv3").write_text(f"#!{sys.executable}\n{(STANDINS / 'rocprofv3.py').read_text()}")
    (root / "bin/rocprofv3").chmod(0o755)
    select_rocm(monkeypatch, root)
    made = StandIn(root, tmp_path / "calls.jsonl", monkeypatch)
    made.log.touch()
    made.set(log=made.log)
    return made


@pytest.fixture
def tracing(standin):
    """The stand-ins, with a recorded trace of another kernel to hand back."""
    standin.set(capture=public_capture("layernorm"))
    return standin


@pytest.fixture
def real_runtime(monkeypatch):
    """The real HIP runtime and hiprtc that .ci/install-tools installs, with every GPU hidden."""
    need_hip_python()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    root = Path(os.environ.get("WAITSIM_TEST_ROCM") or cache / "waitsim/rocm")
    if not (root / "lib/libhiprtc.so").exists():
        unavailable("needs a HIP runtime: run .ci/install-tools, or set WAITSIM_TEST_ROCM to one")
    select_rocm(monkeypatch, root)
    monkeypatch.setenv("HIP_VISIBLE_DEVICES", "-1")
    return root


@pytest.fixture
def no_hip_python(tmp_path, monkeypatch):
    (tmp_path / "hidden").mkdir()
    (tmp_path / "hidden/hip.py").write_text("raise ModuleNotFoundError(\"No module named 'hip'\")\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "hidden"), prepend=os.pathsep)
    select_rocm(monkeypatch, tmp_path / "nowhere")


@pytest.fixture
def llvm():
    for name in ("clang-22", "llvm-mc-22", "ld.lld-22"):
        program(name)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
