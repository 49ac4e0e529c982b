"""`capture --suite`: from the microbenchmarks to a machine file and a memory profile."""

from __future__ import annotations

import dataclasses
import shlex
from collections.abc import Sequence
from pathlib import Path

from waitsim.base.files import write_atomic
from waitsim.sim.target.machine import load_machine
from waitsim.sim.target.profile import DEFAULT_PROFILE, load_profile
from waitsim.validation.hardware import constants, suite
from waitsim.validation.hardware.benchmarks import BenchmarkSource, benchmarks
from waitsim.validation.hardware.build import DEFAULT_TARGET
from waitsim.validation.hardware.folder import choose_folder, make_folder
from waitsim.validation.hardware.records import SuiteCaptureRecord, write_report
from waitsim.validation.hardware.settings import CaptureSettings, find_host
from waitsim.validation.inputs import open_subject

_MACHINE_FILE, _PROFILE_FILE = "machine.toml", "memory.toml"


def capture_suite(setup: CaptureSettings) -> SuiteCaptureRecord:
    host = find_host(setup)
    machine = load_machine(host.gpu or DEFAULT_TARGET)
    profile = load_profile(setup.memory or DEFAULT_PROFILE, machine.arch)
    planned = benchmarks(machine.arch, host.device.cus if host.device else machine.cus)
    names = tuple(benchmark.name for benchmark in planned)
    entries = [_MACHINE_FILE, _PROFILE_FILE, *names, *(f"{source}.hsaco" for source in BenchmarkSource)]
    folder = choose_folder(setup.output, f"{machine.arch}-suite", entries)
    make_folder(folder)
    result = SuiteCaptureRecord(machine.arch, host.device, folder, names)
    write_report(folder, result)
    setup.progress(f"building and proving {len(planned)} microbenchmarks")
    target = host.target or machine.arch
    prepared = suite.prepare(planned, machine, target, setup.device_index, folder, setup.timeout_seconds)
    result = dataclasses.replace(result, commands=tuple(map(shlex.join, suite.commands(prepared))))
    if host.device is not None:
        readings, problems = suite.run(prepared, setup.timeout_seconds, setup.progress)
        machine, profile, found = constants.derive(readings, host.device, machine, profile)
        result = dataclasses.replace(
            result,
            readings=tuple(readings),
            constants=tuple(found),
            loads_in_order=constants.loads_in_order(
                {reading.benchmark.name: reading for reading in readings}
            ),
            problems=tuple(problems),
        )
        if any(constant.measured is not None for constant in found):
            machine_file, profile_file = folder / _MACHINE_FILE, folder / _PROFILE_FILE
            inputs = [path for path in (setup.gpu, setup.memory) if path is not None]
            write_atomic(machine_file, machine.to_toml(), inputs)
            write_atomic(profile_file, profile.to_toml(), inputs)
            result = dataclasses.replace(
                result,
                machine_file=machine_file,
                profile_file=profile_file,
                predicted_step_cycles=_predict(prepared, machine_file, profile_file),
            )
    write_report(folder, result)
    return result


def _predict(
    prepared: Sequence[suite.PreparedBenchmark], machine_file: Path, profile_file: Path
) -> dict[str, float]:
    """The triple buffers gave no constant, so they test the files just written."""
    predicted = {}
    for job in prepared:
        if job.benchmark.source is BenchmarkSource.TRIPLE_BUFFER:
            subject = open_subject(
                job.code_object,
                kernel=job.benchmark.kernel,
                gpu=machine_file,
                memory=profile_file,
                grid=job.benchmark.grid,
                lds_bytes=job.lds_bytes,
                args=job.scalars,
            )
            predicted[job.benchmark.name] = subject.run().cycles / job.benchmark.steps
    return predicted
