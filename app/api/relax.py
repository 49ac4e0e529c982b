"""`waitsim.relax`: the same assembly or code object with counted waits."""

from __future__ import annotations

import dataclasses
import os
from dataclasses import asdict
from os import PathLike
from typing import TYPE_CHECKING, Any, Unpack

from waitsim.api.result import Result, frame
from waitsim.base import files
from waitsim.base.errors import WaitsimError
from waitsim.base.files import StrPath
from waitsim.sim.asm import code_object, listing
from waitsim.sim.asm.inputs import Assembly, GivenInput, Input
from waitsim.sim.ir.edit import MoveRequests
from waitsim.sim.launch.folders import one_kernel
from waitsim.sim.launch.opening import check_options
from waitsim.sim.launch.options import Options
from waitsim.sim.timing.subject import Subject
from waitsim.sim.transform.relax import Change, RelaxationRecord, relax_assembly
from waitsim.sim.transform.rewrite_files import destination, editable, with_xnack_of
from waitsim.traces.reader import is_capture
from waitsim.validation.inputs import open_subject
from waitsim.views import relax as view

if TYPE_CHECKING:
    import pandas as pd

_HOW_TO_GET_ASSEMBLY = (
    "relax edits assembly or a code object: use hipcc -S --offload-device-only, or Triton's .amdgcn file. "
    "check and analyze give the counts for this input"
)


class Relaxation(Result, RelaxationRecord):
    def to_json(self) -> dict[str, Any]:
        check = self.check
        return {
            "output": self.output,
            "companions": list(self.companions),
            "verdict": self.verdict.value,
            "cycles_before": self.cycles_before,
            "cycles_after": self.cycles_after,
            "gain_percent": self.gain_percent,
            "changes": [asdict(change) for change in self.changes],
            "kept": [asdict(kept) for kept in self.kept],
            "moves": [asdict(move) for move in self.moves],
            "moved": [asdict(move) for move in self.moved],
            "move_gain_percent": self.move_gain_percent,
            "hazards": [check.finding_json(finding) for finding in check.proof.hazards],
            "doubts": [check.finding_json(finding) for finding in check.proof.doubts],
            "proof_assumptions": list(check.proof.assumptions),
            **self.setup.to_json(),
        }

    def to_frame(self) -> pd.DataFrame:
        return frame([asdict(change) for change in self.changes], list(Change.__annotations__))

    def __str__(self) -> str:
        return view.report(self)


def relax(
    input: GivenInput,
    output: StrPath | None = None,
    *,
    barriers: bool = False,
    move: MoveRequests = (),
    moves: bool = False,
    **options: Unpack[Options],
) -> Relaxation:
    """Loosen each wait as far as can be proved, the costliest first; with `barriers`, drop needless ones.

    Only changes that are known to be harmless, and that are not predicted to be slower, are made. `move` then
    moves loads or waits as `simulate` does, whatever that gains, and `moves` searches for moves that gain.
    The result's `.text` is the new assembly, read back and proved again. It is written to `output` if that
    is given. It holds for the workgroup and the arguments given, and for any value of the others.

    An `output` that ends in .hsaco or .co is assembled and linked. A code object is patched in place, and
    `.text` is then its listing. A Triton kernel's JSON is copied beside the output.
    """
    check_options(options)
    source, options = one_kernel(input, options)
    given = (source, options.get("gpu"), options.get("memory"))
    inputs = [path for path in given if isinstance(path, str | PathLike)]
    if output is not None:
        files.check_output(output, inputs)
    with files.recording_reads() as read:  # such as Triton's JSON
        subject, data = _open(source, options)
    target = None if output is None else destination(output, source, data, subject.kernel, [*inputs, *read])
    relaxed, record = relax_assembly(subject, editable(data, subject.kernel), barriers, move, moves)
    if target is not None:
        target.write(relaxed)
    return Relaxation.of(
        record,
        output=None if output is None else str(output),
        companions=tuple(map(str, target.companions)) if target else (),
    )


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
    can_reread = isinstance(input, Assembly) or os.path.isfile(input)
    if code_object.is_binary(data):
        if not can_reread:
            raise WaitsimError("a code object cannot come from a pipe; save it first", name)
        subject = open_subject(input, **options)
        return dataclasses.replace(subject, kernel=with_xnack_of(data, subject.kernel)), data
    text = files.decode(data, name)
    if listing.is_listing(text):
        raise WaitsimError(f"this is a disassembler's listing, and {_HOW_TO_GET_ASSEMBLY}", name)
    return open_subject(input if can_reread else Assembly(text, name), **options), data
