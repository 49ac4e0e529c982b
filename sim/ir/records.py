"""What the readers produce and everything else consumes: instructions and kernels."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, NewType

from waitsim.sim.ir.cost_table import Cost, opcode_costs, with_operands
from waitsim.sim.ir.wait import Wait as Wait
from waitsim.sim.ir.what_if import WhatIf
from waitsim.sim.target.counters import COUNTERS, QUEUES_OF, Counter, Queue
from waitsim.sim.target.counters import Space as Space
from waitsim.sim.target.machine import load_machine

# One number for every 32-bit register. s0..s101 are 0..101; the rest follows the operand encoding.
FLAT_SCRATCH = 102
XNACK_MASK = 104
VCC = 106
TTMP0 = 108
M0 = 124
EXEC = 126
SCC = 253
V0 = 256
A0 = 512
REGISTER_COUNT = 768

INDEXED = "indexed"  # a modifier: `reads` and `writes` hold every register that M0 may choose


_NAMED = {
    FLAT_SCRATCH: "flat_scratch_lo",
    FLAT_SCRATCH + 1: "flat_scratch_hi",
    XNACK_MASK: "xnack_mask_lo",
    XNACK_MASK + 1: "xnack_mask_hi",
    VCC: "vcc_lo",
    VCC + 1: "vcc_hi",
    M0: "m0",
    EXEC: "exec_lo",
    EXEC + 1: "exec_hi",
    SCC: "scc",
}


def register_name(register: int) -> str:
    if register in _NAMED:
        return _NAMED[register]
    prefix, first = next(p for p in (("a", A0), ("v", V0), ("ttmp", TTMP0), ("s", 0)) if register >= p[1])
    return f"{prefix}{register - first}"


class Unit(Enum):
    """Where an instruction issues."""

    SALU = auto()
    VALU = auto()
    MATRIX = auto()
    VMEM = auto()  # buffer, tbuffer, global, scratch, flat and the cache operations
    LDS = auto()
    SMEM = auto()
    BRANCH = auto()
    NONE = auto()  # waits, nops, barriers, s_setprio: they take the wave's turn and no unit


class Kind(Enum):
    """What an instruction does to the wave's progress."""

    COMPUTE = auto()  # also s_setreg, s_sleep, s_nop and the like: nothing to order
    MEMORY = auto()  # a wait counter counts it; `Instruction.access` says how
    WAIT = auto()
    BARRIER = auto()
    JUMP = auto()  # s_branch, and s_setpc_b64 as a long jump
    BRANCH = auto()  # s_cbranch_*
    CALL = auto()
    RETURN = auto()
    END = auto()  # s_endpgm, s_trap
    UNKNOWN = auto()  # not in the instruction table, or its effects cannot be known: see `doubt`

    __hash__ = object.__hash__  # Enum's own is written in Python, and these are keys in hot loops


class OperandKind(Enum):
    REGISTER = auto()
    CONSTANT = auto()
    OTHER = auto()  # `off`, a label, a relocation, `src_shared_base`, `hwreg(...)`: see `text`


@dataclass(frozen=True, slots=True)
class Operand:
    kind: OperandKind
    text: str
    register: int = -1  # the first of `count`
    count: int = 0
    value: int = 0  # a constant as written, so possibly negative; a float gives its f32 bits
    is_float: bool = False  # the constant was written as a float
    modified: bool = False  # wrapped in `-`, `|..|`, `neg()`, `abs()` or `sext()`

    @property
    def registers(self) -> range:
        return range(self.register, self.register + self.count)


@dataclass(frozen=True, slots=True)
class Access:
    """The memory side of an instruction. An atomic both reads and writes."""

    space: Space
    reads: bool = False
    writes: bool = False
    size_bytes: int = 0  # for each lane and address; for a scalar operation, all of it
    to_lds: bool = False  # a direct-to-LDS load
    increment: int = 1  # what it adds to each of its counters
    data: Operand | None = None  # the destination, else the stored data
    address: Operand | None = None  # the VGPR address or offset; None for `off` and addtid
    base: Operand | None = None  # the SGPR base or buffer descriptor
    scalar_offset: Operand | None = None  # a buffer's soffset, or a scalar load's SGPR offset
    offsets: tuple[int, ...] = (0,)  # immediate byte offsets, already scaled; two for read2 and write2

    @property
    def queues(self) -> tuple[Queue, ...]:
        return QUEUES_OF[self.space]

    @property
    def increments(self) -> dict[Counter, int]:
        """What it adds to each counter that counts it."""
        return {queue.counter: self.increment for queue in self.queues}

    if not TYPE_CHECKING:  # results show `access.vmcnt`; the source goes by counter

        def __getattr__(self, name: str) -> int:
            if name not in COUNTERS:
                raise AttributeError(name)
            return self.increments.get(name, 0)


@dataclass(frozen=True, slots=True)
class SourceLine:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


InstructionId = NewType("InstructionId", int)
NO_ID = InstructionId(-1)  # of an instruction that is not in a kernel yet


@dataclass(frozen=True, slots=True, eq=False)
class Instruction:
    line: int  # from 1; in a capture, the row's index. The instructions of one macro call share it.
    text: str  # without comment, spaces folded
    opcode: str  # lower case, without _e32, _e64, _dpp or _sdwa
    operands: tuple[Operand, ...]  # destinations first, as written; an implied vcc is filled in
    modifiers: Mapping[str, str]  # `offset:16` is {"offset": "16"}, `nt` is {"nt": ""}; numbers are decimal
    unit: Unit
    kind: Kind
    reads: tuple[int, ...]  # with the implicit ones (EXEC, VCC, SCC, M0) and an accumulated destination
    writes: tuple[int, ...]
    access: Access | None = None
    wait: Wait | None = None
    target: int | None = None  # where a jump, branch or call goes, as an index; None if unresolved
    size_bytes: int = 4
    source: SourceLine | None = None
    expanded: bool = False  # it came from a macro, `.rept` or `.long`, so its line cannot be edited alone
    doubt: str | None = None  # why no proof can pass it, as a phrase after the opcode; UNKNOWN always has one
    id: InstructionId = NO_ID  # its index in the kernel as read; unlike an index, it survives an `Edit`
    arch: str = field(kw_only=True)  # that it was decoded for
    # Where an indirect jump or call has a few targets: each one's `s_getpc_b64` and the target, as indices.
    choices: tuple[tuple[int, int], ...] = field(default=(), kw_only=True)

    @property
    def targets(self) -> list[int]:
        """All that are known."""
        return [target for _, target in self.choices] if self.target is None else [self.target]

    @property
    def cost(self) -> Cost:
        """On the default GPU of `arch`. For users of results; waitsim itself uses `costs_of`."""
        return self.cost_by(opcode_costs(load_machine(self.arch)))

    def cost_by(self, by_opcode: Callable[[str], Cost]) -> Cost:
        if self.kind is Kind.UNKNOWN:
            return Cost()
        count = self.operands[0].value if self.operands else 0
        return with_operands(by_opcode(self.opcode), self.opcode, count, self.modifiers)

    def with_wait(self, wait: Wait) -> Instruction:
        assert self.kind is Kind.WAIT
        return dataclasses.replace(self, wait=wait, text=f"s_waitcnt {wait}")


@dataclass(frozen=True, slots=True)
class Argument:
    name: str | None
    offset: int
    size_bytes: int
    value_kind: str  # global_buffer, by_value, hidden_block_count_x, ...
    actual_access: str | None = None  # read_only, write_only or read_write, if the metadata says
    is_float: bool = False  # only Triton says so
    multiple_of: int = 1  # what the compiler was told to assume


@dataclass(frozen=True, slots=True)
class Abi:
    """Which registers are set when a wave starts. None means not enabled, or a y or z id never read."""

    kernarg_register: int | None = 0
    dispatch_register: int | None = None
    preload_register: int = 0
    preload_dwords: int = 0
    preload_offset_bytes: int = 0
    workgroup_id_registers: tuple[int | None, int | None, int | None] = (None, None, None)
    workitem_dimensions: int = 1
    # So many SGPRs, from s0, start equal in all waves. The rest, such as the workgroup info, may not.
    uniform_sgprs: int = field(default=0, compare=False)


@dataclass(frozen=True, eq=False)
class Kernel:
    """One kernel. `instructions` also holds the functions that it calls."""

    name: str
    path: str  # for messages
    arch: str  # gfx90a, gfx942 or gfx950
    instructions: tuple[Instruction, ...]
    entry: int = 0  # past the kernarg-preload trampoline, if there is one
    abi: Abi = field(default_factory=Abi)
    arguments: tuple[Argument, ...] = ()
    kernarg_bytes: int | None = None
    lds_bytes: int | None = (
        None  # static, plus Triton's dynamic size if its JSON was found; None if not stated
    )
    scratch_bytes: int = 0
    vgprs: int = 0  # as allocated, AGPRs included
    sgprs: int = 0
    workgroup: tuple[int, int, int] | None = None  # only if the input fixes it
    max_workgroup_size: int | None = None
    has_descriptor: bool = True  # False for a listing or a pasted loop: `abi` and the counts are inferred
    inferred: tuple[str, ...] = ()  # what the reader had to infer, as phrases for the report
    text: str | None = None  # the whole input as read, which `line` counts in; None for a capture
    next_id: int = 0  # edits have used the ids below this
    what_if: WhatIf = field(default_factory=WhatIf)  # empty, except in a trial for advice
    may_replay: bool = False  # its `.amdgcn_target` leaves XNACK possible, so LLVM breaks memory clauses
    grid: tuple[int, int, int] | None = None  # only if the compiler states it, as IREE does
    grid_origin: str | None = None  # the file that does
    constants: Mapping[str, object] | None = None  # of a Triton kernel: the arguments known to be compiled in
    workgroup_origin: str | None = None  # what `workgroup` was taken from, if only a convention fixes it

    def with_waits(self, waits: Mapping[int, Wait]) -> Kernel:
        """Public, since results expose their kernel. waitsim itself uses `Edit.of_waits`."""
        code = (old.with_wait(waits[i]) if i in waits else old for i, old in enumerate(self.instructions))
        return dataclasses.replace(self, instructions=tuple(code))

    def source_of(self, index: int) -> str | None:
        """The source file and line of an instruction, where debug information gives them."""
        source = self.instructions[index].source
        return None if source is None else str(source)

    def waits(self) -> dict[int, Wait]:
        """Every `s_waitcnt`, by instruction index."""
        code = enumerate(self.instructions)
        return {index: instruction.wait for index, instruction in code if instruction.wait is not None}
