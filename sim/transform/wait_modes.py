"""The same kernel with other waits: conservative, counted, or set by hand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from waitsim.base.errors import WaitsimError, suggest
from waitsim.sim.ir.edit import Edit
from waitsim.sim.ir.records import Kernel
from waitsim.sim.target.counters import COUNTERS, Counter
from waitsim.sim.timing.subject import Subject

if TYPE_CHECKING:
    from waitsim.sim.proof.prover import Prover

WAIT_MODES = ("conservative", "written", "counted")
_MAXIMA = {counter.value: counter.capacity for counter in COUNTERS}

Settings = str | Iterable[str] | Mapping[int, Mapping[str, int]]


def conservative(kernel: Kernel) -> Kernel:
    return Edit.of_waits(kernel, {index: wait.drained() for index, wait in kernel.waits().items()}).apply()


def costliest_first(subject: Subject) -> list[int]:
    """The waits' indices by falling stall time, which is the order in which they are loosened."""
    waits = subject.run(quick=True).waits
    return sorted(waits, key=lambda index: -waits[index].stall_cycles)


def counted(subject: Subject, prover: Prover | None = None) -> Kernel:
    from waitsim.sim.proof.prover import Prover  # slow to import, and the other modes do without it

    prover = prover or Prover(subject.kernel, subject.launch)
    return Edit.of_waits(subject.kernel, prover.counted_waits(costliest_first(subject))).apply()


def with_settings(kernel: Kernel, settings: Settings) -> Kernel:
    """From `{135: {"vmcnt": 4}}`, or from text such as `135:vmcnt=4,lgkmcnt=0`."""
    waits = kernel.waits()
    for line, counts in settings.items() if isinstance(settings, Mapping) else _parsed(settings):
        indices = [index for index in waits if kernel.instructions[index].line == line]
        if not indices:
            raise WaitsimError(
                f"there is no s_waitcnt to set here; {_nearest(kernel, line)}", kernel.path, line
            )
        for counter, count in counts.items():
            if counter not in _MAXIMA:
                raise WaitsimError(f"unknown counter '{counter}'; {suggest(counter, _MAXIMA)}")
            if count not in range(_MAXIMA[counter] + 1):
                raise WaitsimError(f"{counter} goes from 0 to {_MAXIMA[counter]}, not to {count}")
        for index in indices:
            waits[index] = waits[index].with_counts({Counter(name): int(n) for name, n in counts.items()})
    changed = {index: wait for index, wait in waits.items() if wait != kernel.instructions[index].wait}
    return Edit.of_waits(kernel, changed).apply()


def _parsed(settings: str | Iterable[str]) -> Iterable[tuple[int, dict[str, int]]]:
    count = r"([a-z_]+)\s*(?:=|\()\s*(-?[0-9]{1,9})\)?"
    for text in [settings] if isinstance(settings, str) else settings:
        match = re.fullmatch(rf"\s*([0-9]{{1,9}})\s*:\s*((?:{count}[\s,&]*)+)", text.lower())
        if not match:
            raise WaitsimError(f"'{text}' is not LINE:vmcnt=N, LINE:lgkmcnt=N or LINE:vmcnt=N,lgkmcnt=N")
        yield int(match[1]), {name: int(number) for name, number in re.findall(count, match[2])}


def _nearest(kernel: Kernel, line: int) -> str:
    lines = {kernel.instructions[index].line for index in kernel.waits()}
    nearest = sorted(sorted(lines, key=lambda other: abs(other - line))[:2])
    return f"the nearest are at lines {' and '.join(map(str, nearest))}" if lines else "the kernel has none"
