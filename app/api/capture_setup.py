"""What capturing a kernel and running the suite share: the settings, the GPU, and the stored report."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from waitsim.api.result import Result
from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.sim.target.machine import DEFAULT_MACHINES, Machine, load_machine, machine_names
from waitsim.sim.target.profile import DEFAULT_PROFILE, load_profile
from waitsim.validation.hardware import launcher
from waitsim.validation.hardware.folder import REPORT_NAME
from waitsim.validation.hardware.job import Device, write_json
from waitsim.validation.hardware.rocprof import TraceSettings
from waitsim.validation.hardware.session import Progress


@dataclass(frozen=True)
class Setup:
    dry_run: bool
    output: StrPath | None
    gpu: StrPath | None
    memory: StrPath | None
    device_index: int
    timeout_seconds: float
    repeats: int
    allow_unproved: bool
    tracing: TraceSettings | None
    progress: Progress


@dataclass(frozen=True)
class Host:
    """Where the launches go. A dry run has no device, and a GPU only if --gpu names one."""

    device: Device | None
    gpu: StrPath | None  # for `load_machine`
    runtime: str | None = None

    @property
    def machine(self) -> Machine | None:
        return None if self.gpu is None else load_machine(self.gpu)

    @property
    def target(self) -> str | None:
        return self.device.target if self.device else self.machine.arch if self.machine else None


def find_host(setup: Setup) -> Host:
    machine = None if setup.gpu is None else load_machine(setup.gpu)
    load_profile(setup.memory or DEFAULT_PROFILE, machine.arch if machine else next(iter(DEFAULT_MACHINES)))
    if setup.dry_run:
        return Host(None, setup.gpu)
    probe = launcher.probe()
    device = probe.device(setup.device_index)
    if device.arch not in DEFAULT_MACHINES:
        raise WaitsimError(f"device {device.index} is {device}; waitsim models {', '.join(DEFAULT_MACHINES)}")
    if machine is not None and machine.arch != device.arch:
        raise WaitsimError(f"--gpu names a {machine.arch} GPU, and device {device.index} is {device}")
    return Host(device, setup.gpu or _product(device), probe.runtime)


def _product(device: Device) -> str:
    """The shipped machine of this name, else the usual one of this target."""
    words = re.findall(r"mi\d+", device.name.lower())
    named = (name for name in machine_names() if name.removesuffix("x") in words)
    return next((name for name in named if load_machine(name).arch == device.arch), device.arch)


def write_report(folder: Path, result: Result) -> None:
    write_json(folder / REPORT_NAME, result.to_json())
