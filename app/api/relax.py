"""`waitsim.relax`: the same assembly with counted waits."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.check_results import KernelCheck
from waitsim.api.result import Result, frame
from waitsim.api.setup import Setup, setup_of
from waitsim.api.subject import Subject, open_subject
from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.sim.asm import code_object, listing
from waitsim.sim.asm.inputs import Assembly, Input
from waitsim.sim.launch.options import Options
from waitsim.sim.proof.records import Verdict
from waitsim.sim.transform.relax import Change, Kept, Move, relax_assembly
from waitsim.traces.reader import is_capture
from waitsim.views import relax as view

if TYPE_CHECKING:
    import pandas as pd

_HOW_TO_GET_ASSEMBLY = (
    "relax edits assembly: get it with hipcc -S --offload-device-only, or take Triton's .amdgcn file. "
    "check and analyze give the counts for this input"
)


@dataclass(frozen=True, repr=False)
class Relaxation(Result):
    text: str = field(repr=False)  # the relaxed assembly
    output: str | None  # where it was written
    setup: Setup
    check: KernelCheck  # of the input; the output has no finding that this lacks
    cycles_before: float
    cycles_after: float
    changes: tuple[Change, ...]
    kept: tuple[Kept, ...]
    moves: tuple[Move, ...]

    @property
    def verdict(self) -> Verdict:
        return self.check.proof.verdict

    def to_json(self) -> dict[str, Any]:
        check = self.check
        return {
            "output": self.output,
            "verdict": self.verdict.value,
            "cycles_before": self.cycles_before,
            "cycles_after": self.cycles_after,
            "changes": [asdict(each) for each in self.changes],
            "kept": [asdict(each) for each in self.kept],
            "moves": [asdict(each) for each in self.moves],
            "hazards": [check.finding_json(each) for each in check.proof.hazards],
            "doubts": [check.finding_json(each) for each in check.proof.doubts],
            "proof_assumptions": list(check.proof.assumptions),
            **self.setup.to_json(),
        }

    def to_frame(self) -> pd.DataFrame:
        return frame([asdict(each) for each in self.changes], list(Change.__annotations__))

    def __str__(self) -> str:
        return view.report(self)


def relax(
    input: Input, output: StrPath | None = None, *, barriers: bool = False, **options: Unpack[Options]
) -> Relaxation:
    """Loosen each wait as far as can be proved, the costliest first; with `barriers`, drop needless ones.

    The result's `.text` is the new assembly, read back and proved again. It is written to `output` if that
    is given. It holds for the workgroup and the arguments given, and for any value of the others.
    """
    inputs = [input] if isinstance(input, str | PathLike) else []
    if output is not None:
        files.check_output(output, inputs)
    subject, data = _open(input, options)
    relaxed = relax_assembly(subject, data, barriers)
    result = Relaxation(
        files.decode(relaxed.data, subject.kernel.path),
        None if output is None else str(output),
        setup_of(subject),
        KernelCheck(subject.kernel, subject.launch, relaxed.proof),
        relaxed.cycles_before,
        relaxed.cycles_after,
        relaxed.changes,
        relaxed.kept,
        relaxed.moves,
    )
    if output is not None:
        files.write_atomic(output, relaxed.data, inputs)
    return result


def _open(input: Input, options: Options) -> tuple[Subject, bytes]:
    """The subject, and the bytes that it was read from."""
    if isinstance(input, Assembly):
        name, data = input.name, input.text.encode(errors="replace")
    elif isinstance(input, str | PathLike) and not is_capture(input):
        name, data = str(input), files.read_bytes(input)
    else:
        raise WaitsimError(
            f"this is a capture or a folder, and {_HOW_TO_GET_ASSEMBLY}", getattr(input, "path", str(input))
        )
    if code_object.is_binary(data):
        raise WaitsimError(f"this is a code object, and {_HOW_TO_GET_ASSEMBLY}", name)
    text = files.decode(data, name)
    if listing.is_listing(text):
        raise WaitsimError(f"this is a disassembler's listing, and {_HOW_TO_GET_ASSEMBLY}", name)
    can_reread = isinstance(input, Assembly) or os.path.isfile(input)
    return open_subject(input if can_reread else Assembly(text, name), **options), data
