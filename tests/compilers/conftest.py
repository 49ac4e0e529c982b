"""The real Triton and IREE compilers, with no GPU."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

import pytest

from support import ROOT, program, unavailable


@pytest.fixture(scope="session")
def triton_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("triton-cache")


@pytest.fixture
def triton(triton_cache, monkeypatch):
    if importlib.util.find_spec("triton") is None:
        unavailable("needs Triton: pip install -e '.[dev]'")
    monkeypatch.setenv("TRITON_CACHE_DIR", str(triton_cache))
    monkeypatch.setenv("TRITON_DEFAULT_FP_FUSION", "1")
    monkeypatch.syspath_prepend(Path(__file__).parent / "programs")
    return importlib.import_module("triton")


@pytest.fixture
def kernels(triton):
    return importlib.import_module("small_kernels")


@pytest.fixture
def device(kernels, triton, monkeypatch):
    """Triton's launches find a gfx942, on which they can compile but not run."""
    monkeypatch.setattr(triton.runtime.driver, "_active", kernels.Driver("gfx942"))


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A folder with the examples, in which this environment's programs are on PATH."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return tmp_path


@pytest.fixture
def iree(project):
    return program("iree-compile")
