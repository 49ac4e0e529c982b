"""Builds the microbenchmarks, proves them safe, and runs them."""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from waitsim.base.errors import WaitsimError
from waitsim.base.files import write_atomic
from waitsim.base.progress import Progress
from waitsim.sim.asm.reader import KernelFile
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.settled import Launch
from waitsim.sim.proof.prover import prove
from waitsim.sim.proof.records import Problem
from waitsim.sim.target.machine import Machine
from waitsim.validation.hardware import launcher
from waitsim.validation.hardware.benchmarks import Benchmark, BenchmarkSource
from waitsim.validation.hardware.buffers import FilledBuffer
from waitsim.validation.hardware.build import compile_plain
from waitsim.validation.hardware.constants import Reading, reading
from waitsim.validation.hardware.job import Device, Job, Task, output_path
from waitsim.validation.hardware.layout import PackedArguments, explicit_arguments, lay_out, store_buffers
from waitsim.validation.hardware.process import RunError
from waitsim.validation.hardware.spec import ArgumentValue, StatedArgument

_RECORD_WORDS = 4
_RECORDS_OFFSET = 0


@dataclass(frozen=True)
class PreparedBenchmark:
    benchmark: Benchmark
    job: Path
    code_object: Path
    scalars: dict[int, int | float]
    lds_bytes: int


def prepare(
    planned: Sequence[Benchmark],
    machine: Machine,
    target: str,
    device: int,
    folder: Path,
    timeout_seconds: float,
) -> list[PreparedBenchmark]:
    """Write a code object for each source, and a job for each benchmark."""
    kernels: dict[str, Kernel] = {}
    for source in BenchmarkSource:
        code_object = folder / f"{source}.hsaco"
        write_atomic(code_object, compile_plain(source.path, target, timeout_seconds))
        kernels |= _kernels_in(code_object)
    return [
        _prepare(benchmark, kernels[benchmark.kernel], folder / f"{benchmark.source}.hsaco", machine, device)
        for benchmark in planned
    ]


def _kernels_in(code_object: Path) -> dict[str, Kernel]:
    """All of them, from one disassembly."""
    file, kernels = KernelFile.open(code_object, None), {}
    for batch in file.batches(file.sizes):
        for name, kernel in batch.read():
            if isinstance(kernel, WaitsimError):
                raise kernel
            kernels[name] = kernel
    return kernels


def _prepare(
    benchmark: Benchmark, kernel: Kernel, code_object: Path, machine: Machine, device: int
) -> PreparedBenchmark:
    assert kernel.max_workgroup_size is not None
    workgroup, grid = (kernel.max_workgroup_size, 1, 1), (benchmark.grid, 1, 1)
    layout = _layout(benchmark, kernel, workgroup[0])
    static_bytes = kernel.lds_bytes or 0
    # Two workgroups that each take more than half of the LDS cannot share a CU.
    lds_bytes = machine.lds_bytes // 2 + machine.lds_granule_bytes if benchmark.alone else static_bytes
    known = {at + k: layout.kernarg[at + k] for at in layout.scalars for k in range(4)}
    launch = Launch(workgroup, grid, lds_bytes=lds_bytes, lds_capacity_bytes=machine.lds_bytes, kernarg=known)
    proof = prove(kernel, launch)
    if benchmark.leaves_lds:
        hazards = [hazard for hazard in proof.hazards if hazard.kind is not Problem.OUT_OF_RANGE]
        proof = dataclasses.replace(proof, hazards=tuple(hazards))
    if (verdict := proof.verdict.value) != "safe":
        cause = f"as this compiler built it, {kernel.name} is {verdict}, not safe; try another clang"
        raise WaitsimError(cause, code_object)
    job = code_object.parent / benchmark.name / "job.json"
    job.parent.mkdir(exist_ok=True)
    Job(
        code_object=f"../{code_object.name}",
        kernel=kernel.name,
        grid=grid,
        workgroup=workgroup,
        dynamic_lds_bytes=lds_bytes - static_bytes,
        kernarg_hex=layout.kernarg.hex(),
        buffers=store_buffers(layout, job.parent),
        device=device,
        repeats=benchmark.repeats,
        digest=False,
        keep=(_RECORDS_OFFSET,),
    ).write(job)
    return PreparedBenchmark(benchmark, job, code_object, layout.scalars, lds_bytes)


def _layout(benchmark: Benchmark, kernel: Kernel, work_items: int) -> PackedArguments:
    records = FilledBuffer(benchmark.grid * work_items * _RECORD_WORDS, "u32", "0")
    values: list[ArgumentValue] = [records, *benchmark.buffers, benchmark.steps, *benchmark.scalars]
    pairs = zip(explicit_arguments(kernel.arguments), values, strict=True)
    return lay_out(
        kernel.arguments, [StatedArgument(str(argument.offset), value) for argument, value in pairs]
    )


def _batches(prepared: Sequence[PreparedBenchmark]) -> Iterator[list[PreparedBenchmark]]:
    """One child runs all the benchmarks of one source."""
    return (list(batch) for _, batch in itertools.groupby(prepared, lambda job: job.benchmark.source))


def commands(prepared: Sequence[PreparedBenchmark]) -> list[list[str]]:
    return [launcher.child_command(Task.TIME, *(job.job for job in batch)) for batch in _batches(prepared)]


def run(
    prepared: Sequence[PreparedBenchmark], device: Device, timeout_seconds: float, progress: Progress
) -> tuple[list[Reading], list[str]]:
    """The readings of the benchmarks that finished, and what stopped the others."""
    readings, problems = [], []
    for batch in _batches(prepared):
        progress(f"running {batch[0].benchmark.source}")
        log = batch[0].code_object.with_suffix(".log")
        timings, error = launcher.time_jobs([job.job for job in batch], log, timeout_seconds)
        for job, timing in zip(batch, timings, strict=False):
            records = np.load(output_path(job.job, _RECORDS_OFFSET))
            try:
                readings.append(reading(job.benchmark, records, timing.times_us, device, log))
            except RunError as unread:
                problems.append(str(unread))
        if error is not None:
            problems.append(f"{batch[len(timings)].benchmark.name}: {error}")
            if error.persistent:
                break
    return readings, problems
