"""`capture --suite`: from the microbenchmarks to a machine file and a memory profile."""

from __future__ import annotations

import dataclasses
import functools
import shlex
from collections.abc import Sequence
from pathlib import Path

from waitsim.base.files import write_atomic
from waitsim.sim.target.machine import Machine, load_machine
from waitsim.sim.target.profile import DEFAULT_PROFILE, Profile, load_profile
from waitsim.sim.timing.workload import Run
from waitsim.validation.hardware import constants, suite
from waitsim.validation.hardware.benchmarks import BenchmarkSource, benchmarks
from waitsim.validation.hardware.build import DEFAULT_TARGET
from waitsim.validation.hardware.folder import choose_folder, make_folder
from waitsim.validation.hardware.records import SuiteCaptureRecord, write_report
from waitsim.validation.hardware.settings import CaptureSettings, find_host
from waitsim.validation.inputs import open_subject

_MACHINE_FILE, _PROFILE_FILE = "machine.toml", "memory.toml"
_MOST_SIMULATED_STEPS = 4096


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
        readings, problems = suite.run(prepared, host.device, setup.timeout_seconds, setup.progress)
        machine, profile, found = constants.derive(
            readings, host.device, machine, profile, functools.partial(_simulate, prepared)
        )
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
                predicted_step_cycles=_predict(prepared, readings, machine_file, profile_file),
            )
    write_report(folder, result)
    return result


def _simulate(
    prepared: Sequence[suite.PreparedBenchmark],
    reading: constants.Reading,
    machine: Machine,
    profile: Profile,
) -> Run:
    """A benchmark at the clock that it was measured at, cut short if it is very long."""
    job = next(job for job in prepared if job.benchmark is reading.benchmark)
    steps = {min(job.scalars): min(job.benchmark.steps, _MOST_SIMULATED_STEPS)}
    return open_subject(
        job.code_object,
        kernel=job.benchmark.kernel,
        gpu=machine,
        memory=profile,
        grid=job.benchmark.grid,
        lds_bytes=job.lds_bytes,
        args=job.scalars | steps,
        clock=reading.clock_mhz,
    ).run()


def _predict(
    prepared: Sequence[suite.PreparedBenchmark],
    readings: Sequence[constants.Reading],
    machine_file: Path,
    profile_file: Path,
) -> dict[str, float]:
    """The triple buffers gave no constant, so they test the files just written."""
    machine = load_machine(machine_file)
    profile = load_profile(profile_file, machine.arch)
    return {
        reading.benchmark.name: _simulate(prepared, reading, machine, profile).cycles
        / reading.benchmark.steps
        for reading in readings
        if reading.benchmark.source is BenchmarkSource.TRIPLE_BUFFER
    }
