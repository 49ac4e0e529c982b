"""A whole input, split into statements and labels but not yet decoded. Every format is read into this."""

from __future__ import annotations

import bisect
import itertools
import re
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from waitsim.base.errors import WaitsimError
from waitsim.sim.asm.expressions import Symbols
from waitsim.sim.asm.metadata import Descriptor, Metadata
from waitsim.sim.ir.records import SourceLine

_KERNEL_ALIGNMENT_BYTES = 256
_STOPS = re.compile(r"s_(endpgm|branch|setpc_b64|trap(?! [13]$))", re.I)


class InputFormat(Enum):
    ASSEMBLY = "assembly"
    LISTING = "listing"
    CODE_OBJECT = "code object"
    CAPTURE = "capture"


class Statement(NamedTuple):
    line: int
    text: str  # one instruction, without comment, spaces folded
    address: int | None = None
    source: SourceLine | None = None
    expanded: bool = False


@dataclass
class ParsedFile:
    """Positions are indices into `statements`; a label has the position of the statement after it."""

    path: str
    format: InputFormat
    text: str | None = None
    arch: str | None = None
    may_replay: bool = False  # a target is stated, and it is not xnack-
    statements: list[Statement] = field(default_factory=list)
    labels: dict[str, int] = field(default_factory=dict)
    numbered_labels: dict[str, list[int]] = field(default_factory=dict)  # `1:`, for `1b` and `1f`
    functions: dict[str, int] = field(default_factory=dict)  # the labels that begin a kernel or function
    gaps: set[int] = field(default_factory=set)  # the positions that follow a line of dots
    alignments: dict[int, int] = field(default_factory=dict)  # bytes, by position
    descriptors: dict[str, Descriptor] = field(default_factory=dict)
    metadata: dict[str, Metadata] = field(default_factory=dict)
    source_paths: dict[str, str] = field(default_factory=dict)  # of each `SourceLine.file`, with its folder
    symbols: Symbols = field(init=False)

    def __post_init__(self) -> None:
        self.symbols = Symbols(lambda name: name in self.labels)

    def error(self, cause: str, position: int) -> WaitsimError:
        return WaitsimError(cause, self.path, self.statements[position].line)

    def find_label(self, name: str, position: int) -> int | None:
        """The position of the label `name`, as seen from the statement at `position`."""
        name = name.strip('"')
        if name in self.labels:
            return self.labels[name]
        if name[:-1] in self.numbered_labels and name[-1] in "bfBF":
            places = self.numbered_labels[name[:-1]]
            which = bisect.bisect_right(places, position) - (name[-1] in "bB")
            return places[which] if 0 <= which < len(places) else None
        similar = [place for label, place in self.labels.items() if label.lower() == name.lower()]
        return similar[0] if len(similar) == 1 else None

    def is_aligned_as_kernel(self, position: int) -> bool:
        """Only a listing's addresses tell."""
        address = self.statements[position].address
        return (
            self.format is InputFormat.LISTING
            and address is not None
            and not address % _KERNEL_ALIGNMENT_BYTES
        )

    # These two are kept, since each kernel of a library asks. Use them only once the file is parsed.
    @cached_property
    def function_edges(self) -> list[int]:
        """Where each function starts, in order, and where the last ends."""
        return [*(span.start for span in self.spans()), len(self.statements)]

    @cached_property
    def kernel_edges(self) -> set[int]:
        """Where each declared kernel starts, and where the code ends."""
        kernels = self.descriptors.keys() | self.metadata.keys()
        return {len(self.statements), *(at for name, at in self.functions.items() if name in kernels)}

    def spans(self) -> list[range]:
        """The positions of each function, in order; together they cover all statements."""
        edges = sorted({0, len(self.statements), *self.functions.values()})
        return [range(start, stop) for start, stop in itertools.pairwise(edges)]


def branch_dwords(offset: int) -> int:
    """How far a branch with this 16-bit offset goes, from the instruction after it."""
    return (offset + 2**15) % 2**16 - 2**15


def never_falls_through(text: str) -> bool:
    """Whether it is an unconditional jump or an end of the program."""
    return _STOPS.match(text) is not None


def last_non_padding(parsed: ParsedFile, position: int) -> str:
    """The text of the last statement before `position` that is not padding, if there is one."""
    before = (parsed.statements[k].text for k in range(position - 1, -1, -1))
    return next((text for text in before if not is_padding(text)), "")


def is_padding(text: str) -> bool:
    return text.lower() in ("s_nop 0", "s_code_end", "v_illegal", "v_cndmask_b32_e32 v0, s0, v0, vcc")
