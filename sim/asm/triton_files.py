"""What Triton keeps beside a kernel's assembly: its JSON, and the IR that names its arguments."""

from __future__ import annotations

import dataclasses
import hashlib
import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.metadata import whole_number
from waitsim.sim.ir.records import Kernel
from waitsim.sim.target.counters import WAVE_SIZE

SIGNATURE_SUFFIX = ".signature"  # the IR's `tt.func` line alone, which `relax` leaves beside a rewrite
_IR_SUFFIXES = (".ttgir", ".ttir", SIGNATURE_SUFFIX)
_SETTINGS = (
    "num_warps",
    "num_stages",
    "waves_per_eu",
    "matrix_instr_nonkdim",
    "kpack",
    "schedule_hint",
    "arch",
)
_LOCATION = re.compile(r"(?m)^#loc.*\n?| loc\(.*?\)+")
_HEADER = re.compile(r"(?m)^\s*tt\.func public @.*")
_PARAMETER = re.compile(r"%([\w.$-]+): ([^\s,){]+)([^%]*)")
_DOT = re.compile(r"tt\.dot\w* .*? : tensor<(?:\d+x)?(\d+)x(\d+)x\D.* -> tensor<(?:\d+x)?\d+x(\d+)x\D")
_TENSOR = re.compile(r"tensor<((?:\d+x)+)")


class TritonParameter(NamedTuple):
    name: str | None
    type: str  # as the IR spells it: i32, f32, !tt.ptr<f16>
    multiple_of: int


@dataclass(frozen=True)
class TritonLaunch:
    origin: str  # for messages
    json_text: str
    shared_bytes: int
    warps: int
    signature: str | None = None  # the IR's `tt.func` line
    tile: str | None = None  # MxNxK of the first dot, else the shape of the largest block
    source_digest: str = ""  # of the front end's IR: it tells constexprs apart, whatever the back end does
    constants: Mapping[str, object] = field(default_factory=dict)  # a cache folder does not have them

    @property
    def options(self) -> dict[str, Any]:
        return dict(json.loads(self.json_text))

    @property
    def settings(self) -> dict[str, str]:
        """The options that autotuners vary."""
        options = self.options
        return {key: str(options[key]) for key in _SETTINGS if options.get(key) not in (None, "")}

    @property
    def parameters(self) -> list[TritonParameter]:
        """Those that are passed at launch, in order. A constexpr or a 1 is compiled in."""
        found = []
        for value, type, rest in _PARAMETER.findall(self.signature or ""):
            located = re.search(r'loc\("([\w.]+)"[()]', rest)
            divisibility = re.search(r"tt\.divisibility = (\d{1,9})", rest)
            name = located[1] if located else None if re.fullmatch(r"arg\d+", value) else value
            found.append(TritonParameter(name, type, int(divisibility[1]) if divisibility else 1))
        return found

    def with_ir(self, ir: str, source: str) -> TritonLaunch:
        header = _HEADER.search(ir)
        digest = hashlib.sha256(_LOCATION.sub("", source or ir).encode(errors="replace")).hexdigest()
        return dataclasses.replace(
            self, signature=header[0].strip() if header else None, tile=_tile(ir), source_digest=digest
        )

    def applied_to(self, kernel: Kernel) -> Kernel:
        note = f"{self.shared_bytes} bytes of LDS and {self.warps} waves, from {self.origin}"
        arguments, parameters = list(kernel.arguments), self.parameters
        pairs = list(zip(arguments, parameters, strict=False))
        # Triton appends pointers to its scratch memory. Any other difference means IR of another kernel.
        matches = len(pairs) == len(parameters) and all(
            (argument.value_kind == "global_buffer") == parameter.type.startswith("!tt.ptr")
            for argument, parameter in pairs
        )
        if is_named := matches and any(parameter.name for parameter in parameters):
            arguments[: len(pairs)] = [
                dataclasses.replace(
                    argument,
                    name=parameter.name,
                    is_float=parameter.type in ("f16", "f32", "f64"),
                    multiple_of=parameter.multiple_of,
                )
                for argument, parameter in pairs
            ]
        return dataclasses.replace(
            kernel,
            arguments=tuple(arguments),
            constants=self.constants if is_named else None,
            lds_bytes=(kernel.lds_bytes or 0) + self.shared_bytes,
            workgroup=kernel.workgroup or (WAVE_SIZE * self.warps, 1, 1),
            inferred=(*kernel.inferred, note),
        )


def _tile(ir: str) -> str | None:
    if dot := _DOT.search(ir):
        return f"{dot[1]}x{dot[3]}x{dot[2]}"
    shapes = sorted({shape.rstrip("x") for shape in _TENSOR.findall(ir)})
    return max(shapes, key=lambda shape: math.prod(map(int, shape.split("x"))), default=None)


def launch_in_json(text: str, path: Path | str, kernel: str | None) -> TritonLaunch | None:
    """None if the JSON is not Triton's, or is about another kernel than `kernel`."""
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        if "num_warps" not in text and '"shared"' not in text:
            return None
        raise WaitsimError("Triton's JSON is damaged", path, getattr(error, "lineno", None)) from None
    if not isinstance(content, dict) or not {"shared", "num_warps"} <= content.keys():
        return None
    if kernel is not None and str(content.get("name", kernel)).lower() != kernel.lower():
        return None
    try:
        shared_bytes, warps = (whole_number(content[key], key) for key in ("shared", "num_warps"))
    except ValueError as error:
        raise WaitsimError(str(error), path) from None
    if not 1 <= warps <= 16:
        raise WaitsimError(f"num_warps is {warps}, but a workgroup has 1 to 16 waves", path)
    return TritonLaunch(Path(path).name, text, shared_bytes, warps)


def launch_beside(path: Path, kernel: str | None) -> TritonLaunch | None:
    """From the files that have the stem of `path`, or the kernel's name."""
    for stem in dict.fromkeys(filter(None, (path.stem, kernel))):
        text = _text_beside(path, f"{stem}.json")
        if text and (launch := launch_in_json(text, path.parent / f"{stem}.json", kernel)):
            irs = (_text_beside(path, stem + suffix) for suffix in _IR_SUFFIXES)
            return launch.with_ir(next(filter(None, irs), ""), _text_beside(path, f"{stem}.source") or "")
    return None


def _text_beside(path: Path, name: str) -> str | None:
    other = path.parent / name
    try:
        if other == path or other.parent != path.parent or not other.is_file():
            return None
    except (OSError, ValueError):  # a mangled name can be too long for a file name
        return None
    data = files.read_bytes(other)
    return files.clean(data.decode(files.encoding_of(data), errors="replace")).rstrip("\0")


def companions(launch: TritonLaunch, path: Path) -> dict[Path, str]:
    """The files from which `launch_beside` reads this launch for a kernel at `path`."""
    signature = {path.with_suffix(SIGNATURE_SUFFIX): f"{launch.signature}\n"} if launch.signature else {}
    return {path.with_suffix(".json"): launch.json_text, **signature}
