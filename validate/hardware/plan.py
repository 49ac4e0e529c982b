"""Settles what `capture` launches: the code object, the launch, the arguments and the three variants."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from waitsim.base.errors import WaitsimError
from waitsim.base.shapes import Dim3
from waitsim.sim.asm import target_id
from waitsim.sim.asm.reader import read_kernel
from waitsim.sim.asm.writer import write_binary
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.options import Options
from waitsim.sim.launch.settled import show_shape
from waitsim.sim.proof.prover import prove
from waitsim.sim.target.machine import load_machine
from waitsim.sim.timing.subject import Subject
from waitsim.sim.transform.wait_modes import WAIT_MODES, conservative, counted
from waitsim.validation.hardware import build
from waitsim.validation.hardware.layout import DEFAULT_BUFFER, PackedArguments, explicit_arguments, lay_out
from waitsim.validation.hardware.settings import CaptureSettings, Host
from waitsim.validation.hardware.spec import StatedArgument, stated_argument
from waitsim.validation.inputs import open_subject

_MOST_WORK_ITEMS = 2**32 - 1  # in one dimension of a dispatch packet


@dataclass(frozen=True)
class Variant:
    name: str
    code_object: bytes
    kernel: Kernel  # as read back from `code_object`
    verdict: str
    changed_waits: int


@dataclass(frozen=True)
class CapturePlan:
    subject: Subject
    grid: Dim3
    lds_bytes: int
    layout: PackedArguments
    variants: tuple[Variant, ...]
    assumed: tuple[str, ...]

    @property
    def dynamic_lds_bytes(self) -> int:
        return self.lds_bytes - (self.subject.kernel.lds_bytes or 0)


def make_plan(
    path: Path,
    values: list[StatedArgument],
    settings: Mapping[str, Any],
    setup: CaptureSettings,
    host: Host,
    scratch: Path,
) -> CapturePlan:
    """Everything is read from the linked code object, so that what is proved is what is launched."""
    flags = settings.get("compile_flags", ())
    flags = [flags] if isinstance(flags, str) else list(flags)
    if flags and not build.is_hip_source(path):
        raise WaitsimError("--compile-flag is for HIP source (.hip, .cpp or .cu)", path)
    target = host.target
    built = build.build(path, settings.get("kernel"), target, flags, setup.timeout_seconds)
    file = scratch / "written.hsaco"
    file.write_bytes(built.code_object)
    kernel = read_kernel(file, built.stated.name if built.stated else settings.get("kernel"))
    stated = built.stated or kernel
    if stated.constants is not None:  # Triton names the arguments beside the input, not in it
        kernel = dataclasses.replace(kernel, arguments=stated.arguments)
    if target is not None and kernel.arch != target.partition(":")[0]:
        raise WaitsimError(f"this is {kernel.arch} code, which cannot run on {host.device or target}", path)
    built_for = target_id.of_code_object(built.code_object, kernel.arch)
    if target is not None and (needed := target_id.conflicts(built_for, target)):
        cause = f"this is {built_for} code, which {target} refuses; build it without {' and '.join(needed)}"
        switch = f", or run with HSA_XNACK={int('xnack+' in needed)}" if "xnack" in needed[-1] else ""
        raise WaitsimError(cause + switch, path)
    build.check_loadable(built.code_object, kernel, path)
    assumed = list(stated.inferred)
    if built.stated is None and target is None:
        assumed.append(f"target {kernel.arch}, as a dry run asks no GPU (--gpu)")
    if host.device is None and "xnack+" in built_for:
        assumed.append(f"a device run with HSA_XNACK=1, as this is {built_for} code")

    layout = lay_out(kernel.arguments, [*values, *_values(kernel, settings)])
    assumed += _assumed_arguments(layout, setup.dry_run, path)
    common = {key: value for key, value in settings.items() if key in Options.__annotations__}
    common |= {"kernel": kernel.name, "gpu": host.gpu, "args": layout.scalars}
    common.setdefault("workgroup", stated.workgroup)
    common.setdefault("lds_bytes", stated.lds_bytes or None)  # Triton's JSON lies beside the input
    if "grid" not in common and stated.grid is not None:
        common["grid"] = stated.grid
        assumed.append(f"grid of {show_shape(stated.grid)}, from {stated.grid_origin}")
    if "grid" not in common:
        common["grid"] = host.device.cus if host.device else load_machine(host.gpu or kernel.arch).cus
        assumed.append(f"grid of {common['grid']}, one workgroup for each CU (--grid)")
    subject = open_subject(file, **cast(Options, common))
    if subject.launch.lds_bytes is None:
        # Writes past a workgroup's LDS are dropped in silence, so too much is the only safe guess.
        common["lds_bytes"] = subject.machine.lds_bytes
        assumed.append(
            "all of a CU's LDS, as the input gives no size; in Triton it is `shared` (--lds-bytes)"
        )
        subject = open_subject(file, **cast(Options, common))
    assert subject.launch.grid is not None and subject.launch.lds_bytes is not None
    _check_launch(subject, subject.launch.grid, subject.launch.lds_bytes, path)
    variants = _variants(subject, built.code_object)
    assumed += subject.launch.inferred
    if host.device is not None and host.device.cus != subject.machine.cus:
        model = f"the model of {subject.machine.name}, which has {subject.machine.cus} CUs"
        assumed.append(f"{model} (--suite measures this GPU, for --gpu)")
    return CapturePlan(
        subject, subject.launch.grid, subject.launch.lds_bytes, layout, variants, tuple(assumed)
    )


def _values(kernel: Kernel, options: Mapping[str, Any]) -> list[StatedArgument]:
    args = options.get("args", {})
    if isinstance(args, list | tuple):
        offsets = [argument.offset for argument in explicit_arguments(kernel.arguments)]
        if len(args) > len(offsets):
            raise WaitsimError(f"args lists {len(args)} values, and {kernel.name} takes {len(offsets)}")
        args = dict(zip(offsets, args, strict=False))
    buffers = options.get("buffers", {})
    if not isinstance(args, Mapping) or not isinstance(buffers, Mapping):
        raise WaitsimError("args and buffers map names or offsets to values; args may also be a list")
    return [stated_argument(key, value) for key, value in (*args.items(), *buffers.items())]


def _assumed_arguments(layout: PackedArguments, dry_run: bool, path: Path) -> list[str]:
    assumed = []
    if layout.defaulted:
        offsets = ", ".join(map(str, layout.defaulted))
        assumed.append(f"{DEFAULT_BUFFER} for the pointers at {offsets} (--buffer)")
    if layout.missing:
        flags = " ".join(f"--arg {offset}=VALUE" for offset in layout.missing)
        if not dry_run:
            raise WaitsimError(f"a launch needs every scalar argument; give {flags}, or --launch FILE", path)
        assumed.append(f"0 for the scalars marked ?, which a real launch needs: {flags}")
    return assumed


def _check_launch(subject: Subject, grid: Dim3, lds_bytes: int, path: Path) -> None:
    kernel, workgroup = subject.kernel, subject.launch.workgroup
    if kernel.workgroup is not None and kernel.workgroup != workgroup:
        cause = f"it was compiled for a workgroup of {show_shape(kernel.workgroup)} alone"
        raise WaitsimError(f"{cause}, not {show_shape(workgroup)}", path)
    if math.prod(workgroup) > (kernel.max_workgroup_size or math.inf):
        cause = f"it was compiled for at most {kernel.max_workgroup_size} work-items"
        raise WaitsimError(f"{cause}, not {math.prod(workgroup)}", path)
    if lds_bytes < (kernel.lds_bytes or 0):
        cause = (
            f"--lds-bytes is static and dynamic LDS together, and the static alone is {kernel.lds_bytes:,}"
        )
        raise WaitsimError(cause, path)
    if any(groups * size > _MOST_WORK_ITEMS for groups, size in zip(grid, workgroup, strict=True)):
        raise WaitsimError(
            "--grid counts workgroups, and this one has 2^32 work-items or more in a dimension"
        )


def _variants(subject: Subject, code_object: bytes) -> tuple[Variant, ...]:
    written = subject.kernel.waits()
    by_code: dict[bytes, Variant] = {}
    variants = []
    for name, wanted in zip(
        WAIT_MODES, (conservative(subject.kernel), subject.kernel, counted(subject)), strict=True
    ):
        changed = {index: wait for index, wait in wanted.waits().items() if wait != written[index]}
        code, kernel = write_binary(Edit.of_waits(subject.kernel, changed), code_object)
        if code not in by_code:
            by_code[code] = Variant(
                name, code, kernel, prove(kernel, subject.launch).verdict.value, len(changed)
            )
        variants.append(dataclasses.replace(by_code[code], name=name))
    return tuple(variants)
