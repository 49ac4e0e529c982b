"""Proves each kernel of any number of inputs, side by side. Only a finding imports the timing model."""

from __future__ import annotations

import contextlib
import dataclasses
import fnmatch
import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from os import PathLike
from typing import cast

from waitsim.base import limits
from waitsim.base.errors import ForeignCodeError, WaitsimError, WrongGpuError
from waitsim.base.garbage import collection_paused
from waitsim.base.pool import as_finished
from waitsim.base.progress import Progress
from waitsim.sim.asm import selection
from waitsim.sim.asm.inputs import Assembly
from waitsim.sim.asm.reader import KernelBatch, KernelFile
from waitsim.sim.ir.records import Kernel
from waitsim.sim.launch.folders import with_named_args
from waitsim.sim.launch.opening import LaunchedKernel, launched_as_given, open_file
from waitsim.sim.launch.options import Options
from waitsim.sim.launch.table import with_launch
from waitsim.sim.proof.prover import prove
from waitsim.sim.proof.records import Problem
from waitsim.sim.proof.report.causes import causes_of, is_about_completion
from waitsim.sim.proof.report.checks import CheckRecord, KernelCheck, UncheckedKernel
from waitsim.traces.reader import is_capture
from waitsim.traces.records import Capture
from waitsim.validation.findings_baseline import NOT_CHECKED, KnownFindings, KnownInFile, known_in, split
from waitsim.validation.library import FoundInput
from waitsim.validation.listings import open_code

_OWN_TO_A_KERNEL = ("args", "grid", "workgroup_id", "lds_bytes")
_SMALL_FILE_BYTES = 1 << 20


class NoSuchKernelError(ForeignCodeError):
    """`--kernel` is a pattern, and no kernel of this file matches it."""


@dataclass(frozen=True)
class CheckPart:
    """The result for some of an input's kernels."""

    position: int  # of the input
    record: CheckRecord
    kernels_in_input: int = 1
    error: BaseException | None = None  # why the input as a whole could not be checked
    is_skipped: bool = False  # a folder's file that is not for waitsim, or has no kernel that was asked for


@dataclass(frozen=True)
class _Job:
    """A whole input, which its worker opens, or with `batch` some kernels of one that is open already."""

    position: int
    found: FoundInput
    options: Options
    known: KnownInFile
    limits: limits.Limits
    is_only_input: bool
    keeps_code: bool
    batch: KernelBatch | WaitsimError | None = None
    kernels_in_input: int = 1
    chosen: str | None = None  # the kernel that arguments and sizes are for; None for all
    is_text: bool = False
    source_paths: Mapping[str, str] = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return self.batch.names if isinstance(self.batch, KernelBatch) else ()


def check_inputs(
    inputs: Sequence[FoundInput],
    options: Options,
    known: KnownFindings,
    executor: Executor | None,
    workers: int,
    progress: Progress,
    is_alone: bool,
    keeps_code: bool,
) -> Generator[CheckPart, None, None]:
    """Results in the inputs' order, each as soon as those before it are done.

    `is_alone` says that the user named one input and no folder. Without `keeps_code`, a result has only the
    instructions that a report quotes, so that those of a whole library fit in memory.
    """
    running: dict[int, _Job] = {}
    done, total = 0, len(inputs)  # kernels, with a file that is not open here counted as one

    def jobs() -> Iterator[_Job]:
        nonlocal total
        for position, found in enumerate(inputs):
            own = known_in(known, found.name)
            job = _Job(position, found, options, own, limits.current(), is_alone, keeps_code)
            if workers > 1 and len(inputs) > 4 * workers and _is_small(found):
                yield job
                continue
            total -= 1
            for number, part in enumerate(_split(job)):
                total += part.kernels_in_input * (number == 0)
                yield part

    def started() -> Iterator[_Job]:
        for number, job in enumerate(jobs()):
            running[number] = job
            yield job

    waiting: dict[int, list[CheckPart]] = {}
    following = 0
    with contextlib.closing(as_finished(_run, started(), executor, workers)) as outcomes:
        for number, outcome in outcomes:
            job = running.pop(number)
            waiting[number] = [_failed(job, outcome)] if isinstance(outcome, BaseException) else outcome
            while following in waiting:
                yield from waiting.pop(following)
                following += 1
            done += len(job.names) or 1
            progress("checking", done, total)


def joined(parts: Sequence[CheckPart]) -> CheckRecord:
    """The parts of one input."""
    kernels = tuple(check for part in parts for check in part.record.kernels)
    unchecked = tuple(kernel for part in parts for kernel in part.record.unchecked)
    errors = [part.record.error for part in parts if part.record.error]
    errors += [] if kernels else [kernel.reason for kernel in unchecked]
    return CheckRecord(parts[0].record.input, kernels, next(iter(errors), None), unchecked)


def _is_small(found: FoundInput) -> bool:
    """Such a file is left to one worker, since opening each here would keep the others waiting."""
    path = found.input
    return (
        isinstance(path, str | PathLike)
        and os.path.isfile(path)
        and os.path.getsize(path) < _SMALL_FILE_BYTES
    )


def _is_capture(found: FoundInput) -> bool:
    input = found.input
    return isinstance(input, Capture) or (isinstance(input, str | PathLike) and is_capture(input))


def _split(job: _Job) -> Iterator[_Job]:
    """Parses the input, and gives a job for each batch of its kernels."""
    input = job.found.input
    try:
        if _is_capture(job.found):
            yield job
            return
        assert not isinstance(input, Capture)
        file = open_file(input, job.options)
        names, chosen = _wanted(file, job.options.get("kernel"), job.found.launch.get("kernel"))
    except WaitsimError as error:
        yield dataclasses.replace(job, batch=error)
        return
    if isinstance(input, Assembly):  # its text need not travel with each kernel
        job = dataclasses.replace(job, found=dataclasses.replace(job.found, input=input.name))
    job = dataclasses.replace(
        job,
        kernels_in_input=file.count(names),
        chosen=chosen,
        is_text=file.is_text,
        source_paths=file.source_paths,
    )
    for batch in file.batches(names):
        if not job.keeps_code and isinstance(batch.content, tuple) and isinstance(batch.content[1], Kernel):
            name, kernel = batch.content[0], batch.content[1]  # each would carry the whole file to its worker
            batch = KernelBatch((name, dataclasses.replace(kernel, text=None)))
        yield dataclasses.replace(job, batch=batch)


def _wanted(file: KernelFile, asked: str | None, launched: str | None) -> tuple[list[str], str | None]:
    """The kernels to check, and the one that a launch is for: the one that the other commands would pick."""
    names = list(file.sizes)
    is_pattern = asked is not None and asked not in file.sizes and any(sign in asked for sign in "*?")
    if asked is not None and is_pattern:
        names = [name for name in names if fnmatch.fnmatchcase(name.lower(), asked.lower())]
        if not names:
            listed = selection.abbreviated(list(file.sizes), 4)
            raise NoSuchKernelError(f"no kernel's name matches '{asked}'; it has {listed}", file.path)
    elif asked is not None:
        try:
            names = [selection.choose(file.sizes, asked, file.path, [])]
        except WaitsimError as error:
            is_ambiguous = any(asked.lower() in name.lower() for name in names)
            hint = f"; --kernel '*{asked}*' checks them all" * is_ambiguous
            raise WaitsimError(error.cause + hint, error.path) from None
    if launched is None and asked is not None:
        return names, None
    return names, selection.choose(file.sizes, launched, file.path, [])


def _run(job: _Job) -> list[CheckPart]:
    """Runs in a worker."""
    with limits.limits(**dataclasses.asdict(job.limits)):
        return [_checked(part) for part in (_split(job) if job.batch is None else [job])]


def _checked(job: _Job) -> CheckPart:
    try:
        if isinstance(job.batch, WaitsimError):
            raise job.batch
        if job.batch is None:  # a capture is about the kernel that its waves ran
            code = open_code(job.found.input, job.options)
            return CheckPart(job.position, CheckRecord(code.kernel.path, (_proved(job, code),)))
        results = list(_each_checked(job, job.batch))
    except WaitsimError as error:
        return _failed(job, error)
    kernels = tuple(result for result in results if isinstance(result, KernelCheck))
    unchecked = tuple(result for result in results if isinstance(result, UncheckedKernel))
    return CheckPart(
        job.position, CheckRecord(job.found.name, kernels, None, unchecked), job.kernels_in_input
    )


def _each_checked(job: _Job, batch: KernelBatch) -> Iterator[KernelCheck | UncheckedKernel]:
    """What is wrong with one kernel is its result, unless the user asked for that kernel and nothing else."""
    was_named = job.kernels_in_input == 1 and not job.found.is_from_folder
    shared = cast(Options, {key: value for key, value in job.options.items() if key not in _OWN_TO_A_KERNEL})
    for name, kernel in batch.read():
        if isinstance(kernel, WaitsimError):
            if was_named:
                raise kernel
            yield _unchecked(job, name, kernel)
            continue
        options = with_launch(job.options, job.found.launch) if job.chosen in (None, name) else shared
        if job.found.is_from_folder and kernel.constants is not None:  # Triton's cache holds many functions
            options = with_named_args(options, {argument.name for argument in kernel.arguments})
        try:
            code = launched_as_given(kernel, options)
        except WrongGpuError as error:
            if was_named and job.is_only_input:
                raise
            yield _unchecked(job, name, error)
            continue
        try:
            yield _proved(job, code)
        except Exception as error:
            if was_named:
                raise
            yield _unchecked(job, name, error)


@collection_paused()
def _proved(job: _Job, code: LaunchedKernel) -> KernelCheck:
    kernel = code.kernel
    check = KernelCheck(kernel, code.launch, prove(kernel, code.launch, barriers=True))
    new, accepted = split(kernel, check.findings, job.known.get(kernel.name, {}))
    causes = causes_of(kernel, new)
    # Code that the proof cannot follow, and in which it has no hazard, can take the model long as well.
    is_followed = check.proof.hazards or all(
        doubt.kind is not Problem.UNFOLLOWED for doubt in check.proof.doubts
    )
    if is_followed and any(map(is_about_completion, new)):
        from waitsim.sim.advice.distance import with_distances

        causes = with_distances(code, causes)
    causes += [dataclasses.replace(cause, is_accepted=True) for cause in causes_of(kernel, accepted)]
    check = dataclasses.replace(
        check, ranked=tuple(causes), is_text=job.is_text, source_paths=job.source_paths
    )
    return check if job.keeps_code else check.excerpt()


def _unchecked(job: _Job, name: str, error: BaseException) -> UncheckedKernel:
    return UncheckedKernel(name, _reason(job, error), NOT_CHECKED in job.known.get(name, {}))


def _reason(job: _Job, error: BaseException) -> str:
    if isinstance(error, WaitsimError):
        return str(error if error.path else WaitsimError(error.cause, job.found.name))
    return f"{job.found.name}: waitsim failed on it ({type(error).__name__}: {error})"


def _failed(job: _Job, error: BaseException) -> CheckPart:
    if job.names and job.kernels_in_input > 1 and not isinstance(error, WaitsimError):  # its worker died
        unchecked = tuple(_unchecked(job, name, error) for name in job.names)
        return CheckPart(job.position, CheckRecord(job.found.name, (), None, unchecked), job.kernels_in_input)
    is_foreign = isinstance(error, ForeignCodeError) and job.found.is_from_folder
    is_skipped = is_foreign or (isinstance(error, NoSuchKernelError) and not job.is_only_input)
    record = CheckRecord(job.found.name, (), _reason(job, error))
    return CheckPart(job.position, record, job.kernels_in_input, error, is_skipped)
