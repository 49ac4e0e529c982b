"""What this machine has and lacks for `capture`."""

from __future__ import annotations

import re
from dataclasses import dataclass

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm import llvm
from waitsim.sim.target.machine import DEFAULT_MACHINES
from waitsim.validation.hardware import installation, launcher

_FIRST_ROCM = 7  # with a working --att
_LLVM_TOOLS = {
    "llvm-mc": "assembles",
    "ld.lld": "links",
    "llvm-objdump": "reads code objects",
}


@dataclass(frozen=True)
class Prerequisite:
    name: str
    present: bool
    detail: str
    remedy: str | None = None  # also of what is present but may not work


def survey() -> list[Prerequisite]:
    program = installation.find_rocprof()
    probe = launcher.probe()
    return [*_hip(probe), _rocprof(program, probe.runtime_path), _decoder(program), _llvm()]


def _hip(probe: launcher.RuntimeProbe) -> list[Prerequisite]:
    if probe.hip_python is None:
        return [
            Prerequisite("hip-python", False, probe.stopped, launcher.INSTALL_HIP_PYTHON),
            Prerequisite("runtime", False, "not tried without hip-python"),
            Prerequisite("GPU", False, "not tried without hip-python"),
        ]
    bindings = Prerequisite("hip-python", True, probe.hip_python)
    if probe.runtime is None:
        runtime = Prerequisite("runtime", False, "libamdhip64 cannot be loaded", launcher.INSTALL_RUNTIME)
        return [bindings, runtime, Prerequisite("GPU", False, "not tried without the runtime")]
    listed = "; ".join(f"{device.index}: {device}" for device in probe.devices)
    if any(device.arch in DEFAULT_MACHINES for device in probe.devices):
        gpu = Prerequisite("GPU", True, listed)
    elif probe.devices:
        gpu = Prerequisite("GPU", False, listed, f"waitsim models only {', '.join(DEFAULT_MACHINES)}")
    else:
        gpu = Prerequisite("GPU", False, probe.stopped or "the runtime counts none", launcher.FIND_GPU)
    return [bindings, Prerequisite("runtime", True, f"HIP {probe.runtime}"), gpu]


def _rocprof(program: str | None, runtime_path: str | None) -> Prerequisite:
    if program is None:
        return Prerequisite(
            "rocprofv3", False, "neither on PATH nor under ROCM_PATH", installation.INSTALL_ROCPROF
        )
    found = installation.versions(program)
    detail = f"{found.rocprofv3 or 'version unknown'}, ROCm {found.rocm or 'unknown'} ({program})"
    major = re.match(r"\d+", found.rocm or "")
    if found.rocprofv3 is None or (major and int(major[0]) < _FIRST_ROCM):
        return Prerequisite("rocprofv3", False, detail, installation.INSTALL_ROCPROF)
    return Prerequisite("rocprofv3", True, detail, installation.mismatch(program, runtime_path))


def _decoder(program: str | None) -> Prerequisite:
    path = installation.find_decoder(program)
    if path is None:
        return Prerequisite(
            "decoder",
            False,
            "neither in ROCm's lib folder nor where the environment points",
            installation.INSTALL_DECODER,
        )
    return Prerequisite("decoder", True, str(path))


def _llvm() -> Prerequisite:
    remedy = "install LLVM 20 or later with lld, or set ROCM_PATH to a ROCm that has them"
    paths = {tool: llvm.find_tool(tool) for tool in _LLVM_TOOLS}
    if lacking := [f"{tool} ({_LLVM_TOOLS[tool]})" for tool, path in paths.items() if path is None]:
        return Prerequisite("LLVM", False, f"no {', '.join(lacking)}", remedy)
    targets = [arch for arch in DEFAULT_MACHINES if _builds_for(arch)]
    listed = ", ".join(map(str, paths.values()))
    if not targets:
        return Prerequisite("LLVM", False, f"cannot build for AMD GPUs ({listed})", remedy)
    return Prerequisite("LLVM", True, f"builds for {', '.join(targets)} ({listed})")


def _builds_for(arch: str) -> bool:
    try:
        llvm.link(llvm.assemble("s_endpgm\n", arch, "a trial"))
    except WaitsimError:
        return False
    return True
