"""Where an AMD CDNA kernel stalls, which wait counts are safe, and what counted waits gain.

The names in `__all__` and the commands are the public interface. Every submodule is private.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from waitsim.api.analyze import analyze as analyze
    from waitsim.api.budget import budget as budget
    from waitsim.api.calibrate import calibrate as calibrate
    from waitsim.api.capture import capture as capture
    from waitsim.api.check import check as check
    from waitsim.api.compare import compare as compare
    from waitsim.api.describe import describe as describe
    from waitsim.api.doctor import doctor as doctor
    from waitsim.api.emit import emit as emit
    from waitsim.api.relax import relax as relax
    from waitsim.api.simulate import simulate as simulate
    from waitsim.api.sweep import sweep as sweep
    from waitsim.api.triton_pruner import triton_pruner as triton_pruner
    from waitsim.api.validate import validate as validate
    from waitsim.base.errors import WaitsimError as WaitsimError
    from waitsim.base.limits import limits as limits
    from waitsim.models.builder import ScheduleBuilder as ScheduleBuilder
    from waitsim.sim.asm.inputs import Assembly as Assembly
    from waitsim.traces.reader import read_capture as read_capture

# Loaded on first use, so that `waitsim --help` and each command import only what they need.
_HOMES = {
    "Assembly": "sim.asm.inputs",
    "ScheduleBuilder": "models.builder",
    "WaitsimError": "base.errors",
    "analyze": "api.analyze",
    "budget": "api.budget",
    "calibrate": "api.calibrate",
    "capture": "api.capture",
    "check": "api.check",
    "compare": "api.compare",
    "describe": "api.describe",
    "doctor": "api.doctor",
    "emit": "api.emit",
    "limits": "base.limits",
    "read_capture": "traces.reader",
    "relax": "api.relax",
    "simulate": "api.simulate",
    "sweep": "api.sweep",
    "triton_pruner": "api.triton_pruner",
    "validate": "api.validate",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'waitsim' has no attribute '{name}'")
    return getattr(importlib.import_module(f"waitsim.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
