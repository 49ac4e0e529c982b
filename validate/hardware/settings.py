"""What capturing a kernel and running the suite share: the settings and the GPU."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.base.progress import Progress, as_messages
from waitsim.base.shapes import checked_count
from waitsim.sim.asm import target_id
from waitsim.sim.target.machine import DEFAULT_MACHINES, Machine, load_machine, machine_names
from waitsim.sim.target.profile import DEFAULT_PROFILE, load_profile
from waitsim.validation.hardware import launcher
from waitsim.validation.hardware.job import Device
from waitsim.validation.hardware.launcher import DEFAULT_TIMEOUT_SECONDS
from waitsim.validation.hardware.rocprof import TraceSettings

_MOST_REPEATS = 10_000


@dataclass(frozen=True)
class CaptureSettings:
    dry_run: bool
    output: StrPath | None
    gpu: StrPath | None
    memory: StrPath | None
    device_index: int
    timeout_seconds: float
    repeats: int
    allow_unproved: bool
    tracing: TraceSettings | None
    counters: bool
    progress: Progress


@dataclass(frozen=True)
class Host:
    """Where the launches go. A dry run has no device, and a GPU only if --gpu names one."""

    device: Device | None
    gpu: StrPath | None  # for `load_machine`
    runtime: str | None = None
    runtime_path: str | None = None

    @property
    def machine(self) -> Machine | None:
        return None if self.gpu is None else load_machine(self.gpu)

    @property
    def target(self) -> str | None:
        """With its features, where the device or `--gpu gfx942:xnack+` gives them."""
        if self.device or self.machine is None:
            return self.device.target if self.device else None
        return ":".join([self.machine.arch, *_stated_features(self.gpu)])


def _stated_features(gpu: StrPath | None) -> list[str]:
    """A misspelt one must not pass, or a bundle would silently give another build."""
    if not isinstance(gpu, str) or os.path.exists(gpu):
        return []
    stated = sorted(gpu.strip().lower().split(":")[1:])
    if set(stated) != target_id.features(":".join(stated)) or len({word[:-1] for word in stated}) < len(
        stated
    ):
        raise WaitsimError(f"--gpu {gpu}: the features are sramecc and xnack, each once, with + or -")
    return stated


def find_host(setup: CaptureSettings) -> Host:
    machine = None if setup.gpu is None else load_machine(setup.gpu)
    load_profile(setup.memory or DEFAULT_PROFILE, machine.arch if machine else next(iter(DEFAULT_MACHINES)))
    features = _stated_features(setup.gpu)
    if setup.dry_run:
        return Host(None, setup.gpu)
    probe = launcher.probe()
    device = probe.device(setup.device_index)
    if device.arch not in DEFAULT_MACHINES:
        raise WaitsimError(f"device {device.index} is {device}; waitsim models {', '.join(DEFAULT_MACHINES)}")
    if machine is not None and machine.arch != device.arch:
        raise WaitsimError(f"--gpu names a {machine.arch} GPU, and device {device.index} is {device}")
    if refused := target_id.conflicts(":".join(features), device.target):
        raise WaitsimError(
            f"--gpu asks for {' and '.join(refused)}, and device {device.index} is {device.target}"
        )
    return Host(device, setup.gpu or _product(device), probe.runtime, probe.runtime_path)


def _product(device: Device) -> str:
    """The shipped machine of this name, else the usual one of this target."""
    words = re.findall(r"mi\d+", device.name.lower())
    named = (name for name in machine_names() if name.removesuffix("x") in words)
    return next((name for name in named if load_machine(name).arch == device.arch), device.arch)


def settings_of(given: Mapping[str, Any]) -> CaptureSettings:
    timeout = given.get("timeout", DEFAULT_TIMEOUT_SECONDS)
    if not isinstance(timeout, int | float) or not 0 < timeout < math.inf:
        raise WaitsimError(f"--timeout must be a number of seconds above 0, not {timeout!r}")
    repeats = checked_count(given.get("repeats", 20), "--repeats", 1)
    if repeats > _MOST_REPEATS:
        raise WaitsimError(f"--repeats is at most {_MOST_REPEATS:,}")
    att = {name.removeprefix("att_"): value for name, value in given.items() if name.startswith("att_")}
    return CaptureSettings(
        dry_run=bool(given.get("dry_run")),
        output=given.get("output"),
        gpu=given.get("gpu"),
        memory=given.get("memory"),
        device_index=checked_count(given.get("device", 0), "--device", 0),
        timeout_seconds=min(timeout, 1e9),
        repeats=repeats,
        allow_unproved=bool(given.get("allow_unproved")),
        tracing=TraceSettings(**att) if given.get("trace", True) else None,
        counters=bool(given.get("counters")),
        progress=as_messages(given.get("progress")),
    )
