"""What can be given as a kernel: a path, assembly held in memory, or what `triton.compile` returned."""

from __future__ import annotations

import dataclasses
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, overload

from waitsim.base.errors import OtherTargetError, WaitsimError

if TYPE_CHECKING:
    from waitsim.sim.asm.triton_files import TritonLaunch

_INSTRUCTION = re.compile(r"\s*(?:[sv]|ds|global|buffer|flat|scratch)_\w+(?:\s+[^/\\]*)?")
_Other = TypeVar("_Other")


@dataclass(frozen=True)
class Assembly:
    """Assembly held in memory. It stands wherever an input file can."""

    text: str
    name: str = "<assembly>"


@dataclass(frozen=True, kw_only=True, repr=False)
class TritonAssembly(Assembly):
    """A compiled Triton kernel with what Triton states about it, in a form that needs no Triton to read."""

    launch: TritonLaunch

    def __repr__(self) -> str:
        return f"TritonAssembly({self.name!r})"


class CompiledKernel(Protocol):
    """Triton's class of that name."""

    asm: Any
    metadata: Any


Input = str | PathLike[str] | Assembly
GivenInput = Input | CompiledKernel


def is_compiled_kernel(given: object) -> bool:
    return isinstance(getattr(given, "asm", None), Mapping) and hasattr(given, "metadata")


@overload
def as_input(given: GivenInput) -> Input: ...
@overload
def as_input(given: GivenInput | _Other) -> Input | _Other: ...
def as_input(given: Any) -> Any:
    """What a public function was given, in the form that the readers take."""
    if is_compiled_kernel(given):
        return _assembly_of(given)
    if isinstance(given, str) and _is_assembly(given) and not os.path.exists(given):
        raise WaitsimError("this string is assembly, not a path; pass waitsim.Assembly(text)")
    if type(given).__name__ in ("JITFunction", "GluonJITFunction", "Autotuner", "Heuristics"):
        raise WaitsimError(
            "this Triton function is not compiled; pass what its launch or warmup returns, or use "
            "waitsim.sweep(function, args=..., grid=...)"
        )
    return given


def _is_assembly(text: str) -> bool:
    is_instruction = _INSTRUCTION.fullmatch(text) and (" " in text.strip() or text.strip() == "s_endpgm")
    return "\n" in text.strip() or bool(is_instruction and not re.search(r"\.[a-z]+$", text))


def _assembly_of(compiled: Any) -> TritonAssembly:
    from waitsim.sim.asm.triton_files import launch_in_json

    metadata, stages = compiled.metadata, compiled.asm
    fields = metadata._asdict() if hasattr(metadata, "_asdict") else vars(metadata)
    name = f"<{fields.get('name') or getattr(compiled, 'name', 'kernel')}>"
    if "amdgcn" not in stages:
        if "hsaco" in stages:
            raise WaitsimError("Triton kept no assembly for it; unset TRITON_STORE_BINARY_ONLY", name)
        raise OtherTargetError("Triton did not compile it for an AMD GPU", name)
    text = json.dumps(fields, default=lambda value: getattr(value, "__dict__", None) or str(value))
    launch = launch_in_json(text, name, None)
    if launch is None:
        raise WaitsimError("its metadata lacks `shared` or `num_warps`", name)
    launch = dataclasses.replace(
        launch.with_ir(stages.get("ttgir", ""), stages.get("source", "")),
        origin="Triton's metadata",
        constants=_constants(getattr(compiled, "src", None)),
    )
    return TritonAssembly(stages["amdgcn"], name, launch=launch)


def _constants(source: Any) -> dict[str, object]:
    """The arguments that were compiled in, by name. Any but a number is kept as text, which pickles."""
    names = getattr(getattr(source, "fn", None), "arg_names", ())
    return {
        names[path[0]]: value if isinstance(value, int | float) else str(value)
        for path, value in getattr(source, "constants", {}).items()
        if isinstance(path, tuple) and len(path) == 1 and path[0] < len(names)
    }
