"""A command loads only the engines that it uses."""

import subprocess
import sys

import pytest

from replay_support import loop_capture

KERNEL = "global_load_dword v1, v0, s[0:1]\ns_waitcnt vmcnt(0)\nv_add_f32 v2, v1, v1\ns_endpgm\n"
TIMING = ("simpy", "waitsim.sim.timing", "waitsim.sim.execute")
PROOF = ("waitsim.sim.proof",)


def loaded(packages, *words):
    words = list(map(str, words))
    script = (
        f"import sys; from waitsim.cli.main import main; assert main({words!r}) == 0; print(*sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    return [name for name in output.splitlines()[-1].split() if name.startswith(packages)]


@pytest.fixture
def kernel(tmp_path):
    (tmp_path / "k.s").write_text(KERNEL)
    return tmp_path / "k.s"


def test_check_does_not_import_the_timing_model(kernel, tmp_path):
    assert loaded(TIMING, "check", kernel, loop_capture(tmp_path / "capture")) == []


def test_simulate_imports_the_proof_only_to_give_a_verdict(kernel):
    assert loaded(PROOF, "simulate", kernel) == []
    assert loaded(PROOF, "simulate", kernel, "--waits", "counted") != []
