"""`doctor` on each kind of machine."""

import os
import shutil

import pytest

import waitsim
from support import cli

NAMES = ["hip-python", "runtime", "GPU", "rocprofv3", "decoder", "LLVM"]


def checks():
    outcome = cli("doctor", "--json")
    assert outcome.status == 0
    assert [check["name"] for check in outcome.json["checks"]] == NAMES
    assert outcome.json["ready"] == all(check["present"] for check in outcome.json["checks"])
    return {check["name"]: check for check in outcome.json["checks"]}


def missing(found):
    return [name for name, check in found.items() if not check["present"]]


def test_a_complete_machine(standin, llvm):
    standin.set(devices=2)
    result = waitsim.doctor()
    assert result.ready
    details = result.to_frame().set_index("name")["detail"]
    assert details["runtime"] == "HIP 7.0.51831"
    assert details["GPU"] == "0: Stand-in (gfx950, 4 CUs); 1: Stand-in (gfx950, 4 CUs)"
    assert details["rocprofv3"].startswith("1.0.0, ROCm 7.0.2")
    assert details["LLVM"].startswith("builds for gfx90a, gfx942, gfx950")
    assert "has all that it needs" in str(result)


@pytest.mark.parametrize("has_its_own_rocprof", [False, True])
def test_hip_python_prefers_a_pip_installed_rocm(standin, llvm, tmp_path, monkeypatch, has_its_own_rocprof):
    packages = tmp_path / "venv/lib/python3/site-packages"
    shutil.copytree(standin.root / "lib", packages / "_rocm_sdk_core/lib")
    library = str(packages / "_rocm_sdk_core/lib/libamdhip64.so")
    (packages / "rocm_sdk.py").write_text(
        f"import pathlib\ndef find_libraries(*_): return [pathlib.Path({library!r})]"
    )
    monkeypatch.setenv("PYTHONPATH", str(packages), prepend=os.pathsep)
    if has_its_own_rocprof:
        script = shutil.copytree(standin.root / "bin", tmp_path / "venv/bin") / "rocprofv3"
        script.write_text(
            script.read_text().replace("\n", "\n# from rocm_sdk_core._cli import rocprofv3\n", 1)
        )
        monkeypatch.setenv("PATH", str(script.parent), prepend=os.pathsep)
    text = " ".join(cli("doctor").out.split())
    assert ("different installations" in text) == (not has_its_own_rocprof)
    assert ("has all that it needs" in text) == has_its_own_rocprof


def test_a_radeon_an_old_rocm_and_no_decoder(standin, llvm):
    standin.set(target="gfx1100")
    script = standin.root / "bin/rocprofv3"
    script.write_text(script.read_text().replace("7.0.2", "6.4.1"))
    (standin.root / "lib/librocprof-trace-decoder.so").unlink()
    found = checks()
    assert missing(found) == ["GPU", "rocprofv3", "decoder"]
    assert all(found[name]["remedy"] for name in missing(found))


def test_the_real_runtime_without_a_device(real_runtime):
    found = checks()
    assert missing(found)[0] == "GPU"
    assert "hipErrorNoDevice" in found["GPU"]["detail"]


def test_a_runtime_that_cannot_be_loaded(standin):
    (standin.root / "lib/libamdhip64.so").unlink()
    (standin.root / "lib/libamdhip64.so").write_text("not a library")
    found = checks()
    assert missing(found)[:2] == ["runtime", "GPU"]
    assert "ROCM_PATH" in found["runtime"]["remedy"]


def test_a_machine_with_nothing(no_hip_python, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert missing(checks()) == NAMES
    assert "fix: pip install 'waitsim[hip]'" in cli("doctor").out
