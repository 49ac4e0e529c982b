"""`capture INPUT`: writes the variants into a folder, launches them, and scores the model on the traces."""

from __future__ import annotations

import dataclasses
import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath, printable, read_bytes, write_atomic
from waitsim.sim.asm.inputs import Assembly, TritonAssembly
from waitsim.sim.asm.llvm import scratch_folder
from waitsim.sim.asm.triton_files import companions
from waitsim.sim.launch.options import merged
from waitsim.sim.transform.wait_modes import WAIT_MODES
from waitsim.traces.manifest import MANIFEST_NAME, Manifest
from waitsim.traces.reader import is_capture
from waitsim.validation.hardware import installation, rocprof, session
from waitsim.validation.hardware.benchmarks import KERNELS, eviction_bytes
from waitsim.validation.hardware.build import compile_plain
from waitsim.validation.hardware.folder import choose_folder, make_folder
from waitsim.validation.hardware.job import Device, Job, Task
from waitsim.validation.hardware.launch_scores import hit_rates, launch_scores
from waitsim.validation.hardware.launcher import child_command
from waitsim.validation.hardware.layout import sources, store_buffers
from waitsim.validation.hardware.plan import CapturePlan, Variant, make_plan
from waitsim.validation.hardware.records import KernelCaptureRecord, VariantRun, write_report
from waitsim.validation.hardware.settings import CaptureSettings, Host, find_host
from waitsim.validation.hardware.spec import StatedArgument, launch_toml, read_launch
from waitsim.validation.replay import find, replay
from waitsim.validation.validation import validation_of

_LAUNCH_FILE, _JOB_FILE, _CODE_FILE = "launch.toml", "job.json", "kernel.hsaco"
_PROBE_FILE = "clock.hsaco"


def capture_kernel(
    input: Path | Assembly, setup: CaptureSettings, options: Mapping[str, Any]
) -> KernelCaptureRecord:
    if isinstance(input, Path):
        if is_capture(input):
            cause = "a folder or a trace cannot be launched; give assembly, a code object or HIP source"
            raise WaitsimError(f"{cause} ('waitsim validate' reads traces)", input)
        read_bytes(input)
    stated, values = read_launch(options["launch"]) if "launch" in options else ({}, [])
    host = find_host(setup)
    name = input.name if isinstance(input, Assembly) else str(input)
    folder = choose_folder(
        setup.output, f"{Path(name).stem.strip('<>')}-capture", [_LAUNCH_FILE, _PROBE_FILE, *WAIT_MODES]
    )
    if setup.tracing is not None or setup.counters:
        rocprof.check_folder(folder)
    setup.progress("building and proving the variants")
    plan = _plan(input, name, values, merged(stated, options), setup, host)
    inputs: list[StrPath] = [
        name,
        *sources(plan.layout),
        *([options["launch"]] if "launch" in options else []),
    ]
    result = _write(plan, folder, setup, host, inputs)
    if host.device is not None:
        result = _launch(result, plan, setup, host)
        write_report(folder, result)
    return result


def _plan(
    input: Path | Assembly,
    name: str,
    values: list[StatedArgument],
    options: Mapping[str, Any],
    setup: CaptureSettings,
    host: Host,
) -> CapturePlan:
    with scratch_folder() as scratch:
        path = input if isinstance(input, Path) else scratch / "input.s"
        if isinstance(input, Assembly):
            write_atomic(path, input.text)
        for file, text in companions(input.launch, path).items() if isinstance(input, TritonAssembly) else ():
            write_atomic(file, text)
        try:
            return make_plan(path, values, options, setup, host, scratch)
        except WaitsimError as error:
            if error.path is None or Path(error.path).parent != scratch:
                raise
            # The user has never seen the temporary file, nor the lines of its disassembly.
            raise type(error)(error.cause, name, error.line if error.path == str(path) else None) from None


def _write(
    plan: CapturePlan, folder: Path, setup: CaptureSettings, host: Host, inputs: list[StrPath]
) -> KernelCaptureRecord:
    """Write all that a launch needs, so that each printed command also works by hand."""
    kernel, layout = plan.subject.kernel, plan.layout
    make_folder(folder)
    program = installation.find_rocprof() if host.device else None
    result = KernelCaptureRecord(
        kernel=kernel.name,
        arch=kernel.arch,
        device=host.device,
        rocm_version=(installation.versions(program).rocm if program else None) or host.runtime,
        folder=folder,
        workgroup=plan.subject.launch.workgroup,
        grid=plan.grid,
        lds_bytes=plan.lds_bytes,
        dynamic_lds_bytes=plan.dynamic_lds_bytes,
        args=dict(sorted((dict.fromkeys(layout.missing) | layout.scalars).items())),
        buffers={int(offset): text for offset, text in store_buffers(layout, folder).items()},
        assumed=plan.assumed,
        variants=(),
    )
    write_report(folder, result)
    _write_launch_file(result, inputs)
    is_profiled = setup.tracing is not None or setup.counters
    mismatch = installation.mismatch(program, host.runtime_path) if program and is_profiled else None
    no_probe = _write_clock_probe(folder, host.device, setup, inputs) if host.device else None
    probe = f"../{_PROBE_FILE}" if host.device and not no_probe else None
    runs = tuple(_write_variant(variant, result, plan, setup, inputs, probe) for variant in plan.variants)
    result = dataclasses.replace(result, variants=runs, warnings=tuple(filter(None, (mismatch, no_probe))))
    write_report(folder, result)
    return result


def _write_clock_probe(
    folder: Path, device: Device, setup: CaptureSettings, inputs: list[StrPath]
) -> str | None:
    """Returns a warning if it cannot be built: all else can be measured without it."""
    try:
        code_object = compile_plain(KERNELS / "clock.hip", device.target, setup.timeout_seconds)
    except WaitsimError as error:
        return f"the launches' clock is not measured, since its probe cannot be built: {error.cause}"
    write_atomic(folder / _PROBE_FILE, code_object, inputs)
    return None


def _write_launch_file(result: KernelCaptureRecord, inputs: list[StrPath]) -> None:
    path = result.folder / _LAUNCH_FILE
    if path.exists() and any(os.path.exists(given) and path.samefile(given) for given in inputs):
        return  # the user has edited a dry run's, and given it back
    shapes = {"workgroup": list(result.workgroup), "grid": list(result.grid)}
    settings = {"kernel": result.kernel, **shapes, "lds_bytes": result.lds_bytes}
    guesses = "".join(f"# assumed: {printable(' '.join(phrase.split()))}\n" for phrase in result.assumed)
    write_atomic(path, guesses + launch_toml(settings, result.args, result.buffers))


def _write_variant(
    variant: Variant,
    result: KernelCaptureRecord,
    plan: CapturePlan,
    setup: CaptureSettings,
    inputs: list[StrPath],
    clock_probe: str | None,
) -> VariantRun:
    folder = result.folder / variant.name
    make_folder(folder)
    job = folder / _JOB_FILE
    write_atomic(folder / _CODE_FILE, variant.code_object, inputs)
    run = VariantRun(variant.name, variant.verdict, variant.changed_waits, folder / _CODE_FILE, ())
    if variant.verdict != "safe" and not setup.allow_unproved:
        job.unlink(missing_ok=True)
        return run
    arrays = tuple(offset for offset, text in result.buffers.items() if text.endswith(".npy"))
    Job(
        code_object=_CODE_FILE,
        kernel=result.kernel,
        grid=result.grid,
        workgroup=result.workgroup,
        dynamic_lds_bytes=result.dynamic_lds_bytes,
        kernarg_hex=plan.layout.kernarg.hex(),
        buffers={str(at): f"../{text}" if at in arrays else text for at, text in result.buffers.items()},
        device=setup.device_index,
        repeats=setup.repeats,
        keep=arrays,
        evict_bytes=eviction_bytes(plan.subject.machine),
        clock_probe=clock_probe,
    ).write(job)
    return _with_commands(run, result, plan, setup.tracing, setup.counters)


def _with_commands(
    run: VariantRun,
    result: KernelCaptureRecord,
    plan: CapturePlan,
    tracing: rocprof.TraceSettings | None,
    counters: bool,
) -> VariantRun:
    """Also writes the trace's manifest, which holds its command."""
    job = run.code_object.with_name(_JOB_FILE)
    commands = [tuple(child_command(Task.TIME, job))]
    if tracing is not None:
        commands.append(tuple(rocprof.trace_command(job, result.kernel, tracing)))
        _write_manifest(rocprof.trace_folder(job), run.name, commands[-1], result, plan)
    if counters:
        commands.append(tuple(rocprof.counters_command(job, result.kernel)))
    return dataclasses.replace(run, commands=tuple(commands))


def _write_manifest(
    folder: Path, variant: str, command: tuple[str, ...], result: KernelCaptureRecord, plan: CapturePlan
) -> None:
    manifest = Manifest(
        gpu=result.device.name if result.device else None,
        arch=result.arch,
        rocm_version=result.rocm_version,
        kernel=result.kernel,
        variant=variant,
        workgroup=result.workgroup,
        grid=result.grid,
        lds_bytes=result.lds_bytes,
        args={offset: value for offset, value in plan.layout.scalars.items() if math.isfinite(value)},
        command=command,
    )
    make_folder(folder)
    write_atomic(folder / MANIFEST_NAME, manifest.to_json())


def _launch(
    result: KernelCaptureRecord, plan: CapturePlan, setup: CaptureSettings, host: Host
) -> KernelCaptureRecord:
    orders = [
        session.LaunchRequest(run.name, run.code_object.with_name(_JOB_FILE), result.kernel)
        for run in result.variants
        if run.commands
    ]
    outcomes = session.perform(orders, setup)
    runs = []
    for run, variant in zip(result.variants, plan.variants, strict=True):
        outcome = outcomes.get(run.name, session.LaunchOutcome())
        if outcome.traced is not None:  # it may have taken another CU
            run = _with_commands(run, result, plan, outcome.traced.settings, setup.counters)
        runs.append(_scored(run, outcome, variant, plan, setup, host))
    timings = {name: outcome.timing for name, outcome in outcomes.items() if outcome.timing}
    return dataclasses.replace(result, variants=tuple(runs), agreement=session.compare_outputs(timings))


def _scored(
    run: VariantRun,
    outcome: session.LaunchOutcome,
    variant: Variant,
    plan: CapturePlan,
    setup: CaptureSettings,
    host: Host,
) -> VariantRun:
    if outcome.timing is None:
        return dataclasses.replace(run, problem=outcome.problem)
    timing, traced, line_bytes = outcome.timing, outcome.traced, plan.subject.machine.line_bytes
    run = dataclasses.replace(
        run,
        times_us=timing.times_us,
        capture=traced.folder if traced else None,
        problem=outcome.problem,
        measured_hit_rates=hit_rates(outcome.counters, line_bytes) if outcome.counters else None,
        warnings=(*(traced.warnings if traced else ()), *filter(None, [timing.cold_problem])),
    )
    setup.progress(f"modelling {run.name}")
    try:
        run = dataclasses.replace(
            run,
            simulated_cycles=plan.subject.run(variant.kernel).cycles,
            launches=launch_scores(plan.subject, variant.kernel, timing),
        )
    except WaitsimError as error:
        run = dataclasses.replace(run, problem=run.problem or str(error))
    return run if traced is None else _validated(run, traced.folder, setup, host)


def _validated(run: VariantRun, folder: Path, setup: CaptureSettings, host: Host) -> VariantRun:
    try:
        (found,) = find([folder], None)
        capture = found.read(None)
        run = dataclasses.replace(
            run, traced_clock_mhz=capture.clock_mhz, warnings=(*run.warnings, *capture.notes)
        )
        score = validation_of(found.name, replay(capture, {"gpu": host.gpu, "memory": setup.memory}))
    except WaitsimError as error:
        return dataclasses.replace(run, problem=run.problem or str(error))
    return dataclasses.replace(
        run,
        measured_cycles=score.measured_cycles,
        predicted_cycles=score.predicted_cycles,
        profile_overlap=score.profile_overlap,
    )
