"""`waitsim.check`: the proof, for one input or many."""

from __future__ import annotations

import os
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Unpack, overload

from waitsim.api.check_results import Check, Checks, KernelCheck
from waitsim.api.subject import Subject, check_options, open_subject
from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.asm.reader import kernel_names, kernel_names_in
from waitsim.sim.launch.options import Options
from waitsim.sim.proof.prover import prove
from waitsim.sim.target.machine import load_machine
from waitsim.traces.reader import find_captures
from waitsim.traces.records import Capture
from waitsim.views.progress import ProgressLine

_SUFFIXES = (".s", ".asm", ".amdgcn", ".rocmasm", ".isa", ".objdump", ".hsaco", ".co")
_FOREIGN = "not AMD GPU"  # how the readers refuse the host's assembly


@overload
def check(input: Assembly | Capture, /, *, progress: bool = ..., **options: Unpack[Options]) -> Check: ...
@overload
def check(
    input: Input | Iterable[Input], /, *more: Input, progress: bool = ..., **options: Unpack[Options]
) -> Check | Checks: ...
def check(
    input: Input | Capture | Iterable[Input],
    /,
    *more: Input,
    progress: bool = False,
    **options: Unpack[Options],
) -> Check | Checks:
    """Prove that a kernel's waits and barriers are enough, on every path and for any number of trips.

    One file or capture gives a result with `.verdict`, `.hazards`, `.doubts`, `.warnings`, `.waits` and
    `.barriers`. Several, a list, or a folder of kernels give a sequence of such results, in which an input
    that cannot be read has an `.error`.
    """
    check_options(options)
    is_list = isinstance(input, Iterable) and not isinstance(input, str | bytes)
    given: list[Input | Capture] = [*(input if is_list else [input]), *more]  # type: ignore[misc]
    if not given:
        raise WaitsimError("there is no input to check")
    found = [(each, each is not named) for named in given for each in _within(named, options)]
    if len(given) == 1 and not is_list and found[0][0] is given[0]:
        return _check_one(given[0], options)
    if (gpu := options.get("gpu")) is not None:
        load_machine(gpu)  # a wrong flag is not each input's fault
    checks, skipped = [], []
    with ProgressLine("checking", progress and len(found) > 2) as line:
        for done, (each, was_found) in enumerate(found, 1):
            try:
                checks.append(_check_one(each, options))
            except WaitsimError as error:
                if was_found and _FOREIGN in error.cause:
                    skipped.append(_name(each))
                else:
                    checks.append(Check(_name(each), (), str(error)))
            line.update(done, len(found) + (done == len(found)))
    if not checks:
        raise WaitsimError("none of the files there is AMD GPU code", _name(given[0]))
    return Checks(tuple(checks), tuple(skipped))


def _check_one(input: Input | Capture, options: Options) -> Check:
    subjects = [open_subject(input, listing_only=True, **options)]
    chosen = subjects[0].kernel
    names = [chosen.name] if options.get("kernel") is not None else _kernels_of(input, subjects[0])
    if len(names) > 1:
        # Arguments and sizes are one kernel's own, so they go to the one that the other commands would pick.
        shared: Options = {"gpu": options.get("gpu"), "workgroup": options.get("workgroup")}
        each: list[Options] = [
            {**(options if name == chosen.name else shared), "kernel": name} for name in names
        ]
        subjects = [open_subject(input, listing_only=True, **own) for own in each]
    return Check(
        chosen.path,
        tuple(KernelCheck(s.kernel, s.launch, prove(s.kernel, s.launch, barriers=True)) for s in subjects),
    )


def _kernels_of(input: Input | Capture, subject: Subject) -> list[str]:
    kernel = subject.kernel
    if kernel.text is None:  # a capture is about the kernel that its waves ran
        return [kernel.name]
    if isinstance(input, str | PathLike) and os.path.isfile(input):
        return kernel_names(input)
    return kernel_names_in(kernel.text, kernel.path, kernel.arch)


def _within(input: Input | Capture, options: Options) -> list[Input | Capture]:
    """The kernels and captures in a folder; any other input stands for itself."""
    if not isinstance(input, str | PathLike) or not os.path.isdir(input):
        return [input]
    if (Path(input) / "code.json").exists():
        return [input]
    files: list[Input | Capture] = []
    for folder, folders, names in os.walk(input):
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        wanted = (
            name for name in sorted(names) if name.lower().endswith(_SUFFIXES) and not name.startswith(".")
        )
        files += [path for name in wanted if os.path.isfile(path := os.path.join(folder, name))]
    try:
        captures = [each for each in find_captures(input, options.get("dispatch")) if not each.is_empty()]
    except WaitsimError:
        captures = []
    if not files and not captures:
        raise WaitsimError(f"it holds no capture, and no file that ends in {', '.join(_SUFFIXES)}", input)
    return [input] if len(captures) == 1 and not files else [*files, *(each.path for each in captures)]


def _name(input: Input | Capture) -> str:
    return (
        input.name
        if isinstance(input, Assembly)
        else input.path
        if isinstance(input, Capture)
        else str(input)
    )
